import { EMPTY, paragraph, stack, type Block } from '../../../../drawing/blocks';
import { textWidth } from '../../../../drawing/measure';
import type { Frame, TextStyle } from '../../../../drawing/shapes';
import { BOX, boxes, LABEL, SMALL, wideBox, type Box } from '../boxes';

/** How far from the centreline a group belongs, from the keel outwards. */
export const BERTHS = ['keel', 'flank', 'edge', 'wing', 'nacelle'] as const;
export type Berth = (typeof BERTHS)[number];

/** Boxes of one kind that stand together under one label. */
export interface SystemGroup {
  /** The handle by which it is dragged. */
  id: string;
  part: string;
  label: string;
  /** Under the boxes: a weapon's arcs. */
  note: string;
  cells: Box[];
  /** It is an option mount, or what fills one. */
  mounted: boolean;
  /** Its one box fills two option mounts. */
  double: boolean;
  berth: Berth;
  side?: 'left' | 'right';
  /** From 0 at the bow to 100 at the stern. */
  station: number;
}

export interface DrawnGroup extends SystemGroup {
  block: Block;
}

/** x runs from the centreline, and y from the foremost group. */
export interface PlacedGroup extends Frame {
  group: DrawnGroup;
  /** The id of its mirror image, which moves with it. */
  twin?: string;
}

const WIDEST_LABEL = 4.4 * BOX;
const LONGEST_NACELLE = 18;

/** The number of lines, near the ideal, that leaves the fewest places empty. */
function evenLines(count: number, ideal: number): number {
  const near = Math.max(1, Math.round(ideal));
  return [near, near + 1].find((lines) => count % lines === 0 && lines < ideal + 1) ?? near;
}

function perRow({ cells: { length }, berth, note }: SystemGroup, depth?: number): number {
  if (depth) return Math.max(Math.min(2, length), Math.ceil(length / (berth === 'nacelle' ? LONGEST_NACELLE : depth)));
  if (berth === 'nacelle') return evenLines(length, Math.max(length > 3 ? 2 : 1, Math.sqrt(length / 3)));
  if (length <= (note && berth === 'keel' ? 4 : 3)) return length;
  return Math.ceil(length / evenLines(length, Math.max(2, Math.sqrt(length / 2.6))));
}

export function drawGroup(group: SystemGroup, depth?: number): DrawnGroup {
  const track = group.double
    ? wideBox(2 * BOX, group.cells[0], { size: 7.2 })
    : boxes(group.cells, perRow(group, depth), 'middle');
  const words = (text: string, style: TextStyle): Block => {
    const width = Math.min(
      Math.max(...text.split('\n').map((each) => textWidth(each, style))),
      Math.max(track.width, WIDEST_LABEL),
    );
    return text ? paragraph(text, width, { ...style, align: 'middle' }) : EMPTY;
  };
  return { ...group, block: stack([words(group.label, LABEL), track, words(group.note, SMALL)], 0.6, 'middle') };
}

export function placeGroup(group: DrawnGroup, middle: number, y: number, twin?: DrawnGroup): PlacedGroup {
  const { width, height } = group.block;
  return { group, x: middle - width / 2, y, width, height, twin: twin?.id };
}
