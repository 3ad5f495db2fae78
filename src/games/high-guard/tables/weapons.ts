/** The USP's positions for weapons that fire in batteries. */
export const POSITIONS = {
  sand: 'Sandcasters',
  repulsor: 'Repulsors',
  laser: 'Lasers',
  energy: 'Energy weapons',
  particle: 'Particle accelerators',
  meson: 'Meson guns',
  missile: 'Missiles',
};
export type Position = keyof typeof POSITIONS;

export function isDefence(position: Position): boolean {
  return position === 'sand' || position === 'repulsor';
}

// prettier-ignore
export const SPINAL_CODES = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'J', 'K', 'L', 'M', 'N', 'P', 'Q', 'R', 'S', 'T'] as const;
export type SpinalCode = (typeof SPINAL_CODES)[number];

type SpinalRow = readonly [techLevel: number, tons: number, price: number, energy: number];

export type SpinalWeapon = 'particle' | 'meson';

export const SPINAL_MOUNTS: Record<SpinalWeapon, { name: string; codes: Record<SpinalCode, SpinalRow> }> = {
  particle: {
    name: 'particle accelerator',
    codes: {
      A: [8, 5500, 3500, 500],
      B: [9, 5000, 3000, 500],
      C: [10, 4500, 2400, 500],
      D: [11, 4000, 1500, 600],
      E: [12, 3500, 1200, 600],
      F: [13, 3000, 1200, 600],
      G: [14, 2500, 800, 700],
      H: [15, 2500, 500, 700],
      J: [10, 5000, 3000, 800],
      K: [11, 4500, 2000, 800],
      L: [12, 4000, 1600, 800],
      M: [13, 3500, 1200, 900],
      N: [14, 3000, 1000, 900],
      P: [15, 2500, 800, 900],
      Q: [12, 4500, 2000, 1000],
      R: [13, 4000, 1500, 1000],
      S: [14, 3500, 1200, 1000],
      T: [15, 3000, 1000, 1000],
    },
  },
  meson: {
    name: 'meson gun',
    codes: {
      A: [11, 5000, 10000, 500],
      B: [11, 8000, 12000, 600],
      C: [12, 2000, 3000, 600],
      D: [12, 5000, 5000, 700],
      E: [13, 1000, 800, 700],
      F: [13, 2000, 1000, 800],
      G: [14, 1000, 400, 800],
      H: [14, 2000, 600, 900],
      J: [15, 1000, 400, 900],
      K: [12, 8000, 10000, 1000],
      L: [13, 5000, 3000, 1000],
      M: [14, 4000, 800, 1000],
      N: [15, 2000, 600, 1000],
      P: [13, 8000, 5000, 1100],
      Q: [14, 7000, 1000, 1100],
      R: [15, 5000, 800, 1100],
      S: [14, 8000, 2000, 1200],
      T: [15, 7000, 1000, 1200],
    },
  },
};

export const HARDPOINTS_A_BAY = 10;
/** What the bay itself costs, on top of its weapon. */
export const BAY_PRICE_PER_TON = 0.01;

export interface Bay {
  name: string;
  tons: 50 | 100;
  /** An empty bay has none. */
  position?: Position;
  price: number;
  energy: number;
  techLevel: number;
  /** At its first tech level and each one after. */
  factors: number[];
}

function bay(...row: [Bay['tons'], string, Position | undefined, number, number, number, number[]]): Bay {
  const [tons, weapon, position, price, energy, techLevel, factors] = row;
  return { name: `${tons}-ton ${weapon} bay`, tons, position, price, energy, techLevel, factors };
}

