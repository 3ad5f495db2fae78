import { compact } from 'es-toolkit';
import { showDecimal, sum } from '../../core/exact';
import type { Table } from '../../core/report';
import { listed, listedBriefly, plural } from '../../core/words';
import { amountIn } from '../../games/logistics-contract';
import { yearlyUpkeep } from '../calendar';
import { asOn } from '../past';
import { showDay, showHours, showMoney } from '../settings';
import type { Situation } from '../situation';
import { fundsNeeded, onlyPays, type ResupplyPlan } from '../supply/resupply';
import { isAfloat } from '../vessel';
import { forecastOf, vesselsListed, type Forecast } from './readiness';
import { resupplyTables } from './resupply-tables';
import { accountsTable, basesTable, battlesTable, forecastTable, readinessTable, workTable } from './tables';

function describeDeliveries(situation: Situation, plan: ResupplyPlan): string {
  const { moves, cost, hours, shortfalls } = plan;
  const short = new Set(shortfalls.map((each) => each.vessel)).size;
  if (moves.length === 0)
    return short > 0
      ? `Nothing can be supplied to ${plural(short, 'ship')} in need.`
      : 'Every ship has its full loadout.';
  const outcome = short > 0 ? `, and leaves ${plural(short, 'ship')} short` : '';
  if (onlyPays(plan)) return `Resupply loads nothing and pays ${showMoney(situation, cost)} for rounds used${outcome}.`;
  return `Resupply costs ${showMoney(situation, cost)} and takes ${showHours(hours)}${outcome}.`;
}

function describeFundsNeeded(situation: Situation, plan: ResupplyPlan, where: string): string | undefined {
  const needed = fundsNeeded(situation, plan);
  if (!needed) return undefined;
  const [full, held, more] = [plan.fullCost, situation.books.treasury, needed].map((amount) =>
    showMoney(situation, amount),
  );
  return `A full resupply costs ${full} and the treasury holds ${held}, so pay in ${more}${where}.`;
}

/** It says where money is paid in, unless it stands beside a button for that. */
export function describePlan(situation: Situation, plan: ResupplyPlan, { besideButton = false } = {}): string {
  const owed = showMoney(situation, sum(plan.debts.map((debt) => debt.owed)));
  return compact([
    describeDeliveries(situation, plan),
    plan.debts.length > 0 && `${owed} is left to pay for rounds used.`,
    describeFundsNeeded(situation, plan, besideButton ? '' : ' under Stores'),
  ]).join(' ');
}

export function describeForecast(situation: Situation): string | undefined {
  const lasting = forecastOf(situation).filter((row): row is Required<Forecast> => row.lasts !== undefined);
  const [first] = lasting.toSorted((a, b) => a.lasts.compare(b.lasts));
  if (!first) return undefined;
  const { battles } = situation.books;
  const rate = battles > 0 ? 'At the rate so far' : 'If each battle takes a full loadout';
  const outlook = first.battles > 0 ? `last ${plural(first.battles, 'more battle')}` : 'will not last another';
  const shortest = listedBriefly(
    lasting.filter((row) => row.lasts.equals(first.lasts)).map(({ munition }) => munition.name),
  );
  return `${rate}, stocks ${outlook}. ${first.lasts.equals(0) ? 'None left' : 'First to run out'}: ${shortest}.`;
}

function whereabouts({ vessels, bases, day }: Situation): string {
  const fleets = new Set([...vessels.values()].filter(isAfloat).map(({ fleet }) => fleet));
  const places = Array.from(fleets, (fleet) => {
    const base = bases.get(asOn(fleet, day).baseId ?? '');
    return `${fleet.name} is ${base ? `at ${base.name}` : 'under way'}`;
  });
  return places.length > 0 ? ` ${listedBriefly(places)}.` : '';
}

function summaryLines(situation: Situation): string[] {
  const { books, settings, day } = situation;
  const vessels = vesselsListed(situation);
  const counts = { 'in service': 'active', 'laid up': 'laid-up', building: 'building', lost: 'lost' };
  const ships = Object.entries(counts).flatMap(([state, status]) => {
    const count = vessels.filter((vessel) => vessel.status === status).length;
    return count > 0 ? [`${showDecimal(count)} ${state}`] : [];
  });
  return [
    `${showDay(situation, day)}, after ${plural(books.battles, 'battle')}. Ships: ${listed(ships) || 'none'}.${whereabouts(situation)}`,
    `Treasury ${showMoney(situation, books.treasury)}. A year brings in ${showMoney(situation, amountIn(settings, 'income'))} and costs ${showMoney(situation, yearlyUpkeep(situation))} in upkeep.`,
    describeForecast(situation) ?? [],
  ].flat();
}

/** The logistics report, for paper and the terminal. `plan` is what resupply would do today. */
export function reportOf(situation: Situation, plan?: ResupplyPlan): { lines: string[]; tables: Table[] } {
  const tables = [readinessTable, forecastTable, basesTable, workTable, battlesTable, accountsTable].map((table) =>
    table(situation),
  );
  // The working of each bill would add pages, and the deliveries and debts give its sums.
  const proposed = plan
    ? resupplyTables(situation, { ...plan, bills: [] }).map((table) => ({
        ...table,
        title: `${table.title}, if resupplied today`,
      }))
    : [];
  return {
    lines: [...summaryLines(situation), ...(plan ? [describePlan(situation, plan)] : [])],
    tables: [...tables, ...proposed].filter((table) => table.rows.length > 0),
  };
}
