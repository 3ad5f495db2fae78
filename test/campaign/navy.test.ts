import { attempt } from 'es-toolkit';
import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { heldAt } from '../../src/campaign/ledger/books';
import { reverse } from '../../src/campaign/ledger/correction';
import { post } from '../../src/campaign/ledger/post';
import { setStatus } from '../../src/campaign/orders';
import { describePlan } from '../../src/campaign/reports/report';
import { resupplyTables } from '../../src/campaign/reports/resupply-tables';
import { expendablesOf } from '../../src/campaign/spending';
import { totalOwed } from '../../src/campaign/supply/bills';
import { daysTaken, planResupply } from '../../src/campaign/supply/resupply';
import { enterFunds, transfer } from '../../src/campaign/supply/stores';
import { drawingsOf, quoteRefit } from '../../src/campaign/yard/quotes';
import { highGuardDesign, highGuardFleet } from './fleets';
import { amended, battleOf, campaignOf, finished, loadOf, ordered, resupplied, sentTo } from './toy';

// "Navies have adequate stocks on hand and thus only need to purchase replacements after combat."
// Each ship has 75 conventional bay missiles ready and 100 in a modular magazine. Fifty cost MCr1.

const MISSILE = 'bay-conventional';
const SIEGE = highGuardDesign('Siege', {
  parts: [
    { id: 'bay', kind: 'bay', type: 'missile-50' },
    { id: 'sand', kind: 'turret', weapon: 'sand', count: 1, perTurret: 1, batteries: 1 },
  ],
  magazines: { modular: 10 },
});
const stowing = (rounds) => ({ ...SIEGE.loadout, byHand: { modular: rounds } });

async function navy() {
  const now = await campaignOf(highGuardFleet([{ ...SIEGE, loadout: stowing({ [MISSILE]: 100 }) }, 2]));
  return amended(now, { bases: [...now.campaign.bases, { id: 'depot-1', name: 'Depot', kind: 'depot' }] });
}

const fired = (now, ship, count, lost = false) =>
  recordBattle(now, battleOf({ [ship]: { spent: { [MISSILE]: count }, lost } }));
const asking = (now, rounds) =>
  ordered(now, 'ship-1', { loadoutId: 'own', loadouts: [{ id: 'own', name: 'Own', loadout: stowing(rounds) }] });
const shipping = (now, count) => ordered(now, 'ship-1', { cargo: [{ munition: MISSILE, count }] });
const bought = (now, to, count) => transfer(now, { munition: MISSILE, count, from: 'market', to });

const aboard = (now, ship) => expendablesOf(now, now.vessels.get(ship)).find(({ key }) => key === MISSILE)?.held ?? 0;

function billOf(now) {
  const { cost, shortfalls } = planResupply(now);
  expect(shortfalls).toEqual([]);
  return cost.valueOf();
}

