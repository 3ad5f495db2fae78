// A campaign of 300 ships with 50,000 entries, and with ten times as many.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCRATCH, written } from './support/inputs.js';
import { medianOf, ms, processMemory, processTime, PROGRAM, ROOT, table } from './support/measure.js';
import { heapMb, openFile, responseTime, settle, startTime, withApp } from './support/page.js';

const [SHIPS, CLASSES] = [300, 60];
const BOARD = ['[aria-label=Ships] [role=listitem]', '[aria-label=Sheet] svg text'];

/** The starter's ships, copied many times, which then fire and buy a few rounds in each entry. */
export function campaignWith(entries) {
  const starter = JSON.parse(
    readFileSync(join(ROOT, 'resources/starters/full-thrust/the-halden-marches.fleetwright'), 'utf8'),
  );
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
  ledger.push({ day: ledger.at(-1).day, kind: 'battle', text: 'Every round fired', moves: spent });
  return { ...starter, id: 'long-war', name: 'The long war', today: ledger.at(-1).day, ships, designs, ledger };
}

async function inWindow(page, file) {
  const tab = (name) => page.getByRole('tab', { name }).click();
  const click = async (target) => {
    // As a player would, it lets the last entry be saved before making another.
    await settle(page, 1000);
    return responseTime(page, 'click', () => target.click());
  };
  const button = (name) => page.getByRole('button', { name, exact: true });
  const posting = (name, afterwards) =>
    medianOf(5, async () => {
      const time = await click(button(name));
      await afterwards?.();
      return time;
    });

  const figures = { 'Open the file and store it, ms': await openFile(page, file) };
  figures['Start the app with it open, ms'] = await startTime(page, BOARD, 3);
  figures['Heap, MB'] = Number(await heapMb(page));
  figures['Advance, on the readiness board, ms'] = await posting('Advance');
  await tab('Ledger');
  figures['Advance, on the ledger, ms'] = await posting('Advance');
  await tab('Stores');
  figures['Buy rounds, ms'] = await posting('Buy rounds');
  figures['Plan the resupply of every ship, ms'] = await medianOf(5, async () => {
    await tab('Stores');
    return click(page.getByRole('tab', { name: 'Resupply' }));
  });
  figures['Post it, ms'] = await posting('Resupply', () => page.keyboard.press('ControlOrMeta+z'));
  return figures;
}

async function onCommandLine(file) {
  const report = [PROGRAM, 'campaign', 'report', file, '--json'];
  return {
    '`campaign report`, ms': await processTime(report, 3),
    '`campaign report`, peak MB': processMemory(report),
    '`campaign resupply`, ms': await processTime(
      [PROGRAM, 'campaign', 'resupply', file, '-o', join(SCRATCH, 'resupplied.fleetwright')],
      3,
    ),
  };
}

export default async function campaign() {
  const results = [];
  for (const entries of [50_000, 500_000]) {
    const file = written(`campaign-${entries}.fleetwright`, campaignWith(entries));
    results.push({ ...(await withApp((page) => inWindow(page, file))), ...(await onCommandLine(file)) });
  }
  const [usual, large] = results;
  const row = table('300 ships', '50,000 entries', '500,000 entries', 'Growth');
  for (const name in usual) row(name, ms(usual[name]), ms(large[name]), `${(large[name] / usual[name]).toFixed(1)}×`);
}
