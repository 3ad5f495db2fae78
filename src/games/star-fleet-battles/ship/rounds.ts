import { memoize, uniqBy } from 'es-toolkit';
import type { Munition } from '../../../core/holder';
import type { Drone } from '../schema';
import { OPTION_ITEMS } from '../tables/commanders-options';
import {
  ARMORED_SPEEDS,
  AVAILABILITIES,
  DRONE_MODULES,
  DRONE_SPEEDS,
  DRONE_TYPES,
  ENGINE_PRICES,
  EXPLOSIVE,
  SPEED_ERAS,
  TYPE_III_FRAME_PRICE,
  type Availability,
  type DroneBody,
  type DroneModuleId,
  type DroneSpeed,
  type DroneType,
} from '../tables/drones';

// Drones are priced in quarters and measured in halves, which plain numbers hold exactly.

/** Anything that a rack fires. */
export interface Round extends Munition {
  price: number;
  /** For a cell of a rack's track: "IV-F". */
  short: string;
  spaces: number;
  drone?: DroneFigures;
}

export interface DroneFigures extends DroneBody {
  modules: DroneModuleId[];
  /** The `speed` that it would have that year if none were chosen. */
  usualSpeed: DroneSpeed;
  /** Its engine's `speed`, less what external armor takes. */
  speedFlown: number;
  /** Of its explosive. A dogfight drone does 2, 4 or 8 by the target's size. */
  warhead?: number;
  /** Payload spaces that its modules need. */
  room: number;
  availability: Availability;
  /** What it costs in a rack beyond the slow drones that come with the hull. */
  upgrade: {
    /** To the year's general speed, which is part of the ship's price. */
    general: number;
    /** The rest, which is a Commander's Option. */
    option: number;
  };
}

type DroneRound = Round & { drone: DroneFigures };

export interface Stack {
  round: Round;
  count: number;
}

export const ADD_ROUND: Round = {
  id: 'add',
  name: 'ADD round',
  short: 'ADD',
  spaces: 0.5,
  price: OPTION_ITEMS['add-round'].bpv,
};

/** No price was found for a single type-D, so it is given a drone's. */
export const PLASMA_D: Round = { id: 'plasma-d', name: 'Plasma-D torpedo', short: 'D', spaces: 1, price: 1 };

export const SPEED_NAMES: Partial<Record<DroneSpeed, string>> = { 20: 'M', 32: 'F' };

export function speedAvailability(speed: DroneSpeed, year: number): Availability {
  const era = SPEED_ERAS[speed];
  if (year >= era.general) return 'general';
  if (year >= era.restricted) return 'restricted';
  return year >= era.limited ? 'limited' : 'unavailable';
}

function generalSpeed({ speed }: DroneBody, year: number): DroneSpeed {
  return ([32, 20] as const).find((each) => speedAvailability(each, year) === 'general') ?? speed;
}

function enginePrice({ spaces }: DroneBody, speed: DroneSpeed): number {
  const [half, one, more] = ENGINE_PRICES[speed];
  return spaces < 1 ? half : spaces > 1 ? more : one;
}

function rarest(availabilities: Availability[]): Availability {
  return AVAILABILITIES.findLast((each) => availabilities.includes(each)) ?? 'general';
}

/** FD12.132. A small drone, as a type-III-XX is by its payload, is slowed a step more than a large one. */
function speedFlown({ payload }: DroneBody, speed: DroneSpeed, modules: readonly DroneModuleId[]): number {
  const burden = modules.includes('external') ? 1 : modules.includes('half-external') ? 0 : undefined;
  return burden === undefined ? speed : (ARMORED_SPEEDS[speed][burden + Number(payload < 2)] ?? speed);
}

