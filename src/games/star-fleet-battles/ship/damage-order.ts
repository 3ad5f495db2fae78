import { sortBy } from 'es-toolkit';
import type { SfbShip } from '../schema';
import { SYSTEMS, type Category } from '../tables/systems';
import type { BoxGroup } from './boxes';

const CATEGORY_ORDER: Category[] = ['power', 'phaser', 'heavy', 'rack', 'control', 'hull', 'utility', 'device'];
const KINDS = Object.keys(SYSTEMS);
const RATINGS = ['sensor', 'scanner', 'damage-control', 'excess-damage'];

/** Armor goes with the shields, since it is hit next. */
const categoryPlace = ({ kind, system }: BoxGroup): number =>
  kind === 'armor' ? -1 : CATEGORY_ORDER.indexOf(system.category);

/** The player's own parts follow those of the tables. */
const kindPlace = ({ kind }: BoxGroup): number => (KINDS.includes(kind) ? KINDS.indexOf(kind) : KINDS.length);

/** The ids of the SSD's tracks, as a player reads them off after a game. */
export function damageOrder({ evaluation: { details } }: SfbShip): string[] {
  return [
    ...details.shields.map((_, index) => `shield-${index + 1}`),
    ...sortBy(details.groups, [categoryPlace, kindPlace]).map(({ id }) => id),
    ...RATINGS,
  ];
}
