import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { heldAt } from '../../src/campaign/ledger/books';
import { reverse } from '../../src/campaign/ledger/correction';
import { entryTables } from '../../src/campaign/reports/ledger-rows';
import { printoutOf } from '../../src/campaign/reports/printout';
import { readinessOf } from '../../src/campaign/reports/readiness';
import { holdersTable } from '../../src/campaign/reports/tables';
import { munitionIn } from '../../src/campaign/situation';
import { totalOwed } from '../../src/campaign/supply/bills';
import { planResupply } from '../../src/campaign/supply/resupply';
import { transfer } from '../../src/campaign/supply/stores';
import { drawingsOf, quoteRefit } from '../../src/campaign/yard/quotes';
import highGuardSheets from '../../src/games/high-guard/sheets';
import sheets from '../../src/games/star-fleet-battles/sheets';
import { A4 } from '../games/star-fleet-battles/sheets/ships';
import { drones, fighters, launcher, loadout, missile, part, rack, specOf } from '../games/star-fleet-battles/yard';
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

const wordsOf = (drawn, now) =>
  drawn.draw(now.vessels.get('ship-1').ship, { area: A4 }).flatMap(wordsOn).join('|').replace(/\s/g, ' ');
const placesIn = (now, number) =>
  entryTables(now, number)
    .at(-1)
    .rows.flatMap((row) => row.slice(1, 3));

function kestrels(count, ...changes) {
  const { rules, ...spec } = specOf(changes);
  const design = { id: 'kestrel', name: 'Kestrel', notes: '', ...spec };
  return campaignOf(fleetOf('star-fleet-battles', rules, [design, count]));
}
const kestrel = (...changes) => kestrels(1, changes);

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

// FD?.72: each fighter has one ASM on its mount and two in storage.
describe('a carrier of four Darts, when its loadout leaves two behind', () => {
  const ASM = 'asm-standard';
  const carrier = (...more) => kestrels(2, fighters(4, { name: 'Dart' }), more);
  const leaving = (now, count = 2) => switched(now, loadout({ fightersLeft: [{ part: 'fighter', count }] }));
  const lose = (now, count, from) => transfer(now, { munition: ASM, count, from, to: 'base-1' });

  it('has their ASMs on the board as unstowed, and not as cargo', async () => {
    const now = transfer(await carrier(part('cargo')), { munition: ASM, count: 2, from: 'market', to: 'ship-1/cargo' });
    expect(remarksOn(leaving(now))).toEqual(
      expect.arrayContaining([
        'Unstowed: 6 × Standard ASM',
        '6 ASMs outside cargo',
        '2 ASMs in cargo: extremely explosive (FD?.54)',
      ]),
    );
  });

  it('has them on the sheet, which does not say that they are not aboard', async () => {
    const now = lose(await carrier(), 2, 'ship-1/fighter.1/reloads');
    expect(wordsOf(sheets, leaving(now))).toContain('Unstowed|6 × Standard ASM');
    expect(wordsOf(sheets, leaving(now))).not.toContain('not aboard');
    expect(wordsOf(sheets, leaving(now, 4))).toContain('Unstowed|10 × Standard ASM');
  });

  it('has them in one row of its table', async () => {
    const now = leaving(await carrier());
    const { rows } = holdersTable(now, now.vessels.get('ship-1'));
    expect(rows.filter(([name]) => name === 'Unstowed')).toEqual([['Unstowed', 'Standard ASM', '6', '0']]);
  });

  it.each(['base-1', undefined])('fills its own storage with them before another’s, at %s', async (place) => {
    const firing = (count) => ({ spent: { [`fighters/${ASM}`]: count } });
    const fired = recordBattle(await carrier(), battleOf({ 'ship-1': firing(4), 'ship-2': firing(12) }));
    const now = sentTo(leaving(fired), place);
    const moves = planResupply(now).moves.filter(({ munition, to }) => munition === ASM && to.startsWith('ship-1/'));
    expect(moves.map(({ from }) => from).join()).toMatch(/^(ship-1\/fighter\.[34][^,]*,?)+$/);
    expect(loadOf(resupplied(now), 'ship-1')).toMatchObject({
      'fighter.1/reloads': { [ASM]: 2 },
      'fighter.2/reloads': { [ASM]: 2 },
    });
  });

  it('still has all four on the sheet, and the board names the two', async () => {
    const start = await carrier();
    const records = (now) => /Ident\|Hits\|Notes((?:\|\d*)+)\|Speed/i.exec(wordsOf(sheets, now))[1].match(/\d/g);
    for (const count of [2, 4]) expect(records(leaving(start, count))).toEqual(['1', '2', '3', '4']);
    expect(remarksOn(leaving(start))).toContain('Craft beyond its loadout: 2 × Dart');
  });

  it('has their holders named alike in the ledger, whether or not the ASMs are still there', async () => {
    const start = await carrier();
    const now = leaving(start);
    const muster = start.books.entries;
    for (const each of [now, resupplied(now)]) expect(placesIn(each, muster)).toEqual(placesIn(start, muster));
  });
});

it('a holder that only a past loadout had keeps one name in the ledger', async () => {
  const laden = resupplied(switched(await kestrel(launcher()), launcher(), LOADED));
  const now = switched(laden, launcher());
  for (const each of [now, resupplied(now)])
    expect(placesIn(each, laden.books.entries)).toContain('Kestrel (former holder)');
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

  it('are in its ammunition log, with their worth', async () => {
    const words = wordsOf(highGuardSheets, await untracked());
    expect(words).toContain('Unstowed: 25 conventional bay. Worth Cr500,000.');
    expect(words).not.toContain('None aboard');
  });

  it('are handed in by a refit too', async () => {
    const now = await untracked();
    const vessel = now.vessels.get('ship-1');
    const drawings = drawingsOf(vessel);
    const after = finished(quoteRefit(now, vessel, { ...drawings, blueprint: { ...drawings.blueprint, parts: [] } }));
    expect([remarksOn(after), heldAt(after.books, 'base-1', MISSILE)]).toEqual([[], 0]);
  });
});

describe('a battle that only spent rounds', () => {
  async function refittedTo(bay) {
    const parts = [{ id: 'bay', kind: 'bay', type: 'missile-50' }];
    const design = (tons) => highGuardDesign('Picket', { parts, magazines: { fixed: { bay: tons } } });
    const start = await campaignOf(highGuardFleet([design(10), 1]));
    const now = recordBattle(start, battleOf({ 'ship-1': { spent: { 'bay-conventional': 50 } } }));
    return [finished(quoteRefit(now, now.vessels.get('ship-1'), design(bay))), now.books.entries];
  }

  it('cannot be taken back while a refit has taken out their magazine', async () => {
    const [now, battle] = await refittedTo(0);
    const refit = now.books.entries;
    expect(() => reverse(now, battle)).toThrow(`Entry ${refit} has refitted Picket since then.`);
    expect(remarksOn(reverse(reverse(now, refit), battle)).join()).not.toContain('Unstowed');
  });

  it('can be after a refit that leaves them a place', async () => {
    const [now, battle] = await refittedTo(20);
    expect(heldAt(reverse(now, battle).books, 'spent', 'bay-conventional')).toBe(0);
  });
});
