import { showDecimal } from '../../core/exact';
import { plural } from '../../core/words';
import { library } from '../../storage';
import { restoreBackup } from '../../storage/intake';
import type { Job } from './job.svelte';
import type { Task } from './task.svelte';
import { causeOf } from './wording';

export async function restore(bytes: Uint8Array, job: Job): Promise<Task['outcome']> {
  const { added, binned, faults, stopped } = await restoreBackup(library, bytes, job);
  const count = added + binned;
  const toBin = added === 0 ? ' to the bin' : ` (${showDecimal(binned)} to the bin)`;
  const restored = `Restored ${plural(count, 'document')}${binned > 0 ? toBin : ''}`;
  if (stopped) {
    return { tone: 'warning', text: `${restored}, then stopped. ${causeOf(stopped)} Restore it again for the rest.` };
  }
  if (faults.length > 0) {
    return { tone: 'warning', text: `${restored}, and left out ${faults.length} that could not be read: ${faults[0]}` };
  }
  return { tone: 'good', text: count > 0 ? `${restored}.` : 'The library already holds all of this backup.' };
}
