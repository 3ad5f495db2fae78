import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compiledSchema } from '../../src/cli/compiled-schemas';
import { documentSchema, writeDocument } from '../../src/files/document';
import { readJson, writeJson } from '../../src/files/json';
import { summarise } from '../../src/files/summary';
import { GAME_IDS } from '../../src/games/catalogue';
import { loadGame } from '../../src/games/registry';
import { defaultChoices } from '../../src/print/choices';
import { layOutPack } from '../../src/print/pack';
import { open, pathsIn, starters } from './samples';

/** What a slip in our own code says, as against a message for the player. */
const CRASH = /Cannot read|is not a function|is not iterable|is not defined|call stack|Invalid array length|\[object /;

/** A file is either refused by name, or gives documents that evaluate and are saved as they were read. */
async function expectSound(content) {
  const { documents, error } = await open(content);
  if (error) {
    expect(error).toMatch(/^sample\.fleetwright: \S/);
    expect(error).not.toMatch(CRASH);
  } else expect(documents).not.toEqual([]);
  for (const document of documents) {
    expect(summarise(await loadGame(document.game), document).price).not.toMatch(/NaN|Infinity|undefined/);
    expect(writeDocument((await open(writeDocument(document))).documents[0])).toBe(writeDocument(document));
  }
  return documents;
}

const hostile = fc.oneof(
  fc.constantFrom(undefined, null, 0, -1, 0.5, 1e9, 1e308, '', '__proto__', 'constructor', 'toString', true, [], {}),
  fc.integer({ min: 0, max: 30 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** The document's text, with one of its values replaced. */
function changed(document, choice, value) {
  const data = structuredClone(document);
  const paths = pathsIn(data).slice(1);
  const path = paths[choice % paths.length];
  path.slice(0, -1).reduce((inner, key) => inner[key], data)[path.at(-1)] = value;
  return JSON.stringify(data);
}

test('any bytes', () =>
  fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), async (bytes) => void (await expectSound(bytes)))));

test('any JSON', () => fc.assert(fc.asyncProperty(fc.json(), async (text) => void (await expectSound(text)))));

test('JSON is read back as it was written, with or without a comment', () =>
  fc.assert(
    fc.asyncProperty(fc.json({ stringUnit: 'binary' }), fc.constantFrom('', '// note\n'), async (json, comment) => {
      const text = writeJson(JSON.parse(json));
      expect(writeJson(await readJson(comment + text))).toBe(text);
    }),
  ));

describe.each(GAME_IDS)('%s', (id) => {
  test('a file with some text cut out or put in', async () => {
    const text = writeDocument((await starters(id, 'design'))[0]);
    const patch = fc.oneof(fc.constantFrom('', '"', ',', '{', ']', '\\', '/*', '9', '-', '\0'), fc.string());
    await fc.assert(
      fc.asyncProperty(fc.nat(text.length), fc.nat(12), patch, async (at, cut, put) => {
        await expectSound(text.slice(0, at) + put + text.slice(at + cut));
      }),
    );
  });

  test('a design with any one value changed is refused, or opens and prints', async () => {
    const designs = await starters(id, 'design');
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...designs), fc.nat(), hostile, async (design, choice, value) => {
        const documents = await expectSound(changed(design, choice, value));
        if (documents.length > 0) expect((await layOutPack(documents, defaultChoices())).pages).not.toEqual([]);
      }),
    );
  });

  test('the command line’s compiled schema reads a changed fleet just as the window’s does', async () => {
    const schema = await documentSchema('fleet', id);
    expect(compiledSchema(schema)).not.toBe(schema);
    fc.assert(
      fc.property(fc.constantFrom(...(await starters(id))), fc.nat(), hostile, (fleet, choice, value) => {
        const data = JSON.parse(changed(fleet, choice, value));
        const [compiled, plain] = [compiledSchema(schema), schema].map((each) => each.safeParse(data));
        expect(JSON.stringify([compiled.data, compiled.error?.issues])).toBe(
          JSON.stringify([plain.data, plain.error?.issues]),
        );
      }),
    );
  });

  test('a billion of anything is refused, or evaluates', async () => {
    const [design] = await starters(id, 'design');
    const text = writeDocument(design);
    const numbers = [...text.matchAll(/(?<=: |^ +)\d+(?=,?$)/gm)];
    expect(numbers.length).toBeGreaterThan(3);
    for (const { index, 0: number } of numbers) {
      await expectSound(`${text.slice(0, index)}1000000000${text.slice(index + number.length)}`);
    }
  });
});
