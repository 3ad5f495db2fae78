import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { fitPart, setBatteries, setDrive } from '../../../src/games/high-guard/editing/edits';
import { batteryOptions } from '../../../src/games/high-guard/editing/options';
import { fitToTechLevel } from '../../../src/games/high-guard/editing/tech-level';
import game from '../../../src/games/high-guard/game';
import { bays, codes, FIGHTER, ship, turrets } from './support';

const specIn = ({ blueprint, fit, loadout, rules }) => ({ blueprint, fit, loadout, rules });
const edited = (spec, change) => produce(specIn(spec), ({ blueprint }) => void change(blueprint));

describe('batteries that break the rule', () => {
  test.each([
    // 54 beam lasers are past the 30 of factor 8, and 13 past the 10 of factor 5. TL 13 adds one.
    [36, 2, '18 turrets · factor 9'],
    [9, 2, '9 turrets in all · factor 6'],
  ])('%i turrets in %i are shown as they are', (count, batteries, label) => {
    const { blueprint } = ship({ parts: [turrets('beam', count, batteries)] });
    expect(batteryOptions(blueprint, blueprint.parts[0])).toContainEqual({ value: count / batteries, label });
  });

  test.each([
    [36, 2, 3, 36],
    [36, 3, 4, 36],
    [9, 2, 1, 9],
    [36, 4, 5, 45],
  ])('%i turrets in %i, made %i batteries, are %i turrets', (count, from, batteries, after) => {
    const { blueprint } = ship({ parts: [turrets('beam', count, from)] });
    setBatteries(blueprint.parts[0], batteries);
    expect(blueprint.parts[0]).toMatchObject({ count: after, batteries });
  });

  test.each([
    [10, 3],
    [25, 1],
    [36, 2],
  ])('%i turrets in %i stay as they are, and the palette adds to a row of its own', (count, batteries) => {
    const add = (draft) => fitPart(draft, turrets('beam', 1, 1));
    const after = edited(edited(ship({ parts: [turrets('beam', count, batteries)] }), add), add);
    expect(after.blueprint.parts).toMatchObject([
      { count, batteries },
      { count: 2, batteries: 2 },
    ]);
  });

  test('are named in their findings', () => {
    const { findings } = ship({ parts: [turrets('sand', 12, 1), turrets('missile', 12, 1)] }).evaluation;
    expect(findings.map(({ message }) => message)).toEqual([
      expect.stringContaining('12 triple sandcaster turrets'),
      expect.stringContaining('12 triple missile turrets'),
    ]);
  });
});

