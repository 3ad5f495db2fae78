import { chunk, minBy } from 'es-toolkit';
import type { Chart, Table } from '../core/report';
import { continued } from '../core/words';
import { columnsOf, EMPTY, heading, label, row, runsWithin, stack, type Block } from '../drawing/blocks';
import { wrap } from '../drawing/measure';
import { PANEL_GAP } from '../drawing/paper';
import type { Size } from '../drawing/shapes';
import { naturalWidth, table, tablePieces, type TableStyle } from '../drawing/table';
import { chartPairs } from './chart';

/** With `totals`, the last row is set in bold. */
type ReportTable = Table & { totals?: boolean };

/** A title, some sentences and some tables: a roster, a campaign's report or a planner's answer. */
export interface Report {
  title: string;
  /** Set in bold under the title. */
  verdict?: string;
  lines: readonly string[];
  tables: readonly ReportTable[];
  /** Of one line each, the most useful first. They are not worth a page, so any that would begin one are left out. */
  charts?: readonly Chart[];
  /** Comes last. */
  notes?: string;
}

const BODY = { size: 8 };
export const CELL = { size: 7.5, padding: 4 };
/** With less width than this for each column, a table is set smaller and closer. */
const CROWDED = 52;
const GUTTER = 18;
/** Between a table and what is above it, besides the gap that all blocks have. */
const ABOVE_TABLE = 4;
/** A table of up to so many rows is kept in one piece, and a longer one is not started in less room than this. */
const SHORT = { rows: 24, height: 100 };
/** Small tables stand abreast up to so many lines in all, counting three for the head of each. */
const MOST_ABREAST = 40;

function linesOf(words: string, width: number, bold = false): Block[] {
  const style = { ...BODY, bold };
  return words ? wrap(words, width, style).map((line) => ({ ...label(line, style), width })) : [];
}

const lowered = (block: Block, by: number): Block => stack([{ width: block.width, height: by, shapes: [] }, block]);

/** With space above it, as it may follow something else on its page. */
export function titleBlock(title: string, width: number): Block {
  return lowered(heading(title, width, { size: 15, bold: true }, 9), PANEL_GAP);
}

function styleOf({ columns, totals }: ReportTable, width: number): TableStyle {
  return { ...(width / columns.length < CROWDED ? { size: CELL.size - 0.5 } : CELL), width, totals };
}

/** The blocks in two columns, as level as their order allows. */
function abreast(blocks: readonly Block[], width: number): Block {
  const column = (some: readonly Block[]): Block => stack(some, PANEL_GAP + ABOVE_TABLE);
  const ways = blocks.map((_, at) => row([blocks.slice(0, at + 1), blocks.slice(at + 1)].map(column), GUTTER));
  return { ...(minBy(ways, (way) => way.height) ?? EMPTY), width };
}

/**
 * Across a whole page a small table's figures would stand far from their names, so small ones share the width. The
 * place beside a small table that is by itself goes to charts, and the other charts are given in rows.
 */
function bandsOf(
  { tables, charts = [] }: Report,
  width: number,
): { bands: (ReportTable | Block)[]; chartRows: Block[] } {
  const half = (width - GUTTER) / 2;
  const pairs = chartPairs(charts, half);
  const isSmall = (each: ReportTable): boolean =>
    tables.length > 1 && each.rows.length <= SHORT.rows && naturalWidth(each, CELL) <= half;
  const depthOf = (each: ReportTable): number => (isSmall(each) ? each.rows.length + 3 : Infinity);
  const bands = runsWithin(tables, MOST_ABREAST, 0, depthOf).flatMap((run): (ReportTable | Block)[] => {
    if (!run.every(isSmall)) return run;
    const drawn = run.map((each) => table(each, { ...CELL, width: half, totals: each.totals }));
    return [abreast([...drawn, ...pairs.splice(0, run.length === 1 ? 1 : 0)], width)];
  });
  return { bands, chartRows: chunk(pairs, 2).map((two) => ({ ...row(two, GUTTER), width })) };
}

/** Blocks of the page's full width, in reading order. They start in the `room` left on a page, and title each further one. */
export function reportBlocks(report: Report, { width, height }: Size, room = height): Block[] {
  const { title, verdict = '', lines, notes = '' } = report;
  const sentences = [...linesOf(verdict, width, true), ...lines.flatMap((line) => linesOf(line, width))];
  const [first = EMPTY, ...rest] = columnsOf(sentences, height / 3, 1);
  const head = stack([titleBlock(title, width), first], 2);
  const laterHead = titleBlock(continued(title), width);
  const tallest = height - Math.max(head.height, laterHead.height) - PANEL_GAP - ABOVE_TABLE;
  const body: Block[] = [];
  // How much of the page in hand is free, which is where a long table is first broken.
  let left = room - head.height - PANEL_GAP;
  const add = (block: Block): void => {
    const headed = block.height > left && body.length > 0 ? stack([laterHead, block], PANEL_GAP) : block;
    if (block.height > left) left = body.length > 0 ? height : height - head.height - PANEL_GAP;
    left -= headed.height + PANEL_GAP;
    body.push(headed);
  };
  const piecesOf = (each: ReportTable): Block[] => {
    const runsOn = each.rows.length > SHORT.rows && left > SHORT.height;
    return tablePieces(each, tallest, styleOf(each, width), runsOn ? left - ABOVE_TABLE : tallest);
  };
  rest.forEach(add);
  const { bands, chartRows } = bandsOf(report, width);
  for (const band of bands) {
    for (const piece of 'rows' in band ? piecesOf(band) : [band]) add(lowered(piece, ABOVE_TABLE));
  }
  for (const charts of chartRows) if (charts.height + ABOVE_TABLE <= left) add(lowered(charts, ABOVE_TABLE));
  columnsOf(linesOf(notes.trim(), width), tallest).forEach(add);
  // A title is never left by itself at the foot of a page.
  return [stack([head, ...body.slice(0, 1)], PANEL_GAP), ...body.slice(1)];
}
