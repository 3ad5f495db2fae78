import * as z from 'zod';
import { advance } from '../../src/campaign/calendar';
import { muster } from '../../src/campaign/muster';
import { moveFleet } from '../../src/campaign/orders';
import { newCampaign } from '../../src/campaign/schema';
import { following, loadSituation, situationOf } from '../../src/campaign/situation';
import { planResupply, resupply } from '../../src/campaign/supply/resupply';
import { enterFunds } from '../../src/campaign/supply/stores';
import { withinTurns } from '../../src/campaign/turns-of-fire';
import { ratio } from '../../src/core/exact';
import { total } from '../../src/core/total';
import { commonSettings, loadingAtBase, REFEREES_YARD } from '../../src/games/logistics-common';
import { loadGame } from '../../src/games/registry';
import { fleetOf } from './fleets';

// A made-up game, small enough that every figure in the tests can be worked out in the head.

const COINS = { key: 'coins', label: 'Coins', unit: 'coins' };
const SHELL = { id: 'shell', name: 'Shell', price: 2 };
const ROCKET = { id: 'rocket', name: 'Rocket', price: ratio(10, 3) };

function evaluate({ blueprint: { guns, magazine, hold }, loadout: { rockets } }) {
  const takes = [
    { munition: SHELL, room: 1 },
    { munition: ROCKET, room: 2 },
  ];
  const holder = (id, kind, capacity, load) => ({ id, name: id, kind, capacity, unit: 'crates', takes, load });
  const lines = [
    { label: 'Guns', amount: 10 * guns },
    { label: 'Magazine', amount: magazine },
    { label: 'Hull', amount: 50 },
  ];
  const price = total(COINS, lines);
  const holders = [
    holder('guns', 'ready', guns, { shell: guns }),
    holder('magazine', 'magazine', magazine, { shell: magazine - 2 * rockets, rocket: rockets }),
    holder('hold', 'cargo', hold, {}),
  ];
  return { caption: '', price: price.value, totals: [price], figures: {}, holders, findings: [], details: {} };
}

export const game = {
  id: 'full-thrust',
  schemas: {
    blueprint: z.strictObject({ guns: z.int(), magazine: z.int(), hold: z.int() }),
    fit: z.strictObject({}),
    loadout: z.strictObject({ rockets: z.int() }),
    rules: z.strictObject({}),
  },
  evaluate,
  evaluateFleet: () => ({ price: total(COINS, []), totals: [], findings: [] }),
};

const allRockets = (holder) =>
  holder.kind === 'magazine' ? { ...holder, load: { rocket: Math.floor(holder.capacity / 2) } } : holder;

export const logistics = {
  money: COINS,
  moneyPlaces: 2,
  showDate: (year, day) => `${year}.${day}`,
  settings: [
    ...commonSettings(COINS, { firstYear: 1, upkeep: 10, laidUp: 1, repairDays: 40 }),
    ...REFEREES_YARD.settings(),
    { key: 'accounting', kind: 'choice', options: [{ value: 'navy' }, { value: 'adventurer' }], initial: 'included' },
    { key: 'instalments', kind: 'whole', min: 0, max: 1, initial: 0 },
  ],
  accounting: (settings) => settings.accounting,
  holders: (ship) => ship.evaluation.holders,
  rearmings: [{ id: 'rockets', name: 'Rockets', reload: (holders) => holders.map(allRockets) }],
  refillsLaunchers: true,
  firesCargo: () => false,
  feeds: (ship) => [{ perTurn: ship.blueprint.guns, munitions: ['shell'] }],
  recoverable: (munition) => munition === 'rocket',
  remarks: () => [],
  lot: () => 1,
  needsBase: () => undefined,
  madeBy: () => undefined,
  loading: (route, _, settings) =>
    route === 'base' ? loadingAtBase(settings) : { hours: route === 'within' ? 0 : 1, working: route },
  value: (ship) => ship.evaluation.price,
  build: (ship, _, settings) => ({
    ...REFEREES_YARD.build('Ship', ship.evaluation.price, settings),
    instalments: settings.instalments === 1,
  }),
  refit: (from, to, settings) =>
    REFEREES_YARD.refit(from.evaluation.totals[0].lines, to.evaluation.totals[0].lines, settings),
};

export function design(name, guns, magazine, hold, rockets = 0) {
  return { id: name, name, notes: '', blueprint: { guns, magazine, hold }, fit: {}, loadout: { rockets } };
}

/** Worth 100: 4 shells ready, and 6 shells and 2 rockets in the magazine. */
export const GUNSHIP = design('Gunship', 4, 10, 4, 2);
/** Worth 70: 20 shells in the magazine, and an empty hold. */
export const STORESHIP = design('Storeship', 0, 20, 30);

/** Gunships ship-1 and ship-2 and the storeship ship-3, at base-1. */
export function toyCampaign(funds = 1000, settings = {}) {
  const blank = situationOf(game, logistics, { ...newCampaign(game, 'toy', 'Toy war'), settings });
  return muster(enterFunds(blank, funds, ''), fleetOf(game.id, {}, [GUNSHIP, 2], [STORESHIP, 1]));
}

/** A campaign of a real game, with 10,000 in the treasury and this fleet. */
export async function campaignOf(fleet, settings = {}) {
  const blank = await loadSituation({ ...newCampaign(await loadGame(fleet.game), 'test', 'Test'), settings });
  return muster(enterFunds(blank, 10_000, ''), fleet);
}

export const amended = (now, changes) => following(now, { ...now.campaign, ...changes });
export const ordered = (now, id, orders) =>
  amended(now, { ships: now.campaign.ships.map((ship) => (ship.id === id ? { ...ship, ...orders } : ship)) });
export const sentTo = (now, baseId) => now.campaign.fleets.reduce((each, { id }) => moveFleet(each, id, baseId), now);
export const resupplied = (now) => resupply(now, planResupply(now));
export const finished = (quote) => {
  const begun = quote.accept();
  return advance(begun, quote.due - begun.day);
};
export const battleOf = (ships, name = '') => ({ name, ships: new Map(Object.entries(ships)) });
export const loadOf = (now, ship) =>
  Object.fromEntries(now.vessels.get(ship).holders.map((holder) => [holder.id, holder.load]));
export const treasuryOf = (now) => now.books.treasury.toFraction();

/** A ship's part of the battle form, once so many of one kind are typed. */
export function entered(now, vessel, form, key, count) {
  const firing = withinTurns(now, vessel, form, key, count);
  return { ...firing, spent: { ...firing.spent, [key]: count } };
}
