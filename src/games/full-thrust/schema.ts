import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { count, id, LIMITS, name } from '../../core/fields';
import { orUnknownPart } from '../unknown-part';
import type { Details } from './ship/details';
import { KNOWN_KINDS } from './ship/editions';
import { HIGHEST } from './tables/kind';

export const EDITIONS = ['continuum', 'fleet-book', 'second'] as const;
export const RACES = ['human', 'kravak', 'phalon', 'savasku'] as const;
/** The six arcs clockwise from the bow, then the two that only the 2nd edition has. */
export const ARCS = ['F', 'FS', 'AS', 'A', 'AP', 'FP', 'S', 'P'] as const;

/** The largest values that a file may hold. The rules' own limits are far lower, and are findings. */
export const MOST = {
  ...HIGHEST,
  mass: 10_000,
  boxes: 5_000,
  layers: 20,
  armour: 1_000,
  quantity: 200,
  capacity: 10_000,
  rounds: 100_000,
  craft: 1_000,
  boats: 100,
  shots: 100,
  points: 100_000,
  text: 2_000,
} as const;

// Building a schema takes longer than using it, so each of these is built once.
const flag = z.boolean();
const link = id.optional();
const word = z.string().min(1).max(200);
const quantity = count(MOST.quantity, 1);
const race = z.enum(RACES);
const armourBoxes = count(MOST.armour);
const words = z.array(word).max(20);
const halves = (most: number): z.ZodNumber => z.number().min(0).max(most).multipleOf(0.5);
/** What another tool's file said that we do not use, as JSON text, so that an export can hand it back. */
const foreign = z.string().max(5_000_000).optional();

/** One row of a design: so many systems, all alike. Its `kind` says which of the other fields matter. */
const knownPart = z.strictObject({
  id,
  /** A key of the edition's catalogue, or "custom". Any other is kept and reported. */
  kind: word,
  quantity,
  /** A weapon's class or a screen's level. */
  class: count(MOST.class).optional(),
  variant: word.optional(),
  options: words.optional(),
  arcs: z.array(z.enum(ARCS)).max(ARCS.length).optional(),
  /** The size of a magazine, bay or the like, in the unit that its kind names. */
  capacity: count(MOST.capacity).optional(),
  /** A bay's mass for each unit of capacity, where it is not the usual one. */
  ratio: z.number().min(0).max(1_000).optional(),
  /** The magazine that a launcher draws on, or the gun that a sun bomb magazine feeds. */
  link,
  /** The weapons in a turret. */
  holds: z.array(id).max(MOST.quantity).optional(),
  /** Which of the blueprint's `customSystems` this is. */
  system: link,
  foreign,
});

const part: z.ZodType<Part, Part> = orUnknownPart(knownPart, KNOWN_KINDS, knownPart.shape);

const customSystem = z.strictObject({
  id,
  name,
  /** The kind of part whose icon it borrows. Without one, its letters are drawn. */
  icon: word.optional(),
  letters: z.string().max(3),
  mass: z.strictObject({ by: z.enum(['fixed', 'percent']), amount: halves(MOST.mass) }),
  points: z.strictObject({ by: z.enum(['fixed', 'mass']), amount: halves(MOST.points) }),
  /** How many arcs it covers; 0 if it has none. */
  arcs: count(6),
  /** Its shots; 0 if it never runs out. */
  ammunition: count(MOST.shots),
  /** Who may carry it; anyone, if empty. */
  races: z.array(race).max(RACES.length),
  /** For the reference card. */
  text: z.string().max(MOST.text),
});

/** Continuum 13.15: a starbase or a very large ship is several designs, each one section of it. */
const section = z.strictObject({
  of: z.enum(['starbase', 'ship']),
  /** Of all the sections together. Any drive in this one is sized for it. */
  wholeMass: count(MOST.mass),
});

