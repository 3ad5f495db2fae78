import { chunk, clamp, groupBy, orderBy, partition, sumBy, zip } from 'es-toolkit';
import { grouped } from '../../../core/grouped';
import { place, row, type Block } from '../../../drawing/blocks';
import { CELL } from './icons/ring';

/** A part as it stands on the sheet. */
export interface Mount {
  block: Block;
  /** Equal for parts that look alike but for the way they point. */
  kind: string;
  /** Heavier parts stand further forward. */
  weight: number;
  /** The middle of its arcs, in degrees clockwise from the bow: negative to port. All-round mounts have none. */
  bearing?: number;
}

type Pair = [port: Mount | undefined, starboard: Mount | undefined];

/** Cells between the flanks. */
const KEEL = { least: 3, most: 4 };
const PAIRS_TO_A_COLUMN = 3;
/** Round a turret or a feed. */
export const MARGIN = 2;

function kindsOf(mounts: readonly Mount[]): Mount[][] {
  const sorted = orderBy(mounts, ['weight', 'kind'], ['desc', 'asc']);
  return [...grouped(sorted, (mount) => mount.kind).values()];
}

const widthOf = (mounts: readonly Mount[]): number => sumBy(mounts, (mount) => mount.block.width);
const isOdd = (kind: readonly Mount[]): boolean => kind.length % 2 === 1;

/** Kinds that come in even numbers are halved to stand either side of the rest, if that makes the row symmetrical. */
function symmetric(kinds: readonly Mount[][]): Block {
  const [odd, even] = partition(kinds, isOdd);
  const halved = [
    ...even.toReversed().flatMap((kind) => kind.slice(0, kind.length / 2)),
    ...odd.flat(),
    ...even.flatMap((kind) => kind.slice(kind.length / 2)),
  ];
  return row((odd.length > 1 ? kinds.flat() : halved).map((mount) => mount.block));
}

/** Icons of one size share a row, but for two odd kinds of weapon, which would leave it lopsided. */
function canShare(kinds: readonly Mount[][], next: Mount[], room: number): boolean {
  const height = next[0]?.block.height;
  const odd = [...kinds, next].filter(isOdd);
  const lopsided = height === CELL && odd.length > 1 && odd.some((kind) => kind.length > 1);
  return widthOf([...kinds.flat(), ...next]) <= room && kinds[0]?.[0]?.block.height === height && !lopsided;
}

/** Takes the next row off the queue. A kind too long for one row is shared evenly among several. */
function takeRow(queue: Mount[][], room: number): Block {
  const first = queue.shift() ?? [];
  const fits = Math.max(1, Math.floor(room / (first[0]?.block.width ?? CELL)));
  if (first.length > fits) {
    queue.unshift(first.splice(Math.ceil(first.length / Math.ceil(first.length / fits))));
    return symmetric([first]);
  }
  const kinds = [first];
  while (queue[0] && canShare(kinds, queue[0], room)) kinds.push(...queue.splice(0, 1));
  return symmetric(kinds);
}

function takeRows(queue: Mount[][], room: number): Block[] {
  const rows: Block[] = [];
  while (queue.length > 0) rows.push(takeRow(queue, room));
  return rows;
}

/** Mirror images level with each other, from bow to stern. Mounts with no twin face each other, or an empty cell. */
function pairsOf(flanks: readonly Mount[]): Pair[] {
  const offBow = (mount: Mount): number => Math.abs(mount.bearing ?? 0);
  const sorted = orderBy(flanks, [offBow, 'weight', 'kind'], ['asc', 'desc', 'asc']);
  const mirrored = Object.values(groupBy(sorted, (mount) => `${offBow(mount)} ${mount.kind}`)).flatMap((alike) =>
    zip(...partition(alike, (mount) => (mount.bearing ?? 0) < 0)),
  );
  const pairs: Pair[] = [];
  for (const [port, starboard] of mirrored) {
    const last = pairs.at(-1);
    if (last && !(last[0] && port) && !(last[1] && starboard)) last.splice(0, 2, last[0] ?? port, last[1] ?? starboard);
    else pairs.push([port, starboard]);
  }
  return pairs;
}

/** Pairs either side of a middle block, which may be as tall as several levels of them. */
function tier(middle: Block, levels: readonly Pair[][], between: number, columns: number): Block {
  const side = columns * CELL;
  const height = Math.max(middle.height, levels.length * CELL);
  // The guns step down by a launcher's margin, to stand level with it.
  const top = middle.height > CELL ? Math.min(MARGIN, height - levels.length * CELL) : 0;
  const flanks = levels.flatMap((level, down) =>
    level.flatMap(([port, starboard], out) => [
      ...(port ? [place(port.block, side - (out + 1) * CELL, top + down * CELL)] : []),
      ...(starboard ? [place(starboard.block, side + between + out * CELL, top + down * CELL)] : []),
    ]),
  );
  const shapes = [place(middle, side + (between - middle.width) / 2, (height - middle.height) / 2), ...flanks];
  return { width: between + 2 * side, height, shapes };
}

/** The pairs down either side. Between and below them go the assemblies, then the mounts that point nowhere. */
function flanked(
  flanks: readonly Mount[],
  assemblies: readonly Block[],
  keel: readonly Mount[],
  width: number,
): Block[] {
  const pairs = pairsOf(flanks);
  const cells = Math.floor(width / CELL);
  const columns = clamp(
    Math.ceil(pairs.length / PAIRS_TO_A_COLUMN),
    1,
    Math.max(1, Math.floor((cells - KEEL.least) / 2)),
  );
  const room = (cells - 2 * columns) * CELL;
  const [levels, waiting, queue] = [chunk(pairs, columns), [...assemblies], kindsOf(keel)];
  const tooWide = waiting.splice(0, waiting.findLastIndex((block) => block.width > room) + 1);
  const tiers: { middle: Block; levels: Pair[][] }[] = [];
  while (levels.length > 0) {
    const middle = waiting.shift() ?? takeRow(queue, Math.min(room, KEEL.most * CELL));
    tiers.push({ middle, levels: levels.splice(0, Math.max(1, Math.floor(middle.height / CELL))) });
  }
  const between = CELL * Math.max(1, ...tiers.map(({ middle }) => Math.ceil(middle.width / CELL)));
  const flankedRows = tiers.map((each) => tier(each.middle, each.levels, between, columns));
  return [...tooWide, ...flankedRows, ...waiting, ...takeRows(queue, width)];
}

export function pointsAft(bearing = 0): boolean {
  return Math.abs(bearing) > 90;
}

/** Rows to be centred one under another: what points dead ahead, what stands amidships, and what points aft. */
export function stations(mounts: readonly Mount[], assemblies: readonly Block[], width: number): Block[] {
  const [ahead, rest] = partition(mounts, (mount) => mount.bearing === 0);
  const [aft, waist] = partition(rest, (mount) => pointsAft(mount.bearing));
  const [astern, quarters] = partition(aft, (mount) => mount.bearing === 180);
  const [keel, flanks] = partition(waist, (mount) => mount.bearing === undefined);
  return [
    ...takeRows(kindsOf(ahead), width),
    ...flanked(flanks, assemblies, keel, width),
    ...flanked(quarters, [], [], width),
    ...takeRows(kindsOf(astern), width),
  ];
}

/** From -1, abeam to port, to 1, abeam to starboard. */
export function sideOf({ bearing = 0 }: Pick<Mount, 'bearing'>): number {
  return Math.round(100 * Math.sin((bearing * Math.PI) / 180)) / 100;
}
