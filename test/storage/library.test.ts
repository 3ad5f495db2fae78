import { add, design, fillDisk, names, openWindow } from './support';

import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MOST_VERSIONS, VERSION_INTERVAL } from '../../src/storage/versions';

afterEach(() => vi.useRealTimers());

describe('saving', () => {
  test('another window reads back what was put, and lists its summary', async () => {
    const library = openWindow();
    const ship = design('__proto__', { name: '<Ghost> II ’ Аврора 大和' });
    await library.put(ship);

    const later = openWindow(library);
    expect(await later.get('__proto__')).toEqual(ship);
    expect(await later.get('constructor')).toBeUndefined();
    expect(await later.list()).toMatchObject([{ name: ship.name, kind: 'design', game: 'full-thrust', legal: true }]);
  });

  test('the last of a burst of edits is the one kept, with fewer writes than edits', async () => {
    const library = openWindow();
    const heard = vi.fn();
    library.onChange(heard);
    await Promise.all(Array.from({ length: 50 }, (_, edit) => library.put(design('a', { name: `Edit ${edit}` }))));
    expect(await names(openWindow(library))).toEqual(['Edit 49']);
    expect(heard.mock.calls.length).toBeLessThan(3);
    expect(library.unsaved.size).toBe(0);
  });

  test('a hundred round trips change nothing', async () => {
    const library = openWindow();
    await library.put(design('a'));
    for (let trip = 0; trip < 100; trip++) await library.put(await library.get('a'));
    expect(await library.get('a')).toEqual(design('a'));
    expect(await library.versions('a')).toEqual([]);
  });

  test('an edit is stored even if the rules cannot evaluate it', async () => {
    const library = openWindow();
    await library.put(design('a', { blueprint: null }));
    expect(await library.list()).toMatchObject([{ id: 'a', legal: false }]);
  });

  test('a failed write is reported, changes nothing, and is held until it can be made', async () => {
    const library = openWindow();
    await library.put(design('a'));
    const failed = vi.fn();
    library.onFailure(failed);
    const makeRoom = fillDisk(library);

    await expect(library.put(design('a', { name: 'Edited' }))).rejects.toThrow('No room');
    expect(failed).toHaveBeenCalledOnce();
    expect((await openWindow(library).get('a')).name).toBe('a');
    expect((await library.get('a')).name).toBe('Edited');

    makeRoom();
    await library.saveUnsaved();
    expect(library.unsaved.size).toBe(0);
    expect((await openWindow(library).get('a')).name).toBe('Edited');
  });
});

describe('opening adds, and never replaces', () => {
  test('a different document with an id in use comes in as a copy', async () => {
    const library = openWindow();
    await library.put(design('a', { notes: 'mine' }));
    const [copy, fresh] = await add(library, [design('a', { notes: 'theirs' }), design('b')]);
    expect((await library.get('a')).notes).toBe('mine');
    expect(await library.get(copy.id)).toMatchObject({ name: 'a (opened)', notes: 'theirs' });
    expect(fresh.id).toBe('b');
  });

  test('a document already held is not doubled, and comes out of the bin', async () => {
    const library = openWindow();
    await library.put(design('a'));
    await library.bin('a');
    const reordered = Object.fromEntries(Object.entries(design('a')).reverse());
    await add(library, [reordered, design('b'), design('b')]);
    expect(await names(library)).toEqual(['a', 'b']);
    expect(await library.listBin()).toEqual([]);
  });

  test('a changed file opened twice makes one copy', async () => {
    const library = openWindow();
    await library.put(design('a'));
    const [first] = await add(library, [design('a', { notes: 'theirs' })]);
    const [second] = await add(library, [design('a', { notes: 'theirs' })]);
    expect(second.id).toBe(first.id);
    await library.put({ ...(await library.get(first.id)), notes: 'edited' });
    await add(library, [design('a', { notes: 'theirs' })]);
    expect(await names(library)).toEqual(['a', 'a (opened)', 'a (opened)']);
    expect((await library.get(first.id)).notes).toBe('edited');
  });
});

