import * as z from 'zod';
import { count, id, name, nextId, notes } from '../../core/fields';
import { validate } from '../../core/validate';
import type * as contract from '../contract';
import { orUnknownPart } from '../unknown-part';
import type { Details } from './evaluate';
import { CHOICES, HOLDER_IDS, WARHEADS } from './house-rules/magazines/rounds';
import { COMPUTER_MODELS } from './tables/computers';
import { REFUELLING_NAMES, TANKS } from './tables/engineering';
import { FITTINGS } from './tables/fittings';
import { CONFIGURATION_CODES } from './tables/hulls';
import { SCREEN_KINDS } from './tables/screens';
import { BAYS, POSITIONS, SPINAL_CODES, SPINAL_MOUNTS, TURRET_WEAPONS } from './tables/weapons';

/** The most that a file may hold, each far beyond what the rules allow. */
export const MOST = {
  tons: 100_000_000,
  price: 1_000_000_000,
  count: 1_000_000,
  people: 100_000_000,
  rounds: 1_000_000_000_000,
  energy: 100_000_000,
  techLevel: 33,
  armour: 99,
  drive: 20,
  powerPlant: 1_000,
  screen: 9,
  parsecs: 100,
  days: 100_000,
  shots: 200,
  typeCode: 8,
  parts: 500,
} as const;

const amount = (most: number): z.ZodDefault<z.ZodNumber> => z.number().min(0).max(most).default(0);
const signed = (most: number): z.ZodDefault<z.ZodNumber> => z.number().min(-most).max(most).default(0);
const whole = (most: number): z.ZodDefault<z.ZodInt> => count(most).default(0);
const flag = z.boolean().default(false);
const keyOf = <Key extends string>(table: Record<Key, unknown>): z.ZodEnum<{ [Each in Key]: Each }> =>
  z.enum(Object.keys(table) as Key[]);

const quantity = count(MOST.count, 1).default(1);
const computer = z.enum(COMPUTER_MODELS);
const refuelling = keyOf(REFUELLING_NAMES);
const turretWeapon = keyOf(TURRET_WEAPONS);

/** Tons, price and energy may be negative, for a part that gives some back. */
export const customPartSchema = z.strictObject({
  id,
  name,
  tons: signed(MOST.tons),
  percentOfHull: amount(100),
  price: signed(MOST.price),
  pricePerTon: amount(MOST.price),
  energy: signed(MOST.energy),
  crew: whole(MOST.count),
  hardpoints: whole(MOST.count),
  techLevel: whole(MOST.techLevel),
  /** Boxes to cross off on the combat record. */
  shots: whole(MOST.shots),
  cardText: notes.default(''),
});

