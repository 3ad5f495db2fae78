// Damage is a list of boxes on the ship's own sheet, so no game has to describe it twice.
import { capitalize, difference, lowerCase, union } from 'es-toolkit';
import { ratio, type Fraction } from '../core/exact';
import { grouped } from '../core/grouped';
import type { Block } from '../drawing/blocks';
import type { Shape } from '../drawing/shapes';
import type { Ship } from '../games/contract';
import { uncounted } from '../games/logistics-common';
import type { Logistics } from '../games/logistics-contract';
import type { Condition } from './ledger/books';

/** Boxes whose ids differ only in their last number. They are crossed off in the order in which they are drawn. */
export interface Track {
  id: string;
  name: string;
  boxes: string[];
}

export function damageShare({ damaged, boxes }: Condition): Fraction {
  return ratio(damaged.length, Math.max(1, boxes, damaged.length));
}

function boxesIn(shapes: readonly Shape[]): string[] {
  return shapes.flatMap((shape) => [
    ...(shape.box === undefined || shape.round !== undefined ? [] : [shape.box]),
    ...(shape.kind === 'group' ? boxesIn(shape.shapes) : []),
  ]);
}

export function boxesOn(panels: readonly Block[]): string[] {
  return [...new Set(panels.flatMap((panel) => boxesIn(panel.shapes)))];
}

/** A track is named after the part whose id is in its own or, failing that, after its id. */
function nameOf(track: string, { evaluation }: Ship): string {
  const lines = evaluation.totals.flatMap((total) => total.lines);
  const words = track.split(/[:/]/);
  for (const [at, word] of words.entries()) {
    const line = lines.find(({ part }) => part === word);
    if (line) return [uncounted(line.label), ...words.slice(at + 1).map(lowerCase)].join(', ');
  }
  return capitalize(lowerCase(track));
}

/** In the sheet's order, after those that the game says are hit first or else one so much the longest that it takes most hits. */
export function tracksOf(boxes: readonly string[], ship: Ship, logistics: Logistics): Track[] {
  const byTrack = grouped(boxes, (box) => (logistics.standsAlone?.(box) ? box : box.replace(/[:.]\d+$/, '')));
  const tracks = Array.from(byTrack, ([id, boxes]): Track => ({
    id,
    name: logistics.trackName?.(ship, id) ?? nameOf(id, ship),
    boxes,
  }));
  const [longest, next] = tracks.toSorted((a, b) => b.boxes.length - a.boxes.length);
  const likeliest = longest && next && longest.boxes.length >= 2 * next.boxes.length ? [longest] : [];
  const first = logistics.hitFirst?.(ship).flatMap((id) => tracks.filter((track) => track.id === id));
  return union(first ?? likeliest, tracks);
}

/** The damage with just the first so many boxes of this track crossed off. */
export function withHits(damaged: readonly string[], { boxes }: Track, hits: number): string[] {
  return [...difference(damaged, boxes), ...boxes.slice(0, hits)];
}
