import ArrowDown from '@lucide/svelte/icons/arrow-down';
import ArrowUp from '@lucide/svelte/icons/arrow-up';
import Copy from '@lucide/svelte/icons/copy';
import Folder from '@lucide/svelte/icons/folder';
import LibraryIcon from '@lucide/svelte/icons/library';
import Split from '@lucide/svelte/icons/split';
import Trash from '@lucide/svelte/icons/trash-2';
import type { FleetDocument, FleetShip } from '../../fleet/documents';
import { addSister, designOf, moveShip, removeShip, shiftShip, splitRow } from '../../fleet/roster-edits';
import { copyToSisters } from '../../fleet/ship-edits';
import { GAMES } from '../../games/catalogue';
import type { MenuItem } from '../controls/types';
import type { Session } from '../state/session.svelte';
import { designsOnlyIn, isInLibrary, saveAllDesigns, saveDesign } from './save-design';

export function shipMenu(
  session: Session<FleetDocument>,
  { id, designId, quantity, squadronId }: FleetShip,
): MenuItem[] {
  const { ships, squadrons } = session.document;
  const design = designOf(session.document, designId);
  const { fleetWord, groupWord } = GAMES[session.game.id];
  const item = (label: string, change: (fleet: FleetDocument) => void, rest?: Partial<MenuItem>): MenuItem => ({
    label,
    run: () => session.edit(label, change),
    ...rest,
  });
  const elsewhere = [{ id: undefined, name: `no ${groupWord}` }, ...squadrons].filter((each) => each.id !== squadronId);
  const unsaved = designsOnlyIn(session.document).length;
  return [
    item('Add a sister ship', (fleet) => addSister(fleet, id), { icon: Copy }),
    item('Split into single ships', (fleet) => splitRow(fleet, id), { icon: Split, disabled: quantity === 1 }),
    item('Copy fit and loadout to sisters', (fleet) => copyToSisters(session.game, fleet, id), {
      disabled: !ships.some((ship) => ship.designId === designId && ship.id !== id),
    }),
    {
      label: isInLibrary(designId) ? "Replace the library's design" : 'Save design to the library',
      icon: LibraryIcon,
      run: () => design && saveDesign(design, session),
    },
    ...(unsaved > 1
      ? [{ label: `Save all ${unsaved} designs to the library`, run: () => saveAllDesigns(session) }]
      : []),
    item('Move up', (fleet) => shiftShip(fleet, id, -1), { icon: ArrowUp, divided: true }),
    item('Move down', (fleet) => shiftShip(fleet, id, 1), { icon: ArrowDown }),
    ...elsewhere.map((to) => item(`Move to ${to.name}`, (fleet) => moveShip(fleet, id, to.id), { icon: Folder })),
    item(`Remove from the ${fleetWord}`, (fleet) => removeShip(fleet, id), { icon: Trash, divided: true }),
  ];
}
