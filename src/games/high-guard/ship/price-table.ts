import { uniqBy } from 'es-toolkit';
import { sum } from '../../../core/exact';
import type { Table } from '../../../core/report';
import { plural } from '../../../core/words';
import { partsOf, type Ship } from '../schema';
import { yearlyMaintenance } from './price';
import { showMCr } from './units';

/** Sources differ over which figure is "the price", so each is given under its own name. */
export function priceTable({ blueprint, fit: { inOrdinary }, evaluation }: Ship): Table {
  const { price, weeks } = evaluation.details;
  const classes = partsOf(blueprint, 'craft').flatMap(({ design, price }) => (design && price > 0 ? design : []));
  const craftExtra = sum(uniqBy(classes, ({ id }) => id).map(({ firstShipExtra = 0 }) => firstShipExtra));
  return {
    columns: [{ heading: 'Price and time' }, { heading: '', align: 'end' }],
    rows: [
      ['The ship', showMCr(price.own)],
      ...(price.craft.gt(0) ? [['Carried craft', showMCr(price.craft)]] : []),
      ["Architect's fee, 1%", showMCr(price.fee)],
      ['First of the class', showMCr(price.singly)],
      [`Each later ship, at 80%${price.craft.gt(0) ? ', and craft' : ''}`, showMCr(price.inQuantity)],
      ...(craftExtra.gt(0) ? [['Extra if its craft are new classes', showMCr(craftExtra)]] : []),
      [inOrdinary ? 'A year in ordinary' : 'Upkeep a year', showMCr(yearlyMaintenance(price.total, inOrdinary))],
      ['Building the first', plural(weeks.first, 'week')],
      ['Building each later ship', plural(weeks.later, 'week')],
    ],
  };
}
