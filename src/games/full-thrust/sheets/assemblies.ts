import { groupBy, meanBy, sortBy, sumBy } from 'es-toolkit';
import { grouped } from '../../../core/grouped';
import { padded, row, runsWithin, type Block } from '../../../drawing/blocks';
import type { FittedPart } from '../ship/details';
import { feedOf, storeBox, type Stowage } from './feeds';
import { isBerth } from './flights';
import { MARGIN, pointsAft, sideOf, type Mount } from './grid';
import { blank, centredIn } from './lettering';
import { isOneShot, turretOf } from './mounts';

/** A turret or a feed: too large for a cell of the grid. */
interface Assembly {
  /** One block, or slices of the full width. */
  blocks: Block[];
  aft: boolean;
  /** From -1, to port, to 1. */
  side: number;
}

/** The mounts that have no place on the sheet yet, by part. Turrets and feeds take theirs, and the grid the rest. */
export type Unplaced = Map<FittedPart, Mount[]>;

/** A turret may also have to fit in a row of launchers. */
const BESIDE_TURRET = 40;

function take(unplaced: Unplaced, part: FittedPart | undefined, most = Infinity): Mount[] {
  return (part && unplaced.get(part)?.splice(0, most)) ?? [];
}

function assemblyOf(blocks: Block[], mounts: readonly Mount[]): Assembly {
  const aft = mounts.every((mount) => pointsAft(mount.bearing));
  return { blocks, aft, side: mounts.length > 0 ? meanBy(mounts, sideOf) : 0 };
}

/** Each turret takes its weapons, and then stands in their place. */
function fillTurrets(turrets: readonly FittedPart[], unplaced: Unplaced, room: number): void {
  const held = grouped(unplaced.keys(), (part) => part.turret);
  for (const turret of turrets) {
    const weapons = (held.get(turret.id) ?? []).flatMap((part) => take(unplaced, part));
    const frames = take(unplaced, turret).flatMap((own) => turretOf(own, weapons.splice(0), room - BESIDE_TURRET));
    unplaced.set(turret, frames);
  }
}

function hasRounds(part: FittedPart): boolean {
  if (isBerth(part)) return false;
  return part.entry?.store !== undefined || (part.entry?.shots !== undefined && !isOneShot(part));
}

/** Equal for weapons and the stores that serve them. The missile system's launchers share every missile aboard. */
function feedKey({ id, kind, part, entry }: FittedPart): string {
  if (kind === 'missileLauncher' || kind === 'missileMagazine') return 'missiles';
  if (entry?.linksTo && part.link) return `${entry.linksTo[0]} ${part.link}`;
  return `${kind === 'railgun' ? 'kgun' : kind} ${id}`;
}

function feeds(parts: readonly FittedPart[], unplaced: Unplaced, stowage: Stowage, room: number): Assembly[] {
  const byId = new Map(parts.map((part) => [part.id, part]));
  return Object.values(groupBy(parts, feedKey)).flatMap((members) => {
    const stores = members.filter(hasRounds);
    const [first] = stores;
    if (!first) return [];
    const mountsOn = (most?: number): Mount[] =>
      members.flatMap((part) => take(unplaced, byId.get(part.turret ?? '') ?? part, most));
    // Sun bombs feed one gun of a row. Its twin stays level with it.
    const [weapons, twins] = first.kind === 'sunBombMagazine' ? [mountsOn(1), mountsOn(1)] : [mountsOn(), []];
    const boxes = stores.map((store) => storeBox(store, stowage, room));
    const feed = assemblyOf(feedOf(weapons, boxes, room), weapons);
    const aimed = first.kind === 'missileMagazine' || weapons.some(({ bearing }) => bearing !== undefined);
    return [
      { ...feed, aft: feed.aft || !aimed },
      ...twins.map((twin) =>
        assemblyOf([centredIn(Math.max(twin.block.width, boxes[0]?.width ?? 0), twin.block)], [twin]),
      ),
    ];
  });
}

/** The ship's turrets, and its launchers with their magazines. What they hold is taken out of `unplaced`. */
export function assembliesOf(
  parts: readonly FittedPart[],
  unplaced: Unplaced,
  stowage: Stowage,
  width: number,
): Assembly[] {
  const room = width - 2 * MARGIN;
  const turrets = parts.filter((part) => part.kind === 'turret');
  fillTurrets(turrets, unplaced, room);
  const fed = feeds(parts, unplaced, stowage, room);
  const unfed = turrets.flatMap((turret) => take(unplaced, turret));
  return [...unfed.map((mount) => assemblyOf([mount.block], [mount])), ...fed];
}

/** From port to starboard. One that leans to a side is balanced by a space on the other, where there is room. */
export function abreast(assemblies: readonly Assembly[], width: number): Block[] {
  const pieces = sortBy(assemblies, ['side']).flatMap(({ blocks, side }) =>
    blocks.map((block) => ({ block: blocks.length > 1 ? block : padded(block, MARGIN), side: Math.sign(side) })),
  );
  return runsWithin(pieces, width, 0, ({ block }) => block.width).map((run) => {
    const line = row(run.map(({ block }) => block));
    const lean = sumBy(run, ({ block, side }) => side * block.width);
    const space = blank(Math.min(Math.abs(lean), width - line.width), 0);
    return row(lean < 0 ? [line, space] : [space, line]);
  });
}
