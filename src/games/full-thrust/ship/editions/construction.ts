import type { Arc, Blueprint } from '../../schema';
import type { WingTable } from '../../tables/craft';
import type { Catalogue, Cost } from '../../tables/kind';
import type { Band } from '../../tables/types';
import type { Details, FittedPart, HullRow, Size } from '../details';

/** One line of the bill. Its mass and points are those of all that it covers. */
export interface Item extends Cost {
  label: string;
  part?: string;
}

/** What a hull may have in one way of building ships but not in another. */
export type Feature =
  | 'hullBoxes'
  | 'hullRows'
  | 'stealth'
  | 'streamlining'
  | 'flawed'
  | 'orientation'
  | 'civilian'
  | 'sections'
  | 'armour'
  | 'layers'
  | 'regenerating'
  | 'thrust'
  | 'advancedDrive'
  | 'advancedFtl'
  | 'tow'
  | 'gunboats';

export type Structure = Pick<
  Details,
  'hullRows' | 'crewStars' | 'drive' | 'hasCoreSystems' | 'freeFireControls' | 'power'
>;

/** A way of building ships: one for each edition, and the Sa'Vasku's own. */
export interface Construction {
  id: 'continuum' | 'fleet-book' | 'second' | 'savasku';
  name: string;
  /** The rule to cite, given its section in Continuum, the one book whose sections are numbered. */
  cite(section?: string): string;
  ring: readonly Arc[];
  kinds: Catalogue;
  wings: WingTable;
  features: readonly Feature[];
  hasCpv: boolean;
  topScreenLevel: number;
  warships: readonly Band[];
  carriers: readonly Band[];
  size(mass: number): Size;
  massOpen(blueprint: Blueprint): number;
  /** Hull, armour and drives. The basic hull comes first. */
  frame(blueprint: Blueprint): Item[];
  structure(blueprint: Blueprint, parts: readonly FittedPart[]): Structure;
}

/** An amount shared out evenly, with what is left over going one each to the first places. */
export function shareOut(amount: number, places: number): number[] {
  return Array.from({ length: places }, (_, place) => Math.floor(amount / places) + (place < amount % places ? 1 : 0));
}

/** Systems fail on 6 after the first row, 5 after the second and 4 after any other but the last. */
export function withThresholds(rows: readonly number[]): HullRow[] {
  const last = rows.findLastIndex((boxes) => boxes > 0);
  return rows.map((boxes, row) => (boxes > 0 && row < last ? { boxes, threshold: Math.max(4, 6 - row) } : { boxes }));
}
