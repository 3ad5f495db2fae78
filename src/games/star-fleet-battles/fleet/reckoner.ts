import { range, sum } from 'es-toolkit';
import type { Reckoner } from '../../contract';
import type { Rules, SfbEntry } from '../schema';
import { CAPS, fighterCount, MOST_FIGHTERS } from './patrol';
import { is, isShip, sumOf, type Ships } from './ships';

/** Something of which a patrol may have only so much: what is left of it, and what one of each design offered takes. */
interface Room {
  left: number;
  takes: number[];
}

/** The first is for ships: a flagship, all that the best rating commands, and one in the scout slot if any can be. */
function roomsOf(entries: Ships, offered: Ships): Room[] {
  const all = [...entries, ...offered];
  const rating = Math.max(0, ...all.filter(isShip).map(({ blueprint }) => blueprint.commandRating));
  const scoutSlot = all.some((ship) => is('scout')(ship) || is('pf-tender')(ship));
  const roomFor = (most: number, each: (ship: SfbEntry) => number | boolean): Room => ({
    left: most - sumOf(entries, each),
    takes: offered.map((ship) => Number(each(ship))),
  });
  return [
    roomFor(1 + rating + Number(scoutSlot), isShip),
    roomFor(MOST_FIGHTERS, (ship) => fighterCount([{ ...ship, quantity: 1 }]).value.valueOf()),
    ...CAPS.filter(({ unconfirmed }) => !unconfirmed).map(({ most, test }) => roomFor(most, test)),
  ];
}

/** Lets a search for ships to add turn back at the patrol limits, which it would otherwise meet only at its end. */
export function reckoner(entries: Ships, offered: Ships, { patrolLimits }: Rules): Reckoner {
  const prices = offered.map(({ evaluation }) => evaluation.price.valueOf());
  const rooms = patrolLimits ? roomsOf(entries, offered) : [];
  const used = (counts: readonly number[], each: number[]): number =>
    sum(counts.map((count, place) => count * (each[place] ?? 0)));
  const designs = offered.map(({ quantity }, place) => {
    const fitting = rooms.map(({ left, takes }) => (takes[place] ? Math.floor(left / takes[place]) : Infinity));
    const most = Math.max(0, Math.min(quantity, ...fitting));
    return { most, terms: [range(most + 1).map((count) => count * (prices[place] ?? 0))] };
  });
  return {
    designs,
    price: (counts) => (rooms.some(({ left, takes }) => used(counts, takes) > left) ? Infinity : used(counts, prices)),
    reach(counts) {
      const [ships] = rooms;
      if (!ships || ships.takes.includes(0, counts.length)) return Infinity;
      return (ships.left - used(counts, ships.takes)) * Math.max(0, ...prices.slice(counts.length));
    },
  };
}
