import { columnsOf, paragraph, place, stack, type Block } from '../../../drawing/blocks';
import { shortened } from '../../../drawing/measure';
import { line, text, type Shape, type Size, type TextStyle } from '../../../drawing/shapes';
import type { Panel } from '../../sheet-contract';
import type { Ship } from '../schema';

export const BODY: TextStyle = { size: 7.5 };
export const STRONG: TextStyle = { size: 7.5, bold: true };
export const SMALL: TextStyle = { size: 6.5, ink: 'grey' };
export const BOX = 10;
export const TITLE_GAP = 1.5;
export const ROW_GAP = 1;

export const TITLE_BASELINE = 6.5;
const TITLE_HEIGHT = 9.5;
/** The room for a ship's name at the right of a title. */
const NAME_WIDTH = 170;
const LONGEST_NOTE = 600;

/** A design shown by itself, rather than a ship of a squadron. */
export function isClass({ id, designId }: Ship): boolean {
  return id === designId;
}

/** Words that a user can make as long as they like, cut so that no block outgrows a page. */
export function note(words: string, width: number, style = BODY): Block {
  return paragraph(words.length > LONGEST_NOTE ? `${words.slice(0, LONGEST_NOTE)}…` : words, width, style);
}

/** A panel may be printed apart from its ship's heading, so its title names the ship too. */
export function titleRule(title: string, ship: string, width: number, headings: Shape[] = []): Block {
  const style = { size: 7, bold: true };
  const caps = title.toUpperCase();
  return {
    width,
    height: TITLE_HEIGHT,
    shapes: [
      text(0, TITLE_BASELINE, caps, style),
      ...headings,
      text(width, TITLE_BASELINE, shortened(ship.replace(/\s+/g, ' '), NAME_WIDTH, SMALL), { ...SMALL, align: 'end' }),
      line(0, 9, width, 9, { lineWidth: 0.8 }),
    ],
  };
}

/** The rows under their title, in as few panels as the page's height allows. */
export function titledPanels(
  section: string,
  title: Block,
  rows: readonly Block[],
  { height }: Size,
  gap: number,
): Panel[] {
  return columnsOf(rows, height - title.height - TITLE_GAP, gap).map((body) => ({
    ...stack([title, body], TITLE_GAP),
    section,
  }));
}

/** Blocks at the given distances from the left, top-aligned, across the whole width. */
export function across(width: number, ...cells: [x: number, block: Block][]): Block {
  return {
    width,
    height: Math.max(...cells.map(([, block]) => block.height)),
    shapes: cells.map(([x, block]) => place(block, x, 0)),
  };
}
