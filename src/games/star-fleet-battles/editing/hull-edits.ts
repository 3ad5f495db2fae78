import { isEqual, omit, remove } from 'es-toolkit';
import { nextId } from '../../../core/fields';
import { unusedName } from '../../../core/unused-name';
import { isAsmRefit } from '../house-rules/asm/installation-rules';
import { MAX, type Blueprint, type CustomPart, type Part, type SfbSpec } from '../schema';
import { kindOf } from '../ship/boxes';
import { PLAIN_FIGHTER } from '../ship/fighters';
import type { MountPosition } from '../tables/option-mounts';
import { isWeapon, SYSTEMS, type System, type SystemKind } from '../tables/systems';
import { copyOf, removePart, retireId, setMember } from './edits';
import { passChoices, setRefit, successions } from './refits';

// What the editor does to a hull.

/** The boxes that need only a number, and so are entered in a grid. */
export const PLAIN_KINDS = (Object.entries(SYSTEMS) as [SystemKind, System][])
  .filter(([kind, system]) => !isWeapon(system) && system.category !== 'device' && kind !== 'fighter')
  .map(([kind]) => kind);

export const isPlainKind = (kind: string): boolean => (PLAIN_KINDS as string[]).includes(kind);

/** The part that the grid's field for this kind edits. Any others of the kind, and those that a refit changes, are rows. */
export function gridPart({ parts }: Pick<Blueprint, 'parts'>, kind: string): Part | undefined {
  return isPlainKind(kind) ? parts.find((part) => part.kind === kind && !part.addedBy && !part.removedBy) : undefined;
}

export function setGridCount(draft: SfbSpec, kind: SystemKind, count: number): void {
  const part = gridPart(draft.blueprint, kind);
  if (part && count > 0) part.count = count;
  else if (part) removePart(draft, part.id);
  else if (count > 0) addPart(draft.blueprint, kind, { count });
}

function newHullId(prefix: string, { parts, mounts, refits, retiredIds }: Blueprint): string {
  return nextId(prefix, [...parts, ...mounts, ...refits], retiredIds);
}

/** A hull keeps its own copy of a custom part, so that the part travels with it. This replaces an older copy. */
export function adopt({ customParts }: Blueprint, part: CustomPart | undefined): void {
  if (!part) return;
  const at = customParts.findIndex(({ id }) => id === part.id);
  if (at < 0) customParts.push(copyOf(part));
  else if (!isEqual(customParts[at], part)) customParts[at] = copyOf(part);
}

function usualPart(kind: string, hull: Blueprint): Omit<Part, 'id' | 'count'> {
  const { arc } = kindOf(kind, hull).system;
  return { kind, ...(arc && { arcs: [arc] }), ...(kind === 'fighter' && { fighter: { ...PLAIN_FIGHTER } }) };
}

/** Returns the new part's id. A full hull takes no more. */
export function addPart(hull: Blueprint, kind: string, more: Partial<Part> = {}): string | undefined {
  if (hull.parts.length >= MAX.parts) return undefined;
  const { custom, unknown } = kindOf(kind, hull);
  const id = newHullId(custom || unknown ? 'custom' : kind, hull);
  hull.parts.push({ count: 1, ...usualPart(kind, hull), ...more, id, kind });
  return id;
}

/** Adds one box, to a row of its like if there is one, and returns the row's id. */
export function addBox(hull: Blueprint, kind: string): string | undefined {
  const usual = usualPart(kind, hull);
  const like = hull.parts.find((part) => part.count < MAX.boxes && isEqual(omit(part, ['id', 'count']), usual));
  if (!like) return addPart(hull, kind);
  like.count++;
  return like.id;
}

/** A refit of this year, which the ship takes at once. Returns its id. */
export function addRefit({ blueprint, fit, rules }: SfbSpec, name: string): string | undefined {
  if (blueprint.refits.length >= MAX.refits) return undefined;
  const id = newHullId('refit', blueprint);
  blueprint.refits.push({
    id,
    name: unusedName(name, blueprint.refits),
    year: rules.year,
    bpv: 0,
    shields: [0, 0, 0, 0, 0, 0],
  });
  setMember(fit.refits, id, true);
  return id;
}

/** New boxes that come with a refit. In place of a group, they have its number, its arcs and its choices. */
export function addRefitBoxes(draft: SfbSpec, refit: string, kind: string, replaced?: Part): void {
  const { blueprint: hull, fit } = draft;
  const arcs = replaced?.arcs && kindOf(kind, hull).system.arc && { arcs: copyOf(replaced.arcs) };
  const added = addPart(hull, kind, { count: replaced?.count ?? 1, ...arcs, addedBy: refit });
  for (const part of hull.parts) if (part.id === replaced?.id) part.removedBy = refit;
  const coming = hull.parts.filter(({ id }) => id === added);
  if (replaced && fit.refits.includes(refit)) passChoices(draft, successions([replaced], coming, hull));
}

/** What the refit added goes with it. What it removed is back, unless a later refit replaced what took its place. */
export function removeRefit(draft: SfbSpec, refit: string): void {
  const { parts, refits } = draft.blueprint;
  setRefit(draft, refit, false);
  const added = parts.filter(({ addedBy }) => addedBy === refit);
  for (const part of parts.filter(({ removedBy }) => removedBy === refit)) {
    const later = added.find((each) => each.count === part.count && isEqual(each.arcs, part.arcs))?.removedBy;
    if (later) part.removedBy = later;
    else delete part.removedBy;
  }
  for (const { id } of added) removePart(draft, id);
  remove(refits, ({ id }) => id === refit);
  retireId(draft.blueprint, refit);
}

/** All of the launchers that a ship is given by refit come with one refit. */
export function addLauncherByRefit(draft: SfbSpec): void {
  const { blueprint } = draft;
  const refit = blueprint.refits.find((each) => isAsmRefit(each, blueprint))?.id ?? addRefit(draft, 'ASM refit');
  if (refit === undefined) return;
  addRefitBoxes(draft, refit, 'asm-launcher');
  setRefit(draft, refit, true);
}

/** A mount starts adjacent to the one before it in its row, as most are. */
export function addMount(hull: Blueprint, position: MountPosition): void {
  if (hull.mounts.length >= MAX.mounts) return;
  const [id, before] = [newHullId('mount', hull), hull.mounts.findLast((each) => each.position === position)];
  hull.mounts.push({ id, position });
  if (before) setAdjacent(hull, before.id, id, true);
}

export function setAdjacent({ adjacentMounts }: Blueprint, a: string, b: string, adjacent: boolean): void {
  remove(adjacentMounts, (pair) => pair.includes(a) && pair.includes(b));
  if (adjacent) adjacentMounts.push([a, b]);
}
