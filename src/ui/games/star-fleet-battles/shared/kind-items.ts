import { isPlainKind } from '../../../../games/star-fleet-battles/editing/hull-edits';
import type { CustomPart } from '../../../../games/star-fleet-battles/schema';
import { customKind } from '../../../../games/star-fleet-battles/ship/boxes';
import { CATEGORIES, SYSTEMS } from '../../../../games/star-fleet-battles/tables/systems';
import type { PickerItem } from '../../../controls/types';

/** A box's label with and without its hyphen, for a search: "PL-F" and "PLF". */
export function asTyped(label: string): string {
  return `${label} ${label.replace('-', '')}`;
}

export interface KindItem extends PickerItem {
  custom?: CustomPart;
}

/** Every kind of box, for a palette. Those that the grid takes come last. */
export function kindItems(own: readonly CustomPart[]): KindItem[] {
  const items = Object.entries(SYSTEMS).map(([id, { name, label, category }]) => ({
    id,
    name,
    group: CATEGORIES[category],
    aside: label,
    keywords: asTyped(label),
  }));
  const plain = ({ id }: PickerItem): number => Number(isPlainKind(id));
  return [
    ...own.map((custom) => ({
      id: customKind(custom),
      name: custom.name,
      group: 'Your own',
      aside: custom.label,
      custom,
    })),
    ...items.sort((a, b) => plain(a) - plain(b)),
  ];
}
