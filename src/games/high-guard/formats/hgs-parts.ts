import { range } from 'es-toolkit';
import type * as z from 'zod';
import { sum } from '../../../core/exact';
import { MOST, type Blueprint, type customPartSchema, type KnownPart, type NewPart } from '../schema';
import { jumpFuel, plantFuel } from '../ship/fuel';
import { bridgeItem } from '../ship/hull';
import { COMPUTER_MODELS, type ComputerModel } from '../tables/computers';
import { SPINAL_CODES, TURRET_WEAPONS, type BayType, type TurretWeapon } from '../tables/weapons';
import type { ShipFile } from './hgs-records';
import type { Fields } from './records';

export function computerIn(fields: Fields, index: number): ComputerModel | undefined {
  return fields.pick(index, [undefined, ...COMPUTER_MODELS]);
}

/** A slot with a count of 0 often keeps stale figures, so nothing else in it is read. */
function slot(fields: Fields, index: number, parts: (count: number) => NewPart | false | undefined): NewPart[] {
  const count = fields.whole(index, MOST.count);
  const part = count > 0 && parts(count);
  return part ? [part] : [];
}

function spinalMount({ spinal }: ShipFile): NewPart[] {
  const weapon = spinal.pick(0, [undefined, 'meson', 'particle'] as const);
  const code = weapon && spinal.pick(1, [undefined, ...SPINAL_CODES]);
  return weapon && code ? [{ kind: 'spinal', weapon, code }] : [];
}

function bays({ largeBays, smallBays }: ShipFile): NewPart[] {
  const inSlots = (fields: Fields, types: BayType[]): NewPart[] =>
    types.flatMap((type, index) => slot(fields, index, (count) => ({ kind: 'bay', type, count })));
  const weapons = ['empty', 'meson', 'particle', 'repulsor', 'missile'] as const;
  return [
    ...inSlots(
      largeBays,
      weapons.map((weapon) => `${weapon}-100` as const),
    ),
    ...inSlots(smallBays, [
      ...weapons.map((weapon) => `${weapon}-50` as const),
      smallBays.flag(6) ? 'fusion-50' : 'plasma-50',
    ]),
  ];
}

const laserIn = (turrets: Fields, index: number): TurretWeapon => (turrets.flag(index) ? 'pulse' : 'beam');
const energyIn = (turrets: Fields): TurretWeapon => (turrets.flag(12) ? 'fusion' : 'plasma');

/** Shipyard's own laser kind for mixed turrets says "see field 8" with −42, and is −1 when never set. */
function mixedTurrets({ turrets }: ShipFile): NewPart[] {
  const count = turrets.whole(20, MOST.count);
  const kinds: [number, TurretWeapon][] = [
    [23, 'missile'],
    [24, laserIn(turrets, turrets.signed(25) < 0 ? 8 : 25)],
    [26, 'sand'],
    [27, energyIn(turrets)],
  ];
  const weapons = kinds.flatMap(([index, weapon]) => Array<TurretWeapon>(turrets.whole(index, 3)).fill(weapon));
  const armed = weapons.length > 0 ? count - turrets.whole(21, count) : 0;
  const parts: NewPart[] = [];
  if (armed > 0) parts.push({ kind: 'mixed-turret', weapons, count: armed });
  if (count > armed) parts.push({ kind: 'empty-turret', sockets: turrets.whole(22, 3), count: count - armed });
  return parts;
}

function plainTurrets({ turrets }: ShipFile, techLevel: number): NewPart[] {
  const kinds: [number, TurretWeapon][] = [
    [2, 'missile'],
    [5, laserIn(turrets, 8)],
    [9, energyIn(turrets)],
    [13, 'sand'],
    [16, techLevel < TURRET_WEAPONS.particle.techLevel ? 'barbette' : 'particle'],
  ];
  return [
    ...kinds.flatMap(([index, weapon]) =>
      slot(turrets, index, (count) => {
        const perTurret = turrets.whole(index + 1, 3);
        const batteries = turrets.whole(index + 2, 3 * MOST.count) || count;
        return perTurret > 0
          ? { kind: 'turret', weapon, count, perTurret, batteries }
          : { kind: 'empty-turret', count };
      }),
    ),
    ...slot(turrets, 0, (count) => ({ kind: 'empty-turret', count, sockets: turrets.whole(1, 3) })),
  ];
}

function spares({ drives, screens, controls }: ShipFile): NewPart[] {
  const inSlots = (fields: Fields, systems: Extract<KnownPart, { kind: 'spare' }>['system'][]): NewPart[] =>
    systems.flatMap((system, index) =>
      slot(fields, 6 + index, (count) => {
        const rating = fields.whole(3 + index, MOST.powerPlant);
        return rating > 0 && { kind: 'spare', system, rating, count };
      }),
    );
  return [
    ...inSlots(drives, ['maneuver', 'jump', 'powerPlant']),
    ...inSlots(screens, ['nuclearDamper', 'mesonScreen', 'blackGlobe']),
    ...slot(controls, 2, (count) => {
      const model = computerIn(controls, 1);
      return model && { kind: 'spare-computer', model, count };
    }),
    ...slot(controls, 5, (count) => controls.zeroForYes(4) && { kind: 'spare-bridge', count }),
  ];
}

