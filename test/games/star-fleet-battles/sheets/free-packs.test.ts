import { expect, test } from 'vitest';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { wordsOn } from '../../../support/geometry';
import { A4, launcher, ship } from './ships';

// FD?.65: four for each of a built-in launcher's five missiles.
test.each([
  ['none is chosen', {}, '20'],
  ['some are', { loadout: { sparePacks: { armor: 6 } } }, '14'],
  ['all are', { loadout: { sparePacks: { armor: 21 } } }, undefined],
  ['packs are switched off', { rules: { packs: false } }, undefined],
])('the loadout page counts the free packs left to choose when %s', (_, changes, left) => {
  const subject = ship({ add: [launcher()], ...changes });
  const words = sheets.draw(subject, { area: A4 }).flatMap(wordsOn).join(' ').replace(/\s/g, ' ');
  expect(/(\d+) free packs/.exec(words)?.[1]).toBe(left);
  expect(subject.evaluation.findings).toEqual([]);
});
