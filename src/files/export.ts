import type { DesignDocument, FleetDocument } from '../fleet/documents';
import { checkDesign } from '../fleet/evaluate';
import { entriesOf } from '../fleet/planning/subject';
import type { Game } from '../games/contract';
import type { Format, Writing } from '../games/format-contract';
import { loadFormats, loadGame } from '../games/registry';
import { EXTENSION, writeDocument, type AnyDocument } from './document';
import { writeLibrary } from './library';

/** One way to write a document out. */
export interface ExportTarget {
  /** What `fleetwright convert --to` takes. */
  id: string;
  name: string;
  extension: string;
  /** Added to the name of the file, where several targets have one extension. */
  suffix?: string;
  write(): Writing | Promise<Writing>;
}

/** The host makes it safe for the file system. */
export function fileNameFor(name: string, extension: string): string {
  return `${name.trim() || 'Untitled'}.${extension}`;
}

/** Designs and fleets, which are the kinds that other tools and the printed page know. */
export function isListable(document: AnyDocument): document is DesignDocument | FleetDocument {
  return document.kind === 'design' || document.kind === 'fleet';
}

function writerFor(
  game: Game,
  { writeDesign, writeFleet }: Format,
  [first, ...others]: [DesignDocument | FleetDocument, ...(DesignDocument | FleetDocument)[]],
): (() => Writing) | undefined {
  if (first.kind === 'design' && others.length === 0) {
    return writeDesign && (() => writeDesign(checkDesign(game, first), first.notes));
  }
  if (!writeFleet) return undefined;
  return () => {
    const entries = [first, ...others].flatMap((each) => entriesOf(game, each));
    const { text, notes } = writeFleet(first.name, entries);
    return { text, notes: others.length > 0 ? ['All the ships are written as one fleet.', ...notes] : notes };
  };
}

/** Our own format, then each other tool's that can hold these documents. */
export async function fileTargets(documents: readonly AnyDocument[]): Promise<ExportTarget[]> {
  const [only] = documents.length === 1 ? documents : [];
  const write = (): Writing => ({ text: only ? writeDocument(only) : writeLibrary(documents), notes: [] });
  const ours = { id: EXTENSION, name: 'Fleetwright file', extension: EXTENSION, write };
  const [first, ...others] = documents.filter(isListable);
  if (!first || !documents.every((each) => isListable(each) && each.game === first.game)) return [ours];
  const [game, formats] = await Promise.all([loadGame(first.game), loadFormats(first.game)]);
  const foreign = formats.flatMap((format) => {
    const write = writerFor(game, format, [first, ...others]);
    return write ? [{ id: format.id, name: format.name, extension: format.extensions[0] ?? 'txt', write }] : [];
  });
  return [ours, ...foreign];
}
