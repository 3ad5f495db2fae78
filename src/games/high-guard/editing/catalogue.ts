import { isError } from '../../../core/finding';
import { evaluate } from '../evaluate';
import { DRIVES } from '../ship/drives';
import { isSmallCraft } from '../ship/hull';
import { partItem, SYSTEM_NAMES } from '../ship/parts';
import { addPart, isKnown, partsOf, type Blueprint, type KnownPart, type NewPart, type Ship } from '../schema';
import { TANKS, type TankType } from '../tables/engineering';
import { FITTINGS, type FittingType } from '../tables/fittings';
import { SCREEN_KINDS } from '../tables/screens';
import { BAYS, SPINAL_CODES, SPINAL_MOUNTS, TURRET_WEAPONS, type BayType, type TurretWeapon } from '../tables/weapons';
import { fitPart } from './edits';
import { costOf } from './options';

/** The designer's three pages. */
export type Page = 'hull' | 'weapons' | 'crew';

export function pageOf(part: KnownPart): Page {
  switch (part.kind) {
    case 'spinal':
    case 'bay':
    case 'turret':
    case 'mixed-turret':
    case 'empty-turret':
      return 'weapons';
    case 'spare':
      return DRIVES.some((drive) => drive === part.system) ? 'hull' : 'weapons';
    case 'fitting':
      return part.type === 'capacitor' ? 'weapons' : 'crew';
    case 'craft':
    case 'launch-tube':
      return 'crew';
    default:
      return 'hull';
  }
}

export interface Candidate {
  group: string;
  part: NewPart;
  /** Otherwise it is named as its line of the worksheet. */
  name?: string;
}

function hullCandidates(blueprint: Blueprint): Candidate[] {
  const tons = Math.max(1, Math.round(blueprint.tons / 10));
  return [
    ...(Object.keys(TANKS) as TankType[]).map((type): Candidate => ({
      group: 'Tanks',
      part: { kind: 'tank', type, tons },
    })),
    { group: 'Spares', part: { kind: 'spare-computer', model: blueprint.computer ?? '1' } },
    { group: 'Spares', part: { kind: 'spare-bridge' } },
    ...DRIVES.map((system): Candidate => ({
      group: 'Spares',
      name: `Spare ${SYSTEM_NAMES[system].toLowerCase()}`,
      part: { kind: 'spare', system, rating: 1 },
    })),
  ];
}

function weaponCandidates(blueprint: Blueprint): Candidate[] {
  const turrets = (Object.keys(TURRET_WEAPONS) as TurretWeapon[]).map((weapon): NewPart => {
    return { kind: 'turret', weapon, perTurret: TURRET_WEAPONS[weapon].mountPrices.length, batteries: 1 };
  });
  const others: NewPart[] = [
    { kind: 'mixed-turret', weapons: ['pulse', 'missile', 'sand'] },
    { kind: 'empty-turret', sockets: 3 },
  ];
  return [
    ...[...turrets, ...others].map((part) => ({ group: 'Turrets', part })),
    ...(Object.keys(BAYS) as BayType[]).map((type): Candidate => ({ group: 'Bays', part: { kind: 'bay', type } })),
    ...(['meson', 'particle'] as const).map((weapon): Candidate => {
      const code = SPINAL_CODES.findLast((each) => SPINAL_MOUNTS[weapon].codes[each][0] === blueprint.techLevel) ?? 'A';
      return { group: 'Spinal mounts', part: { kind: 'spinal', weapon, code } };
    }),
    ...SCREEN_KINDS.map((system): Candidate => ({
      group: 'Screens',
      part: { kind: 'spare', system, rating: blueprint[system] || 1 },
    })),
    { group: 'Screens', part: { kind: 'fitting', type: 'capacitor', count: 1 } },
  ];
}

function crewCandidates(blueprint: Blueprint): Candidate[] {
  const small = partsOf(blueprint, 'craft').filter((craft) => !craft.vehicle && isSmallCraft(craft));
  const craftTons = Math.max(0, ...small.map((craft) => craft.tons)) || 50;
  return [
    { group: 'Craft', name: 'Craft, typed in', part: { kind: 'craft', name: 'Boat', tons: 30, crew: 1 } },
    {
      group: 'Craft',
      name: 'Vehicle, typed in',
      part: { kind: 'craft', name: 'Air/raft', tons: 4, price: 0.6, vehicle: true },
    },
    { group: 'Craft', part: { kind: 'launch-tube', craftTons } },
    ...(Object.keys(FITTINGS) as FittingType[])
      .filter((type) => type !== 'capacitor')
      .map((type): Candidate => ({ group: 'Quarters', part: { kind: 'fitting', type, count: 1 } })),
  ];
}

export const CANDIDATES: Record<Page, (blueprint: Blueprint) => Candidate[]> = {
  hull: hullCandidates,
  weapons: weaponCandidates,
  crew: crewCandidates,
};

export interface Offer extends Candidate {
  id: string;
  name: string;
  /** Its cost on this hull. */
  aside: string;
  note?: string;
  barred?: string;
}

/** Energy is left out: a larger plant mends it, and the finding offers one. */
const BARS = new Set(['HARDPOINTS', 'OVERTONS']);

function nameOf(blueprint: Blueprint, part: NewPart): string {
  const bare: Blueprint = { ...blueprint, parts: [] };
  addPart(bare, part);
  return bare.parts
    .filter(isKnown)
    .map((each) => partItem(bare, each).label)
    .join();
}

/** Each part is tried on the ship, so its cost, crew quarters and all, and any bar come from the rules themselves. */
export function offersOf(ship: Ship, candidates: readonly Candidate[]): Offer[] {
  const before = ship.evaluation.details;
  const already = new Set(ship.evaluation.findings.map((finding) => finding.code));
  return candidates.map((candidate, index) => {
    const blueprint = { ...ship.blueprint, parts: ship.blueprint.parts.map((part) => ({ ...part })) };
    const id = fitPart(blueprint, candidate.part);
    const { details, findings } = evaluate({ ...ship, blueprint });
    const errors = findings.filter(isError);
    const bar =
      errors.find(({ part }) => part === id) ?? errors.find(({ code }) => BARS.has(code) && !already.has(code));
    return {
      ...candidate,
      id: `${index}`,
      name: candidate.name ?? nameOf(blueprint, candidate.part),
      aside: costOf({
        tons: before.cargo.sub(details.cargo),
        energy: details.energy.drawn.sub(before.energy.drawn),
        price: details.price.total.sub(before.price.total),
      }),
      note: ship.blueprint.parts.some((part) => part.id === id) ? 'One more, like those aboard' : undefined,
      barred: bar?.message,
    };
  });
}
