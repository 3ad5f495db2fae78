import { cloneDeep } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { stowed } from '../../../src/core/holder';
import { setEdition } from '../../../src/games/full-thrust/editing/edition';
import { addPart, removePart } from '../../../src/games/full-thrust/editing/parts';
import { sisters } from '../../support/sisters';
import { edited, errorsOf, game, ship } from './ships';

const loaded = (part, rounds) => ({ ...ship().loadout, stores: [{ part, rounds }] });
const roundsOf = ({ evaluation }) =>
  Object.fromEntries(stowed(evaluation.holders).map(({ munition, count }) => [munition.id, count]));

describe('a new magazine is full of standard salvos in a sister', () => {
  const add = (draft) => addPart(draft, { kind: 'magazine', capacity: 6 });
  const remove = (draft) => removePart(draft, 'magazine-1');
  const [spec, own] = [edited(ship(), add), loaded('magazine-1', { extendedSalvo: 2 })];

  test.each([
    ['when it replaces another', () => sisters(game, spec, own).edited(remove).edited(add)],
    [
      'when it replaced another in the library',
      () => sisters(game, spec, own).updated(edited(edited(spec, remove), add)),
    ],
    ['whose loadout had outlived another', () => sisters(game, ship(), own).edited(add)],
  ])('%s', (_, pair) => {
    expect(roundsOf(pair().ships[1])).toEqual({ salvo: 3 });
  });
});

describe('a minelayer', () => {
  const layer = (edition, capacity, rounds) =>
    ship({ edition, mass: 30, parts: [{ kind: 'mineLayer', capacity }], loadout: loaded('p1', rounds) });

  test('has room for the mines of every sister when it leaves the 2nd edition', () => {
    const pair = sisters(game, layer('second', 6, { defenceMine: 1 }), loaded('p1', { graviticMine: 2 }));
    const [, sister] = pair.edited((draft) => setEdition(draft, 'continuum')).ships;
    expect([roundsOf(sister), errorsOf(sister)]).toEqual([{ mine: 3, graviticMine: 2 }, []]);
  });

  test('keeps its room beyond three mines in the 2nd edition, and comes back as it was', () => {
    const pair = sisters(game, layer('continuum', 9, { mine: 9 }), loaded('p1', { mine: 3, graviticMine: 2 }));
    const second = pair.edited((draft) => setEdition(draft, 'second'));
    expect(second.ships.map(errorsOf)).toEqual([[], []]);
    expect(second.edited((draft) => setEdition(draft, 'continuum')).ships.map(roundsOf)).toEqual([
      { mine: 9 },
      { mine: 3, graviticMine: 2 },
    ]);
  });

  test.each([
    [{ mine: 6 }, { mine: 3 }],
    [
      { mine: 4, defenceMine: 1 },
      { mine: 3, defenceMine: 1 },
    ],
  ])("is filled to the room that it has in the library's version: %j", (rounds, inSecond) => {
    const book = layer('fleet-book', 6, { graviticMine: 2 });
    const second = sisters(game, book, loaded('p1', rounds)).updated(layer('second', 6, { graviticMine: 2 }));
    const [, back] = second.updated(cloneDeep(book)).ships;
    expect([roundsOf(second.ships[1]), roundsOf(back), errorsOf(back)]).toEqual([inSecond, rounds, []]);
  });
});
