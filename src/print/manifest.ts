import { exact, showDecimal, showMixed, sum } from '../core/exact';
import { roomUsed, showRoom, showStowed, stowed, type Holder, type Munition } from '../core/holder';
import type { Table } from '../core/report';
import type { ShipList } from './list';
import type { Report } from './report';

function byRound({ rows }: ShipList): Table {
  const kinds = new Map<string, { munition: Munition; ready: number; reserve: number }>();
  for (const { evaluation, quantity } of rows) {
    for (const holder of evaluation.holders) {
      for (const { munition, count } of stowed([holder])) {
        const kind = kinds.get(munition.id) ?? { munition, ready: 0, reserve: 0 };
        kind[holder.kind === 'ready' || holder.kind === 'hangar' ? 'ready' : 'reserve'] += count * quantity;
        kinds.set(munition.id, kind);
      }
    }
  }
  const sorted = [...kinds.values()].sort((a, b) => a.munition.name.localeCompare(b.munition.name, 'en'));
  return {
    title: 'Whole fleet',
    columns: [
      { heading: 'Ordnance' },
      ...['Ready or in hangars', 'In magazines and holds', 'In all'].map((heading) => ({
        heading,
        align: 'end' as const,
      })),
    ],
    rows: sorted.map(({ munition, ready, reserve }) => [
      munition.name,
      ...[ready, reserve, sum([ready, reserve])].map((count) => showDecimal(count)),
    ]),
  };
}

function describeRoom(holder: Holder): string {
  const show = exact(holder.capacity).d % 3n === 0n || roomUsed(holder).d % 3n === 0n ? showMixed : showDecimal;
  return `${show(roomUsed(holder))} of ${showRoom(holder.capacity, holder.unit, show)}`;
}

function byShip({ rows }: ShipList): Table {
  return {
    title: 'Each ship',
    columns: [
      { heading: 'Ship' },
      { heading: 'Stowed in' },
      { heading: 'Load' },
      { heading: 'Room used', align: 'end' },
    ],
    rows: rows.flatMap((row) =>
      row.evaluation.holders.map((holder) => {
        const ship = row.quantity > 1 ? `${row.title} (each)` : row.title;
        return [ship, holder.name, showStowed([holder]).join(', ') || 'Empty', describeRoom(holder)];
      }),
    ),
  };
}

/** Every round in the fleet, and where it is. A fleet that can stow nothing has no manifest. */
export function manifestReport(list: ShipList): Report | undefined {
  const tables = [byRound(list), byShip(list)].filter((table) => table.rows.length > 0);
  return tables.length > 0 ? { title: `${list.name}: ordnance manifest`, lines: [], tables } : undefined;
}
