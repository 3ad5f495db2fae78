import { LIMITS } from '../../../core/fields';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../../core/input-error';
import type { Source } from '../../format-contract';

/** A Shipyard file is a few thousand bytes, comments and all. */
const LARGEST_FILE = 2_000_000;
const LONGEST_RECORD = 10_000;
/** Shipyard does not escape a quote inside a name, so a name ends only at a quote before a comma. */
const FIELD = /(?:^|,)\s*(?:"(.*?)"\s*(?=,|$)|([^,]*))/g;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;

export interface Line {
  /** From 1. */
  number: number;
  text: string;
}

/** Shipyard's files are 8-bit Windows text. One that an editor has saved as Unicode says so by its byte order mark. */
export function linesOf({ bytes, text: asUtf8 }: Source): Line[] {
  if (bytes.length > LARGEST_FILE) throw new InputError(`A Shipyard file is at most ${LARGEST_FILE / 1e6} MB.`);
  const text = legacyHookDecode(bytes, 'windows-1252');
  const hasLostLetters = !asUtf8.includes('\uFFFD') && !text.includes(asUtf8);
  if (text.includes('\0') || hasLostLetters)
    throw new InputError('It is not the 8-bit text that Shipyard writes. Save it again as ANSI, or as UTF-8 with BOM.');
  return text.split(/\r*\n|\r/).map((each, index) => ({ number: index + 1, text: each }));
}

function fieldsIn(text: string): string[] {
  if (!text.includes('"')) return text ? text.split(',').map((field) => field.trim()) : [];
  return Array.from(text.matchAll(FIELD), ([, quoted, bare = '']) => (quoted ?? bare).trim());
}

/** One line of comma-separated fields, counted from 0. Records grew over time, so a missing field is zero. */
export class Fields {
  readonly #fields: string[];
  readonly #place: string;

  constructor(name: string, line?: Line) {
    this.#place = line ? `line ${line.number} (${name})` : name;
    const text = line?.text.trim() ?? '';
    if (text.length > LONGEST_RECORD)
      throw new InputError(`It is over ${LONGEST_RECORD} characters long.`, this.#place);
    this.#fields = fieldsIn(text);
  }

  get length(): number {
    return this.#fields.length;
  }

  fault(index: number, cause: string): InputError {
    return new InputError(cause, `${this.#place}, field ${index + 1}`);
  }

  /** Shipyard writes amounts to four places, and with a decimal comma those stand as a field of their own. */
  refuseDecimalComma(index: number): void {
    if (this.text(index + 1) !== '0000') return;
    throw this.fault(
      index,
      'Its numbers have decimal commas. Set Windows to a decimal point, and save it from Shipyard again.',
    );
  }

  text(index: number): string {
    return (this.#fields[index] ?? '').slice(0, LIMITS.name);
  }

  signed(index: number, absent = 0): number {
    const field = this.#fields[index];
    if (!field) return absent;
    if (!NUMBER.test(field)) throw this.fault(index, `“${field.slice(0, 40)}” is not a number.`);
    return Number(field) || 0;
  }

  amount(index: number, most: number, least = 0): number {
    const value = this.signed(index);
    if (value < least || value > most) throw this.fault(index, `${value} is outside the range ${least} to ${most}.`);
    return value;
  }

  whole(index: number, most: number, least = 0): number {
    const value = this.amount(index, most, least);
    if (!Number.isInteger(value)) throw this.fault(index, `${value} is not a whole number.`);
    return value;
  }

  /** The option that the field numbers, from 0. */
  pick<T>(index: number, options: readonly T[]): T {
    return options[this.whole(index, options.length - 1)] as T;
  }

  /** For the fields in which 0 means yes. */
  zeroForYes(index: number): boolean {
    return this.signed(index, 1) === 0;
  }

  /** For the fields in which 0 means no. */
  flag(index: number): boolean {
    return this.signed(index) !== 0;
  }

  /** Whether any field from here on is −1, which is how Shipyard marks a part as refitted. */
  marked(from: number): boolean {
    return this.#fields.includes('-1', from);
  }
}
