import type { LedgerEntry } from '../campaign/ledger/entry';
import type { CampaignDocument } from '../campaign/schema';
import { InputError } from '../core/input-error';
import type { AnyDocument } from '../files/document';
import type { Roster } from '../files/read-roster';
import { linesOf, parsed, parsedRun, parted, type Text } from './text';

/** A stored document that cannot be read. The rest of the library is unharmed. */
export class DamagedRecord extends Error {
  override name = 'DamagedRecord';

  constructor(
    readonly id: string,
    readonly documentName: string,
    readonly text: string,
    cause: string,
  ) {
    super(cause);
  }
}

export function passOverDamage(thrown: unknown): undefined {
  if (!(thrown instanceof DamagedRecord)) throw thrown;
}

function garbled(): never {
  throw new InputError('Its record is missing or garbled.');
}

function* entriesIn(runs: string[]): Generator<unknown[]> {
  for (const run of runs) yield parsedRun(run) ?? garbled();
}

/** A fleet of more ships than this is read in slices. */
const MANY_SHIPS = 100;

function isLargeFleet(head: unknown): head is Roster {
  const { kind, designs, ships } = Object(head) as Record<string, unknown>;
  return kind === 'fleet' && Array.isArray(designs) && Array.isArray(ships) && ships.length > MANY_SHIPS;
}

/** The schemas load on first use: listing the library needs none. */
async function documentIn(lines: string[]): Promise<AnyDocument> {
  const { head = garbled(), runs } = parted(lines);
  const { readDocument } = await import('../files/document');
  if (runs.length === 0 && !isLargeFleet(head)) return readDocument(head);
  const document = await readDocument(isLargeFleet(head) ? { ...head, designs: [], ships: [] } : head);
  // One of an older format is migrated whole.
  if (document.version !== (head as AnyDocument).version) return readDocument(parsed(lines.join('\n')) ?? garbled());
  if (document.kind === 'fleet') return (await import('../files/read-roster')).withRoster(document, head as Roster);
  if (document.kind !== 'campaign') return document;
  return (await import('../campaign/ledger/read-in-runs')).withLedger(document, entriesIn(runs));
}

/** A campaign that a worker has just checked, so that there is no need to do so again. */
export async function readChecked(text: Text): Promise<AnyDocument> {
  const [lines, { withLedger }] = await Promise.all([linesOf(text), import('../campaign/ledger/read-in-runs')]);
  const { head, runs } = parted(lines);
  return withLedger(head as CampaignDocument, entriesIn(runs), (entry) => entry as LedgerEntry);
}

export function readRecord(id: string, name: string, lines: string[]): Promise<AnyDocument> {
  return documentIn(lines).catch((cause) => {
    throw cause instanceof InputError ? new DamagedRecord(id, name, lines.join('\n'), cause.message) : cause;
  });
}