describe('a navy', () => {
  it('is told what to pay in when only a debt is left', async () => {
    const owing = asking(fired(await navy(), 'ship-1', 50), { [MISSILE]: 50 });
    const poor = enterFunds(owing, owing.books.treasury.neg(), '');
    const now = resupplied(poor);
    const plan = planResupply(now);
    expect([plan.shortfalls, plan.fullCost.valueOf()]).toEqual([[], 1]);
    expect(describePlan(now, plan)).toContain('so pay in MCr1 under Stores.');
  });

  it('bills no ship for what a lost one fired', async () => {
    const now = fired(await navy(), 'ship-2', 100, true);
    expect([shipping(now, 200), shipping(fired(now, 'ship-1', 50), 200)].map(billOf)).toEqual([0, 1]);
  });

  it('gives a modular magazine over to another size of round, and back, for nothing', async () => {
    const sand = asking(fired(await navy(), 'ship-2', 100, true), { sand: 500 });
    expect(loadOf(resupplied(sand), 'ship-1').modular).toEqual({ sand: 500 });
    expect([sand, asking(resupplied(sand), { [MISSILE]: 100 })].map(billOf)).toEqual([0, 0]);
  });

  it('pays for what was fired once, whether another round takes its room or none does', async () => {
    const sand = asking(fired(await navy(), 'ship-1', 50), { sand: 500 });
    const paid = resupplied(sand);
    const takenBack = reverse(paid, paid.books.entries);
    expect([sand, asking(paid, { [MISSILE]: 100 }), takenBack].map(billOf)).toEqual([1, 0, 1]);
    expect(billOf(asking(sand, { [MISSILE]: 50 }))).toBe(1);
  });

  it('pays for a depot’s stock when it is bought, and for a reload elsewhere when that is made', async () => {
    const now = fired(bought(await navy(), 'depot-1', 50), 'ship-1', 50);
    expect(billOf(now)).toBe(1);
    const drawn = sentTo(resupplied(sentTo(now, 'depot-1')), 'base-1');
    expect([drawn, shipping(drawn, 200), fired(drawn, 'ship-2', 50)].map(billOf)).toEqual([0, 0, 1]);
  });

  it('buys only the replacements that a base’s stock does not cover', async () => {
    expect(billOf(shipping(fired(bought(await navy(), 'base-1', 50), 'ship-1', 100), 200))).toBe(1);
  });

  it('bills a tender for the rounds that it passed on, to a ship or to a depot', async () => {
    const laden = resupplied(shipping(await navy(), 200));
    const passed = resupplied(sentTo(fired(laden, 'ship-2', 50), undefined));
    const { deliveries, cost } = planResupply(sentTo(passed, 'base-1'));
    expect([deliveries.map(({ vessel }) => vessel.id), cost.valueOf()]).toEqual([['ship-1'], 1]);
    const move = { munition: MISSILE, count: 100, from: 'ship-1/cargo', to: 'depot-1' };
    expect(billOf(sentTo(transfer(sentTo(laden, 'depot-1'), move), 'base-1'))).toBe(2);
  });

  it('does not bill a ship for the rounds that a refit landed', async () => {
    const now = await navy();
    const vessel = now.vessels.get('ship-1');
    const drawings = produce(drawingsOf(vessel), (draft) => {
      [draft.blueprint.magazines.modular, draft.loadout] = [5, stowing({ [MISSILE]: 50 })];
    });
    expect(billOf(asking(finished(quoteRefit(now, vessel, drawings)), { sand: 250 }))).toBe(0);
  });

  it('has paid in the end for just what it fired, whatever it exchanged or passed on meanwhile', async () => {
    const start = ordered(await navy(), 'ship-1', { tender: true });
    const steps = [
      (now, n) => fired(now, 'ship-1', Math.min(n, aboard(now, 'ship-1'))),
      (now, n) => fired(now, 'ship-2', Math.min(n, aboard(now, 'ship-2'))),
      (now, n) => asking(now, n % 2 ? { sand: 5 * n } : { [MISSILE]: n, 'bay-bombardment': 100 - n }),
      (now, n) => shipping(now, n),
      (now, n) => ordered(now, 'ship-2', { rearming: n % 2 ? 'bombardment' : undefined }),
      (now, n) => ordered(now, 'ship-1', { cargo: [{ munition: 'bay-bombardment', count: n }] }),
      (now) => attempt(() => reverse(now, Math.max(start.books.entries + 1, now.books.entries)))[1] ?? now,
      (now) => resupplied(sentTo(now, undefined)),
      (now) => resupplied(sentTo(now, 'base-1')),
    ];
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(...steps), fc.nat(100)), { minLength: 10 }), (history) => {
        const now = history.reduce((each, [step, n]) => step(each, n), start);
        const { books } = resupplied(sentTo(now, 'base-1'));
        expect(now.books.treasury.sub(books.treasury)).toEqual(totalOwed(now));
        expect(start.books.treasury.sub(books.treasury).mul(50).valueOf()).toBe(heldAt(books, 'spent', MISSILE));
      }),
    );
  });

  it('pays at once for what it fired, though stock of another warhead takes its place, and never again', async () => {
    const [munition, count] = ['bay-bombardment', 50];
    const stocked = transfer(await navy(), { munition, count, from: 'market', to: 'base-1' });
    const now = asking(fired(stocked, 'ship-1', 50), { [MISSILE]: 50, [munition]: 50 });
    const again = fired(resupplied(asking(resupplied(now), { [MISSILE]: 100 })), 'ship-1', 1);
    expect([now, asking(again, { [munition]: 100 })].map(billOf)).toEqual([1, 0.02]);
  });

  it('pays once for what it fired when a tender gives it another warhead, and is told what is owed', async () => {
    const laden = resupplied(ordered(await navy(), 'ship-2', { cargo: [{ munition: 'bay-bombardment', count: 50 }] }));
    const away = asking(sentTo(fired(laden, 'ship-1', 50), undefined), { [MISSILE]: 50, 'bay-bombardment': 50 });
    const passed = resupplied(away);
    expect(loadOf(passed, 'ship-1').modular).toEqual({ [MISSILE]: 50, 'bay-bombardment': 50 });
    expect(describePlan(passed, planResupply(passed))).toContain('MCr1 is left to pay');
    expect(billOf(sentTo(passed, 'base-1'))).toBe(1);
  });

  it('gets nothing that it cannot pay for at a base by way of a tender', async () => {
    const laden = resupplied(ordered(await navy(), 'ship-2', { cargo: [{ munition: 'bay-bombardment', count: 50 }] }));
    const now = asking(fired(laden, 'ship-1', 50), { [MISSILE]: 50, 'bay-bombardment': 50 });
    const plan = planResupply(post(now, { kind: 'funds', text: 'Cuts', money: now.books.treasury.neg().toFraction() }));
    expect([plan.moves, plan.shortfalls.map(({ count }) => count)]).toEqual([[], [50]]);
    expect(plan.debts.map(({ vessel, owed }) => [vessel.id, owed.valueOf()])).toEqual([['ship-1', 1]]);
  });

  it('gets as many rounds as it can pay for when money is short, and the rest later', async () => {
    const now = asking(fired(await navy(), 'ship-1', 50), { [MISSILE]: 50, sand: 250 });
    const paidIn = (before, money) => post(before, { kind: 'funds', text: 'Funds', money: money.toFraction() });
    const poor = paidIn(now, now.books.treasury.neg().add('0.4'));
    // Twenty missiles are paid for, and five canisters take the room of each.
    expect(loadOf(resupplied(poor), 'ship-1').modular).toEqual({ [MISSILE]: 50, sand: 100 });
    expect(planResupply(poor).shortfalls.map(({ reason }) => reason)).toEqual([expect.stringMatching(/^MCr0.6 must/)]);
    expect(billOf(paidIn(resupplied(poor), now.books.treasury))).toBe(0.6);
  });
});

