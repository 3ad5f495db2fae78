import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { heldAt } from '../../src/campaign/ledger/books';
import { reverse } from '../../src/campaign/ledger/correction';
import { enterFunds, transfer } from '../../src/campaign/supply/stores';
import { readinessOf } from '../../src/campaign/reports/readiness';
import { battlesTable } from '../../src/campaign/reports/tables';
import { expendablesOf } from '../../src/campaign/spending';
import { spentIn, withTurns } from '../../src/campaign/turns-of-fire';
import { planResupply } from '../../src/campaign/supply/resupply';
import { quoteRefit } from '../../src/campaign/yard/quotes';
import { printArea } from '../../src/drawing/paper';
import sheets from '../../src/games/high-guard/sheets';
import { batteryTrack } from '../../src/games/high-guard/sheets/losses';
import { wordsOn } from '../support/geometry';
import { highGuardDesign, highGuardFleet } from './fleets';
import { amended, battleOf, campaignOf, entered, finished, loadOf, ordered, resupplied, sentTo } from './toy';

const MISSILE = 'turret-conventional';
const RACKS = 'hangar:wing/ready-turret';
const WING = { id: 'wing', kind: 'craft', name: 'Dart', count: 4, tons: 20, price: 10, launchers: { turret: 3 } };
const TURRET = { id: 'racks', kind: 'turret', weapon: 'missile', count: 1, perTurret: 3, batteries: 1 };
const DART = highGuardDesign('Dart', { tons: 20, jump: 0, parts: [TURRET] });

/** Four fighters fire 12 rounds a turn and hold 36. The magazine holds 36 more. A round costs Cr5,000. */
const carrier = (more) => highGuardDesign('Carrier', { parts: [WING], magazines: { fixed: { turret: 1.8 } }, ...more });
const begun = (design = carrier(), settings = {}) => campaignOf(highGuardFleet([design, 1]), settings);

function fought(now, turns, lost = 0) {
  const spent = { ...spentIn(now, now.vessels.get('ship-1'), turns), 'craft:Dart': lost };
  return recordBattle(now, battleOf({ 'ship-1': { spent } }));
}
const held = (now, ...holders) => holders.map((id) => loadOf(now, 'ship-1')[id]?.[MISSILE] ?? 0);
const aboard = (now) => held(now, RACKS, 'fixed-turret');
const cost = (now) => planResupply(now).cost.valueOf();

/** The campaign as it would be had nothing ever been loaded on the craft. */
function neverLoaded(now) {
  const without = (entry) => ({ ...entry, moves: entry.moves?.filter(({ to }) => !to.endsWith(RACKS)) });
  return amended(now, { ledger: now.campaign.ledger.map(without) });
}

it('lists a counted craft among a battle’s losses, and not with the rounds spent', async () => {
  const [, , spent, , lost] = battlesTable(fought(await begun(), 3, 1)).rows[0];
  expect([spent, lost]).toEqual(['36 × Conventional turret missile', '1 × Dart']);
});

it('comes to the same tally however the turns and the nuclear missiles were corrected on the way', async () => {
  const design = carrier({ parts: [WING, TURRET], magazines: { fixed: { turret: 6 } } });
  design.loadout.byHand['fixed-turret'] = { [MISSILE]: 60, 'turret-nuclear': 60 };
  const now = await begun(design);
  const vessel = now.vessels.get('ship-1');
  const nuclear = expendablesOf(now, vessel).find(({ name }) => /nuclear/i.test(name)).key;
  const typed = (form, [isTurns, count]) =>
    isTurns
      ? { ...form, turns: count, spent: withTurns(now, vessel, form, count) }
      : entered(now, vessel, form, nuclear, count);
  const step = fc.oneof(fc.tuple(fc.constant(true), fc.nat(12)), fc.tuple(fc.constant(false), fc.nat(60)));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
      const { spent } = [...steps, [true, 2], [false, 4]].reduce(typed, {});
      // In two turns the ship's three racks fire 6, and the fighters' twelve fire 24.
      expect(spent).toEqual({ [MISSILE]: 2, [nuclear]: 4, [`${RACKS}/${MISSILE}`]: 24 });
    }),
  );
});

describe('a carrier’s turns of fire', () => {
  /** As the board gives them, and as the boxes of the log do. */
  function turnsOf(now) {
    const vessel = now.vessels.get('ship-1');
    const panels = sheets.draw(vessel.ship, { area: printArea('a4', 'portrait'), damaged: new Set(vessel.emptied) });
    const log = panels.filter(({ section }) => section === 'ammunition').flatMap(wordsOn);
    return [readinessOf(now, vessel).remarks.at(-1)?.text, log.filter((word) => /^\d+$/.test(word)).length];
  }

  it('come from what is aboard', async () => {
    const [start, empty] = [await begun(), await begun(carrier(), { accounting: 'adventurer' })];
    expect([start, fought(start, 4), fought(start, 6), empty, resupplied(empty)].map(turnsOf)).toEqual([
      ['6 turns of fire', 6],
      ['2 turns of fire', 2],
      ['0 turns of fire', 0],
      ['0 turns of fire', 0],
      ['6 turns of fire', 6],
    ]);
  });

  it('are those of the craft that are left, and are not ships', async () => {
    const listing = (count) => campaignOf(highGuardFleet([carrier(), 1], [DART, count]));
    // One fighter has 6 and the magazine 36; three have 27 and the same.
    expect([fought(await begun(), 1, 3), await listing(1), await listing(4)].map(turnsOf)).toEqual([
      ['14 turns of fire', 14],
      ['7 turns of fire', 7],
      [undefined, 0],
    ]);
  });

  it('end when its own launchers run dry, whatever the craft hold', async () => {
    const start = await begun(carrier({ parts: [WING, TURRET], magazines: {} }));
    const low = recordBattle(start, battleOf({ 'ship-1': { spent: { [MISSILE]: 6 } } }));
    expect(turnsOf(low)).toEqual(['1 turn of fire', 1]);
  });
});

