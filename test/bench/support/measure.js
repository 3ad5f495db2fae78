import { median } from 'es-toolkit';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const PROGRAM = resolve(ROOT, 'out/cli/fleetwright.js');

/** The median of what `measure` gives. */
export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const ms = (time) =>
  time === undefined ? '–' : time < 20 ? time.toFixed(1) : Math.round(time).toLocaleString('en');

/** Prints the head of a Markdown table, and gives the function that prints each row as it is measured. */
export function table(...headings) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  row(...headings);
  row(...headings.map((_, index) => (index === 0 ? '---' : '--:')));
  return row;
}

function node(args) {
  const result = spawnSync(process.execPath, args, { maxBuffer: 2 ** 30, encoding: 'utf8' });
  // Status 1 only says that a rule is broken.
  if (result.status !== 0 && result.status !== 1) throw new Error(`${args.join(' ')}\n${result.stderr}`);
  return result;
}

/** Of a whole Node process, in milliseconds. */
export const processTime = async (args, runs = 7) => (await processTimes([args], runs))[0];

/** The median of each measure, taken in turn so that a slow spell of the machine falls on all alike. */
export async function mediansInTurn(runs, measures) {
  const values = measures.map(() => []);
  for (let run = 0; run < runs; run++)
    for (const [index, measure] of measures.entries()) values[index].push(await measure());
  return values.map(median);
}

export const processTimes = (commands, runs) =>
  mediansInTurn(
    runs,
    commands.map((args) => () => timed(() => node(args))),
  );

/** The ticks in which this machine worked, and those in which it waited for its host. Only Linux tells. */
export function ticks() {
  if (process.platform !== 'linux') return { worked: 0, stolen: 0 };
  const [user, nice, system, , , , , stolen] = readFileSync('/proc/stat', 'utf8').split(/\s+/, 9).slice(1).map(Number);
  return { worked: user + nice + system, stolen };
}

/** The process's peak resident memory, in MB. */
export function processMemory(args) {
  const report = 'data:text/javascript,process.on("exit",()=>console.error("\\n"+process.resourceUsage().maxRSS))';
  return Math.round(
    node(['--import', report, ...args])
      .stderr.trim()
      .split('\n')
      .at(-1) / 1024,
  );
}
