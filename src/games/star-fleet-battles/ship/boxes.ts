import type { Blueprint, CustomPart, Mount, MountChoice, Part, SfbSpec } from '../schema';
import { showArcs, sideOf, type Arc, type Side } from '../tables/arcs';
import { MOUNT_OPTIONS, MOUNT_POSITIONS, mountArcs, type MountOption } from '../tables/option-mounts';
import { CUSTOM, isSystemKind, isWeapon, SYSTEMS, type System } from '../tables/systems';

/** A kind of box, as the tables or the player define it. */
export interface Kind {
  kind: string;
  system: System;
  custom?: CustomPart;
  unknown?: boolean;
}

interface MountedKind extends Kind {
  option?: MountOption;
}

export interface Box {
  /** "photon-1.2"; in an option mount, the mount's id. */
  id: string;
  /** The letter or number in the box. Empty for most boxes that are not weapons. */
  mark: string;
  mechLink: boolean;
}

/** Boxes that the sheet draws together under one label. An empty option mount is one too, of the kind "option". */
export interface BoxGroup extends MountedKind {
  /** The id of its part or its (first) option mount. */
  id: string;
  boxes: Box[];
  arcs: Arc[];
  side: Side;
  note: string;
  /** Absent in an option mount. */
  part?: Part;
  /** The mounts that it fills. With two, its one box is two boxes wide. */
  mounts: LetteredMount[];
}

export interface LetteredMount extends Mount {
  letter: string;
}

/** One box, with all that its group says of it. */
export interface Fitted extends Pick<BoxGroup, 'kind' | 'system' | 'custom' | 'arcs' | 'part' | 'mounts'>, Box {
  /** The id of its group. */
  group: string;
  /** "Photon torpedo A". */
  name: string;
}

/** Boxes past these limits are left off, with a finding, so that no hull is slow to work out. */
export const MOST_BOXES = { all: 5_000, marked: 300 };

const EMPTY_MOUNT: MountedKind = {
  kind: 'option',
  system: { name: 'Option mount', label: 'OPT', category: 'utility' },
};

export function customKind(part: Pick<CustomPart, 'id'>): string {
  return CUSTOM + part.id;
}

function customSystem({ name, label, category, arming, seeking }: CustomPart): System {
  const aimed = category === 'phaser' || category === 'heavy';
  return {
    name,
    label,
    category,
    arming,
    seeking,
    ...(aimed && { arc: 'FA' }),
    ...(category === 'power' && { power: 'reactor' }),
  };
}

export function kindOf(kind: string, { customParts }: Pick<Blueprint, 'customParts'>): Kind {
  if (isSystemKind(kind)) return { kind, system: SYSTEMS[kind] };
  const custom = customParts.find((each) => customKind(each) === kind);
  if (custom) return { kind, custom, system: customSystem(custom) };
  return { kind, unknown: true, system: { name: `Unknown part "${kind}"`, label: '?', category: 'utility' } };
}

/** A line of Annex 8B, or a custom part that may go in a mount. */
export function optionOf(key: string, hull: Pick<Blueprint, 'customParts'>): MountedKind {
  const option = MOUNT_OPTIONS.get(key);
  if (option) return { ...kindOf(option.kind, hull), option };
  const { custom, system } = kindOf(key, hull);
  if (!custom?.option) return { ...kindOf(`option ${key}`, hull), kind: key };
  return { kind: key, custom, system, option: { name: custom.name, kind: key, ...custom.option } };
}

