import { rangeRight, sumBy, upperFirst } from 'es-toolkit';
import { divideRoundingHalfUp, sum } from '../../../core/exact';
import { plural } from '../../../core/words';
import { isKnown, type Blueprint, type KnownPart, type Part } from '../schema';
import { bandOf, SIZES } from '../tables/hulls';
import { SCREENS, type Screen } from '../tables/screens';
import {
  BAY_PRICE_PER_TON,
  BAYS,
  HARDPOINT_PRICE,
  HARDPOINTS_A_BAY,
  LIGHT_MOUNT_PRICES,
  MOST_TURRETS_A_BATTERY,
  POSITIONS,
  SPINAL_CODES,
  SPINAL_MOUNTS,
  TURRET_WEAPONS,
  type BayType,
  type Position,
  type TurretWeapon,
  type TurretWeaponRow,
} from '../tables/weapons';
import type { Ratings } from './drives';
import { item, several, type Item } from './item';
import { percentOf, times } from './units';

export const TURRET_SIZES = ['bare', 'single', 'double', 'triple'];
/** The factor of a spinal mount of code A. */
const FIRST_SPINAL_FACTOR = 10;

export function spinalItem({ id, weapon, code }: Part<'spinal'>): Item {
  const { name, codes } = SPINAL_MOUNTS[weapon];
  const [techLevel, tons, price, energy] = codes[code];
  return item(id, 'Weapons', `Spinal ${name} ${code}`, { tons, price, energy, techLevel, hardpoints: tons / 100 });
}

export function bayItem({ id, type, count }: Part<'bay'>): Item {
  const { name, tons, price, energy, techLevel } = BAYS[type];
  const withBay = sum([price, times(tons, BAY_PRICE_PER_TON)]);
  return several(
    item(id, 'Weapons', name, { tons, price: withBay, energy, techLevel, hardpoints: HARDPOINTS_A_BAY }),
    count,
  );
}

export type Turret = Part<'turret' | 'mixed-turret' | 'empty-turret'>;

/** What one turret holds. */
export function weaponsIn(turret: Turret): TurretWeapon[] {
  if (turret.kind === 'turret') return Array<TurretWeapon>(turret.perTurret).fill(turret.weapon);
  return turret.kind === 'mixed-turret' ? turret.weapons : [];
}

export function turretName(turret: Turret): string {
  if (turret.kind === 'mixed-turret') {
    return `Mixed turret (${turret.weapons.map((weapon) => TURRET_WEAPONS[weapon].name).join(', ')})`;
  }
  if (turret.kind === 'empty-turret') {
    return turret.sockets === 0 ? 'Empty hardpoint' : `Empty ${TURRET_SIZES[turret.sockets]} turret`;
  }
  const { name, position } = TURRET_WEAPONS[turret.weapon];
  if (turret.weapon === 'barbette') return upperFirst(name);
  return upperFirst(position === 'particle' ? `${name} turret` : `${TURRET_SIZES[turret.perTurret]} ${name} turret`);
}

function mountPrice(turret: Turret): number {
  const prices = turret.kind === 'turret' ? TURRET_WEAPONS[turret.weapon].mountPrices : LIGHT_MOUNT_PRICES;
  const sockets = turret.kind === 'empty-turret' ? turret.sockets : weaponsIn(turret).length;
  return prices[Math.min(sockets, prices.length) - 1] ?? 0;
}

/** A turret is as large as its bulkiest weapon needs, and an empty one takes a ton. */
export function turretItem({ paysForTurrets }: Blueprint, turret: Turret): Item {
  const weapons = weaponsIn(turret).map((weapon) => TURRET_WEAPONS[weapon]);
  const one = item(turret.id, 'Weapons', turretName(turret), {
    tons: Math.max(1, ...weapons.map((weapon) => weapon.turretTons)),
    price: sum([
      ...weapons.map((weapon) => weapon.price),
      ...(paysForTurrets ? [HARDPOINT_PRICE, mountPrice(turret)] : []),
    ]),
    energy: sumBy(weapons, (weapon) => weapon.energy),
    techLevel: Math.max(0, ...weapons.map((weapon) => weapon.techLevel)),
    hardpoints: 1,
    working: turret.kind === 'turret' ? `in ${plural(turret.batteries, 'battery', 'batteries')}` : undefined,
  });
  return several(one, turret.count);
}

export function screenItem(hull: Pick<Blueprint, 'tons'>, screen: Screen, factor: number): Item {
  const { name, factors } = SCREENS[screen];
  const [, techLevel, tons, price] = bandOf(factors, factor);
  const energy = { mesonScreen: percentOf(hull.tons, factor).div(5), nuclearDamper: 10 * factor, blackGlobe: 0 };
  return item(screen, 'Screens', `${name}-${factor}`, { tons, price, energy: energy[screen], techLevel });
}

export function turretFactor(weapon: TurretWeapon, weapons: number, techLevel: number): number {
  const { needs, lowestFactor, improvesAt }: TurretWeaponRow = TURRET_WEAPONS[weapon];
  const row = needs.findLastIndex((needed) => needed <= weapons);
  return row < 0 ? 0 : lowestFactor + row + improvesAt.filter((level) => level <= techLevel).length;
}

