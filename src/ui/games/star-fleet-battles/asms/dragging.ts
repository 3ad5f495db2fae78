import type { Missile } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
import type { LoadItem } from '../../../../games/star-fleet-battles/schema';

/** An item from the tray, or a whole missile to copy. */
type Dragged = { item: LoadItem; fill?: boolean } | { missile: Missile };
export type Give = (target: Missile, dragged: Dragged) => void;

let held: Dragged | undefined;

export function pickUp({ dataTransfer }: DragEvent, dragged: Dragged): void {
  held = dragged;
  // Firefox starts no drag without data.
  dataTransfer?.setData('application/x-fleetwright-asm', '');
}

export function letGo(): void {
  held = undefined;
}

export function allowDrop(event: DragEvent): void {
  if (held) event.preventDefault();
}

export function drop(event: DragEvent, target: Missile, give: Give): void {
  if (!held) return;
  event.preventDefault();
  give(target, held);
}
