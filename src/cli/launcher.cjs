#!/usr/bin/env node
/* eslint-disable @typescript-eslint/no-require-imports */
// Runs the bundled program with the bytecode that the build left beside each chunk, since compiling takes longer than
// most commands do. Bytecode that is missing, or not this Node's, is done without.
const { existsSync, readFileSync } = require('node:fs');
const { wrap } = require('node:module');
const { join } = require('node:path');
const { setFlagsFromString } = require('node:v8');
const { Script } = require('node:vm');

const { main, builtBy, flag } = JSON.parse(readFileSync(join(__dirname, 'package.json'), 'utf8'));
// V8 checks its own version and flags, but not the machine.
const isOurs = builtBy === [process.version, process.platform, process.arch].join(' ');
const chunks = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!chunks.has(name)) {
    const [filename, chunk] = [join(__dirname, name), { exports: {} }];
    const cachedData = isOurs && existsSync(`${filename}.v8`) ? readFileSync(`${filename}.v8`) : undefined;
    const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
    chunks.set(name, chunk);
    script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  }
  return chunks.get(name).exports;
}

load(main);
// Only now, since under another flag Node's own modules lose their bytecode too.
if (isOurs) setFlagsFromString(flag);
