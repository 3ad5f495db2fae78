import { divideRoundingHalfUp, exact } from '../../../core/exact';
import { atRate, fixed, lookUp, share, weapon, HIGHEST, type Cost, type Fitting, type Kind } from './kind';

function screenCost({ class: level, variant, shipMass }: Fitting): Cost {
  if (variant === 'advanced') return share(shipMass, 7.5 * level, 4);
  if (variant === undefined) return share(shipMass, 5 * level, 3, 3 * level);
  const { mass, working } = variant === 'area' ? share(shipMass, 20, 0, 15) : share(shipMass, 30, 0, 20);
  return atRate(level * mass, 3.5, `${working}, for each level`);
}

/** The mass of a bay for each unit of its capacity. */
const BAY_RATIOS = { passenger: '1/4', troop: '1/3', boat: '3/2', tender: '3/2' };

export function bayCost({ capacity, variant, ratio }: Fitting): Cost {
  const each = exact(ratio ?? lookUp(BAY_RATIOS, variant) ?? 1);
  return atRate(each.mul(capacity).ceil().valueOf(), variant === 'tender' ? 3 : 0);
}

function hangarCost({ variant, options, hasLaunchTube }: Fitting): Cost {
  if (variant === 'rack') return { mass: 6, points: 18, cpv: 6 };
  const mass = hasLaunchTube ? 6 : 9;
  return { ...atRate(mass, options.includes('criticals') ? 2 : 3), cpv: mass };
}

export function driveCost(shipMass: number, thrust: number, advanced: boolean): Cost {
  return thrust === 0 ? { mass: 0, points: 0 } : share(shipMass, 5 * thrust, advanced ? 3 : 2);
}

export function ftlCost(shipMass: number, tow: number, advanced: boolean): Cost {
  const { mass, working } = share(shipMass, 10, 0);
  return atRate(mass + Math.ceil(tow / 5), advanced ? 3 : 2, tow > 0 ? `${working}, and ${tow} ÷ 5 to tow` : working);
}

export function field(name: string, percent: number, rate: number, least?: number): Kind {
  return { name, group: 'defence', cost: ({ shipMass }) => share(shipMass, percent, rate, least) };
}

const adfc = fixed('Area-defence fire control', 'control', [2, 8], {
  advanced: ['Advanced area-defence fire control', 2, 10],
});

/** Continuum 7, 13 and 14. The keys are also ftShipBuilder's names. */
export const CONTINUUM_SYSTEMS = {
  pds: fixed('Point defence system', 'defence', [1, 3]),
  screen: {
    name: 'Screen',
    group: 'defence',
    classes: 2,
    classWord: 'Level',
    variants: { advanced: 'Advanced screen', area: 'Area screen', advancedArea: 'Advanced area screen' },
    cost: screenCost,
  },
  ads: { ...weapon('Area defence system', 3, [{ 3: 2, 6: 3 }]), group: 'defence', roundsArcsUp: () => true },
  scatterGun: { ...fixed('Scattergun', 'defence', [1, 5]), shots: 1 },
  grapeshot: { ...fixed('Grapeshot', 'defence', [1, 4]), shots: 1 },
  stealthField: field('Stealth field', 5, 6),
  holofield: field('Holofield', 10, 5),
  reflex: field('Reflex field', 10, 6),
  shroud: field('Vapour shroud', 5, 3),
  cloakDevice: {
    name: 'Cloaking device',
    group: 'defence',
    cost: ({ shipMass }) => ({ mass: 1, points: divideRoundingHalfUp(shipMass, 2) }),
  },
  cloakField: {
    name: 'Cloaking field',
    group: 'defence',
    variants: { original: 'Original-style cloak' },
    cost: ({ shipMass, variant }) => (variant ? share(shipMass, 10, 10) : { mass: 1, points: shipMass }),
  },

  fireControl: fixed('Fire control', 'control', [1, 4], { advanced: ['Advanced fire control', 1, 5] }),
  adfc: {
    ...adfc,
    options: { weightless: 'Weightless (optional rule)' },
    cost: (fitting) => ({ ...adfc.cost(fitting), ...(fitting.options.includes('weightless') && { mass: 0 }) }),
  },
  sensors: fixed('Enhanced sensors', 'control', [2, 8], { superior: ['Superior sensors', 4, 16] }),
  ecm: fixed('ECM', 'control', [1, 3], { area: ['Area ECM', 2, 6] }),
  decoy: fixed('Cruiser weasel emitter', 'control', [2, 8], { capital: ['Capital weasel emitter', 4, 16] }),

  hangar: {
    name: 'Hangar',
    group: 'craft',
    variants: { rack: 'Fighter rack' },
    options: { criticals: 'Critical hits' },
    nonCombat: true,
    cost: hangarCost,
  },
  launchTube: {
    name: 'Launch tube',
    group: 'craft',
    options: { catapult: 'Catapult' },
    nonCombat: true,
    cost: ({ options }) => ({ mass: 3, points: options.includes('catapult') ? 10 : 9, cpv: 3 }),
  },
  gunboatRack: fixed('Gunboat rack', 'craft', [18, 0]),

  bay: {
    name: 'Cargo hold',
    group: 'other',
    variants: { passenger: 'Passenger berths', troop: 'Troop berths', boat: 'Boat bay', tender: 'Tender bay' },
    capacity: { label: 'Capacity', usual: 4 },
    nonCombat: true,
    cost: bayCost,
  },
  damageControl: fixed('Damage control party', 'other', [0, 5]),
  marines: fixed('Marine party', 'other', [0, 5]),
  mineSweeper: fixed('Minesweeper', 'other', [5, 15]),
  ortillery: fixed('Ortillery', 'other', [3, 9]),
  suicide: fixed('Antimatter suicide charge', 'other', [1, 5]),
  shipyard: {
    name: 'Shipyard',
    group: 'other',
    capacity: { label: 'Mass', usual: 20 },
    cost: ({ capacity }) => atRate(capacity, 2),
  },
  drive: {
    name: 'Second main drive',
    group: 'other',
    variants: { advanced: 'Second advanced main drive' },
    capacity: { label: 'Thrust', usual: 0 },
    unlisted: true,
    cost: ({ shipMass, capacity, variant }) =>
      driveCost(shipMass, Math.min(capacity, HIGHEST.thrust), variant === 'advanced'),
  },
  ftl: {
    name: 'Second FTL drive',
    group: 'other',
    variants: { advanced: 'Second advanced FTL drive' },
    capacity: { label: 'Tow mass', usual: 0 },
    unlisted: true,
    cost: ({ shipMass, capacity, variant }) => ftlCost(shipMass, capacity, variant === 'advanced'),
  },
} satisfies Record<string, Kind>;
