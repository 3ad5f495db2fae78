import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, win32 } from 'node:path';
import { InputError } from '../core/input-error';
import { prepareSchemasWith } from '../core/validate';
import { listed } from '../core/words';
import type { AnyDocument } from '../files/document';
import type { Intent } from '../files/foreign';
import { openFiles, type InputFile, type OpenedFile } from '../files/open';
import { checkFileSize } from '../files/size';
import { systemCause } from '../host/disk/system-cause';
import { compiledSchema } from './compiled-schemas';
import { note } from './output';

const STANDARD_INPUT = 'standard input';
const MOST_NAMED = 12;

/** Compiling the schemas takes about as long as checking this many bytes without them. */
const WORTH_COMPILING = 60_000;

/** A pipe has no size to check beforehand, and may never end. */
async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readFile(path: string): Promise<InputFile> {
  if (path === '-') return { name: STANDARD_INPUT, bytes: await readStream(process.stdin) };
  const stats = statSync(path);
  if (stats.isDirectory()) throw new InputError('It is a folder. Name the files in it.');
  checkFileSize(stats.size);
  const bytes = stats.isFile() ? readFileSync(path) : await readStream(createReadStream(path));
  return { name: path, bytes };
}

/** Files that name others were made on Windows, where case does not matter. Only the same folder is searched. */
async function beside(name: string, file: InputFile): Promise<InputFile | undefined> {
  const folder = dirname(file.name);
  const wanted = win32.basename(name);
  const names = readdirSync(folder);
  const found =
    names.find((each) => each === wanted) ?? names.find((each) => each.toLowerCase() === wanted.toLowerCase());
  return found === undefined ? undefined : readFile(join(folder, found));
}

/** One result for each path, in order. What was mended or left out is noted on standard error. */
export async function openPaths(
  paths: readonly string[],
  intent: Intent = { newId: () => crypto.randomUUID() },
): Promise<OpenedFile[]> {
  const opened: OpenedFile[] = [];
  for (const path of paths) {
    try {
      const file = await readFile(path);
      if (file.bytes.length * paths.length > WORTH_COMPILING) prepareSchemasWith(compiledSchema);
      opened.push(...(await openFiles([file], { ...intent, beside })));
    } catch (thrown) {
      const name = path === '-' ? STANDARD_INPUT : path;
      opened.push({ name, documents: [], notes: [], error: `${name}: ${systemCause(thrown)}` });
    }
  }
  for (const { name, notes } of opened) for (const remark of notes) note(`${name}: ${remark}`);
  return opened;
}

/** Every document of every file. If any file cannot be used, none is. */
export async function openAll(paths: readonly string[]): Promise<AnyDocument[]> {
  const opened = await openPaths(paths);
  const error = opened.find((file) => file.error)?.error;
  if (error) throw new InputError(error);
  return opened.flatMap((file) => file.documents);
}

/** One of several things by its name or its number from 1, or the only one. `option` is how the user says which. */
export function pick<Thing>(
  things: readonly Thing[],
  nameOf: (thing: Thing) => string,
  wanted: string | undefined,
  { file, option }: { file: string; option?: string },
): Thing {
  const named = things.filter((thing) => wanted === undefined || nameOf(thing).toLowerCase() === wanted.toLowerCase());
  const found = named.length === 1 ? named[0] : things[Number(wanted) - 1];
  if (found !== undefined) return found;
  if (things.length === 0) throw new InputError('It holds nothing that this command can use.', file);
  const names = things.slice(0, MOST_NAMED).map((thing, index) => `“${nameOf(thing)}” (${index + 1})`);
  const held = listed(things.length > MOST_NAMED ? [...names, `${things.length - MOST_NAMED} more`] : names);
  const problem = wanted === undefined ? '' : `${named.length > 1 ? 'Several are' : 'Nothing is'} called “${wanted}”. `;
  throw new InputError(
    `${problem}It holds ${held}. ${option ? `Choose one with ${option}, by its name or number.` : 'One is needed.'}`,
    file,
  );
}
