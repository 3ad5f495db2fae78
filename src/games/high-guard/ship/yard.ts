import { isEqual } from 'es-toolkit';
import { larger, ratio, showDecimal, ZERO, type Fraction } from '../../../core/exact';
import type { Line } from '../../../core/total';
import { differences, uncounted } from '../../logistics-common';
import type { Terms } from '../../logistics-contract';
import { partsOf, type Blueprint, type Part, type Ship } from '../schema';
import type { Item } from './item';
import { PERCENT } from './price';
import { percentOf, times } from './units';

const DAYS_A_WEEK = 7;

/** Trillion Credit Squadron: the price as a multiple of the part's, and the share of the building time. */
const REFITS = {
  drive: { rate: 1.5, time: ratio(1, 4) },
  other: { rate: 1.1, time: ratio(1, 10) },
  removal: { rate: 0.25, time: ratio(1, 10) },
};

export function isFirstOfClass({ fit }: Ship, sisters: number): boolean {
  return sisters === 0 && !fit.repeatOrder;
}

export function buildTerms(ship: Ship, sisters: number): Terms {
  const { price, weeks } = ship.evaluation.details;
  const first = isFirstOfClass(ship, sisters);
  const hull: Line[] = first
    ? [
        { label: 'First of its class', amount: price.own },
        { label: 'Architect’s fee', amount: price.fee, working: `${PERCENT.fee}%` },
      ]
    : [
        {
          label: 'Later ship of its class',
          amount: percentOf(price.own, PERCENT.laterShip),
          working: `${PERCENT.laterShip}% of ${showDecimal(price.own)}`,
        },
      ];
  return {
    lines: [...hull, ...(price.craft.gt(0) ? [{ label: 'Carried craft', amount: price.craft }] : [])],
    days: DAYS_A_WEEK * (first ? weeks.first : weeks.later),
    instalments: true,
  };
}

interface Job extends Line {
  time: Fraction;
}

function job(label: string, kind: keyof typeof REFITS, price: Fraction): Job {
  const { rate, time } = REFITS[kind];
  return { label, amount: times(price, rate), working: `${rate} × ${showDecimal(price)}`, time };
}

/** More or fewer of the same thing, such as turrets or staterooms: only the difference is worked on. */
function differsInCount(old: Item, now: Item): boolean {
  const [was, is] = [old, now].map(({ label }) => uncounted(label));
  return now.section === 'Quarters' || (was === is && old.label !== now.label);
}

function jobFor(old: Item | undefined, now: Item): Job {
  const kind = now.section === 'Drives' ? 'drive' : 'other';
  if (!old) return job(`Add: ${now.label}`, kind, now.price);
  if (!differsInCount(old, now)) return job(`Replace with: ${now.label}`, kind, now.price);
  const more = now.price.sub(old.price);
  return more.lt(0)
    ? job(`Reduce to: ${now.label}`, 'removal', more.neg())
    : job(`Increase to: ${now.label}`, kind, more);
}

/** Takes the first such item out of the list. */
function take(items: Item[], wanted: (item: Item) => boolean): Item | undefined {
  const index = items.findIndex(wanted);
  return index < 0 ? undefined : items.splice(index, 1)[0];
}

function jobsBetween(before: readonly Item[], after: readonly Item[]): Job[] {
  const old = [...before];
  const changed = after.filter(
    (now) =>
      !take(old, ({ label, price, tons }) => label === now.label && price.equals(now.price) && tons.equals(now.tons)),
  );
  // All magazines are one part, so each takes the place only of its namesake.
  const formerOf = ({ part, section, label }: Item): Item | undefined =>
    take(
      old,
      (was) => was.part === part && was.section === section && (section !== 'Magazines' || was.label === label),
    );
  const jobs = changed.map((now) => jobFor(formerOf(now), now));
  return [...jobs, ...old.map((item) => job(`Remove: ${item.label}`, 'removal', item.price))];
}

/** These limits on refits are unconfirmed, so they only warn. */
function beyondRefit(from: Ship, to: Ship): string[] {
  const differs = (read: (blueprint: Blueprint) => unknown): boolean =>
    !isEqual(read(from.blueprint), read(to.blueprint));
  const grown = to.evaluation.details.items.filter(({ part, section, label, tons }) => {
    if (section !== 'Drives' && !label.startsWith('Spinal')) return false;
    return tons.gt(from.evaluation.details.items.find((item) => item.part === part)?.tons ?? 0);
  });
  const tubes = ({ blueprint }: Ship): number =>
    partsOf(blueprint, 'launch-tube').reduce((all, { count }) => all + count, 0);
  return [
    differs(({ tons, configuration, armour }) => [tons, configuration, armour]) && 'change the hull or its armour',
    differs((blueprint) => partsOf(blueprint, 'bay').map(({ count }) => count)) && 'change the number of bays',
    grown.length > 0 && 'enlarge a drive, power plant or spinal mount',
    tubes(to) > tubes(from) && 'add launch tubes',
  ].flatMap((what) => (what ? [`A refit is not usually allowed to ${what}.`] : []));
}

export function craftLines(craft: readonly Part<'craft'>[]): Line[] {
  return craft.map(({ name, count, price }) => ({ label: name || 'Craft', amount: times(price, count) }));
}

/** Craft that are taken out are landed, and not sold, so they take nothing off the price of others. */
function craftAdded(was: Line[], is: Line[]): Line[] {
  return differences(was, is).flatMap(({ label, by }) => (by.gt(0) ? [{ label: `Buy: ${label}`, amount: by }] : []));
}

/** The jobs go on together, so the refit takes as long as the longest. `craftOf` gives those that come with a ship. */
export function refitTerms(from: Ship, to: Ship, craftOf: (ship: Ship) => Part<'craft'>[]): Terms {
  const [was, is] = [from.evaluation.details, to.evaluation.details];
  const jobs = jobsBetween(was.items, is.items);
  const share = jobs.map(({ time }) => time).reduce(larger, ZERO);
  return {
    lines: [...jobs, ...craftAdded(craftLines(craftOf(from)), craftLines(craftOf(to)))],
    days: share.mul(DAYS_A_WEEK * is.weeks.first),
    warnings: beyondRefit(from, to),
  };
}
