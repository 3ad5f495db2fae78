import { compact, meanBy, partition, sumBy } from 'es-toolkit';
import type { Size } from '../../../../drawing/shapes';
import { BERTHS, placeGroup, type DrawnGroup, type PlacedGroup } from './group';

/** Two groups that face each other across the centreline. One of them may be missing. */
export interface Pair extends Size {
  left?: DrawnGroup;
  right?: DrawnGroup;
  /** The outer of their berths, as a place in `BERTHS`. */
  berth: number;
  strain: number;
}

/** A group by itself, or a pair. Thousands of tiers are tried, so each unit is measured once. */
export interface Unit {
  single?: DrawnGroup;
  pair?: Pair;
  station: number;
  height: number;
  /** With the gaps round it. */
  area: number;
}

/** A row of groups across the ship, symmetric about the centreline. */
export interface Tier {
  middle?: DrawnGroup;
  pairs: Pair[];
  width: number;
  height: number;
  /** 0 if it is in balance, 1 if nearly so, and 2 if a group faces one of quite another size or a weapon is off the keel. */
  strain: number;
}

export const SIDE_GAP = 6;
/** A tier keeps to so much of the ship's length, so that no system strays far from its station. */
const STATIONS_IN_A_TIER = 28;

export const LEAST_TIER_GAP = 3.5;
const KEEL = BERTHS.indexOf('keel');
const EDGE = BERTHS.indexOf('edge');

function strainOf(left?: DrawnGroup, right?: DrawnGroup): number {
  if (!left || !right || left.side) return 0;
  const difference = Math.abs(left.cells.length - right.cells.length);
  if (left.berth === 'flank' && right.berth === 'flank') return Math.min(2, Math.floor(difference / 2));
  if (left.berth === right.berth && left.station === right.station && difference === 0) return 0;
  return difference <= 1 && !left.note && !right.note ? 1 : 2;
}

const berthOf = (group?: DrawnGroup): number => (group ? BERTHS.indexOf(group.berth) : 0);

function pairOf(left?: DrawnGroup, right?: DrawnGroup): Pair {
  return {
    left,
    right,
    width: Math.max(left?.block.width ?? 0, right?.block.width ?? 0),
    height: Math.max(left?.block.height ?? 0, right?.block.height ?? 0),
    berth: Math.max(berthOf(left), berthOf(right)),
    strain: strainOf(left, right),
  };
}

function unitOf(single?: DrawnGroup, pair?: Pair): Unit {
  const members = compact([single, pair?.left, pair?.right]);
  return {
    single,
    pair,
    station: meanBy(members, ({ station }) => station),
    height: Math.max(...members.map(({ block }) => block.height)),
    area: sumBy(members, ({ block }) => (block.width + SIDE_GAP) * (block.height + LEAST_TIER_GAP)),
  };
}

/** Each left group with the right group most like it. */
export function mirroredPairs(groups: readonly DrawnGroup[]): Pair[] {
  const [lefts, rights] = partition(groups, ({ side }) => side === 'left');
  const matches: { left: DrawnGroup; right?: DrawnGroup }[] = lefts.map((left) => ({ left }));
  const likeness: ((a: DrawnGroup, b: DrawnGroup) => boolean)[] = [
    (a, b) => a.label === b.label && a.station === b.station && a.cells.length === b.cells.length,
    (a, b) => a.label === b.label,
    (a, b) => a.berth === b.berth && Math.abs(a.station - b.station) <= 15,
  ];
  let unmatched = rights;
  for (const alike of likeness) {
    unmatched = unmatched.filter((right) => {
      const match = matches.find((each) => !each.right && alike(each.left, right));
      if (match) match.right = right;
      return !match;
    });
  }
  return [
    ...matches.map(({ left, right }) => pairOf(left, right)),
    ...unmatched.map((right) => pairOf(undefined, right)),
  ];
}

/** The greatest difference in boxes, and in station, at which two systems are paired off: the closest likeness first. */
const LIKENESSES = [
  { boxes: 0, stations: 20 },
  { boxes: 1, stations: 20 },
  { boxes: 1, stations: 40 },
];

/** From bow to stern. Small systems of about one size and station balance each other, as a lab does a tractor. */
export function unitsOf(groups: readonly DrawnGroup[]): Unit[] {
  const [sided, unsided] = partition(groups, ({ side }) => side !== undefined);
  const [flanks, keels] = partition(unsided, ({ berth }) => berth === 'flank');
  const pairs = mirroredPairs(sided);
  const alone = new Set(flanks.sort((a, b) => b.station - a.station));
  for (const { boxes, stations } of LIKENESSES) {
    for (const right of alone) {
      const left = [...alone].find(
        (other) =>
          other !== right &&
          Math.abs(other.cells.length - right.cells.length) <= boxes &&
          Math.abs(other.station - right.station) <= stations,
      );
      if (!left) continue;
      pairs.push(pairOf(left, right));
      [left, right].forEach((group) => alone.delete(group));
    }
  }
  const singles = [...keels, ...alone].map((single) => unitOf(single));
  return [...pairs.map((pair) => unitOf(undefined, pair)), ...singles].sort((a, b) => a.station - b.station);
}

