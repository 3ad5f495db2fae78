import { showDecimal } from '../../core/exact';
import { messageOf } from '../../core/input-error';
import { plural } from '../../core/words';
import type { InputFile } from '../../files/open';
import { starterSummaries } from '../../files/starters';
import { host, type OfferedFile } from '../../host';
import { library as stored } from '../../storage';
import { takeInFiles, type Intake } from '../../storage/intake';
import { Job } from '../safety/job.svelte';
import { safety } from '../safety/safety.svelte';
import { causeOf } from '../safety/wording';
import { notify, reporting, withdrawErrors } from './notices.svelte';
import { prepareFor, workspace } from './workspace.svelte';

/** Work that is over sooner than this shows no progress. */
const PATIENCE_MS = 300;

async function readAll(files: readonly OfferedFile[], errors: string[]): Promise<InputFile[]> {
  const read: InputFile[] = [];
  for (const file of files) {
    try {
      read.push({ name: file.name, bytes: await file.read() });
    } catch (thrown) {
      errors.push(`${file.name}: ${messageOf(thrown)}`);
    }
  }
  return read;
}

function shortfall({ done, total, stopped }: Pick<Intake, 'done' | 'total' | 'stopped'>): string {
  if (done === 0) return `Nothing was opened. ${causeOf(stopped)}`;
  const opened = `Opened ${showDecimal(done)} of ${plural(total, 'document')}.`;
  return `${opened} ${causeOf(stopped)} Open the same files again for the rest.`;
}

function addFilesTo(files: readonly OfferedFile[]): void {
  void reporting(async () => {
    const more = await host.chooseFiles();
    if (more.length > 0) await takeIn([...files, ...more]);
  });
}

async function open(files: readonly OfferedFile[], job: Job): Promise<void> {
  const before = workspace.session?.document;
  const unread: string[] = [];
  const starters = new Set(starterSummaries().map(({ id }) => id));
  const intake = await takeInFiles(stored, await readAll(files, unread), starters, job, prepareFor);
  const { chief, total, added, errors, notes, stopped } = intake;
  const [firstError, ...otherErrors] = [...unread, ...errors];
  const action = intake.incomplete ? { label: 'Choose its files…', run: () => addFilesTo(files) } : undefined;
  // A file's error begins with its name, and holds only until it is read again.
  withdrawErrors((line) => files.some(({ name }) => line.startsWith(`${name}: `)));
  if (firstError) notify({ tone: 'error', message: firstError, details: otherErrors, action });
  if (stopped) notify({ tone: 'error', message: shortfall(intake) });
  else if (chief) {
    // A player who has gone on working meanwhile is not interrupted.
    const movedOn = safety.opening.has(job) && workspace.session?.document !== before;
    if (!movedOn) await workspace.show(chief);
    const [what, them] = total === 1 ? [chief.name, 'it'] : [plural(total, 'document'), 'them'];
    const some = added < total ? ` The library already held ${showDecimal(total - added)} of them.` : '';
    const held = added === 0 ? ` The library already holds ${them}, so nothing was added.` : some;
    notify({ message: `Opened ${what}.${held}`, details: notes });
  }
}

/** Opening adds to the library and never replaces, and one bad file does not stop the rest. */
export async function takeIn(files: readonly OfferedFile[]): Promise<void> {
  const job = new Job();
  const patience = setTimeout(() => safety.opening.add(job), PATIENCE_MS);
  try {
    await open(files, job);
  } catch (thrown) {
    if (thrown !== job.signal.reason) throw thrown;
    notify({ message: shortfall({ total: 0, done: 0, stopped: thrown }) });
  } finally {
    clearTimeout(patience);
    safety.opening.delete(job);
  }
}
