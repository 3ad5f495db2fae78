import { describe, expect, test } from 'vitest';
import { setEdition } from '../../../src/games/full-thrust/editing/edition';
import { arcsAfterClick } from '../../../src/games/full-thrust/editing/arcs';
import { setMass, setRace, strengthOf } from '../../../src/games/full-thrust/editing/hull';
import { addOtherWing, stow, stowAndResize } from '../../../src/games/full-thrust/editing/loadout';
import { offersFor } from '../../../src/games/full-thrust/editing/offers';
import {
  addCustomPart,
  addPart,
  changePart,
  copyPart,
  removePart,
  setQuantity,
  setTurret,
} from '../../../src/games/full-thrust/editing/parts';
import { mountingOf } from '../../../src/games/full-thrust/ship/parts';
import { storesOf } from '../../../src/games/full-thrust/ship/stowage';
import { detailsOf, edited, errorsOf, fixed, game, ship } from './ships';

const adding = (spec, ...parts) => edited(spec, (draft) => parts.forEach((part) => addPart(draft, part)));
const partsOf = (spec) => spec.blueprint.parts;

test('equal systems share a row, and a copy is its mirror', () => {
  const beam = { kind: 'beam', class: 2, arcs: ['AP', 'FP', 'F'] };
  const spec = edited(adding(ship(), beam, beam), (draft) => copyPart(draft, 'beam-1'));
  expect(detailsOf(spec).parts.map(({ quantity, arcs }) => [quantity, arcs])).toEqual([
    [2, ['AP', 'FP', 'F']],
    [2, ['F', 'FS', 'AS']],
  ]);
});

test('a change of class keeps the mount a real one', () => {
  const spec = edited(adding(ship(), { kind: 'kgun', class: 1 }), (draft) => changePart(draft, 'kgun-1', { class: 3 }));
  expect(partsOf(spec)[0].arcs).toEqual(['F']);
});

test('a launcher links itself to the only magazine, and links survive copy and delete', () => {
  const linked = adding(ship(), { kind: 'salvoLauncher' }, { kind: 'magazine' });
  const copied = edited(linked, (draft) => copyPart(draft, 'magazine-1'));
  const removed = edited(copied, (draft) => removePart(draft, 'magazine-1'));
  expect([linked, copied, removed].map((spec) => partsOf(spec)[0].link)).toEqual([
    'magazine-1',
    'magazine-1',
    'magazine-2',
  ]);
});

test('wings come and go with their hangars', () => {
  const wings = (spec) => spec.loadout.wings.map(({ quantity }) => quantity);
  const four = edited(adding(ship(), { kind: 'hangar' }), (draft) => setQuantity(draft, 'hangar-1', 4));
  const split = edited(four, addOtherWing);
  expect([wings(four), wings(split)]).toEqual([[4], [3, 1]]);
  expect(wings(edited(split, (draft) => setQuantity(draft, 'hangar-1', 2)))).toEqual([2]);
  expect(wings(edited(split, (draft) => removePart(draft, 'hangar-1')))).toEqual([]);
});

describe('a count that is stepped down and up again', () => {
  const stepped = (spec, ...counts) =>
    counts.reduce((last, count) => edited(last, (draft) => setQuantity(draft, 'p1', count)), spec);
  const wing = (type, quantity) => ({ id: type, type, mods: [], quantity, hangar: 'p1' });
  const carrier = ship({
    parts: [{ kind: 'hangar', quantity: 4 }],
    loadout: { wings: [wing('standard', 2), wing('torpedo', 2)] },
  });

  test.each([[[3, 4]], [[3, 2, 1, 2, 3, 4]], [[1, 4]]])('through %j leaves the wings as they were', (counts) => {
    expect(stepped(carrier, ...counts).loadout).toEqual(carrier.loadout);
  });

  test('leaves the squadrons as they were', () => {
    const squadron = (type) => ({ id: type, boats: Array(6).fill(type), ftl: false, ecm: 0, rack: 'p1' });
    const tender = ship({
      parts: [{ kind: 'gunboatRack', quantity: 2 }],
      loadout: { squadrons: [squadron('beam'), squadron('plasma')] },
    });
    expect(stepped(tender, 1, 2).loadout).toEqual(tender.loadout);
  });

  test('is an error meanwhile, which one click mends', () => {
    expect(errorsOf(stepped(carrier, 3))).toEqual([]);
    expect(errorsOf(stepped(carrier, 2))).toEqual(['OVERFIGHTERS']);
    expect(errorsOf(fixed(stepped(carrier, 2), 'OVERFIGHTERS'))).toEqual([]);
  });
});

