import type { Block } from '../../../drawing/blocks';
import type { Size } from '../../../drawing/shapes';
import { table } from '../../../drawing/table';
import type { SfbShip } from '../schema';
import { firesDrones } from '../ship/racks';
import { titled } from './tiles';

const ROW = 13;
const HEAD = 20.3;
const COLUMNS = ['Counter', 'Weapon and load', 'Target', 'Turn and impulse', 'Damage taken'].map((heading) => ({
  heading,
}));

/** The height of a log of four lines. */
export const LEAST_LOG = HEAD + 4.01 * ROW;

/** An ASM's launch is written in its own record, but not that of the drones that it releases. */
export function needsLog({ evaluation: { details } }: SfbShip): boolean {
  const { plasma, racks, asmLoads } = details;
  return plasma.length > 0 || racks.some(firesDrones) || asmLoads.rounds.some(({ round }) => round.drone);
}

/** Blank lines for the drones and torpedoes in flight, as many as fill this room. */
export function launchLog({ width, height }: Size): Block {
  const rows = Array.from({ length: Math.floor((height - HEAD) / ROW) }, () => []);
  const style = { width, grid: true, rowHeight: (height - HEAD) / rows.length };
  return titled('Drones and torpedoes launched', width, table({ columns: COLUMNS, rows }, style));
}
