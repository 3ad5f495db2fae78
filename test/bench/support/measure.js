import { median } from 'es-toolkit';
import { spawnSync } from 'node:child_process';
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

/** Of several processes, run in turn so that a slow spell of the machine falls on all alike. */
export async function processTimes(commands, runs) {
  const times = commands.map(() => []);
  for (let run = 0; run < runs; run++)
    for (const [index, args] of commands.entries()) times[index].push(await timed(() => node(args)));
  return times.map(median);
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
