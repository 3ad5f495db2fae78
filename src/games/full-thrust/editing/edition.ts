/** Carries a design from one edition to another. */
import { omit } from 'es-toolkit';
import { MOST, type Blueprint, type Edition, type Loadout, type Part } from '../schema';
import type { ShipSpec } from '../ship/build';
import type { FittedPart } from '../ship/details';
import { constructionOf, KNOWN_KINDS } from '../ship/editions';
import { nearestMount } from '../ship/mounts';
import { entryOf, fitParts, fitterFor, mountingOf } from '../ship/parts';
import { roomTaken, storesOf, toppedUp, type Store } from '../ship/stowage';
import { onRing } from '../tables/arcs';
import { lookUp } from '../tables/kind';
import { loadAsUsual, setLoad } from './loadout';
import { addPart, changePart, makePlain, setQuantity, settle } from './parts';

const BUILT_IN_MINES = 3;

const isSecond = (blueprint: Blueprint): boolean => constructionOf(blueprint).id === 'second';

/** Whether one is built by the 2nd edition and the other by a later one. */
export function crossesScales(from: Blueprint, to: Blueprint): boolean {
  return isSecond(from) !== isSecond(to);
}

function minelayersOf(blueprint: Blueprint, loadout: Loadout): Store[] {
  return storesOf(fitParts(blueprint, loadout), loadout).filter(({ part }) => part.kind === 'mineLayer');
}

/** A 2nd edition minelayer has its standard mines built in. A later one is loaded with them, and they fill any room left. */
export function convertMines(draft: ShipSpec, was: Blueprint): void {
  for (const { part, load } of minelayersOf(was, draft.loadout)) setLoad(draft, part.id, omit(load, ['mine']));
  if (!isSecond(was)) return;
  for (const store of minelayersOf(draft.blueprint, draft.loadout)) {
    if (store.used === 0) loadAsUsual(draft, store.part.id);
    else setLoad(draft, store.part.id, toppedUp(store));
  }
}

/** The minelayers that have fewer standard mines after a change to or from the 2nd edition. */
export function shortOfMines(before: ShipSpec, after: ShipSpec): FittedPart[] {
  if (!crossesScales(before.blueprint, after.blueprint)) return [];
  const standard = ({ part, load }: Store): number => (part.entry?.shots ?? 0) + (load.mine ?? 0);
  const left = new Map(minelayersOf(after.blueprint, after.loadout).map((store) => [store.part.id, standard(store)]));
  return minelayersOf(before.blueprint, before.loadout)
    .filter((store) => standard(store) > (left.get(store.part.id) ?? Infinity))
    .map(({ part }) => part);
}

/** A minelayer keeps its room beyond the three built-in mines, since other loadouts of the class may need it. */
function resizeMinelayers(draft: ShipSpec, was: Blueprint): void {
  for (const { part, load } of minelayersOf(was, draft.loadout)) {
    const capacity = isSecond(was)
      ? part.capacity + BUILT_IN_MINES
      : Math.max(part.capacity - BUILT_IN_MINES, roomTaken(omit(load, ['mine'])));
    changePart(draft, part.id, { capacity: Math.min(capacity, MOST.capacity) });
  }
}

/** A weapon that the edition lacks only has its arcs renamed, since its own mounts do not suit the other ring. */
function turnWeapons(blueprint: Blueprint, was: Blueprint): void {
  const { kinds, ring } = constructionOf(blueprint);
  const fit = fitterFor(blueprint);
  for (const part of blueprint.parts.filter(({ kind }) => KNOWN_KINDS.includes(kind))) {
    const arcs = part.arcs ?? entryOf(was, part)?.fixedArcs;
    if (!arcs?.length) continue;
    const { entry, custom } = fit(part);
    const isMounted = entry?.mounts && (custom ?? lookUp(kinds, part.kind));
    part.arcs = isMounted
      ? [...nearestMount(mountingOf(blueprint, entry, part), arcs, constructionOf(was).ring)]
      : onRing(ring, arcs);
  }
}

/** Turns what the 2nd edition writes differently: arcs, mines, and the fire control that comes with its hulls. */
function crossScales(draft: ShipSpec, was: Blueprint): void {
  const { blueprint } = draft;
  const toSecond = isSecond(blueprint);
  resizeMinelayers(draft, was);
  convertMines(draft, was);
  turnWeapons(blueprint, was);
  const control = blueprint.parts.find(({ kind, variant }) => kind === 'fireControl' && !variant);
  if (toSecond && control) setQuantity(draft, control.id, control.quantity - 1);
  else if (!toSecond) addPart(draft, { kind: 'fireControl' });
}

/** The weapon takes the nearest mount that the edition has, but keeps a class that it lacks. */
function remount(blueprint: Blueprint, part: Part): void {
  const entry = lookUp(constructionOf(blueprint).kinds, part.kind);
  if (!entry) return;
  const size = part.class;
  settle(blueprint, part);
  if (size !== undefined && (entry.classes || size > 1)) part.class = size;
}

/** Makes a weapon one of another kind, of the same class and pointing the same way. It keeps its magazines. */
export function setKind(draft: ShipSpec, id: string, kind: string): void {
  const part = draft.blueprint.parts.find((each) => each.id === id);
  if (!part) return;
  part.kind = kind;
  remount(draft.blueprint, part);
  makePlain(draft, id);
}

/** What the edition lacks stays, and is reported. */
export function setEdition(draft: ShipSpec, edition: Edition): void {
  const { blueprint } = draft;
  const was = { ...blueprint, parts: blueprint.parts.map((part) => ({ ...part })) };
  blueprint.edition = edition;
  if (crossesScales(was, blueprint)) crossScales(draft, was);
  // The Kra'Vak drive is an advanced one, in the editions that have such a thing.
  if (blueprint.race === 'kravak')
    blueprint.drive.advanced = constructionOf(blueprint).features.includes('advancedDrive');
  for (const part of blueprint.parts) remount(blueprint, part);
}
