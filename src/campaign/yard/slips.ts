import { partition, sortBy, sumBy } from 'es-toolkit';
import { showDecimal } from '../../core/exact';
import { InputError } from '../../core/input-error';
import { plural } from '../../core/words';
import type { Ship } from '../../games/contract';
import { LAST_DAY, type Change, type Work } from '../ledger/entry';
import { post } from '../ledger/post';
import type { Base } from '../schema';
import type { Situation } from '../situation';
import type { Vessel } from '../vessel';

type Days = Pick<Work, 'begun' | 'due'>;

type Job = Days & { size: number };

function jobsAt(base: string, vessels: Iterable<Vessel>, sizeOf: (ship: Ship) => number): Job[] {
  return [...vessels].flatMap(({ ship, work }) => (work?.base === base ? [{ ...work, size: sizeOf(ship) }] : []));
}

/** The room in the yards, as jobs are booked into it. Where a yard is full, they wait their turn. */
export class Slips {
  readonly #booked = new Map<string, Job[]>();

  constructor(
    private readonly situation: Situation,
    /** The ships whose jobs are already booked, if not all of them. */
    private readonly inHand?: Vessel[],
  ) {}

  book(base: Base, ship: Ship, days: number): Days {
    const { day, logistics, vessels } = this.situation;
    const { yardRoom } = logistics;
    const from = (begun: number): Days => ({ begun, due: Math.min(LAST_DAY, begun + days) });
    if (!yardRoom || base.capacity === undefined) return from(day);

    const size = yardRoom.sizeOf(ship);
    const jobs = this.#booked.get(base.id) ?? jobsAt(base.id, this.inHand ?? vessels.values(), yardRoom.sizeOf);
    this.#booked.set(base.id, jobs);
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

/** Jobs that wait their turn begin sooner once one ahead of them is given up, or the yard is enlarged. */
export function moveUp(before: Situation): Situation {
  const { day, logistics, bases, vessels } = before;
  const sizeOf = ({ ship }: Vessel): number => logistics.yardRoom?.sizeOf(ship) ?? 0;
  const [waiting, begun] = partition([...vessels.values()], ({ work }) => work !== undefined && work.begun > day);
  const slips = new Slips(before, begun);
  // Of those that begin on one day the largest goes first, so that none passes a job that it was waiting behind.
  const changes = sortBy(waiting, [({ work }) => work?.begun, (vessel) => -sizeOf(vessel)]).flatMap(
    (vessel): Change[] => {
      const { id, ship, work } = vessel;
      const base = work && bases.get(work.base);
      if (!base || sizeOf(vessel) > (base.capacity ?? Infinity)) return [];
      const days = slips.book(base, ship, work.due - work.begun);
      return days.begun < work.begun ? [{ ship: id, work: { ...work, ...days } }] : [];
    },
  );
  if (changes.length === 0) return before;
  const moved = changes.length > 1 ? plural(changes.length, 'ship') : vessels.get(changes[0]?.ship ?? '')?.name;
  return post(before, { kind: 'yard', text: `Work on ${moved} moves up in the yard`, changes });
}

/** Whether the yard has more in hand than it takes, on some day of this ship's job. */
export function isOverbooked({ day, logistics: { yardRoom }, bases, vessels }: Situation, { work }: Vessel): boolean {
  const capacity = work && bases.get(work.base)?.capacity;
  if (!yardRoom || !work || capacity === undefined) return false;
  const jobs = jobsAt(work.base, vessels.values(), yardRoom.sizeOf);
  const usedOn = (when: number): number => sumBy(jobs, (job) => (job.begun <= when && when < job.due ? job.size : 0));
  const starts = jobs.map(({ begun }) => Math.max(day, begun, work.begun));
  return starts.some((when) => when < work.due && usedOn(when) > capacity);
}
