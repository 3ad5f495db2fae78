import { cloneDeep, isEqual, omit, remove } from 'es-toolkit';
import { LIMITS, nextId } from '../../../core/fields';
import { MOST, type Blueprint, type CustomSystem, type Part } from '../schema';
import type { ShipSpec } from '../ship/build';
import { constructionOf } from '../ship/editions';
import { arcCounts, isRealMount, nearestMount, realArcs, resizedArcs } from '../ship/mounts';
import { countOf, entryOf, mountingOf, topClass } from '../ship/parts';
import { mirrored } from '../tables/arcs';
import { lookUp } from '../tables/kind';
import { addSquadron, addWing, copyCraft, forgetPart, matchCraft, setSetting } from './loadout';

/** A part before it has a place in a design. */
export type NewPart = Omit<Part, 'id' | 'quantity'>;

function partIn({ blueprint }: ShipSpec, id: string): Part | undefined {
  return blueprint.parts.find((part) => part.id === id);
}

/** The parts that this one's link could soundly name. A sun bomb needs a gun of class 2 or more. */
export function linkTargets(blueprint: Blueprint, part: Pick<Part, 'kind'>): Part[] {
  const kinds = entryOf(blueprint, part)?.linksTo;
  if (!kinds) return [];
  const leastClass = part.kind === 'sunBombMagazine' ? 2 : 1;
  return blueprint.parts.filter((each) => kinds.includes(each.kind) && (each.class ?? 1) >= leastClass);
}

/** Of several that it could link to, the first to which nothing does. */
function idleTarget(blueprint: Blueprint, part: Part): Part | undefined {
  const targets = linkTargets(blueprint, part);
  return targets.length > 1 ? targets.find(({ id }) => !blueprint.parts.some(({ link }) => link === id)) : undefined;
}

/** Links whatever has no link and only one thing to link to. */
function linkUp({ blueprint }: ShipSpec): void {
  for (const part of blueprint.parts) {
    const [only, another] = part.link === undefined ? linkTargets(blueprint, part) : [];
    if (only && !another) part.link = only.id;
  }
}

/** Gives the part a class and arcs that its kind has, as near as may be to those it had. */
export function settle(blueprint: Blueprint, part: Part): void {
  const entry = entryOf(blueprint, part);
  if (!entry) return;
  if (entry.classes) part.class = Math.max(1, Math.min(part.class ?? 1, topClass(entry, part.variant)));
  else delete part.class;
  if (entry.mounts) {
    const [mounting, arcs] = [mountingOf(blueprint, entry, part), part.arcs ?? []];
    part.arcs = [...(arcs.length === 0 || isRealMount(mounting, arcs) ? realArcs : nearestMount)(mounting, arcs)];
  } else delete part.arcs;
  if (entry.capacity) part.capacity ??= entry.capacity.usual;
}

function roomForMore({ blueprint }: ShipSpec): number {
  return LIMITS.parts - countOf(blueprint.parts);
}

function freshId({ blueprint, loadout }: ShipSpec, kind: string): string {
  return nextId(kind.slice(0, 40), [...blueprint.parts, ...loadout.wings, ...loadout.squadrons], blueprint.retiredIds);
}

/** The row that this part could join: not one in a turret, nor one linked elsewhere than the part asks. */
function rowLike(blueprint: Blueprint, part: Part): Part | undefined {
  if (entryOf(blueprint, part)?.single) return undefined;
  const inTurrets = new Set(blueprint.parts.flatMap(({ holds = [] }) => holds));
  const bare = (each: Part): object => omit(each, ['id', 'quantity', 'link', 'foreign']);
  return blueprint.parts.find(
    (row) =>
      row.quantity < MOST.quantity &&
      !inTurrets.has(row.id) &&
      (part.link === undefined || part.link === row.link) &&
      isEqual(bare(row), bare(part)),
  );
}

/** Adds one system, to a row of its like if there is one, and returns the row's id. A hangar or rack comes filled. */
export function addPart(draft: ShipSpec, wanted: NewPart): string | undefined {
  if (roomForMore(draft) < 1) return undefined;
  const { blueprint } = draft;
  const part: Part = { id: freshId(draft, wanted.kind), quantity: 1, ...wanted };
  settle(blueprint, part);
  const idle = part.link === undefined && idleTarget(blueprint, part);
  if (idle) part.link = idle.id;
  const like = rowLike(blueprint, part);
  if (like) {
    setQuantity(draft, like.id, like.quantity + 1);
    return like.id;
  }
  blueprint.parts.push(part);
  if (part.kind === 'hangar') addWing(draft, part.id);
  if (part.kind === 'gunboatRack') addSquadron(draft, part.id);
  linkUp(draft);
  return part.id;
}

/** The design keeps its own copy of the system. One that it already has stays as the player left it. */
export function addCustomPart(draft: ShipSpec, system: CustomSystem): string | undefined {
  const systems = draft.blueprint.customSystems;
  if (roomForMore(draft) < 1) return undefined;
  if (!systems.some(({ id }) => id === system.id)) systems.push(cloneDeep(system));
  return addPart(draft, { kind: 'custom', system: system.id });
}

