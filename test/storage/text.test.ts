import { bytesOf, openWindow } from './support';

import { expect, onTestFinished, test, vi } from 'vitest';
import { newCampaign } from '../../src/campaign/schema';
import { loadGame } from '../../src/games/registry';
import { exportLibrary } from '../../src/storage/backup';
import { restoreBackup, takeInFiles } from '../../src/storage/intake';
import { documentIn, linesOf, PIECE_BYTES, RUN, textOf } from '../../src/storage/text';

const blank = newCampaign(await loadGame('full-thrust'), 'war', 'The war');
const entry = (text) => ({ day: 0, kind: 'funds', text, notes: 'Two\nlines,\n]}' });
const warOf = (entries) => ({ ...blank, ledger: Array.from({ length: entries }, (_, index) => entry(`${index}`)) });

test.each([RUN, RUN + 1, 2 * RUN, 21 * RUN])(
  'a ledger of %i entries is stored as JSON, and read back whole',
  async (entries) => {
    const [library, war] = [openWindow(), warOf(entries)];
    await library.put(war);
    expect(await library.get('war')).toEqual(war);
    for (const index of [-1, 5]) {
      const other = { ...war, ledger: war.ledger.with(index, entry('Another')) };
      expect(await documentIn(await textOf(other))).toEqual(other);
    }
  },
);

test('a Blob is read as lines wherever its pieces end, even within a letter', async () => {
  for (let short = 1; short <= 8; short++) {
    const lines = [`${'x'.repeat(PIECE_BYTES - short)}大和`, '', 'Ægir,', ']}'];
    expect(await linesOf(new Blob([lines.join('\n')]))).toEqual(lines);
  }
});

test('a long campaign that is opened again makes a copy only if an entry differs', async () => {
  const [library, war] = [openWindow(), warOf(RUN + 1)];
  await library.put(war);
  const open = (ledger) =>
    takeInFiles(library, [{ name: 'war', bytes: Buffer.from(JSON.stringify({ ...war, ledger })) }], new Set());
  expect(await open(war.ledger)).toMatchObject({ added: 0 });
  expect(await open(war.ledger.with(-1, entry('Another')))).toMatchObject({ added: 1 });
});

test('a long campaign is backed up, restored, and opened as a copy once it has changed', async () => {
  const [library, elsewhere, war] = [openWindow(), openWindow(), warOf(RUN + 1)];
  await library.put(war);
  await restoreBackup(elsewhere, await bytesOf(exportLibrary(library)));
  expect(await elsewhere.get('war')).toEqual(war);
  const bytes = new TextEncoder().encode(JSON.stringify({ ...war, notes: 'Theirs' }));
  const { chief } = await takeInFiles(library, [{ name: 'war', bytes }], new Set());
  expect(chief).toMatchObject({ name: 'The war (opened)', notes: 'Theirs', ledger: war.ledger });
});

test('a long campaign keeps an earlier version, and the work of a window that edited it meanwhile', async () => {
  const [first, war] = [openWindow(), warOf(RUN + 1)];
  const second = openWindow(first);
  await first.put(war);
  await second.put({ ...(await second.get('war')), notes: 'Theirs' });
  await first.put({ ...war, notes: 'Ours' });
  const held = await Promise.all((await first.list()).map(({ id }) => first.get(id)));
  expect(held.map(({ notes, ledger }) => `${notes} ${ledger.length}`).sort()).toEqual(['Ours 1001', 'Theirs 1001']);
  expect(await first.revert((await first.versions('war')).at(-1))).toEqual(war);
});

test.each([
  ['"day":0,"kind":"funds","text":"1000"', '"day":9,"kind":"funds","text":"1000"', 'at ledger[1000]'],
  ['"text":"1000"', '"text":1000', 'at ledger[1000].text'],
  ['"text":"1000"', '"text":', 'garbled'],
])('damage to a later run of entries is found: %s to %s', async (sound, spoilt, cause) => {
  const [library, war] = [openWindow(), warOf(RUN + 1)];
  await library.put(war);
  await library.database.documents.update('war', { text: (await (await textOf(war)).text()).replace(sound, spoilt) });
  await expect(library.get('war')).rejects.toThrow(cause);
});

test('a save whose Blobs the browser could not build fails, and works when it is tried again', async () => {
  let isFull = true;
  class Breakable extends Blob {
    constructor(parts) {
      super(parts);
      this.broken = isFull || parts.some((part) => part.broken);
    }
    slice(...range) {
      return this.broken ? { arrayBuffer: () => Promise.reject(new Error('No room')) } : super.slice(...range);
    }
  }
  vi.stubGlobal('Blob', Breakable);
  onTestFinished(() => vi.unstubAllGlobals());
  const [library, war] = [openWindow(), warOf(RUN + 1)];
  await expect(library.put(war)).rejects.toThrow('No room');
  isFull = false;
  await library.saveUnsaved();
  expect(await openWindow(library).get('war')).toEqual(war);
});
