import { describe, expect, it } from 'vitest';
import { recordBattle, recordForm } from '../../src/campaign/battle';
import { spentIn } from '../../src/campaign/turns-of-fire';
import { advance } from '../../src/campaign/calendar';
import { heldAt } from '../../src/campaign/ledger/books';
import { reverse } from '../../src/campaign/ledger/correction';
import { muster } from '../../src/campaign/muster';
import { setStatus } from '../../src/campaign/orders';
import { historyOf } from '../../src/campaign/reports/history';
import { ledgerRows } from '../../src/campaign/reports/ledger-rows';
import { forecastOf, readinessOf } from '../../src/campaign/reports/readiness';
import { campaignSchema } from '../../src/campaign/schema';
import { situationOf } from '../../src/campaign/situation';
import { enterFunds, takeStock, transfer } from '../../src/campaign/supply/stores';
import { quoteRefit } from '../../src/campaign/yard/quotes';
import { validate } from '../../src/core/validate';
import { fleetOf } from './fleets';
import {
  amended,
  battleOf,
  game,
  GUNSHIP,
  loadOf,
  logistics,
  resupplied,
  sentTo,
  STORESHIP,
  toyCampaign,
  treasuryOf,
} from './toy';

const buy = (now, count, to = 'base-1', munition = 'shell') => transfer(now, { munition, count, from: 'market', to });

describe('the ledger', () => {
  it('gives each hull of a fleet its own record and its first load', () => {
    const now = toyCampaign();
    expect([...now.vessels.values()].map((each) => each.name)).toEqual(['Gunship 1', 'Gunship 2', 'Storeship']);
    expect(loadOf(now, 'ship-2')).toEqual({ guns: { shell: 4 }, magazine: { shell: 6, rocket: 2 }, hold: {} });
    expect(treasuryOf(now)).toBe('1000');
  });

  it.each([
    [{ from: 'base-1', to: 'ship-1/hold', count: 3 }, 'Home base has 0, so 3 × Shell cannot be taken.'],
    [
      { from: 'ship-3/magazine', to: 'ship-1/hold', count: 5 },
      'Gunship 1 (hold) can hold 4 crates, and this would put 5 there.',
    ],
    [{ from: 'market', to: 'base-1', count: 501 }, 'That costs 1,002 coins, and the treasury holds 1,000 coins.'],
    [{ from: 'ship-3/magazine', to: 'ship-1/nowhere', count: 1 }, 'Gunship 1 (Unstowed) cannot take Shell.'],
  ])('refuses %j with the numbers', (move, message) => {
    expect(() => transfer(toyCampaign(), { munition: 'shell', ...move })).toThrow(message);
  });

  it('keeps ships under way from the market and the bases', () => {
    expect(() => buy(sentTo(toyCampaign(), undefined), 1, 'ship-1/hold')).toThrow('Gunship 1 is under way');
  });

  it('reckons thirds exactly', () => {
    const thrice = [1, 1, 1].reduce((now) => buy(now, 1, 'base-1', 'rocket'), toyCampaign());
    expect(treasuryOf(thrice)).toBe('990');
  });

  it('shows any past date', () => {
    const { campaign } = buy(advance(buy(advance(toyCampaign(1000, { upkeep: 0 }), 5), 10), 5), 20);
    const shellsOn = (day) => heldAt(situationOf(game, logistics, campaign, day).books, 'base-1', 'shell');
    expect([4, 5, 9, 10].map(shellsOn)).toEqual([0, 10, 10, 30]);
  });

  it('is not rewritten by a later price, and refunds at the old one', () => {
    const dearer = amended(buy(toyCampaign(), 10), { prices: [{ munition: 'shell', price: '7' }] });
    expect(treasuryOf(dearer)).toBe('980');
    expect(treasuryOf(buy(dearer, 10))).toBe('910');
    const corrected = reverse(dearer, 3);
    expect(treasuryOf(corrected)).toBe('1000');
    expect(corrected.campaign.ledger.slice(0, 3)).toEqual(dearer.campaign.ledger);
    expect(() => reverse(corrected, 3)).toThrow('already been taken back');
  });

  it('will not take back rounds that have moved on', () => {
    const moved = transfer(buy(toyCampaign(), 10), { munition: 'shell', count: 4, from: 'base-1', to: 'ship-1/hold' });
    expect(() => reverse(moved, 3)).toThrow('Home base has 6, so 10 × Shell cannot be taken.');
  });

  it('lists every sum for a spreadsheet, with the running balance', () => {
    const rows = [...ledgerRows(enterFunds(buy(toyCampaign(), 3, 'base-1', 'rocket'), -90, 'Bribe'))];
    expect(rows.slice(-2).map((row) => [row[4], ...row.slice(6, 13)])).toEqual([
      ['3 × Rocket bought for Home base', 'Rocket', '3', 'Suppliers', 'Home base', '3.333333333', '-10', '990'],
      ['Bribe', '', '', '', '', '', '-90', '900'],
    ]);
  });

  it.each([
    [
      (file) => (file.ledger[2].moves[0].from = 'base-1'),
      'at ledger[2]: 10 of "shell" are taken from "base-1", which holds 0',
      true,
    ],
    [(file) => (file.ledger[2].moves[0].to = 'ship-9/hold'), 'ships has the id "ship-9"'],
    [(file) => (file.ledger[2].day = 7), 'today is only day 0'],
    [(file) => (file.ledger[0].money = '1/0'), 'at ledger[0].money'],
    [(file) => (file.bases[0].id = 'spent'), 'already in use'],
  ])('names the fault in an edited file (%#)', (spoil, message, unpriced) => {
    const file = JSON.parse(JSON.stringify(buy(toyCampaign(), 10).campaign));
    spoil(file);
    if (unpriced) delete file.ledger[2].moves[0].price;
    expect(() => validate(campaignSchema(game), file)).toThrow(message);
  });
});

