// The report as data, for other programs.
import { amountIn } from '../../games/logistics-contract';
import { yearlyUpkeep } from '../calendar';
import { showDay } from '../settings';
import { munitionIn, placeName, type Situation } from '../situation';
import type { ResupplyPlan } from '../supply/resupply';
import { forecastOf, readinessOf, vesselsListed, type Supplied } from './readiness';
import { stocksAshore } from './tables';

export function planJson(situation: Situation, { moves, cost, debts, hours, shortfalls }: ResupplyPlan): object {
  return {
    cost: cost.valueOf(),
    debts: debts.map(({ vessel, owed }) => ({ ship: vessel.name, owed: owed.valueOf() })),
    hours: hours.valueOf(),
    moves: moves.map(({ munition, count, from, to }) => ({
      munition: munitionIn(situation, munition).name,
      count,
      from: placeName(situation, from),
      to: placeName(situation, to),
    })),
    shortfalls: shortfalls.map(({ vessel, holder, munition, count, reason }) => ({
      ship: vessel.name,
      holder: holder.name,
      munition: munitionIn(situation, munition).name,
      count,
      reason,
    })),
  };
}

export function reportJson(situation: Situation, plan?: ResupplyPlan): object {
  const { campaign, day, books, logistics, settings } = situation;
  const supplied = ({ munition, aboard, wanted }: Supplied): object => ({
    munition: munition.name,
    aboard,
    loadout: wanted,
  });
  return {
    name: campaign.name,
    game: campaign.game,
    day,
    date: showDay(situation, day),
    unit: logistics.money.unit,
    treasury: books.treasury.valueOf(),
    yearlyIncome: amountIn(settings, 'income').valueOf(),
    yearlyUpkeep: yearlyUpkeep(situation).valueOf(),
    battles: books.battles,
    entries: books.entries,
    ships: vesselsListed(situation).map((vessel) => {
      const { ammunition, damage, rounds, remarks } = readinessOf(situation, vessel);
      return {
        name: vessel.name,
        class: vessel.ship.className,
        fleet: vessel.fleet.name,
        status: vessel.status,
        work: vessel.work ? { job: vessel.work.job, due: vessel.work.due } : null,
        ammunition: ammunition?.valueOf() ?? null,
        damage: damage.valueOf(),
        rounds: rounds.map(supplied),
        remarks: remarks.map((remark) => remark.text),
      };
    }),
    bases: stocksAshore(situation),
    stocks: forecastOf(situation).map((row) => ({
      ...supplied(row),
      ashore: row.ashore,
      perBattle: row.perBattle.valueOf(),
      battlesLeft: row.battles ?? null,
    })),
    resupply: plan && planJson(situation, plan),
  };
}
