/** A larger ship has a lower number. */
export const SIZE_CLASS_NUMBERS = [1, 2, 3, 4, 5] as const;
type SizeClass = (typeof SIZE_CLASS_NUMBERS)[number];

export interface SizeClassFigures {
  typical: string;
  lifeSupport: number;
  minimumShields: number;
  /** In all, with the minimum. */
  fullShields: number;
  /** The boxes on the sheet, and so the most that may be bought. No figure was found for classes 1 and 5. */
  transporterBombs?: number;
}

export const SIZE_CLASSES: Record<SizeClass, SizeClassFigures> = {
  1: { typical: 'starbase', lifeSupport: 3, minimumShields: 2, fullShields: 7 },
  2: { typical: 'dreadnought', lifeSupport: 1.5, minimumShields: 1, fullShields: 4, transporterBombs: 6 },
  3: { typical: 'cruiser', lifeSupport: 1, minimumShields: 1, fullShields: 2, transporterBombs: 4 },
  4: { typical: 'destroyer, frigate', lifeSupport: 0.5, minimumShields: 0.5, fullShields: 1, transporterBombs: 2 },
  5: { typical: 'gunboat', lifeSupport: 0, minimumShields: 0.5, fullShields: 1 },
};
