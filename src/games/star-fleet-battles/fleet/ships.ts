import type { SfbEntry } from '../schema';
import type { Trait } from '../tables/traits';

// Ways to count the ships of a fleet.

export type Ships = readonly SfbEntry[];
export type Test = (ship: SfbEntry) => boolean;

export const is =
  (trait: Trait): Test =>
  (ship) =>
    ship.blueprint.traits.includes(trait);
export const sized =
  (sizeClass: number): Test =>
  (ship) =>
    ship.blueprint.sizeClass === sizeClass;
/** Every ship of size class 5 is taken for a PF. */
export const isPf = sized(5);
export const isShip: Test = (ship) => !isPf(ship);
export const sumOf = (ships: Ships, each: (ship: SfbEntry) => number | boolean): number =>
  ships.reduce((all, ship) => all + Number(each(ship)) * ship.quantity, 0);
