import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  chooseFiles,
  designShip,
  expect,
  expectAccessible,
  libraryRow,
  nameField,
  rename,
  runCommand,
  savedFile,
  test,
} from './support';
import { field, openFromLibrary } from './support/workbench';

test('the bin and earlier versions bring work back', async ({ page }) => {
  await page.goto('/');
  await designShip(page, 'Heron');
  await page.reload();
  await rename(page, '<Ghost> II');

  await runCommand(page, 'Move to the bin');
  await expect(libraryRow(page, '<Ghost> II')).toBeHidden();
  await page.reload();
  await page.getByRole('button', { name: 'Bin…' }).click();
  await page.getByRole('button', { name: 'Delete <Ghost> II for good' }).click();
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: 'Keep' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Delete <Ghost> II for good' })).toBeFocused();
  await page.getByRole('button', { name: 'Restore <Ghost> II' }).click();
  await page.keyboard.press('Escape');

  await libraryRow(page, '<Ghost> II').click();
  await expect(nameField(page)).toBeVisible();
  await runCommand(page, 'Earlier versions');
  const heron = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Heron' });
  await expect(heron).toBeVisible();
  await expectAccessible(page);
  await heron.getByRole('button', { name: 'Go back to this' }).click();
  await expect(nameField(page)).toHaveValue('Heron');
  await expect(libraryRow(page, 'Heron')).toBeVisible();
});

test('coming back to edit keeps a version, and going back to it can be undone', async ({ page }) => {
  await page.goto('/');
  await designShip(page, 'Heron');
  await rename(page, 'Egret');
  await runCommand(page, 'Gadfly');
  await expect(nameField(page)).toHaveValue('Gadfly');
  await libraryRow(page, 'Egret').click();
  await expect(nameField(page)).toHaveValue('Egret');
  await rename(page, 'Stork');

  await runCommand(page, 'Earlier versions');
  const egret = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Egret' });
  await egret.getByRole('button', { name: 'Go back to this' }).click();
  await expect(nameField(page)).toHaveValue('Egret');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(nameField(page)).toHaveValue('Stork');
  await expect(libraryRow(page, 'Stork')).toBeVisible();
});

test('word of a starter’s copy goes when another document is opened', async ({ page }) => {
  await page.goto('/');
  await designShip(page, 'Heron');
  await runCommand(page, 'Gadfly');
  await expect(nameField(page)).toHaveValue('Gadfly');
  await rename(page, 'Mayfly');
  const notice = page.getByText('your own copy of Gadfly');
  await expect(notice).toBeVisible();
  await libraryRow(page, 'Heron').click();
  await expect(notice).toBeHidden({ timeout: 3000 }); // Sooner than it would go by itself.
});

test('a reload comes back to the window’s own document', async ({ page, context }) => {
  await page.goto('/');
  await designShip(page, 'Heron');
  const other = await context.newPage();
  await other.goto('/');
  await expect(nameField(other)).toHaveValue('Heron');
  await runCommand(other, 'Gadfly');
  await expect(nameField(other)).toHaveValue('Gadfly');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Heron');
});

test('a reload in the same instant as an edit loses nothing, and asks nothing', async ({ page }) => {
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.accept()));
  await page.goto('/');
  await designShip(page, 'Heron');
  await Promise.all([
    page.waitForEvent('load'),
    nameField(page).evaluate((field) => {
      window.setTimeout = window.requestAnimationFrame = () => 0; // The write can now never start.
      field.value = 'Egret';
      field.dispatchEvent(new Event('input', { bubbles: true }));
      location.reload();
    }),
  ]);
  await expect(nameField(page)).toHaveValue('Egret');
  await expect(libraryRow(page, 'Egret')).toBeVisible();
  await expect(page.getByTitle(/Heron/)).toBeHidden();
  expect(questions).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('lastEdits');
});

test('two windows follow each other, and both keep their work if they edit at once', async ({ page, context }) => {
  await page.goto('/');
  await designShip(page, 'Heron');
  const other = await context.newPage();
  await other.goto('/');
  await rename(other, 'Egret');
  await expect(nameField(page)).toHaveValue('Egret');

  // Deaf to the first window, the second cannot but edit what is out of date.
  await other.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
  await other.reload();
  await expect(nameField(other)).toHaveValue('Egret');
  await rename(page, 'From the first');
  await rename(other, 'From the second');
  await expect(libraryRow(page, 'From the first (other window)')).toBeVisible();
  await expect(libraryRow(page, 'From the second')).toBeVisible();
  await expect(other.getByText('The earlier one is kept as From the first (other window).')).toBeVisible();
});

