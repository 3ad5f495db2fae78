import type { Option } from './types';

export function optionsOf(items: readonly { id: string; name: string }[]): Option<string>[] {
  return items.map(({ id, name }) => ({ value: id, label: name }));
}

/** The same, after one that stands for none of them. */
export function optionsOr(none: string, items: Parameters<typeof optionsOf>[0]): Option<string | undefined>[] {
  return [{ value: undefined, label: none }, ...optionsOf(items)];
}
