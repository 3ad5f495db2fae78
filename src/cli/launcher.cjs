#!/usr/bin/env node
/* eslint-disable @typescript-eslint/no-require-imports */
// Runs the bundled program with the bytecode that the build left beside each chunk, since compiling takes longer than
// most commands do. V8 turns down bytecode made by another Node, and then compiles as usual.
const { existsSync, readFileSync } = require('node:fs');
const { wrap } = require('node:module');
const { join } = require('node:path');
const { Script } = require('node:vm');

const chunks = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!chunks.has(name)) {
    const [filename, chunk] = [join(__dirname, name), { exports: {} }];
    const cachedData = existsSync(`${filename}.v8`) ? readFileSync(`${filename}.v8`) : undefined;
    const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
    chunks.set(name, chunk);
    script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  }
  return chunks.get(name).exports;
}

load(JSON.parse(readFileSync(join(__dirname, 'package.json'), 'utf8')).main);