/** A, B ... Z, AA, AB. */
function letter(index: number): string {
  return (index >= 26 ? letter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

export function letteredMounts({ mounts }: Pick<Blueprint, 'mounts'>): LetteredMount[] {
  return mounts.map(({ id, position }, index) => ({ id, position, letter: letter(index) }));
}

/** A refit that the hull no longer lists changes nothing. */
export function isAboard({ addedBy, removedBy }: Part, { blueprint, fit }: SfbSpec): boolean {
  const listed = (refit?: string): refit is string => blueprint.refits.some(({ id }) => id === refit);
  if (listed(removedBy) && fit.refits.includes(removedBy)) return false;
  return !listed(addedBy) || fit.refits.includes(addedBy);
}

function hullGroup(part: Part, hull: Blueprint): BoxGroup {
  const { kind, system, custom, unknown } = kindOf(part.kind, hull);
  const arcs = system.arc || unknown ? (part.arcs ?? []) : [];
  const side = system.side ?? sideOf(arcs);
  return { id: part.id, kind, system, custom, unknown, arcs, side, note: part.note ?? '', part, mounts: [], boxes: [] };
}

/** In the hull's order of mounts. A mount named by two choices goes to the first. */
function mountGroups({ blueprint, fit }: SfbSpec): BoxGroup[] {
  const all = letteredMounts(blueprint);
  const choiceIn = (mount: Mount): MountChoice | undefined =>
    fit.options.find((each) => each.mounts.includes(mount.id));
  return all.flatMap((mount) => {
    const choice = choiceIn(mount);
    const mounts = choice ? all.filter((each) => choiceIn(each) === choice) : [mount];
    if (mounts[0] !== mount) return [];
    const { kind, system, custom, unknown, option } = choice ? optionOf(choice.option, blueprint) : EMPTY_MOUNT;
    const { side } = MOUNT_POSITIONS[mount.position];
    const arcs = option ? mountArcs(system, option, side, choice?.sideArc ?? false) : [];
    return [{ id: mount.id, kind, system, custom, unknown, arcs, side, note: '', option, mounts, boxes: [] }];
  });
}

/** Phasers are numbered across the ship and heavy weapons lettered; racks, ADDs and fighters are each numbered apart. */
function seriesOf({ kind, system }: Kind): string | undefined {
  if (system.category === 'heavy' || system.plasma) return 'letters';
  if (kind === 'fighter') return kind;
  if (!isWeapon(system)) return undefined;
  return system.antiDrones ? 'anti-drone' : system.category;
}

/** Every group of the ship as fitted, and the ids of those that had to be left off. */
export function boxGroups(spec: SfbSpec): { groups: BoxGroup[]; leftOff: string[] } {
  const { blueprint, fit } = spec;
  const aboard = blueprint.parts.filter((part) => isAboard(part, spec)).map((part) => hullGroup(part, blueprint));
  const links = new Set(fit.mechLinks);
  // A weapon in an option mount takes the mount's letter, so the hull's own are lettered after the mounts.
  const marksUsed = new Map([['letters', blueprint.mounts.length]]);
  const left = { ...MOST_BOXES };
  const groups: BoxGroup[] = [];
  const leftOff: string[] = [];

  const nextMark = (series: string, [mount]: LetteredMount[]): string => {
    if (mount && series === 'letters') return mount.letter;
    const index = marksUsed.get(series) ?? 0;
    marksUsed.set(series, index + 1);
    return series === 'letters' ? letter(index) : String(index + 1);
  };

  for (const group of [...aboard, ...mountGroups(spec)]) {
    const count = group.part?.count ?? 1;
    const series = seriesOf(group);
    if (count > left.all || (series && count > left.marked)) {
      leftOff.push(group.id);
      continue;
    }
    left.all -= count;
    if (series) left.marked -= count;
    for (let place = 1; place <= count; place++) {
      const id = group.part ? `${group.id}.${place}` : group.id;
      const mark = series ? nextMark(series, group.mounts) : '';
      group.boxes.push({ id, mark, mechLink: group.kind === 'tractor' && links.has(id) });
    }
    groups.push(group);
  }
  return { groups, leftOff };
}

export function eachBox(groups: readonly BoxGroup[]): Fitted[] {
  return groups.flatMap(({ id: group, kind, system, custom, arcs, part, mounts, boxes }) => {
    const title = shortName(system);
    return boxes.map(({ id, mark, mechLink }) => {
      const name = mark ? `${title} ${mark}` : title;
      return { id, mark, mechLink, group, name, kind, system, custom, arcs, part, mounts };
    });
  });
}

/** Before a mark, a rack's type letter would read as a second mark. */
function shortName({ name, rack }: System): string {
  return rack ? `Type-${rack} rack` : name.replace(/ \(.*\)$/, '');
}

export function boxesOfKind(groups: readonly BoxGroup[], kind: string): Fitted[] {
  return eachBox(groups.filter((group) => group.kind === kind));
}

export function countBoxes(groups: readonly BoxGroup[], test: (group: BoxGroup) => boolean): number {
  return groups.reduce((boxes, group) => boxes + (test(group) ? group.boxes.length : 0), 0);
}

export function countOfKind(groups: readonly BoxGroup[], kind: string): number {
  return countBoxes(groups, (group) => group.kind === kind);
}

/** "Phaser-1 FA+L". */
export function describeGroup({ system, arcs }: Pick<BoxGroup, 'system' | 'arcs'>): string {
  return `${system.name} ${showArcs(arcs)}`.trim();
}
