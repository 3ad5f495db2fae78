/** Each command as a whole process, in each game, on a small fleet and on a large one. */
import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { corpusPath, GAMES, generatedFleet, partFleet, SCRATCH, written } from './support/inputs.js';
import { ms, processMemory, processTime, PROGRAM, table } from './support/measure.js';

const out = (extension) => ['-o', join(SCRATCH, `out.${extension}`), '--force'];
const time = async (args, runs) => ms(await processTime([PROGRAM, ...args], runs));
const ask = (...args) => spawnSync(process.execPath, [PROGRAM, ...args], { encoding: 'utf8' });
const subCommands = (command) =>
  [...ask(command, '--help').stdout.matchAll(/^ {2}([a-z]+) \[options\]/gm)].map(([, name]) => name);

export default async function run() {
  console.log(`Node alone takes ${ms(await processTime(['-e', '0'], 15))} ms.\n`);
  const print = table('Command', '12 ships, ms', '1,000 ships, ms', 'Its peak memory, MB');
  for (const game of GAMES) {
    const [small, large] = [12, 1000].map((ships) => written(`${ships}.fleetwright`, generatedFleet(game, ships)));
    const row = async (name, argsFor) =>
      print(
        `${game}: \`${name}\``,
        await time(argsFor(small), 5),
        await time(argsFor(large), 3),
        processMemory([PROGRAM, ...argsFor(large)]),
      );
    await row('check', (file) => ['check', file]);
    await row('print', (file) => ['print', file, ...out('pdf')]);
    for (const to of ['fleetwright', 'csv']) await row(`convert to ${to}`, (file) => ['convert', file, ...out(to)]);

    const fleet = generatedFleet(game, 1);
    const design = written('design.fleetwright', fleet);
    const part = written('part.fleetwright', partFleet(game));
    for (const planner of subCommands('plan')) {
      const args = [
        'plan',
        planner,
        ...({ fill: [part, '--models', '4'], compare: [design, design] }[planner] ?? [design]),
      ];
      // Status 2: this game has no such planner.
      if (ask(...args).status !== 2) print(`${game}: \`plan ${planner}\``, await time(args, 5), '', '');
    }
  }
  for (const calculator of subCommands('calc'))
    print(`\`calc ${calculator}\``, await time(['calc', calculator], 5), '', '');

  const folder = corpusPath('high-guard/hgs');
  if (!folder) return;
  const originals = readdirSync(folder).filter((name) => name.endsWith('.hgs'));
  const files = Array.from({ length: 400 }, (_, index) => join(SCRATCH, `ship-${index}.hgs`));
  files.forEach((file, index) => copyFileSync(join(folder, originals[index % originals.length]), file));
  console.log(`\n\`check\` of 400 .hgs files: ${await time(['check', ...files], 5)} ms.`);
}
