import { sumBy } from 'es-toolkit';
import type { Frame } from '../../../../drawing/shapes';
import type { DrawnGroup, PlacedGroup } from './group';
import type { HullSection, Silhouette } from './silhouettes';
import {
  LEAST_TIER_GAP,
  mirroredPairs,
  placePair,
  placeTier,
  SIDE_GAP,
  tierOf,
  unitsOf,
  type Pair,
  type Tier,
  type Unit,
} from './tiers';

export interface Arrangement {
  groups: PlacedGroup[];
  /** Each section of the fuselage, with the y at which the next begins. */
  sections: { section: HullSection; until: number }[];
  /** How long a nacelle is drawn, unless its boxes need more. */
  nacelleLength: number;
}

/** The room between a group and the outline. */
export const SKIN = 7;
export const NACELLE_SKIN = 4;
const TIER_GAP = { least: LEAST_TIER_GAP, most: 11 };
const SECTION_GAP = 6;

interface Attempt {
  wider: number;
  mostStrain: number;
  /** The places by which a unit may move forward to fill a gap. */
  reach: number;
}

/** A ship that is too long is first made a little broader; then it gives up balance, and goes on broadening. */
const BROADENING = Array.from({ length: 20 }, (_, step) => 1.07 ** step);
const ATTEMPTS: Attempt[] = [
  ...[0, 1].flatMap((mostStrain) => [1, 1.12, 1.25].map((wider) => ({ wider, mostStrain, reach: 3 }))),
  ...BROADENING.map((wider) => ({ wider, mostStrain: 2, reach: 3 })),
];
const PACKED_ATTEMPTS: Attempt[] = BROADENING.map((wider) => ({ wider, mostStrain: 2, reach: 10 }));

const areaOf = (unit: Unit): number => unit.area;

export function boundsOf(frames: readonly Frame[]): Frame {
  if (frames.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...frames.map((frame) => frame.x));
  const y = Math.min(...frames.map((frame) => frame.y));
  const width = Math.max(...frames.map((frame) => frame.x + frame.width)) - x;
  return { x, y, width, height: Math.max(...frames.map((frame) => frame.y + frame.height)) - y };
}

/** How far from the centreline the frames reach, on either side. */
export function reachOf(frames: readonly Frame[]): number {
  const { x, width } = boundsOf(frames);
  return Math.max(-x, x + width);
}

interface Filled {
  section: HullSection;
  tiers: { tier: Tier; limit: number }[];
}

/** Fills a section tier by tier. */
function tiersOf(units: readonly Unit[], section: HullSection, beam: number, { mostStrain, reach }: Attempt): Filled {
  const [fore, aft] = section.widths;
  const whole = sumBy(units, areaOf);
  const waiting = [...units];
  const tiers: Filled['tiers'] = [];
  while (waiting.length > 0) {
    const limit = beam * (aft + ((fore - aft) * sumBy(waiting, areaOf)) / whole);
    const taken = waiting.splice(0, 1);
    const fits = (more: readonly Unit[]): boolean => {
      const { width, strain } = tierOf(taken.concat(more));
      return width <= limit && strain <= mostStrain;
    };
    // Two may balance each other where one alone would not.
    for (let at = 0; at < Math.min(reach, waiting.length); at++) {
      const count = fits(waiting.slice(at, at + 2)) ? 2 : Number(fits(waiting.slice(at, at + 1)));
      if (count > 0) taken.push(...waiting.splice(at--, count));
    }
    tiers.push({ tier: tierOf(taken), limit });
  }
  return { section, tiers };
}

function fuselageOf(units: readonly Unit[], { sections }: Silhouette, beam: number, attempt: Attempt): Filled[] {
  const whole = sumBy(units, areaOf);
  const waiting = [...units];
  let [filled, due] = [0, 0];
  return sections.flatMap((section) => {
    due += section.share * whole;
    const own: Unit[] = [];
    for (let next = waiting[0]; next && filled + next.area / 2 <= due; next = waiting[0]) {
      filled += next.area;
      own.push(...waiting.splice(0, 1));
    }
    return own.length > 0 ? [tiersOf(own, section, beam * attempt.wider, attempt)] : [];
  });
}

