import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { yearlyUpkeep } from '../../../src/campaign/calendar';
import { checkFleet, entryOf } from '../../../src/fleet/evaluate';
import { craftFrom } from '../../../src/games/high-guard/editing/craft';
import game from '../../../src/games/high-guard/game';
import { priceTable } from '../../../src/games/high-guard/ship/price-table';
import { highGuardDesign, highGuardFleet } from '../../campaign/fleets';
import { campaignOf } from '../../campaign/toy';
import { craft, FIGHTER, open, ship } from './support';

const upkeepOf = ({ totals }) => totals.find(({ key }) => key === 'maintenance').value;
/** MCr12.8, so 10.24 in quantity. */
const gnat = (more) => ship({ ...FIGHTER, className: 'Gnat', ...more });

test.each(['marchwarden-squadron', 'tollgate-picket'])('%s costs a campaign what its roster says', async (name) => {
  const [{ documents }] = await open([name, readFileSync(`resources/starters/high-guard/${name}.fleetwright`)]);
  const fleet = documents.find(({ kind }) => kind === 'fleet');
  expect(yearlyUpkeep(await campaignOf(fleet)).valueOf()).toBe(upkeepOf(checkFleet(game, fleet)).valueOf());
});

test('a listed craft keeps its own berth in a campaign, though that was renamed and another is as large', async () => {
  const [wasp, midge] = ['2', '1'].map((computer) => highGuardDesign(`Model ${computer}`, { ...FIGHTER, computer }));
  const berth = (design, name) => ({ ...craftFrom(entryOf(game, design, ship().rules)), id: name, name, count: 2 });
  const carrier = highGuardDesign('Hive', { parts: [berth(wasp, 'Blue'), berth(midge, 'Red')] });
  const fleet = highGuardFleet([carrier, 1], [midge, 2]);
  const campaign = await campaignOf(fleet);
  const hangars = campaign.vessels.get('ship-1').holders.filter(({ kind }) => kind === 'hangar');
  expect(hangars.map(({ part }) => part)).toEqual(['Blue']);
  expect(yearlyUpkeep(campaign).valueOf()).toBe(upkeepOf(checkFleet(game, fleet)).valueOf());
});

test.each([
  [0, 5.12],
  [1, 5.376],
  [5, 5.376],
])('five craft with %i on the list cost MCr%d: only a listed first is kept up at its full price', (listed, upkeep) => {
  const carrier = ship({ parts: [{ ...craftFrom(gnat()), count: 5 }] });
  const squadron = game.evaluateFleet([carrier, ...(listed ? [gnat({ quantity: listed })] : [])], carrier.rules);
  expect(upkeepOf(squadron).sub(carrier.evaluation.details.price.own.div(10)).valueOf()).toBe(upkeep);
});

test('the worksheet gives the first ship’s and a later ship’s, with craft and without the fee', () => {
  const row = (heading, fit) =>
    priceTable(gnat({ fit, parts: [craft(1, { vehicle: true, price: 2 })] })).rows.find(([first]) => first === heading);
  expect(row('Upkeep a year')).toEqual(['Upkeep a year', 'MCr1.48', 'MCr1.224']);
  expect(row('A year in ordinary', { inOrdinary: true })).toEqual(['A year in ordinary', 'MCr0.148', 'MCr0.122']);
});

test('a design of a class in service is kept up as a later ship, on a list of designs too', () => {
  const { cell } = game.rosterColumns(gnat().rules, []).at(-1);
  expect([gnat(), gnat({ fit: { repeatOrder: true } })].map(cell)).toEqual(['1.28', '1.024']);
});

test.each([
  [[false, true], 2.304],
  [[true, false], 2.048],
])('rows marked %j as in service cost MCr%d in roster and campaign: the first decides', async (marks, upkeep) => {
  const fleet = highGuardFleet([{ ...highGuardDesign('Gnat', FIGHTER), blueprint: gnat().blueprint }, 1]);
  fleet.ships = marks.map((repeatOrder, at) => ({
    ...fleet.ships[0],
    id: `row-${at}`,
    fit: { repeatOrder, inOrdinary: false },
  }));
  expect([upkeepOf(checkFleet(game, fleet)), yearlyUpkeep(await campaignOf(fleet))].map(Number)).toEqual([
    upkeep,
    upkeep,
  ]);
});

test('the roster says which ships are in ordinary, since their upkeep is a tenth', () => {
  const { cell } = game.rosterColumns(gnat().rules, []).find(({ heading }) => heading === 'State');
  expect([gnat(), gnat({ fit: { inOrdinary: true } })].map(cell)).toEqual(['', 'In ordinary']);
});
