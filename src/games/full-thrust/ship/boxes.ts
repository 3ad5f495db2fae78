/** What damage crosses off, as the sheet and a campaign both know it. */
import type { FittedPart } from './details';

/** The core systems (Continuum 10.3) and a flawed design's flaw, by their boxes. Each fails by itself. */
export const CORE_BOXES = { 'core:0': 'Bridge', 'core:1': 'Life support', 'core:2': 'Power core', 'core:3': 'Flaw' };

export function boxOf(part: Pick<FittedPart, 'id'>, copy: number): string {
  return `system:${part.id}:${copy}`;
}

/** Each level of a screen is a generator that fails by itself, so it has a symbol of its own. */
export function asDrawn(part: FittedPart): FittedPart {
  return part.kind === 'screen' ? { ...part, class: 1, quantity: part.quantity * part.class } : part;
}

/** It has no icon of its own on the sheet: the box of rounds is all there is to it. */
export function isMagazine({ kind, entry }: FittedPart): boolean {
  return entry?.store !== undefined && kind !== 'mineLayer' && kind !== 'dronePods';
}
