import { setMass, strengthOf } from '../../../../games/full-thrust/editing/hull';
import type { Blueprint } from '../../../../games/full-thrust/schema';
import type { Editor } from '../shared/rows';

/** On a small hull one number of boxes can be several strengths, so the one last meant is preferred. */
let meant = $state<number>();

export function strengthMeant(blueprint: Blueprint): number | undefined {
  return strengthOf(blueprint, meant);
}

export function resize({ edit }: Editor, label: string, mass: number, strength: number | undefined): void {
  meant = strength;
  edit(label, (draft) => setMass(draft, mass, strength));
}
