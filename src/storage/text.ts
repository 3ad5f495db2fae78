// A record's text is its document as JSON, on one line. A long ledger would hold the window up while it was written or
// read, so it comes last, and each run of its entries has a line of its own.
import { chunk } from 'es-toolkit';
import type { CampaignDocument } from '../campaign/schema';
import { breathe } from '../core/breathe';
import type { AnyDocument } from '../files/document';

export const RUN = 1_000;

export function hasLongLedger(document: AnyDocument): document is CampaignDocument {
  return document.kind === 'campaign' && document.ledger.length > RUN;
}

/** Entries never change, so a run that has been written before keeps its text. It is found by its first entry. */
const written = new WeakMap<object, { run: object[]; text: string }>();

function textOfRun(run: object[]): string {
  const first = run[0] as object;
  const known = written.get(first);
  if (known?.run.length === run.length && known.run.every((entry, index) => entry === run[index])) return known.text;
  const text = JSON.stringify(run).slice(1, -1);
  written.set(first, { run, text });
  return text;
}

/** `head` ends with an empty ledger, if there are runs to go in it. */
export function joined(head: unknown, runs: string[]): string {
  const text = JSON.stringify(head);
  return runs.length === 0 ? text : `${text.slice(0, -2)}\n${runs.join(',\n')}\n]}`;
}

/** The opposite of `joined`. The head is undefined if it is not JSON. */
export function parted(text: string): { head: unknown; runs: string[] } {
  const [first = '', ...lines] = text.split('\n');
  if (lines.pop() !== ']}') return { head: parsed(text), runs: [] };
  return { head: parsed(`${first}]}`), runs: lines.map((line) => (line.endsWith(',') ? line.slice(0, -1) : line)) };
}

export async function textOf(document: AnyDocument): Promise<string> {
  if (!hasLongLedger(document)) return JSON.stringify(document);
  const { ledger, ...head } = document;
  const runs: string[] = [];
  for (const run of chunk(ledger, RUN)) {
    runs.push(textOfRun(run));
    await breathe();
  }
  return joined({ ...head, ledger: [] }, runs);
}

/** Undefined if the text is not even JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parsedRun(run: string): unknown[] | undefined {
  return parsed(`[${run}]`) as unknown[] | undefined;
}

export async function isJson(text: string): Promise<boolean> {
  const { head, runs } = parted(text);
  for (const run of runs) {
    if (!parsedRun(run)) return false;
    await breathe();
  }
  return head !== undefined;
}
