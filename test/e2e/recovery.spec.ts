import { randomInt } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  designShip,
  expect,
  expectAccessible,
  launchWithProfile,
  libraryRow,
  nameField,
  openFiles,
  rename,
  runCommand,
  savedFile,
  test,
} from './support';

/** Text that takes two bytes a character, and cannot be compressed. */
const noise = (length) => Array.from({ length }, () => String.fromCharCode(randomInt(0x4e00, 0x9fff))).join('');

async function backUp(page) {
  await runCommand(page, 'Backups');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(page.getByText('Backed up.')).toBeVisible();
  await page.keyboard.press('Escape');
}

test('a full disk is shown at once, the edits can be exported, and they are saved when there is room', async ({
  page,
  context,
  server,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(server.url).origin;
  await page.goto('/offline.js');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 190_000 });
  await page.goto('/');
  await designShip(page, 'Heron');
  const notes = noise(100_000);
  await page.getByRole('tab', { name: 'Notes' }).click();
  await page.getByRole('textbox', { name: 'Notes' }).fill(notes);

  const warning = page.getByRole('alert').filter({ hasText: 'Your last changes are not saved. The disk is full.' });
  await expect(warning).toBeVisible();
  await expectAccessible(page);
  const exported = await savedFile(page, () => warning.getByRole('button', { name: 'Export the changes' }).click());
  expect(JSON.parse(exported.text).documents).toMatchObject([{ name: 'Heron', notes }]);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(warning).toBeHidden();
  await page.reload();
  await page.getByRole('tab', { name: 'Notes' }).click();
  await expect(page.getByRole('textbox', { name: 'Notes' })).toHaveValue(notes);
});

async function damageFirstRecord(page) {
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open('fleetwright')))
      .transaction('documents', 'readwrite')
      .objectStore('documents');
    const [record] = await done(store.getAll());
    store.put({ ...record, text: record.text.slice(0, 99) });
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  });
}

test('a damaged record is named, and an earlier version takes its place', async ({ page }) => {
  await page.goto('/');
  await designShip(page, 'Heron');
  await page.reload();
  await rename(page, 'Egret');
  await damageFirstRecord(page);
  await page.reload();

  const dialog = page.getByRole('dialog', { name: '“Egret” cannot be read' });
  await expect(dialog.getByRole('listitem').first()).toContainText('Heron');
  await expectAccessible(page);
  expect(
    (await savedFile(page, () => dialog.getByRole('button', { name: 'Save the record' }).click())).text,
  ).toHaveLength(99);
  await dialog.getByRole('button', { name: 'Go back to this' }).first().click();
  await expect(nameField(page)).toHaveValue('Heron');
});

test('a damaged design is named when it is picked for a fleet, and not while it is only listed', async ({ page }) => {
  await page.goto('/');
  await designShip(page, 'Heron');
  await damageFirstRecord(page);
  await runCommand(page, 'New Full Thrust fleet');
  await page.reload();
  await page.getByRole('button', { name: 'Add ship' }).click();
  const dialog = page.getByRole('dialog', { name: '“Heron” cannot be read' });
  await page.getByRole('option', { name: 'Heron' }).waitFor();
  await page.waitForLoadState('networkidle');
  await expect(dialog).toBeHidden();

  await page.getByRole('option', { name: 'Heron' }).click();
  await expect(dialog).toBeVisible();
});

test('a database that will not open is rebuilt from a backup', async ({ page }) => {
  await page.goto('/');
  await designShip(page, 'Heron');
  await backUp(page);
  await page.addInitScript(() => {
    const { open, deleteDatabase } = IDBFactory.prototype;
    IDBFactory.prototype.deleteDatabase = function (name) {
      sessionStorage.mended = true;
      return deleteDatabase.call(this, name);
    };
    IDBFactory.prototype.open = function (...args) {
      if (!sessionStorage.mended) throw new DOMException('Internal error opening backing store', 'UnknownError');
      return open.apply(this, args);
    };
  });
  await page.reload();

  const dialog = page.getByRole('dialog', { name: 'The library cannot be read' });
  await expect(dialog).toContainText('Internal error opening backing store');
  await expect(dialog.getByRole('listitem').first()).toBeVisible();
  await expectAccessible(page);
  await Promise.all([
    page.waitForEvent('load'),
    dialog.getByRole('button', { name: 'Restore', exact: true }).first().click(),
  ]);
  await expect(libraryRow(page, 'Heron')).toBeVisible();
  await expect(dialog).toBeHidden();
});

