import { schemas, type CustomPart, type Part, type SfbSpec } from '../schema';
import type { Arc } from '../tables/arcs';
import type { SystemKind } from '../tables/systems';

const BOXES: [SystemKind, number, ...Arc[]][] = [
  ['phaser-1', 2, 'FA'],
  ['phaser-1', 1, 'LS'],
  ['phaser-1', 1, 'RS'],
  ['bridge', 2],
  ['emergency-bridge', 1],
  ['auxiliary-control', 1],
  ['forward-hull', 4],
  ['rear-hull', 6],
  ['left-warp', 12],
  ['right-warp', 12],
  ['impulse', 4],
  ['apr', 2],
  ['battery', 3],
  ['lab', 2],
  ['transporter', 2],
  ['tractor', 2],
  ['probe', 1],
  ['shuttle', 2],
];

/** A plain light cruiser: large enough for an ASM launcher, with the boxes that nearly every sheet has. */
export function newSpec(): SfbSpec {
  const parts = BOXES.map(([kind, count, ...arcs], index): Part => {
    return { id: `part-${index + 1}`, kind, count, ...(arcs.length > 0 && { arcs }) };
  });
  return {
    blueprint: schemas.blueprint.parse({
      type: 'CL',
      empire: 'enclave',
      sizeClass: 3,
      year: 175,
      bpv: 100,
      movementCost: '2/3',
      turnMode: 'C',
      breakdown: 5,
      commandRating: 6,
      shields: [24, 20, 18, 18, 18, 20],
      sensor: [6, 6, 5, 3, 1, 0],
      scanner: [0, 0, 1, 3, 5, 9],
      damageControl: [4, 4, 2, 2, 2, 0],
      excessDamage: 5,
      crew: 30,
      boardingParties: 8,
      parts,
    }),
    fit: schemas.fit.parse({}),
    loadout: schemas.loadout.parse({}),
    rules: schemas.rules.parse({}),
  };
}

export function newCustomPart(id: string): CustomPart {
  const table = [
    ['Range', '0-2', '3-8', '9-15'],
    ['Hit', '1-5', '1-4', '1-2'],
    ['Damage', '6', '4', '2'],
  ];
  return schemas.customPart.parse({ id, name: 'New weapon', label: 'NEW', category: 'heavy', table });
}
