import fc from 'fast-check';
import { expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { expendablesOf } from '../../src/campaign/spending';
import { advance } from '../../src/campaign/calendar';
import { reverse } from '../../src/campaign/ledger/correction';
import { setStatus } from '../../src/campaign/orders';
import { reportJson } from '../../src/campaign/reports/json';
import { campaignSchema } from '../../src/campaign/schema';
import { following } from '../../src/campaign/situation';
import { planResupply, resupply } from '../../src/campaign/supply/resupply';
import { enterFunds, takeStock, transfer } from '../../src/campaign/supply/stores';
import { quoteBuild, quoteRefit, quoteRepair } from '../../src/campaign/yard/quotes';
import { exact, ratio, sum } from '../../src/core/exact';
import { roomLeft } from '../../src/core/holder';
import { InputError } from '../../src/core/input-error';
import { validate } from '../../src/core/validate';
import { writeJson } from '../../src/files/json';
import { amended, battleOf, design, game, ordered, resupplied, sentTo, toyCampaign } from './toy';

const MUNITIONS = ['shell', 'rocket'];
const one = (items, dice) => items[dice % items.length];
const shipOf = (now, dice) => one([...now.vessels.values()], dice);
const placeOf = (now, dice) =>
  one(
    ['base-1', 'depot-1', ...[...now.vessels.values()].flatMap((ship) => ship.holders.map((each) => each.place))],
    dice,
  );
const designOf = (a, b) => design('Other', a % 5, 4 + (b % 9), a % 7, b % 3);

function fight(now, a, b, c) {
  const ship = shipOf(now, a);
  const spent = Object.fromEntries(expendablesOf(now, ship).map(({ key, held }) => [key, b % (held + 2)]));
  const damage = { damaged: [`hull:${b % 4}`], boxes: 4 };
  const report = { spent, recovered: { rocket: c % 2 }, lost: c % 11 === 0, ...(c % 3 === 0 && { damage }) };
  return recordBattle(now, battleOf({ [ship.id]: report }));
}

const COMMANDS = [
  fight,
  fight,
  resupplied,
  (now, a, b, c) =>
    transfer(now, { munition: one(MUNITIONS, c), count: 1 + (c % 5), from: placeOf(now, a), to: placeOf(now, b) }),
  (now, a, b, c) =>
    transfer(now, { munition: one(MUNITIONS, c), count: 1 + (b % 20), from: 'market', to: placeOf(now, a) }),
  (now, a, b, c) => takeStock(now, [{ place: placeOf(now, a), munition: one(MUNITIONS, c), count: b % 9 }], 'Count'),
  (now, a) => enterFunds(now, ratio(a - 300, 7), ''),
  (now, a) => advance(now, a % 90),
  (now, a) => reverse(now, now.books.entries - (a % Math.min(4, now.books.entries))),
  (now, a) => sentTo(now, one(['base-1', 'base-1', 'depot-1', undefined], a)),
  (now, a, b, c) =>
    ordered(now, shipOf(now, a).id, {
      tender: b % 2 === 0,
      parentId: c % 3 === 0 ? shipOf(now, b).id : undefined,
      rearming: c % 4 === 0 ? 'rockets' : undefined,
      cargo: [{ munition: one(MUNITIONS, b), count: c % 6 }],
    }),
  (now, a) => amended(now, { prices: [{ munition: 'shell', price: `${a}/100` }] }),
  (now, a, b) => quoteBuild(now, designOf(a, b), '', now.campaign.fleets[0], now.campaign.bases[0]).accept(),
  (now, a, b, c) => quoteRefit(now, shipOf(now, c), designOf(a, b)).accept(),
  (now, a) => quoteRepair(now, shipOf(now, a)).accept(),
  (now, a, b) => setStatus(now, shipOf(now, a), one(['laid-up', 'active', 'active', 'struck-off'], b)),
];

const dice = fc.nat(999);
const histories = fc.record({
  accounting: fc.constantFrom('included', 'navy', 'adventurer'),
  instalments: fc.nat(1),
  steps: fc.array(fc.tuple(fc.constantFrom('undo', ...COMMANDS.keys()), dice, dice, dice), {
    minLength: 15,
    maxLength: 40,
  }),
});

/** Plays a history, with an undo stack as the window keeps it, and gives every situation on the way. */
function play({ steps, ...settings }) {
  const start = toyCampaign(400, { income: '77', ...settings });
  const stack = [amended(start, { bases: [...start.campaign.bases, { id: 'depot-1', name: 'Depot', kind: 'depot' }] })];
  return steps.map(([command, ...rolls]) => {
    if (command === 'undo') {
      if (stack.length > 1) stack.pop();
      return following(start, stack.at(-1).campaign);
    }
    try {
      stack.push(COMMANDS[command](stack.at(-1), ...rolls));
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
    }
    return stack.at(-1);
  });
}

const reopened = (now) => following(now, validate(campaignSchema(game), JSON.parse(writeJson(now.campaign))));
const isOurs = (place) => /^(ship|base|depot)-/.test(place);

/** Adds the ledger up again from nothing, sharing no code with the books. */
function expectConserved({ campaign, books, vessels }) {
  const moves = campaign.ledger.flatMap((entry) => entry.moves ?? []);
  const holders = [...vessels.values()].flatMap((ship) => ship.holders);
  for (const munition of MUNITIONS) {
    const net = sum(
      moves
        .filter((move) => move.munition === munition)
        .map(({ count, from, to }) => count * (isOurs(to) - isOurs(from))),
    );
    const aboard = holders.map((holder) => holder.load[munition] ?? 0);
    const ashore = campaign.bases.map((base) => books.stores.get(base.id)?.get('')?.get(munition) ?? 0);
    expect(sum([...aboard, ...ashore]).valueOf()).toBe(net.valueOf());
    expect(Math.min(...aboard, ...ashore)).toBeGreaterThanOrEqual(0);
  }
  const paid = moves.map(({ price = 0, count, from }) => exact(price).mul(from === 'market' ? -count : count));
  expect(books.treasury.toFraction()).toBe(
    sum([...paid, ...campaign.ledger.map((entry) => exact(entry.money ?? 0))]).toFraction(),
  );
  expect(holders.filter((holder) => roomLeft(holder).lt(0))).toEqual([]);
  const gone = [...vessels.values()].filter(({ status }) => status !== 'active' && status !== 'laid-up');
  expect(gone.flatMap((ship) => ship.holders.flatMap((holder) => Object.keys(holder.load)))).toEqual([]);
}

it('conserves rounds and money through any history, with undo', () => {
  fc.assert(fc.property(histories, (history) => play(history).forEach(expectConserved)));
});

it('finds the same campaign after saving and opening', () => {
  fc.assert(
    fc.property(histories, (history) => {
      const now = play(history).at(-1);
      const opened = reopened(now);
      expectConserved(opened);
      expect(writeJson(reopened(opened).campaign)).toBe(writeJson(now.campaign));
      expect(reportJson(opened, planResupply(opened))).toEqual(reportJson(now, planResupply(now)));
    }),
  );
});

it('always proposes a resupply that is accepted, costs what it says and leaves nothing more to do', () => {
  fc.assert(
    fc.property(histories, (history) => {
      for (const now of play(history).slice(-8)) {
        const plan = planResupply(now);
        const after = resupply(now, plan);
        expect(now.books.treasury.sub(after.books.treasury).toFraction()).toBe(plan.cost.toFraction());
        expect(planResupply(after).moves).toEqual([]);
      }
    }),
  );
});
