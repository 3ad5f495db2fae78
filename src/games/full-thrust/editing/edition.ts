/** Carries a design from one edition to another. */
import { omit } from 'es-toolkit';
import type { Blueprint, Edition, Part } from '../schema';
import type { ShipSpec } from '../ship/build';
import { constructionOf } from '../ship/editions';
import { realArcs, resizedArcs } from '../ship/mounts';
import { entryOf, fitParts, mountingOf } from '../ship/parts';
import { roomTaken, storesOf } from '../ship/stowage';
import { clockwise, toFourArcs, toSixArcs } from '../tables/arcs';
import { lookUp } from '../tables/kind';
import { setLoad } from './loadout';
import { addPart, changePart, setQuantity, settle } from './parts';

const MINES_IN_A_SECOND_EDITION_LAYER = 3;

/** Whether one is the 2nd edition and the other a later one. */
export function crossesScales(from: Edition, to: Edition): boolean {
  return (from === 'second') !== (to === 'second');
}

/** A 2nd edition minelayer has its standard mines built in, where a later one is loaded with them. */
export function convertMines(draft: ShipSpec, was: Blueprint): void {
  for (const { part, load } of storesOf(fitParts(was, draft.loadout), draft.loadout)) {
    if (part.kind !== 'mineLayer') continue;
    const mines = was.edition === 'second' ? { ...load, mine: MINES_IN_A_SECOND_EDITION_LAYER } : omit(load, ['mine']);
    setLoad(draft, part.id, mines);
  }
}

/** Turns what the 2nd edition writes differently: arcs, mines, and the fire control that comes with its hulls. */
function crossScales(draft: ShipSpec, was: Blueprint): void {
  const { blueprint, loadout } = draft;
  const toSecond = blueprint.edition === 'second';
  convertMines(draft, was);
  for (const { part, rounds } of loadout.stores) {
    if (blueprint.parts.some(({ id, kind }) => id === part && kind === 'mineLayer'))
      changePart(draft, part, { capacity: roomTaken(rounds) });
  }
  for (const part of blueprint.parts) {
    const arcs = part.arcs ?? entryOf(was, part)?.fixedArcs;
    if (arcs) part.arcs = (toSecond ? toFourArcs : toSixArcs)(arcs);
  }
  const control = blueprint.parts.find(({ kind, variant }) => kind === 'fireControl' && !variant);
  if (toSecond && control) setQuantity(draft, control.id, control.quantity - 1);
  else if (!toSecond) addPart(draft, { kind: 'fireControl' });
}

/** Where the edition has no mount of so many arcs, the weapon takes the nearest, and points the same way. */
function remount(blueprint: Blueprint, part: Part): void {
  const entry = lookUp(constructionOf(blueprint).kinds, part.kind);
  if (!entry) return;
  const size = part.class;
  if (entry.mounts && part.arcs?.length) {
    const mounting = mountingOf(blueprint, entry, part);
    const { length } = realArcs(mounting, part.arcs);
    if (length !== part.arcs.length)
      part.arcs = [...resizedArcs(mounting, clockwise(mounting.ring, part.arcs), length)];
  }
  settle(blueprint, part);
  if (size !== undefined && (entry.classes || size > 1)) part.class = size;
}

/** What the edition lacks stays, and is reported. */
export function setEdition(draft: ShipSpec, edition: Edition): void {
  const { blueprint } = draft;
  const was = { ...blueprint };
  blueprint.edition = edition;
  if (crossesScales(was.edition, edition)) crossScales(draft, was);
  // The Kra'Vak drive is an advanced one, in the editions that have such a thing.
  if (blueprint.race === 'kravak')
    blueprint.drive.advanced = constructionOf(blueprint).features.includes('advancedDrive');
  for (const part of blueprint.parts) remount(blueprint, part);
}
