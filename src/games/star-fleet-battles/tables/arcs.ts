/** Each firing arc as its first bearing, clockwise from the bow, and its width in degrees. */
export const ARCS = {
  FA: { from: 300, width: 120 },
  FH: { from: 270, width: 180 },
  FX: { from: 240, width: 240 },
  RA: { from: 120, width: 120 },
  RH: { from: 90, width: 180 },
  RX: { from: 60, width: 240 },
  LS: { from: 180, width: 180 },
  RS: { from: 0, width: 180 },
  LF: { from: 300, width: 60 },
  RF: { from: 0, width: 60 },
  L: { from: 240, width: 60 },
  R: { from: 60, width: 60 },
  LR: { from: 180, width: 60 },
  RR: { from: 120, width: 60 },
  FP: { from: 270, width: 180 },
  LP: { from: 210, width: 180 },
  RP: { from: 330, width: 180 },
  AP: { from: 90, width: 180 },
  // The bearings of the two rear-quarter plasma arcs are unconfirmed.
  LPR: { from: 150, width: 180 },
  RPR: { from: 30, width: 180 },
  '360': { from: 0, width: 360 },
} as const;

export type Arc = keyof typeof ARCS;
export const ARC_NAMES = [...(Object.keys(ARCS) as Arc[]).filter((arc) => arc !== '360'), '360'] as Arc[];
export type Side = 'left' | 'center' | 'right';

/** Neighbouring arcs share their boundary. */
export function bears(arcs: readonly Arc[], bearing: number): boolean {
  return arcs.some((arc) => (bearing - ARCS[arc].from + 360) % 360 <= ARCS[arc].width);
}

const STARBOARD_BEARINGS = [15, 45, 75, 105, 135, 165];

/** The side of the ship to which these arcs mostly point. */
export function sideOf(arcs: readonly Arc[]): Side {
  if (arcs.length === 0) return 'center';
  const covered = (bearings: number[]): number => bearings.filter((bearing) => bears(arcs, bearing)).length;
  const lean = covered(STARBOARD_BEARINGS) - covered(STARBOARD_BEARINGS.map((bearing) => 360 - bearing));
  if (lean === 0) return 'center';
  return lean > 0 ? 'right' : 'left';
}

/** The same arc on the other side of the ship. */
export function mirrored(arc: Arc): Arc {
  const twins: [Arc, Arc][] = [
    ['LS', 'RS'],
    ['LF', 'RF'],
    ['L', 'R'],
    ['LR', 'RR'],
    ['LP', 'RP'],
    ['LPR', 'RPR'],
  ];
  return twins.find((pair) => pair.includes(arc))?.find((twin) => twin !== arc) ?? arc;
}

export function showArcs(arcs: readonly Arc[]): string {
  return arcs.join('+');
}

/** The six basic arcs, clockwise. */
export const SECTORS: readonly Arc[] = ['RF', 'R', 'RR', 'LR', 'L', 'LF'];

const covers = (arcs: readonly Arc[], sector: Arc): boolean =>
  [15, 45].every((within) => bears(arcs, ARCS[sector].from + within));

/** The arcs with one basic arc added or taken away, written as a sheet would: "FA+L". */
export function arcsWithSector(arcs: readonly Arc[], sector: Arc): Arc[] {
  let left = SECTORS.filter((each) => covers(arcs, each) !== (each === sector));
  const named: Arc[] = [];
  for (const arc of ['360', 'FX', 'RX', 'LS', 'RS', 'FA', 'RA'] as const) {
    const parts = SECTORS.filter((each) => covers([arc], each));
    if (!parts.every((each) => left.includes(each))) continue;
    named.push(arc);
    left = left.filter((each) => !parts.includes(each));
  }
  return [...named, ...left];
}
