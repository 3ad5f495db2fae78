import { expect, test } from 'vitest';
import { readTrack } from '../../../../src/games/star-fleet-battles/editing/typed-track';

test.each(['6 5 1 0', ' 6,5, 1,0, ', '6-5-1-0', '6/5/1/0', '6510', '６　５　１　０', '6\t5\t1\t0\n'])(
  '%j is a track',
  (typed) => {
    expect(readTrack(typed)).toEqual([6, 5, 1, 0]);
  },
);

test('figures of two digits need their spaces', () => {
  expect(readTrack('12 10 8')).toEqual([12, 10, 8]);
  expect(readTrack('60')).toEqual([6, 0]);
});

test.each(['', 'six', '6 5 x', '6 500', '6.5 1', '1 '.repeat(31)])('%j is not', (typed) => {
  expect(readTrack(typed)).toBeUndefined();
});
