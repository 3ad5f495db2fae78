import { meanBy, partition } from 'es-toolkit';
import type { Ink } from '../../../drawing/shapes';
import { damageCells } from '../../../drawing/tracks';
import { linkId } from '../house-rules/asm/launchers';
import type { Details } from '../ship/details';
import type { Blueprint } from '../schema';
import type { BoxGroup } from '../ship/boxes';
import { bears, showArcs } from '../tables/arcs';
import type { Empire } from '../tables/empires';
import { MOUNT_POSITIONS } from '../tables/option-mounts';
import { isSystemKind, type Category, type SystemKind } from '../tables/systems';
import { numbered, type Box } from './boxes';
import type { Berth, SystemGroup } from './hull/group';
import type { Shields } from './hull/shields';
import { SILHOUETTES, type Silhouette } from './hull/silhouettes';

type Position = [berth: Berth, station: number];

const TINTS: Record<Category, Ink> = {
  control: 'amber',
  hull: 'violet',
  power: 'blue',
  utility: 'green',
  phaser: 'red',
  heavy: 'red',
  rack: 'red',
  device: 'white',
};

const POSITIONS: Partial<Record<SystemKind, Position>> = {
  'special-sensor': ['flank', 10],
  bridge: ['keel', 14],
  'flag-bridge': ['flank', 16],
  security: ['flank', 18],
  lab: ['flank', 22],
  'emergency-bridge': ['flank', 26],
  'forward-hull': ['keel', 30],
  probe: ['flank', 32],
  transporter: ['flank', 40],
  armor: ['flank', 44],
  'center-hull': ['keel', 48],
  battery: ['flank', 52],
  cargo: ['flank', 58],
  'auxiliary-control': ['flank', 64],
  apr: ['flank', 68],
  awr: ['flank', 68],
  'rear-hull': ['keel', 70],
  fighter: ['flank', 76],
  tractor: ['flank', 80],
  'mine-rack': ['flank', 84],
  shuttle: ['keel', 86],
  'center-warp': ['keel', 94],
  impulse: ['keel', 100],
  'left-warp': ['nacelle', 80],
  'right-warp': ['nacelle', 80],
};
const AMIDSHIPS: Position = ['flank', 56];

const BEARINGS = [15, 45, 75, 105, 135, 165, 195, 225, 255, 285, 315, 345];

/** A weapon stands where it points. */
function weaponPosition({ arcs, side, system }: BoxGroup): Position {
  const covered = BEARINGS.filter((bearing) => bears(arcs, bearing));
  const ahead = Math.round(10 * meanBy(covered, (bearing) => Math.cos((bearing * Math.PI) / 180))) / 10;
  const lead = system.category === 'heavy' ? 6 : 0;
  if (side !== 'center') return ['edge', ahead >= 0 ? 38 - 30 * ahead - lead : 60 - 40 * ahead];
  if (ahead > 0.2) return ['keel', 8 - lead];
  return ahead < -0.2 ? ['keel', 92] : ['flank', 60];
}

function positionOf(group: BoxGroup): Position {
  const [mount] = group.mounts;
  if (!mount && group.arcs.length > 0) return weaponPosition(group);
  if (!mount) return (isSystemKind(group.kind) && POSITIONS[group.kind]) || AMIDSHIPS;
  const { place } = MOUNT_POSITIONS[mount.position];
  return place === 'centerline' ? ['keel', 0] : [place === 'wing' ? 'wing' : 'edge', 46];
}

function cellsOf({ boxes, system, part, mounts, kind }: BoxGroup, { refits, launchers }: Details): Box[] {
  // “ML1” is too wide for a box.
  const linkAt = (box: string): string | undefined =>
    launchers.find(({ id }) => id === linkId(box))?.mark.replace('L', '');
  const refit = refits.some(({ id }) => id === part?.addedBy);
  return boxes.map(({ id, mark, mechLink }) => ({
    box: id,
    text: mechLink ? linkAt(id) : kind === 'option' ? mounts[0]?.letter : mark,
    fill: kind === 'option' ? 'white' : TINTS[system.category],
    refit,
  }));
}

