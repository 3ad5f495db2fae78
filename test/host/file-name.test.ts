import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName } from '../../src/host/file-name';

test.each([
  ['Аврора’s 大和.pdf', 'Аврора’s 大和.pdf'],
  ['<Ghost> II.pdf', '-Ghost- II.pdf'],
  ['1st/2nd Fleet.fleetwright', '1st-2nd Fleet.fleetwright'],
  ['CON.pdf', 'CON-.pdf'],
])('%s is saved as %s', (name, safe) => expect(safeFileName(name)).toBe(safe));

test('any name gives one that every file system takes, with its extension', () => {
  const names = fc.oneof(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), fc.string());
  fc.assert(
    fc.property(names, (name) => {
      const safe = safeFileName(`A${name}.fleetwright`);
      expect(safe).toMatch(/^[^<>:"/\\|?*\p{Cc}]+\.fleetwright$/u);
      expect(Buffer.byteLength(safe)).toBeLessThanOrEqual(255);
    }),
  );
});

test('a long name keeps the mark that tells an opponent’s copy from the player’s own', () => {
  const safe = safeFileName(`${'Wednesday Club v. Halden '.repeat(5)}(opponent’s copy).pdf`);
  expect([safe.slice(0, 14), safe.slice(-22), safe.length <= 80]).toEqual([
    'Wednesday Club',
    ' (opponent’s copy).pdf',
    true,
  ]);
});
