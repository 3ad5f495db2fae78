import { compact, groupBy, uniq, uniqBy } from 'es-toolkit';
import type { Table } from '../../../core/report';
import { listedBriefly } from '../../../core/words';
import { carried } from '../house-rules/asm/missile';
import { byType, torpedoesOf, type PlasmaLauncher, type Torpedo } from '../house-rules/plasma-options/launchers';
import type { Blueprint, CustomPart } from '../schema';
import { PLASMA, PLASMA_REACH } from '../tables/plasma';
import type { System } from '../tables/systems';
import { showTable, trimmed, usableRows, type WeaponRow, type WeaponTable } from '../tables/weapon-table';
import { WEAPONS } from '../tables/weapons';
import { kindOf, type Kind } from './boxes';
import type { Details } from './details';
import { POD_PHASER, readGuns } from './fighter-guns';

export interface ShipTable extends Table {
  id: string;
  note?: string;
  /** The id of a table that this one varies, and is printed under. */
  variantOf?: string;
}

const shown = (id: string, table: WeaponTable): ShipTable => ({ ...showTable(table), id, note: table.note });

/** J4.852: a fighter has no overloads. Nor has it the ship's devices. */
function asFlown(table: WeaponTable): WeaponTable {
  const isPlain = (words = ''): boolean => !words.includes('overload');
  const rows = usableRows(table, []).filter(({ label }) => isPlain(label));
  return { ...table, rows, note: isPlain(table.note) ? table.note : undefined };
}

/**
 * In the order of `WEAPONS`. Weapons that share a table have it once, as far as the longest of their ranges. A note
 * gives the range of any that fall short, and of the fighters' guns (J1.31) where the ship's reach further.
 */
function directFireTables({ weapons, devices }: Details, guns: readonly Kind[]): ShipTable[] {
  const among = (kinds: readonly Kind[]): System[] =>
    Object.values(WEAPONS).filter((row) => kinds.some(({ system }) => system === row));
  const [aboard, flown] = [among(weapons), among(guns)];
  const kinds = devices.map(({ kind }) => kind);
  const tables = [...aboard.flatMap((row) => [row.table, row.overloadTable]), ...flown.map(({ table }) => table)];
  return uniq(compact(tables)).map((table) => {
    const ships = aboard.filter((row) => row.table === table || row.overloadTable === table);
    const fighters = flown.filter((row) => row.table === table);
    const fighterReach = Math.max(...fighters.map(({ fighterRange = Infinity }) => fighterRange));
    const reach = Math.max(fighterReach, ...ships.map(({ range = Infinity }) => range));
    const cut = trimmed(ships.length > 0 ? { ...table, rows: usableRows(table, kinds) } : asFlown(table), reach);
    const isFurther = fighters.length > 0 && cut.reach.some((last) => last > fighterReach);
    const shorter = weapons.filter(({ system }) => ships.includes(system) && (system.range ?? Infinity) < reach);
    const limits = Object.entries(groupBy(shorter, ({ system }) => system.range ?? 0)).map(
      ([range, alike]) =>
        `${listedBriefly(
          alike.map(({ mark }) => mark),
          8,
        )}: to range ${range}.`,
    );
    const note = compact([cut.note, ...limits, isFurther && `Fighters: to range ${fighterReach}.`]).join(' ');
    return shown(`weapon:${table.title}`, { ...cut, note: note || undefined });
  });
}

/** A fighter's torpedo has a row of the warheads, and brings no table for bolts. */
function plasmaTables(launchers: readonly PlasmaLauncher[], guns: readonly Kind[]): ShipTable[] {
  const flown = guns.flatMap(({ system: { plasma: type } }): Torpedo[] =>
    type ? [{ type, figures: PLASMA[type] }] : [],
  );
  const warheads = [...launchers.flatMap(torpedoesOf), ...flown]
    .sort(byType)
    .map(({ type, option, figures: { warhead } }): WeaponRow => {
      const label = warhead === PLASMA[type].warhead ? `Type ${type}` : `${type}, ${option}`;
      return { label, kind: 'damage', values: warhead };
    });
  if (warheads.length === 0) return [];
  const rows = uniqBy(warheads, ({ label }) => label);
  const reach = PLASMA_REACH.findLast((_, band) => rows.some(({ values }) => values[band])) ?? 0;
  const bolts = launchers.flatMap(({ figures }) => [PLASMA.R.bolt, figures.bolt]);
  return [
    shown('plasma', trimmed({ title: 'Plasma warhead', reach: PLASMA_REACH, rows }, reach)),
    ...uniqBy(bolts, ({ title }) => title).map((bolt, index) =>
      index === 0
        ? shown('plasma-bolt', trimmed(bolt, reach))
        : { ...shown('plasma-gunsight', trimmed(bolt, reach)), variantOf: 'plasma-bolt' },
    ),
  ];
}

function customTable({ id, name, table }: CustomPart): ShipTable[] {
  const width = Math.max(0, ...table.map((cells) => cells.length));
  const [headings, ...rows] = table.map((cells) => Array.from({ length: width }, (_, index) => cells[index] ?? ''));
  if (!headings || width === 0) return [];
  const columns = headings.map((heading, index) => ({ heading, ...(index > 0 && { align: 'middle' as const }) }));
  return [{ id: `custom:${id}`, title: name, columns, rows }];
}

/** What an ASM carries, and the weapon by whose table it fires. */
const FIRED_BY_ASMS = [
  ['phaser-pod', POD_PHASER],
  ['add', 'add-6'],
] as const;

/** Only the tables of this ship, its fighters and its ASMs' loads, cut to their ranges and its devices. */
export function tablesOf(ship: Details, { customParts }: Pick<Blueprint, 'customParts'>): ShipTable[] {
  const guns: Kind[] = ship.squadrons
    .filter(({ aboard }) => aboard.length > 0)
    .flatMap(({ fighter }) => readGuns(fighter, customParts).flatMap(({ groups }) => groups));
  for (const [item, weapon] of FIRED_BY_ASMS)
    if (ship.missiles.some(({ asm }) => carried(asm, item) > 0)) guns.push(kindOf(weapon, { customParts }));
  const own = uniqBy([...ship.customParts, ...guns.flatMap(({ custom }) => custom ?? [])], ({ id }) => id);
  return [...directFireTables(ship, guns), ...plasmaTables(ship.plasma, guns), ...own.flatMap(customTable)];
}
