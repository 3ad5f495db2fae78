const MOST_BOXES = 200;

/** How many of so many things one box of the combat record stands for. */
export function perBox(count: number): number {
  return Math.max(1, Math.ceil(count / MOST_BOXES));
}
