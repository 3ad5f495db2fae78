import { clamp, sortBy, sumBy } from 'es-toolkit';
import { exact, ratio, smaller, sum, ZERO, type Fraction } from '../../core/exact';
import type { Munition } from '../../core/holder';
import { remembered } from '../../core/remembered';
import type { Remark } from '../../games/logistics-contract';
import { damageShare } from '../damage';
import { heldAt } from '../ledger/books';
import type { Lot } from '../ledger/entry';
import { showLots } from '../ledger/post';
import { showDay } from '../settings';
import { munitionIn, type Situation } from '../situation';
import { isAfloat, roomFor, unstowedOn, type Stowage, type Vessel } from '../vessel';

export interface Supplied {
  munition: Munition;
  aboard: number;
  wanted: number;
}

export interface Readiness {
  rounds: Supplied[];
  /** The mean, over the kinds of round in its loadout, of the share that is aboard. None if it carries no rounds. */
  ammunition?: Fraction;
  damage: Fraction;
  state: string;
  /** One that `isOrder` only repeats a standing order. */
  remarks: (Remark & { isOrder?: true })[];
}

const STATES = {
  building: 'Building',
  active: 'In service',
  'laid-up': 'Laid up',
  lost: 'Lost',
  'struck-off': 'Struck off',
};
const JOBS = { build: 'Building', refit: 'Refitting', repair: 'Under repair' };

export function vesselsListed({ vessels }: Situation): Vessel[] {
  return [...vessels.values()].filter((vessel) => vessel.status !== 'struck-off');
}

function suppliedTo(situation: Situation, holders: readonly Stowage[]): Supplied[] {
  const rows = new Map<string, Supplied>();
  for (const { load, wanted } of holders) {
    for (const [key, rounds] of [
      ['wanted', wanted],
      ['aboard', load],
    ] as const) {
      for (const [id, count] of Object.entries(rounds)) {
        if (count === 0) continue;
        const row = rows.get(id) ?? { munition: munitionIn(situation, id), aboard: 0, wanted: 0 };
        row[key] += count;
        rows.set(id, row);
      }
    }
  }
  return [...rows.values()];
}

function stateOf(situation: Situation, { status, work }: Vessel): string {
  if (!work) return STATES[status];
  const [doing, until] = work.begun > situation.day ? ['Waiting for the yard', work.begun] : [JOBS[work.job], work.due];
  return `${doing} until ${showDay(situation, until)}`;
}

/** Craft are not ammunition. Rounds in the hold, and free ones such as probes, count only on a ship that has no others. */
function ammunitionOf(situation: Situation, { holders }: Vessel): Fraction | undefined {
  const wantedIn = (...kinds: Stowage['kind'][]): Supplied[] =>
    suppliedTo(
      situation,
      holders.filter(({ kind }) => kinds.includes(kind)),
    ).filter(({ wanted }) => wanted > 0);
  const armed = wantedIn('ready', 'magazine').filter(({ munition }) => munition.price.valueOf() > 0);
  const counted = armed.length > 0 ? armed : wantedIn('ready', 'magazine', 'cargo');
  if (counted.length === 0) return undefined;
  return sum(counted.map(({ aboard, wanted }) => ratio(Math.min(aboard, wanted), wanted))).div(counted.length);
}

function warningOf(situation: Situation, heading: string, lots: readonly Lot[]): Remark[] {
  return lots.length > 0 ? [{ text: `${heading}: ${showLots(situation, lots)}`, tone: 'warning' }] : [];
}

function craftRemarks(situation: Situation, { holders }: Vessel): Remark[] {
  const hangars = holders.filter(({ kind }) => kind === 'hangar');
  const craft = suppliedTo(situation, hangars);
  const lots = (countOf: (row: Supplied) => number): Lot[] =>
    craft.map((row) => ({ munition: row.munition.id, count: countOf(row) })).filter(({ count }) => count > 0);
  const [missing, extra] = [lots((row) => row.wanted - row.aboard), lots((row) => row.aboard - row.wanted)];
  return [
    ...warningOf(situation, 'Craft missing', missing),
    ...warningOf(situation, 'Craft beyond its loadout', extra),
  ];
}

