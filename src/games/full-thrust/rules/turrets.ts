import { maxBy, uniq } from 'es-toolkit';
import { error } from '../../../core/finding';
import { changePart, setTurret } from '../editing/parts';
import type { Build } from '../ship/build';
import { fitsInTurret, partsOf } from '../ship/parts';
import { at, fix, removal, the, type ShipFinding, type ShipFix } from './rule';

export function badTurret(ship: Build): ShipFinding[] {
  const turrets = partsOf(ship, 'turret');
  const byId = new Map(turrets.length > 0 ? ship.parts.map((part) => [part.id, part]) : []);
  return turrets.flatMap((turret) => {
    const { holds = [], arcs = turret.arcs } = turret.part;
    const sound = uniq(holds).filter((id) => {
      const weapon = byId.get(id);
      return weapon?.turret === turret.id && fitsInTurret(weapon);
    });
    const found = (message: string, ...remedies: (ShipFix | undefined)[]): ShipFinding[] => [
      error('BADTURRET', 'Continuum 5.22', message, at(turret.id, ...remedies)),
    ];
    if (arcs.length < 2) {
      return found(
        'A turret covers 2 to 6 arcs; this one is priced for 2.',
        fix('Give it 2 arcs', (draft) => changePart(draft, turret.id, {})),
      );
    }
    if (holds.length === 0) {
      const free = maxBy(
        ship.parts.filter((part) => fitsInTurret(part) && !part.turret),
        ({ mass }) => mass,
      );
      const arm = free && fix(`Put ${the(free)} in it`, (draft) => setTurret(draft, free.id, turret.id));
      return found('The turret holds no weapon.', arm, removal(turret));
    }
    if (sound.length === holds.length) return [];
    return found(
      'The turret holds a spinal mount, a weapon that is in another turret, or something that is not a weapon aboard.',
      fix('Take that out of the turret', (draft) => changePart(draft, turret.id, { holds: sound })),
    );
  });
}
