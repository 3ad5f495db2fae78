import { warning } from '../../../core/finding';
import { addPart, changePart } from '../editing/parts';
import type { Build } from '../ship/build';
import { FRAME } from '../ship/details';
import { powerOf } from '../ship/editions/savasku';
import { partsOf } from '../ship/parts';
import { at, fix, type ShipFinding, type ShipFix } from './rule';

/** Grows the ship's generators by so much power. */
export function morePower(ship: Build, extra: number): ShipFix {
  const [generators] = partsOf(ship, 'powerGenerators');
  return fix(`Add ${extra} power`, (draft) =>
    generators
      ? changePart(draft, generators.id, { capacity: generators.capacity + extra })
      : addPart(draft, { kind: 'powerGenerators', capacity: extra }),
  );
}

export function noPower(ship: Build): ShipFinding[] {
  if (powerOf(ship.parts) > 0) return [];
  const message = 'With no power generators, it can neither move nor fight.';
  return [warning('NOPOWER', ship.construction.cite(), message, at(FRAME.hull, morePower(ship, 4)))];
}
