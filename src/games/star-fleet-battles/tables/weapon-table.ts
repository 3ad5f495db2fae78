import type { Table } from '../../../core/report';

export interface WeaponRow {
  /** A label that says "overload" or "proximity" makes the row that load's. */
  label: string;
  /** A `die` row is the damage on that roll; `hit` is the highest roll of one die that hits, `hit-2d6` of two. */
  kind: 'die' | 'hit' | 'hit-2d6' | 'damage';
  /** One for each range band, with null where the weapon cannot fire. */
  values: (number | null)[];
  /** Only for a ship with this device. */
  needs?: 'uim' | 'derfacs';
}

/** With no row to hit and none for a die, the weapon always hits. */
export interface WeaponTable {
  title: string;
  /** What the columns are, if they are not ranges. */
  heading?: string;
  /** The last range of each band. The first band starts at 0. */
  reach: number[];
  rows: WeaponRow[];
  note?: string;
}

type Values = WeaponRow['values'];

export const dice = (...rolls: number[][]): WeaponRow[] =>
  rolls.map((values, index) => ({ label: String(index + 1), kind: 'die', values }));
export const hit = (label: string, values: Values, needs?: WeaponRow['needs']): WeaponRow => ({
  label,
  kind: 'hit',
  values,
  needs,
});
export const hitOnTwoDice = (label: string, values: Values): WeaponRow => ({ label, kind: 'hit-2d6', values });
export const damage = (label: string, values: Values): WeaponRow => ({ label, kind: 'damage', values });

/** The column for this range, or -1 if it is out of reach. */
export function bandOf(reach: readonly number[], range: number): number {
  return reach.findIndex((last) => range <= last);
}

/** The rows that a ship with these devices may use. */
export function usableRows({ rows }: WeaponTable, devices: readonly string[]): WeaponRow[] {
  return rows.filter(({ needs }) => !needs || devices.includes(needs));
}

/** The table as far as this range. */
export function trimmed(table: WeaponTable, range: number): WeaponTable {
  const bands = bandOf(table.reach, range) + 1 || table.reach.length;
  return {
    ...table,
    reach: table.reach.slice(0, bands).map((last) => Math.min(last, range)),
    rows: table.rows.map((row) => ({ ...row, values: row.values.slice(0, bands) })),
  };
}

function showCell({ kind }: WeaponRow, value: number | null): string {
  if (value === null) return '-';
  return kind === 'hit' && value > 1 ? `1-${value}` : String(value);
}

export function showTable({ title, heading = 'Range', reach, rows }: WeaponTable): Table {
  const bands = reach.map((last, index) => {
    const first = (reach[index - 1] ?? -1) + 1;
    if (last === Infinity) return `${first}+`;
    return first === last ? String(last) : `${first}-${last}`;
  });
  return {
    title,
    columns: [{ heading }, ...bands.map((band) => ({ heading: band, align: 'middle' as const }))],
    rows: rows.map((row) => [row.label, ...row.values.map((value) => showCell(row, value))]),
  };
}