test('a backup is made unasked, and an export restores everything elsewhere', async ({
  page,
  server,
  backupFolder,
}) => {
  await page.clock.install();
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.askedToPersist = true)));
  await page.goto('/');
  await designShip(page, 'Аврора’s 大和');
  await page.clock.fastForward(21_000);
  const backups = () => readdirSync(backupFolder).filter((name) => name.endsWith('.fleetwright'));
  await expect.poll(backups).toHaveLength(1);
  expect(JSON.parse(readFileSync(join(backupFolder, backups()[0]), 'utf8')).documents).toMatchObject([
    { name: 'Аврора’s 大和' },
  ]);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);

  await runCommand(page, 'Backups');
  await expect(page.getByRole('list', { name: 'Backups' })).toBeVisible();
  await expectAccessible(page);
  const exported = await savedFile(page, () => page.getByRole('button', { name: 'Export everything' }).click());

  // Another address is another library.
  await page.goto(server.url.replace('127.0.0.1', 'localhost'));
  await page.getByRole('button', { name: 'See the backups' }).click();
  const restoreFromFile = page.getByRole('button', { name: 'Restore from a file' });
  await chooseFiles(page, () => restoreFromFile.click(), { name: exported.name, content: exported.bytes });
  await expect(page.getByText('Restored 1 document.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(libraryRow(page, 'Аврора’s 大和')).toBeVisible();
});

test('a backup that failed is tried again, and its warning goes when one is made', async ({ page, backupFolder }) => {
  await page.clock.install();
  await page.route('**/api/backup?*', (route) => route.abort());
  await page.goto('/');
  await designShip(page, 'Heron');
  await page.clock.fastForward(21_000);
  await expect(page.getByRole('alert')).toContainText('The library is not being backed up');
  await page.unrouteAll();
  await page.clock.fastForward(61_000);
  await expect(page.getByRole('alert')).toBeHidden();
  expect(readdirSync(backupFolder)).toHaveLength(1);
});

test('About credits the house rules and shows the licences', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'About Fleetwright' }).click();
  await expect(page.getByRole('dialog')).toContainText('Todd Warnken');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Third-party licences' }).click();
  await expect(page.getByRole('textbox', { name: 'Third-party licences' })).toHaveValue(
    /## svelte[^]*## Roboto Condensed/,
  );
});

test('About does not open after Escape, if it is still loading', async ({ page }) => {
  const held = new Promise((resolve) => void page.route(/\/Dialogs-.*\.js$/, resolve));
  await page.goto('/');
  await page.getByRole('button', { name: 'About Fleetwright' }).click();
  const route = await held;
  await page.keyboard.press('Escape');
  await route.continue();
  await page.evaluate((url) => import(url).then(() => new Promise(requestAnimationFrame)), route.request().url());
  await expect(page.getByRole('dialog')).toBeHidden();
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit the app starts, edits and prints with its server stopped', async ({ page, server }) => {
    await page.goto('/');
    await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 60_000 });
    await server.close();
    await page.reload();
    await designShip(page, 'Heron');
    const pdf = await savedFile(page, () => page.keyboard.press('ControlOrMeta+s'));
    expect(pdf.text).toMatch(/^%PDF/);
  });
});

test('a large file is opened in the background, can be cancelled, and opens in full the next time', async ({
  page,
}) => {
  const header = { kind: 'pack', version: 1, game: 'full-thrust', notes: 'x'.repeat(200), parts: [] };
  const documents = Array.from({ length: 450 }, (_, index) => ({ ...header, id: `p${index}`, name: `Pack ${index}` }));
  const file = { name: 'many.fleetwright', content: JSON.stringify({ kind: 'library', version: 1, documents }) };
  const open = () => chooseFiles(page, () => page.keyboard.press('ControlOrMeta+o'), file);
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();

  await page.route(/reader\.worker/, () => undefined); // Its reader never arrives.
  await open();
  await expect(page.getByRole('progressbar', { name: 'Opening' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Nothing was opened. It was cancelled.')).toBeVisible();

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await open();
  await expect(page.getByText('Opened 450 documents.', { exact: true })).toBeVisible();
  await open();
  await expect(page.getByText('450 documents. The library already holds them, so nothing was added.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Your packs of parts 450' })).toBeVisible();

  // However long the list, it is one stop for Tab, and the arrow keys reach all of it.
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('Pack 4');
  for (const key of ['ArrowDown', 'End']) await page.keyboard.press(key);
  const last = page.getByRole('navigation').getByRole('listitem').last().getByRole('button').first();
  await expect(last).toBeFocused();
  for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Commands and documents' })).toBeFocused();
});

test('the first version of a starter’s copy is the starter as it was', async ({ page }) => {
  await page.goto('/');
  await openFromLibrary(page, 'Tidings');
  await field(page, 'Tonnage').selectText();
  await page.keyboard.type('900', { delay: 100 });
  await runCommand(page, 'Earlier versions');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/300 tons/]);
});