describe('stepping down', () => {
  const meson = (code) => ({ kind: 'spinal', weapon: 'meson', code });

  test.each([
    ['N', 12, 'C'],
    ['T', 14, 'Q'],
    ['J', 12, 'C'],
    ['K', 12, 'K'],
  ])('meson %s at TL %i is %s: the best in its tonnage, or else the lightest', (code, techLevel, older) => {
    const { blueprint } = edited(ship({ techLevel, parts: [meson(code)] }), fitToTechLevel);
    expect(blueprint.parts).toMatchObject([{ code: older }]);
  });

  test('takes the capacitors with the black globe, and tells of every change', () => {
    const parts = [meson('N'), { kind: 'fitting', type: 'capacitor', count: 5 }, bays('missile-50')];
    const before = ship({ techLevel: 12, tons: 20_000, blackGlobe: 1, parts });
    const after = edited(before, fitToTechLevel);
    expect(codes(game.evaluate(after))).toEqual([]);
    expect(game.dropped(before, after)).toEqual([
      'Black globe-1',
      'Capacitors',
      'Computer Model/7 (now Computer Model/6)',
      'Spinal meson gun N (now Spinal meson gun C)',
    ]);
  });

  test('counts the rows that fare alike', () => {
    const before = ship({ techLevel: 11, computer: '5', parts: [bays('fusion-50'), bays('fusion-50')] });
    expect(game.dropped(before, edited(before, fitToTechLevel))).toEqual([
      '50-ton fusion bay (now 50-ton plasma bay) in 2 rows',
    ]);
  });

  /** Low berths are TL 9. */
  const TL_8 = { techLevel: 8, tons: 900, jump: 0, computer: '1' };

  test('tells of the sleepers who go with the low berths', () => {
    const sleepers = { crew: { frozenWatches: 1 }, passengers: { low: 4 } };
    const before = ship({ ...TL_8, ...sleepers });
    expect(game.dropped(before, edited(before, fitToTechLevel))).toEqual(['the frozen watch', '4 low passengers']);
  });

  test('says nothing of what the player goes on to change', () => {
    const before = ship({ techLevel: 12, blackGlobe: 1, armour: 13 });
    const later = edited(edited(before, fitToTechLevel), (draft) => {
      Object.assign(draft, { maneuver: 1, configuration: 2 });
      draft.fuel.days = 14;
    });
    expect(game.dropped(before, later)).toEqual([
      'Black globe-1',
      'Armour, factor 13 (now Armour, factor 12)',
      'Computer Model/7 (now Computer Model/6)',
    ]);
  });

  test.each([
    ['computer', { computer: '7' }, (draft) => (draft.computer = '5')],
    ['screen', { mesonScreen: 1 }, (draft) => (draft.mesonScreen = 0)],
    ['bay', { parts: [bays('meson-100')] }, (draft) => draft.parts.pop()],
    ['jump drive', { jump: 3, fuel: { parsecs: 3 } }, (draft) => setDrive(draft, 'jump', 2)],
    ['frozen watch', { ...TL_8, crew: { frozenWatches: 1 } }, (draft) => (draft.crew.frozenWatches = 0)],
    ['low passenger', { ...TL_8, passengers: { low: 1 } }, (draft) => (draft.passengers.low = 0)],
  ])('the last part by hand needs no telling: a %s', (_, design, change) => {
    const before = ship({ techLevel: 11, computer: '5', ...design });
    const after = edited(before, change);
    expect(after).toEqual(edited(before, fitToTechLevel));
    expect(game.dropped(before, after)).toEqual([]);
  });

  test('by hand needs no telling', () => {
    const before = ship({ techLevel: 12, blackGlobe: 1 });
    const after = edited(before, (draft) => (draft.blackGlobe = 0));
    expect(game.dropped(before, after)).toEqual([]);
  });
});

describe('a new design', () => {
  const sized = (tons) => edited(game.newSpec(), (draft) => (draft.tons = tons));
  const fixOn = ({ fixes = [] }) => fixes.find(({ label }) => label === 'Make it a small craft');

  test.each([6, 10, 20, 50, 99])('of %i tons is a legal small craft of agility 4 after one fix', (tons) => {
    const before = sized(tons);
    for (const finding of game.evaluate(before).findings) {
      const evaluation = game.evaluate(produce(before, fixOn(finding).apply));
      expect([codes(evaluation), evaluation.figures]).toMatchObject([[], { tons, agility: 4 }]);
    }
  });

  test('says what it gave up to be a small craft', () => {
    const before = sized(20);
    const after = produce(before, fixOn(game.evaluate(before).findings[0]).apply);
    expect(game.dropped(before, after)).toEqual([
      'Jump-2 drive',
      'Fuel purification plant',
      'Computer Model/7 (now Computer Model/2)',
      '28 days of fuel (now 1 day of fuel)',
    ]);
  });

  test('is not offered that fix once it is a small craft', () => {
    expect(ship({ ...FIGHTER, computer: '9', techLevel: 15 }).evaluation.findings.filter(fixOn)).toEqual([]);
  });

  test.each([7, 8])('in configuration %i has one error, whose fix takes the scoops off', (configuration) => {
    const spec = edited(game.newSpec(), (draft) => (draft.configuration = configuration));
    const { fixes } = game.evaluate(spec).findings.find(({ code }) => code === 'SCOOPS');
    expect(codes(game.evaluate(produce(spec, fixes[0].apply)))).toEqual([]);
  });
});
