/** The measures by which Fleetwright is compared with ftShipBuilder, on the same ships. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getDocumentProxy } from 'unpdf';
import { peerKey, peerPdf, peerStart } from './support/ft-ship-builder.js';
import { corpusPath, generatedDesigns, generatedFleet, SCRATCH, written } from './support/inputs.js';
import { medianOf, ms, processTime, processTimes, PROGRAM, table } from './support/measure.js';
import {
  FLEET_SHOWN,
  keyTime,
  launchTime,
  longestBlock,
  openFile,
  saveTime,
  settle,
  startTime,
  withApp,
} from './support/page.js';

const LIBRARY_SHOWN = 'nav [title$=Guard]';

/** The published ships of the corpus or, without it, generated ones. */
async function ninetyOneShips() {
  const published = corpusPath('full-thrust/fleet-book-ships-older.json');
  if (published) return JSON.parse(readFileSync(published, 'utf8')).flatMap(({ ships }) => ships);
  const converted = join(SCRATCH, 'generated.json');
  await processTime(
    [PROGRAM, 'convert', written('generated.fleetwright', generatedFleet('full-thrust', 91)), '-o', converted],
    1,
  );
  return JSON.parse(readFileSync(converted, 'utf8')).ships;
}

const fileOf = (ships) => written(`${ships.length}-ships.json`, { name: 'Bench', ships });
const sizeOf = async (bytes) =>
  `${(await getDocumentProxy(new Uint8Array(bytes))).numPages} pages, ${(bytes.length / 1e6).toFixed(2)} MB`;

function ourKey(cruiser, ships) {
  return withApp(async (page) => {
    await openFile(page, ships.length > 0 ? fileOf([cruiser, ...ships.slice(1)]) : written('cruiser.json', cruiser));
    if (ships.length > 0)
      await page
        .getByRole('button', { name: /^Edit / })
        .first()
        .click();
    await page.getByLabel('Hull boxes', { exact: true }).focus();
    await settle(page, 2000);
    return keyTime(page, ['ArrowDown', 'ArrowUp']);
  });
}

function ourPdf(ships, runs) {
  return withApp(async (page) => {
    await openFile(page, fileOf(ships));
    await settle(page, 2000);
    await longestBlock(page);
    const saves = [];
    const time = await medianOf(runs, async () => {
      await settle(page, 300);
      saves.push(await saveTime(page, page.getByRole('button', { name: 'Save PDF' })));
      return saves.at(-1).time;
    });
    return { time, first: saves[0].time, bytes: readFileSync(saves[0].file), block: await longestBlock(page) };
  });
}

export default async function run() {
  const all = await ninetyOneShips();
  const first = (count) => Array.from({ length: count }, (_, index) => all[index % all.length]);
  const cruiser = all.find(({ mass }) => mass >= 75 && mass <= 90);
  const print = table('Measure', 'ftShipBuilder, ms', 'Fleetwright, ms', 'Times faster', 'Notes');
  const row = (name, theirs, ours, notes = '') =>
    print(name, ms(theirs), ms(ours), theirs ? (theirs / ours).toFixed(1) : '–', notes);

  for (const [name, ships, shown] of [
    ['empty', [], ['main h1']],
    ['91-ship fleet open', all, FLEET_SHOWN],
  ]) {
    await withApp(async (page) => {
      if (ships.length > 0) await openFile(page, fileOf(ships));
      const theirs = await peerStart(ships, () => startTime(page, shown, 1));
      const first = theirs?.ours ?? (await startTime(page, shown));
      const whole = await startTime(page, [...shown, LIBRARY_SHOWN], 5);
      row(`Start, ${name}`, theirs?.start, first, `the library and every button by ${ms(whole)} ms`);
      row('The same, in a browser just launched', theirs?.launch, await launchTime(page, shown));
    });
  }
  await withApp(async (page) => {
    const documents = generatedDesigns('full-thrust', 10_000);
    await openFile(page, written('library.fleetwright', { kind: 'library', version: 1, documents }));
    await openFile(page, fileOf(all));
    row('Start, 91-ship fleet open, 10,000 designs in the library', undefined, await startTime(page, FLEET_SHOWN));
  });

  row('Key in the hull field, no fleet', await peerKey(cruiser, []), await ourKey(cruiser, []));
  row('The same, 91-ship fleet open', await peerKey(cruiser, all), await ourKey(cruiser, all));
  row('The same, 1,000-ship fleet open', undefined, await ourKey(cruiser, first(1000)));

  let theirNinetyOne;
  for (const [count, runs] of [
    [12, 7],
    [91, 3],
    [300, 1],
  ]) {
    const [theirs, ours] = [await peerPdf(first(count), runs), await ourPdf(first(count), 5)];
    if (count === 91) theirNinetyOne = theirs?.time;
    const notes = `${await sizeOf(ours.bytes)}${theirs ? ` against ${await sizeOf(theirs.bytes)}` : ''}; first click ${ms(ours.first)} ms; longest block ${ours.block} ms`;
    row(`Click to PDF, ${count} ships`, theirs?.time, ours.time, notes);
  }

  const library = process.env.FLEETWRIGHT_PEER_LIBRARY;
  const loading = library ? [['--input-type=module', '-e', `import ${JSON.stringify(pathToFileURL(library))}`]] : [];
  const [bare, check, load] = await processTimes([['-e', '0'], [PROGRAM, 'check', fileOf(all)], ...loading], 21);
  row('Process: ftLibShip loads, against `check` of 91 ships', load, check, `Node alone takes ${ms(bare)} ms`);
  row(
    'Process: `print` of 91 ships',
    theirNinetyOne,
    await processTime([PROGRAM, 'print', fileOf(all), '-o', join(SCRATCH, 'pack.pdf')]),
  );
}