const lengthOf = (fuselage: readonly Filled[], gap: number): number =>
  sumBy(fuselage, ({ tiers }) => sumBy(tiers, ({ tier }) => tier.height + gap) + SECTION_GAP) - gap - SECTION_GAP;

/** Pairs one behind another, in as many files as keep them within `length`. */
function files(pairs: readonly Pair[], length: number): Pair[][] {
  const all: Pair[][] = [];
  for (const pair of pairs) {
    const last = all.at(-1);
    if (last && fileLength([...last, pair]) <= length) last.push(pair);
    else all.push([pair]);
  }
  return all;
}

const fileLength = (file: readonly Pair[]): number => sumBy(file, (pair) => pair.height + SIDE_GAP) - SIDE_GAP;

/** Wing mounts, then nacelles, outwards from `root` and level with `middle`. */
function outboard(
  groups: readonly DrawnGroup[],
  root: number,
  middle: number,
  room: number,
  pylon: number,
): PlacedGroup[] {
  let edge = root;
  return (['wing', 'nacelle'] as const).flatMap((berth) => {
    const pairs = mirroredPairs(groups.filter((group) => group.berth === berth));
    if (berth === 'nacelle') edge = Math.max(edge, root + pylon) + NACELLE_SKIN;
    return files(pairs, berth === 'wing' ? room / 3 : room).flatMap((file) => {
      const width = Math.max(...file.map((pair) => pair.width));
      const out = edge + (berth === 'wing' ? SIDE_GAP : 0) + width / 2;
      edge = out + width / 2 + SIDE_GAP;
      let y = Math.max(0, Math.min(middle - fileLength(file) / 2, room - fileLength(file)));
      return file.flatMap((pair) => {
        y += pair.height + SIDE_GAP;
        return placePair(pair, out, y - pair.height - SIDE_GAP);
      });
    });
  });
}

/** The slimmest ship of this silhouette whose groups take no more than `room` from bow to stern, if there is one. */
export function arrange(groups: readonly DrawnGroup[], silhouette: Silhouette, room: number): Arrangement {
  const inboard = ({ berth, side }: DrawnGroup): boolean => !side || (berth !== 'wing' && berth !== 'nacelle');
  const units = unitsOf(groups.filter(inboard));
  const beam = Math.max(80, 1.22 * Math.sqrt(sumBy(units, areaOf) * silhouette.stoutness));
  let fuselage: Filled[] = [];
  for (const attempt of silhouette.depth ? PACKED_ATTEMPTS : ATTEMPTS) {
    fuselage = fuselageOf(units, silhouette, beam, attempt);
    if (lengthOf(fuselage, TIER_GAP.least) <= room) break;
  }
  const spare = (room - lengthOf(fuselage, 0)) / sumBy(fuselage, ({ tiers }) => tiers.length);
  const gap = Math.min(TIER_GAP.most, Math.max(TIER_GAP.least, spare));

  let y = 0;
  const laid = fuselage.map(({ section, tiers }) => {
    const placed = tiers.flatMap(({ tier, limit }) => {
      y += tier.height + gap;
      return placeTier(tier, y - tier.height - gap, limit);
    });
    y += SECTION_GAP;
    return { placed, section, until: y - (gap + SECTION_GAP) / 2 };
  });

  const length = Math.max(0, y - gap - SECTION_GAP);
  const outer = groups.filter((group) => !inboard(group));
  const nacelleLength = silhouette.nacelle.length * length;
  const longest = Math.max(nacelleLength, ...outer.map(({ block }) => block.height + 2 * SKIN));
  const middle = length + silhouette.nacelle.overhang - longest / 2;
  const abreast = laid.filter(({ until }) => until > middle - longest / 2 - 2 * SKIN || until > length);
  const root = Math.max(0, ...abreast.map(({ placed, section }) => reachOf(placed) + section.flare[0])) + SKIN;
  return {
    groups: [...laid.flatMap(({ placed }) => placed), ...outboard(outer, root, middle, room, silhouette.pylon)],
    sections: laid.map(({ section, until }) => ({ section, until })),
    nacelleLength,
  };
}
