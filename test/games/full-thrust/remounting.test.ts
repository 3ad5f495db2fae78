import { cloneDeep, range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { setEdition } from '../../../src/games/full-thrust/editing/edition';
import { changePart } from '../../../src/games/full-thrust/editing/parts';
import { BY_EDITION } from '../../../src/games/full-thrust/ship/editions';
import { isRealMount, resizedArcs } from '../../../src/games/full-thrust/ship/mounts';
import { mountingOf, topClass } from '../../../src/games/full-thrust/ship/parts';
import { isAdjacent, mirrored } from '../../../src/games/full-thrust/tables/arcs';
import { detailsOf, edited, game, ship } from './ships';

const EDITIONS = Object.keys(BY_EDITION);
const nameOf = (arcs) => arcs.toSorted().join(' ');

function converted(from, to, part, extras) {
  const spec = cloneDeep(ship({ edition: from, parts: [part], ...extras }));
  setEdition(spec, to);
  return spec;
}

test.each([
  ['second', 'continuum', 2, 'F', 'FP F FS'],
  ['second', 'continuum', 2, 'F S', 'F FS AS'],
  ['second', 'continuum', 2, 'P F', 'AP FP F'],
  ['second', 'continuum', 2, 'P S', 'FP F FS'],
  ['second', 'continuum', 2, 'S', 'FS AS'],
  ['second', 'continuum', 3, 'F S', 'F FS'],
  ['second', 'continuum', 3, 'P F S', 'FP F FS'],
  ['second', 'fleet-book', 2, 'F S', 'F FS AS'],
  ['second', 'fleet-book', 2, 'P', 'AP FP F'],
  ['second', 'fleet-book', 3, 'P S', 'FP F FS'],
  ['continuum', 'fleet-book', 2, 'FS AS', 'F FS AS'],
  ['continuum', 'second', 3, 'A', 'F'],
])('from %s to %s, a beam of class %i with %s takes %s', (from, to, size, arcs, expected) => {
  const spec = converted(from, to, { kind: 'beam', class: size, arcs: arcs.split(' ') });
  expect(detailsOf(spec).parts[0].arcs.join(' ')).toBe(expected);
});

test("a player's own system keeps its side", () => {
  const customSystems = [{ ...game.newCustomPart('own'), arcs: 2 }];
  const inSecond = (...arcs) =>
    detailsOf(converted('continuum', 'second', { kind: 'custom', system: 'own', arcs }, { customSystems })).parts[0]
      .arcs;
  expect([inSecond('FS', 'AS'), inSecond('AP', 'FP')].map(nameOf)).toEqual(['F S', 'F P']);
});

test('a bow gun that changes class still fires ahead', () => {
  const spec = ship({ parts: [{ kind: 'beam', class: 3, arcs: ['F'] }] });
  expect(edited(spec, (draft) => changePart(draft, 'p1', { class: 2 })).blueprint.parts[0].arcs).toEqual([
    'FP',
    'F',
    'FS',
  ]);
});

test('a mirrored pair stays so when its number of arcs changes', () => {
  const { blueprint } = ship({ parts: [{ kind: 'beam', class: 3 }] });
  const mounting = mountingOf(blueprint, BY_EDITION.continuum.kinds.beam, blueprint.parts[0]);
  for (const count of range(1, 7)) {
    const [starboard, port] = [
      ['FS', 'AS'],
      ['AP', 'FP'],
    ].map((arcs) => resizedArcs(mounting, arcs, count));
    expect([starboard.length, nameOf(mirrored(starboard))]).toEqual([count, nameOf(port)]);
  }
});

/** The legal mounts of a weapon. Nothing fires aft in the 2nd edition. */
function mountsOf(edition, part) {
  const { kinds, ring } = BY_EDITION[edition];
  const mounting = mountingOf(ship({ edition }).blueprint, kinds[part.kind], part);
  return range(1, 2 ** ring.length)
    .map((bits) => ring.filter((_, place) => bits & (1 << place)))
    .filter((arcs) => isRealMount(mounting, arcs) && !(edition === 'second' && arcs.includes('A')));
}

/** The bearings that these arcs cover, in steps of 15°. The arcs are equal, and the first is centred on the bow. */
function covered(edition, arcs) {
  const { ring } = BY_EDITION[edition];
  const width = 360 / ring.length;
  return range(7.5, 360, 15).filter((bearing) => arcs.includes(ring[Math.round(bearing / width) % ring.length]));
}

describe.each(EDITIONS.flatMap((from) => EDITIONS.flatMap((to) => (to === from ? [] : [[from, to]]))))(
  'every mount, from %s to %s,',
  (from, to) => {
    const weapons = Object.entries(BY_EDITION[from].kinds).flatMap(([kind, entry]) => {
      if (!entry.mounts || !BY_EDITION[to].kinds[kind]?.mounts) return [];
      return [undefined, ...Object.keys(entry.variants ?? {})].flatMap((variant) =>
        range(topClass(entry, variant)).map((size) => ({ kind, variant, class: size + 1 })),
      );
    });
    const cases = weapons.flatMap((part) => {
      const legal = mountsOf(to, part);
      const taken = (arcs) => converted(from, to, { ...part, arcs }).blueprint.parts[0].arcs;
      return mountsOf(from, part).map((was) => {
        const [is, mirror] = [taken(was), taken(mirrored(was))];
        return { title: `${part.kind} ${part.class} ${was} became ${is}`, was, is, mirror, legal };
      });
    });
    const breaking = (holds) => cases.filter((each) => !holds(each)).map(({ title }) => title);
    const isEven = (arcs) => nameOf(arcs) === nameOf(mirrored(arcs));

    test('becomes a legal one', () => {
      expect(cases.length).toBeGreaterThan(10);
      expect(breaking(({ is, legal }) => legal.map(nameOf).includes(nameOf(is)))).toEqual([]);
    });

    test('is the mirror of what its mirror becomes', () => {
      expect(breaking(({ is, mirror }) => nameOf(mirrored(is)) === nameOf(mirror))).toEqual([]);
    });

    test('keeps as much of its field of fire as any mount of so many arcs, if that is as even and unbroken', () => {
      const isBest = ({ was, is, legal }) => {
        const kept = (arcs) => covered(to, arcs).filter((bearing) => covered(from, was).includes(bearing)).length;
        const isUnbroken = (edition, arcs) => isAdjacent(BY_EDITION[edition].ring, arcs);
        return legal
          .filter((arcs) => arcs.length <= is.length && (isEven(arcs) || !isEven(was)))
          .filter((arcs) => isUnbroken(to, arcs) || !isUnbroken(from, was))
          .every((arcs) => kept(arcs) <= kept(is));
      };
      expect(breaking(isBest)).toEqual([]);
    });
  },
);
