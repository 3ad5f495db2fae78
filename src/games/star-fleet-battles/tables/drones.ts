export const DRONE_SPEEDS = [8, 12, 20, 32] as const;
export type DroneSpeed = (typeof DRONE_SPEEDS)[number];

/** From the commonest to the rarest. */
export const AVAILABILITIES = ['general', 'restricted', 'limited', 'unavailable'] as const;
export type Availability = (typeof AVAILABILITIES)[number];

export interface DroneBody {
  spaces: number;
  payload: number;
  speed: DroneSpeed;
  /** Types II and V are the speed-12 forms of I and IV, and X-drones are all fast. */
  fixedSpeed?: boolean;
  /** Turns of flight and damage to destroy. */
  endurance: number;
  toughness: number;
  /** Explosive beyond the payload spaces that are priced and that modules may take. */
  extraWarhead?: number;
  /** Built on the type-III frame, which costs half a point and is Limited. */
  selfGuiding?: boolean;
  dogfight?: boolean;
  x?: boolean;
}

const TYPES = {
  I: { spaces: 1, payload: 1, speed: 8, endurance: 3, toughness: 4 },
  II: { spaces: 1, payload: 1, speed: 12, fixedSpeed: true, endurance: 2, toughness: 4 },
  III: { spaces: 1, payload: 1, speed: 12, endurance: 25, toughness: 4, selfGuiding: true },
  'III-XX': { spaces: 2, payload: 1, speed: 12, endurance: 100, toughness: 4, selfGuiding: true },
  IV: { spaces: 2, payload: 2, speed: 8, endurance: 3, toughness: 6 },
  V: { spaces: 2, payload: 2, speed: 12, fixedSpeed: true, endurance: 2, toughness: 6 },
  VI: { spaces: 0.5, payload: 0.5, speed: 12, endurance: 1, toughness: 3, dogfight: true },
  VII: { spaces: 1, payload: 1, speed: 32, fixedSpeed: true, endurance: 5, toughness: 6, extraWarhead: 6, x: true },
  VIII: { spaces: 1.5, payload: 2, speed: 32, fixedSpeed: true, endurance: 5, toughness: 8, x: true },
  IX: { spaces: 0.5, payload: 0.5, speed: 32, fixedSpeed: true, endurance: 2, toughness: 4, dogfight: true, x: true },
} satisfies Record<string, DroneBody>;

export type DroneType = keyof typeof TYPES;
export const DRONE_TYPES: Record<DroneType, DroneBody> = TYPES;

/** FD10.5, for drones of half a space, one space and more. */
export const ENGINE_PRICES: Record<DroneSpeed, readonly [number, number, number]> = {
  8: [0.25, 0.5, 1],
  12: [0.25, 1, 1.5],
  20: [0.5, 1, 1.5],
  32: [0.75, 1.5, 2],
};

/** For each payload space that holds nothing else. */
export const EXPLOSIVE = { price: 0.5, warhead: 12 };
export const DOGFIGHT_WARHEAD_ON_SHIPS = 2;
export const TYPE_III_FRAME_PRICE = 0.5;

/** FD10.65: the years from which each speed is Limited, Restricted and General. */
export const SPEED_ERAS: Record<DroneSpeed, { limited: number; restricted: number; general: number }> = {
  8: { limited: 0, restricted: 0, general: 0 },
  12: { limited: 77, restricted: 100, general: 120 },
  20: { limited: 165, restricted: 166, general: 167 },
  32: { limited: 178, restricted: 179, general: 180 },
};

interface DroneModule {
  name: string;
  short: string;
  /** Payload spaces taken from the explosive. */
  room: number;
  price: number;
  availability: Availability;
  armor?: number;
}

const MODULES = {
  ecm: { name: 'ECM', short: 'ECM', room: 1, price: 0.5, availability: 'restricted' },
  probe: { name: 'Probe', short: 'Prb', room: 1, price: 0.5, availability: 'restricted' },
  'half-armor': { name: 'Armor +2', short: 'a', room: 0.5, price: 0.25, availability: 'restricted', armor: 2 },
  armor: { name: 'Armor +4', short: 'A', room: 1, price: 0.5, availability: 'restricted', armor: 4 },
  'half-external': { name: 'External armor +2', short: 'e', room: 0, price: 0.25, availability: 'limited', armor: 2 },
  external: { name: 'External armor +4', short: 'E', room: 0, price: 0.5, availability: 'limited', armor: 4 },
  'multi-warhead-3': { name: 'Multi-warhead-3', short: 'MW3', room: 1, price: 2.5, availability: 'limited' },
  'multi-warhead-5': { name: 'Multi-warhead-5', short: 'MW5', room: 2, price: 3.5, availability: 'limited' },
  'swordfish-3': { name: 'Swordfish phaser-3', short: 'Sw3', room: 1, price: 1, availability: 'limited' },
  'swordfish-2': { name: 'Swordfish phaser-2', short: 'Sw2', room: 2, price: 2, availability: 'limited' },
  'extended-range': { name: 'Extended range', short: 'X', room: 0, price: 0.5, availability: 'general' },
  atg: { name: 'Active terminal guidance', short: 'ATG', room: 0, price: 0.5, availability: 'restricted' },
} satisfies Record<string, DroneModule>;

export type DroneModuleId = keyof typeof MODULES;
export const DRONE_MODULES: Record<DroneModuleId, DroneModule> = MODULES;

/** FD12.132: the speed of a drone with external armor, from the lightest burden to the heaviest. */
export const ARMORED_SPEEDS: Record<DroneSpeed, readonly number[]> = {
  8: [6, 4, 2],
  12: [10, 8, 4],
  20: [16, 12, 8],
  32: [26, 20, 12],
};

export type RackType = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'G' | 'H';

interface RackFigures {
  spaces: number;
  /** Launches a turn. */
  rate: number;
  /** Sets of reloads before, and from, the refit of Y175. */
  reloads: readonly [number, number];
  dogfight?: 'only' | 'too';
  /** Takes ADD rounds, and one of its reload sets is all ADDs. */
  antiDrones?: boolean;
}

export const RELOAD_REFIT_YEAR = 175;

export const RACKS: Record<RackType, RackFigures> = {
  A: { spaces: 4, rate: 1, reloads: [1, 1] },
  B: { spaces: 6, rate: 1, reloads: [1, 2] },
  C: { spaces: 4, rate: 2, reloads: [2, 2] },
  D: { spaces: 12, rate: 1, reloads: [0, 0] },
  E: { spaces: 4, rate: 4, reloads: [1, 1], dogfight: 'only' },
  F: { spaces: 4, rate: 1, reloads: [1, 1] },
  G: { spaces: 4, rate: 1, reloads: [2, 3], dogfight: 'too', antiDrones: true },
  H: { spaces: 20, rate: 1, reloads: [0, 0], dogfight: 'too' },
};

/** FD7.21: what an administrative shuttle holds. */
export const SCATTER_PACK_SPACES = 6;

/** FD10.6, as percentages of a ship's rack spaces. Limited drones count as Restricted too. */
export const DRONE_PERCENTAGES = { restricted: 25, limited: 10 };
