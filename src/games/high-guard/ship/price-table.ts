import type { Table } from '../../../core/report';
import { plural } from '../../../core/words';
import type { Fit } from '../schema';
import type { Design } from './design';
import { yearlyMaintenance } from './price';
import { showMCr } from './units';

/** Sources differ over which figure is "the price", so each is given under its own name. */
export function priceTable({ price, weeks }: Design, { inOrdinary }: Fit): Table {
  return {
    columns: [{ heading: 'Price and time' }, { heading: '', align: 'end' }],
    rows: [
      ['The ship', showMCr(price.own)],
      ...(price.craft.gt(0) ? [['Carried craft', showMCr(price.craft)]] : []),
      ["Architect's fee, 1%", showMCr(price.fee)],
      ['First of the class', showMCr(price.singly)],
      ['Each later ship, at 80%', showMCr(price.inQuantity)],
      [inOrdinary ? 'A year in ordinary' : 'Maintenance a year', showMCr(yearlyMaintenance(price.total, inOrdinary))],
      ['Building the first', plural(weeks.first, 'week')],
      ['Building each later ship', plural(weeks.later, 'week')],
    ],
  };
}
