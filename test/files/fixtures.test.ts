/** Files saved in each version of the format. Every later version must open them, so they are never edited. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DOCUMENT_KINDS } from '../../src/files/document';
import { summarise } from '../../src/files/summary';
import { GAME_IDS } from '../../src/games/catalogue';
import { loadGame } from '../../src/games/registry';
import { layOutPack } from '../../src/print/pack';
import { choicesWith } from '../print/support';
import { open } from './samples';

const sample = (name) => readFileSync(`${import.meta.dirname}/../fixtures/version-1/${name}.fleetwright`, 'utf8');

describe.each(GAME_IDS)('version 1, %s', (game) => {
  test.each(DOCUMENT_KINDS)('a %s opens with nothing lost, and can be used', async (kind) => {
    const text = sample(`${game}-${kind}`);
    const { documents, notes, error } = await open(text);
    expect([documents, notes, error]).toMatchObject([[JSON.parse(text)], [], undefined]);
    expect(summarise(await loadGame(game), documents[0])).toMatchObject({ game, kind });
    if (kind !== 'pack') expect((await layOutPack(documents, choicesWith())).pages).not.toEqual([]);
  });
});

test('version 1, a library opens without its bin', async () => {
  const text = sample('library');
  expect(await open(text)).toMatchObject({
    documents: JSON.parse(text).documents,
    notes: [expect.stringContaining('1 document in its bin')],
  });
});
