import { bytesOf, design, fillDisk, names, openWindow } from './support';

import { expect, test, vi } from 'vitest';
import { openFiles } from '../../src/files/open';
import { backUp, exportLibrary, exportUnsaved } from '../../src/storage/backup';
import { restoreBackup } from '../../src/storage/intake';

const documentsIn = (bytes) => JSON.parse(new TextDecoder().decode(bytes)).documents;

async function backupOfThree() {
  const library = openWindow();
  await library.put(design('a'), design('b'), design('binned'));
  await library.bin('binned');
  return { library, bytes: await bytesOf(exportLibrary(library)) };
}

test('an export restores the library and its bin on another machine', async () => {
  const { bytes } = await backupOfThree();
  const elsewhere = openWindow();
  expect(await restoreBackup(elsewhere, bytes)).toMatchObject({ added: 2, binned: 1 });
  expect(await elsewhere.get('a')).toEqual(design('a'));
  expect(await elsewhere.listBin()).toMatchObject([{ id: 'binned' }]);
  expect(await bytesOf(exportLibrary(elsewhere))).toEqual(bytes);
});

test('a backup is an ordinary file, which Open takes', async () => {
  const [opened] = await openFiles([{ name: 'backup', bytes: (await backupOfThree()).bytes }], { newId: () => '' });
  expect(opened).toEqual({
    name: 'backup',
    documents: [design('a'), design('b')],
    notes: [expect.stringContaining('bin')],
  });
});

test('restoring keeps later work, and restoring twice adds nothing more', async () => {
  const { library, bytes } = await backupOfThree();
  await library.put(design('a', { notes: 'later' }));
  await library.restore('binned');
  expect(await restoreBackup(library, bytes)).toMatchObject({ added: 1 });
  expect(await restoreBackup(library, bytes)).toMatchObject({ added: 0 });
  expect(await names(library)).toEqual(['a', 'a (from backup)', 'b', 'binned']);
  expect((await library.get('a')).notes).toBe('later');
});

test('a binned document that has since changed comes back to the bin as a copy, once', async () => {
  const { library, bytes } = await backupOfThree();
  await library.put(design('binned', { notes: 'later' }));
  expect(await restoreBackup(library, bytes)).toMatchObject({ added: 0, binned: 1 });
  expect(await restoreBackup(library, bytes)).toMatchObject({ added: 0, binned: 0 });
  const bin = await library.listBin();
  expect(bin).toHaveLength(1);
  expect(await library.get(bin[0].id)).toEqual(design(bin[0].id, { name: 'binned (from backup)' }));
  expect(await names(library)).toEqual(['a', 'b', 'binned']);
  expect((await library.get('binned')).notes).toBe('later');
});

test('one garbled record spoils neither the backup nor its restoring', async () => {
  const { library } = await backupOfThree();
  await library.database.documents.update('a', { text: '{"cut sho' });
  const bytes = await bytesOf(exportLibrary(library));
  expect(new TextDecoder().decode(bytes)).toContain('cut sho');
  const elsewhere = openWindow();
  expect((await restoreBackup(elsewhere, bytes)).faults).toEqual([expect.stringMatching(/^record 1/)]);
  expect(await names(elsewhere)).toEqual(['b']);
});

test('edits that a full disk refused are in an export', async () => {
  const { library } = await backupOfThree();
  fillDisk(library);
  const edited = design('a', { notes: 'unsaved' });
  await expect(library.put(edited)).rejects.toThrow();
  expect(documentsIn(await bytesOf(exportUnsaved(library)))).toEqual([edited]);
  expect(documentsIn(await bytesOf(exportLibrary(library)))).toEqual([edited, design('b')]);
});

test('a backup is due after each change, and after one that failed; an empty library makes none', async () => {
  const library = openWindow();
  const write = vi.fn();
  expect(await backUp(library, write)).toBe(false);
  await library.put(design('a'));
  await expect(backUp(library, () => Promise.reject(new Error('No room')))).rejects.toThrow('No room');
  expect(await library.isBackedUp()).toBe(false);

  await backUp(library, write);
  expect(write.mock.calls).toEqual([[expect.stringMatching(/^[0-9a-f]{8}$/), expect.any(Blob)]]);
  expect(await bytesOf(write.mock.calls[0][1])).toEqual(await bytesOf(exportLibrary(library)));
  expect(await library.isBackedUp()).toBe(true);
  await library.bin('a');
  expect(await library.isBackedUp()).toBe(false);
});

test.each([
  [JSON.stringify(design('a')), 'not a backup'],
  ['{"kind":"library","version":1,"documents":[\n{"kind":', 'cut short'],
  ['{"kind":"library","version":9,"documents":[]}', 'newer Fleetwright'],
  ['[]', 'not a backup'],
])('a file that cannot be restored says why', async (text, cause) => {
  await expect(restoreBackup(openWindow(), new TextEncoder().encode(text))).rejects.toThrow(cause);
});
