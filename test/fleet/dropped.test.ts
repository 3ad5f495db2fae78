import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { newFleet } from '../../src/fleet/create';
import { droppedFromClass, droppedFromDesign } from '../../src/fleet/dropped';
import { effectOfUpdate } from '../../src/fleet/planning/update-effect';
import { changedAlone, editShip } from '../../src/fleet/ship-edits';
import { removePart as removeSystem } from '../../src/games/full-thrust/editing/parts';
import highGuard from '../../src/games/high-guard/game';
import {
  emptyMounts,
  removeMechLink,
  removePart,
  setPlasmaOption,
} from '../../src/games/star-fleet-battles/editing/edits';
import { removeRefit } from '../../src/games/star-fleet-battles/editing/hull-edits';
import { forgetKept, keptLoads } from '../../src/games/star-fleet-battles/editing/kept';
import { setRefit } from '../../src/games/star-fleet-battles/editing/refits';
import sfb from '../../src/games/star-fleet-battles/game';
import * as ft from '../games/full-thrust/ships';
import * as hg from '../games/high-guard/support';
import * as yard from '../games/star-fleet-battles/yard';

const dropped = (game, spec, change) => droppedFromDesign(game, spec, changedAlone(game, spec, change));

describe('Full Thrust', () => {
  const usual = ft.ship({ parts: ['salvoLauncher', { kind: 'magazine', capacity: 6 }] });
  const loadout = { ...usual.loadout, stores: [{ part: 'p2', rounds: { extendedSalvo: 2 } }] };
  const removing = (id) => (draft) => removeSystem(draft, id);

  test('only a load that the player chose is told of, and only when its magazine goes', () => {
    expect(dropped(ft.game, { ...usual, loadout }, removing('p2'))).toBe('the load of the salvo magazine');
    expect(dropped(ft.game, { ...usual, loadout }, removing('p1'))).toBe('');
    expect(dropped(ft.game, usual, removing('p2'))).toBe('');
  });

  test('a loss from a loadout that a sister is not carrying names her', () => {
    const hull = { designId: 'class', quantity: 1, loadouts: [] };
    const ships = [
      { ...hull, id: 'van', name: 'Van' },
      { ...hull, id: 'rear', name: 'Rear', loadouts: [{ id: 'long', name: 'Long', loadout }] },
    ];
    const before = { ...newFleet(ft.game, 'fleet'), designs: [{ ...usual, id: 'class', name: 'Test' }], ships };
    const after = produce(before, (fleet) => editShip(ft.game, fleet, 'van', removing('p2')));
    expect(droppedFromClass(ft.game, before, after, 'class')).toBe('the load of the salvo magazine, from Rear');
    // A player is told so before taking such a design from the library.
    expect(effectOfUpdate(ft.game, before, after.designs[0]).drops).toBe('the load of the salvo magazine, from Rear');
    expect(effectOfUpdate(ft.game, before, { ...before.designs[0], name: 'Renamed' }).drops).toBe('');
  });

  test.each([
    ['fleet-book', { mine: 4, defenceMine: 1 }, 'second', 6, true],
    ['fleet-book', { mine: 3, graviticMine: 1 }, 'second', 6, false],
    ['second', { graviticMine: 2 }, 'fleet-book', 6, true],
    ['second', { graviticMine: 2 }, 'fleet-book', 9, false],
  ])('a %s minelayer with %j that becomes a %s one of %i loses mines: %s', (from, rounds, to, room, loses) => {
    const holding = (rounds) => ({ ...usual.loadout, stores: [{ part: 'p1', rounds }] });
    const layer = (edition, capacity) => ({
      ...ft.ship({
        edition,
        parts: [{ kind: 'mineLayer', capacity }],
        loadout: holding({ defenceMine: 1, mine: edition === 'second' ? 0 : 3 }),
      }),
      id: 'class',
      name: 'Test',
    });
    const loadouts = [{ id: 'own', name: 'Own', loadout: holding(rounds) }];
    const ships = ['Van', 'Rear'].map((name, place) => ({
      id: name,
      name,
      designId: 'class',
      quantity: 1,
      loadouts: place ? loadouts : [],
    }));
    const fleet = { ...newFleet(ft.game, 'fleet'), designs: [layer(from, 6)], ships };
    expect(effectOfUpdate(ft.game, fleet, layer(to, room)).drops).toBe(
      loses ? 'standard mines in the minelayer, from Rear' : '',
    );
  });
});

test.each([
  [0, 'rounds that were stowed by hand'],
  [3, ''],
])('High Guard: a fixed magazine goes from beside a modular one of %i tons', (modular, lost) => {
  const ship = hg.ship({ parts: [hg.turrets('missile', 10)], magazines: { fixed: { turret: 3 }, modular } });
  const loadout = highGuard.schemas.loadout.parse({ byHand: { 'fixed-turret': { 'turret-nuclear': 40 } } });
  expect(dropped(highGuard, { ...ship, loadout }, ({ blueprint }) => (blueprint.magazines.fixed.turret = 0))).toBe(
    lost,
  );
});

