import { sumBy } from 'es-toolkit';
import { circle, path } from '../../../../drawing/shapes';
import type { Arc, Blueprint } from '../../schema';
import { curve, SOLID, towards, type Glyph } from './pen';

/** The side of the square that a weapon stands in. Sheets are laid out on a grid of these. */
export const CELL = 30;

/** The radii of a ring, and the degrees left clear at each end of a segment. */
const BAND = { outer: 13, inner: 10.4, nick: 3.5 };

/** A hull's arcs, and the way that they are turned. */
export interface Compass {
  ring: readonly Arc[];
  orientation: Blueprint['orientation'];
}

/** The middle of an arc, in degrees clockwise from the bow. */
export function bearingOf(arc: Arc, { ring, orientation }: Compass): number {
  const turn = orientation === 'beta' && ring.length === 6 ? 30 : 0;
  return turn + (360 * ring.indexOf(arc)) / ring.length;
}

/** The way that arcs point on the whole, from -179 to 180. Arcs that balance, as all round does, point nowhere. */
export function meanBearing(arcs: readonly Arc[], compass: Compass): number | undefined {
  const points = arcs.filter((arc) => compass.ring.includes(arc)).map((arc) => towards(bearingOf(arc, compass), 100));
  const [starboard, fore] = [sumBy(points, ([x]) => x), -sumBy(points, ([, y]) => y)];
  if (Math.hypot(starboard, fore) < 1) return undefined;
  if (Math.abs(starboard) < 1) return fore > 0 ? 0 : 180;
  return Math.round((Math.atan2(starboard, fore) * 180) / Math.PI);
}

/** Path data for one arc's part of a ring. */
export function arcSegment(arc: Arc, compass: Compass, { outer, inner, nick } = BAND): string {
  const [middle, half] = [bearingOf(arc, compass), 180 / compass.ring.length - nick];
  return `M${curve(middle - half, middle + half, outer)}L${curve(middle + half, middle - half, inner)}Z`;
}

/** A faint circle, with a solid segment for each arc covered. */
export function arcRing(arcs: readonly Arc[], compass: Compass): Glyph {
  const segments = compass.ring.filter((arc) => arcs.includes(arc)).map((arc) => arcSegment(arc, compass));
  const faint = circle(0, 0, (BAND.outer + BAND.inner) / 2, { stroke: 'grey', lineWidth: 0.3 });
  return [faint, ...(segments.length > 0 ? [path(segments.join(''), SOLID)] : [])];
}
