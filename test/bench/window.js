/** Each feature of the window in each game, on a small fleet and on a large one. */
import { GAMES_ASKED, generatedFleet, partFleet, written } from './support/inputs.js';
import { medianOf, ms, table } from './support/measure.js';
import {
  button,
  FLEET_SHOWN,
  heapMb,
  keyTime,
  labelled,
  longestBlock,
  openFile,
  peakMemoryMb,
  responseTime,
  saveTime,
  settle,
  startTime,
  tab,
  withApp,
} from './support/page.js';

/** The first number of the editor that has plus and minus buttons. */
const firstNumber = (page) => page.locator('[role=tabpanel] .stepper input').first();

/** Rows and tabs answer the press, and buttons the release. */
const clickTime = (page, target, type = 'click') =>
  settle(page).then(() => responseTime(page, type, () => target.click()));

/** Each planner on offer, from the click that chooses it to its answer. The worker has already started. */
async function planners(page, note, where) {
  await tab(page, 'Plan').click();
  const choices = page.locator('[aria-label="Planners and calculators"] button');
  await choices.first().waitFor();
  for (const name of (await choices.allInnerTexts()).filter((each) => each !== 'Compare')) {
    const answer = async () => {
      await button(page, 'Compare').click();
      await settle(page);
      const choose = () => choices.getByText(name, { exact: true }).click();
      return responseTime(page, 'click', choose, ['[aria-label=Answer], [role=tabpanel] .warning']);
    };
    await note(`Plan, ${where}: ${name}`, await medianOf(3, answer));
  }
}

async function measure(page, fleet, note) {
  await note('Open a file', await openFile(page, written('fleet.fleetwright', fleet)));
  await settle(page, 2000);
  const pdf = async () => (await saveTime(page, button(page, 'Save PDF'))).time;
  await note('Save PDF', await medianOf(3, pdf));
  await note('Peak memory by then, MB', await peakMemoryMb(page));
  await note('Start', await startTime(page, FLEET_SHOWN, 5));
  await settle(page, 2000);

  const preview = async () => {
    const time = await responseTime(page, 'click', () => button(page, 'Print…').click(), ['[role=dialog] svg text']);
    await labelled(page, 'Close').click();
    return time;
  };
  await note('Print preview', await medianOf(3, preview));
  const exported = async () => {
    await page.keyboard.press('ControlOrMeta+e');
    return (await saveTime(page, labelled(page, 'Save as'))).time;
  };
  await note('Export', await medianOf(3, exported));

  await note('Show another ship', await clickTime(page, page.locator('[data-ship] .price').nth(2), 'pointerdown'));
  await page.locator('[data-ship] .price').first().click();
  await note('List the designs to add', await clickTime(page, button(page, 'Add ship')));
  await page.keyboard.press('Escape');
  await firstNumber(page).focus();
  await note('Change a quantity and check the fleet', await keyTime(page, ['ArrowUp', 'ArrowDown']));
  await planners(page, note, 'fleet');
  await tab(page, 'Ships').click();

  await note(
    'Open a ship',
    await responseTime(page, 'click', () => labelled(page, 'Edit ').click(), ['[role=tabpanel] section']),
  );
  await settle(page, 500);
  const listParts = () => page.keyboard.press('ControlOrMeta+i');
  await note('List the parts to add', await responseTime(page, 'keydown', listParts, ['[role=option]']));
  await page.keyboard.press('Escape');
  await firstNumber(page).focus();
  await note('Edit a ship', await keyTime(page, ['ArrowUp', 'ArrowDown']));
  await note('Undo and redo', await keyTime(page, ['ControlOrMeta+z', 'ControlOrMeta+Shift+z']));
  await page.keyboard.press('ControlOrMeta+z');
  const tabs = await page.locator('[role=tab]').filter({ hasNotText: 'Plan' }).all();
  const tabTimes = [];
  for (const each of tabs.reverse()) tabTimes.push(await clickTime(page, each, 'pointerdown'));
  await note('Change tab, the slowest', Math.max(...tabTimes));
  await planners(page, note, 'ship');
}

async function heapOverEdits(page) {
  await page.locator('[role=tab]').first().click();
  await firstNumber(page).focus();
  const [heaps, blocks] = [[], []];
  for (let edit = 1; edit <= 1000; edit++) {
    await page.keyboard.press(edit % 2 ? 'ArrowUp' : 'ArrowDown');
    // Enter ends the gesture, so that each edit is an undo step of its own.
    await page.keyboard.press('Enter');
    if (edit % 250 > 0) continue;
    blocks.push(await longestBlock(page));
    heaps.push(await heapMb(page));
    await longestBlock(page); // Collecting the garbage was none of the app's doing.
  }
  return `${heaps.join(', ')} MB. Longest block in each stretch: ${blocks.join(', ')} ms`;
}

export default async function run() {
  for (const game of GAMES_ASKED) {
    const rows = new Map();
    let heaps;
    for (const ships of [12, 1000]) {
      await withApp(async (page) => {
        const note = async (name, time) =>
          rows.set(name, [...(rows.get(name) ?? []), ms(time), await longestBlock(page)]);
        await measure(page, generatedFleet(game, ships), note);
        if (ships === 12) heaps = await heapOverEdits(page);
        await openFile(page, written('part.fleetwright', partFleet(game, ships === 12 ? 1 : 10)));
        await planners(
          page,
          (name, time) => /Fill/.test(name) && note('Fill a starter fleet (and one with ten times the limit)', time),
          'fleet',
        );
      });
    }
    const print = table(game, '12 ships, ms', 'Longest block', '1,000 ships, ms', 'Longest block');
    for (const [name, cells] of rows) print(name, ...cells);
    console.log(`\nHeap after 250, 500, 750 and 1,000 edits: ${heaps}\n`);
  }
}
