import { isError, type PlainFinding } from '../core/finding';
import type { Table } from '../core/report';

export const EXIT = { ruleBroken: 1, unusable: 2 } as const;

/** Controls can move the cursor or retitle the window, and direction marks can reorder a line. */
const UNSAFE = /[^\P{Cc}\n]|\p{Bidi_Control}/gu;
const DOUBLE_WIDTH = /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFF01-\uFF60]|\p{Emoji_Presentation}/gu;

/** Users' text, made fit for one line of a terminal. */
export function plain(text: string): string {
  return text.replace(/\s*[\r\n]\s*/g, ' ').replace(UNSAFE, ' ');
}

export function say(text: string): void {
  process.stdout.write(`${text.replace(UNSAFE, ' ')}\n`);
}

export function sayJson(data: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  say(JSON.stringify(data, null, 2).replace(UNSAFE, escaped));
}

/** A remark beside the result, on standard error. */
export function note(text: string): void {
  process.stderr.write(`fleetwright: ${plain(text).trim()}\n`);
}

export function fail(cause: string): void {
  note(cause);
  process.exitCode = EXIT.unusable;
}

/** A file that could not be used outranks a broken rule. */
export function exitBy(findings: readonly PlainFinding[]): void {
  if (findings.some(isError)) process.exitCode ||= EXIT.ruleBroken;
}

export function findingText({ severity, message, rule }: PlainFinding): string {
  return plain(`${severity}: ${message} [${rule}]`);
}

function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : [...text.replace(/\p{M}/gu, '').replace(DOUBLE_WIDTH, '  ')].length;
}

export function tableText({ title, columns, rows }: Table): string {
  const headings = columns.map((column) => column.heading);
  const lines = [headings, ...rows].map((cells) => cells.map(plain));
  const widths = columns.map((_, at) => lines.reduce((widest, cells) => Math.max(widest, widthOf(cells[at] ?? '')), 0));
  const aligned = (cell: string, at: number): string => {
    const padding = ' '.repeat(Math.max(0, (widths[at] ?? 0) - widthOf(cell)));
    return columns[at]?.align === 'end' ? padding + cell : cell + padding;
  };
  const [head = '', ...body] = lines.map((cells) => cells.map(aligned).join('  ').trimEnd());
  const rule = widths.map((width) => '-'.repeat(width)).join('  ');
  return [...(title ? [plain(title)] : []), ...(head ? [head, rule] : []), ...body].join('\n');
}
