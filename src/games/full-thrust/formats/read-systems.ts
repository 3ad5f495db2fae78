import { isPlainObject, omit } from 'es-toolkit';
import { validate } from '../../../core/validate';
import { KNOWN_KINDS } from '../ship/editions';
import { continuum } from '../ship/editions/continuum';
import { lookUp } from '../tables/kind';
import { describes, readEntry } from './entries';
import { asForeign } from './foreign';
import { anyEntry, idOf, knownEntry, ourNote, type Described, type ShipJson } from './ship-schema';
import { kindNamed, LISTS, OURS, SETTING_FIELDS, type Fields, type List } from './vocabulary';

export type Place = PropertyKey[];

/** All that an entry says but its own id. Its links are the file's ids. */
export interface System extends Described {
  link?: string;
  holds?: string[];
  setting?: string;
  foreign?: string;
  /** Systems with the same key may share a row. One with no key never does. */
  rowKey?: string;
}

/** One physical item aboard. */
export interface Unit {
  id?: string;
  system: System;
  quantity?: number;
}

/** The systems read so far, by their entries' text. A fleet has thousands of entries, and few that differ. */
export type KnownSystems = Map<string, System>;

type Reading = Omit<System, 'foreign' | 'rowKey'> & { rest: Fields };

function readUnknown(data: unknown, list: List, place: Place): Reading {
  const entry = validate(anyEntry, data, place);
  return {
    part: { kind: KNOWN_KINDS.includes(entry.name) ? `Other ${entry.name}` : entry.name },
    rest: { ...entry, [OURS]: list },
  };
}

function readKnown(name: string, data: unknown, place: Place): Reading {
  const entry = validate(knownEntry, data, place);
  const { rest, ...described } = readEntry(name, entry);
  const note = OURS in entry ? ourNote().safeParse(entry[OURS]).data : undefined;
  const { part, rounds } = note?.writtenAs.name === name && describes(note.writtenAs, described) ? note : described;
  const settingField = lookUp(SETTING_FIELDS, name) ?? OURS;
  const setting = entry[settingField];
  return {
    part,
    rounds,
    link: continuum.kinds[name]?.linksTo && entry.magazine,
    holds: name === 'turret' ? (entry.weapons ?? []) : undefined,
    setting: typeof setting === 'string' && lookUp(continuum.kinds[name]?.settings, setting) ? setting : undefined,
    rest: omit(rest, [OURS, settingField]),
  };
}

function readSystem(data: Fields, list: List, place: Place): System {
  const name = typeof data.name === 'string' ? kindNamed(data.name) : undefined;
  const { part, rounds, link, holds, setting, rest } = name
    ? readKnown(name, data, place)
    : readUnknown(data, list, place);
  const foreign = asForeign(rest);
  const isSingle = lookUp(continuum.kinds, part.kind)?.single;
  const rowKey = isSingle ? undefined : JSON.stringify([part, link, setting, foreign]);
  return { part, rounds, link, holds, setting, foreign, rowKey };
}

export function readUnits(ship: ShipJson, hasLayout: boolean, place: Place, known: KnownSystems): Unit[] {
  const readUnit = (data: unknown, list: List, index: number): Unit => {
    if (!isPlainObject(data)) validate(anyEntry, data, [...place, list, index]);
    // A position means something only in a saved layout.
    const { id, x, y, ...unplaced } = data as Fields;
    const entry = hasLayout ? { ...unplaced, x, y } : unplaced;
    const text = list + JSON.stringify(entry);
    const system = known.get(text) ?? readSystem(entry, list, [...place, list, index]);
    known.set(text, system);
    return { id: idOf(id), system };
  };
  return LISTS.flatMap((list) => ship[list].map((data, index) => readUnit(data, list, index)));
}
