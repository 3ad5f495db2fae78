import * as z from 'zod';
import { LIMITS } from '../core/fields';
import { validate } from '../core/validate';
import { FORMAT_VERSION } from '../fleet/documents';
import { readDocument, versionOf, type AnyDocument } from './document';
import { isRecord, writeJson } from './json';
import { namedFault } from './named-fault';

const MOST_RECORDS = 200_000;

/** Many documents in one file. Each record carries its own version, and is read by itself. Open ignores the bin. */
export function librarySchema<Item>(record: z.ZodType<Item>): z.ZodType<{ documents: Item[]; bin?: Item[] }> {
  return z.strictObject({
    kind: z.literal('library'),
    version: z.literal(FORMAT_VERSION),
    documents: z.array(record).max(MOST_RECORDS),
    bin: z.array(record).max(MOST_RECORDS).optional(),
  });
}

export function writeLibrary(documents: readonly AnyDocument[]): string {
  return writeJson({ kind: 'library', version: FORMAT_VERSION, documents });
}

/** The records that can be read, and what is wrong with each of the others. */
export async function readLibrary(
  data: Record<string, unknown>,
): Promise<{ documents: AnyDocument[]; faults: string[] }> {
  versionOf(data);
  const documents: AnyDocument[] = [];
  const faults: string[] = [];
  for (const [index, record] of validate(librarySchema(z.unknown()), data).documents.entries()) {
    try {
      documents.push(await readDocument(record));
    } catch (thrown) {
      const name = isRecord(record) && typeof record.name === 'string' ? record.name.slice(0, LIMITS.name) : '';
      faults.push(`record ${index + 1}${name && ` (“${name}”)`}: ${namedFault(thrown, record)}`);
    }
  }
  return { documents, faults };
}
