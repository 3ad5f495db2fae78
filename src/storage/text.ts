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

/** `head` ends with an empty ledger, if there are runs to go in it. */
export function joined(head: unknown, runs: Text[]): Text {
  const text = JSON.stringify(head);
  if (runs.length === 0) return text;
  return new Blob([text.slice(0, -2), ...runs.flatMap((run, index) => [index === 0 ? '\n' : ',\n', run]), '\n]}']);
}

/** The opposite of `joined`. The head is undefined if it is not JSON. */
export function parted(text: string): { head: unknown; runs: string[] } {
  const [first = '', ...lines] = text.split('\n');
  if (lines.pop() !== ']}') return { head: parsed(text), runs: [] };
  return { head: parsed(`${first}]}`), runs: lines.map((line) => (line.endsWith(',') ? line.slice(0, -1) : line)) };
}

/** A long text is a Blob, which the browser copies, stores and hands to a worker away from the window. */
export type Text = string | Blob;

export async function plainText(text: Text): Promise<string> {
  return typeof text === 'string' ? text : text.text();
}

/** Entries never change, so a run that has been written before is kept. It is found by its first entry. */
const written = new WeakMap<object, { run: object[]; line: Blob }>();

function lineOf(run: object[]): Blob {
  const first = run[0] as object;
  const known = written.get(first);
  if (known?.run.length === run.length && known.run.every((entry, index) => entry === run[index])) return known.line;
  const line = new Blob([JSON.stringify(run).slice(1, -1)]);
  written.set(first, { run, line });
  return line;
}

export async function textOf(document: AnyDocument): Promise<Text> {
  if (!hasLongLedger(document)) return JSON.stringify(document);
  const { ledger, ...head } = document;
  const lines: Blob[] = [];
  for (const run of chunk(ledger, RUN)) {
    lines.push(lineOf(run));
    await breathe();
  }
  return joined({ ...head, ledger: [] }, lines);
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
