import { defineConfig } from 'vite';
import { bytecodePlugin } from './src/cli/bytecode-plugin.ts';
import { RULES_CHUNKS } from './src/tooling/chunks.ts';
import { LICENCES } from './src/tooling/licences.ts';

/** The command line, bundled whole so that the package has no dependencies. Each command loads only its own chunks. */
export default defineConfig({
  plugins: [bytecodePlugin('fleetwright.js')],
  ssr: { noExternal: true },
  // fontkit's Unicode table as code, rather than as a file that it would look for beside the bundle.
  resolve: { alias: { '#binary-trie': './binaryTrie.browser.js' } },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'out/cli',
    target: 'node20',
    minify: true,
    license: LICENCES,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        // Only a script, and no module, can be given its bytecode.
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name]-[hash].js',
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { groups: RULES_CHUNKS },
      },
    },
  },
});
