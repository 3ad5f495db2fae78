import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { carriersOf, carry, craftAboard } from '../../src/campaign/berths';
import { advance } from '../../src/campaign/calendar';
import { reverse } from '../../src/campaign/ledger/correction';
import { detach, setStatus } from '../../src/campaign/orders';
import { printoutOf } from '../../src/campaign/reports/printout';
import { readinessOf } from '../../src/campaign/reports/readiness';
import { situationOf } from '../../src/campaign/situation';
import { planResupply } from '../../src/campaign/supply/resupply';
import { placeOfBox } from '../../src/campaign/tallies';
import { quoteBuild, quoteRefit } from '../../src/campaign/yard/quotes';
import { printArea } from '../../src/drawing/paper';
import { loadSheets } from '../../src/games/registry';
import { highGuardDesign, highGuardFleet } from './fleets';
import { battleOf, campaignOf, finished } from './toy';

const mother = (count, tons = 100) =>
  highGuardDesign('Mother', { parts: [{ id: 'boats', kind: 'craft', name: 'Gunboat', count, tons, price: 5 }] });
const boat = (tons = 100) => highGuardDesign('Gunboat', { tons, jump: 0, parts: [] });

/** The mother is ship-1, and the boats that are ships follow. The next entry is number 3. */
const squadron = (berths, boats) => campaignOf(highGuardFleet([mother(berths), 1], [boat(), boats]));
const put = (now, id, parent) => carry(now, now.vessels.get(id), parent);
const sunk = (now, ...ids) => recordBattle(now, battleOf(Object.fromEntries(ids.map((id) => [id, { lost: true }]))));
const refit = (now, id, design) => quoteRefit(now, now.vessels.get(id), design);
const parentOf = (now, id) => now.vessels.get(id).hull.parentId;
const takenBack = (now, ...numbers) => numbers.reduce((each, number) => reverse(each, number), now);
const numberOf = ({ campaign }, words) => campaign.ledger.findLastIndex(({ text }) => text.includes(words)) + 1;
const unrefitted = (now) => takenBack(now, numberOf(now, 'refitted'), numberOf(now, 'refitted as'));

it('keeps a craft with drop tanks in the berth that bears its name, and buys none in its place', async () => {
  const start = await squadron(2, 2);
  const parts = [{ id: 'tanks', kind: 'tank', type: 'drop', tons: 20 }];
  const now = finished(refit(start, 'ship-2', highGuardDesign('Gunboat', { tons: 100, jump: 0, parts })));
  expect([parentOf(now, 'ship-2'), planResupply(now).moves]).toEqual(['ship-1', []]);
});

describe('taking back a refit', () => {
  it.each([
    ['moved away', (now) => put(now, 'ship-2', undefined)],
    ['lost', (now) => sunk(now, 'ship-2')],
  ])('keeps again the berth of a craft that was %s, and buys none for it', async (_, empty) => {
    const start = empty(await squadron(3, 2));
    const smaller = finished(refit(start, 'ship-1', mother(2)));
    const back = unrefitted(smaller);
    for (const now of [reverse(smaller, smaller.books.entries), back]) expect(planResupply(now).moves).toEqual([]);
    expect(back.vessels.get('ship-1').value).toEqual(start.vessels.get('ship-1').value);
    const landed = put(back, 'ship-3', undefined);
    expect(carriersOf(landed, landed.vessels.get('ship-3')).map(({ id }) => id)).toEqual(['ship-1']);
  });
});