/** A bay that is too advanced for the ship shows its first factor, beside a finding. */
export function bayFactor(type: BayType, techLevel: number): number {
  const { factors, techLevel: first } = BAYS[type];
  return factors[Math.min(Math.max(0, techLevel - first), factors.length - 1)] ?? 0;
}

/** The numbers of equal batteries that so many turrets can form, fewest first. */
export function batteryCounts(turrets: number): number[] {
  return rangeRight(1, MOST_TURRETS_A_BATTERY + 1)
    .filter((each) => turrets % each === 0)
    .map((each) => turrets / each);
}

/** A fraction if the batteries are uneven. */
export function turretsEach({ count, batteries }: Part<'turret'>): number {
  return count / batteries;
}

export function hasLegalBatteries({ count, batteries }: Part<'turret'>): boolean {
  return batteryCounts(count).includes(batteries);
}

const MOUNTS = ['spinal mount', '100-ton bay', '50-ton bay', 'turret'] as const;

/** So many batteries, all alike. */
export interface Batteries {
  part: string;
  position: Position;
  mount: (typeof MOUNTS)[number];
  /** What must be the same throughout a position: "beam", "fusion-50". */
  weapon: string;
  /** Of one battery. */
  name: string;
  factor: number;
  count: number;
}

export function turretBatteries(part: Part<'turret'>, techLevel: number): Batteries {
  const { id, weapon, count, perTurret, batteries } = part;
  const turrets = Math.floor(turretsEach(part));
  const weapons = Math.floor((count * perTurret) / batteries);
  return {
    part: id,
    position: TURRET_WEAPONS[weapon].position,
    mount: 'turret',
    weapon,
    name: turrets > 1 ? `${turrets} × ${turretName(part)}` : turretName(part),
    factor: turretFactor(weapon, weapons, techLevel),
    count: batteries,
  };
}

export function batteriesOfPart(part: KnownPart, techLevel: number): Batteries[] {
  switch (part.kind) {
    case 'spinal': {
      const { id, weapon, code } = part;
      const factor = FIRST_SPINAL_FACTOR + SPINAL_CODES.indexOf(code);
      const name = `Spinal ${SPINAL_MOUNTS[weapon].name}`;
      return [{ part: id, position: weapon, mount: 'spinal mount', weapon, name, factor, count: 1 }];
    }
    case 'bay': {
      const { id, type, count } = part;
      const { position, tons, name } = BAYS[type];
      if (!position) return [];
      return [
        { part: id, position, mount: `${tons}-ton bay`, weapon: type, name, factor: bayFactor(type, techLevel), count },
      ];
    }
    case 'turret':
      return [turretBatteries(part, techLevel)];
    case 'mixed-turret':
      // Every weapon in a mixed turret is a battery by itself.
      return [...new Set(part.weapons)].map((weapon) => ({
        part: part.id,
        position: TURRET_WEAPONS[weapon].position,
        mount: 'turret',
        weapon,
        name: `${upperFirst(TURRET_WEAPONS[weapon].name)} in a mixed turret`,
        factor: turretFactor(weapon, 1, techLevel),
        count: part.count * part.weapons.filter((each) => each === weapon).length,
      }));
    default:
      return [];
  }
}

export function batteriesOf({ parts, techLevel }: Blueprint): Batteries[] {
  return parts.filter(isKnown).flatMap((part) => batteriesOfPart(part, techLevel));
}

export function bearing(batteries: number, tons: number): number {
  return Math.max(1, divideRoundingHalfUp(batteries * bandOf(SIZES, tons)[2], 100));
}

/** How many of them bear at the ship's size with its outside tanks on, if that is fewer than without. */
export function bearingWithTanks(
  batteries: number,
  { ratings, withTanks = ratings }: { ratings: Ratings; withTanks?: Ratings },
): number | undefined {
  const laden = bearing(batteries, withTanks.tons.valueOf());
  return laden < bearing(batteries, ratings.tons.valueOf()) ? laden : undefined;
}

/** What stands in one position of the USP. */
export interface Armament extends Batteries {
  bearing: number;
}

/** Each position that is armed, in the order of the USP. */
export function armamentOf(all: readonly Batteries[], tons: number): Armament[] {
  return (Object.keys(POSITIONS) as Position[]).flatMap((position) => armamentAt(position, all, tons) ?? []);
}

/** A legal ship has one sort of battery in a position. Where it has more, the largest mount and factor are shown. */
export function armamentAt(position: Position, all: readonly Batteries[], tons: number): Armament | undefined {
  const here = all.filter((each) => each.position === position);
  const [best] = here.toSorted((a, b) => MOUNTS.indexOf(a.mount) - MOUNTS.indexOf(b.mount) || b.factor - a.factor);
  if (!best) return undefined;
  const count = sumBy(here, (each) => (each.mount === best.mount && each.factor === best.factor ? each.count : 0));
  return { ...best, count, bearing: bearing(count, tons) };
}
