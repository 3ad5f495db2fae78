import { exact, showDecimal, type Amount, type Fraction } from '../core/exact';
import { readTypedNumber } from '../core/typed-number';
import { withUnit } from '../core/total';
import { plural } from '../core/words';
import type { Logistics, Setting, Settings } from '../games/logistics-contract';
import type { CampaignDocument } from './schema';

export const DAYS_A_YEAR = 365;

function allowed(setting: Setting, value: Settings[string]): Settings[string] {
  if (setting.kind === 'choice') return setting.options.find((option) => option.value === value)?.value;
  const read = readTypedNumber(String(value));
  if ('problem' in read || read.value.lt(setting.min) || read.value.gt(setting.max)) return undefined;
  return setting.kind === 'whole' ? read.value.floor().valueOf() : read.value.toFraction();
}

/** The referee's value for each setting or, failing one within its range, the game's usual value. */
export function settingsOf({ settings }: CampaignDocument, logistics: Logistics): Settings {
  return Object.fromEntries(
    logistics.settings.map((each) => [each.key, allowed(each, settings[each.key]) ?? each.initial]),
  );
}

interface Reckoning {
  logistics: Logistics;
  settings: Settings;
}

export function yearOn({ settings }: Reckoning, day: number): number {
  return Number(settings.firstYear) + Math.floor(day / DAYS_A_YEAR);
}

export function showDay(reckoning: Reckoning, day: number): string {
  return reckoning.logistics.showDate(yearOn(reckoning, day), (day % DAYS_A_YEAR) + 1);
}

/** The last credits of a large sum only make it hard to read. */
export const LARGE_SUM_PLACES = 3;

/** To a whole point or, in money that is kept to the millionth, a thousandth. Such sums are shown exactly at any size. */
export function roundedUp({ logistics }: Pick<Reckoning, 'logistics'>, amount: Fraction): Fraction {
  return amount.ceil(logistics.moneyPlaces > LARGE_SUM_PLACES ? LARGE_SUM_PLACES : 0);
}

export function showMoney({ logistics }: Pick<Reckoning, 'logistics'>, amount: Amount): string {
  const places =
    Math.abs(amount.valueOf()) < 100 ? logistics.moneyPlaces : Math.min(LARGE_SUM_PLACES, logistics.moneyPlaces);
  return withUnit(logistics.money, showDecimal(amount, places));
}

/** The price of one round or craft. */
export function showPrice({ logistics }: Pick<Reckoning, 'logistics'>, price: Amount): string {
  return (price.valueOf() < 1 && logistics.showSmallSum?.(price)) || showMoney({ logistics }, price);
}

/** "2 days 4 hours", "20 minutes". */
export function showHours(hours: Amount): string {
  const minutes = exact(hours).mul(60).ceil().valueOf();
  const parts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  return (
    Object.entries(parts)
      .flatMap(([unit, count]) => (count > 0 ? [plural(count, unit)] : []))
      .join(' ') || 'no time'
  );
}
