/** How long rounds take to come aboard. */
import { exact, larger, ZERO, type Fraction } from '../../core/exact';
import type { Route } from '../../games/logistics-contract';
import { countsOf, type Move } from '../ledger/entry';
import type { Situation } from '../situation';
import type { Vessel } from '../vessel';
import { isPayment } from './purchases';

/** What passes between one ship and one supplier. */
export interface Delivery {
  vessel: Vessel;
  route: Route;
  supplier?: Vessel;
  moves: Move[];
}

export interface TimedDelivery extends Delivery {
  hours: Fraction;
  working: string;
}

export function timed({ logistics, settings }: Situation, delivery: Delivery): TimedDelivery {
  if (delivery.moves.every(isPayment)) return { ...delivery, hours: ZERO, working: 'Payment only' };
  const rounds = Object.fromEntries(countsOf(delivery.moves));
  const { hours, working } = logistics.loading(delivery.route, rounds, settings);
  return { ...delivery, hours: exact(hours), working };
}

export function longest(deliveries: TimedDelivery[]): Fraction {
  const busy = new Map<Vessel, Fraction>();
  for (const { vessel, supplier = vessel, hours } of deliveries) {
    for (const ship of new Set([vessel, supplier])) busy.set(ship, hours.add(busy.get(ship) ?? 0));
  }
  return [...busy.values()].reduce(larger, ZERO);
}