const knownPart = z.discriminatedUnion('kind', [
  z.strictObject({ id, kind: z.literal('spinal'), weapon: keyOf(SPINAL_MOUNTS), code: z.enum(SPINAL_CODES) }),
  z.strictObject({ id, kind: z.literal('bay'), type: keyOf(BAYS), count: quantity }),
  z.strictObject({
    id,
    kind: z.literal('turret'),
    weapon: turretWeapon,
    count: quantity,
    perTurret: count(3, 1),
    batteries: count(3 * MOST.count, 1),
  }),
  z.strictObject({
    id,
    kind: z.literal('mixed-turret'),
    weapons: z.array(turretWeapon).min(1).max(12),
    count: quantity,
  }),
  /** With no sockets it is a bare hardpoint. */
  z.strictObject({ id, kind: z.literal('empty-turret'), sockets: whole(3), count: quantity }),
  z.strictObject({ id, kind: z.literal('tank'), type: keyOf(TANKS), tons: amount(MOST.tons), purified: flag }),
  z.strictObject({
    id,
    kind: z.literal('spare'),
    system: z.enum(['jump', 'maneuver', 'powerPlant', ...SCREEN_KINDS]),
    rating: count(MOST.powerPlant, 1),
    count: quantity,
  }),
  z.strictObject({ id, kind: z.literal('spare-bridge'), count: quantity }),
  z.strictObject({ id, kind: z.literal('spare-computer'), model: computer, count: quantity }),
  z.strictObject({
    id,
    kind: z.literal('craft'),
    name,
    count: quantity,
    /** The room that one takes, with any outside tanks. `hullTons` is its size without them, where that is less. */
    tons: amount(MOST.tons),
    hullTons: z.number().min(0).max(MOST.tons).optional(),
    crew: whole(MOST.count),
    price: amount(MOST.price),
    vehicle: flag,
    /** Its profile, for the carrier's sheet. */
    usp: name.optional(),
    /** The batteries under each of its factors, where they are known. */
    batteries: z.partialRecord(keyOf(POSITIONS), count(MOST.count)).optional(),
    /** What a squadron's limits ask of one craft, where it is known. Its fuel is in tons. */
    techLevel: count(MOST.techLevel).optional(),
    maneuver: count(MOST.drive).optional(),
    fuel: z.number().min(0).max(MOST.tons).optional(),
    refuelling: refuelling.optional(),
    /** Those of one craft that reload from this ship's magazines. */
    launchers: z
      .strictObject({ bay: whole(MOST.count), turret: whole(MOST.count), sand: whole(MOST.count) })
      .prefault({}),
    /** Its class, if it came from the library, and how much more than `price` the first of that class costs. */
    design: z.strictObject({ id, firstShipExtra: amount(MOST.price) }).optional(),
  }),
  z.strictObject({ id, kind: z.literal('launch-tube'), craftTons: amount(MOST.tons), count: quantity }),
  z.strictObject({ id, kind: z.literal('fitting'), type: keyOf(FITTINGS), count: amount(MOST.count) }),
  z.strictObject({ id, kind: z.literal('custom'), part: customPartSchema, count: quantity }),
]);

const PART_KINDS: readonly string[] = knownPart.options.map((option) => option.shape.kind.value);

const part = orUnknownPart(knownPart, PART_KINDS, { id, kind: id });

const CREW_PROCEDURES = ['standard', 'shipyard-book-5', 'shipyard-book-2'] as const;

export const blueprintSchema = z.strictObject({
  /** The letters that lead the USP, and the words for them. */
  typeCode: z.string().max(MOST.typeCode).default(''),
  role: name.default(''),
  techLevel: count(MOST.techLevel),
  tons: z.number().min(1).max(MOST.tons),
  budget: z.number().min(0).max(MOST.price).optional(),
  configuration: z.literal(CONFIGURATION_CODES),
  /** As bought: a planetoid's own armour is added to it. */
  armour: whole(MOST.armour),
  jump: whole(MOST.drive),
  maneuver: whole(MOST.drive),
  powerPlant: amount(MOST.powerPlant),
  fuel: z
    .strictObject({
      parsecs: amount(MOST.parsecs),
      days: amount(MOST.days),
      extraTons: amount(MOST.tons),
      scoops: flag,
      purifier: flag,
    })
    .prefault({}),
  bridge: z.boolean().default(true),
  computer: computer.optional(),
  mesonScreen: whole(MOST.screen),
  nuclearDamper: whole(MOST.screen),
  blackGlobe: whole(MOST.screen),
  /** Pays Book 2's prices for hardpoints and turrets, which High Guard gives free. */
  paysForTurrets: flag,
  parts: z
    .array(part)
    .max(MOST.parts)
    .refine((parts) => new Set(parts.map((each) => each.id)).size === parts.length, 'Two parts have the same id')
    .default([]),
  /** In tons. */
  magazines: z
    .strictObject({
      fixed: z
        .strictObject({ bay: amount(MOST.tons), turret: amount(MOST.tons), sand: amount(MOST.tons) })
        .prefault({}),
      modular: amount(MOST.tons),
    })
    .prefault({}),
  fighterSquadrons: whole(MOST.count),
  crew: z
    .strictObject({
      procedure: z.enum(CREW_PROCEDURES).default('standard'),
      marines: whole(MOST.people),
      others: whole(MOST.people),
      /** Only in Shipyard's Book 5 procedure. */
      securityDetail: flag,
      frozenWatches: whole(MOST.count),
      singleRooms: flag,
    })
    .prefault({}),
  passengers: z
    .strictObject({ high: whole(MOST.people), middle: whole(MOST.people), low: whole(MOST.people) })
    .prefault({}),
  /** Set by hand. Without them, quarters are sized to those aboard. */
  quarters: z
    .strictObject({ staterooms: amount(MOST.people), couches: whole(MOST.people), lowBerths: whole(MOST.people) })
    .optional(),
  /** Cargo is whatever tonnage is left; the design asks for at least this much. */
  leastCargo: amount(MOST.tons),
  /** What a draft made from a USP had to guess, until the player confirms it. */
  guesses: z
    .array(z.strictObject({ part: id, text: name }))
    .max(MOST.parts)
    .default([]),
});

