import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { heldAt } from '../../src/campaign/ledger/books';
import { reverse } from '../../src/campaign/ledger/correction';
import { entryTables, ledgerRows } from '../../src/campaign/reports/ledger-rows';
import { munitionIn } from '../../src/campaign/situation';
import { expendablesOf, withSpent } from '../../src/campaign/spending';
import { transfer } from '../../src/campaign/supply/stores';
import { drawingsOf, quoteRefit } from '../../src/campaign/yard/quotes';
import { changedAlone } from '../../src/fleet/ship-edits';
import fullThrustSheets from '../../src/games/full-thrust/sheets';
import { swapMounts } from '../../src/games/star-fleet-battles/editing/mount-moves';
import game from '../../src/games/star-fleet-battles/game';
import sheets from '../../src/games/star-fleet-battles/sheets';
import { A4 } from '../games/star-fleet-battles/sheets/ships';
import {
  drones,
  hull,
  launcher,
  loadout,
  missile,
  option,
  part,
  rack,
  raider,
  specOf,
} from '../games/star-fleet-battles/yard';
import { wordsOn } from '../support/geometry';
import { fleetOf, FULL_THRUST } from './fleets';
import { battleOf, campaignOf, finished, loadOf, ordered, resupplied, sentTo } from './toy';

function campaignWith(...changes) {
  const { rules, ...spec } = specOf(changes);
  return campaignOf(fleetOf(game.id, rules, [{ id: 'kestrel', name: 'Kestrel', notes: '', ...spec }, 2]));
}

const switched = (now, ...changes) =>
  ordered(now, 'ship-1', {
    loadoutId: 'own',
    loadouts: [{ id: 'own', name: 'Own', loadout: specOf(changes).loadout }],
  });
const shipIn = (now) => now.vessels.get('ship-1');
const printed = (now, section) =>
  sheets
    .draw(shipIn(now).ship, { area: A4 })
    .flatMap((panel) => (panel.section === section ? wordsOn(panel) : []))
    .map((words) => words.replace(/\s/g, ' '));

describe('drones that the loadout no longer asks for', () => {
  const swarm = (more?) => [
    part('rack-b'),
    rack('rack-b.1', [
      [4, 'I'],
      [1, 'IV', more],
    ]),
  ];

  it('stay on the SSD, in the stores and in the table of drones', async () => {
    const now = switched(await campaignWith(swarm()));
    expect(printed(now, 'ssd')).toContain('IV-F');
    expect(printed(now, 'loadout')).toEqual(expect.arrayContaining(['2 × Type-IV-F drone', 'IV-F']));
  });

  it('are printed with their modules', async () => {
    const now = switched(await campaignWith(swarm({ modules: ['ecm', 'atg'] })));
    expect(printed(now, 'loadout')).toEqual(expect.arrayContaining(['IV-F ATG ECM']));
    expect(printed(now, 'ssd').join()).toContain('IV-F');
  });

  // A type-B rack has 6 spaces and two sets of reloads, and a type-IV takes 2.
  it.each([[32], [20]])('are landed to make room, at speed %i', async (speed) => {
    const after = resupplied(switched(await campaignWith(swarm({ speed }))));
    expect(loadOf(after, 'ship-1')).toMatchObject({ 'rack-b.1': { 'drone-I-32': 6 } });
    expect(heldAt(after.books, 'base-1', `drone-IV-${speed}`)).toBe(3);
  });

  it('are landed with their modules', async () => {
    const after = resupplied(switched(await campaignWith(swarm({ modules: ['ecm'] }))));
    expect(heldAt(after.books, 'base-1', 'drone-IV-32+ecm')).toBe(3);
  });

  it('are like its cargo, which is landed too', async () => {
    const shipping = (name) => [part('cargo'), loadout({ cargo: [{ id: 'lot', name, spaces: 10, count: 5 }] })];
    const after = resupplied(switched(await campaignWith(shipping('Ore')), shipping('Grain')));
    expect(heldAt(after.books, 'base-1', 'cargo-Ore-10')).toBe(5);
  });

  it('are landed from the ASMs and from among the extra drones', async () => {
    const carrying = (type, count) => [
      launcher(),
      missile(1, { load: drones(count, type) }),
      loadout({ buyAsmLoads: true, extraDrones: [{ drone: { type }, count }] }),
    ];
    const after = resupplied(switched(await campaignWith(carrying('IV', 1)), carrying('I', 2)));
    expect(heldAt(after.books, 'base-1', 'drone-IV-32')).toBe(2);
  });

  it('cannot be put in a rack that does not fire them', async () => {
    const now = await campaignWith(part('rack-e'), rack('rack-e.1', []));
    const buy = (munition) => () => transfer(now, { munition, count: 1, from: 'market', to: 'ship-1/rack-e.1' });
    expect(buy('drone-VI-32')).not.toThrow();
    expect(buy('drone-I-32')).toThrow('cannot take');
  });
});

