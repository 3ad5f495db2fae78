import { maxBy, sumBy } from 'es-toolkit';
import { FRAMES, type Frame } from '../../house-rules/asm/tables';

/** One way to build a missile: a frame, with as much payload as it can then carry at the speed wanted. */
export interface Build {
  frame: Frame;
  payload: number;
  /** It takes the place of a special shuttle. */
  prepared: boolean;
}

interface Slot {
  /** Its frame is paid for from the allowance. */
  bought: boolean;
  builds: Build[];
}

/** What the missiles use between them. */
interface Usage {
  /** BPV for the frames of the ship's own missiles, and of bought ones. */
  ownFrames: number;
  boughtFrames: number;
  /** Missiles with any payload. */
  loaded: number;
}

export interface Problem {
  slots: Slot[];
  mostPrepared: number;
  /** Whether the number of loaded missiles can change the price. */
  countsLoaded: boolean;
  /** The price in BPV, or nothing if the allowance does not cover it. More payload never costs less. */
  priceOf(usage: Usage, payload: number): number | undefined;
}

/** A loadout for one ship. Its builds are worked out only for the offer that is taken. */
export interface Offer {
  payload: number;
  warhead: number;
  price: number;
  /** Breaks ties: missiles alike are better than a mixture, and the heavier should come first. */
  untidiness: number;
  builds(): Build[];
}

export type Aim = 'payload' | 'warhead';

export const otherAim = (aim: Aim): Aim => (aim === 'payload' ? 'warhead' : 'payload');

interface Partway extends Usage {
  payload: number;
  warhead: number;
  prepared: number;
  untidiness: number;
  build?: Build;
  before?: Partway;
}

/**
 * Every distinct way to spend on frames, each with the most payload that those frames can carry. A warhead is 25 more
 * for each point of its frame's price, so ways that cost the same have the same warhead, and none is lost by merging.
 */
function frontier({ slots, mostPrepared, countsLoaded }: Problem): Partway[] {
  const span = 3 * slots.length + 1;
  let ways: Partway[] = [
    { ownFrames: 0, boughtFrames: 0, payload: 0, loaded: 0, warhead: 0, prepared: 0, untidiness: 0 },
  ];
  slots.forEach(({ bought, builds }, index) => {
    const next = new Map<number, Partway>();
    for (const before of ways) {
      for (const build of builds) {
        const { swap, explosive } = FRAMES[build.frame];
        const way = {
          ownFrames: before.ownFrames + (bought ? 0 : swap),
          boughtFrames: before.boughtFrames + (bought ? swap : 0),
          payload: before.payload + build.payload,
          loaded: before.loaded + Number(countsLoaded && build.payload > 0),
          warhead: before.warhead + explosive,
          prepared: before.prepared + Number(build.prepared),
          untidiness: before.untidiness + swap * (swap + index / (span * span)),
          build,
          before,
        };
        if (way.prepared > mostPrepared) continue;
        const key = ((way.ownFrames * span + way.boughtFrames) * span + way.loaded) * span + way.prepared;
        const rival = next.get(key);
        if (!rival || (way.payload - rival.payload || rival.untidiness - way.untidiness) > 0) next.set(key, way);
      }
    }
    ways = [...next.values()];
  });
  return ways;
}

/** The most of this way's payload that costs no more than its least. Each loaded missile keeps at least one. */
function freePayload(way: Partway, { priceOf }: Problem): number {
  const cheapest = priceOf(way, way.loaded);
  let [least, most] = [way.loaded, way.payload];
  while (least < most) {
    const middle = Math.ceil((least + most) / 2);
    if (priceOf(way, middle) === cheapest) least = middle;
    else most = middle - 1;
  }
  return least;
}

/** The builds of a way, with the payload that cannot be paid for taken evenly off the fullest and the last. */
function buildsOf(way: Partway, payload: number): Build[] {
  const builds: Build[] = [];
  for (let step: Partway | undefined = way; step?.build; step = step.before) builds.push({ ...step.build });
  for (let excess = sumBy(builds, (build) => build.payload) - payload; excess > 0; excess--) {
    const fullest = maxBy(builds, (build) => build.payload);
    if (fullest) fullest.payload--;
  }
  return builds.reverse().map((build) => ({ ...build, prepared: build.prepared && build.payload > 0 }));
}

type Figures = Pick<Offer, Aim>;

const lead = (a: Figures, b: Figures, aim: Aim): number => a[aim] - b[aim] || a[otherAim(aim)] - b[otherAim(aim)];

/** For each aim, the best loadout at each price that buys more of it, or as much and more of the other: cheapest first. */
export function offersFor(problem: Problem): Record<Aim, Offer[]> {
  const best = { payload: new Map<number, Offer>(), warhead: new Map<number, Offer>() };
  for (const way of frontier(problem)) {
    const { warhead, untidiness } = way;
    for (let payload = freePayload(way, problem); payload <= way.payload; payload++) {
      const price = problem.priceOf(way, payload);
      if (price === undefined) break;
      const offer = { payload, warhead, price, untidiness, builds: () => buildsOf(way, payload) };
      for (const aim of ['payload', 'warhead'] as const) {
        const rival = best[aim].get(price);
        if (!rival || (lead(offer, rival, aim) || rival.untidiness - untidiness) > 0) best[aim].set(price, offer);
      }
    }
  }
  const worthItsPrice = (aim: Aim): Offer[] => {
    const offers: Offer[] = [];
    for (const offer of [...best[aim].values()].sort((a, b) => a.price - b.price)) {
      const cheaper = offers.at(-1);
      if (!cheaper || lead(offer, cheaper, aim) > 0) offers.push(offer);
    }
    return offers;
  };
  return { payload: worthItsPrice('payload'), warhead: worthItsPrice('warhead') };
}