test('with its files on disk overwritten, the library is brought back from a backup', async ({ server }) => {
  const before = await launchWithProfile(server.url);
  await designShip(before.page, 'Heron');
  await backUp(before.page);
  await before.close();
  const folder = join(before.profile, 'Default/IndexedDB');
  for (const file of readdirSync(folder, { recursive: true }).map((name) => join(folder, name))) {
    if (statSync(file).isFile()) writeFileSync(file, 'x'.repeat(statSync(file).size));
  }

  const { page, close } = await launchWithProfile(server.url);
  await page.getByRole('button', { name: 'See the backups' }).click();
  await page.getByRole('button', { name: 'Restore', exact: true }).first().click();
  await expect(page.getByText('Restored 1 document.')).toBeVisible();
  await close();
});

function loseLargeRecords(profile) {
  const folder = join(profile, 'Default/IndexedDB');
  const blobs = readdirSync(folder).find((name) => name.endsWith('.blob'));
  test.skip(!blobs, 'This browser keeps large records within the database.');
  rmSync(join(folder, blobs), { recursive: true });
}

async function openByRestoring(page, name) {
  await libraryRow(page, name).click();
  await page
    .getByRole('dialog', { name: `“${name}” cannot be read` })
    .getByRole('button', { name: 'Backups' })
    .click();
  await page.getByRole('button', { name: 'Restore', exact: true }).last().click();
  await expect(page.getByText('Restored 1 document.')).toBeVisible();
  await page.keyboard.press('Escape');
  await libraryRow(page, name).click();
}

test('a large record whose file has vanished blocks nothing, and a backup brings it back', async ({ server }) => {
  const before = await launchWithProfile(server.url);
  await designShip(before.page, 'Heron');
  await before.page.getByRole('tab', { name: 'Notes' }).click();
  await before.page.getByRole('textbox', { name: 'Notes' }).fill(noise(100_000));
  await rename(before.page, 'Egret');
  await runCommand(before.page, 'Start page');
  await designShip(before.page, 'Bittern');
  await backUp(before.page);
  await before.close();
  loseLargeRecords(before.profile);

  const { page, close } = await launchWithProfile(server.url);
  await expect(nameField(page)).toHaveValue('Bittern');
  await backUp(page);
  await openByRestoring(page, 'Egret');
  await expect(nameField(page)).toHaveValue('Egret');
  await close();
});

test('a long campaign outlives a killed browser, and a backup replaces its vanished file', async ({ server }) => {
  const starter = JSON.parse(readFileSync('resources/starters/full-thrust/the-halden-marches.fleetwright', 'utf8'));
  const gifts = Array(2500).fill({ day: starter.today, kind: 'funds', text: 'A gift', money: '1' });
  const war = { ...starter, id: 'war', name: 'War', ledger: [...starter.ledger, ...gifts] };
  const date = (page) => page.locator('[data-figure=date]');
  const first = await launchWithProfile(server.url);
  await openFiles(first.page, { name: 'war.fleetwright', content: JSON.stringify(war) });
  await first.page.getByRole('button', { name: 'Advance', exact: true }).click();
  await expect(libraryRow(first.page, 'War')).toContainText(`${starter.today + 7} days in`);
  const today = await date(first.page).innerText();
  await backUp(first.page);
  await first.kill();

  const second = await launchWithProfile(server.url);
  await libraryRow(second.page, 'War').click();
  await expect(date(second.page)).toHaveText(today);
  await runCommand(second.page, 'Start page');
  await second.close();
  loseLargeRecords(first.profile);

  const { page, close } = await launchWithProfile(server.url);
  await openByRestoring(page, 'War');
  await expect(date(page)).toHaveText(today);
  await close();
});
