import { chunk, clamp, memoize } from 'es-toolkit';
import { continued } from '../../../core/words';
import {
  columnsOf,
  levelRuns,
  LINE_HEIGHT,
  paragraph,
  runsWithin,
  stack,
  tagged,
  type Block,
} from '../../../drawing/blocks';
import { shortened } from '../../../drawing/measure';
import { CELL_PADDING, naturalWidth, table, type DrawnTable, type TableCell } from '../../../drawing/table';
import { boxes, CAPTION, LABEL, SMALL, type Box } from './boxes';
import { LEAST_COLUMN, TALLEST_TILE, widthOfColumns, type Tile } from './masonry';

const WIDEST_SPAN = 6;
const MOST_TRACK_ROWS = 20;
/** The most height that a table's title, headings and note take. */
const BESIDE_ROWS = 75;

/** A player's words, cut to a length that a tile can always hold. */
export function brief(words: string, lines = 1): string {
  return shortened(words.replace(/\s+/g, ' '), 420 * lines, SMALL);
}

export function titled(title: string, width: number, body: Block, note = ''): Block {
  return stack([paragraph(brief(title).toUpperCase(), width, CAPTION), body, paragraph(note, width, SMALL)], 1);
}

/** The title of a table's piece of that index. */
export const titleOfPiece = (title: string, index: number): string => (index > 0 ? continued(title) : title);

/** Small blocks one under another, in as few short tiles as will hold them. */
export function stackedTiles(blocks: readonly Block[]): Tile[] {
  return columnsOf(blocks, 150, 4).map((block, index) => ({
    least: LEAST_COLUMN,
    continues: index > 0,
    draw: () => block,
  }));
}

/** Short tiles as one, so that they stand together. */
export function joined(tiles: readonly Tile[]): Tile {
  return {
    least: Math.max(...tiles.map(({ least }) => least)),
    draw: (width, size) =>
      stack(
        tiles.map((tile) => tile.draw(width, size)),
        4,
      ),
  };
}

/** A captioned track in rows of ten, in several pieces if it is very long. */
export function trackBlocks(caption: string, cells: readonly Box[], part?: string): Block[] {
  return chunk(cells, 10 * MOST_TRACK_ROWS).map((piece, index) =>
    tagged(titled(titleOfPiece(caption, index), LEAST_COLUMN, boxes(piece, 10)), { part }),
  );
}

export interface GridOptions {
  note?: string;
  /** Without it, the fewest columns that the table needs. */
  span?: number;
  /** The most columns that it may take without a `span`. Its words wrap beyond that. */
  widest?: number;
  /** Sets the last row in bold. */
  totals?: boolean;
  /** Leaves out a first cell that repeats the one above it, in the same piece. */
  grouped?: boolean;
  /** The height of its place on the page. Where that is ample, a long table stays in one piece. */
  room?: number;
}

function measuredTiles(data: DrawnTable, options: GridOptions): Tile[] {
  const { note, totals, grouped, span, room = 0, widest = WIDEST_SPAN } = options;
  const { title = '', columns, rows } = data;
  const [content, padding] = [
    naturalWidth(data, { size: SMALL.size, padding: 0 }),
    columns.length * 2 * CELL_PADDING.x,
  ];
  const least = span ? widthOfColumns(span) : clamp(content + padding, LEAST_COLUMN, widthOfColumns(widest));

  // No column is squeezed below an even share of the width, which sets a bound on how far a cell can wrap.
  const share = least / columns.length - 2 * CELL_PADDING.x - 1;
  const wraps = content + padding > least;
  const heightOf = (cell: TableCell): number => {
    if (typeof cell !== 'string') return cell.height;
    return wraps ? paragraph(cell, share, LABEL).height : SMALL.size * LINE_HEIGHT;
  };
  const rowHeight = memoize((cells: (typeof rows)[number]) => Math.max(...cells.map(heightOf)) + 2 * CELL_PADDING.y);
  const tallest = Math.max(TALLEST_TILE / 2, room - BESIDE_ROWS);
  const fullest = runsWithin(rows, tallest, 0, rowHeight);
  const runs = fullest.length > 1 ? levelRuns(rows, fullest.length, tallest, 0, rowHeight) : fullest;
  return (runs.length > 0 ? runs : [[]]).map((run, index, all) => {
    const last = index === all.length - 1;
    const caption = titleOfPiece(title, index);
    const shown = grouped ? run.map((cells, at) => (cells[0] === run[at - 1]?.[0] ? cells.with(0, '') : cells)) : run;
    const drawn = new Map<string, Block>();
    const draw = (width: number, wanted: number): Block => {
      const size = clamp(Math.floor((2 * SMALL.size * (width - padding)) / content) / 2, SMALL.size, wanted);
      const key = `${width} ${size}`;
      const style = { size, width, grid: true, totals: totals && last };
      const block = drawn.get(key) ?? titled(caption, width, table({ columns, rows: shown }, style), last ? note : '');
      drawn.set(key, block);
      return block;
    };
    return { least, continues: index > 0, draw };
  });
}

/** Most tables are the same from one edit, or one ship, to the next. Sharing their shapes also shrinks a PDF. */
const measured = new Map<string, Tile[]>();
const MOST_REMEMBERED = 200;

/** A ruled table under its title. One that might be taller than a tile is in several, of about one height. */
export function gridTiles(data: DrawnTable, options: GridOptions = {}): Tile[] {
  if (data.rows.some((cells) => cells.some((cell) => typeof cell !== 'string'))) return measuredTiles(data, options);
  const key = JSON.stringify([data, options]);
  const tiles = measured.get(key) ?? measuredTiles(data, options);
  // The one longest unused goes, so that what a pack shares does not depend on what was drawn before it.
  measured.delete(key);
  measured.set(key, tiles);
  const [oldest = key] = measured.keys();
  if (measured.size > MOST_REMEMBERED) measured.delete(oldest);
  return tiles;
}

/** Lines of small print under a title. */
export function noteTiles(title: string, lines: readonly string[], span: number): Tile[] {
  const drawn = (run: readonly string[], width: number, size: number): Block =>
    stack(
      run.map((words) => paragraph(words, width, { size })),
      1.5,
    );
  const runs = runsWithin(
    lines,
    TALLEST_TILE / 2,
    1.5,
    (words) => drawn([words], widthOfColumns(span), SMALL.size).height,
  );
  return runs.map((run, index) => ({
    least: widthOfColumns(span),
    continues: index > 0,
    draw: (width, size) => titled(titleOfPiece(title, index), width, drawn(run, width, size)),
  }));
}
