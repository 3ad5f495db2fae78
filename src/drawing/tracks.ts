import { EMPTY, type Block } from './blocks';
import { sizeToFit } from './measure';
import { centredText, LEAST_BOX, type Ink, type Shape, type Tags } from './shapes';

export interface Cell extends Tags {
  text?: string;
  fill?: Ink;
}

/** `count` cells that damage can cross off, with ids from "prefix:0" on. */
export function damageCells(prefix: string, count: number, cell?: Cell): Cell[] {
  return Array.from({ length: count }, (_, index) => ({ ...cell, box: `${prefix}:${index}` }));
}

/** Boxes that share their borders, in rows of `perRow`. */
export function boxTrack(cells: readonly Cell[], perRow = cells.length, size = LEAST_BOX): Block {
  if (cells.length === 0) return EMPTY;
  const shapes: Shape[] = [];
  cells.forEach(({ text, fill, part, box, round, handle }, index) => {
    const x = (index % perRow) * size;
    const y = Math.floor(index / perRow) * size;
    shapes.push({ kind: 'rect', x, y, width: size, height: size, fill, part, box, round, handle });
    if (!text) return;
    const textSize = sizeToFit(text, size - 1, { size: size * 0.72 });
    shapes.push(centredText(x + size / 2, y + size / 2, text, { size: textSize }));
  });
  return { width: Math.min(perRow, cells.length) * size, height: Math.ceil(cells.length / perRow) * size, shapes };
}
