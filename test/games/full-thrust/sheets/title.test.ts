import { expect, test } from 'vitest';
import { titleBlock } from '../../../../src/games/full-thrust/sheets/title';
import { withCraftAboard } from '../../../../src/games/full-thrust/ship/other-craft';
import { wordsOn } from '../../../support/geometry';
import { shipOf } from './drawn';

const carrier = (type) =>
  shipOf({ parts: ['hangar'], loadout: { wings: [{ id: 'w', type, mods: [], quantity: 1, hangar: 'p1' }] } });

test('a carrier that still has the wings of another loadout is priced “if full”', () => {
  const wanted = carrier('interceptor');
  const { holders } = carrier('attack').evaluation;
  const laden = withCraftAboard({ ...wanted, evaluation: { ...wanted.evaluation, holders } });
  expect(wordsOn(titleBlock(wanted, 200))).not.toContain('if full');
  expect(wordsOn(titleBlock(laden, 200))).toContain('if full');
});