function carriage({ vessels }: Situation, { hull }: Vessel): Readiness['remarks'] {
  const parent = vessels.get(hull.parentId ?? '');
  if (!parent) return [];
  return [
    isAfloat(parent)
      ? { text: `Carried by ${parent.name}`, isOrder: true }
      : { text: `Its carrier, ${parent.name}, is gone`, tone: 'warning' },
  ];
}

export function readinessOf(situation: Situation, vessel: Vessel): Readiness {
  const afloat = isAfloat(vessel);
  return {
    rounds: afloat ? suppliedTo(situation, vessel.holders) : [],
    ammunition: afloat ? ammunitionOf(situation, vessel) : undefined,
    damage: damageShare(vessel),
    state: stateOf(situation, vessel),
    remarks: afloat
      ? [
          ...warningOf(situation, 'Unstowed', unstowedOn(vessel)),
          ...craftRemarks(situation, vessel),
          ...situation.logistics.remarks(vessel.ship, vessel.damaged),
          ...carriage(situation, vessel),
        ]
      : [],
  };
}

/** Whole percentages, in which only all is 100 and only none is 0. */
export function showShare(share: Fraction): string {
  const percent = share.mul(100).round().valueOf();
  return `${share.gt(0) && share.lt(1) ? clamp(percent, 1, 99) : percent}%`;
}

/** What a damaged holder has no room for is not asked for until it is repaired. */
export function isShort({ status, holders }: Vessel): boolean {
  return (
    status === 'active' &&
    holders.some((holder) =>
      Object.entries(holder.wanted).some(
        ([id, count]) => (holder.load[id] ?? 0) < count && (holder.whole === undefined || roomFor(holder, id) > 0),
      ),
    )
  );
}

export interface Forecast extends Supplied {
  ashore: number;
  /** Spent and not recovered, on average, but no more than today's ships can carry. Before the first battle, that. */
  perBattle: Fraction;
  /** For how many more battles, exactly. None if what is left is never used, or no ship now carries it. */
  lasts?: Fraction;
  /** That, in whole battles. */
  battles?: number;
}

/** Kept, since a report asks for it for its summary, its table and its charts. */
export const forecastOf = remembered((situation: Situation): readonly Forecast[] => {
  const { books, campaign, vessels } = situation;
  const afloat = new Map(
    suppliedTo(
      situation,
      [...vessels.values()].filter(isAfloat).flatMap((vessel) => vessel.holders),
    ).map((row) => [row.munition.id, row]),
  );
  const landed = campaign.bases.flatMap((base) => [...(books.stores.get(base.id)?.get('')?.keys() ?? [])]);
  const rows = Array.from(new Set([...afloat.keys(), ...landed]), (id): Forecast => {
    const row = afloat.get(id) ?? { munition: munitionIn(situation, id), aboard: 0, wanted: 0 };
    const ashore = sumBy(campaign.bases, (base) => heldAt(books, base.id, id));
    const used = heldAt(books, 'spent', id) + heldAt(books, 'salvage', id);
    const mean = books.battles > 0 ? ratio(Math.max(0, used), books.battles) : exact(row.wanted);
    const perBattle = row.wanted > 0 ? smaller(mean, exact(row.wanted)) : mean;
    const left = row.aboard + ashore;
    if (row.wanted === 0 || (left > 0 && perBattle.n === 0n)) return { ...row, ashore, perBattle };
    const lasts = left > 0 ? exact(left).div(perBattle) : ZERO;
    return { ...row, ashore, perBattle, lasts, battles: lasts.floor().valueOf() };
  });
  return sortBy(rows, [(row) => row.munition.name]);
});
