import { expect, test } from 'vitest';
import * as z from 'zod';
import { validate } from '../../src/core/validate';

test('a fault is worded for a player, not in the words of the schema library', () => {
  const load = z.discriminatedUnion(
    'kind',
    ['drone', 'chaff'].map((kind) => z.object({ kind: z.literal(kind) })),
  );
  expect(() => validate(load, { kind: 'dorne' })).toThrow('at kind: Expected "drone" or "chaff".');
  expect(() => validate(z.record(z.string(), z.number()), [])).toThrow('Expected an object in { }.');
});
