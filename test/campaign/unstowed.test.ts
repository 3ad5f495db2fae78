import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { heldAt } from '../../src/campaign/ledger/books';
import { reverse } from '../../src/campaign/ledger/correction';
import { printoutOf } from '../../src/campaign/reports/printout';
import { readinessOf } from '../../src/campaign/reports/readiness';
import { munitionIn } from '../../src/campaign/situation';
import { totalOwed } from '../../src/campaign/supply/bills';
import { planResupply } from '../../src/campaign/supply/resupply';
import { drawingsOf, quoteRefit } from '../../src/campaign/yard/quotes';
import sheets from '../../src/games/star-fleet-battles/sheets';
import { A4 } from '../games/star-fleet-battles/sheets/ships';
import { drones, launcher, loadout, missile, part, rack, specOf } from '../games/star-fleet-battles/yard';
import { wordsOn } from '../support/geometry';
import { fleetOf, FULL_THRUST, highGuardDesign, highGuardFleet } from './fleets';
import { amended, battleOf, campaignOf, finished, loadOf, ordered, resupplied, sentTo } from './toy';

const DRONE = 'drone-I-32';
const LOADED = [missile(1, { load: drones(2) }), loadout({ buyAsmLoads: true })];

const switched = (now, ...changes) =>
  ordered(now, 'ship-1', {
    loadoutId: 'own',
    loadouts: [{ id: 'own', name: 'Own', loadout: specOf(changes).loadout }],
  });
const remarksOn = (now) => readinessOf(now, now.vessels.get('ship-1')).remarks.map(({ text }) => text);

function kestrel(...changes) {
  const { rules, ...spec } = specOf(changes);
  return campaignOf(fleetOf('star-fleet-battles', rules, [{ id: 'kestrel', name: 'Kestrel', notes: '', ...spec }, 1]));
}

describe('drones that hung on ASMs, when the loadout has none there', () => {
  const stripped = async () => switched(await kestrel(launcher(), LOADED), launcher());

  it('are named on the board and on paper', async () => {
    const now = await stripped();
    expect(remarksOn(now)).toContain('Unstowed: 2 × Type-I-F drone');
    const { tables } = await printoutOf(now.campaign);
    expect(tables[0].rows[0].at(-1)).toContain('Unstowed: 2 × Type-I-F drone');
  });

  it('are among the stores on the sheet', async () => {
    const { ships } = await printoutOf((await stripped()).campaign);
    const words = sheets.draw(ships[0].ship, { area: A4 }).flatMap(wordsOn);
    expect(words.join('|').replace(/\s/g, ' ')).toContain('Unstowed|2 × Type-I-F drone');
  });

  it('keep their names when no design has them', async () => {
    const loaded = [launcher(), LOADED, missile(2, { load: [{ kind: 'pod' }] }), missile(3, { load: drones(1, 'IV') })];
    const laden = resupplied(switched(await kestrel(launcher()), loaded));
    const now = switched(laden, launcher());
    for (const id of [DRONE, 'drone-IV-32', 'pod']) {
      expect(heldAt(now.books, 'ship-1/asm-loads', id)).toBeGreaterThan(0);
      expect(munitionIn(now, id)).toMatchObject(munitionIn(laden, id));
    }
  });

  it('stay aboard under way, and are landed once at a base', async () => {
    const away = resupplied(sentTo(await stripped(), undefined));
    expect(loadOf(away, 'ship-1')['asm-loads']).toEqual({ [DRONE]: 2 });
    const home = resupplied(sentTo(away, 'base-1'));
    expect([loadOf(home, 'ship-1')['asm-loads'], heldAt(home.books, 'base-1', DRONE)]).toEqual([undefined, 2]);
    expect(planResupply(home).moves).toEqual([]);
    expect(remarksOn(reverse(home, home.books.entries))).toContain('Unstowed: 2 × Type-I-F drone');
  });

  it.each(['base-1', undefined])('replace those that a rack has fired, for nothing, at %s', async (place) => {
    const armed = [launcher(), part('rack-a'), rack('rack-a.1', [[4, 'I']])];
    const start = await kestrel(armed, LOADED);
    const fired = recordBattle(start, battleOf({ 'ship-1': { spent: { [DRONE]: 2 } } }));
    const after = resupplied(sentTo(switched(fired, armed), place));
    expect(loadOf(after, 'ship-1')).toEqual({ ...loadOf(start, 'ship-1'), 'asm-loads': undefined });
    expect([after.books.treasury, heldAt(after.books, 'base-1', DRONE)]).toEqual([start.books.treasury, 0]);
  });
});

it('gunboats that the loadout no longer has alongside are named, and landed', async () => {
  const squadrons = [{ id: 'boats', boats: ['beam', 'beam'], ftl: true, ecm: 0 }];
  const own = { id: 'own', name: 'Own', loadout: { ...FULL_THRUST.designs[0].loadout, squadrons } };
  const laden = resupplied(ordered(await campaignOf(FULL_THRUST), 'ship-1', { loadoutId: 'own', loadouts: [own] }));
  const now = ordered(laden, 'ship-1', { loadoutId: undefined });
  expect(remarksOn(now)).toEqual(['Unstowed: 2 × Beam gunboat']);
  expect(heldAt(resupplied(now).books, 'base-1', 'gunboat:beam')).toBe(2);
});

// A 50-ton bay has 75 missiles ready, and fifty cost MCr1.
describe('a navy’s rounds, when its squadron gives up the magazines rule', () => {
  const MISSILE = 'bay-conventional';
  async function untracked() {
    const design = highGuardDesign('Picket', { parts: [{ id: 'bay', kind: 'bay', type: 'missile-50' }] });
    const start = await campaignOf(highGuardFleet([design, 1]));
    const now = recordBattle(start, battleOf({ 'ship-1': { spent: { [MISSILE]: 50 } } }));
    const fleets = now.campaign.fleets.map((fleet) => ({ ...fleet, rules: { ...fleet.rules, magazines: false } }));
    return amended(now, { fleets });
  }

  it('are handed in, and those that were fired are paid for', async () => {
    const now = await untracked();
    expect(remarksOn(now)).toEqual(['Unstowed: 25 × Conventional bay missile']);
    expect(totalOwed(now).valueOf()).toBe(1);
    const after = resupplied(now);
    expect([remarksOn(after), heldAt(after.books, 'base-1', MISSILE)]).toEqual([[], 0]);
    expect(now.books.treasury.sub(after.books.treasury).valueOf()).toBe(1);
  });

  it('are handed in by a refit too', async () => {
    const now = await untracked();
    const vessel = now.vessels.get('ship-1');
    const drawings = drawingsOf(vessel);
    const after = finished(quoteRefit(now, vessel, { ...drawings, blueprint: { ...drawings.blueprint, parts: [] } }));
    expect([remarksOn(after), heldAt(after.books, 'base-1', MISSILE)]).toEqual([[], 0]);
  });
});
