import { omit } from 'es-toolkit';
import { FRAME } from '../ship/details';
import { emptyLoadout, MOST, type Loadout, type Part, type Squadron, type Wing } from '../schema';
import { defined } from './entries';
import { asForeign, fromForeign } from './foreign';
import type { Unit } from './read-systems';
import type { OurExtra, ShipJson } from './ship-schema';
import { OTHER_IDS } from './vocabulary';

/** Each id at its second and later uses. */
export function repeatsIn(ids: (string | undefined)[]): string[] {
  const seen = new Set<string>();
  return ids.filter((id): id is string => id !== undefined && seen.size === seen.add(id).size);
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
  key?: string;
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
    let row = key === undefined ? undefined : byKey.get(key);
    if (row && row.quantity < MOST.quantity) {
      row.quantity++;
      if (keepIds && id !== undefined) otherIds.get(row)?.push(id);
    } else {
      row = begin();
      otherIds.set(row, []);
      if (key !== undefined) byKey.set(key, row);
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
    return { id, key: JSON.stringify(wing), begin: () => defined({ id: giveId(id, 'wing'), quantity: 1, ...wing }) };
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
  const { stores, settings } = emptyLoadout();
  const ours = (extra?.parts ?? []).map(({ id, quantity, link, holds, ...part }): Unit => {
    const rounds = extra?.stores.find((store) => store.part === id)?.rounds;
    return { id, quantity, system: { link, holds, part: omit(part, ['foreign']), rounds } };
  });
  const all = [...units, ...ours];
  const giveId = idGiver(all.map(({ id }) => id));
  const named = [...ship.fighters.map(({ hangar }) => hangar), ...ship.gunboatSquadrons.map(({ rack }) => rack)];
  const crowded = new Set(repeatsIn(named));
  const turretsOf = new Map<string | undefined, string>();
  all.forEach(({ system }, place) =>
    system.holds?.forEach((id) => turretsOf.set(id, `${turretsOf.get(id) ?? ''} ${place}`)),
  );

  const items = all.map(({ id, quantity = 1, system }): Item<Part> => {
    const { part, link, holds, rounds, setting, foreign, rowKey } = system;
    const isAlone = rowKey === undefined || (id !== undefined && crowded.has(id));
    const begin = (): Part => {
      const row = { id: giveId(id, part.kind), quantity, ...part, ...defined({ link, holds, foreign }) };
      if (rounds) stores.push({ part: row.id, rounds });
      if (setting) settings.push({ part: row.id, value: setting });
      return row;
    };
    return { id, key: isAlone ? undefined : rowKey + (turretsOf.get(id) ?? ''), begin };
  });
  const { rows: parts, rowOf } = gathered(items, hasLayout);

  const follow = <Id extends string | undefined>(id: Id): string | Id => rowOf.get(id) ?? id;
  for (const part of parts) {
    if (part.link) part.link = follow(part.link);
    if (part.holds) part.holds = [...new Set(part.holds.map(follow))];
  }

  return { parts, loadout: { stores, settings, ...readCraft(ship, hasLayout, giveId, follow) } };
}