describe('the ready rounds of craft that are counted in a hangar', () => {
  it('are fired before the parent’s, and a navy pays for both', async () => {
    const start = await begun();
    expect([0, 2, 4, 6, 9].map((turns) => aboard(fought(start, turns)))).toEqual([
      [36, 36],
      [12, 36],
      [0, 24],
      [0, 0],
      [0, 0],
    ]);
    expect(cost(fought(start, 6))).toBe(0.36);
    expect(aboard(resupplied(fought(start, 6)))).toEqual([36, 36]);
  });

  it('have a line of their own after a battle', async () => {
    const now = await begun();
    expect(expendablesOf(now, now.vessels.get('ship-1')).map(({ name, held }) => [name, held])).toEqual([
      ['Conventional turret missile', 36],
      ['Conventional turret missile (Dart racks)', 36],
      ['Dart', 4],
    ]);
  });

  it('are bought by adventurers', async () => {
    const now = await begun(carrier(), { accounting: 'adventurer' });
    expect([aboard(now), cost(now)]).toEqual([[0, 0], 0.36]);
  });

  it('are refilled under way from the parent’s magazine', async () => {
    expect(aboard(resupplied(fought(sentTo(await begun(), undefined), 2)))).toEqual([36, 12]);
  });

  it('never feed the parent’s own launchers', async () => {
    const start = await begun(carrier({ parts: [WING, TURRET], magazines: {} }));
    expect(held(fought(start, 1), RACKS, 'ready-turret')).toEqual([24, 6]);
    const dry = recordBattle(start, battleOf({ 'ship-1': { spent: { [MISSILE]: 9 } } }));
    expect(held(fought(dry, 1), RACKS, 'ready-turret')).toEqual([24, 0]);
  });

  it('go down with their craft, and come back if the battle is taken back', async () => {
    // After one turn each fighter has 6.
    const now = fought(await begun(), 1, 3);
    expect([aboard(now), heldAt(now.books, 'lost', MISSILE)]).toEqual([[6, 36], 18]);
    expect(cost(now)).toBe(30.15);
    expect(aboard(resupplied(now))).toEqual([36, 36]);
    expect(aboard(reverse(now, now.books.entries))).toEqual([36, 36]);
  });

  it('are not loaded for craft that are gone', async () => {
    const now = fought(sentTo(await begun(), undefined), 1, 3);
    expect(aboard(resupplied(now))).toEqual([9, 33]);
    expect(planResupply(now).shortfalls.map(({ holder, count }) => [holder.id, count])).toEqual([
      ['hangar:wing', 3],
      ['fixed-turret', 3],
    ]);
  });

  it('are paid for by a navy that cannot yet replace the craft', async () => {
    const now = fought(await begun(), 1, 3);
    const poor = enterFunds(now, now.books.treasury.neg().add(1), '');
    // 12 were fired and 18 lost.
    expect([cost(poor), planResupply(poor).debts]).toEqual([0.15, []]);
  });

  it('are named by warhead on the log, and by their racks after a battle', async () => {
    const now = fought(await begun(carrier({ magazines: {} })), 1);
    const vessel = now.vessels.get('ship-1');
    const log = sheets.draw(vessel.ship, { area: printArea('a4', 'portrait') }).flatMap(wordsOn);
    expect(log.join(' ')).toContain('On craft: 24 conventional turret.');
    expect(expendablesOf(now, vessel)[0].name).toBe('Conventional turret missile (Dart racks)');
  });

  it('keep a refit that made room for them from being taken back', async () => {
    const now = fought(await begun(), 6);
    const larger = finished(quoteRefit(now, now.vessels.get('ship-1'), carrier({ parts: [{ ...WING, count: 8 }] })));
    const [refit, loaded] = [larger.books.entries, resupplied(larger)];
    expect(aboard(loaded)).toEqual([72, 36]);
    expect(() => reverse(loaded, refit)).toThrow(`Entry ${refit + 1} has loaded`);
    expect(aboard(reverse(reverse(loaded, refit + 1), refit))).toEqual([0, 0]);
  });

  it('are not loaded by a refit for a craft that is lost', async () => {
    const now = fought(await begun(), 0, 1);
    const larger = carrier({ parts: [{ ...WING, count: 5 }] });
    // Four of its five fighters are aboard, with nine rounds each.
    expect(held(finished(quoteRefit(now, now.vessels.get('ship-1'), larger)), RACKS)).toEqual([36]);
  });

  it('wait, with their craft, for the end of a refit', async () => {
    const now = fought(await begun(), 1, 3);
    const smaller = carrier({ parts: [{ ...WING, count: 1 }] });
    const { moves, shortfalls } = planResupply(quoteRefit(now, now.vessels.get('ship-1'), smaller).accept());
    expect(moves.map(({ munition }) => munition)).not.toContain('craft:Dart');
    expect(shortfalls.map(({ munition, reason }) => [munition, reason])).toEqual(
      ['craft:Dart', MISSILE].map((each) => [each, 'It is loaded once its refit is finished.']),
    );
  });

  it('leave out craft that are ships', async () => {
    const listing = (count) => campaignOf(highGuardFleet([carrier(), 1], [DART, count]));
    const [some, all] = [await listing(1), await listing(4)];
    expect([some, all].map((now) => -heldAt(now.books, 'issue', MISSILE))).toEqual([72, 72]);
    expect([some, all].map((now) => aboard(fought(now, 1)))).toEqual([
      [18, 36],
      [0, 36],
    ]);
  });

  it('are of the usual warhead, and never for bombardment', async () => {
    const loaded = (now) => loadOf(now, 'ship-1')[RACKS];
    const usual = async (warhead) => loaded(await begun({ ...carrier(), loadout: { ...carrier().loadout, warhead } }));
    expect([await usual('nuclear'), await usual('bombardment')]).toEqual([
      { 'turret-nuclear-tl13': 36 },
      { [MISSILE]: 36 },
    ]);
    const armed = await begun(carrier({ parts: [WING, TURRET] }));
    expect(loaded(resupplied(ordered(armed, 'ship-1', { rearming: 'bombardment' })))).toEqual({ [MISSILE]: 36 });
  });

  it('are issued free to a navy whose ledger never had them', async () => {
    const now = neverLoaded(await begun());
    expect([aboard(now), cost(now), aboard(resupplied(now))]).toEqual([[0, 36], 0, [36, 36]]);
  });

  it('are not kept without the house rule', async () => {
    const fleet = highGuardFleet([carrier({ magazines: {} }), 1]);
    const now = await campaignOf({ ...fleet, rules: { ...fleet.rules, magazines: false } });
    expect(Object.keys(loadOf(now, 'ship-1'))).toEqual(['hangar:wing']);
  });
});

