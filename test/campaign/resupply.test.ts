import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { heldAt } from '../../src/campaign/ledger/books';
import { detach } from '../../src/campaign/orders';
import { describePlan } from '../../src/campaign/reports/report';
import { planResupply, resupply } from '../../src/campaign/supply/resupply';
import { takeStock } from '../../src/campaign/supply/stores';
import { quoteRepair } from '../../src/campaign/yard/quotes';
import { amended, battleOf, loadOf, ordered, resupplied, sentTo, toyCampaign, treasuryOf } from './toy';

const FULL = { guns: { shell: 4 }, magazine: { shell: 6, rocket: 2 }, hold: {} };
const drained = (now) =>
  recordBattle(now, battleOf({ 'ship-1': { spent: { shell: 10 } }, 'ship-2': { spent: { shell: 10 } } }));
const stocked = (now, place, count) => takeStock(now, [{ place, munition: 'shell', count }], '');
const shortfallsOf = (plan) => plan.shortfalls.map(({ holder, count, reason }) => [holder.place, count, reason]);

const HINT = 'Storeship has some, and would share them if it were made a tender under Readiness.';

describe('resupply', () => {
  it('changes nothing when nothing is needed', () => {
    const now = toyCampaign();
    expect(resupplied(now)).toBe(now);
  });

  it('uses a base’s stock before buying, and loads every ship at once', () => {
    const now = stocked(drained(toyCampaign()), 'base-1', 5);
    const plan = planResupply(now);
    expect([plan.cost.valueOf(), plan.hours.valueOf(), plan.shortfalls]).toEqual([30, 24, []]);
    const after = resupply(now, plan);
    expect([loadOf(after, 'ship-1'), loadOf(after, 'ship-2'), treasuryOf(after)]).toEqual([FULL, FULL, '970']);
  });

  it('arms every launcher before any magazine when money is short', () => {
    const now = drained(toyCampaign(21));
    const plan = planResupply(now);
    expect(loadOf(resupply(now, plan), 'ship-2').guns).toEqual({ shell: 4 });
    expect(shortfallsOf(plan)).toEqual([
      ['ship-1/magazine', 4, 'Lack of funds: they cost 8 coins.'],
      ['ship-2/magazine', 6, 'Lack of funds: they cost 12 coins.'],
    ]);
  });

  it('fills the emptiest magazine first under way', () => {
    const fired = battleOf({ 'ship-1': { spent: { shell: 3 } }, 'ship-2': { spent: { shell: 6 } } });
    const after = resupplied(sentTo(stocked(recordBattle(toyCampaign(), fired), 'ship-3/hold', 5), undefined));
    expect(['ship-1', 'ship-2'].map((id) => loadOf(after, id).magazine.shell)).toEqual([3, 5]);
  });

  it('says once what a full resupply costs, and how much to pay in', () => {
    const verdict = (now) => describePlan(now, planResupply(now));
    // Twenty shells at 2.
    expect(verdict(drained(toyCampaign(0)))).toBe(
      'Nothing can be supplied to 2 ships in need. A full resupply costs 40 coins and the treasury holds 0 coins, so pay in 40 coins under Stores.',
    );
    expect(verdict(drained(toyCampaign(20.7)))).toContain('holds 20.7 coins, so pay in 20 coins');
    expect(verdict(drained(toyCampaign(40)))).not.toContain('pay in');
    expect(verdict(sentTo(drained(toyCampaign(0)), undefined))).not.toContain('pay in');
  });

  it('draws under way on its own hold and on other holds, but on magazines only of tenders', () => {
    const now = sentTo(stocked(stocked(drained(toyCampaign()), 'ship-1/hold', 4), 'ship-3/hold', 7), undefined);
    expect(shortfallsOf(planResupply(now))).toEqual([
      ['ship-1/magazine', 3, 'First Fleet is not at a base. ' + HINT],
      ['ship-2/magazine', 6, 'First Fleet is not at a base. ' + HINT],
    ]);
    const tended = ordered(now, 'ship-3', { tender: true });
    const plan = planResupply(tended);
    expect([plan.cost.valueOf(), plan.hours.valueOf()]).toEqual([0, 2]);
    expect(loadOf(resupply(tended, plan), 'ship-3')).toEqual({ guns: {}, magazine: { shell: 11 }, hold: {} });
  });

  it('does not suggest as a tender a ship that was left in the yard', () => {
    const hurt = recordBattle(drained(toyCampaign()), battleOf({ 'ship-3': { damage: { damaged: ['a'], boxes: 4 } } }));
    const away = sentTo(quoteRepair(hurt, hurt.vessels.get('ship-3')).accept(), undefined);
    expect(planResupply(away).shortfalls[0].reason).toBe(
      'First Fleet is not at a base, and no tender or hold with the fleet has any to give.',
    );
  });

  it('suggests as a tender another ship, though the one that is short has more', () => {
    const low = stocked(stocked(toyCampaign(), 'ship-2/magazine', 1), 'ship-3/magazine', 1);
    const { shortfalls } = planResupply(sentTo(stocked(low, 'ship-1/magazine', 3), undefined));
    expect(shortfalls.find(({ vessel }) => vessel.id === 'ship-1').reason).toContain(
      'Gunship 2 has some, and would share',
    );
  });

  it('does not say that a ship has rounds that it will get only by this resupply', () => {
    const bare = stocked(drained(toyCampaign()), 'ship-3/magazine', 0);
    const plan = planResupply(sentTo(stocked(bare, 'ship-3/hold', 10), undefined));
    expect(plan.shortfalls.find(({ vessel }) => vessel.id === 'ship-2').reason).toContain(
      'Storeship will have some after this resupply, and would share',
    );
  });

  it('reloads craft from their parent alone', () => {
    const after = resupplied(ordered(sentTo(drained(toyCampaign()), undefined), 'ship-1', { parentId: 'ship-3' }));
    expect([loadOf(after, 'ship-1'), loadOf(after, 'ship-2').guns]).toEqual([FULL, {}]);
  });

  it('serves a detachment where it is, and no other fleet', () => {
    const away = sentTo(drained(toyCampaign()), undefined);
    const split = detach(away, away.vessels.get('ship-1'));
    const [main, detachment] = split.campaign.fleets;
    const after = resupplied(amended(split, { fleets: [main, { ...detachment, baseId: 'base-1' }] }));
    expect([loadOf(after, 'ship-1'), loadOf(after, 'ship-2').guns]).toEqual([FULL, {}]);
  });

  it('buys nothing at a depot', () => {
    const now = amended(drained(toyCampaign()), { bases: [{ id: 'base-1', name: 'Cache', kind: 'depot' }] });
    const plan = planResupply(stocked(now, 'base-1', 14));
    expect(shortfallsOf(plan)).toEqual([['ship-2/magazine', 6, 'Cache has none left and sells none. ' + HINT]]);
  });

  it('fills a hold to its standing order, and says when that does not fit', () => {
    const now = ordered(toyCampaign(), 'ship-3', { cargo: [{ munition: 'rocket', count: 16 }] });
    const plan = planResupply(now);
    expect(plan.cost.valueOf()).toBe(50);
    expect(shortfallsOf(plan)).toEqual([
      ['ship-3/hold', 1, 'hold can hold 30 crates, which is less than the loadout asks.'],
    ]);
  });

  it('lands what a rearming displaces, but only as far as the new rounds can be had', () => {
    const rearmed = (funds) => resupplied(ordered(toyCampaign(funds), 'ship-1', { rearming: 'rockets' }));
    expect(loadOf(rearmed(1000), 'ship-1').magazine).toEqual({ rocket: 5 });
    expect(heldAt(rearmed(1000).books, 'base-1', 'shell')).toBe(6);
    expect(loadOf(rearmed(4), 'ship-1').magazine).toEqual({ shell: 4, rocket: 3 });
  });

  describe('with four shells put in the hold under way, to make room for two rockets', () => {
    const laden = takeStock(toyCampaign(), [{ place: 'ship-3/hold', munition: 'rocket', count: 2 }], '');
    const away = resupplied(ordered(sentTo(laden, undefined), 'ship-1', { rearming: 'rockets' }));
    const atBase = (now) => {
      const after = resupplied(sentTo(now, 'base-1'));
      return [loadOf(after, 'ship-1').hold, heldAt(after.books, 'base-1', 'shell')];
    };

    // The fifth rocket, bought at the base, displaces the last two shells.
    it('lands them at a base', () => {
      expect(loadOf(away, 'ship-1').hold).toEqual({ shell: 4 });
      expect(atBase(away)).toEqual([{}, 6]);
    });

    it('keeps those that the hold is to keep, and those put there by hand', () => {
      expect(atBase(ordered(away, 'ship-1', { cargo: [{ munition: 'shell', count: 3 }] }))).toEqual([{ shell: 3 }, 3]);
      expect(atBase(stocked(stocked(away, 'ship-1/hold', 1), 'ship-1/hold', 3))).toEqual([{ shell: 2 }, 3]);
      expect(atBase(stocked(toyCampaign(), 'ship-1/hold', 4))).toEqual([{ shell: 4 }, 0]);
    });

    it('loads them into another ship before it buys any', () => {
      const now = sentTo(recordBattle(away, battleOf({ 'ship-2': { spent: { shell: 6 } } })), 'base-1');
      expect(planResupply(now).moves.filter(({ from, munition }) => from === 'market' && munition === 'shell')).toEqual(
        [],
      );
    });
  });

  it('charges a navy only for what it fired, and adventurers for their first load too', () => {
    const navy = ordered(drained(toyCampaign(1000, { accounting: 'navy' })), 'ship-3', {
      cargo: [{ munition: 'shell', count: 30 }],
    });
    expect(treasuryOf(resupplied(navy))).toBe('960');
    expect(loadOf(resupplied(navy), 'ship-3').hold).toEqual({ shell: 30 });
    // 40 shells at 2 and 4 rockets at 10/3.
    expect(planResupply(toyCampaign(1000, { accounting: 'adventurer' })).cost.toFraction()).toBe('280/3');
  });
});
