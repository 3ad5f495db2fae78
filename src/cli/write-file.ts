import { readFileSync, statSync, writeFileSync, type Stats } from 'node:fs';
import { extname } from 'node:path';
import { attempt } from 'es-toolkit';
import { InputError } from '../core/input-error';
import { systemCause } from '../host/disk/system-cause';
import { plain, say } from './output';

interface Guards {
  /** That of the format being written. */
  extension: string;
  /** Files that may not be replaced, by whatever name or link. */
  inputs: readonly string[];
  force?: boolean;
}

/** Each of these promises one format. */
const EXTENSIONS = ['fleetwright', 'pdf', 'png', 'svg', 'csv', 'hgs', 'tcs'];
/** A document's kind and name come within so many bytes. */
const OPENING = 5_000;

function statOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}

/** Says what went into a file, unless the file is the output itself. */
export function sayWritten(path: string, what: string): void {
  if (path !== '-' && statOf(path)?.isFile()) say(plain(`${path}: ${what}`));
}

function writeToStandardOutput(data: string | Uint8Array): void {
  if (!process.stdout.isTTY) process.stdout.write(data);
  else if (typeof data === 'string') say(data.trimEnd());
  else throw new InputError('A terminal cannot show this. Name a file with -o, or redirect the output.');
}

/** 'the fleet "Raiders"', if this is a Fleetwright document. */
function documentIn(data: string | Uint8Array): string | undefined {
  const opening = Buffer.from(data.slice(0, OPENING)).toString();
  const [, kind, name] =
    /^\s*\{.*?"kind":\s*"(design|fleet|pack|campaign|library)".*?"name":\s*("(?:[^"\\]|\\.)*")/s.exec(opening) ?? [];
  return kind && (kind === 'library' ? 'a library' : `the ${kind} ${name}`);
}

/** The same for another tool's JSON, by the first name in it. */
function foreignIn(data: string | Uint8Array): string | undefined {
  const [, json] = attempt(() => JSON.parse(new TextDecoder().decode(Buffer.from(data))) as unknown);
  const { name } = Object([json].flat()[0]) as { name?: unknown };
  return typeof name === 'string'
    ? `${JSON.stringify(name)}${Array.isArray(json) ? ' and others' : ''}, in another tool’s format`
    : undefined;
}

const contentsOf = (data: string | Uint8Array): string | undefined => documentIn(data) ?? foreignIn(data);

/** With `-o *.fleetwright` the shell makes the first file the output, so more than the inputs needs guarding. */
function objectionTo(path: string, data: string | Uint8Array, { extension, inputs }: Guards): string | undefined {
  // Shipyard's files are often passed on as "scout.hgs.txt".
  const named = extname(path.toLowerCase().replace(/(?<=\.(hgs|tcs))\.txt$/, '')).slice(1);
  const existing = statOf(path);
  const isSame = (input?: Stats): boolean => input?.ino === existing?.ino && input?.dev === existing?.dev;
  if (existing?.isFile() && inputs.map(statOf).some(isSame)) return 'It is also an input';
  if (named !== extension && EXTENSIONS.includes(named)) return `This command writes a .${extension} file`;
  if (!existing?.isFile() || existing.size === 0) return undefined;
  const old = readFileSync(path);
  const held = contentsOf(old);
  if (held && held !== contentsOf(data)) return `It holds ${held}`;
  const isOtherThanPdf = named !== 'pdf' && old.subarray(0, 4).toString() !== '%PDF';
  return extension === 'pdf' && isOtherThanPdf ? 'It exists and is not a PDF' : undefined;
}

/** A long job can ask before it has its data. */
export function checkOutput(path: string, guards: Guards, data: string | Uint8Array = ''): void {
  try {
    const objection = path !== '-' && !guards.force && objectionTo(path, data, guards);
    if (objection) throw new InputError(`${objection}. Name another file, or add --force to write this one.`);
  } catch (thrown) {
    throw new InputError(systemCause(thrown), path);
  }
}

/** Writes the whole file or none of it. */
export async function writeOut(path: string, data: string | Uint8Array, guards: Guards): Promise<void> {
  if (path === '-') return writeToStandardOutput(data);
  checkOutput(path, guards, data);
  try {
    const existing = statOf(path);
    if (existing?.isDirectory()) throw new InputError('It is a folder. Name a file to write.');
    // A pipe or a device cannot be replaced by renaming.
    if (existing && !existing.isFile()) return writeFileSync(path, data);
    await (await import('atomically')).writeFile(path, data, { timeout: 500 });
  } catch (thrown) {
    throw new InputError(systemCause(thrown), path);
  }
}
