import { design, fillDisk, names, openWindow } from './support';

import { expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/schema';
import game from '../../src/games/full-thrust/game';
import { exportLibrary } from '../../src/storage/backup';
import { takeInFiles } from '../../src/storage/intake';
import { draftsOf } from '../../src/storage/records';
import { BATCH, RUN } from '../../src/storage/text';

const fileOf = (documents) => ({
  name: 'file',
  bytes: new TextEncoder().encode(JSON.stringify({ kind: 'library', version: 1, documents })),
});
const pack = (id) => ({ kind: 'pack', version: 1, game: 'full-thrust', id, name: id, notes: '', tags: [], parts: [] });
const packs = (count) => Array.from({ length: count }, (_, index) => pack(`p${String(index).padStart(4, '0')}`));
const idsOf = (documents) => documents.map(({ id }) => id);
const many = packs(BATCH + 5);
const open = (library, documents, watcher?) => takeInFiles(library, [fileOf(documents)], new Set(['starter']), watcher);

test('a cancelled job says what came in, and opening the file again brings the rest', async () => {
  const library = openWindow();
  const controller = new AbortController();
  const watcher = { signal: controller.signal, onProgress: () => controller.abort('enough') };
  expect(await open(library, many, watcher)).toMatchObject({ done: BATCH, total: BATCH + 5, stopped: 'enough' });
  expect(await names(library)).toEqual(idsOf(many.slice(0, BATCH)));
  expect(await open(library, many)).toMatchObject({ done: BATCH + 5, added: 5 });
  expect(await names(library)).toEqual(idsOf(many));
});

test('a disk that fills part way leaves whole batches', async () => {
  const library = openWindow();
  const intake = await open(library, many, { onProgress: () => fillDisk(library) });
  expect(intake).toMatchObject({ done: BATCH, stopped: { name: 'QuotaExceededError' } });
  expect(await library.database.documents.count()).toBe(BATCH);
});

test('an edit does not wait for the whole of a file', async () => {
  const library = openWindow();
  const sizes = [];
  library.onChange(({ saved }) => sizes.push(saved.length));
  await open(library, many, { onProgress: (done) => done === BATCH && library.put(design('edit')) });
  expect(sizes).toEqual([BATCH, 1, 5]);
});

test('the document to show is given as it is stored, and never under a reserved id', async () => {
  const library = openWindow();
  await library.put(pack('a'));
  const { chief } = await open(library, [design('first'), { ...pack('a'), notes: 'theirs' }, design('starter')]);
  expect(chief).toMatchObject({ name: 'a (opened)', notes: 'theirs' });
  expect(await library.get(chief.id)).toEqual(chief);
  expect(await names(library)).toContain('starter');
  expect(await library.get('starter')).toBeUndefined();
});

test('a long campaign is given whole, under the name of its copy if its id is in use', async () => {
  const library = openWindow();
  await library.put(pack('war'));
  const ledger = Array.from({ length: RUN + 1 }, (_, index) => ({
    day: 0,
    kind: 'funds',
    text: `${index}`,
    money: '1',
  }));
  const { chief } = await open(library, [{ ...newCampaign(game, 'war', 'War'), ledger }]);
  expect(chief).toMatchObject({ name: 'War (opened)', ledger });
  expect(await library.get(chief.id)).toEqual(chief);
});

test('a library of many pages is listed and exported whole', async () => {
  const library = openWindow();
  const all = packs(1001);
  await library.add(await draftsOf(all), 'opened');
  expect(await names(library)).toEqual(idsOf(all));
  expect(JSON.parse(await (await exportLibrary(library)).text()).documents).toEqual(all);
});

test('a squadron file that comes without its ships says that it needs them', async () => {
  const bytes = new TextEncoder().encode('"Home","",0,0,15,0,0,0,0,0\r\n"ESCORT.HGS",2,0,0,0,0,0,0,0,0\r\n');
  const intake = await takeInFiles(openWindow(), [{ name: 'fleet.tcs', bytes }], new Set());
  expect(intake).toMatchObject({ total: 0, incomplete: true, errors: [expect.stringContaining('was not found')] });
  expect(await open(openWindow(), [{}])).toMatchObject({ total: 0, incomplete: false });
});