describe('a ship that is one ASM short', () => {
  const load = [{ kind: 'armor' }, ...drones(2)];
  const labels = (now) => printed(now, 'loadout').filter((words) => /^[AB]\d$/.test(words));
  const fired = (now, spent) => recordBattle(now, battleOf({ 'ship-1': { spent } }));
  const withItsLoad = (mark) => ({ [`${mark}/asm-standard`]: 1, 'pack-armor': 1, 'on ASMs/drone-I-32': 2 });

  it('lacks a bare one if the whole load is aboard', async () => {
    const now = fired(await campaignWith(launcher(), missile(1, { load })), { 'A/asm-standard': 1 });
    expect(labels(now)).toEqual(['A1', 'A3', 'A4', 'A5']);
  });

  it('spends that load with the first that it fires after the ready one', async () => {
    const now = fired(await campaignWith(launcher(), missile(1, { load })), { 'A/asm-standard': 1 });
    expect([1, 2].map((count) => withSpent(now, shipIn(now), {}, 'A/asm-standard', count))).toEqual([
      { 'A/asm-standard': 1 },
      { ...withItsLoad('A'), 'A/asm-standard': 2 },
    ]);
  });

  it('lacks the one whose load went with it, though another has the same', async () => {
    const start = await campaignWith(launcher(2), missile(1, { load }), missile('asm-launcher.2/1', { load }));
    expect(labels(fired(start, withItsLoad('B'))).join(' ')).toBe('A1 A2 A3 A4 A5 B2 B3 B4 B5');
  });

  it('does not take spare packs for the load of the one that was fired', async () => {
    const armored = [launcher(), missile(1, { load: [{ kind: 'armor' }] }), loadout({ sparePacks: { armor: 1 } })];
    const now = fired(await campaignWith(armored), { 'A/asm-standard': 1, 'pack-armor': 1 });
    expect(labels(now)).toEqual(['A2', 'A3', 'A4', 'A5']);
  });
});

describe('a refit that moves a launcher', () => {
  const armed = [
    raider,
    hull({
      adjacentMounts: [
        ['a', 'b'],
        ['b', 'c'],
      ],
    }),
    ({ blueprint }) => (blueprint.mounts[2].position = 'centerline'),
    option('asm-launcher', 'a', 'b'),
    option('rack-b', 'd'),
  ];
  const redrawn = (now, change, id = 'ship-1') => {
    const vessel = now.vessels.get(id);
    const { blueprint, fit, loadout } = changedAlone(game, vessel.ship, change);
    return quoteRefit(now, vessel, { ...drawingsOf(vessel), blueprint, fit, loadout });
  };
  const move = (draft) => swapMounts(draft, 'a', ['b', 'c']);

  it('says what it will take off the ship', async () => {
    const start = await campaignWith(armed);
    expect(redrawn(start, move).warnings.join()).not.toContain('takes off');
    const fired = recordBattle(start, battleOf({ 'ship-1': { spent: { 'A/asm-standard': 1 } } }));
    const now = transfer(fired, { munition: 'asm-light', count: 1, from: 'market', to: 'ship-1/a/reloads' });
    const quote = redrawn(now, move);
    expect(quote.warnings).toContain('The refit takes off 1 × Light ASM, which it will not ask for or have room for.');
    expect(heldAt(finished(quote).books, 'base-1', 'asm-light')).toBe(1);
  });

  it('leaves the ship its named loadout', async () => {
    const own = [armed, missile('a/1', { frame: 'medium' }), rack('d', [[3, 'IV']])];
    const after = finished(redrawn(switched(await campaignWith(armed), own), move));
    expect(shipIn(after).hull.loadoutId).toBe('own');
    expect(shipIn(after).ship.evaluation.details.missiles[0].asm.frame).toBe('medium');
    expect(shipIn(reverse(after, after.books.entries)).ship.loadout).toEqual(specOf(own).loadout);
  });

  it('gives each design its own name, and sisters the same', async () => {
    const first = finished(redrawn(await campaignWith(armed), move));
    const sister = finished(redrawn(first, move, 'ship-2'));
    const second = finished(redrawn(sister, option('rack-a', 'd')));
    expect(second.campaign.designs.map(({ name }) => name)).toEqual(['Kestrel', 'Kestrel refit', 'Kestrel refit 2']);
  });

  it('has its holders named in the ledger as they were on the day', async () => {
    const after = finished(
      redrawn(await campaignWith(armed), (draft) => [move, option('rack-a', 'd')].forEach((each) => each(draft))),
    );
    const { name } = shipIn(after);
    const [old, renewed] = [
      [`${name} (ASM launcher A)`, `${name} (Type-B rack 1)`],
      [`${name} (ASM launcher B)`, `${name} (Type-A rack 1)`],
    ];
    const { rows } = entryTables(after, after.books.entries).at(-1);
    expect(rows.map((row) => row[1])).toEqual(expect.arrayContaining(old));
    expect(rows.map((row) => row[2])).toEqual(expect.arrayContaining(renewed));
    const muster = after.campaign.ledger.findIndex(({ kind }) => kind === 'muster') + 1;
    expect(
      entryTables(after, muster)
        .at(-1)
        .rows.map((row) => row[2]),
    ).toEqual(expect.arrayContaining(old));
    const column = (kind, at) => [...ledgerRows(after)].filter((row) => row[3] === kind).map((row) => row[at]);
    expect(column('muster', 9)).toEqual(expect.arrayContaining(old));
    expect(column('yard', 8)).toEqual(expect.arrayContaining(old));
    expect(column('yard', 9)).toEqual(expect.arrayContaining(renewed));
  });
});

