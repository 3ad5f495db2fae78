import { exact } from '../../core/exact';
import { InputError } from '../../core/input-error';
import { checkStillBerthed } from '../berths';
import type { Hull } from '../schema';
import { designIn, vesselIn, type Situation } from '../situation';
import { isAfloat } from '../vessel';
import { draftOf } from '../yard/quotes';
import { isOverbooked, moveUp } from '../yard/slips';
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

/** A ship's changes come off in the order opposite to that in which they were made. New dates for a job are no bar. */
function checkUnchangedSince(situation: Situation, number: number, changes: Change[]): void {
  const { campaign, books } = situation;
  const changed = new Map(changes.map((change) => [change.ship, change]));
  for (let later = campaign.ledger.length; changed.size > 0 && later > number; later--) {
    const entry = campaign.ledger[later - 1];
    if (!entry?.changes || entry.reverses || books.reversed.has(later)) continue;
    const since = entry.changes.find(({ ship, work }) => changed.has(ship) && !(work && changed.get(ship)?.work));
    if (since) {
      const { name } = vesselIn(situation, since.ship);
      throw new InputError(`Entry ${later} has changed ${name} since then. Take that one back first.`);
    }
  }
}

/** A later ship of a class may be cheaper only because the first pays for the design. */
function checkNoCheaperSister({ vessels }: Situation, changes: Change[]): void {
  for (const { ship, status } of changes) {
    const first = status === 'building' ? vessels.get(ship) : undefined;
    const sister =
      first &&
      [...vessels.values()].find(
        (each) => each.status === 'building' && each.design === first.design && each.value.lt(first.value),
      );
    if (sister)
      throw new InputError(
        `${sister.name} was ordered at the price of a later ship of the class. Take that back first.`,
      );
  }
}

/** A refit that is cancelled is again drawn up, and not yet ordered. */
function shipsWithDrafts(before: Situation, changes: Change[]): Hull[] {
  const ordered = new Map(changes.map(({ ship, work }) => [ship, work?.design]));
  return before.campaign.ships.map((ship) => {
    const drawn = ordered.get(ship.id);
    return drawn ? { refit: draftOf(designIn(before, drawn)), ...ship } : ship;
  });
}

/** Posts the opposite of an entry, at that entry's own prices. Both stay in the ledger. Entries count from 1. */
export function reverse(before: Situation, number: number): Situation {
  const { ledger } = before.campaign;
  const entry = ledger[number - 1];
  if (!entry) throw new InputError(`The ledger has no entry ${number}.`);
  if (before.books.reversed.has(number)) throw new InputError(`Entry ${number} has already been taken back.`);
  if (entry.reverses) throw new InputError(`Entry ${number} is itself a correction. Enter what it took back afresh.`);
  const { money, moves = [], changes = [] } = entry;
  checkUnchangedSince(before, number, changes);
  checkNoCheaperSister(before, changes);
  const earlier = booksOf(ledger, number - 1);
  if (changes.some(({ ship, work }) => work && conditionOf(earlier, ship).work))
    throw new InputError(`Entry ${number} only moves work up in the yard. To cancel a job, take back its order.`);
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
    { onCredit: true, alongWith: { ships: shipsWithDrafts(before, changes) } },
  );
  const changed = changes.map((change) => vesselIn(after, change.ship));
  checkStillBerthed(before, after, changed);
  for (const vessel of changed) {
    if (!isAfloat(vessel) && vessel.holders.some((holder) => Object.keys(holder.load).length > 0)) {
      throw new InputError(`${vessel.name} has taken on rounds since entry ${number}. Unload them first.`);
    }
    if (isOverbooked(after, vessel))
      throw new InputError(`Other work has taken the place of ${vessel.name} in the yard. Take that back first.`);
  }
  return moveUp(after);
}
