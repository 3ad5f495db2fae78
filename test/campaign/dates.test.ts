import { expect, it } from 'vitest';
import { advance } from '../../src/campaign/calendar';
import { detach, moveFleet, reassign, setStatus } from '../../src/campaign/orders';
import { historyOf, printedCharts } from '../../src/campaign/reports/history';
import { reportJson } from '../../src/campaign/reports/json';
import { situationOf } from '../../src/campaign/situation';
import { daysTaken } from '../../src/campaign/supply/resupply';
import { isBaseUsed, transfer } from '../../src/campaign/supply/stores';
import { quoteBuild } from '../../src/campaign/yard/quotes';
import { exact } from '../../src/core/exact';
import { chartPairs } from '../../src/print/chart';
import { HIGH_GUARD } from './fleets';
import { amended, campaignOf, game, logistics, sentTo, toyCampaign, treasuryOf } from './toy';

function whereOn({ campaign }, day, id) {
  const { fleet, berth } = situationOf(game, logistics, campaign, day).vessels.get(id);
  return `${fleet.id} ${berth?.id ?? 'under way'}`;
}

it('shows where each ship was at the end of a past day', () => {
  const dithered = [undefined, 'base-1', undefined].reduce(sentTo, advance(toyCampaign(), 3));
  expect(dithered.campaign.fleets[0].earlier).toEqual([{ until: 3, baseId: 'base-1' }]);
  expect(isBaseUsed(dithered, dithered.campaign.bases[0])).toBe(true);
  const later = advance(dithered, 4);
  const now = advance(moveFleet(detach(later, later.vessels.get('ship-2')), 'fleet-2', 'base-1'), 1);
  expect([2, 3, 6, 7].map((day) => whereOn(now, day, 'ship-2'))).toEqual([
    'fleet-1 base-1',
    'fleet-1 under way',
    'fleet-1 under way',
    'fleet-2 base-1',
  ]);
  expect(whereOn(now, 8, 'ship-1')).toBe('fleet-1 under way');
});

it('leaves laid-up ships where they lie when their fleet sails, and lays none up under way', () => {
  const layUp = (now, id) => setStatus(now, now.vessels.get(id), 'laid-up');
  const now = moveFleet(['ship-2', 'ship-3'].reduce(layUp, toyCampaign()), 'fleet-1', undefined);
  expect(['ship-1', 'ship-2', 'ship-3'].map((id) => whereOn(now, 0, id))).toEqual([
    'fleet-1 under way',
    'fleet-2 base-1',
    'fleet-2 base-1',
  ]);
  expect(now.campaign.fleets[1].name).toBe(`${now.campaign.fleets[0].name} reserve`);
  expect(() => layUp(now, 'ship-1')).toThrow('only at a base or depot');
  expect(() => reassign(now, now.vessels.get('ship-2'), 'fleet-1')).toThrow('Return it to service first');
  expect(whereOn(moveFleet(now, 'fleet-2', undefined), 0, 'ship-3')).toBe('fleet-2 under way');
});

const lookingBack = (now, day) => situationOf(now.game, now.logistics, now.campaign, day);

it('shows the treasury of a day in the middle of an advance, and charts it', async () => {
  // After a quiet 100 days, a year brings in 100 and costs 10% of 270.
  const start = amended(advance(toyCampaign(1000, { upkeep: '0' }), 100), { settings: { income: '100' } });
  const now = advance(start, 3650);
  expect([50, 100, 465, 3385].map((day) => treasuryOf(lookingBack(now, day)))).toEqual([
    '1000',
    '1000',
    '1073',
    '1657',
  ]);
  expect([...lookingBack(now, 465).books.accounts.values()].map(Number)).toEqual([1000, 100, -27]);
  const { treasury } = await historyOf(advance(start, 5), []);
  expect(treasury.series[0].values.slice(-4)).toEqual([1000, 1000.4, 1000.6, 1001]);
});

it('shows a past day as if the calendar had stopped there, whenever work in the yard began', async () => {
  const yard = (now, capacity) => amended(now, { bases: [{ ...now.campaign.bases[0], capacity }] });
  const order = (now) =>
    quoteBuild(now, HIGH_GUARD.designs[0], '', now.campaign.fleets[0], now.campaign.bases[0]).accept();
  // The second job still begins on day 721, on which nothing else now happens.
  const queued = yard(order(order(yard(await campaignOf(HIGH_GUARD, { income: '77' }), 5000))), 1);
  const start = setStatus(queued, queued.vessels.get('ship-3'), 'struck-off');
  const now = advance(start, 2000);
  for (const day of [1, 720, 722, 1441, 1442, 1999]) {
    const [past, stopped] = [lookingBack(now, day), advance(start, day)];
    expect(treasuryOf(past)).toBe(treasuryOf(stopped));
    expect({ ...reportJson(past), entries: 0 }).toEqual({ ...reportJson(stopped), entries: 0 });
  }
});

it('counts part of a day of resupply as a whole one', () => {
  expect([0, '1/3', 24, 25].map((hours) => daysTaken({ hours: exact(hours) }))).toEqual([0, 1, 1, 2]);
});

it('charts the treasury and each stock that has changed once time has passed, on a scale that takes in a debt', async () => {
  expect(await printedCharts(toyCampaign())).toEqual([]);
  const purchase = { munition: 'shell', count: 5, from: 'market', to: 'base-1' };
  const charts = await printedCharts(transfer(advance(toyCampaign(1000, { upkeep: '0' }), 2), purchase));
  expect(charts.map(({ series }) => series[0].values)).toEqual([
    [1000, 1000, 990],
    [40, 40, 45],
  ]);
  const [drawn] = chartPairs([{ ...charts[0], series: [{ name: '', values: [130, 20, -30] }] }], 500);
  const words = drawn.shapes[0].shapes.flatMap((shape) => shape.text ?? []);
  expect(words.slice(2, -2).map((each) => each.replace('−', '-'))).toEqual(['-50', '0', '50', '100', '150']);
});