describe('a Full Thrust wing that the loadout no longer asks for', () => {
  async function rearmed(type) {
    const { loadout } = FULL_THRUST.designs[0];
    const own = { id: 'own', name: 'Own', loadout: { ...loadout, wings: [{ ...loadout.wings[0], type }] } };
    return ordered(await campaignOf(FULL_THRUST), 'ship-1', { loadoutId: 'own', loadouts: [own] });
  }

  it('stays on the sheet until then', async () => {
    const words = fullThrustSheets.draw(shipIn(await rearmed('interceptor')).ship, { area: A4 }).flatMap(wordsOn);
    expect(words.join(' ')).toMatch(/W1.*Standard fighter/);
    expect(words.join(' ')).not.toContain('Interceptor');
  });

  it.each([
    ['interceptor', 6],
    ['light', 8],
  ])('is landed to make room for the %s wing', async (type, craft) => {
    const after = resupplied(await rearmed(type));
    expect(loadOf(after, 'ship-1').hangar).toEqual({ [`fighter:${type}`]: craft });
    expect(heldAt(after.books, 'base-1', 'fighter:standard')).toBe(6);
  });
});

it('a ship under way with no hold can change the order of its own ASMs (FD?.223)', async () => {
  const start = sentTo(await campaignWith(launcher(), missile(1, { frame: 'heavy' })), undefined);
  const after = loadOf(resupplied(switched(start, launcher(), missile(2, { frame: 'heavy' }))), 'ship-1');
  expect([after['asm-launcher.1'], after['asm-launcher.1/reloads']]).toEqual([
    { 'asm-standard': 1 },
    { 'asm-heavy': 1, 'asm-standard': 3 },
  ]);
});

it('a launcher keeps its ready ASM while there is none of the frame that it asks for', async () => {
  const underWay = sentTo(await campaignWith(launcher()), undefined);
  const fired = recordBattle(
    underWay,
    battleOf({
      'ship-1': {
        spent: withSpent(underWay, shipIn(underWay), {}, expendablesOf(underWay, shipIn(underWay))[0].key, 1),
      },
    }),
  );
  const after = resupplied(switched(fired, launcher(), missile(1, { frame: 'medium' })));
  expect(loadOf(after, 'ship-1')['asm-launcher.1']).toEqual(loadOf(underWay, 'ship-1')['asm-launcher.1']);
});

describe('Full Thrust fighters that were bought for another loadout', () => {
  const withWing = (type) => produce(FULL_THRUST.designs[0].loadout, ({ wings }) => void (wings[0].type = type));
  const rearmed = (now, type) =>
    ordered(now, 'ship-1', { loadoutId: 'own', loadouts: [{ id: 'own', name: 'Own', loadout: withWing(type) }] });
  const flying = async (type) => resupplied(rearmed(await campaignOf(FULL_THRUST), type));

  it('keep their name and price once they are landed', async () => {
    const { name, price } = munitionIn(
      resupplied(rearmed(await flying('interceptor'), 'standard')),
      'fighter:interceptor',
    );
    // A wing of six costs 18.
    expect([name, price.valueOf()]).toEqual(['Interceptor', 3]);
  });

  it('leave for the stock any more that a refit pays for', async () => {
    const now = rearmed(await flying('interceptor'), 'standard');
    const drawings = { ...drawingsOf(shipIn(now)), name: '', loadout: withWing('interceptor') };
    const quote = quoteRefit(now, shipIn(now), drawings);
    expect(quote.warnings.join()).toMatch(/brings 6 × Interceptor beyond what the ship lacks/);
    const after = finished(quote);
    expect(['ship-1/hangar', 'base-1'].map((place) => heldAt(after.books, place, 'fighter:interceptor'))).toEqual([
      6, 6,
    ]);
    expect(shipIn(after).ship.className).toBe('Warden refit');
  });
});
