import { exact, sum, type Amount } from '../core/exact';
import { grouped } from '../core/grouped';
import type { Total } from '../core/total';
import type { Entry } from '../games/contract';

/** What each row adds to the fleet's price, which a discount may make less than its ships would cost alone. */
export function rowPrices(price: Total): (row: Entry) => Amount {
  const lines = grouped(price.lines, (line) => line.part);
  return ({ id, evaluation, quantity }) => {
    const own = lines.get(id);
    return own ? sum(own.map((line) => line.amount)) : exact(evaluation.price).mul(quantity);
  };
}
