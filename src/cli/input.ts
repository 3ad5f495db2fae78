import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, win32 } from 'node:path';
import { InputError } from '../core/input-error';
import { prepareSchemasWith } from '../core/validate';
import type { AnyDocument } from '../files/document';
import type { Intent } from '../files/foreign';
import { openFiles, type InputFile, type OpenedFile } from '../files/open';
import { checkFileSize } from '../files/size';
import { systemCause } from '../host/disk/system-cause';
import { compiledSchema } from './compiled-schemas';
import { note } from './output';

const STANDARD_INPUT = 'standard input';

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

/** Files that name others were made on Windows, where case does not matter. Only its folder and `others` are searched. */
async function beside(name: string, file: InputFile, others: readonly string[]): Promise<InputFile | undefined> {
  const folder = dirname(file.name);
  const wanted = win32.basename(name);
  const paths = [...readdirSync(folder).map((each) => join(folder, each)), ...others];
  const found =
    paths.find((each) => basename(each) === wanted) ??
    paths.find((each) => basename(each).toLowerCase() === wanted.toLowerCase());
  return found === undefined ? undefined : readFile(found);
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
      opened.push(...(await openFiles([file], { ...intent, beside: (name) => beside(name, file, paths) })));
    } catch (thrown) {
      const name = path === '-' ? STANDARD_INPUT : path;
      opened.push({ name, documents: [], notes: [], error: `${name}: ${systemCause(thrown)}` });
    }
  }
  for (const { name, notes } of opened) for (const remark of notes) note(`${name}: ${remark}`);
  return opened;
}

/** Every document of every file. If any cannot be used, none is, unless one is to be picked from those that can. */
export async function openAll(paths: readonly string[], { pick }: { pick?: string } = {}): Promise<AnyDocument[]> {
  const opened = await openPaths(paths);
  for (const { error, documents } of opened) {
    if (error && (pick === undefined || documents.length === 0)) throw new InputError(error);
    if (error) note(error);
  }
  return opened.flatMap((file) => file.documents);
}
