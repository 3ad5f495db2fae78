import { isEqual, pick } from 'es-toolkit';
import { exact } from '../../core/exact';
import { InputError } from '../../core/input-error';
import { vesselIn, type Situation } from '../situation';
import { isAfloat } from '../vessel';
import { booksOf, conditionOf, type Condition } from './books';
import { written, type Change } from './entry';
import { post } from './post';

function undone({ ship, status, design, value, damaged, repaired, work }: Change, was: Condition): Change {
  return {
    ship,
    ...(status && { status: was.status }),
    ...(design && was.design && { design: was.design }),
    ...(value && { value: written(was.value) }),
    ...(damaged && { repaired: damaged }),
    ...(repaired && { damaged: repaired }),
    ...(work !== undefined && { work: was.work ?? null }),
  };
}

function checkUnchangedSince(situation: Situation, number: number, change: Change): void {
  const then = conditionOf(booksOf(situation.campaign.ledger, number), change.ship);
  const now = vesselIn(situation, change.ship);
  const keys = ['status', 'design', 'work'] as const;
  if (!isEqual(pick(then, keys), pick(now, keys))) {
    throw new InputError(`A later entry has changed ${now.name}. Take that one back first.`);
  }
}

/** Posts the opposite of an entry, at that entry's own prices. Both stay in the ledger. Entries count from 1. */
export function reverse(before: Situation, number: number): Situation {
  const { ledger } = before.campaign;
  const entry = ledger[number - 1];
  if (!entry) throw new InputError(`The ledger has no entry ${number}.`);
  if (before.books.reversed.has(number)) throw new InputError(`Entry ${number} has already been taken back.`);
  if (entry.reverses) throw new InputError(`Entry ${number} is itself a correction. Enter what it took back afresh.`);
  const { money, moves = [], changes = [] } = entry;
  for (const change of changes) checkUnchangedSince(before, number, change);
  const earlier = booksOf(ledger, number - 1);
  const after = post(
    before,
    {
      kind: 'correction',
      text: `Takes back entry ${number}`,
      reverses: number,
      money: money && written(exact(money).neg()),
      moves: moves.toReversed().map((move) => ({ ...move, from: move.to, to: move.from })),
      changes: changes.map((change) => undone(change, conditionOf(earlier, change.ship))),
    },
    { onCredit: true },
  );
  for (const vessel of changes.map((change) => vesselIn(after, change.ship))) {
    if (!isAfloat(vessel) && vessel.holders.some((holder) => Object.keys(holder.load).length > 0)) {
      throw new InputError(`${vessel.name} has taken on rounds since entry ${number}. Unload them first.`);
    }
  }
  return after;
}
