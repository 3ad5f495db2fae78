import { CONTINUUM_ORDNANCE } from './continuum-ordnance';
import { CONTINUUM_WEAPONS as LATER } from './continuum-weapons';
import { beams, D6, fallingOff, marker, projectile, type Fire } from './fire';
import { covering, fixed, type Catalogue, type Kind } from './kind';
import { ADVANCED_MINES } from './munitions';

/** Sixes do not roll again. */
const plainBeams = (dice: number[], band?: number): Fire => ({ ...beams(dice, band), rerolls: false });

/** The Fleet Books keep it as it is. Its reach is one move, and an attack from 6 away. */
export const MORE_THRUST_MISSILE: Pick<Kind, 'fire' | 'card'> = {
  fire: () => ({ ...marker(24), damage: { dice: 2, sides: 6 }, screens: 'advanced', shotDownOn: 6 }),
  card: [
    {
      text: 'Missile: one shot. It moves 18 a turn for 3 turns, and attacks a ship within 6 for 2d6, ignoring screens.',
    },
  ],
};

/** The 2nd edition and More Thrust. A part that later editions renamed keeps their key. */
export const SECOND_EDITION_KINDS: Catalogue = {
  beam: {
    name: 'Beam battery',
    group: 'weapon',
    classes: 3,
    title: (choice) => `${'CBA'.charAt(choice.class - 1)} battery`,
    ...covering(1, 2, 3),
    cost: ({ class: size, arcs }) => ({ mass: size, points: size + 1 + size * arcs }),
    fire: (battery) => plainBeams(fallingOff(battery.class)),
    card: [
      { text: 'Batteries: A rolls 3, 2, 1 BD out to 12, 24, 36; B rolls 2, 1 out to 12, 24; C rolls 1 out to 12.' },
    ],
  },
  megaBattery: {
    ...fixed('AA megabattery', 'weapon', [5, 15]),
    ...covering(1),
    fire: () => plainBeams([4, 3, 2], 18),
    card: [{ text: 'AA megabattery: 4, 3, 2 BD out to 18, 36, 54. Two ones in a shot burn it out.' }],
  },
  torpedoPulse: {
    ...fixed('Pulse torpedo', 'weapon', [5, 15]),
    fixedArcs: ['F'],
    fire: () => ({ band: 6, hitsOn: [4, 4, 5, 6], damage: D6, jammed: true }),
    card: [{ text: 'Pulse torpedo: hits on 4+, 5+ or 6 out to 12, 18 and 24, for 1d6. Screens are ignored.' }],
  },
  needle: {
    ...fixed('Needle beam', 'weapon', [2, 6]),
    ...covering(1),
    card: [{ text: 'Needle beam: one die out to 9. A 6 wrecks the system aimed at.' }],
  },
  railgun: {
    name: 'Railgun',
    group: 'weapon',
    classes: 3,
    ...covering(1),
    cost: ({ class: size }) => ({ mass: size, points: 4 * size }),
    fire: (gun) => ({ ...projectile(), damage: gun.class, doubles: 3, jammed: true }),
    card: [
      {
        text: 'Railgun: hits on 2+, 3+, 4+, 5+ or 6 in bands of 6, for its class, doubled on a second roll of 4+ (−1 for each level of armoured hull). Screens are ignored.',
      },
    ],
  },
  submunition: {
    ...fixed('Submunition pack', 'weapon', [1, 3]),
    ...covering(1),
    shots: 1,
    fire: () => ({ band: 6, dice: [3, 2, 1], scores: 'beam', screens: 'advanced' }),
    card: [{ text: 'Submunition pack: one shot of 3, 2, 1 BD out to 6, 12, 18. Screens are ignored.' }],
  },
  spinalNova: { ...LATER.spinalNova, ...fixed('Nova cannon', 'weapon', [16, 50]) },
  spinalWave: { ...LATER.spinalWave, ...fixed('Wave gun', 'weapon', [10, 30]) },
  missile: { ...fixed('Missile', 'ordnance', [2, 6]), shots: 1, selfAiming: true, ...MORE_THRUST_MISSILE },
  mineLayer: {
    name: 'Minelayer',
    group: 'ordnance',
    shots: 3,
    shotsOf: 'mine',
    capacity: { label: 'Mass of advanced mines', usual: 0 },
    store: { takes: ADVANCED_MINES, unit: 'mass' },
    single: true,
    cost: ({ capacity }) => ({ mass: 3 + capacity, points: 10 }),
    card: CONTINUUM_ORDNANCE.mineLayer.card,
  },
  pds: fixed('PDAF', 'defence', [1, 3]),
  adaf: fixed('ADAF', 'defence', [3, 10]),
  scatterGun: { ...fixed('Scattergun', 'defence', [1, 5]), shots: 1 },
  screen: {
    name: 'Screen',
    group: 'defence',
    classes: 3,
    classWord: 'Level',
    cost: ({ class: level }) => ({ mass: 3 * level, points: 25 * level }),
  },
  armouredHull: {
    name: 'Armoured hull',
    group: 'defence',
    classes: 2,
    classWord: 'Level',
    single: true,
    cost: ({ class: level, shipMass }) => ({ mass: 0, points: Math.ceil((level * shipMass) / 2) }),
  },
  reflex: fixed('Reflex field', 'defence', [6, 40]),
  cloakField: {
    name: 'Cloaking field',
    group: 'defence',
    cost: ({ shipMass }) => ({ mass: Math.ceil(shipMass / 10), points: 2 * shipMass, working: `${shipMass} ÷ 10` }),
  },
  fireControl: fixed('Extra fire control', 'control', [3, 10]),
  sensors: fixed('Enhanced sensors', 'control', [1, 15], { superior: ['Superior sensors', 2, 30] }),
  ecm: fixed('ECM', 'control', [2, 20], { area: ['Area ECM', 3, 30] }),
  decoy: fixed('Cruiser weasel emitter', 'control', [1, 20], { capital: ['Capital weasel emitter', 1, 40] }),
  hangar: fixed('Fighter bay', 'craft', [6, 20]),
  mineSweeper: fixed('Minesweeper', 'other', [5, 20]),
  ortillery: fixed('Ortillery', 'other', [3, 10]),
  damageControl: fixed('Damage control party', 'other', [0, 10]),
};
