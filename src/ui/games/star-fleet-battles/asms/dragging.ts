import type { Missile } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
import type { LoadItem } from '../../../../games/star-fleet-battles/schema';

/** An item from the tray, or a whole missile to copy. */
export type Dragged = { item: LoadItem } | { missile: Missile };

let held: Dragged | undefined;

export function dragSource(dragged: Dragged): {
  draggable: true;
  ondragstart(event: DragEvent): void;
  ondragend(): void;
} {
  return {
    draggable: true,
    ondragstart({ dataTransfer }) {
      held = dragged;
      // Firefox starts no drag without data.
      dataTransfer?.setData('application/x-fleetwright-asm', '');
    },
    ondragend: () => (held = undefined),
  };
}

export function dropTarget(take: (dragged: Dragged) => void): {
  ondragover(event: DragEvent): void;
  ondrop(event: DragEvent): void;
} {
  return {
    ondragover(event) {
      if (held) event.preventDefault();
    },
    ondrop(event) {
      if (!held) return;
      event.preventDefault();
      take(held);
    },
  };
}
