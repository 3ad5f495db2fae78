import { omit } from 'es-toolkit';
import type { Blueprint, Edition, Race, Section } from '../schema';
import type { ShipSpec } from '../ship/build';
import { constructionOf } from '../ship/editions';
import { fitParts } from '../ship/parts';
import { roomTaken, storesOf } from '../ship/stowage';
import { toFourArcs, toSixArcs } from '../tables/arcs';
import { lookUp, percentOf } from '../tables/kind';
import { SAVASKU_KINDS } from '../tables/savasku';
import { setLoad } from './loadout';
import { addPart, changePart, removePart, settle } from './parts';

/** Average first, since on a small hull one number of boxes can be several strengths. */
const STRENGTHS = [30, 40, 20, 50, 10];

/** The named strength that the hull has, as a percentage of the mass. */
export function strengthOf({ mass, hull }: Blueprint, preferred?: number): number | undefined {
  return (preferred ? [preferred, ...STRENGTHS] : STRENGTHS).find((percent) => percentOf(mass, percent) === hull.boxes);
}

/** With a strength, the hull boxes follow the mass. */
export function setMass({ blueprint }: ShipSpec, mass: number, strength?: number): void {
  blueprint.mass = mass;
  if (strength !== undefined) blueprint.hull.boxes = percentOf(mass, strength);
}

/** Sets one layer of armour. Empty outer layers are dropped. */
export function setArmour({ blueprint }: ShipSpec, layer: number, boxes: Partial<Blueprint['armour'][number]>): void {
  const { armour } = blueprint;
  while (armour.length <= layer) armour.push({ plain: 0, regenerating: 0 });
  Object.assign(armour[layer] ?? {}, boxes);
  armour.length = armour.findLastIndex(({ plain, regenerating }) => plain + regenerating > 0) + 1;
}

export function setFtl({ blueprint }: ShipSpec, ftl: Partial<NonNullable<Blueprint['ftl']>> | undefined): void {
  if (ftl) blueprint.ftl = { advanced: false, tow: 0, ...blueprint.ftl, ...ftl };
  else delete blueprint.ftl;
}

/** A starbase does not move, so it gives up its drives. */
export function setSection({ blueprint }: ShipSpec, of: Section['of'] | undefined): void {
  if (of) blueprint.section = { of, wholeMass: blueprint.section?.wholeMass ?? 0 };
  else delete blueprint.section;
  if (of !== 'starbase') return;
  blueprint.drive.thrust = 0;
  delete blueprint.ftl;
}

const MINES_IN_A_SECOND_EDITION_LAYER = 3;

/** Turns what the 2nd edition writes differently from the later ones: arcs, and the mines in a minelayer. */
function crossScales(draft: ShipSpec, from: Blueprint['edition']): void {
  const { blueprint, loadout } = draft;
  const toSecond = from !== 'second';
  const layers = storesOf(fitParts({ ...blueprint, edition: from }, loadout), loadout);
  for (const { part, load } of layers.filter((store) => store.part.kind === 'mineLayer')) {
    const mines = toSecond ? omit(load, ['mine']) : { ...load, mine: MINES_IN_A_SECOND_EDITION_LAYER };
    changePart(draft, part.id, { capacity: roomTaken(mines) });
    setLoad(draft, part.id, mines);
  }
  for (const part of blueprint.parts) if (part.arcs) part.arcs = (toSecond ? toFourArcs : toSixArcs)(part.arcs);
}

/** Nothing is removed: what the edition lacks stays, and is reported. */
export function setEdition(draft: ShipSpec, edition: Edition): void {
  const { blueprint } = draft;
  const [from, ring] = [blueprint.edition, constructionOf(blueprint).ring];
  blueprint.edition = edition;
  const construction = constructionOf(blueprint);
  if (construction.ring !== ring) crossScales(draft, from);
  // The Kra'Vak drive is an advanced one, in the editions that have such a thing.
  if (blueprint.race === 'kravak') blueprint.drive.advanced = construction.features.includes('advancedDrive');
  for (const part of blueprint.parts) {
    const entry = lookUp(construction.kinds, part.kind);
    const size = part.class;
    if (entry) settle(blueprint, part);
    if (entry?.classes && size !== undefined) part.class = size;
  }
}

/** The Sa'Vasku organs that do the work of another race's system. */
const ORGANS = [
  ['fireControl', 'cortex'],
  ['pds', 'spicule'],
] as const;

/** Takes back what the ship was given with its race, so that trying one leaves nothing behind. */
function leaveRace(draft: ShipSpec, next: Race | undefined): void {
  const { race, parts, drive } = draft.blueprint;
  if (race === 'kravak' && next !== undefined) drive.advanced = false;
  const [generators, ...organs] = parts.filter(({ kind }) => lookUp(SAVASKU_KINDS, kind));
  if (race === 'savasku' && generators?.kind === 'powerGenerators' && organs.length === 0)
    removePart(draft, generators.id);
}

/** Also gives the ship what its race cannot do without. */
export function setRace(draft: ShipSpec, race: Race | undefined): void {
  const { blueprint } = draft;
  if (race === blueprint.race) return;
  if (blueprint.edition === 'second' && [race, blueprint.race].includes('savasku')) setEdition(draft, 'fleet-book');
  for (const [system, organ] of ORGANS) {
    const [from, to] = race === 'savasku' ? [system, organ] : [organ, system];
    for (const part of blueprint.parts) if (part.kind === from && !part.variant) part.kind = to;
  }
  leaveRace(draft, race);
  if (race) blueprint.race = race;
  else delete blueprint.race;
  if (race === 'kravak' && blueprint.edition !== 'second') blueprint.drive.advanced = true;
  if (race === 'savasku' && !blueprint.parts.some(({ kind }) => kind === 'powerGenerators')) {
    addPart(draft, { kind: 'powerGenerators', capacity: percentOf(blueprint.mass, 25) });
  }
}