test('a loadout makes room by unloading standard rounds, and a design by growing', () => {
  const spec = ship({ parts: [{ kind: 'magazine', capacity: 8 }] });
  const [store] = storesOf(detailsOf(spec).parts, spec.loadout);
  const after = (change) => game.evaluate(edited(spec, (draft) => change(draft, store, 'extendedSalvo', 2))).holders[0];
  expect(after(stow)).toMatchObject({ capacity: 8, load: { salvo: 1, extendedSalvo: 2 } });
  expect(after(stowAndResize)).toMatchObject({ capacity: 14, load: { salvo: 4, extendedSalvo: 2 } });
});

test('a full store stays full as a special round is typed in and taken out, and a part load stays as it is', () => {
  const typed = (spec, ...counts) =>
    counts.reduce((before, count) => {
      const [store] = storesOf(detailsOf(before).parts, before.loadout);
      return edited(before, (draft) => stow(draft, store, 'ecmMissile', count));
    }, spec).loadout.stores[0].rounds;
  const parts = [{ kind: 'missileMagazine', capacity: 4 }];
  expect(typed(ship({ parts }), 3, 30, 3, 1, 10)).toEqual({ standardMissile: 30, ecmMissile: 10 });
  const loadout = { stores: [{ part: 'p1', rounds: { standardMissile: 10, ecmMissile: 10 } }] };
  expect(typed(ship({ parts, loadout }), 0)).toEqual({ standardMissile: 10 });
});

test('a new weapon joins neither a row in a turret nor one that draws on another magazine', () => {
  const beam = { kind: 'beam', class: 2, arcs: ['FP', 'F', 'FS'] };
  const turreted = adding(ship({ parts: [beam, { kind: 'turret', holds: ['p1'] }] }), beam);
  expect(partsOf(turreted).map(({ quantity }) => quantity)).toEqual([1, 1, 1]);
  const idle = adding(ship(), { kind: 'salvoLauncher' }, { kind: 'magazine' }, { kind: 'magazine' });
  expect(partsOf(fixed(idle, 'NOLAUNCHER')).flatMap(({ link }) => link ?? [])).toEqual(['magazine-1', 'magazine-2']);
});

test('a copy of a pulser is set like it', () => {
  const spec = ship({ parts: ['pulser'], loadout: { settings: [{ part: 'p1', value: 'long' }] } });
  const { parts } = detailsOf(edited(spec, (draft) => copyPart(draft, 'p1')));
  expect(parts.map(({ setting }) => setting)).toEqual(['long', 'long']);
});

test('stepping through the races, as the arrow keys do, leaves nothing behind', () => {
  const races = ['human', 'kravak', 'phalon', 'savasku', 'phalon', 'kravak', 'human', undefined];
  expect(edited(game.newSpec(), (draft) => races.forEach((race) => setRace(draft, race)))).toEqual(game.newSpec());
});

test("a Kra'Vak ship has the drive of its edition", () => {
  const second = edited(game.newSpec(), (draft) => [setRace(draft, 'kravak'), setEdition(draft, 'second')]);
  expect([second, edited(second, (draft) => setEdition(draft, 'fleet-book'))].map(errorsOf)).toEqual([[], []]);
});

