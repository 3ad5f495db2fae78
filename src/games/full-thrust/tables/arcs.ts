import { clamp, uniq } from 'es-toolkit';
import type { Arc } from '../schema';

/** Clockwise from the bow. */
export const SIX_ARCS: readonly Arc[] = ['F', 'FS', 'AS', 'A', 'AP', 'FP'];
export const FOUR_ARCS: readonly Arc[] = ['F', 'S', 'A', 'P'];

export const ARC_NAMES: Record<Arc, string> = {
  F: 'Fore',
  FS: 'Fore starboard',
  AS: 'Aft starboard',
  A: 'Aft',
  AP: 'Aft port',
  FP: 'Fore port',
  S: 'Starboard',
  P: 'Port',
};

export const BROADSIDES: readonly (readonly Arc[])[] = [
  ['AP', 'FP'],
  ['FS', 'AS'],
];

const MIRRORS: Partial<Record<Arc, Arc>> = { FS: 'FP', FP: 'FS', AS: 'AP', AP: 'AS', S: 'P', P: 'S' };

export function mirrored(arcs: readonly Arc[]): Arc[] {
  return arcs.map((arc) => MIRRORS[arc] ?? arc);
}

const TO_FOUR: Partial<Record<Arc, Arc>> = { FS: 'S', AS: 'S', AP: 'P', FP: 'P' };
const TO_SIX: Partial<Record<Arc, Arc>> = { S: 'FS', P: 'FP' };

/** The nearest arcs of the 2nd edition, where nothing fires aft. */
function toFourArcs(arcs: readonly Arc[]): Arc[] {
  return uniq(arcs.filter((arc) => arc !== 'A').map((arc) => TO_FOUR[arc] ?? arc));
}

export function toSixArcs(arcs: readonly Arc[]): Arc[] {
  return arcs.map((arc) => TO_SIX[arc] ?? arc);
}

/** Arcs of either ring, by their names on this one. */
export function onRing(ring: readonly Arc[], arcs: readonly Arc[]): Arc[] {
  return ring.length === FOUR_ARCS.length ? toFourArcs(arcs) : toSixArcs(arcs);
}

const BEARINGS: Record<Arc, number> = { F: 0, FS: 60, S: 90, AS: 120, A: 180, AP: 240, P: 270, FP: 300 };

/** In degrees, from the middle of one to the middle of the other. They may be of different rings. */
export function angleBetween(a: Arc, b: Arc): number {
  const turn = Math.abs(BEARINGS[a] - BEARINGS[b]);
  return Math.min(turn, 360 - turn);
}

/** The degrees that an arc of one ring shares with an arc of another. */
export function overlap(ring: readonly Arc[], arc: Arc, otherRing: readonly Arc[], other: Arc): number {
  const [width, otherWidth] = [360 / ring.length, 360 / otherRing.length];
  return clamp((width + otherWidth) / 2 - angleBetween(arc, other), 0, Math.min(width, otherWidth));
}

/** So many arcs, clockwise from the first. */
export function sweep(ring: readonly Arc[], first: Arc, count: number): Arc[] {
  const start = ring.indexOf(first);
  return ring.slice(start).concat(ring.slice(0, start)).slice(0, count);
}

/** So many arcs, centred on the bow. */
export function foreArcs(ring: readonly Arc[], count: number): Arc[] {
  const toPort = count < ring.length ? Math.floor((count - 1) / 2) : 0;
  return sweep(ring, ring.at(-toPort) ?? 'F', count);
}

/** Where each unbroken run of these arcs begins. All round has no beginning. */
function starts(ring: readonly Arc[], arcs: readonly Arc[]): Arc[] {
  return ring.filter((arc, index) => arcs.includes(arc) && !arcs.includes(ring.at(index - 1) ?? arc));
}

export function isAdjacent(ring: readonly Arc[], arcs: readonly Arc[]): boolean {
  return starts(ring, arcs).length <= 1;
}

/** Those of the ring, each once, clockwise from where they begin. */
export function clockwise(ring: readonly Arc[], arcs: readonly Arc[]): Arc[] {
  return sweep(ring, starts(ring, arcs).at(-1) ?? 'F', ring.length).filter((arc) => arcs.includes(arc));
}

export function sameArcs(a: readonly Arc[], b: readonly Arc[]): boolean {
  return a.length === b.length && a.every((arc) => b.includes(arc));
}

/** "FP F FS", or "all round". */
export function showArcs(ring: readonly Arc[], arcs: readonly Arc[]): string {
  return arcs.length === ring.length ? 'all round' : arcs.join(' ');
}
