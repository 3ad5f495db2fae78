import { expose } from 'comlink';
import { describe, expect, it } from 'vitest';
import { Stopped, WorkerLink } from '../../src/core/worker-link';

/** A link to workers that are each the near end of a message channel. */
function linked() {
  const workers = [];
  const link = new WorkerLink('planner', () => {
    const { port1, port2 } = new MessageChannel();
    expose({ double: (number) => 2 * number, never: () => new Promise(() => {}) }, port2);
    workers.push(Object.assign(port1, { terminate: () => port2.close() }));
    return port1;
  });
  return { link, workers };
}

describe('a link to a worker', () => {
  it('starts one worker, when it is first asked', async () => {
    const { link, workers } = linked();
    expect(workers).toHaveLength(0);
    expect(await Promise.all([2, 3].map((number) => link.ask((remote) => remote.double(number))))).toEqual([4, 6]);
    expect(workers).toHaveLength(1);
    link.stop();
  });

  it('rejects what waits when it is stopped, and answers the next call', async () => {
    const { link, workers } = linked();
    const waiting = link.ask((remote) => remote.never());
    link.stop();
    await expect(waiting).rejects.toBeInstanceOf(Stopped);
    expect(await link.ask((remote) => remote.double(4))).toBe(8);
    expect(workers).toHaveLength(2);
    link.stop();
  });

  it('tells the player when the worker fails', async () => {
    const { link, workers } = linked();
    const waiting = link.ask((remote) => remote.never());
    workers[0].onerror();
    await expect(waiting).rejects.toThrow('The planner stopped.');
  });
});
