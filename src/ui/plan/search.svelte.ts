import type { Remote } from 'comlink';
import { messageOf } from '../../core/input-error';
import { WorkerLink } from '../../core/worker-link';
import type { Subject } from '../../fleet/planning/subject';
import type { Planner } from './planner.worker';

/** A search that has run this long is shown as busy, and is stopped when a newer question comes. */
const PATIENCE_MS = 250;

const planner = new WorkerLink<Planner>(
  'planner',
  () => new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' }),
);

/** What each worker was last given. */
const held = new WeakMap<Remote<Planner>, Subject>();

function holding(remote: Remote<Planner>, subject: Subject | undefined): Remote<Planner> {
  if (subject && held.get(remote) !== subject) {
    held.set(remote, subject);
    void remote.hold(subject);
  }
  return remote;
}

/** The latest answer to a question that keeps changing, worked out off the main thread. */
export class Search<Result> {
  result = $state.raw<{ answer: Result; about: Subject | undefined }>();
  problem = $state<string>();
  busy = $state(false);
  #latest: object | undefined;

  async ask(about: Subject | undefined, question: (planner: Remote<Planner>) => Promise<Result>): Promise<void> {
    if (this.busy) this.stop();
    const turn = (this.#latest = {});
    const patience = setTimeout(() => (this.busy ||= turn === this.#latest), PATIENCE_MS);
    const outcome = await planner
      .ask((remote) => question(holding(remote, about)))
      .then(
        (answer) => ({ result: { answer, about }, problem: undefined }),
        (thrown) => ({ result: undefined, problem: messageOf(thrown) }),
      );
    clearTimeout(patience);
    if (turn !== this.#latest) return;
    this.#latest = undefined;
    Object.assign(this, outcome, { busy: false });
  }

  stop(): void {
    if (!this.#latest) return;
    planner.stop();
    this.#latest = undefined;
    this.busy = false;
  }

  cancel(): void {
    this.stop();
    Object.assign(this, { result: undefined, problem: 'Cancelled. Change the question to search again.' });
  }
}
