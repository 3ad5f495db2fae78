import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { starterSummariesPlugin } from './src/files/starter-plugin.ts';
import { compileAhead, PAGE_CHUNKS, RULES_CHUNKS } from './src/tooling/chunks.ts';
import { fixedIcons } from './src/tooling/icons.ts';
import { extraLicences, LICENCES } from './src/tooling/licences.ts';
import { offlineWorker } from './src/tooling/offline-plugin.ts';

const at = (path: string): string => resolve(import.meta.dirname, path);
const checks = { bundlerTimings: false };

/** The page, which is the same in the desktop window and in a browser. */
export default defineConfig({
  root: at('src'),
  base: './',
  plugins: [
    fixedIcons(),
    svelte({ configFile: at('svelte.config.js') }),
    starterSummariesPlugin(),
    extraLicences(),
    compileAhead(),
    offlineWorker(),
  ],
  optimizeDeps: { include: ['pdfmake'] },
  worker: { format: 'es', rolldownOptions: { checks, output: { codeSplitting: { groups: RULES_CHUNKS } } } },
  build: {
    outDir: at('out/renderer'),
    emptyOutDir: true,
    target: 'es2023',
    cssTarget: 'chrome123',
    minify: true,
    license: LICENCES,
    modulePreload: { polyfill: false },
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: at('src/index.html'), checks, output: { codeSplitting: { groups: PAGE_CHUNKS } } },
  },
});
