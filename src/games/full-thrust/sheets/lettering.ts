import { chunk } from 'es-toolkit';
import { oneLine } from '../../../core/words';
import { label, paragraph, place, runsWithin, stack, type Block } from '../../../drawing/blocks';
import { textWidth } from '../../../drawing/measure';
import { LEAST_TEXT, type TextStyle } from '../../../drawing/shapes';

export const SMALL = { size: LEAST_TEXT };
export const SMALL_BOLD = { size: LEAST_TEXT, bold: true };

/** What an opponent's copy says in place of a secret. */
export const NOT_SHOWN = 'load not shown';

/** As wide as its words, and wrapped if that is more than `room`. */
export function snug(words: string, room: number, style: TextStyle = SMALL): Block {
  const plain = oneLine(words);
  return paragraph(plain, Math.min(room, textWidth(plain, style)), style);
}

export function captioned(block: Block, words: string): Block {
  return stack([block, label(words, SMALL)], 0, 'middle');
}

/** As few rows as will fit, and as even: four blocks stand two and two, not three and one. */
export function evenRuns(blocks: readonly Block[], room: number, gap: number): Block[][] {
  const fitted = (run: readonly Block[]): Block[][] => runsWithin(run, room, gap, (block) => block.width);
  return chunk(blocks, Math.ceil(blocks.length / fitted(blocks).length) || 1).flatMap(fitted);
}

export function centredIn(width: number, block: Block): Block {
  return { width, height: block.height, shapes: [place(block, (width - block.width) / 2, 0)] };
}

export function blank(width: number, height: number): Block {
  return { width, height, shapes: [] };
}
