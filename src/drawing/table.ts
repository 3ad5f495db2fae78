import { sum, sumBy } from 'es-toolkit';
import type { Column } from '../core/report';
import { EMPTY, label, LINE_HEIGHT, paragraph, place, runsWithin, stack, type Block } from './blocks';
import { textWidth } from './measure';
import { path, rect, short, type Path, type Shape, type Size, type Text } from './shapes';

/** A cell is words, which wrap, or a drawing such as a box track. */
export type TableCell = string | Block;

export interface DrawnTable {
  title?: string;
  columns: readonly Column[];
  rows: readonly (readonly TableCell[])[];
}

export interface TableStyle {
  size?: number;
  /** The table takes exactly this width: the widest columns wrap, or all share what is spare. */
  width?: number;
  padding?: number;
  /** Rules between columns and round the edge, as well as between rows. */
  grid?: boolean;
  /** Leaves room to write in. */
  rowHeight?: number;
  /** Sets the last row in bold. */
  totals?: boolean;
}

/** On each side of a cell's words, unless the style says otherwise. */
export const CELL_PADDING = { x: 2.5, y: 1.2 };

/** What each column needs if no cell is to wrap, and the least that it can be squeezed to. */
function needsOf({ columns, rows }: DrawnTable, style: TableStyle): { natural: number; least: number }[] {
  const { size = 7, padding = CELL_PADDING.x, totals } = style;
  const [plain, bold] = [{ size }, { size, bold: true }];
  return columns.map(({ heading }, index) => {
    let [words, drawings] = [textWidth(heading, bold), 0];
    rows.forEach((cells, at) => {
      const cell = cells[index] ?? '';
      if (typeof cell !== 'string') drawings = Math.max(drawings, cell.width);
      else words = Math.max(words, textWidth(cell, totals && at === rows.length - 1 ? bold : plain));
    });
    return {
      natural: Math.max(words, drawings) + 2 * padding,
      least: Math.max(size + 2 * padding, drawings + 2 * padding),
    };
  });
}

/** The width at which no cell wraps. */
export function naturalWidth(data: DrawnTable, style: TableStyle): number {
  return sumBy(needsOf(data, style), ({ natural }) => natural);
}

/** What is spare goes to the wider columns. In a grid it goes evenly, though hardly any to a column of amounts. */
function columnWidths(data: DrawnTable, style: TableStyle): number[] {
  const { width, grid } = style;
  const needs = needsOf(data, style);
  const capped = (cap: number): number[] => needs.map(({ natural, least }) => Math.min(natural, Math.max(cap, least)));
  if (width === undefined) return capped(Infinity);
  let cap = Math.min(width, Math.max(...capped(Infinity)));
  while (cap > 0 && sum(capped(cap)) > width) cap -= 1;
  const widths = capped(cap);
  const shares = grid ? data.columns.map(({ align }) => (align === 'end' ? 0.01 : 1)) : widths;
  const spare = Math.max(0, width - sum(widths)) / sum(shares);
  return widths.map((wide, index) => wide + spare * (shares[index] ?? 0));
}

function tableRow(
  cells: readonly TableCell[],
  columns: readonly Column[],
  widths: number[],
  { size = 7, padding = CELL_PADDING.x, rowHeight = 0 }: TableStyle,
  role: 'heading' | 'body' | 'totals',
): Block {
  const contents = widths.map((wide, index) => {
    const cell = cells[index] ?? '';
    const style = { size, bold: role !== 'body', align: columns[index]?.align };
    return typeof cell === 'string' ? paragraph(cell, wide - 2 * padding, style) : cell;
  });
  const least = Math.max(size * LINE_HEIGHT + 2 * CELL_PADDING.y, role === 'heading' ? 0 : rowHeight);
  const height = Math.max(least, ...contents.map((content) => content.height + 2 * CELL_PADDING.y));
  const width = sum(widths);
  const shapes: Shape[] = role === 'heading' ? [rect(0, 0, width, height, { fill: 'shade', stroke: 'none' })] : [];
  // A sheet has hundreds of cells, so words are placed without a group.
  let x = 0;
  contents.forEach((content, index) => {
    const [left, top] = [x + padding, (height - content.height) / 2];
    if (typeof cells[index] === 'object') shapes.push(place(content, left, top));
    else for (const line of content.shapes as Text[]) shapes.push({ ...line, x: line.x + left, y: line.y + top });
    x += widths[index] ?? 0;
  });
  return { width, height, shapes };
}

/** A frame with rules at these places within it, as one path. */
export function gridRules({ width, height }: Size, xs: readonly number[], ys: readonly number[]): Path {
  const [right, bottom] = [short(width), short(height)];
  const rules = [...xs.map((x) => `M${short(x)} 0V${bottom}`), ...ys.map((y) => `M0 ${short(y)}H${right}`)];
  return path(`M0 0H${right}V${bottom}H0Z${rules.join('')}`, { lineWidth: 0.4 });
}

function runningTotals(lengths: readonly number[]): number[] {
  let total = 0;
  return lengths.map((length) => (total += length));
}

function ruled(rows: readonly Block[], widths: readonly number[], { grid }: TableStyle): Block {
  const { height, shapes } = stack(rows);
  const width = sum(widths);
  const feet = runningTotals(rows.map((each) => each.height));
  const rules = grid
    ? gridRules({ width, height }, runningTotals(widths.slice(0, -1)), feet.slice(0, -1))
    : path(feet.map((y) => `M0 ${short(y)}H${short(width)}`).join(''), { lineWidth: 0.3, stroke: 'grey' });
  return { width, height, shapes: [...shapes, rules] };
}

/**
 * The table in pieces no taller than `height`, or than `first` for the first of them, each under the title and
 * headings. Blank headings are left out.
 */
export function tablePieces(data: DrawnTable, height: number, style: TableStyle = {}, first = height): Block[] {
  const { title = '', columns, rows } = data;
  const widths = columnWidths(data, style);
  const headings = columns.map((column) => column.heading);
  const titleStyle = { size: (style.size ?? 7) + 0.5, bold: true };
  const caption = style.width ? paragraph(title, style.width, titleStyle) : title ? label(title, titleStyle) : EMPTY;
  const head = headings.some(Boolean) ? [tableRow(headings, columns, widths, style, 'heading')] : [];
  const above = stack([caption, ...head]).height;
  const body = rows.map((cells, at) =>
    tableRow(cells, columns, widths, style, style.totals && at === rows.length - 1 ? 'totals' : 'body'),
  );
  const runsOf = (blocks: readonly Block[], room: number): Block[][] =>
    runsWithin(blocks, room - above, 0, (block) => block.height);
  const [opening = []] = runsOf(body, first);
  return [opening, ...runsOf(body.slice(opening.length), height)].map((run) =>
    stack([caption, ruled([...head, ...run], widths, style)]),
  );
}

export function table(data: DrawnTable, style?: TableStyle): Block {
  return stack(tablePieces(data, Number.MAX_VALUE, style));
}
