import { place, type Block } from '../../../drawing/blocks';
import { PANEL_GAP } from '../../../drawing/paper';
import { LEAST_TEXT, type Frame, type Size } from '../../../drawing/shapes';

/** A table or track. It takes the fewest columns that are as wide as `least`, and is drawn to their width. */
export interface Tile {
  least: number;
  /** A lesser width that it can be drawn to, if that keeps all the tiles on one page. */
  squeezed?: number;
  /** It carries on from the tile before it, so it stands under or to the right of that, and is left out if that is. */
  continues?: boolean;
  /** `size` is that of the print, if there is room for it. */
  draw(width: number, size: number): Block;
}

/** A column is never narrower than a row of ten boxes. */
export const LEAST_COLUMN = 100;
/** The same as between the panels of a page, which the loadout is made of. */
export const GUTTER = PANEL_GAP;
/** No tile is taller, so that each fits under a heading on the smallest page. */
export const TALLEST_TILE = 400;

export const widthOfColumns = (count: number): number => count * (LEAST_COLUMN + GUTTER) - GUTTER;

export interface Wall {
  block: Block;
  /** The tiles for which there was no room, in order. */
  rest: Tile[];
}

interface Setting {
  size: number;
  /** Between a tile and the one under it. */
  gap: number;
  /** The least width of a column of the grid. */
  column?: number;
  /** Between a tile and the one beside it. */
  gutter?: number;
}

const ROOMY: Setting[] = [
  { size: 7.5, gap: 11 },
  { size: 6.5, gap: 7 },
];
const TIGHT: Setting = { size: LEAST_TEXT, gap: 4 };
/** The last resort gives up the columns: each tile is about as narrow as it can be. */
const RAGGED: Setting[] = [GUTTER, 2].map((gutter) => ({ ...TIGHT, column: 0, gutter }));

/** A page holds far fewer. Past this many misses in a row, no more are tried. */
const MOST_MISSES = 12;
/** With more tiles than this left over, no other order will find room for them. */
const MOST_RESHUFFLED = 6;

/** Sets each tile in the highest free place, leftmost first, on a grid of equal columns. */
function wallOf(tiles: readonly Tile[], area: Size, setting: Setting, mostMisses: number): Wall {
  const { size, gap, column = LEAST_COLUMN, gutter = GUTTER } = setting;
  const columns = Math.floor((area.width + gutter) / (column + gutter));
  const pitch = (area.width + gutter) / columns;
  const set: (Frame & { block: Block })[] = [];
  const rest: Tile[] = [];
  let misses = 0;

  const freePlace = (span: number, { width, height }: Size, after?: Frame, leftmost = 0): Frame | undefined => {
    const tops = [0, ...set.map((each) => each.y + each.height + gap)].sort((a, b) => a - b);
    for (const y of tops.filter((top) => top + height <= area.height)) {
      const level = set.filter((each) => each.y < y + height + gap - 0.01 && y < each.y + each.height + gap - 0.01);
      for (let first = 0; first + span <= columns; first++) {
        const x = first * pitch;
        const isNear = (each: Frame): boolean =>
          each.x < x + width + gutter - 0.01 && x < each.x + each.width + gutter - 0.01;
        const follows = !after || x >= after.x + after.width || y >= after.y + after.height;
        if (follows && x >= leftmost && !level.some(isNear)) return { x, y, width, height };
      }
    }
    return undefined;
  };

  for (const tile of tiles) {
    const span = Math.ceil((tile.least + gutter) / pitch - 1e-9);
    const width = span * pitch - gutter;
    const mayMiss = tile.continues ? 1 : mostMisses;
    const block = columns > 0 && span <= columns && misses < mayMiss ? tile.draw(width, size) : undefined;
    const after = tile.continues ? set.at(-1) : undefined;
    const room = block && { width, height: block.height };
    // A continuation goes back to the left, lower down, only if there is no other room.
    const frame = room && (freePlace(span, room, after, after?.x) ?? (after && freePlace(span, room, after)));
    if (block && frame) set.push({ ...frame, block });
    else rest.push(tile);
    misses = frame ? 0 : misses + 1;
  }
  const height = Math.max(0, ...set.map((each) => each.y + each.height));
  return { block: { width: area.width, height, shapes: set.map(({ block, x, y }) => place(block, x, y)) }, rest };
}

/** The wall in the first of these settings that leaves no tile out. */
function wholeWall(tiles: readonly Tile[], area: Size, settings: readonly Setting[]): Wall | undefined {
  for (const setting of settings) {
    const wall = wallOf(tiles, area, setting, 1);
    if (wall.rest.length === 0) return wall;
  }
  return undefined;
}

/** Small tiles fill the gaps that large ones leave. The first keeps its corner, and each its continuations. */
function largestFirst(tiles: readonly Tile[], sizeOf: (tile: Tile) => number): Tile[] {
  const starts = tiles.flatMap(({ continues }, index) => (continues && index > 0 ? [] : [index]));
  const [first = [], ...others] = starts.map((start, index) => tiles.slice(start, starts[index + 1]));
  const measured = others.map((pieces) => ({ pieces, size: Math.max(...pieces.map(sizeOf)) }));
  return [...first, ...measured.sort((a, b) => b.size - a.size).flatMap(({ pieces }) => pieces)];
}

const widthOf = ({ least }: Tile): number => least;
const heightOf = (tile: Tile): number => tile.draw(tile.least, LEAST_TEXT).height;

/** The tiles in the largest print that leaves none out or, failing that, as many as the smallest print has room for. */
export function masonry(tiles: readonly Tile[], area: Size): Wall {
  const roomy = wholeWall(tiles, area, ROOMY);
  if (roomy) return roomy;
  const inOrder = wallOf(tiles, area, TIGHT, MOST_MISSES);
  if (inOrder.rest.length === 0 || inOrder.rest.length > MOST_RESHUFFLED) return inOrder;
  const squeezed = tiles.map((tile) => ({ ...tile, least: tile.squeezed ?? tile.least }));
  return (
    wholeWall(squeezed, area, [TIGHT]) ??
    wholeWall(largestFirst(squeezed, widthOf), area, [TIGHT, ...RAGGED]) ??
    wholeWall(largestFirst(squeezed, heightOf), area, RAGGED) ??
    inOrder
  );
}

/** The first page of tiles that need more than one. It has no rack 6 while racks 1 to 5 wait for the next. */
export function openingWall(tiles: readonly Tile[], area: Size): Wall {
  return wallOf(tiles, area, TIGHT, MOST_MISSES);
}

/** The tiles on as many pages of this size as they need. */
export function walls(tiles: readonly Tile[], area: Size): Block[] {
  const pages: Block[] = [];
  for (let waiting = tiles; waiting.length > 0;) {
    const { block, rest } = masonry(waiting, area);
    if (rest.length === waiting.length) throw new Error('A table of the sheet is larger than the page.');
    pages.push(block);
    waiting = rest;
  }
  return pages;
}
