import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BackupFolder } from '../../src/host/disk/backup-folder';
import { temporaryFolder } from '../support/temporary-folder';

const HOUR = 3_600_000;
const bytes = (text) => Buffer.from(text);

function folderWithClock() {
  const path = temporaryFolder();
  const clock = { now: Date.UTC(2027, 0, 31, 18, 5, 9) };
  return { path, clock, folder: new BackupFolder(path, () => clock.now) };
}

test('a backup is a file named by its time and its library', async () => {
  const { path, clock, folder } = folderWithClock();
  await folder.write('3fa85f64', bytes('all of it'));
  const name = '2027-01-31T18.05.09Z-3fa85f64.fleetwright';
  expect(readdirSync(path)).toEqual([name]);
  expect(await folder.list()).toEqual({
    folder: path,
    backups: [{ name, library: '3fa85f64', time: clock.now, size: 9 }],
  });
  expect(await folder.read(name)).toEqual(bytes('all of it'));
});

test('a folder that cannot take a backup is named', async () => {
  const path = join(temporaryFolder(), 'a file');
  writeFileSync(path, '');
  await expect(new BackupFolder(path).write('3fa85f64', bytes('all of it'))).rejects.toThrow(`${path} cannot be`);
});

test('backups roll: the recent past in detail, months back in outline, and nothing else is touched', async () => {
  const { path, clock, folder } = folderWithClock();
  writeFileSync(join(path, 'my notes.fleetwright'), '');
  await folder.write('00000000', bytes('the library that was wiped'));
  for (const step of [...Array(40).fill(5 * 24 * HOUR), ...Array(30).fill(HOUR / 12)]) {
    clock.now += step;
    await folder.write('11111111', bytes('new'));
  }
  const { backups } = await folder.list();
  const ages = backups.filter(({ library }) => library === '11111111').map(({ time }) => (clock.now - time) / 60_000);
  expect(ages.slice(0, 5)).toEqual([0, 5, 10, 15, 20]);
  expect(ages.length).toBeLessThanOrEqual(24);
  expect(ages.at(-1)).toBeGreaterThan(120 * 24 * 60);
  expect(backups.at(-1).library).toBe('00000000');
  expect(readdirSync(path)).toContain('my notes.fleetwright');
});

test.each(['../secret', '', '2027-01-31T18.05.09Z-3fa85f64.fleetwright/../x'])(
  'the name “%s” is refused',
  async (name) => {
    const { path, folder } = folderWithClock();
    await expect(folder.read(name)).rejects.toThrow('not the name of a backup');
    await expect(folder.write(name, bytes(''))).rejects.toThrow('not the name of a backup');
    expect(readdirSync(path)).toEqual([]);
  },
);
