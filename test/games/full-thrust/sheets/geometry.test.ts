import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stack } from '../../../../src/drawing/blocks';
import { CARD_WIDTH } from '../../../../src/games/sheet-contract';
import { corpus, corpusJson } from '../../../support/corpus';
import { placedShapes, sheetFaults } from '../../../support/geometry';
import { entry, game, read } from '../ships';
import { A4, AREAS, boxesOn, sheets, shipOf } from './drawn';
import { anyShip } from './generated';

const faultsOf = (blocks, area) => blocks.flatMap((block) => sheetFaults(block, area));

/** Every system of the design, by the box that damage crosses off, and each level of a screen. A Sa'Vasku ship's generators are in its hull rows. */
const systemsOf = ({ evaluation }) =>
  evaluation.details.parts
    .filter(({ kind }) => kind !== 'powerGenerators')
    .flatMap(({ id, quantity, kind, entry, class: levels }) => {
      const length = entry?.store && kind !== 'mineLayer' ? 1 : quantity * (kind === 'screen' ? levels : 1);
      return Array.from({ length }, (_, copy) => `system:${id}:${copy}`);
    });

function expectSound(ship, area, concealed = false) {
  const panels = sheets.draw(ship, { area, concealed });
  expect(faultsOf(panels, area)).toEqual([]);
  const boxes = boxesOn(panels);
  expect(new Set(boxes).size).toBe(boxes.length);
  expect(boxes.filter((box) => box.startsWith('system:')).sort()).toEqual(systemsOf(ship).sort());
  expect(boxes.filter((box) => box.startsWith('hull:'))).toHaveLength(ship.evaluation.details.hullBoxes);
  return panels;
}

describe('any ship', () => {
  test('fits every paper and margin, with each system drawn once and nothing overlapping, clipped or small', () => {
    fc.assert(
      fc.property(anyShip, fc.constantFrom(...AREAS), fc.boolean(), (ship, area, concealed) => {
        game.schemas.blueprint.parse(ship.blueprint);
        expectSound(ship, area, concealed);
      }),
    );
  });

  test('has the same boxes on every paper, and tags every part', () => {
    fc.assert(
      fc.property(anyShip, (ship) => {
        const [narrow, wide] = [AREAS[0], AREAS[5]].map((area) => sheets.draw(ship, { area }));
        expect(boxesOn(narrow).sort()).toEqual(boxesOn(wide).sort());
        const tagged = narrow.flatMap((panel) => placedShapes(panel.shapes).map(({ shape }) => shape.part));
        const parts = ship.blueprint.parts.filter(({ kind }) => kind !== 'powerGenerators');
        expect(tagged).toEqual(expect.arrayContaining(parts.map(({ id }) => id)));
      }),
      { numRuns: 25 },
    );
  });

  test('has an orders chart, card figures and counter icons that fit their places', () => {
    fc.assert(
      fc.property(fc.array(anyShip, { minLength: 1, maxLength: 3 }), fc.constantFrom(...AREAS), (ships, area) => {
        expect(faultsOf(sheets.fleetSections[0].draw(ships, { area }), area)).toEqual([]);
        const figures = sheets.referenceCard(ships).flatMap((topic) => topic.figures ?? []);
        expect(sheetFaults(stack(figures), { width: CARD_WIDTH, height: Infinity })).toEqual([]);
        const icons = new Set(ships.flatMap(sheets.counters).map(({ icon }) => icon));
        expect(faultsOf([...icons], { width: 20, height: 20 })).toEqual([]);
      }),
      { numRuns: 15 },
    );
  });
});

describe('ships larger than a page', () => {
  const many = (count, part) => Array.from({ length: count }, () => ({ quantity: 200, ...part }));

  test.each([
    ['guns', { parts: many(3, { kind: 'beam', class: 3, arcs: ['FP'] }) }],
    ['hull and armour', { mass: 10_000, hull: { boxes: 5000 }, armour: [{ plain: 1000, regenerating: 1 }] }],
    [
      'launchers on one magazine',
      { parts: [{ kind: 'magazine', capacity: 800 }, ...many(2, { kind: 'salvoLauncher', link: 'p1' })] },
    ],
    ['guns in one turret', { parts: [{ kind: 'turret', holds: ['p2', 'p3'] }, ...many(2, { kind: 'beam' })] }],
    [
      'hangars',
      {
        parts: many(1, { kind: 'hangar' }),
        loadout: { wings: many(1, { id: 'w', type: 'light', mods: [], hangar: 'p1' }) },
      },
    ],
  ])('are split between rows: %s', (_, options) => {
    const ship = shipOf(options, { name: '艦'.repeat(500) });
    expect(expectSound(ship, AREAS[5]).length).toBeGreaterThan(1);
  });
});

describe.skipIf(!corpus)('ships made by others', () => {
  const shipsIn = async (content) => {
    const { designs, fleets } = await read(content);
    const all = [...designs, ...fleets.flatMap(({ ships }) => ships.map(({ design }) => design))];
    return all.map((design) => entry(design, { name: design.name, className: design.name }));
  };

  test('each Fleet Book ship is sound on every paper, and takes at most a quarter of an A4 page', async () => {
    const ships = await shipsIn(corpusJson('full-thrust/fleet-book-ships.json'));
    expect(ships).toHaveLength(91);
    for (const ship of ships) {
      for (const area of AREAS) expect(expectSound(ship, area)).toHaveLength(1);
      const [{ width, height }] = sheets.draw(ship, { area: A4 });
      expect(width * height).toBeLessThan((A4.width * A4.height) / 4);
    }
  });

  test('the generated and disputed ships are sound', async () => {
    const cases = ['generated-open', 'disputed'].flatMap((file) => corpusJson(`full-thrust/${file}.json`));
    for (const [index, { ship }] of cases.filter((each) => each.ship.mass).entries()) {
      expectSound((await shipsIn(ship))[0], AREAS[index % AREAS.length]);
    }
  });
});
