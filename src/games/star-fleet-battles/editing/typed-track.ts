import { MAX } from '../schema';

/** Reads a track as it is copied from a sheet: "6 6 5 3 1 0", "6-6-5" or "665310". Undefined if it is not one. */
export function readTrack(typed: string): number[] | undefined {
  const text = typed.normalize('NFKC').trim();
  const figures = /^\d+$/.test(text) ? [...text] : text.split(/[\s,;/–-]+/).filter(Boolean);
  const sound =
    figures.length > 0 && figures.length <= MAX.track && figures.every((figure) => /^\d{1,2}$/.test(figure));
  return sound ? figures.map(Number) : undefined;
}
