import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/files/document';

const FOLDER = 'test/fixtures/version-1';
/** These say which schema the rest is read by. */
const HEADER = ['.kind', '.version', '.game'];

function* keysOf(value, place = '') {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    const here = `${place}.${Array.isArray(value) ? (value[key]?.kind ?? '') : key}`;
    if (!Array.isArray(value)) yield { owner: value, key, place: here };
    yield* keysOf(value[key], here);
  }
}

test.each(readdirSync(FOLDER).filter((name) => !name.startsWith('library')))(
  'a misspelt key is named, rather than the key that is then missing: %s',
  async (name) => {
    const data = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
    const [tried, unnamed] = [new Set(HEADER), []];
    for (const { owner, key, place } of [...keysOf(data)]) {
      if (tried.has(place)) continue;
      tried.add(place);
      owner[`${key}x`] = owner[key];
      delete owner[key];
      // Where the keys are the player's own ids, any key is good.
      const message = await readDocument(data).then(
        () => undefined,
        (fault) => fault.message,
      );
      if (message && !message.includes(`${key}x`)) unnamed.push(`${place}: ${message}`);
      owner[key] = owner[`${key}x`];
      delete owner[`${key}x`];
    }
    expect(unnamed).toEqual([]);
  },
);
