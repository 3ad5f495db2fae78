import type { Munition } from '../../../core/holder';
import type { MunitionId } from '../schema';
import { MISSILES_A_LOT } from './house-systems';

export interface Round extends Munition {
  id: MunitionId;
  price: number;
  /** Enough to tell it from the other rounds in its store. */
  caption?: string;
  /** In the unit of the store that takes it. */
  room: number;
  /** Paid for by the round, on top of its store. Other rounds are in their store's price. */
  charged?: boolean;
  /** Sold only in lots of this many. */
  lot?: number;
}

export const MUNITIONS: Record<MunitionId, Round> = {
  salvo: { id: 'salvo', name: 'Standard salvo', caption: 'Standard', room: 2, price: 6 },
  extendedSalvo: { id: 'extendedSalvo', name: 'Extended-range salvo', caption: 'Extended', room: 3, price: 9 },
  twoStageSalvo: { id: 'twoStageSalvo', name: 'Two-stage salvo', caption: 'Two-stage', room: 4, price: 12 },
  boardingTorpedo: { id: 'boardingTorpedo', name: 'Boarding torpedo', room: 1, price: 3 },
  mine: { id: 'mine', name: 'Standard mine', caption: 'Standard', room: 1, price: 2, charged: true },
  defenceMine: {
    id: 'defenceMine',
    name: 'Strategic defence mine',
    caption: 'Defence',
    room: 2,
    price: 4,
    charged: true,
  },
  seekerKiller: {
    id: 'seekerKiller',
    name: 'Seeker-killer satellite',
    caption: 'Seeker-killer',
    room: 5,
    price: 15,
    charged: true,
  },
  graviticMine: { id: 'graviticMine', name: 'Gravitic mine', caption: 'Gravitic', room: 3, price: 8, charged: true },
  standardMissile: { id: 'standardMissile', name: 'Standard missile', room: 1, price: 2, lot: MISSILES_A_LOT },
  ecmMissile: { id: 'ecmMissile', name: 'ECM missile', room: 1, price: 2, lot: MISSILES_A_LOT },
  sunBomb: { id: 'sunBomb', name: 'Sun bomb', room: 1, price: 10, charged: true },
  dronePod: { id: 'dronePod', name: 'Drone pod', room: 1, price: 0 },
};

/** The mines of the naval intelligence report. */
export const ADVANCED_MINES = ['defenceMine', 'seekerKiller', 'graviticMine'] as const;
