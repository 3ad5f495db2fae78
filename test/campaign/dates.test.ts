import { expect, it } from 'vitest';
import { advance } from '../../src/campaign/calendar';
import { detach, moveFleet } from '../../src/campaign/orders';
import { printedCharts } from '../../src/campaign/reports/history';
import { situationOf } from '../../src/campaign/situation';
import { daysTaken } from '../../src/campaign/supply/resupply';
import { isBaseUsed, transfer } from '../../src/campaign/supply/stores';
import { exact } from '../../src/core/exact';
import { chartPairs } from '../../src/print/chart';
import { game, logistics, sentTo, toyCampaign } from './toy';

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