describe('taking back the loss of a craft', () => {
  it('names the entry by which its carrier has gone', async () => {
    const lost = sunk(await squadron(1, 1), 'ship-2');
    for (const now of [sunk(lost, 'ship-1'), setStatus(lost, lost.vessels.get('ship-1'), 'struck-off')]) {
      expect(() => reverse(now, 3)).toThrow('Gunboat would have no berth on Mother. Entry 4 has changed Mother');
      expect(parentOf(takenBack(now, 4, 3), 'ship-2')).toBe('ship-1');
    }
  });

  it('needs no carrier that was lost before it, and brings back one that was lost with it', async () => {
    const start = await squadron(1, 1);
    expect(reverse(sunk(sunk(start, 'ship-1'), 'ship-2'), 4).vessels.get('ship-2').status).toBe('active');
    expect(parentOf(reverse(sunk(start, 'ship-2', 'ship-1'), 3), 'ship-2')).toBe('ship-1');
  });

  it('names the refit that has taken its berth out, or is doing so', async () => {
    const quote = refit(sunk(await squadron(2, 2), 'ship-2'), 'ship-1', mother(1));
    expect(() => reverse(quote.accept(), 3)).toThrow('Entry 4 has changed Mother since then');
    const done = finished(quote);
    expect(() => reverse(done, 3)).toThrow(`Entry ${done.books.entries} has changed Mother since then`);
    expect(parentOf(reverse(unrefitted(done), 3), 'ship-2')).toBe('ship-1');
  });

  it('waits for an empty berth if its own is filled, and then joins its carrier wherever that is', async () => {
    const filled = put(sunk(await squadron(1, 2), 'ship-2'), 'ship-3', 'ship-1');
    expect(() => reverse(filled, 3)).toThrow('Gunboat 1 would have no berth on Mother. First empty one');
    const emptied = put(filled, 'ship-3', undefined);
    const back = reverse(detach(emptied, emptied.vessels.get('ship-1')), 3);
    expect(back.vessels.get('ship-2').hull).toMatchObject({ parentId: 'ship-1', fleetId: 'fleet-2' });
    expect([back.vessels.get('ship-1').emptied, planResupply(back).moves]).toEqual([[], []]);
  });
});

describe('a new carrier', () => {
  const built = (now, design) =>
    finished(quoteBuild(now, design, 'New', now.campaign.fleets[0], now.campaign.bases[0]));
  const newIn = (now) => [...now.vessels.values()].find(({ name }) => name === 'New');
  const ridersIn = (now) => craftAboard(now, newIn(now));
  const hangarIn = (now) => newIn(now).holders.find(({ kind }) => kind === 'hangar')?.load;

  it('has its riders as ships, as another carrier has, and they are paid for once', async () => {
    const now = built(await squadron(2, 2), mother(3));
    expect(ridersIn(now).map(({ name, status, value }) => [name, status, value.valueOf()])).toEqual([
      ['Gunboat 3', 'active', 5],
      ['Gunboat 4', 'active', 5],
      ['Gunboat 5', 'active', 5],
    ]);
    const { value, ship, emptied } = newIn(now);
    expect(value).toEqual(ship.evaluation.details.price.own);
    expect([hangarIn(now), emptied, planResupply(now).moves]).toEqual([undefined, [], []]);
  });

  it('counts its craft where the other carriers count theirs, or the class is too large for the berths', async () => {
    for (const now of [built(await squadron(3, 1), mother(3)), built(await squadron(2, 2), mother(3, 50))])
      expect([ridersIn(now), hangarIn(now)]).toEqual([[], { 'craft:Gunboat': 3 }]);
  });

  it('brings no rider for a berth that has no price', async () => {
    const parts = [{ id: 'boats', kind: 'craft', name: 'Gunboat', count: 2, tons: 100, price: 0 }];
    expect(ridersIn(built(await squadron(2, 2), highGuardDesign('Dock', { parts })))).toEqual([]);
  });

  it('takes its riders back on the slip with it, and has them again when it is finished', async () => {
    const done = built(await squadron(2, 2), mother(2));
    const back = reverse(done, numberOf(done, 'commissioned'));
    expect(ridersIn(back)).toEqual([]);
    const again = advance(back, 1);
    expect([ridersIn(again).length, newIn(again).value]).toEqual([2, newIn(done).value]);
  });
});

it('gives each rider a box of its own among those of its sort of berth', async () => {
  const parts = [
    { id: 'boats', kind: 'craft', name: 'Gunboat', count: 2, tons: 100, price: 5 },
    { id: 'cutters', kind: 'craft', name: 'Cutter', count: 2, tons: 200, price: 9 },
  ];
  const cutter = highGuardDesign('Cutter', { tons: 200, jump: 0, parts: [] });
  const now = await campaignOf(highGuardFleet([highGuardDesign('Tender', { parts }), 1], [cutter, 1], [boat(), 2]));
  const nameAt = (box) => {
    const rider = placeOfBox(now.logistics, now.vessels.get('ship-1'), box)?.riders.find(({ after }) => after === 0);
    return now.vessels.get(rider?.id)?.name;
  };
  // One cutter is counted in the hangar, and has the first box.
  const boxes = ['boats:0', 'boats:1', 'cutters:0', 'cutters:1', 'bridge:0'];
  expect(boxes.map(nameAt)).toEqual(['Gunboat 1', 'Gunboat 2', undefined, 'Cutter', undefined]);
});

