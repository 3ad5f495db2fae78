import { sortBy, sumBy } from 'es-toolkit';
import { showDecimal } from '../../core/exact';
import { InputError } from '../../core/input-error';
import type { Ship } from '../../games/contract';
import { LAST_DAY, type Work } from '../ledger/entry';
import type { Base } from '../schema';
import type { Situation } from '../situation';

type Days = Pick<Work, 'begun' | 'due'>;

/** The room in the yards, as jobs are booked into it. Where a yard is full, they wait their turn. */
export class Slips {
  readonly #booked = new Map<string, (Days & { size: number })[]>();

  constructor(private readonly situation: Situation) {}

  #jobsAt({ id }: Base, sizeOf: (ship: Ship) => number): (Days & { size: number })[] {
    const jobs =
      this.#booked.get(id) ??
      [...this.situation.vessels.values()].flatMap(({ ship, work }) =>
        work?.base === id ? [{ ...work, size: sizeOf(ship) }] : [],
      );
    this.#booked.set(id, jobs);
    return jobs;
  }

  book(base: Base, ship: Ship, days: number): Days {
    const { day, logistics } = this.situation;
    const { yardRoom } = logistics;
    const from = (begun: number): Days => ({ begun, due: Math.min(LAST_DAY, begun + days) });
    if (!yardRoom || base.capacity === undefined) return from(day);

    const [size, jobs] = [yardRoom.sizeOf(ship), this.#jobsAt(base, yardRoom.sizeOf)];
    if (size > base.capacity) {
      const [room, needed] = [base.capacity, size].map((each) => showDecimal(each));
      throw new InputError(`The yard at ${base.name} takes ${room} ${yardRoom.unit}, and this ship is ${needed}.`);
    }
    // No job starts before one that was ordered earlier, so from the last start the yard only empties.
    let begun = jobs.reduce((last, job) => Math.max(last, job.begun), day);
    let used = sumBy(jobs, (job) => job.size);
    for (const job of sortBy(jobs, ['due'])) {
      if (used + size <= base.capacity) break;
      [begun, used] = [Math.max(begun, job.due), used - job.size];
    }
    jobs.push({ ...from(begun), size });
    return from(begun);
  }
}
