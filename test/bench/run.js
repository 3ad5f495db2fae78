// npm run bench [-- SUITE...]. The method is in docs/performance.md.
import { cpus } from 'node:os';
import { cleanUp } from './support/inputs.js';
import { ticks } from './support/measure.js';

const SUITES = ['peer', 'window', 'library', 'command-line', 'campaign'];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${SUITES.join(', ')}.`);

console.log(`Node ${process.versions.node} on ${cpus().length} ${process.arch} cores`);
try {
  for (const name of asked.length > 0 ? asked : SUITES) {
    console.log(`\n## ${name}\n`);
    const before = ticks();
    await (await import(`./${name}.js`)).default();
    const [worked, stolen] = ['worked', 'stolen'].map((key) => ticks()[key] - before[key]);
    if (stolen > 0)
      console.log(`\nThe machine's host held it up for ${((100 * stolen) / worked).toFixed(1)}% of its working time.`);
  }
} finally {
  cleanUp();
}
