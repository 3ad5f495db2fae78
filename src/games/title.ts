import type { Ship } from './contract';

/** What to call a ship in a list: its own name, or failing that its class's. */
export function titleOf({ name, className }: Pick<Ship, 'name' | 'className'>): string {
  return name || className;
}
