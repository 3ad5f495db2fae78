import { mapValues } from 'es-toolkit';
import { beams, D3, D6, fallingOff, marker, projectile, type Fire } from './fire';
import {
  atRate,
  covering,
  fixed,
  lookUp,
  oneShot,
  weapon,
  widening,
  HIGHEST,
  type CardLine,
  type Choice,
  type Kind,
  type Mounts,
} from './kind';

const LIGHT: Mounts[] = [{ 6: 1 }, { 3: 2, 6: 3 }, widening(4, 1), widening(8, 2)];
const BEAMS: Mounts[] = [{ 6: 1 }, { 2: 1, 3: 2, 6: 3 }, widening(4, 1), widening(8, 2), widening(16, 4)];
const DOUBLE: Mounts[] = [{ 3: 1, 6: 2 }, { 3: 4, 6: 6 }, widening(8, 2), widening(16, 4)];
const HEAVY_GRASERS: Mounts[] = [{ 1: 2, 3: 3, 6: 4 }, widening(9, 3), widening(24, 6)];
const NEEDLES: Mounts[] = [{ 2: 2, 3: 3 }, widening(4, 2, 3), widening(8, 4, 3), widening(16, 8, 3)];
const BATTERY: Mounts = { 1: 2, 3: 3, 6: 4 };
const PLASMA_BOLTS = [1, 2, 3, 4, 5, 6].map((size) => widening(3 * size, size, 3));
const TORPEDOES: Record<string, Mounts> = {
  short: { 1: 2, 2: 3, 3: 3 },
  long: widening(8, 2, 3),
  variable: widening(8, 2, 3),
};

function kGunMounts({ class: size, variant }: Choice): Mounts {
  const usual: Record<number, number> = [{ 6: 2 }, { 1: 3, 2: 4 }][size - 1] ?? { 1: 3 * size - 4 };
  if (variant === 'long') return mapValues(usual, (mass) => 2 * mass);
  if (variant === 'short') return size === 1 ? { 6: 1.5 } : mapValues(usual, (mass) => Math.ceil(mass / 2));
  return usual;
}

function spinal(name: string, rate: number): Kind {
  const sizes = fixed(`Small ${name}`, 'weapon', [8, 8 * rate], {
    medium: [`Medium ${name}`, 16, 16 * rate],
    large: [`Large ${name}`, 32, 32 * rate],
  });
  return { ...sizes, spinal: true };
}

const PULSES = { short: beams([6]), medium: beams([2], 24), long: beams([1], 48) };

function torpedo(variant?: string): Fire {
  return { ...projectile(variant), damage: D6, screens: 'advanced', jammed: true };
}

/** A spinal mount's dice, which are the same all along its line. */
function alongLine(dice: number, size?: string): Fire {
  return { ...beams([dice], lookUp({ medium: 32, large: 48 }, size) ?? 24), unaimed: true };
}

const SHORT_AND_LONG: CardLine = {
  only: ['short', 'long'],
  text: 'Short (S) and long (L) range: torpedoes and K-guns have bands of 4 and of 9.',
};
const SPINAL_MOUNT: CardLine = {
  rule: '5.23',
  text: 'Spinal mount: fires every other turn at everything in a line within 15° of the bow, out to 24 (Small), 32 (Medium) or 48 (Large). The ship cannot thrust on the next turn.',
};

