import { groupBy } from 'es-toolkit';
import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, it } from 'vitest';
import { printArea } from '../../../../src/drawing/paper';
import { MAX, schemas } from '../../../../src/games/star-fleet-battles/schema';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { shipSide } from '../../../../src/games/star-fleet-battles/sheets/ssd';
import { paginate } from '../../../../src/print/booklet';
import { defaultChoices } from '../../../../src/print/choices';
import { placedShapes, sheetFaults, wordsOn } from '../../../support/geometry';
import {
  A4,
  AREAS,
  battleship,
  changed,
  generatedShips,
  launcher,
  missile,
  part,
  ship,
  starterShips,
  times,
} from './ships';

const placed = (subject, area = A4) => sheets.draw(subject, { area }).flatMap((panel) => placedShapes(panel.shapes));
const boxIds = (subject, area) => placed(subject, area).flatMap(({ shape }) => shape.box ?? []);
const handles = (subject, area) => placed(subject, area).filter(({ shape }) => shape.handle);
const groupOf = (subject, id) => handles(subject).find(({ shape }) => shape.part === id);
const middle = ({ left, right }) => (left + right) / 2;

function faults(subject, area, concealed = false) {
  const panels = [...sheets.draw(subject, { area, concealed }), ...sheets.fleetSections[0].draw([subject], { area })];
  const groups = placedShapes(panels[0].shapes).filter(({ shape }) => shape.handle);
  const touching = groups.flatMap((a, index) =>
    groups
      .slice(0, index)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.shape.handle} overlaps ${b.shape.handle}`),
  );
  return [...panels.flatMap((panel) => sheetFaults(panel, area)), ...touching];
}

function drag(subject, handle, by) {
  const { blueprint } = produce({ blueprint: subject.blueprint }, (draft) => {
    sheets.move(draft, handle, by, subject, { area: A4 });
  });
  return changed(subject, { blueprint: schemas.blueprint.parse(blueprint) });
}

describe('the layout of a sheet', () => {
  it.each(starterShips().map((each) => [each.className, each]))('puts the %s on one SSD on any paper', (_, starter) => {
    for (const area of AREAS) {
      expect(faults(starter, area)).toEqual([]);
      expect(sheets.draw(starter, { area }).filter(({ section }) => section === 'ssd')).toHaveLength(1);
    }
  });

  it.each([
    [250, 'a4', 1],
    [250, 'letter', 1],
    [300, 'a4', 1],
    [300, 'letter', 2],
  ])('prints a battleship of %i boxes on two pages of %s, with its SSD on %i', (boxes, paper, ssdPages) => {
    const blocks = sheets.draw(battleship(boxes), { area: printArea(paper, 'landscape') });
    const chapter = { name: 'Ships', orientation: 'landscape', items: [{ blocks }] };
    expect(blocks.filter(({ section }) => section === 'ssd')).toHaveLength(ssdPages);
    expect(paginate('Fleet', [chapter], { ...defaultChoices(), paper }).pages).toHaveLength(2);
  });

  it.each([250, 280, 300, 330, 400])(
    'says when an SSD of %i boxes goes on, and leaves no earlier rack for later',
    (boxes) => {
      const { blueprint } = battleship(boxes);
      for (const parts of [blueprint.parts, [...blueprint.parts, part('wing', 'fighter', 8)]]) {
        for (const area of AREAS) {
          const subject = ship({ blueprint: { ...blueprint, parts } });
          const pages = sheets.draw(subject, { area }).filter(({ section }) => section === 'ssd');
          expect(wordsOn(pages[0]).join(' ').includes('More tables are on the next page.')).toBe(pages.length > 1);
          const pageOf = ({ id }) =>
            pages.findIndex(({ shapes }) => placedShapes(shapes).some(({ shape }) => shape.part === id));
          const racks = subject.evaluation.details.racks.filter(({ kind }) => kind === 'drone').map(pageOf);
          expect(racks).toEqual(racks.toSorted());
          expect(racks).not.toContain(-1);
        }
      }
    },
  );

  it('starts a loadout of several pages under the tables that the SSD had no room for', () => {
    const { blueprint } = battleship(300);
    const more = ['photon', 'hellbore', 'fusion', 'ppd', 'ion-cannon', 'phaser-4'].map((kind) =>
      part(kind, kind, 5, ['FA']),
    );
    const parts = [...blueprint.parts.filter(({ kind }) => kind !== 'rack-b'), ...more];
    const blocks = sheets.draw(ship({ blueprint: { ...blueprint, parts } }), { area: A4 });
    const { pages } = paginate(
      'Fleet',
      [{ name: 'Ships', orientation: 'landscape', items: [{ blocks }] }],
      defaultChoices(),
    );
    expect(blocks.map(({ section }) => section)).toEqual(['ssd', 'ssd', 'loadout', 'loadout', 'energy', 'energy']);
    expect(pages).toHaveLength(4);
  });

  it('has no overlap or clipping, and every box once and inside the outline, on hulls of 20 to 400 boxes', () => {
    fc.assert(
      fc.property(generatedShips, fc.constantFrom(...AREAS), (subject, area) => {
        expect(faults(subject, area)).toEqual([]);
        const ids = boxIds(subject, area);
        const { groups, shields } = subject.evaluation.details;
        expect(new Set(ids).size).toBe(ids.length);
        expect(groups.flatMap(({ boxes }) => boxes).filter(({ id }) => !ids.includes(id))).toEqual([]);
        expect(shipSide(subject, area).plan.ashore).toEqual([]);
        expect(ids.filter((id) => id.startsWith('shield-2:'))).toHaveLength(shields[1].boxes);
      }),
      { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 2) },
    );
  });

  it('holds the largest ship that a file may, on further pages', () => {
    const words = '大'.repeat(500);
    const table = Array(MAX.tableCells).fill(Array(MAX.tableCells).fill('和'.repeat(24)));
    const fighter = {
      name: words,
      bpv: 8,
      speed: 12,
      damage: 40,
      dogfight: 3,
      weapons: words,
      asmMount: true,
      droneSpaces: 12,
    };
    const chaffConditions = Array(MAX.load).fill({ when: 'near-target', range: 35, impulses: 99 });
    const monster = ship({
      name: words,
      className: words,
      add: [
        ...['cargo', 'shuttle', 'probe', 'left-warp'].map((kind) =>
          part(kind, kind, MAX.boxes, undefined, { note: words }),
        ),
        part('racks', 'rack-h', 12),
        part('plasma', 'plasma-r', 40, ['FP', 'LP', 'RP', 'AP', 'FA', 'FX', 'RX']),
        part('fighters', 'fighter', 20, undefined, { fighter }),
        part('own', 'custom:own', 3, ['FA']),
        part('odd', 'constructor', 2),
        launcher('asm', { count: 8, reloads: MAX.reloads }),
      ],
      blueprint: {
        type: words,
        reference: words,
        movementCost: '999/998',
        shields: Array(6).fill(MAX.shield),
        ...Object.fromEntries(
          ['sensor', 'scanner', 'damageControl'].map((track) => [track, Array(MAX.track).fill(99)]),
        ),
        excessDamage: MAX.boxes,
        crew: MAX.crew,
        boardingParties: MAX.crew,
        refits: Array.from({ length: MAX.refits }, (_, at) => ({ id: `refit-${at}`, name: words, year: 170, bpv: 1 })),
        customParts: [
          {
            id: 'own',
            name: words,
            label: '和'.repeat(8),
            category: 'heavy',
            ammunition: MAX.rounds,
            arming: words,
            table,
          },
        ],
      },
      fit: { refits: Array.from({ length: MAX.refits }, (_, at) => `refit-${at}`), uims: MAX.mounts },
      loadout: {
        missiles: [missile('asm.1/1', { x: true, load: times(MAX.load, 'armor'), chaffConditions })],
        cargo: [{ id: 'load', name: words, spaces: 1, count: 100_000 }],
        customOptions: [{ id: 'option', name: words, bpv: 100_000, count: 200 }],
        options: [{ item: 'transporter-bomb', count: 200 }],
      },
    });
    for (const area of [AREAS[2], AREAS[5]]) {
      expect(faults(monster, area)).toEqual([]);
      expect(boxIds(monster, area).filter((id) => id.startsWith('cargo.'))).toHaveLength(MAX.boxes);
    }
  });

  it('draws a hull with no boxes at all', () => {
    const bare = ship({ blueprint: { parts: [], shields: Array(6).fill(0), sensor: [], crew: 0, movementCost: '0' } });
    expect(faults(bare, A4)).toEqual([]);
    expect(JSON.stringify(sheets.draw(bare, { area: A4 }))).not.toMatch(/NaN|Infinity|null/);
  });

  it('gives a box the same id on every paper', () => {
    const [subject] = starterShips();
    for (const area of AREAS) expect(boxIds(subject, area).sort()).toEqual(boxIds(subject, A4).sort());
  });

  it('stands systems where they would be aboard, with pairs mirrored', () => {
    const parts = [
      part('impulse', 'impulse', 4),
      part('shuttle', 'shuttle', 2),
      part('right-warp', 'right-warp', 12),
      part('left-warp', 'left-warp', 12),
      part('right-gun', 'phaser-1', 2, ['RS']),
      part('left-gun', 'phaser-1', 2, ['LS']),
      part('hull', 'center-hull', 8),
      part('bridge', 'bridge', 2),
      part('photon', 'photon', 2, ['FA']),
    ];
    const subject = ship({ blueprint: { parts } });
    const at = Object.fromEntries(parts.map(({ id }) => [id, groupOf(subject, id)]));
    const keel = middle(at.bridge);
    const tops = ['photon', 'bridge', 'hull', 'shuttle', 'impulse'].map((id) => at[id].top);
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
    for (const pair of ['gun', 'warp']) {
      const [left, right] = [at[`left-${pair}`], at[`right-${pair}`]];
      expect(left.right).toBeLessThan(at.bridge.left);
      expect(keel - middle(left)).toBeCloseTo(middle(right) - keel);
      expect(left.top).toBeCloseTo(right.top);
    }
    const shield = (number) => placed(subject).find(({ shape }) => shape.box === `shield-${number}:0`);
    expect(shield(1).bottom).toBeLessThan(at.photon.top);
    expect(shield(4).top).toBeGreaterThan(at.impulse.bottom);
    for (const [fore, aft, side] of [
      [2, 3, 1],
      [6, 5, -1],
    ]) {
      expect(shield(fore).top).toBeLessThan(shield(aft).top);
      expect(side * (middle(shield(aft)) - keel)).toBeGreaterThan(at['right-warp'].right - keel);
    }
  });
});

describe('dragging a group', () => {
  it('moves it by just that much when there is room, and its twin the opposite way', () => {
    const before = ship();
    const [left, right] = ['left-warp', 'right-warp'].map(
      (kind) => before.blueprint.parts.find((each) => each.kind === kind).id,
    );
    const after = drag(before, groupOf(before, left).shape.handle, { x: 3, y: -25 });
    const shift = (id) =>
      ['left', 'top'].map((edge) => Math.round(groupOf(after, id)[edge] - groupOf(before, id)[edge]));
    expect([shift(left), shift(right)]).toEqual([
      [3, -25],
      [-3, -25],
    ]);
  });

  it('ignores a handle that is not on the sheet', () => {
    expect(drag(ship(), '__proto__', { x: 5, y: 5 }).blueprint.layout).toEqual({});
  });

  const offset = fc.record({ x: fc.integer({ min: -250, max: 250 }), y: fc.integer({ min: -400, max: 400 }) });

  it('never leaves groups overlapping or off the page, and moves no other group', () => {
    fc.assert(
      fc.property(
        generatedShips,
        fc.array(fc.tuple(fc.nat(), offset), { minLength: 1, maxLength: 4 }),
        (start, drags) => {
          let subject = start;
          for (const [pick, by] of drags) {
            const before = handles(subject);
            if (before.length === 0) return;
            subject = drag(subject, before[pick % before.length].shape.handle, by);
            const stayed = handles(subject).filter((now) =>
              before.some(
                (was) =>
                  was.shape.handle === now.shape.handle && Math.hypot(was.left - now.left, was.top - now.top) < 0.1,
              ),
            );
            expect(stayed.length).toBeGreaterThanOrEqual(before.length - 2);
          }
          expect(faults(subject, AREAS[5])).toEqual([]);
        },
      ),
      { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) },
    );
  });

  it('keeps groups apart whatever offsets a file holds', () => {
    const [subject] = starterShips();
    const names = handles(subject).map(({ shape }) => shape.handle);
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom(...names), offset, { size: 'large' }), (layout) => {
        expect(faults(changed(subject, { blueprint: { ...subject.blueprint, layout } }), A4)).toEqual([]);
      }),
      { numRuns: 20 },
    );
  });
});

describe('centerline option mounts', () => {
  const mounted = (count, more) =>
    ship({
      ...more,
      blueprint: {
        empire: 'orion',
        mounts: [...'abcdef'].slice(0, count).map((id) => ({ id, position: 'centerline' })),
        ...more?.blueprint,
      },
    });
  /** The groups of each tier that has a mount, from the bow and from the left. Any other group is a dot. */
  function tiers(subject) {
    const groups = shipSide(subject, A4).plan.arrangement.groups.toSorted((a, b) => a.y - b.y || a.x - b.x);
    return Object.values(groupBy(groups, ({ y }) => `y${y}`))
      .map((tier) => tier.map(({ group }) => (group.part.length === 1 ? group.part : '.')).join(''))
      .map((tier) => tier.replace(/^\.+|\.+$/g, ''))
      .join('');
  }

  it.each([2, 3, 4, 5, 6])('stand side by side in the order of their letters, if there are %i', (count) => {
    const letters = 'abcdef'.slice(0, count);
    const hull = ship().blueprint.parts.filter(({ arcs }) => !arcs);
    for (const phasers of [0, 1, 2, 4]) {
      const parts = phasers ? [...hull, part('bow', 'phaser-1', phasers, ['FA'])] : hull;
      const bare = { blueprint: { parts } };
      const oneFilled = { ...bare, fit: { options: [{ mounts: ['a'], option: 'photon' }] } };
      const twoFilled = { ...bare, fit: { options: [{ mounts: ['a', 'b'], option: 'asm-launcher' }] } };
      expect(tiers(mounted(count, bare))).toBe(letters);
      expect(tiers(mounted(count, oneFilled))).toBe(letters);
      expect(tiers(mounted(count, twoFilled))).toBe(letters.replace('b', ''));
    }
  });
});

it.each(['a4', 'letter'])('keeps the tables of a cruiser with eight plasma launchers on its SSD, on %s', (paper) => {
  const launchers = [
    ['r', 'FP', { option: 'fast' }],
    ['s', 'LP', { option: 'adjustable-pseudo', pseudo: 'shotgun' }],
    ['s', 'RP', { option: 'bomb' }],
    ['g', 'FA', { option: 'reinforced' }],
    ['f', 'LPR'],
    ['f', 'RPR', { option: 'gunsight', backupBpv: 3 }],
    ['f', 'AP', { option: 'fast' }],
    ['d', 'LS', { option: 'reinforced' }],
  ];
  const cruiser = ship({
    blueprint: { empire: 'isc' },
    add: [...launchers.map(([type, arc], at) => part(`pl-${at}`, `plasma-${type}`, 1, [arc])), launcher()],
    fit: {
      plasmaOptions: launchers.flatMap(([, , choice], at) => (choice ? { ...choice, launcher: `pl-${at}.1` } : [])),
    },
    rules: { year: 194 },
  });
  const area = printArea(paper, 'landscape');
  expect(sheets.draw(cruiser, { area }).filter(({ section }) => section === 'ssd')).toHaveLength(1);
  expect(faults(cruiser, area)).toEqual([]);
});
