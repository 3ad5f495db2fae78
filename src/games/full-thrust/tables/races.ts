import type { Race } from '../schema';

export const RACE_NAMES: Record<Race, string> = {
  human: 'Human',
  kravak: "Kra'Vak",
  phalon: 'Phalon',
  savasku: "Sa'Vasku",
};

const COMMON = ['fireControl', 'hangar', 'bay'];
const KRAVAK = ['kgun', 'railgun', 'mkp', 'scatterGun', 'armouredHull'];
const PHALON = ['pulser', 'pbl', 'shroud'];

/** Whether a race builds with a kind of part from the books. The Sa'Vasku have a catalogue to themselves. */
export const BUILDS_WITH: Record<Race, (kind: string) => boolean> = {
  human: (kind) => !KRAVAK.includes(kind) && !PHALON.includes(kind),
  kravak: (kind) => KRAVAK.includes(kind) || COMMON.includes(kind),
  phalon: (kind) => PHALON.includes(kind) || COMMON.includes(kind) || kind === 'adfc',
  savasku: () => true,
};
