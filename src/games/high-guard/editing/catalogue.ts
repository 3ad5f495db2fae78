import { minBy } from 'es-toolkit';
import type { Blueprint, KnownPart, NewPart } from '../schema';
import { DRIVES } from '../ship/drives';
import { isSmallCraft } from '../ship/hull';
import { craftToLaunch } from '../ship/launching';
import { SYSTEM_NAMES } from '../ship/parts';
import { TANKS, type TankType } from '../tables/engineering';
import { FITTINGS, type FittingType } from '../tables/fittings';
import { SCREEN_KINDS } from '../tables/screens';
import {
  BAYS,
  MOST_TURRETS_A_BATTERY,
  SPINAL_CODES,
  SPINAL_MOUNTS,
  TURRET_WEAPONS,
  type BayType,
  type SpinalCode,
  type SpinalWeapon,
  type TurretWeapon,
} from '../tables/weapons';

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

export interface PartCandidate {
  group: string;
  part: NewPart;
  /** Otherwise it is named as its line of the worksheet. */
  name?: string;
}

/** What is set in fields of its own rather than added, but is looked for among the parts. It leads to those fields. */
interface Signpost {
  group: string;
  name: string;
  note: string;
  section: string;
}

export type Candidate = PartCandidate | Signpost;

function hullCandidates(blueprint: Blueprint): Candidate[] {
  const tons = Math.max(1, Math.round(blueprint.tons / 10));
  return [
    ...(Object.keys(TANKS) as TankType[]).map((type): Candidate => ({
      group: 'Tanks',
      part: { kind: 'tank', type, tons },
    })),
    { group: 'Spares', name: 'Spare computer', part: { kind: 'spare-computer', model: blueprint.computer ?? '1' } },
    { group: 'Spares', name: 'Spare bridge', part: { kind: 'spare-bridge' } },
    ...DRIVES.map((system): Candidate => ({
      group: 'Spares',
      name: `Spare ${SYSTEM_NAMES[system].toLowerCase()}`,
      part: { kind: 'spare', system, rating: 1 },
    })),
  ];
}

/** The strongest that the yard can build within a fifth of the hull or, failing that, the lightest. */
function likelySpinal({ tons, techLevel }: Blueprint, weapon: SpinalWeapon): SpinalCode {
  const { codes } = SPINAL_MOUNTS[weapon];
  const buildable = SPINAL_CODES.filter((code) => codes[code][0] <= techLevel);
  return buildable.findLast((code) => codes[code][1] <= tons / 5) ?? minBy(buildable, (code) => codes[code][1]) ?? 'A';
}

/** From this size a ship has hardpoints enough for its batteries to be of full strength. */
const FULL_BATTERIES_FROM = 5_000;

function weaponCandidates(blueprint: Blueprint): Candidate[] {
  const count = blueprint.tons >= FULL_BATTERIES_FROM ? MOST_TURRETS_A_BATTERY : 1;
  const turrets = (Object.keys(TURRET_WEAPONS) as TurretWeapon[]).map((weapon): NewPart => {
    return { kind: 'turret', weapon, count, perTurret: TURRET_WEAPONS[weapon].mountPrices.length, batteries: 1 };
  });
  const others: NewPart[] = [
    { kind: 'mixed-turret', weapons: ['pulse', 'missile', 'sand'] },
    { kind: 'empty-turret', sockets: 3 },
  ];
  return [
    ...[...turrets, ...others].map((part) => ({ group: 'Turrets', part })),
    ...(Object.keys(BAYS) as BayType[]).map((type): Candidate => ({ group: 'Bays', part: { kind: 'bay', type } })),
    ...(['meson', 'particle'] as const).map((weapon): Candidate => ({
      group: 'Spinal mounts',
      part: { kind: 'spinal', weapon, code: likelySpinal(blueprint, weapon) },
    })),
    { group: 'Ordnance', name: 'Magazines', note: 'For missiles and sand, by the ton', section: 'magazines' },
    ...SCREEN_KINDS.map((system): Candidate => ({
      group: 'Screens',
      name: `Spare ${SYSTEM_NAMES[system].toLowerCase()}`,
      part: { kind: 'spare', system, rating: blueprint[system] || 1 },
    })),
    { group: 'Screens', part: { kind: 'fitting', type: 'capacitor', count: 1 } },
  ];
}

function crewCandidates(blueprint: Blueprint): Candidate[] {
  const small = craftToLaunch(blueprint).filter(isSmallCraft);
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
