export const TURN_MODE_NAMES = ['AA', 'A', 'B', 'C', 'D', 'E', 'F'] as const;
type TurnMode = (typeof TURN_MODE_NAMES)[number];

/** The lowest speed at which a ship must move 1, 2, 3... hexes straight before it turns. */
const TURN_MODES: Record<TurnMode, readonly number[]> = {
  AA: [2, 9, 17, 25],
  A: [2, 7, 13, 20, 27],
  B: [2, 6, 11, 16, 22, 29],
  C: [2, 5, 10, 15, 21, 28],
  D: [2, 5, 9, 13, 18, 25],
  E: [2, 4, 7, 11, 15, 21, 30],
  F: [2, 4, 6, 10, 14, 18, 24, 30],
};

/** The ship's own column of the turn mode chart. */
export function turnModeRows(mode: TurnMode): { hexes: number; speeds: string }[] {
  return TURN_MODES[mode].map((from, index, all) => {
    const next = all[index + 1];
    return { hexes: index + 1, speeds: next ? `${from}-${next - 1}` : `${from}+` };
  });
}

export const MOVEMENT_COSTS = ['1/5', '1/4', '1/3', '1/2', '2/3', '3/4', '1', '5/4', '3/2', '2', '3'] as const;
export const MOST_WARP_HEXES = 30;
