import type { Block } from '../../../drawing/blocks';
import { path } from '../../../drawing/shapes';
import type { Counter } from '../../sheet-contract';
import type { SfbShip } from '../schema';
import { launchersAboard } from '../ship/missiles-aboard';

/** Nose up, so that the counter shows its facing. */
const MISSILE: Block = {
  width: 12,
  height: 20,
  shapes: [
    path('M6 0Q8.6 3 8.6 7V13L12 17.5V20L8 18H4L0 20V17.5L3.4 13V7Q3.4 3 6 0Z', { fill: 'black', stroke: 'none' }),
  ],
};

/** A counter lies on the map for both players to see, so it says nothing of the frame or the load. */
export function counters(ship: SfbShip): Counter[] {
  return launchersAboard(ship)
    .filter(({ kind }) => kind !== 'cargo')
    .flatMap(({ missiles }) => missiles.map(({ label }) => ({ label, caption: 'ASM', icon: MISSILE })));
}
