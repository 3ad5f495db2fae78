import { isEqual, isPlainObject, isString, omit, pick, range } from 'es-toolkit';
import type { Ship } from '../../contract';
import type { Details, FittedPart } from '../ship/details';
import type { Blueprint, FullThrust, Load } from '../schema';
import { roundsIn, storesOf } from '../ship/stowage';
import { clockwise } from '../tables/arcs';
import { lookUp } from '../tables/kind';
import { defined, describes, writeEntry } from './entries';
import { fromForeign } from './foreign';
import type { Described } from './ship-schema';
import { listOf, LISTS, OTHER_IDS, OURS, SETTING_FIELDS, type Fields, type List } from './vocabulary';

type FtShip = Ship<FullThrust>;

/** The format has no quantities, so each physical item of a row needs an id of its own. */
interface Ids {
  ofRow(row: object): string[];
  /** Those of the part with this id. A link to a missing part stays as it is. */
  linked(id: string): string[];
  fresh(wanted: string): string;
}

function keptIds({ foreign }: { foreign?: string }): string[] {
  return [fromForeign(foreign)[OTHER_IDS]].flat().filter(isString);
}

function keptFields({ foreign }: { foreign?: string }): Fields {
  return omit(fromForeign(foreign), [OTHER_IDS]);
}

function unitIds({ parts, wings }: Details): Ids {
  const rows = [...parts, ...wings];
  const taken = new Set<string>();
  const fresh = (wanted: string): string => {
    let id = wanted;
    for (let number = taken.size; taken.has(id); number++) id = `${wanted}-${number}`;
    taken.add(id);
    return id;
  };
  const byRow = new Map<object, string[]>(rows.map((row) => [row, [fresh(row.id)]]));
  for (const row of rows) {
    const kept = keptIds('part' in row ? row.part : row);
    byRow.get(row)?.push(...range(1, row.quantity).map((unit) => fresh(kept[unit - 1] ?? `${row.id}-${unit + 1}`)));
  }
  const byId = new Map(parts.map((part) => [part.id, byRow.get(part)]));
  return { ofRow: (row) => byRow.get(row) ?? [], linked: (id) => byId.get(id) ?? [id], fresh };
}

/** Only the loads that differ from a store's usual one. */
export function chosenLoads({ loadout, evaluation: { details } }: FtShip): Map<string, Load> {
  const usual = storesOf(details.parts, { ...loadout, stores: [] });
  return new Map(
    storesOf(details.parts, loadout).flatMap(({ part, load }, index) =>
      isEqual(roundsIn(load), roundsIn(usual[index]?.load ?? {}))
        ? []
        : [[part.id, Object.fromEntries(roundsIn(load))]],
    ),
  );
}

function describe({ part, entry, arcs, capacity }: FittedPart, ship: FtShip, rounds: Load | undefined): Described {
  const own = defined({
    ...pick(part, ['kind', 'variant', 'ratio']),
    class: entry?.classes ? (part.class ?? 1) : part.class,
    options: part.options?.length ? part.options : undefined,
    arcs: entry?.mounts && clockwise(ship.evaluation.details.ring, part.arcs ?? arcs),
    capacity: entry?.capacity && capacity,
  });
  return defined({ part: own, rounds });
}

function driveEntries({ drive, ftl, foreign }: Blueprint, ids: Ids): Fields[] {
  const kept = fromForeign(foreign)[OURS];
  const entry = (name: 'drive' | 'ftl', fields: Fields): Fields => {
    const rest: Fields = isPlainObject(kept) && isPlainObject(kept[name]) ? kept[name] : {};
    return defined({ ...rest, name, ...fields, id: ids.fresh(typeof rest.id === 'string' ? rest.id : name) });
  };
  return [
    entry('drive', drive),
    ...(ftl ? [entry('ftl', { advanced: ftl.advanced, transferMass: ftl.tow || undefined })] : []),
  ];
}

/** Nothing, if the format has no such part. An unknown part goes back where it came from. */
function partEntry(fitted: FittedPart, ship: FtShip, load: Load | undefined, ids: Ids): [List, Fields] | undefined {
  const { kind, part, setting } = fitted;
  const rest = keptFields(part);
  const cameFrom = LISTS.find((list) => list === rest[OURS]);
  if (cameFrom) return [cameFrom, omit(rest, [OURS])];
  const list = listOf(kind);
  if (!list) return undefined;
  const described = describe(fitted, ship, load);
  const entry = writeEntry(described, ship.blueprint.edition);
  const settingField = lookUp(SETTING_FIELDS, kind);
  const fields = {
    ...entry,
    ...rest,
    magazine: part.link,
    weapons: kind === 'turret' ? (part.holds ?? []).flatMap(ids.linked) : undefined,
    ...(settingField && { [settingField]: setting ?? 'undefined' }),
    [OURS]: describes(entry, described) ? undefined : { writtenAs: entry, ...described },
  };
  return [list, defined(fields)];
}

/** Each wing or squadron takes the next hangar or rack of its row, and any beyond them share the last. */
function craftEntries({ wings, squadrons }: Details, ids: Ids): Fields {
  const berthed = new Map<string, number>();
  const berth = (row: string | undefined): string | undefined => {
    if (row === undefined) return undefined;
    const place = berthed.get(row) ?? 0;
    berthed.set(row, place + 1);
    return ids.linked(row)[place] ?? ids.linked(row).at(-1);
  };
  const fighters = wings.flatMap((wing) =>
    ids.ofRow(wing).map((id) =>
      defined({
        ...keptFields(wing),
        name: 'fighters',
        id,
        type: wing.type,
        mods: wing.mods,
        hangar: berth(wing.hangar),
      }),
    ),
  );
  const gunboatSquadrons = squadrons.map(({ id, boats, ftl, protection, ecm, rack, foreign }) =>
    defined({
      ...fromForeign(foreign),
      id: ids.fresh(id),
      boats: boats.map((type) => ({ type })),
      mods: ftl ? ['ftl'] : [],
      protection,
      ecm,
      rack: berth(rack),
    }),
  );
  return { fighters, ...(gunboatSquadrons.length > 0 && { gunboatSquadrons }) };
}

export interface WrittenParts {
  lists: Record<List, Fields[]>;
  craft: Fields;
  /** The parts that have no entry. */
  homeless: FittedPart[];
  /** The parts whose entry is only near the truth. */
  approximate: FittedPart[];
}

export function writeParts(ship: FtShip, loads: Map<string, Load>): WrittenParts {
  const { details } = ship.evaluation;
  const ids = unitIds(details);
  const lists = { systems: driveEntries(ship.blueprint, ids), ordnance: [], weapons: [] };
  const written: WrittenParts = { lists, craft: craftEntries(details, ids), homeless: [], approximate: [] };
  for (const part of details.parts) {
    const [list, entry] = partEntry(part, ship, loads.get(part.id), ids) ?? [];
    if (list) written.lists[list].push(...ids.ofRow(part).map((id) => ({ ...entry, id })));
    else written.homeless.push(part);
    if (entry?.[OURS]) written.approximate.push(part);
  }
  return written;
}