const rowsOf = (now, title) => resupplyTables(now, planResupply(now)).find((each) => title.test(each.title))?.rows;
const penniless = (now) => post(now, { kind: 'funds', text: 'Cuts', money: now.books.treasury.neg().toFraction() });

describe('a navy’s bills', () => {
  it('count every round that is unpaid, whether or not the ship asks for it again', async () => {
    const now = penniless(fired(fired(await navy(), 'ship-1', 100), 'ship-2', 25));
    for (const each of [now, asking(now, { [MISSILE]: 50, sand: 250 })]) {
      expect(rowsOf(each, /^Still owed/)).toEqual([
        ['Siege 1', 'MCr2'],
        ['Siege 2', 'MCr0.5'],
      ]);
      expect(totalOwed(each).valueOf()).toBe(2.5);
    }
  });

  it('are paid though the loadout asks for more than there is room for', async () => {
    // Twenty tons are asked of ten, and sand takes the room of the missiles that were fired.
    const overfull = asking(fired(await navy(), 'ship-1', 50), { sand: 500, [MISSILE]: 100 });
    const now = enterFunds(resupplied(penniless(overfull)), 5, '');
    expect(loadOf(now, 'ship-1').modular).toEqual({ sand: 250, [MISSILE]: 50 });
    expect([totalOwed(now), planResupply(now).cost, totalOwed(resupplied(now))].map(Number)).toEqual([1, 1, 0]);
  });

  it('stay with a ship that is laid up, and go with one that is lost', async () => {
    const now = fired(fired(await navy(), 'ship-1', 50), 'ship-2', 100, true);
    const laidUp = setStatus(now, now.vessels.get('ship-1'), 'laid-up');
    expect(rowsOf(laidUp, /^Still owed/)).toEqual([['Siege 1 (laid up)', 'MCr1']]);
    expect([laidUp, resupplied(now)].map((each) => totalOwed(each).valueOf())).toEqual([1, 0]);
  });

  it('stand until they are paid, though a refit takes out every holder of the round', async () => {
    const now = fired(await navy(), 'ship-1', 50);
    const vessel = now.vessels.get('ship-1');
    const drawings = produce(drawingsOf(vessel), (draft) => {
      [draft.blueprint.parts, draft.blueprint.magazines.modular, draft.loadout.byHand] = [[], 0, {}];
    });
    const disarmed = finished(quoteRefit(now, vessel, drawings));
    const untracked = amended(disarmed, {
      fleets: disarmed.campaign.fleets.map((fleet) => ({ ...fleet, rules: { ...fleet.rules, magazines: false } })),
    });
    for (const each of [disarmed, untracked]) {
      expect([totalOwed(each).valueOf(), billOf(each)]).toEqual([1, 1]);
      expect([totalOwed(resupplied(each)).valueOf(), billOf(resupplied(each))]).toEqual([0, 0]);
    }
  });

  it('are not run up by craft that were lost, when a refit takes out their hangar', async () => {
    const parts = [{ id: 'boats', kind: 'craft', name: 'Gig', tons: 20, count: 2, price: 14 }];
    const start = await campaignOf(highGuardFleet([highGuardDesign('Tender', { parts }), 1]));
    const [{ key }] = expendablesOf(start, start.vessels.get('ship-1'));
    const now = recordBattle(start, battleOf({ 'ship-1': { spent: { [key]: 1 } } }));
    const vessel = now.vessels.get('ship-1');
    const drawings = produce(drawingsOf(vessel), (draft) => void (draft.blueprint.parts = []));
    expect([now, finished(quoteRefit(now, vessel, drawings))].map((each) => totalOwed(each).valueOf())).toEqual([0, 0]);
  });

  it('are not run up by adventurers', async () => {
    const now = fired(await navy(), 'ship-1', 50);
    expect(totalOwed(amended(now, { settings: { accounting: 'adventurer' } })).valueOf()).toBe(0);
  });

  it('show the credit for rounds drawn from stock', async () => {
    const now = fired(bought(await navy(), 'base-1', 30), 'ship-1', 100);
    expect(rowsOf(now, /^Bills/)).toEqual([
      ['Siege 1', 'Conventional bay missile', '100 unpaid - 30 from stock = 70', 'Cr20,000', 'MCr1.4', 'MCr0'],
    ]);
  });

  it('show a credit that is carried forward', async () => {
    const drawn = shipping(bought(await navy(), 'base-1', 30), 30);
    const later = fired(resupplied(drawn), 'ship-1', 10);
    expect([drawn, later].map((now) => rowsOf(now, /^Bills/)[0][2])).toEqual([
      '0 unpaid - 30 from stock = 30 in credit',
      '20 in credit',
    ]);
  });

  it('pass to the tender that replaces the rounds', async () => {
    const now = sentTo(fired(resupplied(shipping(await navy(), 40)), 'ship-2', 50), undefined);
    expect(rowsOf(now, /^Bills/).map((row) => [row[0], row[2], row[5]])).toEqual([
      ['Siege 1', '0 unpaid + 40 passed on = 40', 'MCr0.8'],
      ['Siege 2', '50 unpaid - 40 from other ships = 10', 'MCr0.2'],
    ]);
  });

  it('take no time to pay', async () => {
    const now = asking(fired(await navy(), 'ship-1', 50), { [MISSILE]: 50 });
    expect(daysTaken(planResupply(now))).toBe(0);
    expect(describePlan(now, planResupply(now))).toBe('Resupply loads nothing and pays MCr1 for rounds used.');
    expect(resupplied(now).campaign.ledger.at(-1).text).toBe('Payment for rounds used by First Fleet');
    expect(daysTaken(planResupply(asking(now, { [MISSILE]: 51 })))).toBe(1);
  });

  it('are not raised by handing in the rounds that were put in the hold for want of room', async () => {
    const laden = resupplied(ordered(await navy(), 'ship-2', { cargo: [{ munition: 'bay-bombardment', count: 50 }] }));
    const away = resupplied(asking(sentTo(laden, undefined), { [MISSILE]: 50, 'bay-bombardment': 50 }));
    expect(loadOf(away, 'ship-1').cargo).toEqual({ [MISSILE]: 50 });
    const home = resupplied(sentTo(away, 'base-1'));
    expect([loadOf(home, 'ship-1').cargo, heldAt(home.books, 'base-1', MISSILE)]).toEqual([{}, 0]);
    expect([home.books.treasury, totalOwed(home).valueOf()]).toEqual([laden.books.treasury, 0]);
  });
});

it('has a ship that is struck off at a base hand in its rounds, which are no free stock', async () => {
  const start = await navy();
  const now = setStatus(start, start.vessels.get('ship-1'), 'struck-off');
  expect([heldAt(now.books, 'base-1', MISSILE), heldAt(now.books, 'issue', MISSILE)]).toEqual([0, -175]);
});

it('leaves the cargo that such a ship paid for in the base’s stock', async () => {
  const start = bought(enterFunds(await navy(), 2, ''), 'ship-1/cargo', 100);
  const now = setStatus(start, start.vessels.get('ship-1'), 'struck-off');
  expect([heldAt(now.books, 'base-1', MISSILE), heldAt(now.books, 'issue', MISSILE)]).toEqual([100, -175]);
});
