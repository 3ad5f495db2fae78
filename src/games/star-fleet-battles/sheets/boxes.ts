import { chunk } from 'es-toolkit';
import { showMixed, type Amount } from '../../../core/exact';
import { label, stack, type Block } from '../../../drawing/blocks';
import { shortened } from '../../../drawing/measure';
import { centredText, polygon, rect, type Alignment, type TextStyle } from '../../../drawing/shapes';
import { boxTrack, type Cell } from '../../../drawing/tracks';

/** Every box of every ship is this size: 3.5 mm. */
export const BOX = 10;

export const CAPTION: TextStyle = { size: 7, bold: true };
export const LABEL: TextStyle = { size: 6, bold: true };
export const SMALL: TextStyle = { size: 6 };

/** Gives mixed numbers an en space, as in small print "3 1/5" would be read as 31/5. */
export const opened = (words: string): string => words.replace(/(?<=\d) (?=\d+\/)/g, '\u2002');
export const mixed = (amount: Amount): string => opened(showMixed(amount));

export interface Box extends Cell {
  /** Added by a refit. */
  refit?: boolean;
}

const CORNER = 2.6;

/** A refit box is shaded, and its corner is marked too, since a grey printer shades the tinted boxes as well. */
function line(cells: readonly Box[]): Block {
  if (!cells.some(({ refit }) => refit)) return boxTrack(cells, cells.length, BOX);
  const filled = cells.map((cell): Cell => (cell.refit ? { ...cell, fill: 'shade' } : cell));
  const track = boxTrack(filled, cells.length, BOX);
  const corners = cells.flatMap(({ refit }, index) => {
    const x = index * BOX;
    // prettier-ignore
    return refit ? [polygon([[x, 0], [x + CORNER, 0], [x, CORNER]], { fill: 'black', stroke: 'none' })] : [];
  });
  return { ...track, shapes: [...track.shapes, ...corners] };
}

export function boxes(cells: readonly Box[], perRow = cells.length, align: Alignment = 'start'): Block {
  return stack(chunk(cells, Math.max(1, perRow)).map(line), 0, align);
}

/** One box of any width, with as much of its words as it has room for. */
export function wideBox(width: number, { text = '', ...style }: Cell = {}, lettering = SMALL, height = BOX): Block {
  const words = text ? [centredText(width / 2, height / 2, shortened(text, width - 0.5, lettering), lettering)] : [];
  return { width, height, shapes: [rect(0, 0, width, height, style), ...words] };
}

export function blanks(count: number, cell: Cell = {}): Cell[] {
  return Array<Cell>(count).fill(cell);
}

/** Every tenth box has its number, as does the last. */
export function numbered<T extends Cell>(cells: readonly T[]): T[] {
  return cells.map((cell, index) =>
    (index + 1) % 10 === 0 || index + 1 === cells.length ? { ...cell, text: String(index + 1) } : cell,
  );
}

export function captioned(caption: string, block: Block): Block {
  return stack([label(caption, LABEL), block], 0.6, 'middle');
}