export const BAYS = {
  'missile-100': bay(100, 'missile', 'missile', 20, 0, 7, [7, 7, 7, 8, 8, 9]),
  'particle-100': bay(100, 'particle', 'particle', 35, 60, 8, [6, 6, 7, 7, 8, 8, 9]),
  'meson-100': bay(100, 'meson', 'meson', 70, 200, 13, [3, 5, 9]),
  'repulsor-100': bay(100, 'repulsor', 'repulsor', 10, 10, 10, [2, 4, 6, 7, 8, 9]),
  'empty-100': bay(100, 'empty', undefined, 0, 0, 7, []),
  'missile-50': bay(50, 'missile', 'missile', 12, 0, 10, [7, 7, 8, 8, 9]),
  'particle-50': bay(50, 'particle', 'particle', 20, 30, 10, [3, 3, 4, 4, 5]),
  'meson-50': bay(50, 'meson', 'meson', 50, 100, 15, [4]),
  'repulsor-50': bay(50, 'repulsor', 'repulsor', 6, 5, 14, [3, 5]),
  'plasma-50': bay(50, 'plasma', 'energy', 5, 10, 10, [4, 5, 6]),
  'fusion-50': bay(50, 'fusion', 'energy', 8, 20, 12, [7, 8, 9]),
  'empty-50': bay(50, 'empty', undefined, 0, 0, 7, []),
};
export type BayType = keyof typeof BAYS;

export const MOST_TURRETS_A_BATTERY = 10;

export interface TurretWeaponRow {
  name: string;
  position: Position;
  techLevel: number;
  energy: number;
  price: number;
  turretTons: number;
  /** Book 2's price for the turret itself, by the weapons in it. Its length is the most that a turret holds. */
  mountPrices: number[];
  /** The weapons that one battery needs for each factor, from `lowestFactor` up. */
  needs: number[];
  lowestFactor: number;
  /** The factor rises by one at each of these tech levels. */
  improvesAt: number[];
}

export const HARDPOINT_PRICE = 0.1;
export const LIGHT_MOUNT_PRICES = [0.2, 0.5, 1];
const LIGHT = { turretTons: 1, mountPrices: LIGHT_MOUNT_PRICES, lowestFactor: 1, improvesAt: [13] };
const ENERGY = { position: 'energy' as const, turretTons: 2, mountPrices: [0.5, 1] };
const PARTICLE = { position: 'particle' as const, energy: 5, needs: [1, 2, 4, 6, 8, 10], improvesAt: [] };

// prettier-ignore
export const TURRET_WEAPONS = {
  missile: { ...LIGHT, name: 'missile', position: 'missile', techLevel: 7, energy: 0, price: 0.75, needs: [1, 3, 6, 12, 18, 30] },
  beam: { ...LIGHT, name: 'beam laser', position: 'laser', techLevel: 9, energy: 1, price: 1, needs: [1, 2, 3, 6, 10, 15, 21, 30] },
  pulse: { ...LIGHT, name: 'pulse laser', position: 'laser', techLevel: 7, energy: 1, price: 0.5, needs: [1, 3, 6, 10, 21, 30] },
  plasma: { ...ENERGY, name: 'plasma gun', techLevel: 10, energy: 1, price: 1.5, needs: [1, 4, 10, 16, 20], lowestFactor: 1, improvesAt: [11, 12] },
  fusion: { ...ENERGY, name: 'fusion gun', techLevel: 12, energy: 2, price: 2, needs: [1, 4, 10, 16, 20], lowestFactor: 4, improvesAt: [14] },
  sand: { ...LIGHT, name: 'sandcaster', position: 'sand', techLevel: 7, energy: 0, price: 0.25, needs: [1, 3, 6, 8, 10, 20, 30], improvesAt: [8, 10] },
  particle: { ...PARTICLE, name: 'particle accelerator', techLevel: 15, price: 3, turretTons: 3, mountPrices: [1], lowestFactor: 2 },
  barbette: { ...PARTICLE, name: 'particle barbette', techLevel: 14, price: 4, turretTons: 5, mountPrices: [1.5], lowestFactor: 1 },
} satisfies Record<string, TurretWeaponRow>;
export type TurretWeapon = keyof typeof TURRET_WEAPONS;
