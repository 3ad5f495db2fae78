import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

// A folder of src/ imports only from those before it (docs/architecture.md).
const LAYERS = ['core', 'drawing', 'games', 'fleet', 'campaign', 'files', 'print', 'storage', 'host', 'ui', 'cli'];
const PURE = LAYERS.slice(0, LAYERS.indexOf('storage'));
const GAMES = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? [entry.name] : [],
);

const folders = (names, message) => names.map((name) => ({ regex: `^\\.{1,2}/(.*/)?${name}/`, message }));

// The shared controls know the theme, and nothing else of the window.
const BEYOND_CONTROLS = {
  regex: '^\\.\\./(?!\\.\\./|state/theme\\.svelte$)',
  message: 'The rest of src/ui imports the controls. Take what is needed as a prop, or from a context.',
};

function barredImports(layer, ownGame, ...more) {
  const later = LAYERS.slice(LAYERS.indexOf(layer) + 1);
  // One step up from within a game is still the game, which has a fleet folder of its own.
  const steps = ownGame ? '{2,}' : '+';
  const patterns = [
    ...later.map((name) => ({
      regex: `^(\\.\\./)${steps}${name}/`,
      message: `src/${layer} comes before src/${name}.`,
    })),
    ...folders(
      GAMES.filter((game) => game !== ownGame),
      "Only a game's own folders import it; ask the registry.",
    ),
    ...(PURE.includes(layer)
      ? [{ regex: '^(node:|electron$|svelte|dexie$)', message: 'This layer is pure: no disk, DOM or Electron.' }]
      : []),
    ...more,
  ];
  return { 'no-restricted-imports': ['error', { patterns }] };
}

export default ts.config(
  { ignores: ['out/', 'dist/', 'test-results/', 'playwright-report/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', '@typescript-eslint/no-dynamic-delete': 'off' },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte', 'electron/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  ...LAYERS.map((layer) => ({
    files: [`src/${layer}/**`],
    ignores: ['**/*.{json,css,html,svg}'],
    rules: barredImports(layer),
  })),
  ...GAMES.flatMap((game) => [
    { files: [`src/games/${game}/**/*.ts`], rules: barredImports('games', game) },
    { files: [`src/ui/games/${game}/**/*.{ts,svelte}`], rules: barredImports('ui', game) },
  ]),
  { files: ['src/ui/controls/*.{ts,svelte}'], rules: barredImports('ui', undefined, BEYOND_CONTROLS) },
  {
    files: PURE.map((layer) => `src/${layer}/**/*.ts`),
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'fetch', 'process', 'crypto'] },
  },
);
