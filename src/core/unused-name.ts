import { LIMITS } from './fields';

/** "Lapwing" or, beside a "Lapwing" or a "Lapwing 1", "Lapwing 2". */
export function unusedName(stem: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map(({ name }) => name));
  let name = taken.has(`${stem} 1`) ? `${stem} 1` : stem;
  for (let number = 2; taken.has(name); number++) name = `${stem.slice(0, LIMITS.name - 6)} ${number}`;
  return name;
}
