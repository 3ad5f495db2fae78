import { isPlainObject, omitBy, once } from 'es-toolkit';
import * as z from 'zod';
import { count, LIMITS, name, notes } from '../../../core/fields';
import { EDITIONS, MOST, pieces, RACES, schemas } from '../schema';
import { OURS } from './vocabulary';

/** A number picked from a list is sometimes saved as its digits. */
function numberIn(value: unknown): unknown {
  return typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value;
}

function takesNumber(schema: z.core.$ZodType | undefined): boolean {
  const isWrapped = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault;
  return (isWrapped ? schema.unwrap() : schema) instanceof z.ZodNumber;
}

/** The site saves a cleared field as null. Any key may be one that we do not know, and is kept. */
function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape, z.core.$loose>>> {
  const numbers = Object.keys(shape).filter((key) => takesNumber(shape[key]));
  const tidied = (data: unknown): unknown => {
    if (!isPlainObject(data)) return data;
    const fields = omitBy(data, (value) => value === null);
    for (const key of numbers) if (key in fields) fields[key] = numberIn(fields[key]);
    return fields;
  };
  return z.preprocess(tidied, z.looseObject(shape));
}

const word = z.string().min(1).max(LIMITS.name);

/** Hands have written ids as numbers. Anything else is no id. */
export function idOf(value: unknown): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return text.slice(0, LIMITS.id) || undefined;
}

const reference = z.transform(idOf).optional();
const arc = z.enum(['F', 'FS', 'AS', 'A', 'AP', 'FP']);
const flag = z.boolean().optional();

/** Only its name is looked at until we know it to be a system that we can read. */
export const anyEntry = record({ name: word });

export const knownEntry = record({
  name: word,
  class: count(MOST.class).optional(),
  level: count(MOST.class).optional(),
  leftArc: arc.optional(),
  arc: arc.optional(),
  numArcs: count(6, 1).optional(),
  capacity: count(MOST.capacity).optional(),
  thrust: count(MOST.thrust).optional(),
  transferMass: count(MOST.mass).optional(),
  ratio: z.number().min(0).max(1_000).optional(),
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
  ecm: count(3).default(0),
  rack: reference,
});

/** Before September 2022 a layer was one number. */
const layer = z.preprocess(
  (value) => (Array.isArray(value) ? [value[0], value[1]] : [value, 0]).map((boxes) => numberIn(boxes ?? 0)),
  z.tuple([count(MOST.armour), count(MOST.armour)]),
);
/** The two drives are entries too. */
const entries = z
  .array(z.unknown())
  .max(LIMITS.parts + 2)
  .default([]);

/** A total that the site saved. It is only compared with ours, so a spoilt one does no harm. */
const saved = z.number().optional().catch(undefined);

export const shipSchema = record({
  name: z.preprocess((value) => (typeof value === 'number' ? String(value) : value), name.default('')),
  class: name.default(''),
  notes: notes.default(''),
  mass: count(MOST.mass, 1),
  points: saved,
  cpv: saved,
  civilian: z.boolean().default(false),
  flawed: z.boolean().default(false),
  orientation: z.enum(['alpha', 'beta']).optional(),
  hull: record({
    points: count(MOST.boxes).default(0),
    rows: count(6, 3).default(4),
    stealth: count(2).default(0),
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

// Few files have these two, so they are not made until one does.

/** What we add to an entry that only approximates the part. It holds while the entry is still as we wrote it. */
export const ourNote = once(() => {
  const part = pieces.knownPart.omit({ id: true, quantity: true, link: true, holds: true, foreign: true });
  return z.object({ writtenAs: knownEntry, part, rounds: pieces.rounds.optional() });
});

/** What we add to `extras`. */
export const ourExtra = once(() =>
  z.object({
    name: z.literal(OURS),
    className: name.optional(),
    edition: z.enum(EDITIONS).optional(),
    race: z.enum(RACES).optional(),
    section: pieces.section.optional(),
    parts: z.array(pieces.part).max(LIMITS.parts).default([]),
    customSystems: z.array(schemas.customPart).max(LIMITS.parts).default([]),
    stores: schemas.loadout.shape.stores.default([]),
  }),
);

export type ShipJson = z.output<typeof shipSchema>;
export type EntryJson = z.output<typeof knownEntry>;
export type OurExtra = z.output<ReturnType<typeof ourExtra>>;
/** A part as one entry describes it, without its place among the others. */
export type Described = Omit<z.output<ReturnType<typeof ourNote>>, 'writtenAs'>;
