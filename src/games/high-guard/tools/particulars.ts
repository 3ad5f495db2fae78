import { groupBy, sumBy } from 'es-toolkit';
import type { Ship } from '../schema';
import { showCredits, showFigure } from '../ship/units';
import { POSITIONS } from '../tables/weapons';

/** The same turrets can be formed into different batteries, and the ratings follow from the ship as a whole. */
export function particulars({ blueprint, evaluation: { details } }: Ship): Map<string, string> {
  const batteries = groupBy(
    details.batteries,
    ({ position, factor }) => `${POSITIONS[position]}: batteries of factor ${factor}`,
  );
  const rows: [string, number][] = [
    ...Object.entries(batteries).map(([name, alike]): [string, number] => [name, sumBy(alike, ({ count }) => count)]),
    ['Tech level', blueprint.techLevel],
    ['Agility', details.ratings.agility],
    ['Crew', details.crew.total],
  ];
  const { price, turns } = details.ordnance;
  return new Map([
    ...rows.map(([name, value]): [string, string] => [name, showFigure(value)]),
    ['Ordnance, beside the price', showCredits(price)],
    ['Turns of fire', turns === undefined ? '–' : showFigure(turns)],
  ]);
}