/** The groups that have a footnote, in the order of their numbers. */
export function footnoted({ groups }: Details): BoxGroup[] {
  return groups.filter(({ note, unknown }) => note !== '' || unknown);
}

function noteOf(group: BoxGroup, footnote: number): string {
  const mounts = group.kind === 'option' ? [] : group.mounts.map(({ letter }) => letter);
  const arcs = [showArcs(group.arcs), footnote > 0 && `(${footnote})`].filter(Boolean).join(' ');
  return [arcs, mounts.length > 0 && `OPT ${mounts.join('+')}`].filter(Boolean).join('\n');
}

/** On the keel only these are parted, and from so many boxes, to stand on each side of another group. */
const PARTED_FROM: Partial<Record<Category, number>> = { phaser: 4, heavy: 6, power: 6, utility: 6 };

/** An even block of boxes is drawn in halves, one on each side. */
function halved(group: SystemGroup, category: Category): SystemGroup[] {
  const { cells, berth, side, id } = group;
  const least = berth === 'flank' ? 4 : (PARTED_FROM[category] ?? Infinity);
  if (side || cells.length < least || cells.length % 2 === 1) return [group];
  return [
    { ...group, side: 'left', cells: cells.slice(0, cells.length / 2) },
    { ...group, side: 'right', cells: cells.slice(cells.length / 2), id: `${id}:right` },
  ];
}

/** The ship's boxes as the hull drawing takes them. Plain boxes from a refit join the group of their kind. */
export function systemGroups(details: Details): SystemGroup[] {
  const footnotes = footnoted(details);
  const hostOf = (group: BoxGroup): BoxGroup | undefined =>
    group.part?.addedBy && group.arcs.length === 0 && !footnotes.includes(group)
      ? details.groups.find(({ kind, part }) => kind === group.kind && part && !part.addedBy)
      : undefined;
  const [guests, own] = partition(details.groups, (group) => hostOf(group) !== undefined);
  return own.flatMap((group) => {
    const [berth, station] = positionOf(group);
    const added = guests
      .filter((guest) => hostOf(guest) === group)
      .flatMap((guest) => cellsOf(guest, details).map((cell) => ({ ...cell, part: guest.id })));
    return halved(
      {
        id: `boxes:${group.id}`,
        part: group.id,
        label: group.system.label,
        note: noteOf(group, footnotes.indexOf(group) + 1),
        cells: [...cellsOf(group, details), ...added],
        mounted: group.mounts.length > 0,
        double: group.mounts.length > 1,
        berth,
        station,
        side: group.side === 'center' ? undefined : group.side,
      },
      group.system.category,
    );
  });
}

const MOST_UNCOUNTED = 30;

/** The last box of each shield bears its strength. A strong one has its tens numbered too. */
export function shieldsOf({ shields }: Details): Shields {
  return shields.map(({ boxes, fromRefits }, index) => {
    const cells = damageCells(`shield-${index + 1}`, boxes).map((cell, at) => ({
      box: cell.box,
      text: at === boxes - 1 ? String(boxes) : undefined,
      refit: at >= boxes - fromRefits,
    }));
    return boxes > MOST_UNCOUNTED ? numbered(cells) : cells;
  });
}

/** An empire's ships have a family likeness. */
const FAMILIES: Partial<Record<Empire, Silhouette>> = {
  orion: SILHOUETTES.dart,
  wyn: SILHOUETTES.dart,
  kzinti: SILHOUETTES.dart,
  romulan: SILHOUETTES.delta,
  gorn: SILHOUETTES.delta,
  isc: SILHOUETTES.delta,
  tholian: SILHOUETTES.delta,
};

export function silhouetteOf({ empire, traits, sizeClass }: Blueprint): Silhouette {
  const slow = sizeClass === 1 || traits.includes('pod') || traits.includes('non-combatant');
  return slow ? SILHOUETTES.barge : (FAMILIES[empire] ?? SILHOUETTES.spearhead);
}