describe('many losses', () => {
  // A game in which a ship loses whatever its fit says.
  const game = { dropped: ({ fit }) => fit.loses };
  const design = { id: 'class', name: 'Test', blueprint: {}, fit: { loses: [] }, loadout: {} };
  const toldOf = (losses) => {
    const hull = ([name, loses]) => ({ id: name, name, designId: 'class', quantity: 1, loadouts: [], fit: { loses } });
    const before = { designs: [design], ships: Object.entries(losses).map(hull) };
    return droppedFromClass(game, before, { ...before, designs: [{ ...design, blueprint: {} }] }, 'class');
  };

  test.each([
    [{ Van: ['a', 'b'], Rear: ['a', 'b'] }, 'a and b, from Van and Rear'],
    [{ Van: ['a', 'b', 'c'], Rear: [] }, '3 choices, from Van:\na;\nb;\nc'],
    [{ Van: ['a', 'b', 'c'], Rear: ['c'] }, '3 choices:\na and b, from Van;\nc, from Van and Rear'],
  ])('are counted, and grouped by the ships that bear them: %j', (losses, words) => {
    expect(toldOf(losses)).toBe(words);
  });

  test('of a design have a line each, whatever is in their names', () => {
    const spec = { ...design, fit: { loses: ['a', 'b\nc', 'd', 'a'] } };
    expect(droppedFromDesign(game, spec, design)).toBe('3 choices:\na;\nb c;\nd');
  });
});

describe('Star Fleet Battles', () => {
  const { bought, launcher, link, LINK, missile, option, part, plasma, rack, raider, refit, specOf } = yard;
  const removing = (id) => (draft) => removePart(draft, id);
  const ASMS = 'ASMs that were built or bought';
  const mounted = [raider, option('asm-launcher', 'a', 'b'), missile('a/1', { frame: 'heavy' })];
  const take = (taken) => (draft) => setRefit(draft, 'K', taken);
  const refitted = [
    refit('K', 175, 0, false),
    [launcher(1, { removedBy: 'K' }), launcher(1, { id: 'new', addedBy: 'K' })],
    [missile(1, { frame: 'heavy' }), take(true)],
  ];

  test.each([
    ['a launcher is removed', [launcher(), missile(1, { frame: 'heavy' })], removing('asm-launcher'), ASMS],
    ['a bare launcher is removed', launcher(), removing('asm-launcher'), ''],
    [
      'a rack is removed',
      [part('rack-a'), rack('rack-a.1', [[2, 'IV']])],
      removing('rack-a'),
      'the drones chosen for a rack',
    ],
    ['a link is unticked', [link, bought(LINK)], (draft) => removeMechLink(draft, 'tractor.1'), ASMS],
    ['a plasma launcher is removed', plasma('g', 'bomb'), removing('plasma-g'), 'the plasma bomb option'],
    ['no plasma option is chosen', plasma('g', 'bomb'), ({ fit }) => setPlasmaOption(fit, 'plasma-g.1'), ''],
    [
      'one of a launcher’s mounts is removed',
      mounted,
      removing('b'),
      'the ASM launcher in the removed centerline mount',
    ],
    ['a phaser’s mount is removed', raider, removing('c'), 'the Phaser-1 in the removed left wing mount'],
    [
      'two like mounts are removed',
      raider,
      (draft) => ['a', 'b'].forEach((mount) => removing(mount)(draft)),
      'the Phaser-1 in each of the 2 removed centerline mounts',
    ],
    ['an empty mount is removed', [raider, (draft) => emptyMounts(draft, ['c'])], removing('c'), ''],
    ['a mount is swapped', mounted, option('photon', 'a'), ''],
    ['a refit is given up', refitted, take(false), ''],
    ['a refit is struck out', refitted, (draft) => removeRefit(draft, 'K'), ''],
  ])('%s', (_, start, change, lost) => {
    expect(dropped(sfb, specOf(start), change)).toBe(lost);
  });

  test('a mount that is removed names what each sister had in it', () => {
    const hull = (id, ...changes) => ({
      id,
      name: id,
      designId: 'class',
      quantity: 1,
      loadouts: [],
      fit: specOf(...changes).fit,
    });
    const ships = [hull('Van', raider, (draft) => emptyMounts(draft, ['b'])), hull('Rear', mounted)];
    const before = { ...newFleet(sfb, 'fleet'), designs: [{ ...specOf(mounted), id: 'class', name: 'Test' }], ships };
    const after = produce(before, (fleet) => editShip(sfb, fleet, 'Van', removing('b')));
    expect(droppedFromClass(sfb, before, after, 'class')).toBe(
      'the ASM launcher in the removed centerline mount, from Rear',
    );
  });

  test('what is kept for a rack or launcher that has gone is listed, and can be forgotten', () => {
    const loaded = [mounted, option('rack-a', 'c'), rack('c', [[2, 'IV']])];
    const swapped = [loaded, option('photon', 'a'), option('photon', 'c')];
    const kept = (changes) => keptLoads(yard.entry(1, changes));
    const nothing = { racks: [], missiles: [] };
    expect([kept(loaded), kept(refitted)]).toEqual([nothing, nothing]);
    expect(kept(swapped)).toEqual({ racks: ['c'], missiles: ['a/1'] });
    expect(specOf(swapped, (draft) => forgetKept(draft, kept(swapped))).loadout).toMatchObject(nothing);
  });
});
