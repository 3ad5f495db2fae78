import { expect, test } from 'vitest';
import { MUNITION_IDS } from '../../../../src/games/full-thrust/schema';
import { gunboatIcon, munitionIcon, partIcon, wingIcon } from '../../../../src/games/full-thrust/sheets/icons';
import { CONSTRUCTIONS } from '../../../../src/games/full-thrust/ship/editions';
import { GUNBOATS, WING_TYPES } from '../../../../src/games/full-thrust/tables/craft';
import { sheetFaults, wordsOn } from '../../../support/geometry';
import { detailsOf, ship } from '../ships';

function iconOf(part, options) {
  const spec = ship({ ...options, parts: [part] });
  return partIcon(detailsOf(spec).parts[0], spec.blueprint);
}

function expectDistinct(icons) {
  const names = new Map();
  for (const [name, icon] of icons) {
    expect(sheetFaults(icon), name).toEqual([]);
    expect(wordsOn(icon), name).not.toContain('?');
    expect(names.get(JSON.stringify(icon)), name).toBeUndefined();
    names.set(JSON.stringify(icon), name);
  }
}

test.each(CONSTRUCTIONS)('every part, variant and option of $name has its own icon', ({ id, kinds }) => {
  const options = id === 'savasku' ? { race: id } : { edition: id };
  const parts = Object.entries(kinds).flatMap(([kind, entry]) => [
    { kind },
    ...(entry.classes ? [{ kind, class: 2 }] : []),
    ...Object.keys(entry.variants ?? {}).map((variant) => ({ kind, variant })),
    ...Object.keys(entry.options ?? {}).map((option) => ({ kind, options: [option] })),
  ]);
  expectDistinct(parts.map((part) => [JSON.stringify(part), iconOf(part, options)]));
});

test('so has every munition, wing and gunboat', () => {
  expectDistinct([
    ...MUNITION_IDS.map((id) => [id, munitionIcon(id)]),
    ...Object.keys(WING_TYPES).map((type) => [type, wingIcon({ type })]),
    ...Object.keys(GUNBOATS).map((type) => [type, gunboatIcon(type)]),
  ]);
});

test('a ring has a segment for each arc, where that arc lies', () => {
  const bearings = (arcs, options) => {
    const [, ring] = iconOf({ kind: 'beam', class: 3, arcs }, options).shapes[0].shapes;
    return ring.d
      .split('M')
      .slice(1)
      .map((segment) => {
        const [x1, y1, , , , , , x2, y2] = segment.match(/-?[\d.]+/g).map(Number);
        return (Math.round((Math.atan2(x1 + x2, -y1 - y2) * 180) / Math.PI) + 360) % 360;
      });
  };
  expect(bearings(['FP', 'F', 'FS'])).toEqual([0, 60, 300]);
  expect(bearings(['FP', 'F', 'FS'], { orientation: 'beta' })).toEqual([30, 90, 330]);
  expect(bearings(['P', 'F'], { edition: 'second' })).toEqual([0, 270]);
});

test('equal icons share their shapes', () => {
  expect(iconOf({ kind: 'beam', class: 2 }).shapes).toBe(iconOf({ kind: 'beam', class: 2 }, { mass: 40 }).shapes);
});
