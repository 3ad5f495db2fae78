import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { printoutOf } from '../../src/campaign/reports/printout';
import { readinessOf } from '../../src/campaign/reports/readiness';
import { expendablesOf } from '../../src/campaign/spending';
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

it('the printed report says what a sheet’s price is for, while a ship lacks rounds that are in it', async () => {
  const start = await campaignOf(FULL_THRUST);
  const [{ key }] = expendablesOf(start, start.vessels.get('ship-1'));
  const now = recordBattle(start, battleOf({ 'ship-1': { spent: { [key]: 1 } } }));
  expect((await printoutOf(start.campaign)).lines.join()).not.toContain('is for its full loadout');
  expect((await printoutOf(now.campaign)).lines.join()).toContain('is for its full loadout');
});

it('a ship that carries only craft has no figure for ammunition', async () => {
  expect((await afterLosing(carrier([]), 'ship-1', () => 1)).ammunition).toBeUndefined();
});