it('short money fills an empty launcher before it changes a warhead or buys a craft', async () => {
  const [rich, bare] = [
    carrier({ parts: [WING, TURRET] }),
    highGuardDesign('Picket', { parts: [{ ...TURRET, weapon: 'sand' }] }),
  ];
  const start = resupplied(await campaignOf(highGuardFleet([rich, 1], [bare, 1]), { accounting: 'adventurer' }));
  const spent = { 'ship-1': { spent: { 'craft:Dart': 1 } }, 'ship-2': { spent: { sand: 9 } } };
  const now = ordered(recordBattle(start, battleOf(spent)), 'ship-1', { rearming: 'bombardment' });
  // Nine canisters cost MCr0.0036.
  const poor = enterFunds(now, now.books.treasury.neg().add('0.0036'), '');
  expect(loadOf(resupplied(poor), 'ship-2')['ready-sand']).toEqual({ sand: 9 });
});

it('a damaged ship needs six turns of bombardment for the launchers that it has left', async () => {
  const twoBays = { id: 'bay', kind: 'bay', type: 'missile-50', count: 2 };
  const design = highGuardDesign('Monitor', { tons: 10_000, parts: [twoBays] });
  // Its 150 ready rounds are three turns for two bays, and six for one.
  const now = await campaignOf(
    highGuardFleet([{ ...design, loadout: { ...design.loadout, warhead: 'bombardment' } }, 1]),
  );
  const vessel = now.vessels.get('ship-1');
  const [batteries] = vessel.ship.evaluation.details.batteries;
  const said = (damaged) => now.logistics.remarks(vessel.ship, damaged).map(({ text }) => text);
  expect(said([])).not.toContain('Counts toward a surrender');
  expect(said([`${batteryTrack(batteries)}:0`])).toContain('Counts toward a surrender');
});

it('a navy’s refit leaves in stock the rounds that were bought for the hold', async () => {
  const picket = (tons) => highGuardDesign('Picket', { parts: [TURRET], magazines: { fixed: { turret: tons } } });
  const start = await campaignOf(highGuardFleet([picket(2), 1]));
  const hold = start.vessels.get('ship-1').holders.find(({ kind }) => kind === 'cargo');
  const laden = transfer(start, { munition: MISSILE, count: 50, from: 'market', to: hold.place });
  const after = finished(quoteRefit(laden, laden.vessels.get('ship-1'), picket(1)));
  // The smaller magazine takes 20 of its 40, and the other 20 are handed in.
  expect([held(after, 'fixed-turret'), heldAt(after.books, 'base-1', MISSILE)]).toEqual([[20], 50]);
});
