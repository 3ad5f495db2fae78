import { flow, label, row, stack, type Block } from '../../../drawing/blocks';
import { centredText, circle, line, path, polygon, short } from '../../../drawing/shapes';
import type { Details } from '../ship/details';
import { ARC_NAMES, ARCS, type Arc } from '../tables/arcs';
import { SMALL } from './boxes';
import { heading, type Point } from './hull/polygon';
import { LEAST_COLUMN, type Tile } from './masonry';
import { titled } from './tiles';

const SEXTANTS = ['RF', 'R', 'RR', 'LR', 'L', 'LF'] as const;

function pointAt(bearing: number, radius: number, centre: number): Point {
  const [x, y] = heading(bearing);
  return [centre + x * radius, centre + y * radius];
}

/** The six basic arcs round a ship, bow up. */
function rose(): Block {
  const radius = 22;
  const at = (bearing: number, out: number): Point => pointAt(bearing, out, radius);
  const sextants = SEXTANTS.flatMap((name, index) => [
    line(...at(index * 60, 0), ...at(index * 60, radius), { lineWidth: 0.4 }),
    centredText(...at(index * 60 + 30, 14.5), name, SMALL),
  ]);
  const ship = polygon([at(0, 6.5), at(140, 6), at(180, 2), at(220, 6)], { fill: 'black' });
  return { width: 2 * radius, height: 2 * radius, shapes: [circle(radius, radius, radius), ...sextants, ship] };
}

function dial(arc: Arc): Block {
  const radius = 6.5;
  const { from, width } = ARCS[arc];
  const [start, end] = [from, from + width].map((bearing) => pointAt(bearing, radius, radius).map(short).join(' '));
  const sector = path(`M${radius} ${radius}L${start}A${radius} ${radius} 0 ${width > 180 ? 1 : 0} 1 ${end}Z`, {
    fill: 'grey',
    stroke: 'none',
  });
  const face = { width: 2 * radius, height: 2 * radius, shapes: [sector, circle(radius, radius, radius)] };
  return stack([face, label(arc, SMALL)], 0.5, 'middle');
}

/** The basic arcs, and a dial for each other arc that this ship's weapons have. */
export function arcTiles({ groups }: Details): Tile[] {
  const used = new Set(groups.flatMap(({ arcs }) => arcs));
  if (used.size === 0) return [];
  const dials = ARC_NAMES.filter((arc) => used.has(arc) && ARCS[arc].width > 60 && ARCS[arc].width < 360).map(dial);
  const draw = (width: number): Block => {
    const basic = rose();
    return titled('Firing arcs', width, row([basic, flow(dials, width - basic.width - 5, 3)], 5, 'middle'));
  };
  return [{ least: LEAST_COLUMN, draw }];
}
