import { showDecimal } from '../core/exact';
import { InputError } from '../core/input-error';
import { plural } from '../core/words';
import { GAME_IDS } from '../games/catalogue';
import type { Source } from '../games/format-contract';
import { loadFormats } from '../games/registry';
import { readDocument, type AnyDocument } from './document';
import { documentsOf, type Intent } from './foreign';
import { isRecord, readJson, refuseRepeatedKeys } from './json';
import { readLibrary } from './library';
import { namedFault } from './named-fault';
import { checkFileSize } from './size';

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export interface OpenOptions extends Intent {
  /** Fetches a file that lies in the same folder as `file`, by its base name. */
  beside?(name: string, file: InputFile): Promise<InputFile | undefined>;
}

export interface OpenedFile {
  name: string;
  /** Our own documents keep their ids; those made from another tool's file have new ones. */
  documents: AnyDocument[];
  /** Whatever was mended, guessed or left out. */
  notes: string[];
  /** The file, the place and the cause. A library or squadron of which some could be read has documents as well. */
  error?: string;
}

type Contents = Omit<OpenedFile, 'name'>;

const SAVE_AS_UTF8 = 'Save it again with the encoding UTF-8.';

function baseName(name: string): string {
  return name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1).toLowerCase();
}

/** Text copied from a forum or a chat often comes between lines of backticks. Its lines keep their numbers. */
function unfenced(text: string): string {
  const opening = /^\s*```\w*(?=\s)/.exec(text)?.[0];
  const isFenced = opening !== undefined && text.trimEnd().endsWith('```');
  return isFenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/```\w*/, '')
    : text;
}

/** Text that only starts like JSON may still be another format, so a fault in it is held until none claims it. */
async function sourceOf(file: InputFile, beside: Source['beside']): Promise<Source & { jsonFault?: unknown }> {
  checkFileSize(file.bytes.length);
  const source = { ...file, text: unfenced(new TextDecoder().decode(file.bytes)), beside };
  if (!/^\s*([{[]|\/[/*])/.test(source.text)) return source;
  try {
    return { ...source, json: await readJson(source.text) };
  } catch (jsonFault) {
    return { ...source, jsonFault };
  }
}

/** JSON is UTF-8. Read as that, a file saved in another encoding would lose letters from its names unnoticed. */
function checkEncoding(bytes: Uint8Array): void {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`It is not UTF-8 text. ${SAVE_AS_UTF8}`);
  }
}

async function readOurs(data: Record<string, unknown>): Promise<Contents> {
  // Editors find the JSON Schema by this key.
  delete data.$schema;
  if (data.kind !== 'library') return { documents: [await readDocument(data)], notes: [] };
  const { documents, faults } = await readLibrary(data);
  const binned = Array.isArray(data.bin) ? data.bin.length : 0;
  const notes =
    binned > 0 ? [`Left out ${plural(binned, 'document')} in its bin. Restoring it as a backup keeps the bin.`] : [];
  const [first, ...others] = faults;
  if (documents.length + faults.length === 0) throw new InputError('This library holds no documents.');
  if (first === undefined) return { documents, notes };
  return {
    documents,
    notes: [...others.map((fault) => `Left out ${fault}`), ...notes],
    error: `${plural(faults.length, 'record')} of ${showDecimal(faults.length + documents.length)} could not be read; ${first}`,
  };
}

async function readSource(source: Source & { jsonFault?: unknown }, intent: Intent): Promise<Contents> {
  const { json, jsonFault, text } = source;
  if (text.trim() === '') throw new InputError('It is empty.');
  if (json !== undefined && text.includes('\uFFFD')) checkEncoding(source.bytes);
  if (isRecord(json) && ('kind' in json || 'game' in json)) {
    await refuseRepeatedKeys(text, json);
    return readOurs(json);
  }
  if (jsonFault && /^\s*(\{|\[\s*[{[])/.test(text)) throw jsonFault;
  const known = ['Fleetwright'];
  for (const game of GAME_IDS) {
    const formats = await loadFormats(game);
    const format = formats.find((each) => each.recognises(source));
    if (format) {
      const reading = await format.read(source);
      const documents = await documentsOf(game, reading, intent);
      if (documents.length === 0) throw new InputError(`This ${format.name} file holds no ships.`);
      return { documents, notes: reading.notes, error: reading.error };
    }
    known.push(...formats.map((each) => each.name));
  }
  const advice = /[\0\uFFFD]/.test(text) ? ` If it is text, it is not UTF-8. ${SAVE_AS_UTF8}` : '';
  throw (
    jsonFault ?? new InputError(`It is in none of the formats that Fleetwright reads (${known.join(', ')}).${advice}`)
  );
}

function refused(thrown: unknown, json?: unknown): Contents {
  return { documents: [], notes: [], error: namedFault(thrown, json) };
}

/** Opens any files, whatever their names say they are. Never throws: a file that fails does not stop the others. */
export async function openFiles(
  files: readonly InputFile[],
  { beside, ...intent }: OpenOptions,
): Promise<OpenedFile[]> {
  const open = (file: InputFile): ReturnType<typeof sourceOf> =>
    sourceOf(file, async (name) => {
      const found = (await beside?.(name, file)) ?? files.find((each) => baseName(each.name) === baseName(name));
      return found && open(found);
    });
  const opened: OpenedFile[] = [];
  for (const file of files) {
    const { error, ...contents } = await open(file).then(
      (source) => readSource(source, intent).catch((thrown) => refused(thrown, source.json)),
      refused,
    );
    opened.push({ name: file.name, ...contents, ...(error && { error: `${file.name}: ${error}` }) });
  }
  return opened;
}
