import { minBy } from 'es-toolkit';
import { isKnown, removePart, type Blueprint, type KnownPart, type Part } from '../schema';
import { partItem, systemItem, type System } from '../ship/parts';
import { COMPUTER_MODELS, COMPUTERS, type ComputerModel } from '../tables/computers';
import { PURIFIERS } from '../tables/engineering';
import { BERTHS } from '../tables/fittings';
import { SCREEN_KINDS } from '../tables/screens';
import {
  BAYS,
  SPINAL_CODES,
  SPINAL_MOUNTS,
  TURRET_WEAPONS,
  type BayType,
  type SpinalCode,
  type TurretWeapon,
} from '../tables/weapons';

/** The older weapon that does the same job. */
const OLDER_TURRETS: Partial<Record<TurretWeapon, TurretWeapon>> = {
  beam: 'pulse',
  fusion: 'plasma',
  particle: 'barbette',
};
const OLDER_BAYS: Partial<Record<BayType, BayType>> = {
  'fusion-50': 'plasma-50',
  'missile-50': 'missile-100',
  'particle-50': 'particle-100',
  'meson-50': 'meson-100',
  'repulsor-50': 'repulsor-100',
};

/** The best model that is no better than this one, and as fib as it is. */
function computerAt(model: ComputerModel, techLevel: number): ComputerModel {
  if (COMPUTERS[model].techLevel <= techLevel) return model;
  const fib = model.endsWith('fib');
  const alike = (each: ComputerModel): boolean => each === `${COMPUTERS[each].number}${fib ? 'fib' : ''}`;
  return COMPUTER_MODELS.findLast((each) => alike(each) && COMPUTERS[each].techLevel <= techLevel) ?? model;
}

function ratingAt(blueprint: Blueprint, system: System, rating: number): number {
  let best = rating;
  while (best > 0 && systemItem(blueprint, system, best).techLevel > blueprint.techLevel) best--;
  return best;
}

/** The best that fits in this one's tonnage or, failing that, the lightest. */
function spinalAt({ weapon, code }: Part<'spinal'>, techLevel: number): SpinalCode {
  const { codes } = SPINAL_MOUNTS[weapon];
  const tons = (each: SpinalCode): number => codes[each][1];
  const older = SPINAL_CODES.filter((each) => each <= code && codes[each][0] <= techLevel).reverse();
  return older.find((each) => tons(each) <= tons(code)) ?? minBy(older, tons) ?? code;
}

function stepDown(blueprint: Blueprint, part: KnownPart): void {
  const { techLevel } = blueprint;
  const weaponAt = (weapon: TurretWeapon): TurretWeapon =>
    TURRET_WEAPONS[weapon].techLevel > techLevel ? (OLDER_TURRETS[weapon] ?? weapon) : weapon;
  if (part.kind === 'turret') part.weapon = weaponAt(part.weapon);
  if (part.kind === 'mixed-turret') part.weapons = part.weapons.map(weaponAt);
  if (part.kind === 'bay' && BAYS[part.type].techLevel > techLevel) part.type = OLDER_BAYS[part.type] ?? part.type;
  if (part.kind === 'spare-computer') part.model = computerAt(part.model, techLevel);
  if (part.kind === 'spare') part.rating = ratingAt(blueprint, part.system, part.rating) || part.rating;
  if (part.kind === 'spinal') part.code = spinalAt(part, techLevel);
}

/** Steps every choice in a draft down to the nearest that its tech level can build, and removes what has no older form. */
export function fitToTechLevel(blueprint: Blueprint): void {
  const { techLevel, fuel, jump, blackGlobe } = blueprint;
  for (const system of ['jump', 'maneuver', ...SCREEN_KINDS] as const) {
    blueprint[system] = ratingAt(blueprint, system, blueprint[system]);
  }
  if (fuel.parsecs === jump) fuel.parsecs = blueprint.jump;
  if (blueprint.computer) blueprint.computer = computerAt(blueprint.computer, techLevel);
  blueprint.armour = Math.min(blueprint.armour, techLevel);
  fuel.purifier &&= techLevel >= PURIFIERS[0][0];
  if (techLevel < BERTHS.lowBerths.techLevel) {
    blueprint.crew.frozenWatches = blueprint.passengers.low = 0;
    if (blueprint.quarters) blueprint.quarters.lowBerths = 0;
  }
  for (const part of blueprint.parts.filter(isKnown)) {
    stepDown(blueprint, part);
    const lostItsGlobe =
      part.kind === 'fitting' && part.type === 'capacitor' && blackGlobe > 0 && !blueprint.blackGlobe;
    if (lostItsGlobe || partItem(blueprint, part).techLevel > techLevel) removePart(blueprint, part.id);
  }
}
