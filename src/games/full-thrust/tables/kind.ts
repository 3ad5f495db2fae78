import { divideRoundingHalfUp } from '../../../core/exact';
import type { Arc, MunitionId, Race } from '../schema';
import type { Fire } from './fire';

/** The highest class and thrust that a file may hold. */
export const HIGHEST = { class: 100, thrust: 100 } as const;

export const GROUPS = {
  weapon: 'Weapons',
  ordnance: 'Ordnance',
  defence: 'Defences',
  control: 'Fire control and sensors',
  craft: 'Fighters and gunboats',
  other: 'Other systems',
} as const;

export type Group = keyof typeof GROUPS;
export type HouseRule = 'missileSystem' | 'navalIntelligence' | 'customSystems';

/** Masses are whole or half numbers, so plain arithmetic on them is exact. */
export interface Cost {
  mass: number;
  points: number;
  /** Where it differs from the points. */
  cpv?: number;
  /** How the mass was reached: "5% of 86". */
  working?: string;
}

/** What the player picked, with defaults filled in. */
export interface Choice {
  class: number;
  variant?: string;
  options: readonly string[];
  capacity: number;
  ratio?: number;
}

/** What a weapon's dice may depend on. */
export type Aim = Pick<Choice, 'class' | 'variant' | 'options'> & { setting?: string };

/** What a price may depend on. */
export interface Fitting extends Choice {
  arcs: number;
  /** The mass of the mount, from the kind's `mounts`. */
  mount: number;
  shipMass: number;
  hasLaunchTube: boolean;
  hasAdvancedFireControl: boolean;
  /** The mass of the weapons in this turret. */
  held: number;
}

/** The mass of a mount by its number of arcs. */
export type Mounts = Readonly<Partial<Record<number, number>>>;

/** What a weapon does, in a line of the reference card. */
export interface CardLine {
  /** The kind whose own line this one leans on, and so brings onto the card. */
  worksAs?: string;
  /** It is for these variants or options alone. "plain" is no variant. */
  only?: readonly string[];
  /** The section of Continuum. */
  rule?: string;
  text: string;
}

/** One entry of a catalogue: all that the rules, editor, card, planner and files know of a kind of part. */
export interface Kind {
  name: string;
  group: Group;
  cost(fitting: Fitting): Cost;
  /** Its name when "Class-2 " and its own will not do. */
  title?(choice: Choice): string;
  /** Its highest class, or level. */
  classes?: number | ((variant?: string) => number);
  classWord?: 'Class' | 'Level';
  /** The name of each variant. The plain kind is no variant. */
  variants?: Readonly<Record<string, string>>;
  options?: Readonly<Record<string, string>>;
  /** Chosen in the loadout, at no cost. */
  settings?: Readonly<Record<string, string>>;
  mounts?(choice: Choice): Mounts;
  /** A number of arcs that has no mount is read as the next larger, rather than the next smaller. */
  roundsArcsUp?(choice: Choice): boolean;
  /** Its 2-arc mount is a broadside. */
  broadside?: boolean;
  /** Its arcs may have no gap. */
  adjacent?: boolean;
  /** Where a new one points, if not into the three fore arcs. */
  offeredArcs?: readonly Arc[];
  /** Where it points, if there is no choice. */
  fixedArcs?: readonly Arc[];
  capacity?: { label: string; usual: number; step?: number };
  /** It stows these, the first unless the loadout says otherwise, in so much room for each unit of capacity. */
  store?: { takes: readonly MunitionId[]; unit: string; room?: number };
  /** Rounds that come with it, and that no loadout changes. */
  shots?: number;
  /** What those rounds are, if they are more than shots of this very weapon. */
  shotsOf?: MunitionId;
  /** The kinds of part that its `link` may name. */
  linksTo?: readonly string[];
  /** Other parts or the loadout refer to it, so each is a row of its own. */
  single?: boolean;
  spinal?: boolean;
  /** Fires without a fire control. */
  selfAiming?: boolean;
  /** CPV leaves its mass out of the hull's. */
  nonCombat?: boolean;
  /** Only these races may carry it, and a design with no race may not. */
  needsRace?: readonly Race[];
  houseRule?: HouseRule;
  /** How we read its house rule, where the text leaves its figures open. */
  reading?: string;
  /** For weapons and ordnance. */
  card?: readonly CardLine[];
  /** Its dice, if it does damage. Of several ways to fire, it takes the best at each range. */
  fire?(weapon: Aim, target: { mass: number; speed: number }): Fire | Fire[];
  /** Read from other tools' files, but not offered. */
  unlisted?: boolean;
}

export type Catalogue = Readonly<Record<string, Kind>>;

/** A key that a player typed or a file gave may be "constructor". */
export function lookUp<T>(table: Readonly<Record<string, T>> | undefined, key: string | undefined): T | undefined {
  return table && key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** A percentage of the ship's mass, to the nearest whole number and never nothing (Continuum 13.5). */
export function percentOf(mass: number, percent: number): number {
  return Math.max(1, divideRoundingHalfUp(mass * percent * 2, 200));
}

export function atRate(mass: number, rate: number, working?: string): Cost {
  return { mass, points: divideRoundingHalfUp(mass * rate * 4, 4), working };
}

/** So many percent of the ship, at so many points a mass. */
export function share(shipMass: number, percent: number, rate: number, least = 1): Cost {
  const mass = percentOf(shipMass, percent);
  return atRate(Math.max(least, mass), rate, `${percent}% of ${shipMass}${mass < least ? `, at least ${least}` : ''}`);
}

type Price = readonly [mass: number, points: number];

/** A kind at a fixed mass and price. Each variant is its name, mass and points. */
export function fixed(
  name: string,
  group: Group,
  plain: Price,
  variants?: Record<string, readonly [name: string, ...Price]>,
): Kind {
  return {
    name,
    group,
    variants: variants && Object.fromEntries(Object.entries(variants).map(([key, [title]]) => [key, title])),
    cost({ variant }) {
      const [, mass, points] = lookUp(variants, variant) ?? [name, ...plain];
      return { mass, points };
    },
  };
}

/** Any of these numbers of arcs, at no cost. */
export function covering(...counts: number[]): Pick<Kind, 'mounts'> {
  const mounts = Object.fromEntries(counts.map((arcs) => [arcs, 0]));
  return { mounts: () => mounts };
}

export function oneShot(arcs: number): Pick<Kind, 'mounts' | 'shots'> {
  return { ...covering(arcs), shots: 1 };
}

/** One arc at a base mass, and each further arc for a step more. */
export function widening(base: number, step: number, most = 6): Mounts {
  return Object.fromEntries(Array.from({ length: most }, (_, extra) => [extra + 1, base + extra * step]));
}

/** A weapon that weighs what its mount does. Its mounts are listed by class. */
export function weapon(name: string, rate: number, byClass: readonly Mounts[]): Kind {
  return {
    name,
    group: 'weapon',
    classes: byClass.length > 1 ? byClass.length : undefined,
    mounts: (choice) => byClass[choice.class - 1] ?? {},
    cost: ({ mount }) => atRate(mount, rate),
  };
}
