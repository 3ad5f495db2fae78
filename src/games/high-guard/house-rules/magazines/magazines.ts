import { sumBy } from 'es-toolkit';
import { ratio, sum, type Amount, type Fraction } from '../../../../core/exact';
import { partsOf, type Blueprint } from '../../schema';
import { item, type Item } from '../../ship/item';
import { roundedDown, times } from '../../ship/units';
import { weaponsIn } from '../../ship/weapons';
import { BAYS, TURRET_WEAPONS, type Position } from '../../tables/weapons';
import {
  BAY_TONS_A_LAUNCHER,
  byKind,
  KIND_IDS,
  KINDS,
  MAGAZINE_PRICES,
  READY_ROUNDS,
  type ByKind,
  type Kind,
  type MagazineType,
} from './rounds';

export type Magazines = Blueprint['magazines'];

/** The most turns of fire that may be asked for. */
export const MOST_TURNS = 1_000;

/** The launchers that draw on a ship's rounds: its own, and those of the craft that it reloads. */
export interface Demand {
  own: number;
  craft: number;
}

/** Every rack or sandcaster in a turret is a launcher, and a bay has one for each two tons. */
export function demandOf(blueprint: Blueprint): ByKind<Demand> {
  const turrets = [...partsOf(blueprint, 'turret'), ...partsOf(blueprint, 'mixed-turret')];
  const inTurrets = (position: Position): number =>
    sumBy(
      turrets,
      (turret) => turret.count * weaponsIn(turret).filter((each) => TURRET_WEAPONS[each].position === position).length,
    );
  const bayTons = sumBy(partsOf(blueprint, 'bay'), ({ type, count }) =>
    BAYS[type].position === 'missile' ? BAYS[type].tons * count : 0,
  );
  const own = { bay: bayTons / BAY_TONS_A_LAUNCHER, turret: inTurrets('missile'), sand: inTurrets('sand') };
  const carried = partsOf(blueprint, 'craft');
  return byKind((kind) => ({ own: own[kind], craft: sumBy(carried, (craft) => craft.count * craft.launchers[kind]) }));
}

export function isDrawnOn({ own, craft }: Demand): boolean {
  return own + craft > 0;
}

/** The rounds that a ship must hold for every launcher to fire so many turns. Its craft fire their own first. */
export function roundsFor({ own, craft }: Demand, turns: number, onCraft = craft * READY_ROUNDS): number {
  return own * turns + Math.max(0, craft * turns - onCraft);
}

/** The inverse of `roundsFor`, for a kind that is drawn on. The ship's launchers cannot fire what its craft hold. */
export function turnsFrom({ own, craft }: Demand, rounds: number, onCraft: number): number {
  return Math.floor(Math.min(own > 0 ? rounds / own : Infinity, (rounds + onCraft) / (own + craft)));
}

export function magazineTons(kind: Kind, rounds: number): Fraction {
  return ratio(rounds, KINDS[kind].perMagazineTon);
}

/** A magazine holds whole rounds. */
export function roundsIn(kind: Kind, tons: Amount): number {
  return roundedDown(times(tons, KINDS[kind].perMagazineTon));
}

/** The magazine tons that so many turns need beyond the ready rounds. */
export function tonsFor(demand: ByKind<Demand>, turns: number): ByKind<Fraction> {
  return byKind((kind) =>
    magazineTons(kind, Math.max(0, roundsFor(demand[kind], turns) - demand[kind].own * READY_ROUNDS)),
  );
}

/** The least magazines, all of one type, that give so many turns of fire. */
export function magazinesFor(demand: ByKind<Demand>, turns: number, type: MagazineType): Magazines {
  const tons = tonsFor(demand, turns);
  return {
    fixed: byKind((kind) => (type === 'fixed' ? tons[kind].valueOf() : 0)),
    modular: type === 'modular' ? sum(Object.values(tons)).valueOf() : 0,
  };
}

export function totalTons({ fixed, modular }: Magazines): Fraction {
  return sum([...Object.values(fixed), modular]);
}

export function magazinePrice({ fixed, modular }: Magazines): Fraction {
  return times(sum(Object.values(fixed)), MAGAZINE_PRICES.fixed).add(times(modular, MAGAZINE_PRICES.modular));
}

/** As the worksheet and the long form name them. */
export const MAGAZINE_NAMES = {
  ...byKind((kind) => `Fixed magazine, ${KINDS[kind].name.toLowerCase()}`),
  modular: 'Modular magazine',
};

export function magazineItems({ magazines }: Blueprint): Item[] {
  const magazine = (label: string, tons: number, type: MagazineType): Item[] => {
    const rate = MAGAZINE_PRICES[type];
    if (tons === 0) return [];
    return [
      item('magazines', 'Magazines', label, {
        tons,
        price: times(tons, rate),
        working: `MCr${rate} a ton`,
      }),
    ];
  };
  return [
    ...KIND_IDS.flatMap((kind) => magazine(MAGAZINE_NAMES[kind], magazines.fixed[kind], 'fixed')),
    ...magazine(MAGAZINE_NAMES.modular, magazines.modular, 'modular'),
  ];
}
