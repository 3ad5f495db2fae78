import { FIGHTERS_ARMED, type WeaponStatus } from './commanders-options';

type ByStatus = Record<WeaponStatus, string>;

const ALL_BUT_LAST = 'armed but for the last turn';
const LOADED = 'loaded as shown';
const arming = (atStatus3: string): ByStatus => ({ 0: 'unarmed', 1: 'unarmed', 2: ALL_BUT_LAST, 3: atStatus3 });
const fewArmed = `up to ${FIGHTERS_ARMED.least} armed`;

/** S4: how each sort of weapon starts a scenario. */
export const AT_START = {
  phaser: { 0: 'not energized', 1: 'energized, capacitors empty', 2: 'capacitors full', 3: 'capacitors full' },
  photon: arming('armed and held, with 2 free overload points a tube to share'),
  held: arming('armed and held'),
  unheld: arming(ALL_BUT_LAST),
  'multi-turn': arming('armed and held, if holding is allowed'),
  'plasma-f': { 0: 'armed', 1: 'armed', 2: 'armed', 3: 'armed' },
  'plasma-d': { 0: 'none active', 1: 'none active', 2: '1 active a rack', 3: 'all active' },
  esg: { 0: 'no energy', 1: 'no energy', 2: '2 energy', 3: '5 energy' },
  rack: { 0: LOADED, 1: LOADED, 2: LOADED, 3: `${LOADED}, and each may have launched one` },
  fighter: {
    0: fewArmed,
    1: fewArmed,
    2: `${FIGHTERS_ARMED.turnsAtStatus2} turns of deck crew work done, 2 may be launched`,
    3: 'all armed as stores allow, 4 may be launched',
  },
} satisfies Record<string, ByStatus>;

export type StartsAs = keyof typeof AT_START;
