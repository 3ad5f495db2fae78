import { larger, ratio, ZERO, type Fraction } from '../../../../core/exact';

/** What is fired at. */
export interface Target {
  screen: number;
  /** Its third level is an area screen's, which ends rerolls and leaves beam dice as at level 2 (Continuum 7.16). */
  thirdIsArea: boolean;
  /** The level of its screens if they are advanced, which then stop more than beams. Otherwise 0. */
  advanced: number;
  stealth: number;
  /** -1 under the intelligence report's ECM, or 0. */
  ecm: number;
  /** The systems that fire at each salvo, missile or bolt. */
  pointDefence: number;
  mass: number;
  speed: number;
  /** The turns for which a bio-torpedo eats it before damage control clears the hit. */
  infestation: number;
}

/** The mean damage out to a range, from where the band before ends. */
export interface Band {
  upTo: number;
  damage: Fraction;
}

const STEALTH = [ratio(1, 1), ratio(5, 6), ratio(2, 3)];

/** The line of the beam table for so many of the target's levels of screen. */
export function beamLine({ thirdIsArea }: Pick<Target, 'thirdIsArea'>, screen: number): number {
  return thirdIsArea ? Math.min(screen, 2) : screen;
}

export function bandsOf(width: number, damages: readonly Fraction[]): Band[] {
  return damages.map((damage, index) => ({ upTo: width * (index + 1), damage }));
}

/** Stealth shortens every band of aimed fire (Continuum 7.4). */
export function shortenedBy({ stealth }: Target, bands: readonly Band[]): Band[] {
  return bands.map(({ upTo, damage }) => ({ upTo: Number(STEALTH[stealth]?.mul(upTo).round(2)), damage }));
}

/** A range on the edge of two bands is in the nearer. */
export function damageAt(bands: readonly Band[], range: number): Fraction {
  return bands.find(({ upTo }) => range <= upTo)?.damage ?? ZERO;
}

export function edgesOf(lists: readonly (readonly Band[])[]): number[] {
  return [...new Set(lists.flatMap((bands) => bands.map(({ upTo }) => upTo)))].sort((a, b) => a - b);
}

/** At each range, whichever way of firing does most. */
export function bestOf(ways: readonly (readonly Band[])[]): Band[] {
  return edgesOf(ways).map((upTo) => ({ upTo, damage: ways.map((bands) => damageAt(bands, upTo)).reduce(larger) }));
}