describe('a battle', () => {
  it('empties magazines before launchers, by turns of fire', () => {
    const before = toyCampaign();
    const spent = spentIn(before, before.vessels.get('ship-1'), 2);
    const after = recordBattle(before, battleOf({ 'ship-1': { spent } }));
    expect(loadOf(after, 'ship-1')).toEqual({ guns: { shell: 2 }, magazine: { rocket: 2 }, hold: {} });
    expect(spentIn(before, before.vessels.get('ship-1'), 99)).toEqual({ shell: 10 });
    expect(readinessOf(after, after.vessels.get('ship-1')).ammunition.toFraction()).toBe('3/5');
  });

  it('cannot spend more than is to hand, nor recover more than fits', () => {
    const laden = takeStock(toyCampaign(), [{ place: 'ship-1/hold', munition: 'shell', count: 2 }], '');
    expect(() => recordBattle(laden, battleOf({ 'ship-1': { spent: { shell: 11 } } }))).toThrow(
      'Gunship 1 has 10 to hand, so it cannot spend 11 × Shell.',
    );
    expect(() =>
      recordBattle(laden, battleOf({ 'ship-1': { spent: { rocket: 1 }, recovered: { rocket: 3 } } })),
    ).toThrow('Gunship 1 has room for 2, so it cannot recover 3 × Rocket.');
  });

  it('loses a ship with what it still carried, and a correction brings both back', () => {
    const before = toyCampaign();
    const damage = { damaged: ['hull:0'], boxes: 8 };
    const after = recordBattle(
      before,
      battleOf({ 'ship-1': { spent: { shell: 3 }, lost: true }, 'ship-2': { damage } }),
    );
    expect([heldAt(after.books, 'spent', 'shell'), heldAt(after.books, 'lost', 'shell')]).toEqual([3, 7]);
    expect(after.vessels.get('ship-1').status).toBe('lost');
    expect(after.vessels.get('ship-2').damaged).toEqual(['hull:0']);
    const undone = reverse(after, 3);
    expect(loadOf(undone, 'ship-1')).toEqual(loadOf(before, 'ship-1'));
    expect([undone.vessels.get('ship-1').status, undone.vessels.get('ship-2').damaged, undone.books.battles]).toEqual([
      'active',
      [],
      0,
    ]);
  });

  it('is not taken back from under later damage to one of its ships', () => {
    const hit = (now, ship, ...damaged) => recordBattle(now, battleOf({ [ship]: { damage: { damaged, boxes: 8 } } }));
    const now = hit(hit(hit(toyCampaign(), 'ship-1', 'a'), 'ship-1', 'a', 'b'), 'ship-2', 'a');
    expect(() => reverse(now, 3)).toThrow('Entry 4 has changed Gunship 1 since then. Take that one back first.');
    const { vessels } = reverse(reverse(now, 4), 3);
    expect([vessels.get('ship-1').damaged, vessels.get('ship-2').damaged]).toEqual([[], ['a']]);
  });

  it('sets the rate of the forecast, and shows in the history', async () => {
    const fight = (now, shell) => recordBattle(advance(now, 1), battleOf({ 'ship-1': { spent: { shell } } }));
    const now = fight(resupplied(fight(toyCampaign(1000, { upkeep: 0 }), 10)), 6);
    const [rockets, shells] = forecastOf(now);
    expect([shells.aboard, shells.perBattle.valueOf(), shells.battles, rockets.battles]).toEqual([34, 8, 4, undefined]);
    const { treasury, stocks } = await historyOf(now, ['shell']);
    expect([treasury.series[0].values, stocks.series[0].values]).toEqual([
      [1000, 980, 980],
      [40, 40, 34],
    ]);
  });
});