it('crosses off a carrier’s sheet the craft that are ships and are lost or elsewhere', async () => {
  // Three boats are ships, and a fourth, which has the first box, is counted in the hangar. A kept berth is last.
  const start = await squadron(4, 3);
  const crossed = async ({ campaign }) => [...(await printoutOf(campaign)).ships[0].damaged];
  const two = put(sunk(start, 'ship-2'), 'ship-3', undefined);
  const three = recordBattle(two, battleOf({ 'ship-1': { spent: { 'craft:Gunboat': 1 } } }));
  expect(await Promise.all([start, two, three, put(two, 'ship-3', 'ship-1')].map(crossed))).toEqual([
    [],
    ['boats:1', 'boats:3'],
    ['boats:0', 'boats:1', 'boats:3'],
    ['boats:1'],
  ]);
  const panels = (await loadSheets('high-guard')).draw(two.vessels.get('ship-1').ship, {
    area: printArea('a4', 'portrait'),
  });
  expect(JSON.stringify(panels)).toContain('"box":"boats:1"');
});

it('does not refit a craft and its carrier at once so that the one outgrows the other', async () => {
  const start = await campaignOf(highGuardFleet([mother(1, 200), 1], [boat(), 1]));
  const [shrink, grow] = [(now) => refit(now, 'ship-1', mother(1)), (now) => refit(now, 'ship-2', boat(200))];
  expect(() => grow(shrink(start).accept())).toThrow('would not fit its berth');
  expect(() => shrink(grow(start).accept())).toThrow('no berth for 1 of the craft');
});

it('values a carrier without the craft that are ships, at muster as after a refit', async () => {
  const now = await squadron(3, 2);
  const { value, ship } = now.vessels.get('ship-1');
  expect(ship.evaluation.details.price.total.sub(value).valueOf()).toBe(2 * 5);
});

it('leaves a carrier its pinnace when a smaller rider has an empty dock', async () => {
  const parts = [
    { id: 'pinnace', kind: 'craft', name: 'Pinnace', count: 1, tons: 200, price: 20 },
    { id: 'dock', kind: 'craft', name: 'Dock', count: 1, tons: 1000, price: 0 },
  ];
  const fleet = highGuardFleet([highGuardDesign('Tender', { parts }), 1], [boat(150), 1]);
  const now = await campaignOf({ ...fleet, rules: { ...fleet.rules, limits: { ...fleet.rules.limits, jump: 1 } } });
  const { value, ship, holders } = now.vessels.get('ship-1');
  expect(parentOf(now, 'ship-2')).toBe('ship-1');
  expect(holders.filter(({ kind }) => kind === 'hangar').map(({ load }) => load)).toEqual([{ 'craft:Pinnace': 1 }]);
  expect(value).toEqual(ship.evaluation.details.price.total);
});

it('shows a past day with each craft in the berth that it had then', async () => {
  const start = advance(await squadron(3, 3), 10);
  const moved = put(sunk(start, 'ship-2'), 'ship-3', undefined);
  const { game, logistics, campaign } = finished(refit(moved, 'ship-1', mother(1)));
  const past = situationOf(game, logistics, campaign, 5);
  expect(['ship-2', 'ship-3', 'ship-4'].map((id) => parentOf(past, id))).toEqual(Array(3).fill('ship-1'));
  expect(past.vessels.get('ship-1')).toMatchObject({ emptied: [], holders: start.vessels.get('ship-1').holders });
  expect(parentOf(situationOf(game, logistics, campaign, 10), 'ship-3')).toBeUndefined();
});

it('says which ship carries a craft, and warns when that is gone', async () => {
  const start = await squadron(1, 1);
  const remarks = (now) => readinessOf(now, now.vessels.get('ship-2')).remarks;
  expect([start, sunk(start, 'ship-1')].map(remarks)).toEqual([
    [{ text: 'Carried by Mother', isOrder: true }],
    [{ text: 'Its carrier, Mother, is gone', tone: 'warning' }],
  ]);
});

it('a refitted craft keeps its own class name, but does not take another design’s', async () => {
  const now = await squadron(1, 1);
  const nameAs = (name) => refit(now, 'ship-2', { ...boat(90), name }).className;
  expect([nameAs('Gunboat'), nameAs('Mother')]).toEqual(['Gunboat', 'Mother refit']);
});
