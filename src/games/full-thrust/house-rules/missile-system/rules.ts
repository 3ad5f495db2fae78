import { mapValues, sumBy } from 'es-toolkit';
import { error, warning } from '../../../../core/finding';
import { loadAsUsual, setLoad } from '../../editing/loadout';
import { addPart, changePart } from '../../editing/parts';
import { at, fix, removal, type Rule, type ShipFinding } from '../../rules/rule';
import type { Build } from '../../ship/build';
import { partsOf } from '../../ship/parts';
import { roundsIn, type Store } from '../../ship/stowage';
import { HOUSE_RULES, MISSILES_A_LOT } from '../../tables/house-systems';

// "A Different Missile System for Full Thrust", by Ray. Its two parts are in tables/house-systems.ts.

const RULE = HOUSE_RULES.missileSystem;
const SHARED = "A ship's launchers share all its missiles.";

function magazines({ stores }: Build): Store[] {
  return stores.filter(({ part }) => part.kind === 'missileMagazine');
}

function launcherWithoutMissiles(ship: Build): ShipFinding[] {
  const [launcher] = partsOf(ship, 'missileLauncher');
  if (!launcher || sumBy(magazines(ship), ({ used }) => used) > 0) return [];
  const [empty] = magazines(ship);
  const load = fix('Add missiles', (draft) => {
    if (!empty) return addPart(draft, { kind: 'missileMagazine' });
    changePart(draft, empty.part.id, { capacity: Math.max(1, empty.part.capacity) });
    return loadAsUsual(draft, empty.part.id);
  });
  return [
    warning('NOMISSILES', RULE, 'The missile launcher has no missiles.', { ...at(launcher.id, load), reading: SHARED }),
  ];
}

function missilesWithoutLauncher(ship: Build): ShipFinding[] {
  const [magazine] = partsOf(ship, 'missileMagazine');
  if (!magazine || partsOf(ship, 'missileLauncher').length > 0) return [];
  const add = fix('Add a missile launcher', (draft) => addPart(draft, { kind: 'missileLauncher' }));
  const place = { ...at(magazine.id, add, removal(magazine)), reading: SHARED };
  return [warning('NOLAUNCHER', RULE, 'The ship has missiles and no launcher for them.', place)];
}

function soldInTens(ship: Build): ShipFinding[] {
  return magazines(ship).flatMap(({ part, load }) => {
    const odd = roundsIn(load).find(([, missiles]) => missiles % MISSILES_A_LOT !== 0);
    if (!odd) return [];
    const tens = mapValues(load, (missiles = 0) => missiles - (missiles % MISSILES_A_LOT));
    const round = fix('Round down to tens', (draft) => setLoad(draft, part.id, tens));
    return [
      error(
        'NOTTENS',
        RULE,
        `Missiles of each kind are sold in tens, and this load has ${odd[1]}.`,
        at(part.id, round),
      ),
    ];
  });
}

export const MISSILE_SYSTEM_RULES: Rule[] = [launcherWithoutMissiles, missilesWithoutLauncher, soldInTens];
