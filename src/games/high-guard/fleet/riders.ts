/** Which of a carrier's berths hold the craft that are ships of a campaign. */
import { memoize, sortBy } from 'es-toolkit';
import type { ListedCraft } from '../../logistics-contract';
import { partsOf, type Blueprint, type HighGuard, type Part, type Ship } from '../schema';
import { designOf } from '../ship/design';
import { berthTons } from '../ship/fuel';
import { uspOf } from '../ship/usp';
import { fitsIn } from './berths';

type Rider = ListedCraft<HighGuard>;
export type Listed = readonly Rider[];

/**
 * Each sort of berth, with the index of each listed craft that is in one. `carriageOf` decides who is carried, and these
 * are aboard already: each takes a berth of its name, or of its USP if that was renamed, or else the smallest that fits,
 * even if it could make the jump. Outside tanks do not put one out of a berth of its own.
 */
export function berthsOf({ blueprint, rules }: Ship, listed: Listed): { craft: Part<'craft'>; berthed: number[] }[] {
  const berths = partsOf(blueprint, 'craft').map((craft) => ({ craft, berthed: [] as number[] }));
  const uspOfRider = memoize((rider: Blueprint) => uspOf(rider, designOf(rider, rules), rules).text);
  const free = (tons: number): typeof berths =>
    berths.filter(({ craft, berthed }) => berthed.length < craft.count && fitsIn(craft, tons));
  const choices = [
    ({ name, blueprint: { tons } }: Rider) => free(tons).find(({ craft }) => craft.name === name),
    (rider: Rider) =>
      free(rider.blueprint.tons).find(
        ({ craft }) => craft.design && craft.usp?.startsWith(uspOfRider(rider.blueprint)),
      ),
    (rider: Rider) =>
      sortBy(free(berthTons(rider.blueprint)), [
        ({ craft }) => Number(craft.tons > berthTons(rider.blueprint) && craft.price > 0),
        ({ craft }) => craft.tons,
      ])[0],
  ];
  let waiting = sortBy([...listed.entries()], [([, rider]) => -berthTons(rider.blueprint)]);
  for (const choose of choices) {
    waiting = waiting.filter(([index, rider]) => {
      const berth = choose(rider);
      berth?.berthed.push(index);
      return berth === undefined;
    });
  }
  return berths;
}

/** Carried craft that are not ships of the campaign. */
export function unlistedCraft(ship: Ship, listed: Listed): Part<'craft'>[] {
  return berthsOf(ship, listed)
    .map(({ craft, berthed }) => ({ ...craft, count: craft.count - berthed.length }))
    .filter(({ count }) => count > 0);
}
