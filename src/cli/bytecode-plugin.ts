import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import type { Plugin, Rolldown } from 'vite';

/** By default V8 learns a function's types only once it has run for a while, by when a command is nearly over. */
const FEEDBACK = { lazy: '--lazy-feedback-allocation', atOnce: '--no-lazy-feedback-allocation' };

/** V8 compiles a function only when it is first called, unless told otherwise, and signs bytecode with its flags. */
function bytecodeOf({ code, fileName, isEntry }: Rolldown.OutputChunk): Uint8Array {
  setFlagsFromString(isEntry ? FEEDBACK.lazy : FEEDBACK.atOnce);
  setFlagsFromString('--no-lazy');
  const script = new Script(Module.wrap(code), { filename: fileName });
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** Writes the launcher and what it reads. A chunk's name holds a hash of its code, so its bytecode is never stale. */
export function bytecodePlugin(launcher: string): Plugin {
  const builtBy = [process.version, process.platform, process.arch].join(' ');
  return {
    name: 'bytecode',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const emit = (fileName: string, source: string | Uint8Array): string =>
          this.emitFile({ type: 'asset', fileName, source });
        emit(launcher, readFileSync(`${import.meta.dirname}/launcher.cjs`));
        for (const chunk of Object.values(bundle).filter((each) => each.type === 'chunk')) {
          emit(`${chunk.fileName}.v8`, bytecodeOf(chunk));
          if (chunk.isEntry)
            emit(
              'package.json',
              JSON.stringify({ type: 'commonjs', main: `./${chunk.fileName}`, builtBy, flag: FEEDBACK.atOnce }),
            );
        }
      },
    },
  };
}
