import { designCopy, designDocument } from '../../fleet/create';
import type { Design, DesignDocument, FleetDocument } from '../../fleet/documents';
import { library as stored } from '../../storage';
import { documentOf } from '../state/documents';
import { leftToSafety, library, newId } from '../state/library.svelte';
import { notify } from '../state/notices.svelte';
import { workspace } from '../state/workspace.svelte';

/** Whether the player has a design of their own that this one of a fleet was copied from. */
export function isInLibrary(designId: string): boolean {
  return library.summaryOf(designId)?.kind === 'design' && !library.isStarter(designId);
}

/** If the design is open, this is a step in its history too. */
function replace(document: DesignDocument): void {
  stored.replace(document).catch(leftToSafety);
  workspace.sessionOf(document.id)?.edit('Replace the design', (draft) => Object.assign(draft, document));
}

/** Under the same id where it can be, so that the fleet is offered later changes to it. */
export async function saveDesign(design: Design, fleet: FleetDocument): Promise<void> {
  const earlier = isInLibrary(design.id) ? await documentOf(design.id) : undefined;
  if (earlier?.kind === 'design') {
    replace({ ...earlier, ...designCopy(design) });
    const undo = { label: 'Undo', run: () => replace(earlier) };
    notify({ message: `The library's ${earlier.name} is replaced, and kept as an earlier version.`, action: undo });
  } else {
    library.save(designDocument({ ...design, id: library.summaryOf(design.id) ? newId() : design.id }, fleet));
    notify({ message: `${design.name} is now among your designs.` });
  }
}
