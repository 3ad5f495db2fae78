import { produce } from 'immer';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import game from '../../../src/games/star-fleet-battles/game';
import { ERRORS, WARNINGS } from './rule-cases';
import {
  check,
  codesOf,
  drones,
  hull,
  items,
  launcher,
  link,
  missile,
  option,
  part,
  plasma,
  rack,
  raider,
  refit,
  rules,
  specOf,
} from './yard';

describe.each([
  ['error', ERRORS],
  ['warning', WARNINGS],
])('%ss', (severity, cases) => {
  describe.each(cases)('%s (%s)', (code, rule, broken, mend) => {
    test('is found, and is the only finding', () => {
      expect(check(broken).findings).toMatchObject([{ code, rule, severity }]);
    });

    test('is not found just within the rule', () => {
      expect(check(broken, mend).findings).toEqual([]);
    });

    test('is mended by each of its fixes, which leaves a ship that can be saved', () => {
      const spec = specOf(broken);
      for (const fix of game.evaluate(spec).findings[0].fixes ?? []) {
        const mended = produce(spec, (draft) => fix.apply(draft));
        expect(codesOf(game.evaluate(mended)), fix.label).not.toContain(code);
        for (const key of Object.keys(mended)) expect(game.schemas[key].parse(mended[key])).toEqual(mended[key]);
      }
    });
  });
});

test('every finding about a ship has a case', () => {
  const folder = join(import.meta.dirname, '../../../src/games/star-fleet-battles');
  const codes = readdirSync(folder, { recursive: true })
    .filter((file) => /^(house-)?rules.*\.ts$/.test(file))
    .flatMap((file) => [
      ...readFileSync(join(folder, file), 'utf8').matchAll(/(?:error|warning)(?:<\w+>)?\(\s*'(\w+)'/g),
    ])
    .map(([, code]) => code);
  expect(codes.length).toBeGreaterThan(50);
  expect([...ERRORS, ...WARNINGS].map(([code]) => code)).toEqual(expect.arrayContaining(codes));
});

test('a launcher moved out of the wings keeps its missiles, and says what it displaces', () => {
  const spec = specOf(raider, option('asm-launcher', 'c'), missile('c/2', { frame: 'heavy' }));
  const [move] = game.evaluate(spec).findings[0].fixes;
  expect(move.label).toBe('Move it to mounts A and B, in place of Phaser-1 and Phaser-1');
  const { missiles } = game.evaluate(produce(spec, (draft) => move.apply(draft))).details;
  expect(missiles.map(({ id, asm }) => [id, asm.frame])).toEqual([
    ['a/1', 'standard'],
    ['a/2', 'heavy'],
    ['a/3', 'standard'],
  ]);
});

test.each([
  ['DRONE_SLOW', 20, 180, 'drone-I-32'],
  ['DRONE_YEAR', 32, 177, 'drone-I-20'],
])('%s: drones of speed %i take the speed of Y%i, and keep their modules', (code, speed, year, round) => {
  const chosen = { speed, modules: ['extended-range'] };
  const racked = [part('rack-a'), rack('rack-a.1', [[4, 'I', chosen]])];
  const spec = specOf(racked, launcher(), missile(2, { load: drones(2, 'I', chosen) }), rules({ year }));
  const found = game.evaluate(spec).findings.filter((finding) => finding.code === code);
  const mended = produce(spec, (draft) => found.forEach(({ fixes }) => fixes[0].apply(draft)));
  const { findings, details } = game.evaluate(mended);
  expect([findings, details.asmLoads.bought]).toEqual([[], []]);
  expect(details.racks[0].load).toMatchObject([{ round: { id: `${round}+extended-range` }, count: 4 }]);
});

test('switching a house rule off removes nothing', () => {
  const armed = [launcher(), missile(1, { frame: 'heavy', load: items(2, 'armor') })];
  const [on, off] = [check(armed), check(armed, rules({ antiShipMissiles: false, packs: false }))];
  expect(off.figures).toEqual(on.figures);
  expect(off.holders).toEqual(on.holders);
});

test('a variant of another empire’s hull is barred once its parent is named', () => {
  const spec = specOf(launcher(), hull({ empire: 'wyn', type: 'Q', derivesFrom: 'Klingon D6D' }));
  const [derive] = game.evaluate(spec).findings[0].fixes;
  expect(game.evaluate(produce(spec, (draft) => derive.apply(draft))).findings).toMatchObject([
    { code: 'ASM_BARRED', message: expect.stringContaining('The Klingon D6 class') },
  ]);
});

test('the caption dates a ship by its class, or by the latest thing fitted', () => {
  const d7 = hull({ empire: 'klingon', type: 'D7', year: 135 });
  expect(check(d7).caption).toBe('Klingon D7, size class 3, from Y135');
  expect(check(d7, refit('B', 165), refit('K', 169, 0, false)).caption).toBe('Klingon D7, size class 3, from Y165');
  const years = [launcher(), link, plasma('g', 'fast')].map((fitted) => check(d7, fitted).caption.slice(-4));
  expect(years).toEqual(['Y175', 'Y181', 'Y194']);
});
