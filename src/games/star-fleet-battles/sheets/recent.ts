/** Few, so that in a large pack a class's drawing is garbage while it is still cheap to collect. */
const MOST_REMEMBERED = 2;

/**
 * Remembers the last few results by the identity of what each was made from. Specs and evaluations are immutable and
 * shared, so sister ships, and the parts of a sheet that an edit leaves alone, are drawn once.
 */
export function recent<T>(): (sources: readonly unknown[], make: () => T) => T {
  const known: { sources: readonly unknown[]; value: T }[] = [];
  return (sources, make) => {
    const found = known.find((each) => each.sources.every((source, index) => source === sources[index]));
    if (found) return found.value;
    const value = make();
    known.unshift({ sources, value });
    known.length = Math.min(known.length, MOST_REMEMBERED);
    return value;
  };
}
