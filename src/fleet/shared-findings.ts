/** Sisters often break the same rule in the same way, which a player should be told once. */
import type { Finding } from '../core/finding';
import type { Entry, Spec } from '../games/contract';
import { shipNamer } from './ship-names';

export interface SharedFinding {
  finding: Finding<Spec>;
  ships: [Entry, ...Entry[]];
  /** The ships, in words. */
  about: string;
}

/** The same for two findings that say the same of the same part. */
export function findingKey({ code, part, message }: Finding<Spec>): string {
  return `${code}\n${part}\n${message}`;
}

/** Each finding of these ships, once for each class. */
export function sharedFindings(entries: readonly Entry[], mostNames?: number): SharedFinding[] {
  const shared = new Map<string, Omit<SharedFinding, 'about'>>();
  for (const entry of entries) {
    for (const finding of entry.evaluation.findings) {
      const key = `${entry.designId}\n${findingKey(finding)}`;
      const ships = shared.get(key)?.ships;
      if (!ships) shared.set(key, { finding, ships: [entry] });
      else if (ships.at(-1) !== entry) ships.push(entry);
    }
  }
  if (shared.size === 0) return [];
  const name = shipNamer(entries, mostNames);
  return [...shared.values()].map((each) => ({ ...each, about: name(each.ships) }));
}
