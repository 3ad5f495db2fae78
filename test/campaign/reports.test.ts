import { expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { advance } from '../../src/campaign/calendar';
import { reverse } from '../../src/campaign/ledger/correction';
import { describeForecast } from '../../src/campaign/reports/report';
import { resupplyTables } from '../../src/campaign/reports/resupply-tables';
import { accountsTable, battlesTable, forecastTable } from '../../src/campaign/reports/tables';
import { expendablesOf } from '../../src/campaign/spending';
import { planResupply } from '../../src/campaign/supply/resupply';
import { transfer } from '../../src/campaign/supply/stores';
import { FULL_THRUST, STAR_FLEET_BATTLES } from './fleets';
import { battleOf, campaignOf, resupplied, toyCampaign } from './toy';

const takenBack = (now) => reverse(now, now.books.entries);

it('lists the battles that stand, with what each cost', () => {
  const ships = { 'ship-1': { spent: { shell: 3 }, damage: { damaged: ['a'], boxes: 4 } }, 'ship-2': { lost: true } };
  const fought = recordBattle(toyCampaign(), battleOf(ships, 'Ambush'));
  const now = takenBack(recordBattle(fought, battleOf({ 'ship-1': { spent: { shell: 1 } } }, 'Mistake')));
  expect(battlesTable(now).rows).toEqual([['1.1', 'Ambush', '3 × Shell', 'Gunship 1', 'Gunship 2']]);
});

it('tells of missiles that were fired and recovered', async () => {
  const start = await campaignOf(STAR_FLEET_BATTLES);
  const { key, name } = expendablesOf(start, start.vessels.get('ship-1')).find(({ recoverable }) => recoverable);
  const now = recordBattle(start, battleOf({ 'ship-1': { spent: { [key]: 4 }, recovered: { [key]: 4 } } }));
  expect(battlesTable(now).rows[0][2]).toBe(`4 × ${name}. Recovered: 4 × ${name}`);
  expect(
    forecastTable(now)
      .rows.find((row) => row[0] === name)
      .at(-1),
  ).toBe('all recovered');
});

it('names every kind that has run out, and shows a lot of ten as one purchase', async () => {
  const spent = { 'salvos/salvo': 3, 'layer/defenceMine': 2, 'missiles/standardMissile': 3 };
  const now = recordBattle(await campaignOf(FULL_THRUST), battleOf({ 'ship-1': { spent } }));
  expect(describeForecast(now)).toContain('None left: Standard salvo and Strategic defence mine.');
  expect(resupplyTables(now, planResupply(now))[0].rows[0][1]).toBe(
    'Bought: 3 × Standard salvo, 10 × Standard missile and 2 × Strategic defence mine, of which 7 × Standard missile will stay ashore.',
  );
});

it('accounts for the treasury, with a correction under what it takes back', () => {
  const fought = recordBattle(toyCampaign(1000, { income: '100' }), battleOf({ 'ship-1': { spent: { shell: 3 } } }));
  const bought = transfer(resupplied(fought), { munition: 'shell', count: 50, from: 'market', to: 'base-1' });
  expect(accountsTable(advance(takenBack(bought), 365)).rows).toEqual([
    ['Funds paid in and out', '1,000 coins'],
    ['Income', '100 coins'],
    ['Upkeep', '-27 coins'],
    ['Rounds and craft', '-6 coins'],
    ['Treasury', '1,067 coins'],
  ]);
});
