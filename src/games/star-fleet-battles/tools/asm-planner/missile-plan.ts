import { memoize, sumBy } from 'es-toolkit';
import { produce } from 'immer';
import { showMixed, type Fraction } from '../../../../core/exact';
import { isLegal } from '../../../../core/finding';
import { setMissile } from '../../editing/edits';
import { roomToPrepare } from '../../house-rules/asm/ammunition-rules';
import { isOnShip, type Launcher, type Missile } from '../../house-rules/asm/launchers';
import { energyFor, isPack, newAsm, speedAt } from '../../house-rules/asm/missile';
import { missileFindings } from '../../house-rules/asm/missile-rules';
import { isPrepared, packsLoadedAtStart } from '../../house-rules/asm/readiness';
import { leftInStores, roundsOn } from '../../house-rules/asm/stores';
import { FRAME_NAMES, FRAMES, PRICES, type Frame } from '../../house-rules/asm/tables';
import type { Asm, Loadout, Rules, SfbShip, SfbSpec } from '../../schema';
import { detailsOf, type Details } from '../../ship/details';
import { allowanceOf, totalsOf } from '../../ship/totals';
import { ALLOWANCE } from '../../tables/commanders-options';
import { offersFor, type Aim, type Build, type Offer, type Problem } from './missile-search';
import type { Role } from './roles';

/** The missiles to plan, by their place in a launcher. The others stay as they are, so roles are mixed by planning twice. */
export const SALVOS = {
  all: { name: 'All', has: () => true },
  first: { name: 'Those in the launchers', has: (order, { ready }) => order < ready },
  reloads: { name: 'The reloads', has: (order, { ready }) => order >= ready },
} satisfies Record<string, Salvo>;

interface Salvo {
  name: string;
  has(order: number, launcher: Launcher): boolean;
}

export interface Wish {
  role: Role;
  salvo: Salvo;
  speed: number;
  /** For each missile. */
  energy: Fraction;
  /** The ship's rules, at the weapon status to plan for. */
  rules: Rules;
}

/** What a ship could carry, at prices beyond that of bare standard missiles. */
export interface Menu {
  offers: Record<Aim, Offer[]>;
  loadoutOf(offer: Offer): Loadout;
}

/** On one ship: past these the search would not be quick. */
const MOST_PLANNED = { missiles: 120, bought: 24 };

export function firingPlaces({ launchers }: Details): Launcher[] {
  return launchers.filter((launcher) => isOnShip(launcher) && launcher.missiles.length > 0);
}

export function missileFor({ role, speed }: Pick<Wish, 'role' | 'speed'>, build: Build, x: boolean): Asm {
  return newAsm({ frame: build.frame, x, speed, load: role.load(build.payload, x), prepared: build.prepared });
}

/** The most payload with which this frame is legal and reaches the speed, or nothing if even a bare one does not. */
export function mostPayload(wish: Wish, frame: Frame, x: boolean): number | undefined {
  const { rules, speed, energy, role } = wish;
  const flies = (payload: number): boolean => {
    const asm = missileFor(wish, { frame, payload, prepared: false }, x);
    return energyFor(asm, speed, rules.fractionalAccounting).lte(energy) && isLegal(missileFindings(asm, rules));
  };
  if (!flies(0)) return undefined;
  let payload = 0;
  while (role.payload && flies(payload + 1)) payload++;
  return payload;
}

/** Whether the role's load is one that only deck crews can put on. */
const isCrewed = ({ role }: Wish, x: boolean): boolean => !role.load(1, x).every(isPack);

/** A missile that starts in its launcher or on its link has only what can be loaded before the scenario. */
function buildsFor(wish: Wish, { x, crew }: Details, atStart: boolean): Build[] {
  const crewed = isCrewed(wish, x);
  const limits = crewed
    ? { atStart: Infinity, later: crew.deckCrews > 0 ? Infinity : 0 }
    : { atStart: packsLoadedAtStart(wish.rules), later: Infinity };
  return FRAME_NAMES.flatMap((frame) => {
    const most = mostPayload(wish, frame, x);
    if (most === undefined) return [];
    const payload = Math.min(most, atStart ? limits.atStart : limits.later);
    const bare = { frame, payload: 0, prepared: false };
    return payload > 0 ? [bare, { frame, payload, prepared: crewed && atStart }] : [bare];
  });
}