test("a design keeps a copy of a player's system for as long as it uses it", () => {
  const spec = edited(ship(), (draft) => addCustomPart(draft, game.newCustomPart('own')));
  expect(spec.blueprint.customSystems).toEqual([game.newCustomPart('own')]);
  const again = edited(spec, (draft) => addCustomPart(draft, { ...game.newCustomPart('own'), name: 'Changed' }));
  expect(again.blueprint).toMatchObject({ customSystems: spec.blueprint.customSystems, parts: [{ quantity: 2 }] });
  expect(edited(spec, (draft) => removePart(draft, 'custom-1')).blueprint.customSystems).toEqual([]);
});

test('a hull of a named strength follows the mass, and any other stays', () => {
  const resized = (spec) =>
    edited(spec, (draft) => setMass(draft, 80, strengthOf(spec.blueprint))).blueprint.hull.boxes;
  expect([40, 33].map((boxes) => resized(ship({ hull: { boxes } })))).toEqual([32, 33]);
});

test('a design crosses to the 2nd edition and back', () => {
  const spec = adding(
    ship(),
    { kind: 'beam', class: 2 },
    { kind: 'beam', class: 1 },
    { kind: 'pds' },
    { kind: 'mineLayer', capacity: 3 },
    { kind: 'fireControl' },
  );
  const second = edited(spec, (draft) => setEdition(draft, 'second'));
  expect(errorsOf(second)).toEqual([]);
  expect(detailsOf(second).parts.map(({ name, arcs }) => [name, arcs.join('')])).toEqual([
    ['B battery', 'PFS'],
    ['C battery', 'PFS'],
    ['PDAF', ''],
    ['Minelayer', ''],
  ]);
  expect(edited(second, (draft) => setEdition(draft, 'continuum')).blueprint).toEqual(spec.blueprint);
});

test('a weapon that changes edition points the same way, and keeps a class that the edition lacks', () => {
  const spec = adding(ship(), { kind: 'submunition' }, { kind: 'needle', class: 3 });
  const inFleetBook = edited(spec, (draft) => setEdition(draft, 'fleet-book'));
  expect([partsOf(inFleetBook).map(({ arcs }) => arcs), errorsOf(inFleetBook)]).toEqual([[['F'], ['F']], ['BADMOUNT']]);
  expect(partsOf(edited(inFleetBook, (draft) => setEdition(draft, 'continuum')))[1].class).toBe(3);
});

test('a copy of a hangar or a turret has what was in it', () => {
  const carrier = edited(adding(ship(), { kind: 'hangar' }), (draft) => {
    draft.loadout.wings[0].type = 'torpedo';
    copyPart(draft, 'hangar-1');
  });
  expect(carrier.loadout.wings.map(({ type, hangar }) => [type, hangar])).toEqual([
    ['torpedo', 'hangar-1'],
    ['torpedo', 'hangar-2'],
  ]);
  const turreted = edited(adding(ship(), { kind: 'beam', class: 3 }, { kind: 'turret' }), (draft) => {
    setTurret(draft, 'beam-1', 'turret-1');
    copyPart(draft, 'turret-1');
  });
  // A class-3 beam of one arc has a mass of 4.
  expect(detailsOf(turreted).parts.flatMap(({ turret, mass }) => (turret ? [[turret, mass]] : []))).toEqual([
    ['turret-1', 4],
    ['turret-2', 4],
  ]);
});

test('a second launcher draws on the magazine that has none', () => {
  const [launcher, magazine] = [{ kind: 'salvoLauncher' }, { kind: 'magazine' }];
  const spec = adding(ship(), launcher, magazine, magazine, launcher);
  expect(partsOf(spec).flatMap(({ link }) => link ?? [])).toEqual(['magazine-1', 'magazine-2']);
});

test('the palette prices a minelayer with its mines', () => {
  // 6 points, and 2 for each of two mines.
  expect(offersFor(ship(), []).find(({ fitted }) => fitted.kind === 'mineLayer').price).toBe('10 pts');
});

test.each(['human', 'kravak', 'phalon', 'savasku'])('a new design is still legal as a %s ship', (race) => {
  expect(errorsOf(edited(game.newSpec(), (draft) => setRace(draft, race)))).toEqual([]);
});

