import { expect, test } from 'vitest';
import { setEdition } from '../../../src/games/full-thrust/editing/edition';
import { setRace } from '../../../src/games/full-thrust/editing/hull';
import { changePart } from '../../../src/games/full-thrust/editing/parts';
import { lostForGood } from '../../../src/games/full-thrust/editing/round-trip';
import game from '../../../src/games/full-thrust/game';
import { edited, ship } from './ships';

const toSecond = (draft) => setEdition(draft, 'second');
const beam = (...arcs) => ({ kind: 'beam', class: 3, arcs });
const savasku = { race: 'savasku', parts: [{ kind: 'powerGenerators', capacity: 10 }] };

test.each([
  [
    'nothing, for a forward mount and six mines',
    { parts: ['fireControl', beam('F'), { kind: 'mineLayer', capacity: 6 }] },
    toSecond,
    [],
  ],
  [
    'an arc that the 2nd edition does not have',
    { parts: ['fireControl', { ...beam('AS'), quantity: 2 }] },
    toSecond,
    ['lose: 2 × Class-3 beam, AS', 'gain: 2 × Class-3 beam, FS'],
  ],
  [
    'a minelayer of under three mines, and a hull with no fire control',
    { parts: [{ kind: 'mineLayer', capacity: 2 }] },
    toSecond,
    ['lose: Minelayer, mass of mines 2', 'gain: Minelayer, mass of mines 3; Fire control; Standard mine'],
  ],
  [
    "an advanced drive that the Kra'Vak take with them",
    { race: 'human', drive: { thrust: 4, advanced: true } },
    (draft) => setRace(draft, 'kravak'),
    ['lose: Advanced drive', 'gain: Standard drive'],
  ],
  [
    "a Sa'Vasku ship's own size of generators",
    savasku,
    (draft) => setRace(draft, 'human'),
    ['lose: Power generators, power 10', 'gain: Power generators, power 25'],
  ],
])('a change of edition or race tells of %s', (_, design, change, lines) => {
  expect(lostForGood(ship(design), change)).toEqual(lines.map((line) => `It would ${line}`));
});

test("the Sa'Vasku are grown alike in every edition, so they cross to the 2nd and back unchanged", () => {
  const spec = ship({ ...savasku, parts: [...savasku.parts, { kind: 'stinger', arcs: ['AS', 'A', 'AP'] }] });
  expect(edited(edited(spec, toSecond), (draft) => setEdition(draft, 'continuum'))).toEqual(spec);
});

test('a minelayer that filled itself still does after a visit to the 2nd edition', () => {
  const second = edited(ship({ parts: [{ kind: 'mineLayer', capacity: 6 }] }), toSecond);
  const back = edited(second, (draft) => setEdition(draft, 'continuum'));
  const enlarged = edited(back, (draft) => changePart(draft, 'p1', { capacity: 9 }));
  expect(game.evaluate(enlarged).holders[0].load).toEqual({ mine: 9 });
});
