/** Options that several commands have. */
import { InvalidArgumentError, Option } from 'commander';
import { PAPERS } from '../drawing/paper';

/** One of the keys of `values`, in capitals or not: people write "A4". */
export function choiceOption(flags: string, about: string, values: object): Option {
  const option = new Option(flags, about).choices(Object.keys(values));
  const check = option.parseArg;
  return option.argParser((given, previous) => check?.(given.toLowerCase(), previous));
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function onlyOnce(value: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('It may be given only once.');
  return value;
}

export function paperOption(): Option {
  return choiceOption('--paper <size>', 'Paper size; a4 unless given', PAPERS);
}

export function forceOption(): Option {
  return new Option('--force', 'Write OUT even if it is an input, holds something else, or has the wrong extension');
}
