import { newHullId, setMember } from '../../../../games/star-fleet-battles/editing/edits';
import {
  MAX,
  type Blueprint,
  type CustomPart,
  type Part,
  type SfbSpec,
} from '../../../../games/star-fleet-battles/schema';
import { customKind, kindOf } from '../../../../games/star-fleet-battles/ship/boxes';
import { PLAIN_FIGHTER } from '../../../../games/star-fleet-battles/ship/fighters';
import {
  CATEGORIES,
  isWeapon,
  SYSTEMS,
  type System,
  type SystemKind,
} from '../../../../games/star-fleet-battles/tables/systems';
import type { PickerItem } from '../../../controls/types';

const KINDS = Object.entries(SYSTEMS) as [SystemKind, System][];

/** The boxes that need only a number, and so are entered in a grid. */
export const PLAIN_KINDS = KINDS.filter(
  ([kind, system]) => !isWeapon(system) && system.category !== 'device' && kind !== 'fighter',
).map(([kind]) => kind);

/** Those that a ship on a paper sheet still needs, for its loadout. */
export const LOADOUT_KINDS: SystemKind[] = ['cargo', 'tractor', 'shuttle', 'mine-rack'];

/** The part that the grid's field for this kind edits. Any others of the kind, and those that a refit changes, are listed as groups. */
export function gridPart({ parts }: Blueprint, kind: string): Part | undefined {
  if (!(PLAIN_KINDS as string[]).includes(kind)) return undefined;
  return parts.find((part) => part.kind === kind && !part.addedBy && !part.removedBy);
}

export interface KindItem extends PickerItem {
  custom?: CustomPart;
}

export function kindItems(own: readonly CustomPart[]): KindItem[] {
  const items = KINDS.map(([id, { name, label, category }]) => ({
    id,
    name,
    group: CATEGORIES[category],
    aside: label,
    keywords: `${label} ${label.replace('-', '')}`,
  }));
  const plain = ({ id }: PickerItem): number => Number((PLAIN_KINDS as string[]).includes(id));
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

/** Returns the new part's id. A full hull takes no more. */
export function addPart(hull: Blueprint, kind: string, more: Partial<Part> = {}): string | undefined {
  if (hull.parts.length >= MAX.parts) return undefined;
  const { system, custom, unknown } = kindOf(kind, hull);
  const id = newHullId(custom || unknown ? 'custom' : kind, hull);
  const usual = {
    ...(system.arc && { arcs: [system.arc] }),
    ...(kind === 'fighter' && { fighter: { ...PLAIN_FIGHTER } }),
  };
  hull.parts.push({ count: 1, ...usual, ...more, id, kind });
  return id;
}

/** A refit of this year, which the ship takes at once. Returns its id. */
export function addRefit({ blueprint, fit, rules }: SfbSpec, name: string): string | undefined {
  if (blueprint.refits.length >= MAX.refits) return undefined;
  const id = newHullId('refit', blueprint);
  blueprint.refits.push({ id, name, year: rules.year, bpv: 0, shields: [0, 0, 0, 0, 0, 0] });
  setMember(fit.refits, id, true);
  return id;
}
