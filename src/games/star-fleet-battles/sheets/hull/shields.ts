import { clamp } from 'es-toolkit';
import { EMPTY, place, tagged, type Block } from '../../../../drawing/blocks';
import type { Frame, Shape } from '../../../../drawing/shapes';
import { BOX, boxes, captioned, type Box } from '../boxes';

/** The boxes of shields #1 to #6, clockwise from the bow. */
export type Shields = readonly (readonly Box[])[];

export interface ShieldRing {
  blocks: Block[];
  /** The room that the ring needs on each side of the outline. */
  fore: number;
  aft: number;
  side: number;
  /** The least outline that keeps the six shields apart. Those at the sides may reach past its ends. */
  least: { width: number; height: number };
}

const CLEAR = 7;
/** In boxes. A weak shield is one line, and a strong one grows long before it grows deep, as depth crowds the ship. */
const LONGEST = { line: 16, end: 24, side: 16 };

/** A shield is a few even lines along its side of the ship. */
function depthAtEnd(count: number): number {
  return Math.max(count > LONGEST.line ? 2 : 1, Math.ceil(count / LONGEST.end));
}

function depthAtSide(count: number): number {
  return Math.max(count > 24 ? 3 : 2, Math.ceil(count / LONGEST.side));
}

export function shieldRing(shields: Shields, part: string): ShieldRing {
  const blocks = shields.map((cells, index) => {
    if (cells.length === 0) return EMPTY;
    const across = index % 3 === 0 ? Math.ceil(cells.length / depthAtEnd(cells.length)) : depthAtSide(cells.length);
    const track = boxes(cells, across, index % 3 === 0 ? 'middle' : index < 3 ? 'start' : 'end');
    return tagged(captioned(`SHIELD #${index + 1}`, track), { part });
  });
  const most = (size: 'width' | 'height', ...which: number[]): number =>
    Math.max(...which.map((number) => blocks[number - 1]?.[size] ?? 0));
  const room = (size: number): number => (size > 0 ? size + CLEAR : 0);
  const [fore, aft] = [room(most('height', 1)), room(most('height', 4))];
  const flank = 2 * most('height', 2, 3, 5, 6) + 2 * BOX;
  return {
    blocks,
    fore,
    aft,
    side: room(most('width', 2, 3, 5, 6)),
    least: { width: most('width', 1, 4), height: flank - 2 * Math.min(fore, aft) },
  };
}

/** Close round the outline, but no closer than keeps the shields apart. */
export function placeShields({ blocks, side, least }: ShieldRing, outline: Frame, envelope: Frame): Shape[] {
  const reach = Math.max(outline.width, least.width) / 2;
  const height = Math.max(outline.height, least.height);
  const middle = clamp(
    outline.y + outline.height / 2,
    envelope.y + height / 2,
    envelope.y + envelope.height - height / 2,
  );
  return blocks.map((block, index) => {
    if (index === 0) return place(block, -block.width / 2, middle - height / 2 - CLEAR - block.height);
    if (index === 3) return place(block, -block.width / 2, middle + height / 2 + CLEAR);
    const x = (index < 3 ? 1 : -1) * (reach + (CLEAR + side) / 2);
    const y = middle + (index === 1 || index === 5 ? -1 : 1) * Math.max(height / 4, (block.height + BOX) / 2);
    return place(block, x - block.width / 2, y - block.height / 2);
  });
}