test.each([
  ['adds an arc', 3, 'FP F FS', 'AS', 'FP F FS AS'],
  ['drops an arc', 3, 'FP F FS', 'FP', 'F FS'],
  ['turns a mount that cannot change its width', 2, 'FP F FS', 'FP', 'AP FP F'],
  ['turns to port no further than it must', 2, 'FP F FS', 'AP', 'AP FP F'],
  ['turns to starboard no further than it must', 2, 'FP F FS', 'AS', 'F FS AS'],
  ['turns about for the arc straight behind', 2, 'FP F FS', 'A', 'AS A AP'],
  ['makes a broadside', 2, 'AP FP F', 'F', 'AP FP'],
  ['narrows an all-round mount', 2, 'F FS AS A AP FP', 'FS', 'F FS AS'],
  ['leaves a class-1 beam all round', 1, 'F FS AS A AP FP', 'A', 'F FS AS A AP FP'],
])('a click on the ring %s', (_, size, before, clicked, after) => {
  const spec = ship({ parts: [{ kind: 'beam', class: size }] });
  const [{ entry, part }] = detailsOf(spec).parts;
  expect(arcsAfterClick(mountingOf(spec.blueprint, entry, part), before.split(' '), clicked).join(' ')).toBe(after);
});

describe('the palette', () => {
  const offer = (options, name) => offersFor(ship(options), []).find(({ fitted }) => fitted.name === name);
  const kravak = { race: 'kravak', drive: { thrust: 4, advanced: true } };

  test('prices each part on this hull', () => {
    expect(offer({ mass: 160 }, 'Level-2 screen').fitted).toMatchObject({ mass: 16, points: 48 });
  });

  test("offers only the race's own technology", () => {
    expect([offer(kravak, 'Class-2 beam'), offer({ race: 'human' }, 'Pulser')]).toEqual([undefined, undefined]);
    expect(offer(kravak, 'Class-6 K-gun').barred).toBeUndefined();
  });

  test('lists the house rules that this ship can use straight after the most used parts', () => {
    const named = (options, word) =>
      offersFor(ship(options), [])
        .map(({ fitted }) => fitted.name)
        .filter((name) => name.includes(word));
    expect(named({}, 'launcher')[1]).toBe('Missile launcher');
    expect(named(kravak, 'magazine').slice(0, 2)).toEqual(['Missile magazine', 'Sun bomb magazine']);
    expect(named({ rules: { missileSystem: false } }, 'launcher').at(-1)).toBe('Missile launcher');
  });

  test('says why a part is barred', () => {
    expect(offer({ race: 'human' }, 'Sun bomb magazine').barred).toMatch(/Only a Kra'Vak ship/);
    expect(offer({ ...kravak, parts: ['kgun'] }, 'Sun bomb magazine').barred).toMatch(/class 2 or more/);
    expect(offer({ ...kravak, parts: [{ kind: 'kgun', class: 2 }] }, 'Sun bomb magazine').barred).toBeUndefined();
    expect(offer({ mass: 90 }, 'Nova cannon').barred).toMatch(/capital ship/);
    expect(offer({ parts: ['screen'] }, 'Holofield').barred).toMatch(/No other screen or field/);
  });
});

test('topping up a minelayer keeps the mine that was chosen, and makes room for it', () => {
  const layer = edited(ship(), (draft) => addPart(draft, { kind: 'mineLayer' }));
  const spec = {
    ...layer,
    loadout: { ...layer.loadout, stores: [{ part: 'mineLayer-1', rounds: { seekerKiller: 1 } }] },
  };
  const { fixes } = game.evaluate(spec).findings.find(({ code }) => code === 'FEWMINES');
  const evaluation = game.evaluate(edited(spec, fixes[0].apply));
  expect(evaluation.holders[0].load).toEqual({ seekerKiller: 1, mine: 1 });
  expect(evaluation.findings.map(({ code }) => code)).not.toContain('OVERLOADED');
});
