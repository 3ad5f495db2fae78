import { partition } from 'es-toolkit';
import { larger, sum, ZERO, type Fraction } from '../../../../core/exact';
import type { Arc } from '../../schema';
import type { Details, FittedPart } from '../../ship/details';
import { damageAt, type Band } from './shot';

/** Weapons that are alike and point the same way, and what they do together. */
export interface Battery {
  name: string;
  quantity: number;
  arcs: readonly Arc[];
  bands: Band[];
  /** The magazine that it draws on, perhaps with other batteries. */
  magazine?: { id: string; rounds: number };
  /** It fires in place of all the rest. */
  solitary?: boolean;
}

/** A turret lends its arcs to its weapons, and a missile with no arcs steers. A drive blinds the aft arc. */
export function arcsOf(weapon: FittedPart, { parts, ring, firesAft }: Details): Arc[] {
  if (weapon.entry?.spinal) return ['F'];
  const { arcs } = (weapon.turret !== undefined && parts.find(({ id }) => id === weapon.turret)) || weapon;
  return ring.filter((arc) => (firesAft || arc !== 'A') && (arcs.length === 0 || arcs.includes(arc)));
}

/** What each of these does if all fire together. Launchers fire only while their magazine lasts. */
export function volley(batteries: readonly Battery[], range: number): Fraction[] {
  const spent = new Map<string, number>();
  return batteries.map(({ bands, quantity, magazine }) => {
    const damage = damageAt(bands, range);
    if (!magazine) return damage;
    const before = spent.get(magazine.id) ?? 0;
    const firing = Math.min(quantity, magazine.rounds - before);
    spent.set(magazine.id, before + firing);
    return damage.mul(firing).div(quantity);
  });
}

/** All that bears into an arc, or a solitary weapon if that does more. */
export function damageInto(batteries: readonly Battery[], arc: Arc, range: number): Fraction {
  const bearing = batteries.filter(({ arcs }) => arcs.includes(arc));
  const [alone, combined] = partition(bearing, ({ solitary }) => solitary === true);
  return larger(sum(volley(combined, range)), volley(alone, range).reduce(larger, ZERO));
}