const standAlike = (a: DrawnGroup, b: DrawnGroup): boolean =>
  a.note !== '' && b.note !== '' && a.berth === b.berth && a.station === b.station;

/**
 * From left to right, with the innermost berth and the widest group in the middle. Weapons that can change places
 * without upsetting the balance keep their order, so that their letters read from the left. Option mounts always do.
 */
function abreast(singles: DrawnGroup[]): DrawnGroup[] {
  if (singles.length < 2) return singles;
  const row: DrawnGroup[] = [];
  for (const group of singles.toSorted((a, b) => berthOf(a) - berthOf(b) || b.block.width - a.block.width)) {
    if (row.length % 2 === singles.length % 2) row.unshift(group);
    else row.push(group);
  }
  const waiting = [...singles];
  return row.flatMap((group) => {
    const canStandIn = (other: DrawnGroup): boolean =>
      other === group ||
      (group.mounted && other.mounted) ||
      (standAlike(group, other) &&
        (row.length === 2 || (other.cells.length === group.cells.length && other.double === group.double)));
    return waiting.splice(waiting.findIndex(canStandIn), 1);
  });
}

/** Centerline mounts may be adjacent, so nothing else on the keel is to stand between them. */
function partsMounts(singles: readonly DrawnGroup[], pairs: readonly Pair[]): boolean {
  const mounts = sumBy(singles, ({ mounted }) => Number(mounted));
  return mounts > 1 && (mounts < singles.length || pairs.some(({ berth }) => berth === KEEL));
}

export function tierOf(units: readonly Unit[]): Tier {
  const singles: DrawnGroup[] = [];
  const pairs: Pair[] = [];
  let [fore, aft, height] = [Infinity, -Infinity, 0];
  for (const unit of units) {
    if (unit.single) singles.push(unit.single);
    if (unit.pair) pairs.push(unit.pair);
    fore = Math.min(fore, unit.station);
    aft = Math.max(aft, unit.station);
    height = Math.max(height, unit.height);
  }
  const isAmiss = aft - fore > STATIONS_IN_A_TIER || partsMounts(singles, pairs);
  const row = abreast(singles);
  const half = Math.floor(row.length / 2);
  const middle = row.length % 2 === 1 ? row[half] : undefined;
  for (let at = half - 1; at >= 0; at--) pairs.push(pairOf(row[at], row.at(-1 - at)));
  const sideWeapons = sumBy(pairs, ({ berth }) => Number(berth === EDGE));
  const ownStrain = isAmiss ? 2 : Number(sideWeapons > 1 && sideWeapons === units.length);
  const strain = pairs.reduce((most, pair) => Math.max(most, pair.strain), ownStrain);
  const width = (middle?.block.width ?? -SIDE_GAP) + 2 * sumBy(pairs, (pair) => pair.width + SIDE_GAP);
  return { middle, pairs, width, strain, height };
}

export function placePair({ left, right }: Pair, out: number, y: number): PlacedGroup[] {
  const twins = left?.side !== undefined && right?.side !== undefined;
  return [
    ...(left ? [placeGroup(left, -out, y, twins ? right : undefined)] : []),
    ...(right ? [placeGroup(right, out, y, twins ? left : undefined)] : []),
  ];
}

/** The tier spread towards this width, with its side weapons right at the ship's side. */
export function placeTier({ middle, pairs, width }: Tier, y: number, spreadTo: number): PlacedGroup[] {
  const gaps = 2 * pairs.length - (middle ? 0 : 1);
  const gap = SIDE_GAP + Math.min(2 * SIDE_GAP, Math.max(0, spreadTo - width) / Math.max(1, gaps));
  const flush = Math.max(0, spreadTo - width - gaps * (gap - SIDE_GAP)) / 2;
  let edge = middle ? middle.block.width / 2 : -gap / 2;
  const flanks = pairs
    .toSorted((a, b) => a.berth - b.berth)
    .flatMap((pair) => {
      edge += gap + pair.width;
      return placePair(pair, edge - pair.width / 2 + (pair.berth === EDGE ? flush : 0), y);
    });
  return middle ? [placeGroup(middle, 0, y), ...flanks] : flanks;
}
