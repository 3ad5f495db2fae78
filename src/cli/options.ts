/** Options that several commands have. */
import { Option } from 'commander';
import { PAPERS } from '../drawing/paper';

/** One of the keys of `values`, in capitals or not: people write "A4". */
export function choiceOption(flags: string, about: string, values: object): Option {
  const option = new Option(flags, about).choices(Object.keys(values));
  const check = option.parseArg;
  return option.argParser((given, previous) => check?.(given.toLowerCase(), previous));
}

export function paperOption(): Option {
  return choiceOption('--paper <size>', 'Paper size; a4 unless given', PAPERS);
}

export function forceOption(): Option {
  return new Option('--force', 'Allow OUT to replace an input');
}
