import { compact, uniq, uniqBy } from 'es-toolkit';
import type { Table } from '../../../core/report';
import { byType, torpedoesOf, type PlasmaLauncher } from '../house-rules/plasma-options/launchers';
import type { CustomPart } from '../schema';
import { PLASMA, PLASMA_REACH } from '../tables/plasma';
import { showTable, trimmed, usableRows, type WeaponRow, type WeaponTable } from '../tables/weapon-table';
import { WEAPONS } from '../tables/weapons';
import type { FittedHull } from './hull';

export interface ShipTable extends Table {
  id: string;
  note?: string;
}

const shown = (id: string, table: WeaponTable): ShipTable => ({ ...showTable(table), id, note: table.note });

/** In the order of `WEAPONS`. Weapons that share a table have it once, as far as the longest of their ranges. */
function directFireTables({ weapons, devices }: FittedHull): ShipTable[] {
  const aboard = Object.values(WEAPONS).filter((row) => weapons.some(({ system }) => system === row));
  const kinds = devices.map(({ kind }) => kind);
  return uniq(aboard.flatMap(({ table, overloadTable }) => compact([table, overloadTable]))).map((table) => {
    const users = aboard.filter((row) => row.table === table || row.overloadTable === table);
    const reach = Math.max(...users.map(({ range = Infinity }) => range));
    return shown(`weapon:${table.title}`, trimmed({ ...table, rows: usableRows(table, kinds) }, reach));
  });
}

function plasmaTables(launchers: readonly PlasmaLauncher[]): ShipTable[] {
  if (launchers.length === 0) return [];
  const warheads = launchers
    .flatMap(torpedoesOf)
    .sort(byType)
    .map(({ type, option, figures: { warhead } }): WeaponRow => {
      const label = warhead === PLASMA[type].warhead ? `Type ${type}` : `${type}, ${option}`;
      return { label, kind: 'damage', values: warhead };
    });
  const rows = uniqBy(warheads, ({ label }) => label);
  const reach = PLASMA_REACH.findLast((_, band) => rows.some(({ values }) => values[band])) ?? 0;
  const bolts = uniqBy([PLASMA.R.bolt, ...launchers.map(({ figures }) => figures.bolt)], ({ title }) => title);
  return [
    shown('plasma', trimmed({ title: 'Plasma warhead', reach: PLASMA_REACH, rows }, reach)),
    ...bolts.map((bolt, index) => shown(index === 0 ? 'plasma-bolt' : 'plasma-gunsight', trimmed(bolt, reach))),
  ];
}

function customTable({ id, name, table }: CustomPart): ShipTable[] {
  const width = Math.max(0, ...table.map((cells) => cells.length));
  const [headings, ...rows] = table.map((cells) => Array.from({ length: width }, (_, index) => cells[index] ?? ''));
  if (!headings || width === 0) return [];
  const columns = headings.map((heading, index) => ({ heading, ...(index > 0 && { align: 'middle' as const }) }));
  return [{ id: `custom:${id}`, title: name, columns, rows }];
}

/** Only this ship's tables, cut to its ranges and its devices. */
export function tablesOf(hull: FittedHull): ShipTable[] {
  return [...directFireTables(hull), ...plasmaTables(hull.plasma), ...hull.customParts.flatMap(customTable)];
}
