/** What wings cost in an edition, and for how many turns of combat they last. */
export interface WingTable {
  endurance: { usual: number; longRange: number };
  types: Readonly<Record<string, number>>;
  mods: Readonly<Record<string, number>>;
}

/** The keys of this file are also ftShipBuilder's names. */
export const WING_TYPES: Readonly<Record<string, { name: string; light?: boolean }>> = {
  standard: { name: 'Standard fighter' },
  interceptor: { name: 'Interceptor' },
  attack: { name: 'Attack fighter' },
  torpedo: { name: 'Torpedo fighter' },
  missile: { name: 'Missile fighter' },
  multiRole: { name: 'Multi-role fighter' },
  MKP: { name: 'MKP fighter' },
  graser: { name: 'Graser fighter' },
  plasma: { name: 'Plasma fighter' },
  assault: { name: 'Assault shuttle' },
  light: { name: 'Light fighter', light: true },
  lightInterceptor: { name: 'Light interceptor', light: true },
  lightAttack: { name: 'Light attack fighter', light: true },
};

export const WING_MODS: Readonly<Record<string, string>> = {
  heavy: 'Heavy',
  fast: 'Fast',
  longRange: 'Long-range',
  ftl: 'FTL',
  robot: 'Robot',
};

/** Continuum 14.7. */
export const CONTINUUM_WINGS: WingTable = {
  endurance: { usual: 6, longRange: 9 },
  types: {
    standard: 18,
    interceptor: 18,
    attack: 24,
    torpedo: 36,
    missile: 24,
    multiRole: 30,
    MKP: 36,
    graser: 42,
    plasma: 42,
    assault: 6,
    light: 18,
    lightInterceptor: 18,
    lightAttack: 24,
  },
  mods: { heavy: 18, fast: 6, longRange: 6, ftl: 6, robot: -6 },
};

export const FLEET_BOOK_WINGS: WingTable = {
  endurance: CONTINUUM_WINGS.endurance,
  types: { standard: 18, interceptor: 18, attack: 24, torpedo: 36 },
  mods: { heavy: 12, fast: 6, longRange: 6 },
};

/** More Thrust's extras. The standard group is in the price of its bay. */
export const SECOND_EDITION_WINGS: WingTable = {
  endurance: { usual: 3, longRange: 5 },
  types: { standard: 0, interceptor: 0, attack: 6, torpedo: 18 },
  mods: { heavy: 12, fast: 12, longRange: 12 },
};

/** What CPV adds to the price of any wing, and again to that of a long-range one. */
export const WING_CPV = { any: 30, longRange: 12 };

/** Continuum 14.8. */
export const GUNBOATS: Readonly<Record<string, { name: string; points: number }>> = {
  beam: { name: 'Beam', points: 9 },
  plasma: { name: 'Plasma', points: 9 },
  graser: { name: 'Graser', points: 9 },
  needle: { name: 'Needle', points: 9 },
  pointDefense: { name: 'Point defence', points: 9 },
  pulseTorpedo: { name: 'Pulse torpedo', points: 12 },
  submunition: { name: 'Submunition', points: 12 },
  kGun: { name: 'K-gun', points: 12 },
  missile: { name: 'Missile', points: 12 },
  rocket: { name: 'Rocket', points: 12 },
  ads: { name: 'Area defence', points: 12 },
  gatling: { name: 'Gatling', points: 15 },
  mkp: { name: 'MKP', points: 15 },
  scatterpack: { name: 'Scatterpack', points: 15 },
  plasmaBomber: { name: 'Plasma bomber', points: 15 },
};

export const SQUADRON = { boats: 6, ftl: 6, protection: 12, ecmLevel: 3 };
