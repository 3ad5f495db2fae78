import type { Blueprint, Race, Section } from '../schema';
import type { ShipSpec } from '../ship/build';
import { lookUp, percentOf } from '../tables/kind';
import { SAVASKU_KINDS } from '../tables/savasku';
import { setEdition } from './edition';
import { addPart, removePart } from './parts';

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