/** FD10.5: a drone is the sum of its parts. */
function builtDrone([choice, year]: [Drone, number]): DroneRound {
  const body = DRONE_TYPES[choice.type];
  const general = generalSpeed(body, year);
  const speed = body.fixedSpeed ? body.speed : (Math.max(choice.speed ?? general, body.speed) as DroneSpeed);
  const ids = (choice.modules ?? []).toSorted();
  const modules = ids.map((id) => DRONE_MODULES[id]);
  const sumOf = (key: 'room' | 'price' | 'armor'): number => modules.reduce((all, each) => all + (each[key] ?? 0), 0);
  const explosive = Math.max(0, body.payload - sumOf('room'));
  const engine = enginePrice(body, speed);
  const price = engine + explosive * EXPLOSIVE.price + sumOf('price') + (body.selfGuiding ? TYPE_III_FRAME_PRICE : 0);
  // A hull comes with a point's worth of drones in each space, and an X-ship with plain X-drones.
  const included = body.x ? engine + body.payload * EXPLOSIVE.price : body.spaces;
  const compulsory = enginePrice(body, Math.min(speed, general) as DroneSpeed) - enginePrice(body, body.speed);
  const generalUpgrade = body.fixedSpeed ? 0 : compulsory;
  const model = [choice.type, !body.fixedSpeed && SPEED_NAMES[speed]].filter(Boolean).join('-');
  return {
    id: [`drone-${choice.type}-${speed}`, ...ids].join('+'),
    name: `Type-${model} drone${modules.length ? ` (${modules.map((each) => each.name).join(', ')})` : ''}`,
    short: [model, ...modules.map((each) => each.short)].join(' '),
    spaces: body.spaces,
    price,
    drone: {
      ...body,
      modules: ids,
      speed,
      usualSpeed: body.fixedSpeed ? body.speed : general,
      speedFlown: speedFlown(body, speed, ids),
      endurance: body.endurance * (ids.includes('extended-range') ? 2 : 1),
      toughness: body.toughness + sumOf('armor'),
      warhead: body.dogfight ? undefined : explosive * EXPLOSIVE.warhead + (body.extraWarhead ?? 0),
      room: sumOf('room'),
      availability: rarest([
        body.x ? 'general' : speedAvailability(speed, year),
        body.selfGuiding ? 'limited' : 'general',
        ...modules.map((each) => each.availability),
      ]),
      upgrade: { general: generalUpgrade, option: Math.max(0, price - included - generalUpgrade) },
    },
  };
}

const knownDrone = memoize(builtDrone, {
  getCacheKey: ([{ type, speed, modules = [] }, year]) => `${year} ${type} ${speed} ${modules.join()}`,
});

/** A fleet has thousands of drones, of a handful of kinds. */
export function droneRound(choice: Drone, year: number): DroneRound {
  return knownDrone([choice, year]);
}

/** Every type of drone at each speed that has a name of its own, without modules. */
export const plainDrones = memoize((year: number): DroneRound[] => {
  const types = Object.keys(DRONE_TYPES) as DroneType[];
  const all = types.flatMap((type) => DRONE_SPEEDS.map((speed) => droneRound({ type, speed }, year)));
  return uniqBy(all, ({ name }) => name);
});

/** The drone or ADD round that has this id, which is all that a campaign keeps of it. */
export function roundOf(id: string, year: number): Round | undefined {
  if (id === ADD_ROUND.id) return ADD_ROUND;
  const [body = '', ...modules] = id.split('+');
  const [, type = '', speed] = /^drone-(.+)-(\d+)$/.exec(body) ?? [];
  if (!Object.hasOwn(DRONE_TYPES, type) || !modules.every((each) => Object.hasOwn(DRONE_MODULES, each)))
    return undefined;
  const choice = { type, speed: DRONE_SPEEDS.find((each) => each === Number(speed)), modules };
  const round = droneRound(choice as Drone, year);
  return round.id === id ? round : undefined;
}

/** One stack for each kind of round, and none that is empty. */
export function merged(stacks: readonly Stack[]): Stack[] {
  const kinds = new Map<string, Stack>();
  for (const { round, count } of stacks) {
    if (count > 0) kinds.set(round.id, { round, count: count + (kinds.get(round.id)?.count ?? 0) });
  }
  return [...kinds.values()];
}

export function sumOver(stacks: readonly Stack[], each: (round: Round) => number): number {
  return stacks.reduce((all, { round, count }) => all + each(round) * count, 0);
}

export function spacesOf(stacks: readonly Stack[]): number {
  return sumOver(stacks, (round) => round.spaces);
}

export function countOf(stacks: readonly Stack[], { id }: Round): number {
  return sumOver(stacks, (round) => Number(round.id === id));
}
