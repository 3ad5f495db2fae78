/** The library with a hundred designs, and with ten thousand. */
import { GAMES_ASKED, generatedDesigns, generatedFleet, written } from './support/inputs.js';
import { medianOf, ms, table, timed } from './support/measure.js';
import {
  button,
  FLEET_SHOWN,
  keyTime,
  labelled,
  longestBlock,
  openFile,
  responseTime,
  saveTime,
  settle,
  startTime,
  withApp,
} from './support/page.js';

const TYPING = ['c', 'o', 'r', 'Backspace', 'Backspace', 'Backspace'];

/** Each measure's time in milliseconds, and the longest that it held the window up. */
export async function inWindow(page, game, count) {
  const figures = {};
  const note = async (name, time) => (figures[name] = [ms(time), await longestBlock(page)]);
  const documents = generatedDesigns(game, count);

  await longestBlock(page); // The start is timed by itself.
  await note(
    'Open them all from one file',
    await openFile(page, written('library.fleetwright', { kind: 'library', version: 1, documents })),
  );
  await page.getByTitle('Start page').click();
  await note('Start, to the list of the library', await startTime(page, ['main h1', 'nav [role=listitem]'], 5));
  await settle(page, 2000);

  await page.locator('#library-search').focus();
  await note('Search, for each key', await keyTime(page, TYPING, 18));
  const designs = page.locator('nav [role=listitem]');
  const open = (run) =>
    responseTime(page, 'click', () => designs.nth(run + 1).click(), ['[aria-label=Sheet] svg text']);
  await note('Open a design', await medianOf(7, open));

  await page.locator('[role=tabpanel] .stepper input').first().focus();
  await note('Edit it', await keyTime(page, ['ArrowUp', 'ArrowDown']));
  await note(
    'Command palette',
    await responseTime(page, 'keydown', () => page.keyboard.press('ControlOrMeta+k'), ['[role=option]']),
  );
  await note('Command palette, for each key', await keyTime(page, TYPING, 12));
  await page.keyboard.press('Escape');

  await page.locator('nav [data-row][tabindex="0"]').focus();
  await note('Step down the list', await keyTime(page, ['ArrowDown'], 12));

  await note('Open a small file', await openFile(page, written('fleet.fleetwright', generatedFleet(game, 6))));
  await note('Start, to the open fleet', await startTime(page, FLEET_SHOWN, 5));
  await settle(page, 2000);
  await button(page, 'Add ship').click();
  await settle(page, 500);
  await note('Add a ship, for each key', await keyTime(page, TYPING, 12));
  await page.keyboard.press('Escape');

  for (const name of ['Bin…', 'About Fleetwright']) {
    await note(
      name.replace('…', ''),
      await responseTime(page, 'click', () => labelled(page, name).click(), ['[role=dialog]']),
    );
    await page.keyboard.press('Escape');
  }
  await labelled(page, 'Backups…').click();
  const backup = await saveTime(page, button(page, 'Export everything'));
  await note('Back up everything to a file', backup.time);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore from a file').click()]);
  const restore = () =>
    chooser
      .setFiles(backup.file)
      .then(() => page.evaluate(() => window.bench.shown(['[role=dialog] [role=status] .good'])));
  await note('Restore it over the same library', await timed(restore));
  return figures;
}

export default async function run() {
  for (const game of GAMES_ASKED) {
    const small = await withApp((page) => inWindow(page, game, 100));
    const large = await withApp((page) => inWindow(page, game, 10_000));
    const print = table(game, '100 designs, ms', 'Longest block', '10,000 designs, ms', 'Longest block');
    for (const name in small) print(name, ...small[name], ...large[name]);
    console.log();
  }
}