export const fitSchema = z.strictObject({
  /** The class is already in service, so no fee is due and every ship has the discount. */
  repeatOrder: flag,
  inOrdinary: flag,
});

export const loadoutSchema = z.strictObject({
  /** What fills each holder that is not stowed by hand. */
  warhead: z.enum(WARHEADS).default('conventional'),
  /** Buys nuclear missiles of TL 12, though the ship could have better. */
  olderNuclear: flag,
  byHand: z.partialRecord(z.enum(HOLDER_IDS), z.partialRecord(z.enum(CHOICES), count(MOST.rounds))).default({}),
});

export const rulesSchema = z.strictObject({
  magazines: z.boolean().default(true),
  /** The referee lets rounds in cargo reload magazines in combat. */
  cargoReloads: flag,
  /** Purification plants a tenth the size, as some read Trillion Credit Squadron. */
  smallPurifiers: flag,
  fractionalPlants: flag,
  /** The USP's crew digit counts crew sections, as the errata have it. */
  crewSections: flag,
  limits: z
    .strictObject({
      techLevel: count(MOST.techLevel).optional(),
      pilots: count(MOST.people).optional(),
      jump: whole(MOST.drive),
      maneuver: whole(MOST.drive),
      refuelling: refuelling.optional(),
      /** Drop tanks may supply the jump, as they could before the errata. */
      dropTanks: flag,
    })
    .prefault({}),
});

export type Blueprint = z.infer<typeof blueprintSchema>;
export type Fit = z.infer<typeof fitSchema>;
export type Loadout = z.infer<typeof loadoutSchema>;
export type Rules = z.infer<typeof rulesSchema>;
export type CustomPart = z.infer<typeof customPartSchema>;
export type KnownPart = z.infer<typeof knownPart>;
export type Part<Kind extends KnownPart['kind']> = Extract<KnownPart, { kind: Kind }>;

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
/** A part before it has an id, with whatever has a default left out. */
export type NewPart = WithoutId<z.input<typeof knownPart>>;

export interface HighGuard extends contract.GameTypes {
  blueprint: Blueprint;
  fit: Fit;
  loadout: Loadout;
  rules: Rules;
  customPart: CustomPart;
  details: Details;
}

export type Spec = contract.Spec<HighGuard>;
export type Ship = contract.Ship<HighGuard>;
export type Entry = contract.Entry<HighGuard>;

export function partsOf<Kind extends KnownPart['kind']>({ parts }: Blueprint, kind: Kind): Part<Kind>[] {
  return parts.filter((each): each is Part<Kind> => each.kind === kind);
}

export function isKnown(each: Blueprint['parts'][number]): each is KnownPart {
  return PART_KINDS.includes(each.kind);
}

/** A ship of this blueprint with the usual fit, loadout and rules. */
export function specOf(blueprint: z.input<typeof blueprintSchema>): Spec {
  return {
    blueprint: blueprintSchema.parse(blueprint),
    fit: fitSchema.parse({}),
    loadout: loadoutSchema.parse({}),
    rules: rulesSchema.parse({}),
  };
}

export function knownPartOf(each: NewPart, partId: string): KnownPart {
  return validate(knownPart, { ...each, id: partId });
}

/** Adds a part to a draft, and gives its id. */
export function addPart({ parts }: Blueprint, each: NewPart): string {
  const added = knownPartOf(each, nextId(each.kind, parts));
  parts.push(added);
  return added.id;
}

export function removePart(blueprint: Blueprint, removed: string): void {
  blueprint.parts = blueprint.parts.filter((each) => each.id !== removed);
  blueprint.guesses = blueprint.guesses.filter((guess) => guess.part !== removed);
}
