import { memoize, range } from 'es-toolkit';
import { flow, label, padded, row, stack, tagged, type Block } from '../../../drawing/blocks';
import { centredText, circle } from '../../../drawing/shapes';
import type { Berth, Flight } from './flights';
import { SIDES } from './icons';
import { evenRuns, NOT_SHOWN, SMALL, SMALL_BOLD, snug } from './lettering';

const GUTTER = 3;
const MARGIN = 1.5;
const TRACK = 6 * SIDES.craft;
const LONGEST_TRACK = 8 * SIDES.round;

/** Counts down as it is crossed off from the left. */
const enduranceTrack = memoize((turns: number): Block => {
  const side = SIDES.craft;
  const shapes = range(turns).flatMap((spent) => {
    const x = (spent + 0.5) * side;
    return [
      circle(x, side / 2, side / 2 - 0.4, { lineWidth: 0.5 }),
      centredText(x, side / 2, String(turns - spent), SMALL),
    ];
  });
  return { width: turns * side, height: side, shapes };
});

function flightRecord(icon: Block, { serial, name, craft, endurance }: Flight): Block {
  const tracks = stack([flow(craft, LONGEST_TRACK), enduranceTrack(endurance)], 1);
  const body = row([icon, { ...tracks, width: Math.max(TRACK, tracks.width) }], 1, 'end');
  const number = label(serial, SMALL_BOLD);
  return stack([row([number, snug(name, body.width - number.width - 2)], 2), body]);
}

function recordOf({ part, name, box, icon, flight }: Berth, concealed: boolean): Block {
  const own = tagged(icon, { part, box });
  if (flight) return tagged(flightRecord(own, flight), { part });
  const words = stack([snug(name, TRACK), label(concealed ? NOT_SHOWN : 'empty', SMALL)]);
  return row([own, words], 1, 'middle');
}

/** Each berth's icon, with a mark for each craft of its flight and a track for their endurance. */
export function hangarDeck(berths: readonly Berth[], width: number, concealed = false): Block[] {
  const records = berths.map((berth) => recordOf(berth, concealed));
  return evenRuns(records, width - 2 * MARGIN, GUTTER).map((run) => padded(row(run, GUTTER, 'end'), MARGIN));
}
