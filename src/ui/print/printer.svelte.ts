import { proxy, type Remote } from 'comlink';
import { Stopped, WorkerLink } from '../../core/worker-link';
import type { AnyDocument } from '../../files/document';
import type { GameId } from '../../games/catalogue';
import type { PrintChoices } from '../../print/choices';
import type { Progress } from '../../print/pack';
import type { Pdf } from '../../print/pdf/render';
import { textOf } from '../../storage/text';
import type { DrawnPage, Exported, Job, Preview, Printer, SentJob } from './worker';

async function sent(job: Job): Promise<SentJob> {
  return 'report' in job ? job : { ...job, documents: await Promise.all(job.documents.map(textOf)) };
}

/** The window's side of the one long-lived worker that prints and exports. A call that is cancelled gives undefined. */
class PrinterLink {
  /** How far the running job has got, from 0 to 1, or undefined if there is none. */
  progress = $state<number>();

  readonly #link = new WorkerLink<Printer>(
    'printer',
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  #running = 0;

  #call<Result>(work: (remote: Remote<Printer>) => Promise<Result>): Promise<Result | undefined> {
    return this.#link.ask(work).catch((thrown: unknown) => {
      if (thrown instanceof Stopped) return undefined;
      throw thrown;
    });
  }

  async #track<Result>(
    work: (remote: Remote<Printer>, progress: Progress) => Promise<Result>,
  ): Promise<Result | undefined> {
    let finished = false;
    const progress = proxy((share: number) => void (finished || (this.progress = share)));
    this.#running++;
    this.progress = 0;
    try {
      return await this.#call((remote) => work(remote, progress));
    } finally {
      finished = true;
      if (--this.#running === 0) this.progress = undefined;
    }
  }

  warm(game: GameId): Promise<void> {
    return this.#call((remote) => remote.warm(game));
  }

  pdf(job: Job): Promise<Pdf | undefined> {
    return this.#track(async (remote, progress) => remote.pdf(await sent(job), progress));
  }

  preview(job: Job, onPartial?: (preview: Preview) => void): Promise<Preview | undefined> {
    return this.#track(async (remote, progress) =>
      remote.preview(await sent(job), progress, onPartial && proxy(onPartial)),
    );
  }

  export(document: AnyDocument, target: string, choices: PrintChoices): Promise<Exported | undefined> {
    return this.#call(async (remote) => remote.export(await textOf(document), target, choices));
  }

  page(index: number): Promise<DrawnPage | undefined> {
    return this.#call((remote) => remote.page(index));
  }

  endPreview(): void {
    void this.#call((remote) => remote.endPreview());
  }

  cancel(): void {
    this.#link.stop();
  }
}

export const printer = new PrinterLink();
