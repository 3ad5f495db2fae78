/** Money is in MCr and volume in displacement tons, in every table. */

export const LOWEST_TECH_LEVEL = 7;
export const HIGHEST_TECH_LEVEL = 15;
export const LARGEST_HULL = 1_000_000;
/** Anything smaller is a small craft. */
export const SMALLEST_SHIP = 100;
/** Up to here a ship has a Book 2 crew, may mix its turrets and stows craft without waste. */
export const LARGEST_SMALL_SHIP = 1_000;

/** Rows of a table that is entered by a rising figure, each led by the figure at which it starts. */
export type Bands<Row extends readonly [number, ...unknown[]]> = readonly [Row, ...Row[]];

/** The last row that starts at or below the figure, or failing that the first. */
export function bandOf<Row extends readonly [number, ...unknown[]]>(bands: Bands<Row>, figure: number): Row {
  return bands.findLast(([from]) => from <= figure) ?? bands[0];
}

// prettier-ignore
export const SIZES: Bands<readonly [from: number, code: string, percentBearing: number]> = [
  [0, '0', 100], [100, '1', 100], [200, '2', 100], [300, '3', 100], [400, '4', 100],
  [500, '5', 100], [600, '6', 100], [700, '7', 100], [800, '8', 100], [900, '9', 100],
  [1_000, 'A', 100], [2_000, 'B', 100], [3_000, 'C', 100], [4_000, 'D', 100], [5_000, 'E', 100],
  [6_000, 'F', 100], [7_000, 'G', 100], [8_000, 'H', 100], [9_000, 'J', 100], [10_000, 'K', 100],
  [20_000, 'L', 95], [30_000, 'M', 90], [40_000, 'N', 85], [50_000, 'P', 80], [75_000, 'Q', 75],
  [100_000, 'R', 70], [200_000, 'S', 65], [300_000, 'T', 60], [400_000, 'U', 55], [500_000, 'V', 50],
  [700_000, 'W', 50], [900_000, 'X', 50], [1_000_000, 'Y', 50],
];

export const CONFIGURATION_CODES = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
type ConfigurationCode = (typeof CONFIGURATION_CODES)[number];
export const DISPERSED: ConfigurationCode = 7;

export interface Configuration {
  name: string;
  pricePerTon: number;
  streamlined: 'fully' | 'partly' | 'not';
  planetoid?: { percentRock: number; armour: number };
}

export const CONFIGURATIONS: Record<ConfigurationCode, Configuration> = {
  1: { name: 'Needle or wedge', pricePerTon: 0.12, streamlined: 'fully' },
  2: { name: 'Cone', pricePerTon: 0.11, streamlined: 'fully' },
  3: { name: 'Cylinder', pricePerTon: 0.1, streamlined: 'partly' },
  4: { name: 'Close structure', pricePerTon: 0.06, streamlined: 'partly' },
  5: { name: 'Sphere', pricePerTon: 0.07, streamlined: 'partly' },
  6: { name: 'Flattened sphere', pricePerTon: 0.08, streamlined: 'fully' },
  7: { name: 'Dispersed structure', pricePerTon: 0.05, streamlined: 'not' },
  8: { name: 'Planetoid', pricePerTon: 0.0009, streamlined: 'not', planetoid: { percentRock: 20, armour: 3 } },
  9: {
    name: 'Buffered planetoid',
    pricePerTon: 0.00075,
    streamlined: 'not',
    planetoid: { percentRock: 35, armour: 6 },
  },
};

/** Armour of factor a takes (1 + a) times this share of the hull. */
// prettier-ignore
export const ARMOUR: Bands<readonly [techLevel: number, percent: number]> = [[7, 4], [10, 3], [12, 2], [14, 1]];

// prettier-ignore
export const BUILDING_TIMES: Bands<readonly [tons: number, weeks: number]> = [
  [50, 24], [80, 32], [100, 40], [200, 48], [400, 64], [600, 96], [800, 112], [1_000, 120], [5_000, 144],
  [10_000, 160], [20_000, 174], [50_000, 192], [100_000, 208], [200_000, 224], [500_000, 232], [1_000_000, 240],
];