it('keeps a half-written battle in the document, and its ships with the fleet, until it is recorded', () => {
  const battle = { name: 'Ambush', notes: '', ships: [{ ship: 'ship-1', turns: 1, spent: { shell: 4 } }] };
  const now = amended(toyCampaign(), { battle });
  expect(validate(campaignSchema(game), now.campaign).battle).toEqual(battle);
  expect(loadOf(now, 'ship-1').magazine.shell).toBe(6);
  expect(() => quoteRefit(now, now.vessels.get('ship-1'), STORESHIP)).toThrow('not yet recorded');
  expect(() => setStatus(now, now.vessels.get('ship-1'), 'laid-up')).toThrow('not yet recorded');
  const after = recordForm(now);
  expect([loadOf(after, 'ship-1').magazine.shell, after.campaign.ledger.at(-1).text]).toEqual([2, 'Ambush']);
  expect(after.campaign).not.toHaveProperty('battle');
});

it('refuses a battle of which nothing has been entered', () => {
  expect(() => recordForm(toyCampaign())).toThrow('Nothing has been entered');
});

it('numbers ships that share a name, passing over numbers that are in use', () => {
  const fleet = fleetOf(game.id, {}, [GUNSHIP, 1]);
  const ships = ['', 'Gunship 2', ''].map((name, index) => ({ ...fleet.ships[0], id: `row-${index}`, name }));
  const names = muster(toyCampaign(), { ...fleet, ships }).campaign.ships.map(({ name }) => name);
  expect(names.slice(3)).toEqual(['Gunship 1', 'Gunship 2', 'Gunship 3']);
});

it('forecasts nothing for rounds that only lost ships used', () => {
  const stocked = buy(toyCampaign(), 1, 'base-1', 'rocket');
  const sunk = { spent: { rocket: 2, shell: 5 }, lost: true };
  const now = recordBattle(stocked, battleOf({ 'ship-1': sunk, 'ship-2': sunk }));
  expect(forecastOf(now).map(({ munition, battles }) => [munition.id, battles])).toEqual([
    ['rocket', undefined],
    ['shell', 2],
  ]);
});
