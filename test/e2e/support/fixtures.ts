import { test as base, expect, type BrowserContext } from '@playwright/test';
import { resolve } from 'node:path';
import { servePage, type PageServer } from '../../../src/cli/open/server';
import { BackupFolder } from '../../../src/host/disk/backup-folder';

export const PAGE_FOLDER = resolve(import.meta.dirname, '../../../out/renderer');

export const KEY = 'key-for-tests';

/** As if it had followed the address that the command prints. */
export function letIn(context: BrowserContext) {
  return context.addInitScript(
    (key) => location.protocol === 'http:' && localStorage.setItem('fleetwright.key', key),
    KEY,
  );
}

/** A list that grows with every uncaught error, Svelte warning and breach of the content security policy. */
export function watchForFaults(context: BrowserContext) {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().stack || error.error().message));
  context.on('console', (message) => {
    if (/Content.Security.Policy|svelte\.dev\/e\//i.test(message.text())) faults.push(message.text());
  });
  return faults;
}

/** Each test has its own server, library and folder of backups. It starts with `page.goto('/')`. */
export const test = base.extend<{ backupFolder: string; server: PageServer; faults: string[] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  backupFolder: ({}, use, info) => use(info.outputPath('backups')),
  async server({ backupFolder }, use) {
    const server = await servePage({ root: PAGE_FOLDER, port: 0, backups: new BackupFolder(backupFolder), key: KEY });
    await use(server);
    await server.close();
  },
  baseURL: ({ server }, use) => use(server.url),
  context: ({ context }, use) => letIn(context).then(() => use(context)),
  faults: [
    async ({ context }, use) => {
      const faults = watchForFaults(context);
      await use(faults);
      expect(faults, 'errors in the page').toEqual([]);
    },
    { auto: true },
  ],
});

/** Marks a play-through, which `npm run test:screens` repeats at each size and in each theme. */
export const PLAY = { tag: '@play' };
