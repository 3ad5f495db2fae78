import { sumBy } from 'es-toolkit';
import { exact, ZERO } from '../../../../core/exact';
import { InputError } from '../../../../core/input-error';
import { otherAim, type Aim, type Offer } from './missile-search';

/** Sister ships that share a loadout, and what each could have: from the cheapest up, every offer better than the last. */
export interface Buyer {
  quantity: number;
  offers: readonly Offer[];
}

/** Steps of the search, past which it would not be quick. */
const MOST_STEPS = 300_000_000;

/**
 * The offer for each buyer that gives the fleet the most of the aim, then of the other, for the lowest price within
 * the budget. One ship's light frames can pay for another's load. A multiple-choice knapsack, solved exactly.
 */
export function shareBudget(buyers: readonly Buyer[], budget: number, aim: Aim): Offer[] {
  const total = (end: number, key: Aim | 'price'): number =>
    sumBy(buyers, ({ quantity, offers }) => quantity * (offers.at(end)?.[key] ?? 0));
  if (total(-1, 'price') <= budget) return buyers.flatMap(({ offers }) => offers.slice(-1));

  // Everything is counted from each buyer's cheapest offer, and prices in the largest step that divides them all.
  const second = otherAim(aim);
  const weight = 1 + sumBy(buyers, ({ quantity, offers }) => quantity * Math.max(...offers.map((o) => o[second])));
  const menus = buyers.map(({ quantity, offers }) =>
    offers.map((offer) => {
      const more = (key: Aim | 'price'): number => quantity * (offer[key] - (offers[0]?.[key] ?? 0));
      const untidiness = quantity * offer.untidiness;
      return { offer, price: more('price'), worth: more(aim) * weight + more(second), untidiness };
    }),
  );
  const prices = new Set(menus.flat().map(({ price }) => price));
  const step = [...prices].reduce((divisor, price) => divisor.gcd(exact(price)), ZERO).valueOf();
  const size = 1 + Math.floor((budget - total(0, 'price')) / step);
  if (size * menus.flat().length > MOST_STEPS) {
    throw new InputError('These are too many ships to share one budget. Give it for each ship.', 'BPV to spend');
  }

  let [worth, untidiness] = [new Float64Array(size).fill(-Infinity).fill(0, 0, 1), new Float64Array(size)];
  const choices = menus.map((menu) => {
    const [before, untidyBefore] = [worth, untidiness];
    const [best, untidy, chosen] = [before.map(() => -Infinity), new Float64Array(size), new Uint16Array(size)];
    menu.forEach((item, index) => {
      for (let from = 0, to = item.price / step; to < size; from++, to++) {
        const gain = (before[from] ?? 0) + item.worth;
        const rival = best[to] ?? 0;
        if (gain < rival) continue;
        const mess = (untidyBefore[from] ?? 0) + item.untidiness;
        if (gain === rival && mess >= (untidy[to] ?? 0)) continue;
        best[to] = gain;
        untidy[to] = mess;
        chosen[to] = index;
      }
    });
    [worth, untidiness] = [best, untidy];
    return { menu, chosen };
  });

  let spent = worth.indexOf(worth.reduce((most, each) => Math.max(most, each)));
  return choices
    .toReversed()
    .flatMap(({ menu, chosen }) => {
      const item = menu[chosen[spent] ?? 0];
      spent -= (item?.price ?? 0) / step;
      return item ? [item.offer] : [];
    })
    .reverse();
}