const blueprint = z.strictObject({
  edition: z.enum(EDITIONS),
  race: race.optional(),
  /** "Survey cruiser". Without it, the type follows from the mass. */
  type: name.optional(),
  mass: count(MOST.mass, 1),
  section: section.optional(),
  civilian: flag,
  flawed: flag,
  /** Beta turns every arc 30 degrees clockwise. */
  orientation: z.enum(['alpha', 'beta']),
  hull: z.strictObject({
    /** Biomass, for the Sa'Vasku. The 2nd edition works both boxes and rows out from the mass. */
    boxes: count(MOST.boxes),
    rows: count(6, 3),
    stealth: count(2),
    streamlining: z.enum(['none', 'partial', 'full']),
  }),
  /** Innermost layer first. Carapace, for the Sa'Vasku. */
  armour: z.array(z.strictObject({ plain: armourBoxes, regenerating: armourBoxes })).max(MOST.layers),
  drive: z.strictObject({ thrust: count(MOST.thrust), advanced: flag }),
  ftl: z.strictObject({ advanced: flag, tow: count(MOST.mass) }).optional(),
  parts: z
    .array(part)
    .max(LIMITS.parts)
    .refine(
      (parts) => sumBy(parts, (each) => each.quantity) <= LIMITS.parts,
      `A design holds at most ${LIMITS.parts} systems`,
    ),
  /** The ids of removed parts for which a loadout elsewhere may still hold something. No new part takes one. */
  retiredIds: z.array(id).max(LIMITS.parts).optional(),
  customSystems: z.array(customSystem).max(LIMITS.parts),
  foreign,
});

const wing = z.strictObject({
  id,
  type: word,
  mods: words,
  /** So many wings, all alike. */
  quantity,
  hangar: link,
  foreign,
});

const squadron = z.strictObject({
  id,
  /** The type of each boat. */
  boats: z.array(word).max(MOST.boats),
  ftl: flag,
  protection: z.enum(['heavy', 'screened']).optional(),
  ecm: count(3),
  rack: link,
  foreign,
});

export const MUNITION_IDS = [
  'salvo',
  'extendedSalvo',
  'twoStageSalvo',
  'boardingTorpedo',
  'mine',
  'defenceMine',
  'seekerKiller',
  'graviticMine',
  'standardMissile',
  'ecmMissile',
  'sunBomb',
  'dronePod',
] as const;

const rounds = z.partialRecord(z.enum(MUNITION_IDS), count(MOST.rounds));

const loadout = z.strictObject({
  /** A magazine or minelayer that is not listed is full of its usual round. */
  stores: z.array(z.strictObject({ part: id, rounds })).max(LIMITS.parts),
  wings: z.array(wing).max(MOST.craft),
  squadrons: z.array(squadron).max(MOST.craft),
  /** Chosen before a battle: a pulser's range, a fusion array's mode. */
  settings: z.array(z.strictObject({ part: id, value: word })).max(LIMITS.parts),
});

const rules = z.strictObject({
  pricing: z.enum(['npv', 'cpv']),
  composition: z.enum(['open', 'patrol', 'half-capitals']),
  missileSystem: flag,
  /** The missile system's option: free class-1 batteries may fire at missiles. */
  batteryDefence: flag,
  /** An ECM missile that survives does not attack. */
  ecmDecoys: flag,
  navalIntelligence: flag,
  /** The intelligence report's optional section. */
  advancedMines: flag,
  customSystems: flag,
});

/** Every hull of a class is alike, so a fit holds nothing. */
const fit = z.strictObject({});

export const pieces = { knownPart, part, rounds, section };
export const schemas = { blueprint, fit, loadout, rules, customPart: customSystem };

export type Edition = (typeof EDITIONS)[number];
export type Race = (typeof RACES)[number];
export type Arc = (typeof ARCS)[number];
export type MunitionId = (typeof MUNITION_IDS)[number];
export type Part = z.infer<typeof knownPart>;
export type CustomSystem = z.infer<typeof customSystem>;
export type Blueprint = z.infer<typeof blueprint>;
export type Section = z.infer<typeof section>;
export type Wing = z.infer<typeof wing>;
export type Squadron = z.infer<typeof squadron>;
export type Load = z.infer<typeof rounds>;
export type Loadout = z.infer<typeof loadout>;
export type Rules = z.infer<typeof rules>;
export type Switch = Exclude<keyof Rules, 'pricing' | 'composition'>;

export interface FullThrust {
  blueprint: Blueprint;
  fit: z.infer<typeof fit>;
  /** `concealed` marks an opponent's stand-in load, which is never stored. It is full, as an empty minelayer is illegal. */
  loadout: Loadout & { concealed?: true };
  rules: Rules;
  customPart: CustomSystem;
  details: Details;
}

export function emptyLoadout(): Loadout {
  return { stores: [], wings: [], squadrons: [], settings: [] };
}

export function usualRules(): Rules {
  return {
    pricing: 'npv',
    composition: 'open',
    missileSystem: true,
    batteryDefence: true,
    ecmDecoys: false,
    navalIntelligence: true,
    advancedMines: true,
    customSystems: true,
  };
}
