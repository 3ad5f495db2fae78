import { partition, sortBy, sumBy, uniq } from 'es-toolkit';
import { place, type Block } from '../drawing/blocks';
import { shortened, textWidth } from '../drawing/measure';
import { MARGINS, pageSize, printArea, type Orientation } from '../drawing/paper';
import { text, type Shape, type Size } from '../drawing/shapes';
import type { Density, PrintChoices } from './choices';
import { addInOrder, roomAtFoot, withItems, type Leaf } from './packing';

/** Blocks that belong together, such as the panels of one ship. With a name, it gets a bookmark. */
export interface Item {
  name?: string;
  blocks: readonly Block[];
}

/** Reading matter, which starts in the `room` that is left at the foot of a page, and runs on. */
export interface Passage {
  name?: string;
  blocksFrom(room: number): Block[];
}

export interface Chapter {
  name: string;
  /** Whose pages these are, for the footer, if not the whole booklet's. */
  owner?: string;
  orientation: Orientation;
  /** When it may go on the last page of the chapter before it, if both have the same owner. */
  follows?: 'always' | 'to save a page';
  items: readonly (Item | Passage)[];
}

export interface Bookmark {
  name: string;
  /** From 0. */
  page: number;
  children: Bookmark[];
}

/** The very pages, margins and footers included. The preview and the PDF both draw these. */
export interface Booklet {
  title: string;
  pages: Block[];
  bookmarks: Bookmark[];
}

export type Layout = Pick<PrintChoices, 'paper' | 'margins' | 'density'>;

interface Piece extends Size {
  block: Block;
  item: Item | Passage;
  chapter: Chapter;
}

/** How many of the latest pages an item may go back to, to fill a gap. */
const REACH: Record<Density, number> = { spacious: 0, normal: 4, tight: 40 };
/** A page is shared to save another only if this much of it is blank. */
const BLANK_ENOUGH = 1 / 2;
const FOOTER = { size: 7, ink: 'grey' } as const;

/** A block that is too large for the page is shrunk, as the one thing worse would be to cut it off. */
function pieceOf(block: Block, item: Item | Passage, chapter: Chapter, area: Size): Piece {
  const scale = Math.min(area.width / block.width, area.height / block.height);
  if (scale > 0.9999) return { width: block.width, height: block.height, block, item, chapter };
  const size = { width: block.width * scale, height: block.height * scale };
  return { ...size, block: { ...size, shapes: [place(block, 0, 0, { scale })] }, item, chapter };
}

function footer(page: Size, margin: number, owner: string, chapter: string, number: string): Shape[] {
  const baseline = page.height - margin - 2;
  const room = page.width - 2 * margin - textWidth(number, FOOTER) - 12;
  const words = owner === chapter || !owner ? chapter : `${owner}  ·  ${chapter}`;
  return [
    text(margin, baseline, shortened(words, room, FOOTER), FOOTER),
    text(page.width - margin, baseline, number, { ...FOOTER, align: 'end' }),
  ];
}

function bookmarksOf(chapters: readonly Chapter[], leaves: readonly Leaf<Piece>[]): Bookmark[] {
  const firstPages = new Map<Item | Passage, number>();
  leaves.forEach(({ spots }, page) => {
    for (const { piece } of spots) if (!firstPages.has(piece.item)) firstPages.set(piece.item, page);
  });
  return chapters.flatMap(({ name, owner, items }) => {
    const marks = items.flatMap((item) => {
      const page = firstPages.get(item);
      return page === undefined ? [] : [{ name: item.name ?? '', page, children: [] }];
    });
    if (marks.length === 0) return [];
    const page = marks.reduce((first, mark) => Math.min(first, mark.page), Infinity);
    return [{ name: owner ? `${owner}: ${name}` : name, page, children: marks.filter((mark) => mark.name) }];
  });
}

function mayShare(earlier: Chapter | undefined, { orientation, owner, follows }: Chapter, density: Density): boolean {
  if (earlier?.orientation !== orientation || earlier.owner !== owner) return false;
  return density === 'tight' || (density === 'normal' && follows !== undefined);
}

/** The pages so far with a chapter added, none of it before page `from`. */
function withChapter(before: readonly Leaf<Piece>[], chapter: Chapter, from: number, layout: Layout): Leaf<Piece>[] {
  const area = printArea(layout.paper, chapter.orientation, layout.margins);
  const piecesOf = (item: Item | Passage, blocks: readonly Block[]): Piece[] =>
    blocks.filter(({ height }) => height > 0).map((block) => pieceOf(block, item, chapter, area));
  const [passages, others] = partition(chapter.items, (item): item is Passage => 'blocksFrom' in item);
  const leaves = [...before];
  for (const passage of passages) {
    const last = leaves.length > from ? leaves.at(-1) : undefined;
    const room = last ? roomAtFoot(last, area) : area.height;
    addInOrder(leaves, piecesOf(passage, passage.blocksFrom(room)), area, from);
  }
  const items = others.map((item) => piecesOf(item, item.blocks)).filter((pieces) => pieces.length > 0);
  const bySize = (pieces: Piece[]): number => -sumBy(pieces, (piece) => piece.width * piece.height);
  const ordered = layout.density === 'tight' ? sortBy(items, [bySize]) : items;
  return withItems(leaves, ordered, area, { from, reach: REACH[layout.density] });
}

/** As `withChapter`, from the last of the pages so far, unless the chapter has too little reason to share it. */
function withFollower(before: readonly Leaf<Piece>[], chapter: Chapter, layout: Layout): Leaf<Piece>[] {
  const from = (page: number): Leaf<Piece>[] => withChapter(before, chapter, page, layout);
  if (layout.density === 'tight' || chapter.follows === 'always') return from(before.length - 1);
  const area = printArea(layout.paper, chapter.orientation, layout.margins);
  const [last, apart] = [before.at(-1), from(before.length)];
  const shared = last && roomAtFoot(last, area) > BLANK_ENOUGH * area.height ? from(before.length - 1) : apart;
  return shared.length < apart.length ? shared : apart;
}

/** Lays any blocks out on pages. */
export function paginate(title: string, chapters: readonly Chapter[], layout: Layout): Booklet {
  const { paper, margins, density } = layout;
  let leaves: Leaf<Piece>[] = [];
  const chapterOfPage: Chapter[] = [];
  for (const chapter of chapters) {
    leaves = mayShare(chapterOfPage.at(-1), chapter, density)
      ? withFollower(leaves, chapter, layout)
      : withChapter(leaves, chapter, leaves.length, layout);
    while (chapterOfPage.length < leaves.length) chapterOfPage.push(chapter);
  }
  const margin = MARGINS[margins];
  const pages = chapterOfPage.map(({ owner = title, orientation }, index): Block => {
    const size = pageSize(paper, orientation);
    const spots = leaves[index]?.spots ?? [];
    const name = uniq(spots.map(({ piece }) => piece.chapter.name)).join(', ');
    return {
      ...size,
      // A preview draws its sheets again on demand, so a page takes its shapes only when asked.
      get shapes() {
        const blocks = spots.map(({ piece, x, y }) => place(piece.block, margin + x, margin + y));
        return [...blocks, ...footer(size, margin, owner, name, `${index + 1} / ${leaves.length}`)];
      },
    };
  });
  return { title, pages, bookmarks: bookmarksOf(chapters, leaves) };
}
