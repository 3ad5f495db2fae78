import { sumBy } from 'es-toolkit';
import { divideRoundingHalfUp } from '../../../core/exact';
import type { Spec } from '../../contract';
import type { FullThrust, Wing } from '../schema';
import { MUNITIONS } from '../tables/munitions';
import { fitSquadron, fitWing } from './craft';
import { FRAME, type FittedPart, type FittedSquadron, type FittedWing } from './details';
import { constructionOf } from './editions';
import type { Construction, Item } from './editions/construction';
import { fitParts } from './parts';
import { roundsIn, storesOf, type Store } from './stowage';

export type ShipSpec = Spec<FullThrust>;

/** A ship read and priced, but not yet checked. */
export interface Build extends ShipSpec {
  construction: Construction;
  parts: FittedPart[];
  stores: Store[];
  wings: FittedWing[];
  squadrons: FittedSquadron[];
  items: Item[];
  massUsed: number;
  massOpen: number;
}

export const LEAST_FLAWED_MASS = 60;

export function times(quantity: number, label: string): string {
  return quantity === 1 ? label : `${quantity} × ${label}`;
}

export function itemOf(row: FittedPart | FittedWing): Item {
  const { id, name, quantity, points, cpv = points } = row;
  const { mass, working } = 'mass' in row ? row : { mass: 0, working: undefined };
  const label = times(quantity, 'mass' in row ? name : `${name} wing`);
  return { label, part: id, mass: mass * quantity, points: points * quantity, cpv: cpv * quantity, working };
}

export function chargedRounds({ part, load }: Store): Item[] {
  return roundsIn(load).flatMap(([munition, rounds]) => {
    const { name, price, charged } = MUNITIONS[munition];
    return charged ? [{ label: times(rounds, name), part: part.id, mass: 0, points: price * rounds }] : [];
  });
}

/** CPV prices the basic hull by the square of the mass that fights. */
function combatHull(mass: number, parts: readonly FittedPart[]): number {
  const fighting = mass - sumBy(parts, (part) => (part.entry?.nonCombat ? part.mass * part.quantity : 0));
  return Math.max(1, divideRoundingHalfUp(fighting * fighting, 100));
}

export const cpvOf = (item: Item): number => item.cpv ?? item.points;

export function priceOf(items: readonly Item[]): { points: number; cpv: number } {
  return { points: sumBy(items, (item) => item.points), cpv: sumBy(items, cpvOf) };
}

/** A fifth off, with the price that is left rounded up. */
function flawDiscount(items: readonly Item[]): Item {
  const discount = (price: number): number => Math.ceil((4 * price) / 5) - price;
  const { points, cpv } = priceOf(items);
  return { label: 'Flawed design', part: FRAME.hull, mass: 0, points: discount(points), cpv: discount(cpv) };
}

const handedOn = new WeakMap<object, Build>();

/** A reader builds a ship to compare its price with the file's. The next to build it takes that work over. */
export function handOn(ship: Build): void {
  handedOn.set(ship.blueprint, ship);
}

/** A wing that names no hangar, as ftShipBuilder saves a launched one, has the first that is free. */
function withHangars(wings: readonly Wing[], parts: readonly FittedPart[]): readonly Wing[] {
  if (wings.every(({ hangar }) => hangar !== undefined)) return wings;
  const free = new Map(parts.filter(({ kind }) => kind === 'hangar').map(({ id, quantity }) => [id, quantity]));
  const take = (hangar: string, quantity: number): void => void free.set(hangar, (free.get(hangar) ?? 0) - quantity);
  for (const { hangar, quantity } of wings) if (hangar !== undefined) take(hangar, quantity);
  return wings.map((wing) => {
    const [hangar] = wing.hangar === undefined ? ([...free].find(([, room]) => room >= wing.quantity) ?? []) : [];
    if (hangar !== undefined) take(hangar, wing.quantity);
    return hangar === undefined ? wing : { ...wing, hangar };
  });
}

export function build(spec: ShipSpec): Build {
  const { blueprint, fit, loadout, rules } = spec;
  const handed = handedOn.get(blueprint);
  if (handed?.loadout === loadout && handedOn.delete(blueprint)) return { ...handed, fit, rules };
  const construction = constructionOf(blueprint);
  const parts = fitParts(blueprint, loadout);
  const stores = storesOf(parts, loadout);
  const wings = withHangars(loadout.wings, parts).map((wing) => fitWing(wing, construction.wings));
  const squadrons = loadout.squadrons.map(fitSquadron);
  const items = [
    ...construction
      .frame(blueprint)
      .map((item, index) => (index === 0 ? { cpv: combatHull(blueprint.mass, parts), ...item } : item)),
    ...parts.map(itemOf),
    // An opponent's copy prices its stores as it does its hangars: empty.
    ...(loadout.concealed ? [] : stores.flatMap(chargedRounds)),
    ...wings.map(itemOf),
    ...squadrons.map(({ id, name, points }) => ({ label: name, part: id, mass: 0, points })),
  ];
  if (blueprint.flawed && blueprint.mass >= LEAST_FLAWED_MASS && construction.features.includes('flawed')) {
    items.push(flawDiscount(items));
  }
  const [massUsed, massOpen] = [sumBy(items, (item) => item.mass), construction.massOpen(blueprint)];
  return { blueprint, fit, loadout, rules, construction, parts, stores, wings, squadrons, items, massUsed, massOpen };
}