function dropTanks({ fuel }: ShipFile, blueprint: Blueprint, days: number): NewPart[] {
  const tons = sum([
    plantFuel(blueprint, days),
    jumpFuel(blueprint.tons, fuel.amount(5, MOST.parsecs)),
    fuel.amount(7, MOST.tons),
  ]);
  return tons.gt(0) ? [{ kind: 'tank', type: 'drop', tons: tons.round(6).valueOf(), purified: fuel.flag(8) }] : [];
}

const SLOTS = 8;

/** Craft slots had five fields before they gained a price. */
export function afterCraft({ craft, version }: ShipFile): number {
  return SLOTS * (version === undefined || craft.length <= 6 * SLOTS ? 5 : 6);
}

function craftAndTubes(file: ShipFile): NewPart[] {
  const { craft } = file;
  const end = afterCraft(file);
  const width = end / SLOTS;
  return [
    ...range(0, end, width).flatMap((at) =>
      slot(craft, at, (count) => ({
        kind: 'craft',
        count,
        tons: craft.amount(at + 1, MOST.tons),
        name: craft.text(at + 2),
        crew: craft.whole(at + 3, MOST.count),
        vehicle: craft.flag(at + 4),
        price: width > 5 ? craft.amount(at + 5, MOST.price) : 0,
      })),
    ),
    ...[end + 1, end + 3].flatMap((at) =>
      slot(craft, at, (count) => ({ kind: 'launch-tube', count, craftTons: craft.amount(at + 1, MOST.tons) })),
    ),
  ];
}

function fittings({ quarters, screens }: ShipFile): NewPart[] {
  const bought = [
    ['small-stateroom', quarters, 6],
    ['emergency-low-berth', quarters, 9],
    ['capsule-launcher', quarters, 14],
    ['ready-capsule', quarters, 15],
    ['stored-capsule', quarters, 16],
    ['capacitor', screens, 9],
  ] as const;
  return bought
    .map(([type, fields, index]) => ({ kind: 'fitting' as const, type, count: fields.amount(index, MOST.count) }))
    .filter(({ count }) => count > 0);
}

type Definition = Omit<z.input<typeof customPartSchema>, 'id'>;

const custom = (part: Definition, count: number): NewPart => ({
  kind: 'custom',
  count,
  part: { ...part, id: `shipyard:${part.name}`.slice(0, 100) },
});

/** Shipyard's own additions to the book, at its figures. */
const ROOMS: Definition[] = [
  { name: 'Engineering shop', tons: 6, price: 1 },
  { name: 'Vehicle shop', tons: 10, price: 2 },
  { name: 'Laboratory', tons: 8, price: 5 },
  { name: 'Sick bay', tons: 8, price: 5 },
  { name: 'Autodoc', tons: 2, price: 10 },
  { name: 'Airlock', tons: 3, price: 0.005 },
  { name: 'Fresher', tons: 0.5, price: 0.002 },
];

/** A flag bridge is a second bridge, but stops growing at that of a 10,000-ton ship. */
function flagSuite({ controls }: ShipFile, blueprint: Blueprint): NewPart[] {
  const model = computerIn(controls, 17);
  const bridge = controls.flag(16) && bridgeItem({ ...blueprint, tons: Math.min(blueprint.tons, 10_000) });
  return [
    ...(bridge ? [custom({ name: 'Flag bridge', tons: bridge.tons.valueOf(), price: bridge.price.valueOf() }, 1)] : []),
    ...(model ? [{ kind: 'spare-computer' as const, model }] : []),
  ];
}

function userParts({ userParts: fields, quarters }: ShipFile): NewPart[] {
  return [
    ...ROOMS.flatMap((room, index) => slot(quarters, 18 + index, (count) => custom(room, count))),
    ...range(0, 10 * SLOTS, 10).flatMap((at) =>
      slot(fields, at, (count) =>
        custom(
          {
            tons: fields.amount(at + 1, MOST.tons, -MOST.tons),
            name: fields.text(at + 2),
            crew: fields.whole(at + 3, MOST.count),
            energy: fields.amount(at + 4, MOST.energy, -MOST.energy),
            price: fields.amount(at + 5, MOST.price, -MOST.price),
            hardpoints: fields.whole(at + 6, MOST.count),
          },
          count,
        ),
      ),
    ),
  ];
}

/** Everything in the file that is a part, for the bare ship already read from it. */
export function partsIn(file: ShipFile, blueprint: Blueprint, dropTankDays: number): NewPart[] {
  return [
    ...spinalMount(file),
    ...bays(file),
    ...(file.turrets.zeroForYes(19) ? mixedTurrets(file) : plainTurrets(file, blueprint.techLevel)),
    ...spares(file),
    ...dropTanks(file, blueprint, dropTankDays),
    ...craftAndTubes(file),
    ...fittings(file),
    ...flagSuite(file, blueprint),
    ...userParts(file),
  ];
}
