import { isPlainObject, omitBy } from 'es-toolkit';
import * as z from 'zod';
import { count, LIMITS, name, notes } from '../../../core/fields';
import { EDITIONS, MOST, pieces, RACES, schemas } from '../schema';
import { OURS } from './vocabulary';

/** The site saves a cleared field as null. Any key may be one that we do not know, and is kept. */
function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape, z.core.$loose>>> {
  const withoutNulls = (data: unknown): unknown =>
    isPlainObject(data) && Object.values(data).includes(null) ? omitBy(data, (value) => value === null) : data;
  return z.preprocess(withoutNulls, z.looseObject(shape));
}

/** A number picked from a list is sometimes saved as its digits. */
function number<Schema extends z.ZodType<number>>(schema: Schema): z.ZodType<number> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value),
    schema,
  );
}

const whole = (most: number, least = 0): z.ZodType<number> => number(count(most, least));
const word = z.string().min(1).max(LIMITS.name);

/** Hands have written ids as numbers. Anything else is no id. */
export function idOf(value: unknown): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return text.slice(0, LIMITS.name) || undefined;
}

const reference = z.transform(idOf).optional();
const arc = z.enum(['F', 'FS', 'AS', 'A', 'AP', 'FP']);
const flag = z.boolean().optional();

/** Only its name is looked at until we know it to be a system that we can read. */
export const anyEntry = record({ name: word });

export const knownEntry = record({
  name: word,
  class: whole(MOST.class).optional(),
  level: whole(MOST.class).optional(),
  leftArc: arc.optional(),
  arc: arc.optional(),
  numArcs: whole(6, 1).optional(),
  capacity: whole(MOST.capacity).optional(),
  thrust: whole(MOST.thrust).optional(),
  transferMass: whole(MOST.mass).optional(),
  ratio: number(z.number().min(0).max(1_000)).optional(),
  magazine: reference,
  weapons: z.array(word).max(LIMITS.parts).optional(),
  advanced: flag,
  area: flag,
  heavy: flag,
  highIntensity: flag,
  isRack: flag,
  critRules: flag,
  catapult: flag,
});

const wing = record({
  type: word.default('standard'),
  id: reference,
  mods: z.array(word).max(20).default([]),
  hangar: reference,
});

const squadron = record({
  id: reference,
  boats: z
    .array(record({ type: word }))
    .max(MOST.boats)
    .default([]),
  mods: z.array(word).max(20).default([]),
  protection: z.enum(['heavy', 'screened', 'none']).optional(),
  ecm: whole(3).default(0),
  rack: reference,
});

const boxes = z.preprocess((value) => value ?? 0, whole(MOST.armour));
/** Before September 2022 a layer was one number. */
const layer = z.preprocess(
  (value) => (Array.isArray(value) ? [value[0], value[1]] : [value, 0]),
  z.tuple([boxes, boxes]),
);
/** The two drives are entries too. */
const entries = z
  .array(z.unknown())
  .max(LIMITS.parts + 2)
  .default([]);

export const shipSchema = record({
  name: z.preprocess((value) => (typeof value === 'number' ? String(value) : value), name.default('')),
  class: name.default(''),
  notes: notes.default(''),
  mass: number(
    z
      .int({ error: ({ input }) => (input === undefined ? 'The ship has no mass' : undefined) })
      .min(1)
      .max(MOST.mass),
  ),
  points: z.number().optional().catch(undefined),
  cpv: z.number().optional().catch(undefined),
  civilian: z.boolean().default(false),
  flawed: z.boolean().default(false),
  orientation: z.enum(['alpha', 'beta']).optional(),
  hull: record({
    points: whole(MOST.boxes).default(0),
    rows: whole(6, 3).default(4),
    stealth: whole(2).default(0),
    streamlining: z.enum(['none', 'partial', 'full']).default('none'),
  }).prefault({}),
  armour: z.array(layer).max(MOST.layers).default([]),
  systems: entries,
  ordnance: entries,
  weapons: entries,
  fighters: z.array(wing).max(LIMITS.parts).default([]),
  gunboatSquadrons: z.array(squadron).max(MOST.craft).default([]),
  extras: z.unknown().optional(),
});

export const fleetSchema = record({ name: name.default(''), ships: z.array(z.unknown()).max(LIMITS.ships) });

const design = pieces.part.omit({ id: true, quantity: true, link: true, holds: true, foreign: true });

/** What we add to an entry that only approximates the part. It holds while the entry is still as we wrote it. */
export const ourNote = z.object({ writtenAs: knownEntry, part: design, rounds: pieces.rounds.optional() });

/** What we add to `extras`. */
export const ourExtra = z.object({
  name: z.literal(OURS),
  className: name.optional(),
  edition: z.enum(EDITIONS).optional(),
  race: z.enum(RACES).optional(),
  section: pieces.section.optional(),
  parts: z.array(pieces.part).max(LIMITS.parts).default([]),
  customSystems: z.array(schemas.customPart).max(LIMITS.parts).default([]),
  stores: schemas.loadout.shape.stores.default([]),
});

export type ShipJson = z.output<typeof shipSchema>;
export type EntryJson = z.output<typeof knownEntry>;
export type OurExtra = z.output<typeof ourExtra>;
/** A part as one entry describes it, without its place among the others. */
export type Described = Omit<z.output<typeof ourNote>, 'writtenAs'>;