/** Continuum 5, 6.8, 7.23, 7.24 and 14. The keys are also ftShipBuilder's names. */
export const CONTINUUM_WEAPONS = {
  beam: {
    ...weapon('Beam', 3, BEAMS),
    broadside: true,
    fire: (gun) => beams(fallingOff(gun.class)),
    card: [
      { rule: '5.3', text: 'Beam: its class in BD out to 12, and one fewer for each further 12. Sixes roll again.' },
    ],
  },
  torpedoPulse: {
    name: 'Pulse torpedo',
    group: 'weapon',
    variants: {
      short: 'Short-range pulse torpedo',
      long: 'Long-range pulse torpedo',
      variable: 'Variable-strength pulse torpedo',
    },
    options: { overload: 'Overloadable' },
    offeredArcs: ['F'],
    mounts: ({ variant }) => lookUp(TORPEDOES, variant) ?? widening(4, 1, 3),
    cost: ({ mount, variant, options }) =>
      atRate(mount, (variant === 'variable' ? 5 : 3) + (options.includes('overload') ? 1 : 0)),
    fire: ({ variant }) =>
      variant === 'variable'
        ? [
            { ...torpedo('short'), damage: { ...D6, plus: 2 }, screens: undefined },
            torpedo(),
            { ...torpedo('long'), damage: D3 },
          ]
        : torpedo(variant),
    card: [
      {
        rule: '5.14',
        text: 'Pulse torpedo: hits on 2+, 3+, 4+, 5+ or 6 in bands of 6, for 1d6, semi-piercing. Standard screens are ignored.',
      },
      {
        only: ['variable'],
        rule: '5.14',
        text: 'Variable torpedo (V): may be set long (bands of 9, 1d3) or short (bands of 4, 1d6 + 2, piercing).',
      },
      {
        only: ['overload'],
        rule: '5.14',
        text: 'Overloaded torpedo (O): follows an idle turn, uses the next shorter bands, and does 1d6 + 2, piercing.',
      },
      SHORT_AND_LONG,
    ],
  },
  needle: {
    ...weapon('Needle beam', 3, NEEDLES),
    fire: (gun) => ({ band: 12, dice: fallingOff(gun.class), hitsOn: fallingOff(gun.class).fill(4), jammed: true }),
    card: [
      {
        rule: '5.13',
        worksAs: 'beam',
        text: 'Needle beam: dice as a beam, ignoring screens. 4+ does 1, and a 6 also wrecks the system aimed at, for good. To aim past 12 takes enhanced sensors, and past 24 superior ones or two enhanced.',
      },
    ],
  },
  graser: {
    name: 'Graser',
    group: 'weapon',
    classes: (variant) => (variant === 'heavy' ? HEAVY_GRASERS : DOUBLE).length,
    variants: { heavy: 'Heavy graser' },
    options: { highIntensity: 'High intensity' },
    mounts: ({ class: size, variant }) => (variant === 'heavy' ? HEAVY_GRASERS : DOUBLE)[size - 1] ?? {},
    roundsArcsUp: (choice) => choice.class === 1,
    cost: ({ mount, options }) => atRate(mount, options.includes('highIntensity') ? 4 : 3),
    fire: ({ class: size, variant, options }) =>
      variant === 'heavy'
        ? { ...beams(fallingOff(size), 18), damage: D6, rerolls: options.includes('highIntensity') }
        : { ...beams(fallingOff(size)), damage: D3 },
    card: [
      {
        only: ['plain'],
        rule: '5.6',
        worksAs: 'beam',
        text: 'Graser: as a beam, but each hit does 1d3, semi-piercing.',
      },
      {
        only: ['heavy'],
        rule: '5.7',
        text: 'Heavy graser: BD in bands of 18; each hit does 1d6, semi-piercing. Sixes roll again only at high intensity (HI).',
      },
    ],
  },
  phaser: {
    ...weapon('Phaser', 3, DOUBLE),
    cost: ({ mount, hasAdvancedFireControl }) => ({
      mass: mount,
      points: hasAdvancedFireControl ? 6 * mount : 3 * mount + 2,
    }),
    fire: (gun) => ({ ...beams(fallingOff(gun.class)), damage: D3 }),
    card: [
      {
        rule: '5.8',
        worksAs: 'beam',
        text: 'Phaser: as a beam, but each hit does 1d3, semi-piercing. It may fire as a PDS or, with advanced fire control, as a needle beam or area defence system.',
      },
    ],
  },
  plasmaCannon: {
    ...weapon('Plasma cannon', 3, DOUBLE),
    fire: (gun) => ({ ...beams(fallingOff(gun.class)), scores: 'plasma' }),
    card: [
      {
        rule: '5.5',
        worksAs: 'beam',
        text: 'Plasma cannon: dice as a beam; each does its roll − 2 − screens. Sixes roll again.',
      },
    ],
  },
  emp: {
    ...weapon('EMP projector', 3, LIGHT),
    card: [
      {
        rule: '5.4',
        worksAs: 'beam',
        text: 'EMP projector: dice as a beam, ignoring standard screens. It does no damage; each hit tests a drive, fire control, screen or field, which fails on 6, on 5+ after two hits, and on 4+ after three.',
      },
    ],
  },
  transporter: {
    ...weapon('Transporter beam', 3, LIGHT),
    card: [
      {
        rule: '5.9',
        worksAs: 'beam',
        text: 'Transporter: dice as a beam, with no rerolls and no damage. Each hit puts one party aboard the target.',
      },
    ],
  },
  gravitic: {
    ...weapon('Gravitic gun', 3, LIGHT),
    fire: (gun, { speed }) => ({
      ...beams(fallingOff(gun.class)),
      rerolls: false,
      damage: Math.min(4, Math.floor(speed / 6)),
    }),
    card: [
      {
        rule: '5.20',
        worksAs: 'beam',
        text: 'Gravitic gun: dice as a beam, with no rerolls. Each hit does 1 for each full 6 of the target’s speed, up to 4.',
      },
    ],
  },
  gatling: {
    ...weapon('Gatling battery', 4, [{ ...BATTERY, 2: 2.5 }]),
    broadside: true,
    fire: () => PULSES.short,
    card: [{ rule: '5.10', text: 'Gatling battery: 6 BD out to 12, or fires as a PDS. Sixes roll again.' }],
  },
  particle: {
    ...weapon('Twin particle array', 4, [{ ...BATTERY, 2: 2.5 }]),
    broadside: true,
    fire: () => PULSES.medium,
    card: [{ rule: '5.11', text: 'Twin particle array: 2 BD out to 24, or fires as a PDS. Sixes roll again.' }],
  },
  meson: {
    ...weapon('Meson projector', 4, [BATTERY]),
    fire: () => PULSES.long,
    card: [{ rule: '5.12', text: 'Meson projector: 1 BD out to 48, or fires as a PDS. Sixes roll again.' }],
  },
  pulser: {
    ...weapon('Pulser', 5, [BATTERY]),
    roundsArcsUp: () => true,
    settings: { short: 'Close range', medium: 'Medium range', long: 'Long range' },
    fire: ({ setting }) => lookUp(PULSES, setting) ?? PULSES.medium,
    card: [
      {
        rule: '5.21',
        text: 'Pulser: set before the battle to Close (6 BD out to 12), Medium (2 BD out to 24) or Long (1 BD out to 48). Sixes roll again. It may fire as a PDS instead.',
      },
    ],
  },
  fusion: {
    ...weapon('Fusion array', 3, [widening(3, 1, 3)]),
    settings: { flare: 'Flare', torpedo: 'Torpedo' },
    fire: ({ setting }) => {
      const needs = setting === 'torpedo' ? [6, 5, 4, 3, 2, 1] : [1, 2, 3, 4, 5, 6];
      return { ...beams(needs, 6), hitsOn: needs, screens: 'advanced', jammed: false };
    },
    card: [
      {
        rule: '5.19',
        text: 'Fusion array: six bands of 6. A flare (F) hits on 1+ at the nearest and 6 at the furthest; a torpedo (T) the reverse. A hit rolls as many BD as the number needed, ignoring standard screens.',
      },
    ],
  },
  kgun: {
    name: 'K-gun',
    group: 'weapon',
    classes: HIGHEST.class,
    variants: { short: 'Short-range K-gun', long: 'Long-range K-gun' },
    options: { flak: 'Flak ammunition' },
    mounts: kGunMounts,
    cost: ({ mount, options }) => ({ mass: mount, points: 4 * mount + (options.includes('flak') ? 2 : 0) }),
    fire: ({ class: size, variant }) => ({
      ...projectile(variant),
      damage: size,
      doubles: size,
      screens: 'advanced',
      jammed: true,
    }),
    card: [
      {
        rule: '5.16',
        text: 'K-gun: hits on 2+, 3+, 4+, 5+ or 6 in bands of 6, for its class, piercing. That doubles if a second die is at most the class and not a 6. Standard screens are ignored.',
      },
      {
        only: ['flak'],
        rule: '5.16',
        text: 'Flak (F): in the launch phase, place a marker up to 18 away (S 12, L 24). Fighters and missiles that pass within 2 take the gun’s class in PDS dice, at −1.',
      },
      SHORT_AND_LONG,
    ],
  },
  pbl: {
    ...weapon('Plasma bolt launcher', 3, PLASMA_BOLTS),
    fire: (bolt) => ({ ...marker(30, bolt.class), screens: 'all', shotDownOn: 6 }),
    card: [
      {
        rule: '6.8',
        text: 'Plasma bolt: every other turn, placed up to 30 away. Everything within 6 takes 1d6 a class, at −1 a die for each screen level. Each PDS roll of 6 takes off a class.',
      },
    ],
  },
  submunition: {
    ...fixed('Submunition pack', 'weapon', [1, 3]),
    ...oneShot(3),
    fire: () => ({ ...beams([3, 2, 1], 6), screens: 'advanced', jammed: false }),
    card: [
      {
        rule: '5.15',
        text: 'Submunition pack: one shot of 3, 2, 1 BD out to 6, 12, 18. Standard screens are ignored. Sixes roll again.',
      },
    ],
  },
  mkp: {
    ...fixed('Multiple kinetic penetrator', 'weapon', [1, 4]),
    ...oneShot(1),
    fire: () => ({ band: 12, dice: [1], scores: 'beam', damage: 4 }),
    card: [
      {
        rule: '5.17',
        text: 'Kinetic penetrator: one shot out to 12. 4–5 is one hit and 6 two; each does 4, piercing.',
      },
    ],
  },
  spinalBeam: {
    ...spinal('spinal beam', 4),
    fire: ({ variant }) => alongLine(12, variant),
    card: [SPINAL_MOUNT, { rule: '5.23', text: 'Spinal beam: 12 BD. Sixes roll again.' }],
  },
  spinalPlasma: {
    ...spinal('spinal plasma', 4),
    fire: ({ variant }) => ({ ...alongLine(6, variant), scores: 'plasma' }),
    card: [
      SPINAL_MOUNT,
      { rule: '5.23', text: 'Spinal plasma: 6 dice; each does its roll − 2 − screens. Sixes roll again.' },
    ],
  },
  spinalSingularity: {
    ...spinal('point singularity projector', 5),
    fire: ({ variant }, { mass }) => ({
      ...alongLine(2, variant),
      damage: { dice: Math.max(1, Math.floor(mass / 50)), sides: 6 },
      rerolls: false,
      screens: undefined,
      jammed: false,
    }),
    card: [
      SPINAL_MOUNT,
      {
        rule: '5.23',
        text: 'Point singularity: 2 BD, ignoring screens. Each hit does 1d6 for each 50 mass of the target, piercing.',
      },
    ],
  },
  spinalNova: {
    ...fixed('Nova cannon', 'weapon', [20, 60]),
    spinal: true,
    fire: () => ({ band: 6, dice: [0, 6, 6, 6], damage: D6, unaimed: true, solitary: true }),
    card: [
      {
        rule: '7.23',
        text: 'Nova cannon: the ship does nothing else that turn. The round sweeps dead ahead from 6 to 24 (6d6, 2 wide), then 24 more on each of two turns (4d6, 4 wide; 2d6, 6 wide). Screens and armour are ignored.',
      },
    ],
  },
  spinalWave: {
    ...fixed('Wave gun', 'weapon', [12, 36]),
    spinal: true,
    fire: () => ({ band: 12, dice: [4, 3, 2], damage: D6, screens: 'advanced', unaimed: true, solitary: true }),
    card: [
      {
        rule: '7.24',
        text: 'Wave gun: roll a die each turn until the charge is 6. It sweeps dead ahead for 4d6, 3d6, 2d6 out to 12, 24, 36, ignoring standard screens and armour. No other weapon fires that turn.',
      },
    ],
  },
  turret: {
    name: 'Turret',
    group: 'weapon',
    ...covering(2, 3, 4, 5, 6),
    single: true,
    selfAiming: true,
    cost: ({ held, arcs }) => atRate(Math.ceil(held / (8 - arcs)), 3, `${held} mass of weapons ÷ ${8 - arcs}`),
    card: [
      {
        rule: '5.22',
        text: 'Turret: order it to face one of its arcs. All its weapons fire into that arc, at one target. If it fails, it sticks.',
      },
    ],
  },
} satisfies Record<string, Kind>;
