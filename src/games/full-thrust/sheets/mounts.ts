import { chunk, range, sumBy } from 'es-toolkit';
import { place, row, stack, tagged, type Block } from '../../../drawing/blocks';
import { group, line, rect } from '../../../drawing/shapes';
import { MOST, type Blueprint } from '../schema';
import { asDrawn, boxOf } from '../ship/boxes';
import type { FittedPart } from '../ship/details';
import type { Mount } from './grid';
import { compassOf, cornerTag, likenessOf, partIcon } from './icons';
import { CELL, meanBearing } from './icons/ring';
import { blank, captioned } from './lettering';
import type { Lot } from './rounds';

/** Systems stand in this order behind the weapons, which go by class and then by mass. */
export const STATIONS = { weapon: 0, ordnance: 0, control: -1, defence: -2, craft: -3, other: -4, holds: -5 };
const TURRET_ROWS = 4;

/** The weapon is its own round, so the one icon stands for both. */
export function isOneShot({ entry, custom }: FittedPart): boolean {
  return entry?.shots === 1 && !custom;
}

function oneShot(icon: Block, lot: Lot | undefined): Block {
  const side = icon.width;
  if (!lot) return { ...icon, shapes: [place(icon, 0, 0), line(2, side - 2, side - 2, 2, { lineWidth: 1.6 })] };
  const marks = lot.serial ? [group(side / 2, side / 2, cornerTag(lot.serial, side, -1, -1))] : [];
  return { ...icon, shapes: [place(icon, 0, 0, { round: lot.munition.id }), ...marks] };
}

function showsCapacity({ kind }: FittedPart): boolean {
  return kind === 'bay' || kind === 'shipyard';
}

function weightOf(part: FittedPart, icon: Block): number {
  if (part.entry?.spinal) return Number.MAX_SAFE_INTEGER;
  if (icon.height === CELL) return part.class + part.mass / MOST.mass;
  return showsCapacity(part) ? STATIONS.holds : STATIONS[part.group];
}

/** One for each system of the row. A one-shot weapon whose round is gone is struck through. */
export function mountsOf(fitted: FittedPart, blueprint: Blueprint, lots: readonly Lot[] = []): Mount[] {
  const part = asDrawn(fitted);
  const symbol = partIcon(part.turret ? { ...part, arcs: [] } : part, blueprint);
  const icon = showsCapacity(part) ? captioned(symbol, String(part.capacity)) : symbol;
  const bearing = part.entry?.spinal ? 0 : meanBearing(part.arcs, compassOf(blueprint));
  const kind = `${likenessOf(part)} ${part.arcs.length}`;
  const weight = weightOf(part, icon);
  const aboard = sumBy(lots, (lot) => lot.count);
  return range(part.quantity).map((copy) => {
    const face = isOneShot(part) ? oneShot(icon, copy < aboard ? (lots[copy] ?? lots[0]) : undefined) : icon;
    return { block: tagged(face, { part: part.id, box: boxOf(part, copy) }), kind, weight, bearing };
  });
}

/** The turret's own ring, boxed in with the weapons that turn with it. */
export function turretOf(turret: Mount, weapons: readonly Mount[], width: number): Mount[] {
  const across = Math.floor(width / CELL) - 1;
  const rows = chunk(weapons, across).map((run) =>
    row(
      run.map((mount) => mount.block),
      0,
      'middle',
    ),
  );
  const [first = [], ...rest] = chunk(rows, TURRET_ROWS);
  return [[turret.block, stack(first)], ...rest.map((more) => [blank(CELL, CELL), stack(more)])].map((blocks) => {
    const inside = row(blocks, 0, 'middle');
    const [wide, high] = [inside.width + 2, inside.height + 2];
    const shapes = [rect(0, 0, wide, high, { radius: 4, lineWidth: 0.8 }), place(inside, 1, 1)];
    return { ...turret, block: { width: wide, height: high, shapes } };
  });
}