describe('two windows', () => {
  test('each hears of the other’s changes', async () => {
    const first = openWindow();
    const second = openWindow(first);
    const heard = new Promise((resolve) => second.onChange(resolve));
    await first.put(design('a'));
    expect(await heard).toMatchObject({ saved: [{ id: 'a' }], removed: [], elsewhere: true });
  });

  test('taking turns makes no copy', async () => {
    const first = openWindow();
    const second = openWindow(first);
    await first.put(design('a'));
    await second.put({ ...(await second.get('a')), notes: 'second' });
    await first.put({ ...(await first.get('a')), name: 'first' });
    expect(await names(second)).toEqual(['first']);
  });

  test('one that catches up makes no copy, unless it has edited while it was reading', async () => {
    const first = openWindow();
    const [second, adopt] = [openWindow(first), vi.fn()];
    await first.put(design('a'));
    await second.catchUp('a', adopt);
    await second.put(design('a', { notes: 'second' }));
    expect([adopt.mock.calls, await names(first)]).toEqual([[[design('a')]], ['a']]);

    await Promise.all([first.catchUp('a', adopt), first.put(design('a', { notes: 'first' }))]);
    expect([adopt.mock.calls.length, await names(first)]).toEqual([1, ['a', 'a (other window)']]);
  });

  test('however their edits interleave, the last edit of each is in the library', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(1), fc.boolean()), { maxLength: 8 }), async (edits) => {
        const first = openWindow();
        const windows = [first, openWindow(first)];
        await first.put(design('a'));
        await windows[1].get('a');
        const [last, writes] = [new Map(), []];
        for (const [step, [window, waits]] of edits.entries()) {
          last.set(window, `edit ${step}`);
          writes.push(windows[window].put(design('a', { notes: `edit ${step}` })));
          if (waits) await writes.at(-1);
        }
        await Promise.all(writes);
        const held = await Promise.all((await first.list()).map(async ({ id }) => (await first.get(id)).notes));
        expect(held).toEqual(expect.arrayContaining([...last.values()]));
      }),
      { numRuns: 25 },
    );
  });

  test('the edits of a window that closed are taken over, and make no copy', async () => {
    const closed = openWindow();
    await closed.put(design('a'));
    fillDisk(closed);
    await expect(closed.put(design('a', { name: 'Last edit' }))).rejects.toThrow();
    const next = openWindow(closed);
    await next.takeOver(closed.handOver());
    expect(await names(next)).toEqual(['Last edit']);
  });

  test('editing a document that the other window has binned, or deleted for good, brings it back', async () => {
    const first = openWindow();
    const second = openWindow(first);
    await first.put(design('a'), design('b'));
    await second.bin('a', 'b');
    await second.erase('b');
    await first.put(design('a', { notes: 'more' }), design('b', { notes: 'more' }));
    expect(await names(second)).toEqual(['a', 'b']);
    expect(await second.listBin()).toEqual([]);
  });
});

describe('the bin', () => {
  test('keeps a document whole until it is deleted for good', async () => {
    const library = openWindow();
    await library.put(design('a'), design('b'), design('c'));
    await openWindow(library).put(design('b'), design('a'));
    await library.bin('a', 'b');
    expect(await names(library)).toEqual(['c']);

    await library.restore('a');
    await library.erase('b', 'c');
    expect(await library.get('a')).toEqual(design('a'));
    expect(await library.get('b')).toBeUndefined();
    expect(await names(library)).toEqual(['a', 'c']);
  });
});

describe('earlier versions', () => {
  async function editEvery(library, interval, times) {
    vi.useFakeTimers({ toFake: ['Date'] });
    for (let edit = 0; edit < times; edit++) {
      await library.put(design('a', { name: `Edit ${edit}` }));
      vi.setSystemTime(Date.now() + interval);
    }
    return (await library.versions('a')).map(({ name }) => name);
  }

  test('the first state is kept, then one every five minutes', async () => {
    expect(await editEvery(openWindow(), 60_000, 12)).toEqual(['Edit 10', 'Edit 5', 'Edit 0']);
  });

  test('a long history thins out, keeping its start and its recent past', async () => {
    const kept = await editEvery(openWindow(), VERSION_INTERVAL, 200);
    expect(kept).toHaveLength(MOST_VERSIONS);
    expect(kept.slice(0, 3)).toEqual(['Edit 198', 'Edit 197', 'Edit 196']);
    expect(kept.at(-1)).toBe('Edit 0');
  });

  test('going back keeps what was current, and a copy changes nothing', async () => {
    const library = openWindow();
    await editEvery(library, 1000, 3);
    const [oldest] = await library.versions('a');
    await library.revert(oldest);
    const [latest] = await library.versions('a');
    await library.copyVersion(latest);
    expect(await names(library)).toEqual(['Edit 0', 'Edit 2 (earlier)']);
  });
});

describe('a damaged record', () => {
  test.each([
    ['garbled', '{"kind":"des', 'missing or garbled'],
    ['against the schema', JSON.stringify(design('a', { tags: 7 })), 'at tags'],
    ['from a newer Fleetwright', JSON.stringify(design('a', { version: 99 })), 'Update Fleetwright'],
  ])('that is %s is named, blocks nothing else, and gives way to an earlier version', async (_kind, text, cause) => {
    const library = openWindow();
    await library.put(design('a'), design('b'));
    await library.put(design('a', { name: 'Renamed' }));
    await library.database.documents.update('a', { text });

    const damage = { id: 'a', documentName: 'Renamed', text, message: expect.stringContaining(cause) };
    await expect(library.get('a')).rejects.toMatchObject(damage);
    expect(await library.get('b')).toEqual(design('b'));
    await library.revert((await library.versions('a'))[0]);
    expect(await library.get('a')).toEqual(design('a'));
  });

  test('is passed over by a look in passing, and nobody is told', async () => {
    const library = openWindow();
    await library.put(design('a'), design('b'));
    await library.database.documents.update('a', { text: '{"kind":"des' });
    const failures = [];
    library.onFailure((failure) => failures.push(failure));

    expect([await library.peek('a'), await library.peek('b')]).toEqual([undefined, design('b')]);
    expect(failures).toEqual([]);
  });
});
