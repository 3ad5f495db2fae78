import { expect, test } from 'vitest';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { wordsOn } from '../../../support/geometry';
import { A4, launcher, missile, part, ship, times } from './ships';

/** The rows of the loadout page for reloads, extra drones and scatter-packs, without the drones' names. */
function stores(subject) {
  const words = sheets
    .draw(subject, { area: A4 })
    .flatMap((panel) => (panel.section === 'loadout' ? wordsOn(panel) : []));
  const rows = words
    .join('|')
    .replace(/\s/g, ' ')
    .matchAll(/(reloads|and ADDs|Scatter-pack shuttle \d)\|(\d+) ×/g);
  return [...rows].map(([, where, count]) => `${where}: ${count}`);
}

const withPacks = (packs, add, loadout) =>
  ship({ add, loadout: { specialShuttles: Array(packs).fill('scatter-pack'), ...loadout } });
const rackOf = (rack, drone, count) => ({ racks: [{ rack, drones: [{ drone, count }], adds: 0 }] });

// FD7.21: six spaces. An A rack has 4 spaces of reloads, and a B rack 12.
test.each([
  ['six type-Is', withPacks(1, [part('b', 'rack-b')]), ['reloads: 6', 'Scatter-pack shuttle 1: 6']],
  [
    'three type-IVs',
    withPacks(1, [part('b', 'rack-b')], rackOf('b.1', { type: 'IV' }, 3)),
    ['reloads: 3', 'Scatter-pack shuttle 1: 3'],
  ],
  ['from two racks', withPacks(1, [part('a', 'rack-a', 2)]), ['reloads: 2', 'Scatter-pack shuttle 1: 6']],
  [
    'its share of too few',
    withPacks(2, [part('a', 'rack-a')]),
    ['Scatter-pack shuttle 1: 2', 'Scatter-pack shuttle 2: 2'],
  ],
  [
    'bought drones last',
    withPacks(1, [part('a', 'rack-a')], { extraDrones: [{ drone: { type: 'I' }, count: 3 }] }),
    ['and ADDs: 1', 'Scatter-pack shuttle 1: 6'],
  ],
  [
    'what the ASMs leave',
    withPacks(1, [part('a', 'rack-a'), launcher()], {
      missiles: [missile('asm.1/1', { load: times(3, 'drone', { drone: { type: 'I' } }) })],
    }),
    ['Scatter-pack shuttle 1: 1'],
  ],
  [
    'what the ASMs leave of the extra drones',
    withPacks(1, [part('a', 'rack-a', 1, undefined, { reloads: 0 }), launcher()], {
      extraDrones: [{ drone: { type: 'I' }, count: 4 }],
      missiles: [missile('asm.1/1', { load: times(3, 'drone', { drone: { type: 'I' } }) })],
    }),
    ['Scatter-pack shuttle 1: 1'],
  ],
])('a scatter-pack shuttle takes %s off the printed reloads', (_, subject, rows) => {
  expect(stores(subject)).toEqual(rows);
  expect(subject.evaluation.findings.map(({ code }) => code)).not.toContain('SCATTER_PACK_DRONES');
});

test('the check finds a scatter-pack shuttle that would be printed empty', () => {
  const subject = withPacks(2, [part('a', 'rack-a')], rackOf('a.1', { type: 'IV' }, 1));
  expect(stores(subject)).toEqual(['Scatter-pack shuttle 1: 1']);
  expect(subject.evaluation.findings.map(({ code }) => code)).toContain('SCATTER_PACK_DRONES');
});

test('in a campaign a scatter-pack shuttle takes only the drones that are aboard', () => {
  const whole = withPacks(1, [part('b', 'rack-b')]);
  const holders = whole.evaluation.holders.map((each) =>
    each.id === 'b.1/reloads' ? { ...each, load: { 'drone-I-32': 4 } } : each,
  );
  expect(stores({ ...whole, evaluation: { ...whole.evaluation, holders } })).toEqual(['Scatter-pack shuttle 1: 4']);
});

test.each([
  ['shuttles', ['reloads: 12']],
  ['b.1/reloads', []],
])('in a campaign a ship that is out of %s has no scatter-pack shuttle', (empty, rows) => {
  const whole = withPacks(1, [part('b', 'rack-b')]);
  const holders = whole.evaluation.holders.map((each) => (each.id === empty ? { ...each, load: {} } : each));
  const subject = { ...whole, evaluation: { ...whole.evaluation, holders } };
  expect(stores(subject)).toEqual(rows);
  expect(sheets.draw(subject, { area: A4 }).flatMap(wordsOn).join(' ')).not.toMatch(/scatter-pack/i);
});
