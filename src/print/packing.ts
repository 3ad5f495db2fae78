import { PANEL_GAP, SLACK } from '../drawing/paper';
import type { Frame, Size } from '../drawing/shapes';

interface Spot<Piece> {
  piece: Piece;
  x: number;
  y: number;
}

/** A page being filled. `free` lists every largest empty rectangle, so they overlap. */
export interface Leaf<Piece> {
  spots: Spot<Piece>[];
  free: Frame[];
}

function blankLeaf<Piece>({ width, height }: Size): Leaf<Piece> {
  return { spots: [], free: [{ x: 0, y: 0, width: width + PANEL_GAP, height: height + PANEL_GAP }] };
}

function contains(outer: Frame, inner: Frame): boolean {
  return (
    outer.x <= inner.x + SLACK &&
    outer.y <= inner.y + SLACK &&
    outer.x + outer.width >= inner.x + inner.width - SLACK &&
    outer.y + outer.height >= inner.y + inner.height - SLACK
  );
}

/** What is left of a free rectangle to the left of, to the right of, above and below a taken one. */
function around(free: Frame, taken: Frame): Frame[] {
  const [right, bottom] = [taken.x + taken.width, taken.y + taken.height];
  const [freeRight, freeBottom] = [free.x + free.width, free.y + free.height];
  if (Math.min(right - free.x, freeRight - taken.x, bottom - free.y, freeBottom - taken.y) <= SLACK) return [free];
  return [
    { ...free, width: taken.x - free.x },
    { ...free, x: right, width: freeRight - right },
    { ...free, height: taken.y - free.y },
    { ...free, y: bottom, height: freeBottom - bottom },
  ].filter(({ width, height }) => width > PANEL_GAP && height > PANEL_GAP);
}

/** The page with this piece as high, and then as far left, as it will go; or nothing, if there is no room. */
function withPiece<Piece extends Size>({ spots, free }: Leaf<Piece>, piece: Piece): Leaf<Piece> | undefined {
  const [width, height] = [piece.width + PANEL_GAP, piece.height + PANEL_GAP];
  const room = free.find((each) => each.width >= width - SLACK && each.height >= height - SLACK);
  if (!room) return undefined;
  const { x, y } = room;
  const rest = free.flatMap((each) => around(each, { x, y, width, height }));
  const isCovered = (each: Frame, index: number): boolean =>
    rest.some((other, at) => at !== index && contains(other, each) && (at < index || !contains(each, other)));
  return {
    spots: [...spots, { piece, x, y }],
    free: rest
      .filter((each, index) => !isCovered(each, index))
      .sort((a, b) => (Math.abs(a.y - b.y) > SLACK ? a.y - b.y : a.x - b.x)),
  };
}

function withAll<Piece extends Size>(leaf: Leaf<Piece>, pieces: readonly Piece[]): Leaf<Piece> | undefined {
  return pieces.reduce<Leaf<Piece> | undefined>((filled, piece) => filled && withPiece(filled, piece), leaf);
}

/** The height that is free right across the foot of a page. */
export function roomAtFoot({ free }: Leaf<unknown>, { width }: Size): number {
  return Math.max(0, ...free.map((each) => (each.width >= width ? each.height - PANEL_GAP : 0)));
}

/** Adds the pieces one after another, starting on the last page unless that is before `from`. */
export function addInOrder<Piece extends Size>(
  leaves: Leaf<Piece>[],
  pieces: readonly Piece[],
  area: Size,
  from: number,
): void {
  for (const piece of pieces) {
    const last = leaves.length > from ? leaves.at(-1) : undefined;
    const filled = last && withPiece(last, piece);
    if (filled) leaves[leaves.length - 1] = filled;
    else leaves.push(withPiece(blankLeaf<Piece>(area), piece) ?? { spots: [{ piece, x: 0, y: 0 }], free: [] });
  }
}

/** Where an item may go: on no page before `from`, and on none but the last `reach`. */
interface Bounds {
  from: number;
  reach: number;
}

/** An item goes whole on the first page that has room for it, and is split only if it is larger than a page. */
function mixed<Piece extends Size>(
  before: readonly Leaf<Piece>[],
  items: readonly (readonly Piece[])[],
  area: Size,
  { from, reach }: Bounds,
): Leaf<Piece>[] {
  const leaves = [...before];
  for (const pieces of items) {
    const first = Math.max(from, leaves.length - reach);
    const alone = withAll(blankLeaf<Piece>(area), pieces);
    const filled = alone ? leaves.slice(first).map((leaf) => withAll(leaf, pieces)) : [];
    const at = filled.findIndex(Boolean);
    if (filled[at]) leaves[first + at] = filled[at];
    else if (alone) leaves.push(alone);
    else addInOrder(leaves, pieces, area, first);
  }
  return leaves;
}

/** Pages that each hold cards of one size, in the order that they were begun. */
function sorted<Piece extends Size>(cards: readonly Piece[], area: Size): Leaf<Piece>[] {
  const leaves: Leaf<Piece>[] = [];
  const begun = new Map<string, number>();
  for (const card of cards) {
    const size = `${Math.round(card.width)} ${Math.round(card.height)}`;
    const at = begun.get(size) ?? -1;
    const filled = leaves[at] && withPiece(leaves[at], card);
    if (filled) leaves[at] = filled;
    else {
      begun.set(size, leaves.length);
      addInOrder(leaves, [card], area, leaves.length);
    }
  }
  return leaves;
}

/**
 * The pages with these items added, such as the panels of each ship. Cards of different sizes leave ragged gaps between
 * them, so they are mixed only where that saves a page.
 */
export function withItems<Piece extends Size>(
  before: readonly Leaf<Piece>[],
  items: readonly (readonly Piece[])[],
  area: Size,
  bounds: Bounds,
): Leaf<Piece>[] {
  const together = mixed(before, items, area, bounds);
  const areCards =
    items.every(({ length }) => length === 1) && items.flat().some(({ width }) => width < area.width / 2);
  if (!areCards || bounds.reach === 0) return together;
  const apart = [...before, ...sorted(items.flat(), area)];
  return apart.length > together.length ? together : apart;
}
