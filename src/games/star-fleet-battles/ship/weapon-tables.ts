import { uniqBy } from 'es-toolkit';
import type { Table } from '../../../core/report';
import { byType, torpedoesOf, type PlasmaLauncher } from '../house-rules/plasma-options/launchers';
import type { CustomPart } from '../schema';
import { RACKS } from '../tables/drones';
import { PLASMA, PLASMA_REACH } from '../tables/plasma';
import {
  showTable,
  trimmed,
  WEAPON_TABLES,
  type WeaponRow,
  type WeaponTable,
  type WeaponTableId,
} from '../tables/weapons';
import type { Fitted } from './boxes';

export interface ShipTable extends Table {
  id: string;
  note?: string;
}

const shown = (id: string, table: WeaponTable): ShipTable => ({ ...showTable(table), id, note: table.note });

function tablesUsedBy({ system }: Fitted): WeaponTableId[] {
  return system.rack && RACKS[system.rack].antiDrones ? ['anti-drone'] : (system.tables ?? []);
}

function directFireTables(weapons: readonly Fitted[], devices: readonly string[]): ShipTable[] {
  return (Object.keys(WEAPON_TABLES) as WeaponTableId[]).flatMap((id) => {
    const users = weapons.filter((weapon) => tablesUsedBy(weapon).includes(id));
    if (users.length === 0) return [];
    const table = trimmed(WEAPON_TABLES[id], Math.max(...users.map(({ system }) => system.range ?? Infinity)));
    return [shown(id, { ...table, rows: table.rows.filter(({ needs }) => !needs || devices.includes(needs)) })];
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
export function tablesOf(
  weapons: readonly Fitted[],
  plasma: readonly PlasmaLauncher[],
  customParts: readonly CustomPart[],
  devices: readonly string[],
): ShipTable[] {
  return [...directFireTables(weapons, devices), ...plasmaTables(plasma), ...customParts.flatMap(customTable)];
}
