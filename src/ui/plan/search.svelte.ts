import type { Remote } from 'comlink';
import { messageOf } from '../../core/input-error';
import { WorkerLink } from '../../core/worker-link';
import type { Planner } from './planner.worker';

/** A search that has run this long is shown as busy, and is stopped when a newer question comes. */
const PATIENCE_MS = 250;

const planner = new WorkerLink<Planner>(
  'planner',
  () => new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' }),
);

/** The latest answer to a question that keeps changing, worked out off the main thread. */
export class Search<Result> {
  result = $state.raw<Result>();
  problem = $state<string>();
  busy = $state(false);
  #latest: object | undefined;

  async ask(question: (planner: Remote<Planner>) => Promise<Result>): Promise<void> {
    if (this.busy) this.stop();
    const turn = (this.#latest = {});
    const patience = setTimeout(() => (this.busy ||= turn === this.#latest), PATIENCE_MS);
    const outcome = await planner.ask(question).then(
      (result) => ({ result, problem: undefined }),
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
