import { expect, test } from 'vitest';
import { stowed } from '../../../src/core/holder';
import { buy, check, codesOf, drones, launcher, loadout, missile, part, rules, starburst, trade } from './yard';

const extra = (count) => loadout({ extraDrones: [{ drone: { type: 'IV' }, count }] });
const scatterPack = (number) => missile(number, { load: drones(2, 'IV') });
const traded = [launcher(), trade('IV'), rules({ launchersFireDrones: true })];
const aboard = ({ holders }, id = 'drone-IV-32') => stowed(holders).find(({ munition }) => munition.id === id).count;
const loadIn = ({ holders }, holder) => holders.find(({ id }) => id === holder).load;

// FD?.66: "drawn from ships stores". A fast type-IV costs 3.
test.each([
  ['the extra drones', [extra(2), scatterPack(2)], 6, 2],
  ['part of them', [extra(3), scatterPack(2)], 9, 3],
  ['them, and buys the rest', [extra(1), scatterPack(2)], 6, 2],
  ['none of them, if its own are to be bought', [extra(2), scatterPack(2), loadout({ buyAsmLoads: true })], 12, 4],
])('an ASM draws on %s', (_, changes, spent, count) => {
  const ship = check(launcher(), part('rack-a'), changes);
  expect([ship.figures.optionsSpent, aboard(ship), ship.findings]).toEqual([spent, count, []]);
});

test('an ASM draws on drones taken in trade, which are paid for as before', () => {
  const ship = check(traded, scatterPack(2));
  expect(ship.figures.total).toBe(check(traded).figures.total);
  expect([aboard(ship), loadIn(ship, 'asm-launcher.1/drones')]).toEqual([5, { 'drone-IV-32': 3 }]);
  const emptied = check(traded, [2, 3, 4].map(scatterPack));
  expect([emptied.figures.optionsSpent, aboard(emptied), emptied.findings]).toEqual([3, 6, []]);
});

test('extra drones go before those that a launcher could fire', () => {
  const ship = check(traded, extra(1), scatterPack(2));
  expect([loadIn(ship, 'extra-drones'), loadIn(ship, 'asm-launcher.1/drones')]).toEqual([{}, { 'drone-IV-32': 4 }]);
});

test('extra ADD rounds are stores too', () => {
  const ship = check(
    launcher(),
    part('add-6', 1, { reloads: 0 }),
    buy('add-round', 2),
    missile(2, { load: starburst }),
  );
  expect([ship.figures.optionsSpent, aboard(ship, 'add')]).toEqual([0.5, 8]);
});

test('extra drones need no rack if they are all on ASMs', () => {
  expect([2, 3].map((count) => codesOf(check(launcher(), extra(count), scatterPack(2))))).toEqual([
    [],
    ['DRONES_NO_RACK'],
  ]);
});

test('giving up drones that an ASM would then buy is not offered as a saving', () => {
  const admiral = loadout({ customOptions: [{ id: 'own', name: 'Admiral', bpv: 15, count: 1 }] });
  const [{ fixes }] = check(launcher(), part('rack-a'), extra(2), scatterPack(2), admiral).findings;
  expect(fixes.map(({ label }) => label)).toEqual(['Give up Admiral (15 BPV)']);
});
