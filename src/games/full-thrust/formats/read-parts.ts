import { countBy, omit } from 'es-toolkit';
import { FRAME } from '../ship/details';
import { CONSTRUCTIONS } from '../ship/editions';
import { continuum } from '../ship/editions/continuum';
import { emptyLoadout, MOST, type Loadout, type Part, type Squadron, type Wing } from '../schema';
import { lookUp } from '../tables/kind';
import { defined, describes, readEntry } from './entries';
import { asForeign, fromForeign } from './foreign';
import { checkEntry, ourNote, type Described, type OurExtra, type ShipJson } from './ship-schema';
import { kindNamed, LISTS, OTHER_IDS, OURS, SETTING_FIELDS, type Fields, type List } from './vocabulary';

export type Place = PropertyKey[];

/** One entry of the file, with the ids that the file gives. */
interface Unit extends Described {
  id?: string;
  link?: string;
  holds?: string[];
  setting?: string;
  rest: Fields;
  quantity?: number;
}

function unknownUnit(entry: ShipJson[List][number], list: List): Unit {
  const ours = entry.name === 'custom' || CONSTRUCTIONS.some(({ kinds }) => lookUp(kinds, entry.name));
  return {
    id: entry.id,
    part: { kind: ours ? `Other ${entry.name}` : entry.name },
    rest: { ...omit(entry, ['id']), [OURS]: list },
  };
}

function readUnit(data: ShipJson[List][number], list: List, place: Place): Unit {
  const name = kindNamed(data.name);
  if (!name) return unknownUnit(data, list);
  const entry = checkEntry(data, place);
  const { rest, ...described } = readEntry(name, entry);
  const note = OURS in entry ? ourNote.safeParse(entry[OURS]).data : undefined;
  const unchanged = note?.writtenAs.name === name && describes(note.writtenAs, described);
  const settingField = lookUp(SETTING_FIELDS, name) ?? OURS;
  const setting = entry[settingField];
  return {
    part: (unchanged ? note : described).part,
    rounds: (unchanged ? note : described).rounds,
    id: entry.id,
    link: continuum.kinds[name]?.linksTo && entry.magazine,
    holds: name === 'turret' ? (entry.weapons ?? []) : undefined,
    setting: typeof setting === 'string' && lookUp(continuum.kinds[name]?.settings, setting) ? setting : undefined,
    rest: omit(rest, [OURS, settingField]),
  };
}

export function readUnits(ship: ShipJson, place: Place): Unit[] {
  return LISTS.flatMap((list) => ship[list].map((entry, index) => readUnit(entry, list, [...place, list, index])));
}

/** Hands out ids, keeping the file's own wherever it is free. */
function idGiver(taken: (string | undefined)[]): (wanted: string | undefined, prefix: string) => string {
  const [given, spoken] = [new Set<string>(Object.values(FRAME)), new Set(taken)];
  let number = 0;
  return (wanted, prefix) => {
    let id = wanted;
    while (id === undefined || given.has(id) || (id !== wanted && spoken.has(id)))
      id = `${prefix.slice(0, 40)}-${++number}`;
    given.add(id);
    return id;
  };
}

/** One physical item, and how it would begin a row of its own. An item with no key never shares a row. */
interface Item<Row> {
  id?: string;
  key?: unknown;
  begin(): Row;
}

/** Gathers equal items into rows. Where a saved layout refers to each by its id, a row keeps the ids of all. */
function gathered<Row extends { id: string; quantity: number; foreign?: string }>(
  items: Item<Row>[],
  keepIds: boolean,
): { rows: Row[]; rowOf: Map<string | undefined, string> } {
  const [byKey, otherIds] = [new Map<string, Row>(), new Map<Row, string[]>()];
  const rowOf = new Map<string | undefined, string>();
  for (const { id, key, begin } of items) {
    const text = key === undefined ? undefined : JSON.stringify(key);
    let row = text === undefined ? undefined : byKey.get(text);
    if (row && row.quantity < MOST.quantity) {
      row.quantity++;
      if (keepIds && id !== undefined) otherIds.get(row)?.push(id);
    } else {
      row = begin();
      otherIds.set(row, []);
      if (text !== undefined) byKey.set(text, row);
    }
    if (id !== undefined && !rowOf.has(id)) rowOf.set(id, row.id);
  }
  const rows = Array.from(otherIds, ([row, ids]) =>
    ids.length > 0 ? { ...row, foreign: asForeign({ ...fromForeign(row.foreign), [OTHER_IDS]: ids }) } : row,
  );
  return { rows, rowOf };
}

