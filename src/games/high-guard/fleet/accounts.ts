import { exact, ZERO, type Amount, type Fraction } from '../../../core/exact';
import type { Line } from '../../../core/total';
import { remembered } from '../../../core/remembered';
import { titleOf } from '../../title';
import type { Entry, Part } from '../schema';
import { refuellingOf, tankage } from '../ship/fuel';
import { PERCENT, upkeepPrice, yearlyMaintenance } from '../ship/price';
import { times } from '../ship/units';
import type { Refuelling } from '../tables/engineering';
import type { Berths } from './berths';

type TotalKey = 'price' | 'maintenance' | 'vessels' | 'pilots' | 'ordnance';

/** What the ships of a row, or the craft of one sort aboard them, add to each of the squadron's totals. */
export interface Account extends Record<TotalKey, Line | undefined> {
  /** The tankage of them all, and where they can fill it. */
  fuel: Amount;
  refuelling?: Refuelling;
}

/** So many vessels, or vehicles, all alike. */
interface Lot {
  label: string;
  row: Entry;
  vessels: number;
  tons: number;
  /** What bears upkeep, and what is paid once for the class and bears none. */
  paid: Fraction;
  fee: Fraction;
  working: string;
  ordnance: Fraction;
  fuelEach: Amount;
  refuelling?: Refuelling;
}

/** A berth with neither a price nor a crew is empty, and a vehicle is no vessel. */
export function isVessel({ vehicle, price, crew }: Part<'craft'>): boolean {
  return !vehicle && price + crew > 0;
}

export function titleAboard({ craft, host }: Berths): string {
  return `${craft.name || 'A craft'} aboard ${titleOf(host)}`;
}

function accountOf({ label, row, vessels, tons, paid, fee, working, ordnance, fuelEach, refuelling }: Lot): Account {
  const line = (amount: Amount, working?: string): Line | undefined =>
    amount.valueOf() === 0 ? undefined : { label, part: row.id, amount, working };
  const pilots = tons < 500 ? 1 : tons <= 20_000 ? 2 : 3;
  const { inOrdinary } = row.fit;
  // Whole tons are kept as plain numbers, which a long squadron adds much faster.
  const fuel = times(fuelEach, vessels);
  const rate = inOrdinary
    ? `${PERCENT.maintenanceInOrdinary}%, in ordinary`
    : `${PERCENT.maintenance}% of the price paid, without fees`;
  return {
    price: line(paid.add(fee), working),
    maintenance: line(yearlyMaintenance(paid, inOrdinary), rate),
    vessels: line(vessels),
    pilots: line(vessels * pilots, `${vessels} × ${pilots}`),
    ordnance: line(ordnance),
    fuel: fuel.d === 1n ? fuel.valueOf() : fuel,
    refuelling,
  };
}

/** The first of each class pays in full and pays the architect; the rest pay 80%. */
function rowAccount(row: Entry, firstOfClass: boolean): Account {
  const { blueprint, quantity, evaluation } = row;
  const { price, fuel, ordnance } = evaluation.details;
  const later = quantity - (firstOfClass ? 1 : 0);
  const working = [firstOfClass && 'the first in full, with the fee', later > 0 && `${later} at ${PERCENT.laterShip}%`];
  return accountOf({
    label: titleOf(row),
    row,
    vessels: quantity,
    tons: blueprint.tons,
    paid: upkeepPrice(price, false, ZERO)
      .mul(later)
      .add(firstOfClass ? upkeepPrice(price, true, ZERO) : ZERO),
    fee: firstOfClass ? price.fee : ZERO,
    working: working.filter(Boolean).join('; '),
    ordnance: ordnance.price.mul(quantity),
    fuelEach: tankage(blueprint, fuel),
    refuelling: refuellingOf(blueprint),
  });
}

/**
 * Craft that are not on the list themselves, at their price in the design. The first of a class from the library
 * pays in full and pays the architect, as it would on the list. A campaign counts such craft all alike, so that extra
 * bears no upkeep.
 */
function craftAccount(berths: Berths, firstOfClass: boolean): Account {
  const { host, craft, count } = berths;
  const extra = (firstOfClass && craft.design?.firstShipExtra) || 0;
  return accountOf({
    label: titleAboard(berths),
    row: host,
    vessels: isVessel(craft) ? count : 0,
    tons: craft.hullTons ?? craft.tons,
    paid: times(craft.price, count),
    fee: exact(extra),
    working: `${count} at MCr${craft.price}${extra ? `, and MCr${extra} more for the first of the class` : ''}`,
    ordnance: ZERO,
    fuelEach: craft.fuel ?? 0,
    refuelling: craft.refuelling,
  });
}

const firstRow = remembered((entry: Entry) => rowAccount(entry, true));
export const laterRow = remembered((entry: Entry) => rowAccount(entry, false));
const firstCraft = remembered((berths: Berths) => craftAccount(berths, true));
export const laterCraft = remembered((berths: Berths) => craftAccount(berths, false));

export function accountsOf(entries: readonly Entry[], open: readonly Berths[]): Account[] {
  const inService = new Set<string>();
  const entersService = (designId: string): boolean => !inService.has(designId) && Boolean(inService.add(designId));
  return [
    ...entries.map((entry) => (entersService(entry.designId) && !entry.fit.repeatOrder ? firstRow : laterRow)(entry)),
    ...open.map((berths) => {
      const { design, price } = berths.craft;
      return (design && price > 0 && entersService(design.id) ? firstCraft : laterCraft)(berths);
    }),
  ];
}

/** The lines of each total, gathered in one pass. */
export function linesOf(accounts: readonly Account[]): Record<TotalKey, Line[]> {
  const lines: Record<TotalKey, Line[]> = { price: [], maintenance: [], vessels: [], pilots: [], ordnance: [] };
  for (const { price, maintenance, vessels, pilots, ordnance } of accounts) {
    if (price) lines.price.push(price);
    if (maintenance) lines.maintenance.push(maintenance);
    if (vessels) lines.vessels.push(vessels);
    if (pilots) lines.pilots.push(pilots);
    if (ordnance) lines.ordnance.push(ordnance);
  }
  return lines;
}
