import { expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { advance } from '../../src/campaign/calendar';
import { reverse } from '../../src/campaign/ledger/correction';
import { accountsTable, battlesTable } from '../../src/campaign/reports/tables';
import { transfer } from '../../src/campaign/supply/stores';
import { battleOf, resupplied, toyCampaign } from './toy';

const takenBack = (now) => reverse(now, now.books.entries);

it('lists the battles that stand, with what each cost', () => {
  const ships = { 'ship-1': { spent: { shell: 3 }, damage: { damaged: ['a'], boxes: 4 } }, 'ship-2': { lost: true } };
  const fought = recordBattle(toyCampaign(), battleOf(ships, 'Ambush'));
  const now = takenBack(recordBattle(fought, battleOf({ 'ship-1': { spent: { shell: 1 } } }, 'Mistake')));
  expect(battlesTable(now).rows).toEqual([['1.1', 'Ambush', '3 × Shell', 'Gunship 1', 'Gunship 2']]);
});

it('accounts for the treasury, with a correction under what it takes back', () => {
  const fought = recordBattle(toyCampaign(1000, { income: '100' }), battleOf({ 'ship-1': { spent: { shell: 3 } } }));
  const bought = transfer(resupplied(fought), { munition: 'shell', count: 50, from: 'market', to: 'base-1' });
  expect(accountsTable(advance(takenBack(bought), 365)).rows).toEqual([
    ['Funds paid in and out', '1,000 coins'],
    ['Income', '100 coins'],
    ['Upkeep', '-27 coins'],
    ['Rounds bought', '-6 coins'],
    ['Treasury', '1,067 coins'],
  ]);
});
