export type Load = 'standard' | 'overload' | 'proximity';

/** How the ship fires, and what the target does about it. */
export interface Firing {
  load: Load;
  bolts: boolean;
  /** The target's ECM, less the ship's ECCM. */
  ecm: number;
  /** Damage that the target scores on each seeking weapon. */
  phasers: number;
  /** Energy that the maulers discharge between them. */
  maulerEnergy: number;
  devices: readonly string[];
}

export const FACES = [1, 2, 3, 4, 5, 6];

/** D6.34: what is added to the die, after the weapon's own ECCM. */
export function shiftOf({ ecm }: Firing, eccm = 0): number {
  return Math.floor(Math.sqrt(Math.max(0, ecm - eccm)));
}
