import { uniqBy } from 'es-toolkit';
import { sum, type Fraction } from '../../../core/exact';
import type { Table } from '../../../core/report';
import { plural } from '../../../core/words';
import { partsOf, type Ship } from '../schema';
import { PERCENT, upkeepPrice, yearlyMaintenance } from './price';
import { showMCr } from './units';

/** Sources differ over which figure is "the price", so each is given under its own name. */
export function priceTable({ blueprint, fit: { inOrdinary }, evaluation }: Ship): Table {
  const { price, weeks } = evaluation.details;
  const classes = partsOf(blueprint, 'craft').flatMap(({ design, price }) => (design && price > 0 ? design : []));
  const craftExtra = sum(uniqBy(classes, ({ id }) => id).map(({ firstShipExtra = 0 }) => firstShipExtra));
  const upkeep = [true, false].map((first) => yearlyMaintenance(upkeepPrice(price, first), inOrdinary));
  const priced = (label: string, first: Fraction, later?: Fraction): string[] => [
    label,
    showMCr(first),
    later ? showMCr(later) : '',
  ];
  return {
    columns: [
      { heading: 'Price and time' },
      { heading: 'First of class', align: 'end' },
      { heading: 'Later ships', align: 'end' },
    ],
    rows: [
      priced(`The ship; later ${PERCENT.laterShip}%`, price.own, price.discounted),
      ...(price.craft.gt(0) ? [priced('Carried craft', price.craft, price.craft)] : []),
      priced(`Architect's fee, ${PERCENT.fee}%`, price.fee),
      priced('In all', price.singly, price.inQuantity),
      ...(craftExtra.gt(0) ? [priced('Extra if its craft are new', craftExtra)] : []),
      [inOrdinary ? 'A year in ordinary' : 'Upkeep a year', ...upkeep.map(showMCr)],
      ['Building', plural(weeks.first, 'week'), plural(weeks.later, 'week')],
    ],
  };
}