function takesLoad(blueprint: Blueprint, part: Part): boolean {
  const { store, settings } = entryOf(blueprint, part) ?? {};
  return Boolean(store ?? settings) || part.kind === 'hangar' || part.kind === 'gunboatRack';
}

export function removePart(draft: ShipSpec, id: string): void {
  const { blueprint } = draft;
  const removed = remove(blueprint.parts, (part) => part.id === id);
  // A fleet that takes this design from the library later could not tell the old part from a new one of the same id.
  if (removed.some((part) => takesLoad(blueprint, part)))
    blueprint.retiredIds = [...(blueprint.retiredIds ?? []), id].slice(-LIMITS.parts);
  for (const part of blueprint.parts) {
    if (part.link === id) delete part.link;
    if (part.holds?.includes(id)) part.holds = part.holds.filter((held) => held !== id);
  }
  const inUse = new Set(blueprint.parts.map((part) => part.system));
  remove(blueprint.customSystems, (system) => !inUse.has(system.id));
  forgetPart(draft, id);
  linkUp(draft);
}

export function setQuantity(draft: ShipSpec, id: string, quantity: number): void {
  const part = partIn(draft, id);
  if (!part) return;
  if (quantity < 1) return removePart(draft, id);
  const before = part.quantity;
  part.quantity = Math.min(quantity, MOST.quantity, before + roomForMore(draft));
  matchCraft(draft, part, before);
}

/** Takes so many systems off these rows, from the last row up. */
export function removeSome(draft: ShipSpec, rows: readonly { id: string; quantity: number }[], count: number): void {
  let left = count;
  for (const { id, quantity } of rows.toReversed()) {
    if (left > 0) setQuantity(draft, id, quantity - left);
    left -= quantity;
  }
}

/** A row just like this one, with all it holds. It points the other way, as a second mount nearly always does. */
export function copyPart(draft: ShipSpec, id: string): string | undefined {
  const { blueprint, loadout } = draft;
  const original = partIn(draft, id);
  if (!original || roomForMore(draft) < original.quantity) return undefined;
  const copy: Part = { ...cloneDeep(omit(original, ['holds'])), id: freshId(draft, original.kind) };
  if (copy.arcs) copy.arcs = mirrored(copy.arcs);
  blueprint.parts.splice(blueprint.parts.indexOf(original) + 1, 0, copy);
  const store = loadout.stores.find((each) => each.part === id);
  if (store) loadout.stores.push({ part: copy.id, rounds: { ...store.rounds } });
  setSetting(draft, copy.id, loadout.settings.find((each) => each.part === id)?.value);
  copyCraft(draft, id, copy.id);
  const weapons = original.holds?.filter((held) => partIn(draft, held)?.kind !== 'turret');
  if (weapons) copy.holds = weapons.flatMap((held) => copyPart(draft, held) ?? []);
  return copy.id;
}

/** Sets fields of a part, clears those given as undefined, and keeps its mount a real one. */
export function changePart(draft: ShipSpec, id: string, changes: Partial<NewPart>): void {
  const part = partIn(draft, id);
  if (!part) return;
  Object.assign(part, changes);
  for (const key of Object.keys(changes) as (keyof NewPart)[]) if (part[key] === undefined) delete part[key];
  settle(draft.blueprint, part);
}

export function setOption(draft: ShipSpec, id: string, option: string, on: boolean): void {
  const others = (partIn(draft, id)?.options ?? []).filter((each) => each !== option);
  const options = on ? [...others, option] : others;
  changePart(draft, id, { options: options.length > 0 ? options : undefined });
}

/** Takes away the variant and options that the edition does not offer. */
export function makePlain(draft: ShipSpec, id: string): void {
  const part = partIn(draft, id);
  const entry = lookUp(constructionOf(draft.blueprint).kinds, part?.kind);
  if (!part || !entry) return;
  if (!lookUp(entry.variants, part.variant)) changePart(draft, id, { variant: undefined });
  for (const option of part.options ?? []) if (!lookUp(entry.options, option)) setOption(draft, id, option, false);
}

/** Puts a weapon in one turret, or in none. It then fires where the turret faces, so it takes its cheapest mount. */
export function setTurret(draft: ShipSpec, weapon: string, turret: string | undefined): void {
  const { blueprint } = draft;
  const held = turret === undefined ? undefined : partIn(draft, weapon);
  const entry = held && entryOf(blueprint, held);
  if (held?.arcs && entry?.mounts) {
    const mounting = mountingOf(blueprint, entry, held);
    held.arcs = [...resizedArcs(mounting, realArcs(mounting, held.arcs), arcCounts(mounting)[0] ?? 0)];
  }
  for (const part of blueprint.parts) {
    if (part.kind !== 'turret') continue;
    const others = (part.holds ?? []).filter((id) => id !== weapon);
    part.holds = part.id === turret ? [...others, weapon].slice(0, MOST.quantity) : others;
  }
}
