import { afterPaint } from './after-paint';

/** A view shows what is to be read in its first frame, and leaves the rest to the next, so that neither is long. */
export class FirstFrame {
  passed = $state(false);

  constructor(ready?: Promise<unknown>) {
    void Promise.resolve(ready)
      .then(afterPaint)
      .then(() => (this.passed = true));
  }
}
