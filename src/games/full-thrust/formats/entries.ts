import { clamp, findKey, isEqual, omit, omitBy } from 'es-toolkit';
import { continuum } from '../ship/editions/continuum';
import { topClass } from '../ship/parts';
import { MOST, type Arc, type Edition, type Load } from '../schema';
import { roundsIn } from '../ship/stowage';
import { clockwise, foreArcs, SIX_ARCS, sweep, toSixArcs } from '../tables/arcs';
import { lookUp, type Kind, type Mounts } from '../tables/kind';
import { MUNITIONS } from '../tables/munitions';
import type { Described, EntryJson } from './ship-schema';
import {
  CAPACITY_FIELDS,
  NARROW_UNLESS_STATED,
  OPTION_FIELDS,
  SALVO_MODIFIERS,
  VARIANT_FIELDS,
  type Fields,
} from './vocabulary';

type Salvo = keyof typeof SALVO_MODIFIERS;
const SALVOS = Object.keys(SALVO_MODIFIERS) as Salvo[];
const NO_CHOICE = ['', 'none', 'standard', 'undefined'];
const COMMON_KEYS = 'name id class level leftArc numArcs arc ratio magazine weapons modifier'.split(' ');
const USUAL_CAPACITY: Readonly<Record<string, number>> = { bay: 1, drive: 0, ftl: 0 };

export function defined<T extends object>(fields: T): T {
  return omitBy(fields, (value) => value === undefined) as T;
}

function classField({ classWord }: Kind): 'class' | 'level' {
  return classWord === 'Level' ? 'level' : 'class';
}

/** The number of arcs of a kind that has no choice in it, whatever its entry says. */
function setArcCount(kind: Kind): number | undefined {
  if (kind.classes || !kind.mounts) return undefined;
  const [only, another] = Object.keys(kind.mounts({ class: 1, options: [], capacity: 0 }));
  return another ? undefined : Number(only);
}

/** The arcs that ftLibShip gives a weapon whose entry names none. */
function unstatedArcCount(name: string, mounts: Mounts): number | undefined {
  const counts = Object.keys(mounts).map(Number);
  return NARROW_UNLESS_STATED.includes(name) ? counts[0] : counts.at(-1);
}

function readArcs(name: string, kind: Kind, entry: EntryJson, variant?: string): Arc[] | undefined {
  if (!kind.mounts) return undefined;
  const size = clamp(entry.class ?? 1, 1, topClass(kind, variant));
  const count =
    setArcCount(kind) ??
    entry.numArcs ??
    unstatedArcCount(name, kind.mounts({ class: size, variant, options: [], capacity: 0 }));
  if (count === undefined) return undefined;
  const first = entry.arc ?? entry.leftArc;
  return first ? clockwise(SIX_ARCS, sweep(SIX_ARCS, first, count)) : foreArcs(SIX_ARCS, count);
}

/** A word that selects nothing we know is kept as the variant, so that the rules report it. */
function readVariant(variants: [string, Fields][], entry: EntryJson): string | undefined {
  const [variant] =
    variants.findLast(([, fields]) => Object.keys(fields).every((key) => entry[key] === fields[key])) ?? [];
  if (variant !== undefined && variant !== 'plain') return variant;
  const [selector = 'modifier'] = variant ? [] : Object.keys(variants[0]?.[1] ?? {});
  const word = entry[selector];
  return typeof word === 'string' && !NO_CHOICE.includes(word) ? word : undefined;
}

/** An entry whose name is one of the format's own. Also gives back the keys that mean nothing to us. */
export function readEntry(name: string, entry: EntryJson): Described & { rest: Fields } {
  const kind = continuum.kinds[name] as Kind;
  const variants = Object.entries(lookUp(VARIANT_FIELDS, name) ?? {});
  const flags = Object.entries(OPTION_FIELDS).filter(([option]) => lookUp(kind.options, option));
  const options = flags.filter(([, field]) => entry[field] === true).map(([option]) => option);
  const capacityField = lookUp(CAPACITY_FIELDS, name) ?? 'capacity';
  const amount = (entry[capacityField] as number | undefined) ?? lookUp(USUAL_CAPACITY, name) ?? 2;
  const salvo =
    name === 'magazine' ? (findKey(SALVO_MODIFIERS, (each) => each === entry.modifier) ?? 'salvo') : undefined;
  const variant = salvo && salvo !== 'salvo' ? undefined : readVariant(variants, entry);
  const part = defined({
    kind: name,
    class: kind.classes ? (entry[classField(kind)] ?? 1) : undefined,
    variant,
    options: options.length > 0 ? options : undefined,
    arcs: readArcs(name, kind, entry, variant),
    capacity: kind.capacity && amount * (salvo ? MUNITIONS[salvo].room : 1),
    ratio: name === 'bay' ? entry.ratio : undefined,
  });
  const read = [
    ...COMMON_KEYS,
    capacityField,
    ...variants.flatMap(([, fields]) => Object.keys(fields)),
    ...flags.map(([, field]) => field),
  ];
  return defined({
    part,
    rounds: salvo && salvo !== 'salvo' ? { [salvo]: amount } : undefined,
    rest: omitBy(entry, (_, key) => read.includes(String(key))),
  });
}

/** The format has one kind of salvo to a magazine. Failing the real load, it gets one of the same mass. */
function magazineFields(mass: number, rounds: Load = {}): Fields {
  const loaded = roundsIn(rounds).flatMap(([munition]) => SALVOS.filter((salvo) => salvo === munition));
  const salvo = [...loaded, ...SALVOS].find((each) => mass % MUNITIONS[each].room === 0) ?? 'salvo';
  return { capacity: Math.floor(mass / MUNITIONS[salvo].room), modifier: SALVO_MODIFIERS[salvo] };
}

function arcFields(name: string, written: readonly Arc[]): Fields {
  const arcs = clockwise(SIX_ARCS, toSixArcs(written));
  return name === 'mkp' ? { arc: arcs[0] } : { leftArc: arcs[0], numArcs: arcs.length || undefined };
}

/** The nearest that the format comes to this part. */
export function writeEntry({ part, rounds }: Described, edition: Edition): EntryJson {
  const { kind: name, variant, options = [], arcs, capacity } = part;
  const kind = continuum.kinds[name] as Kind;
  const variants = lookUp(VARIANT_FIELDS, name);
  const boughtInMass = edition === 'fleet-book' && (variant === 'passenger' || variant === 'troop');
  return defined({
    name,
    ...(kind.classes && { [classField(kind)]: part.class ?? 1 }),
    ...(lookUp(variants, variant) ?? variants?.plain),
    ...Object.fromEntries(
      options.flatMap((option) => lookUp(OPTION_FIELDS, option) ?? []).map((field) => [field, true]),
    ),
    ...(kind.mounts && arcFields(name, arcs ?? foreArcs(SIX_ARCS, setArcCount(kind) ?? 1))),
    ...(kind.capacity && { [lookUp(CAPACITY_FIELDS, name) ?? 'capacity']: capacity }),
    ...(name === 'drive' && { thrust: Math.min(capacity ?? 0, MOST.thrust) }),
    ...(name === 'magazine' && magazineFields(capacity ?? 0, rounds)),
    ratio: boughtInMass ? 1 : part.ratio,
  });
}

export function describes(entry: EntryJson, described: Described): boolean {
  return isEqual(omit(readEntry(entry.name, entry), ['rest']), described);
}
