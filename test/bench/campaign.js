// A campaign of 300 ships with 50,000 entries, and with ten times as many.
import { join } from 'node:path';
import { GAMES_ASKED, SCRATCH, starterCampaign, written } from './support/inputs.js';
import { medianOf, ms, processMemory, processTime, PROGRAM, table } from './support/measure.js';
import {
  button,
  heapMb,
  keyTime,
  longestBlock,
  openFile,
  responseTime,
  saveTime,
  settle,
  startTime,
  tab,
  withApp,
} from './support/page.js';

const [SHIPS, CLASSES] = [300, 60];
const BOARD = ['[aria-label=Ships] [role=listitem]', '[aria-label=Sheet] svg text'];

/** The starter's ships, copied many times, which then fire and buy a few rounds in each entry, and end up empty and damaged. */
export function campaignWith(entries, game) {
  const starter = starterCampaign(game);
  const muster = starter.ledger.find(({ kind }) => kind === 'muster');
  const [ships, designs, changes, moves] = [[], [], [], []];
  for (let index = 0; index < SHIPS; index++) {
    const change = muster.changes[(index % CLASSES) % muster.changes.length];
    const model = starter.ships.find(({ id }) => id === change.ship);
    const id = `ship-${index + 1}`;
    ships.push({ ...model, id, name: `${model.name} ${index + 1}` });
    const design = `design-${index % CLASSES}`;
    if (index < CLASSES) designs.push({ ...starter.designs.find((each) => each.id === change.design), id: design });
    changes.push({ ...change, ship: id, design });
    const load = muster.moves.filter(({ to }) => to.startsWith(`${model.id}/`));
    moves.push(...load.map((move) => ({ ...move, to: move.to.replace(model.id, id) })));
  }
  const ledger = [
    { day: 0, kind: 'funds', text: 'Opening funds', money: '9000000' },
    { ...muster, changes, moves },
  ];
  for (let round = 0; ledger.length < entries; round++) {
    const { munition, to } = moves[round % moves.length];
    const day = Math.floor(round / 25);
    ledger.push(
      { day, kind: 'battle', text: `Skirmish ${round + 1}`, moves: [{ munition, count: 1, from: to, to: 'spent' }] },
      {
        day,
        kind: 'resupply',
        text: 'Resupply, taking 1 day',
        moves: [{ munition, count: 1, from: 'market', to, price: '2.5' }],
      },
    );
  }
  const spent = moves.map(({ munition, count, to }) => ({ munition, count, from: to, to: 'spent' }));
  const hits = ships.map(({ id }, index) => {
    const damaged = Array.from({ length: 1 + (index % 12) }, (_, box) => `hull:${box}`);
    return { ship: id, damaged, boxes: 40 };
  });
  ledger.push({ day: ledger.at(-1).day, kind: 'battle', text: 'Every round fired', moves: spent, changes: hits });
  return { ...starter, id: 'long-war', name: 'The long war', today: ledger.at(-1).day, ships, designs, ledger };
}

/** Each measure's time in milliseconds, and the longest that it held the window up. */
export async function inWindow(page, file, runs = 5) {
  const figures = {};
  const note = async (name, time) => (figures[`${name}, ms`] = [time, await longestBlock(page)]);
  const main = page.locator('main');
  const undo = () => page.keyboard.press('ControlOrMeta+z');
  const click = async (target, selectors) => {
    // As a player would, it lets the last entry be saved before making another.
    await settle(page, 500);
    return responseTime(page, 'click', () => target.click(), selectors);
  };
  const posting = (name, afterwards) =>
    medianOf(runs, async () => {
      const time = await click(button(main, name));
      await settle(page, 500);
      await afterwards?.();
      return time;
    });
  const visit = async (name, ...selectors) => note(`Show ${name}`, await click(tab(main, name), selectors));

  await longestBlock(page); // The start is timed by itself.
  await note('Open the file and store it', await openFile(page, file));
  await note('Start the app with it open', await startTime(page, BOARD, Math.min(runs, 3)));
  figures['Heap, MB'] = [Number(await heapMb(page))];
  await longestBlock(page); // Collecting the garbage was none of the app's doing.
  await note('Advance, on the readiness board', await posting('Advance'));
  await page.locator('[aria-label=Ships] [aria-current=true]').focus();
  await note('Step to the next ship', await keyTime(page, ['ArrowDown'], 2 * runs));

  await visit('After a battle', '[aria-label=Sheet] svg text');
  const box = page.locator('rect[data-box]').last();
  await note('Cross off a box', await responseTime(page, 'pointerup', () => box.click()));
  await note('Record the battle', await click(button(main, 'Record the battle')));
  await visit('Resupply', 'tbody');
  await note('Resupply every ship', await posting(/^\s*Resupply\s*$/, undo));
  await visit('Stores', 'form');
  await note('Buy rounds', await posting('Buy rounds'));
  await visit('Yard', '[data-next]');
  await note('Repair every ship, and advance', await posting('Repair and advance', undo));
  await visit('Ledger', '[aria-label=Entries] button');
  await note('Advance, on the ledger', await posting('Advance'));
  await page.locator('main [type=search]').focus();
  await note('Search it, for each key', await keyTime(page, ['s', 'k', 'Backspace', 'Backspace'], 4));
  await note('Export it as CSV', (await saveTime(page, button(main, 'Export CSV'))).time);
  await visit('Outlook', 'canvas[width]');
  await visit('Settings', 'textarea');
  await tab(main, 'Readiness').click();
  await page.locator('[aria-label="Look back"]').click();
  await page.locator('[type=range]').focus();
  await note('Look back', await keyTime(page, ['PageDown'], runs));
  await page.keyboard.press('Escape');
  await note('Save PDF', (await saveTime(page, button(main, 'Save PDF'))).time);
  return figures;
}

async function onCommandLine(file) {
  const report = [PROGRAM, 'campaign', 'report', file, '--json'];
  return {
    '`campaign report`, ms': [await processTime(report, 3)],
    '`campaign report`, peak MB': [processMemory(report)],
    '`campaign resupply`, ms': [
      await processTime([PROGRAM, 'campaign', 'resupply', file, '-o', join(SCRATCH, 'resupplied.fleetwright')], 3),
    ],
  };
}

export default async function campaign() {
  for (const game of GAMES_ASKED) {
    const results = [];
    for (const entries of [50_000, 500_000]) {
      const file = written(`campaign-${entries}.fleetwright`, campaignWith(entries, game));
      results.push({ ...(await withApp((page) => inWindow(page, file))), ...(await onCommandLine(file)) });
    }
    const [usual, large] = results;
    const row = table(game, '50,000 entries', 'Longest block', '500,000 entries', 'Longest block', 'Growth');
    for (const [name, [figure, block = '']] of Object.entries(usual)) {
      const [larger, largerBlock = ''] = large[name];
      row(name, ms(figure), block, ms(larger), largerBlock, `${(larger / figure).toFixed(1)}×`);
    }
    console.log();
  }
}