function readCraft(
  ship: ShipJson,
  keepIds: boolean,
  giveId: ReturnType<typeof idGiver>,
  follow: (id: string | undefined) => string | undefined,
): Pick<Loadout, 'wings' | 'squadrons'> {
  const wings = ship.fighters.map(({ id, type, mods, hangar, ...rest }): Item<Wing> => {
    const wing = { type, mods, hangar: follow(hangar), foreign: asForeign(omit(rest, ['name'])) };
    return { id, key: wing, begin: () => defined({ id: giveId(id, 'wing'), quantity: 1, ...wing }) };
  });
  const { rows } = gathered(wings, keepIds);
  const squadrons = ship.gunboatSquadrons.map(({ id, boats, mods, protection, ecm, rack, ...rest }): Squadron =>
    defined({
      id: giveId(id, 'squadron'),
      boats: boats.map(({ type }) => type),
      ftl: mods.includes('ftl'),
      protection: protection === 'none' ? undefined : protection,
      ecm,
      rack: follow(rack),
      foreign: asForeign(rest),
    }),
  );
  return { wings: rows, squadrons };
}

/** The file lists every physical item; a design has rows of equal ones. */
export function readParts(
  ship: ShipJson,
  units: Unit[],
  extra: OurExtra | undefined,
  hasLayout: boolean,
): { parts: Part[]; loadout: Loadout } {
  const loadout = emptyLoadout();
  const ours = (extra?.parts ?? []).map(({ id, quantity, link, holds, ...part }): Unit => {
    const rounds = extra?.stores.find((store) => store.part === id)?.rounds;
    return { id, quantity, link, holds, part: omit(part, ['foreign']), rounds, rest: {} };
  });
  const all = [...units, ...ours];
  const giveId = idGiver(all.map(({ id }) => id));
  const named = [...ship.fighters.map(({ hangar }) => hangar), ...ship.gunboatSquadrons.map(({ rack }) => rack)];
  const crowding = new Map(Object.entries(countBy(named, (id) => `:${id}`)));
  const turretsOf = new Map<string | undefined, string>();
  for (const [place, { holds = [] }] of all.entries()) {
    for (const id of holds) turretsOf.set(id, `${turretsOf.get(id) ?? ''} ${place}`);
  }

  const items = all.map(({ id, part, link, holds, rounds, setting, quantity, rest }): Item<Part> => {
    const foreign = asForeign(hasLayout ? rest : omit(rest, ['x', 'y']));
    const alone = quantity || lookUp(continuum.kinds, part.kind)?.single || (crowding.get(`:${id}`) ?? 0) > 1;
    const begin = (): Part => {
      const row = defined({ id: giveId(id, part.kind), quantity: quantity ?? 1, ...part, link, holds, foreign });
      if (rounds) loadout.stores.push({ part: row.id, rounds });
      if (setting) loadout.settings.push({ part: row.id, value: setting });
      return row;
    };
    return { id, key: alone ? undefined : [part, link, setting, foreign, turretsOf.get(id)], begin };
  });
  const { rows: parts, rowOf } = gathered(items, hasLayout);

  const follow = <Id extends string | undefined>(id: Id): string | Id => rowOf.get(id) ?? id;
  for (const part of parts) {
    if (part.link) part.link = follow(part.link);
    if (part.holds) part.holds = [...new Set(part.holds.map(follow))];
  }

  return { parts, loadout: { ...loadout, ...readCraft(ship, hasLayout, giveId, follow) } };
}