/** What the missiles cost on top of a ship whose missiles are all bare and standard. */
function pricing(bare: SfbSpec, details: Details, { role }: Wish): Problem['priceOf'] {
  const { bpv, options, optionsOnDrones } = totalsOf(bare, details);
  const usual = allowanceOf(bpv.value, ALLOWANCE.usual);
  const left = (options.limit ?? usual).sub(options.value).valueOf();
  const leftWithoutDrones = usual.sub(options.value).add(optionsOnDrones).valueOf();
  const freePacks = Math.max(0, details.packs.free - details.packs.count);
  const sample = newAsm({ load: role.load(1, details.x) });
  const round = roundsOn([{ asm: sample }], bare.rules.year)[0]?.round;
  const freeRounds = round && !bare.loadout.buyAsmLoads ? leftInStores(details, round) : 0;

  // Prices are in eighths of a point, which plain numbers hold exactly.
  return ({ ownFrames, boughtFrames, loaded }, payload) => {
    const packs = PRICES.pack * Math.max(0, (round ? loaded : payload) - freePacks);
    const rounds = round ? Math.max(0, payload - freeRounds) * (round.drone ? round.price : PRICES.add) : 0;
    const spent = boughtFrames + packs + rounds;
    const allowed = spent <= left && spent - (round?.drone ? rounds : 0) <= leftWithoutDrones;
    return allowed ? ownFrames + spent : undefined;
  };
}

/** The best frames and loads for the missiles in a ship's launchers and on its links. */
export function planMissiles(ship: SfbShip, wish: Wish): Menu | { obstacle: string } {
  const { x } = ship.evaluation.details;
  const missiles = firingPlaces(ship.evaluation.details)
    .flatMap((launcher) => launcher.missiles.map((missile, order) => ({ missile, order, launcher })))
    .filter(({ order, launcher }) => wish.salvo.has(order, launcher))
    .sort((a, b) => a.order - b.order);
  if (missiles.length === 0) return { obstacle: 'It has no reloads.' };
  if (
    missiles.length > MOST_PLANNED.missiles ||
    sumBy(missiles, (each) => Number(each.missile.bought)) > MOST_PLANNED.bought
  ) {
    return {
      obstacle: `It has more than the ${MOST_PLANNED.missiles} missiles, or ${MOST_PLANNED.bought} bought ones, that can be planned.`,
    };
  }
  const loadoutWith = (asmOf: (missile: Missile, index: number) => Asm): Loadout =>
    produce(ship.loadout, (draft) => {
      draft.sparePacks = {};
      missiles.forEach(({ missile }, index) => setMissile(draft, missile, asmOf(missile, index)));
    });

  const bare = {
    blueprint: ship.blueprint,
    fit: ship.fit,
    rules: wish.rules,
    loadout: loadoutWith(() => newAsm({ x })),
  };
  const details = detailsOf(bare, ship.evaluation.details);
  const builds = memoize((atStart: boolean) => buildsFor(wish, details, atStart));
  if (builds(false).length === 0) {
    const lightest = newAsm({ x, frame: wish.rules.alternateAmmunition ? 'light' : 'standard' });
    const energy = wish.rules.fractionalAccounting ? wish.energy : wish.energy.floor();
    return {
      obstacle: `With ${showMixed(energy)} energy for each, even a bare ${FRAMES[lightest.frame].name.toLowerCase()} ASM reaches only speed ${speedAt(lightest, energy)}.`,
    };
  }
  const mostPrepared = Math.max(0, roomToPrepare({ ...bare, details }));
  const offers = offersFor({
    slots: missiles.map(({ missile, order, launcher }) => ({
      bought: missile.bought,
      builds: builds(launcher.kind === 'link' || (order === 0 && !wish.rules.surprised)),
    })),
    mostPrepared,
    countsLoaded: wish.role.load(1, x).length > 1 && missiles.length > details.packs.free - details.packs.count,
    priceOf: pricing(bare, details, wish),
  });
  if (offers.payload.length === 0) return { obstacle: 'Its other Commander’s Options are already over the allowance.' };
  const loadoutOf = memoize((offer: Offer) => {
    const chosen = offer.builds();
    // A reload that the player had prepared stays so, if the missiles in the launchers leave room.
    let room = mostPrepared - sumBy(chosen, ({ prepared }) => Number(prepared));
    return loadoutWith((missile, index) => {
      const build = chosen[index];
      if (!build) return missile.asm;
      const prepared = build.prepared || (isCrewed(wish, x) && build.payload > 0 && isPrepared(missile) && room-- > 0);
      return missileFor(wish, { ...build, prepared }, x);
    });
  });
  return { offers, loadoutOf };
}
