import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { readinessOf } from '../../src/campaign/reports/readiness';
import { expendablesOf } from '../../src/campaign/spending';
import { loadSheets } from '../../src/games/registry';
import { A4 } from '../games/star-fleet-battles/sheets/ships';
import { wordsOn } from '../support/geometry';
import { FULL_THRUST, highGuardDesign, highGuardFleet, MISSILE_SHIP, STAR_FLEET_BATTLES } from './fleets';
import { battleOf, campaignOf } from './toy';

const GIGS = { id: 'boats', kind: 'craft', name: 'Gig', tons: 20, count: 2, price: 14 };
const carrier = (parts) => highGuardFleet([highGuardDesign('Carrier', { parts: [...parts, GIGS] }), 1]);

async function afterLosing(fleet, ship, countOf) {
  const start = await campaignOf(fleet);
  const spent = expendablesOf(start, start.vessels.get(ship)).map((each) => [each.key, countOf(each)]);
  const now = recordBattle(start, battleOf({ [ship]: { spent: Object.fromEntries(spent) } }));
  return readinessOf(now, now.vessels.get(ship));
}
const isCraft = ({ holders }) => holders[0].kind === 'hangar';

describe.each([
  ['Full Thrust', FULL_THRUST, 'ship-1', '1 × Standard fighter'],
  ['Star Fleet Battles', STAR_FLEET_BATTLES, 'ship-2', '1 × Dart'],
  ['High Guard', carrier(MISSILE_SHIP.parts), 'ship-1', '1 × Gig'],
])('a carrier in %s', (_, fleet, ship, missing) => {
  it('has all its ammunition when it has lost only craft, which are named', async () => {
    const { ammunition, remarks } = await afterLosing(fleet, ship, (each) => Number(isCraft(each)));
    expect(ammunition.valueOf()).toBe(1);
    expect(remarks.find(({ text }) => text.startsWith('Craft missing')).text).toContain(missing);
  });

  it('has none when it has fired every round', async () => {
    const { ammunition, remarks } = await afterLosing(fleet, ship, (each) => (isCraft(each) ? 0 : each.held));
    expect(ammunition.valueOf()).toBe(0);
    expect(remarks.map(({ text }) => text).join()).not.toContain('Craft');
  });
});

it.each([
  ['if full', FULL_THRUST],
  ['For its full loadout', STAR_FLEET_BATTLES],
])('the price on a sheet says "%s" once rounds are spent', async (words, fleet) => {
  const [start, sheets] = [await campaignOf(fleet), await loadSheets(fleet.game)];
  const [{ key }] = expendablesOf(start, start.vessels.get('ship-1'));
  const now = recordBattle(start, battleOf({ 'ship-1': { spent: { [key]: 1 } } }));
  const printed = ({ vessels }) => sheets.draw(vessels.get('ship-1').ship, { area: A4 }).flatMap(wordsOn).join(' ');
  expect(printed(start)).not.toContain(words);
  expect(printed(now)).toContain(words);
});

it('a ship that carries only craft has no figure for ammunition', async () => {
  expect((await afterLosing(carrier([]), 'ship-1', () => 1)).ammunition).toBeUndefined();
});
