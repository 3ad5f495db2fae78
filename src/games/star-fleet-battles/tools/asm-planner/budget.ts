import { sumBy } from 'es-toolkit';
import { exact, ZERO } from '../../../../core/exact';
import { InputError } from '../../../../core/input-error';
import { otherAim, type Aim, type Offer } from './missile-search';

/** Sister ships that share a loadout, and what each could have: from the cheapest up, every offer better than the last. */
interface Buyer {
  quantity: number;
  offers: readonly Offer[];
}

/** The best choices so far, for each total price. */
type Totals = Record<'worth' | 'untidiness', Float64Array>;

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

  // Only some totals matter after each buyer: those that can have been spent so far, and from which the buyers still
  // to come can spend so much that no dearer offer is left within reach.
  let [least, most] = [size - (total(-1, 'price') - total(0, 'price') + Math.max(...prices)) / step, 0];
  const newTotals = (): Totals => ({ worth: new Float64Array(size), untidiness: new Float64Array(size) });
  let [latest, spare] = [newTotals(), newTotals()];
  const choices = menus.map((menu) => {
    const [{ worth: before, untidiness: untidyBefore }, { worth: best, untidiness: untidy }] = [latest, spare];
    const [first, last, chosen] = [Math.max(0, least), most, new Uint16Array(size)];
    const dearest = (menu.at(-1)?.price ?? 0) / step;
    best.fill(-Infinity, first, last + dearest + 1);
    menu.forEach((item, index) => {
      const steps = item.price / step;
      for (let from = first, end = Math.min(last, size - 1 - steps); from <= end; from++) {
        const to = from + steps;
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
    [latest, spare, least, most] = [spare, latest, least + dearest, most + dearest];
    return { menu, chosen };
  });

  const worth = latest.worth.fill(-Infinity, 0, Math.max(0, least));
  let spent = worth.indexOf(worth.reduce((a, b) => Math.max(a, b)));
  return choices
    .toReversed()
    .flatMap(({ menu, chosen }) => {
      const item = menu[chosen[spent] ?? 0];
      spent -= (item?.price ?? 0) / step;
      return item ? [item.offer] : [];
    })
    .reverse();
}
