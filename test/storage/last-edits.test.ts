import { design, fillDisk, names, openWindow } from './support';

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { leaveLastEdits, takeUpLastEdits } from '../../src/storage/last-edits';

let store, staying;

const tick = () => vi.setSystemTime(Date.now() + 1000);

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  store = Object.create({
    getItem: (key) => store[key],
    setItem: (key, value) => (store[key] = value),
    removeItem: (key) => delete store[key],
  });
  staying = openWindow();
  await staying.put(design('a'));
});
afterEach(() => vi.useRealTimers());

async function edit(name) {
  tick();
  await staying.put(design('a', { name }));
}

/** A window that closes before its edit is written. */
async function editAndClose(name, meanwhile?) {
  const closing = openWindow(staying);
  await closing.get('a');
  await meanwhile?.();
  tick();
  fillDisk(closing);
  await expect(closing.put(design('a', { name }))).rejects.toThrow();
  leaveLastEdits(closing, store);
  closing.close();
}

function start() {
  tick();
  const library = openWindow(staying);
  takeUpLastEdits(library, store);
  return library;
}

test('a closed window’s last edit gives way to a later one, and is kept as a copy', async () => {
  await editAndClose('Older');
  await edit('Newer');
  const [next, heard] = [start(), vi.fn()];
  next.onChange(heard);
  expect((await next.get('a')).name).toBe('Newer');
  expect(await names(next)).toEqual(['Newer', 'Older (other window)']);
  expect(heard.mock.calls).toMatchObject([[{ setAside: [{ name: 'Older (other window)' }] }]]);
  expect(Object.keys(store)).toEqual([]);
});

test('it keeps the name if it is the later one', async () => {
  await editAndClose('Newer', () => edit('Older'));
  expect(await names(start())).toEqual(['Newer', 'Older (other window)']);
});

test('later work that was binned stays in the bin', async () => {
  await editAndClose('Older');
  await edit('Newer');
  await staying.bin('a');
  const next = start();
  expect(await names(next)).toEqual(['Older (other window)']);
  expect(await next.listBin()).toMatchObject([{ name: 'Newer' }]);
});

test('the last edits of two closed windows are both kept', async () => {
  await editAndClose('Older');
  await editAndClose('Newer');
  expect(await names(start())).toEqual(['Newer', 'Older (other window)']);
});

test('an edit is made no newer by a window that could not write it either', async () => {
  await editAndClose('Older');
  await edit('Newer');
  const failing = start();
  fillDisk(failing);
  await failing.list();
  leaveLastEdits(failing, store);
  failing.close();
  expect(await names(start())).toEqual(['Newer', 'Older (other window)']);
});
