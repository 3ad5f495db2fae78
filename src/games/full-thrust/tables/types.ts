/** A type of ship, and the highest mass that goes by its name. The names are only labels. */
export type Band = readonly [name: string, code: string, upTo: number];

export const WARSHIPS: readonly Band[] = [
  ['Scout', 'SC', 10],
  ['Corvette', 'CT', 16],
  ['Frigate', 'FF', 28],
  ['Destroyer', 'DD', 36],
  ['Heavy destroyer', 'DH', 44],
  ['Light cruiser', 'CL', 60],
  ['Escort cruiser', 'CE', 70],
  ['Heavy cruiser', 'CA', 90],
  ['Battlecruiser', 'BC', 110],
  ['Battleship', 'BB', 140],
  ['Heavy battleship', 'BDN', 160],
  ['Dreadnought', 'DN', 180],
  ['Superdreadnought', 'SDN', Infinity],
];

const FLEET_BOOK_CHANGES: Record<string, Band> = {
  FF: ['Frigate', 'FF', 26],
  DH: ['Heavy destroyer', 'DH', 50],
  CA: ['Heavy cruiser', 'CH', 90],
};

export const FLEET_BOOK_WARSHIPS = WARSHIPS.map((band) => FLEET_BOOK_CHANGES[band[1]] ?? band);

export const CARRIERS: readonly Band[] = [
  ['Escort carrier', 'CVE', 120],
  ['Light carrier', 'CVL', 180],
  ['Heavy carrier', 'CVH', Infinity],
  // Only by name: no mass falls to it.
  ['Attack carrier', 'CVA', Infinity],
];

export const SECOND_EDITION_WARSHIPS: readonly Band[] = [
  ['Courier', 'SC', 2],
  ['Scout', 'SC', 4],
  ['Corvette', 'CT', 8],
  ['Frigate', 'FF', 12],
  ['Destroyer', 'DD', 18],
  ['Light cruiser', 'CL', 24],
  ['Escort cruiser', 'CE', 29],
  ['Heavy cruiser', 'CA', 36],
  ['Battlecruiser', 'BC', 44],
  ['Battleship', 'BB', 54],
  ['Battledreadnought', 'BDN', 70],
  ['Superdreadnought', 'SDN', 100],
  ['Supership', 'SS', Infinity],
];

export const SECOND_EDITION_CARRIERS: readonly Band[] = [
  ['Light carrier', 'CVL', 80],
  ['Fleet carrier', 'CV', Infinity],
];

export const MERCHANT: Band = ['Merchant', 'M', Infinity];

export const SECTIONS = {
  starbase: ['Starbase', 'SB', Infinity],
  ship: ['Ship section', 'SEC', Infinity],
} as const satisfies Record<string, Band>;

/** Of a ship, or a section, whose hull boxes are bought. */
export const MASS_RANGE = { least: 3, most: 300 };

/** Hull boxes as a percentage of the mass. */
export const HULL_STRENGTHS = { Fragile: 10, Weak: 20, Average: 30, Strong: 40, Super: 50 } as const;
