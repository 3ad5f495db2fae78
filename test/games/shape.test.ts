import { readdirSync } from 'node:fs';
import { difference } from 'es-toolkit';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/games/catalogue';

// As docs/architecture.md lists them.
const FILES = ['evaluate.ts', 'game.ts', 'logistics.ts', 'schema.ts'];
const FOLDERS = ['editing', 'fleet', 'house-rules', 'rules', 'sheets', 'ship', 'tables', 'tools'];

const entriesOf = (folder) => readdirSync(new URL(`../../src/${folder}`, import.meta.url));

test.each(GAME_IDS)('%s has the shape that every game has', (game) => {
  expect(difference(entriesOf(`games/${game}`), ['formats']).sort()).toEqual([...FILES, ...FOLDERS].sort());
  const editorFiles = entriesOf(`ui/games/${game}`).filter((name) => name.includes('.'));
  expect(editorFiles.sort()).toEqual(['CustomPartEditor.svelte', 'RulesEditor.svelte', 'index.ts']);
});
