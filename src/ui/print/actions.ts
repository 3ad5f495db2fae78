/** What the rest of the window asks of printing. */
import type { AnyDocument } from '../../files/document';
import { fileNameFor, type ExportTarget } from '../../files/export';
import type { GameId } from '../../games/catalogue';
import type { Answer } from '../../games/tool-contract';
import { host } from '../../host';
import { answerReport } from '../../print/answer';
import type { PrintChoices } from '../../print/choices';
import { notify } from '../state/notices.svelte';
import { rememberedChoices } from './choices';
import { printer } from './printer.svelte';
import type { Exported, Job } from './worker';

/** Notes for the player, or undefined if the work was cancelled. */
export type Outcome = Promise<string[] | undefined>;

/** Starts the worker ahead of need, so that the first PDF is as quick as the rest. */
export function warmPrinter(game: GameId): void {
  // A failure here shows itself when the player prints.
  printer.warm(game).catch(() => {});
}

export async function deliverPdf(job: Job, way: 'save' | 'show'): Outcome {
  const pdf = await printer.pdf(job);
  if (!pdf) return undefined;
  const [name, content] = [fileNameFor(pdf.title, 'pdf'), new Blob([pdf.bytes as BlobPart])];
  if (way === 'show') await host.showPdf(name, content);
  else if (!(await host.saveFile(name, content))) return undefined;
  return pdf.notes;
}

/** Saves a PDF in one step, with the choices last made. Its notes go in a notice, as there is no dialog to hold them. */
async function saveAtOnce(name: string, job: Job): Promise<void> {
  const details = await deliverPdf(job, 'save');
  if (details?.length) notify({ tone: 'warning', message: `The PDF of ${name} is saved, with notes.`, details });
}

let saveAsPreviewed: (() => void) | undefined;

/**
 * While the studio is open, the Save PDF command saves what it shows. The remembered choices would not do, as they give
 * the secrets that an opponent's copy leaves out. Returns the way to end this.
 */
export function takeOverSaving(save: () => void): () => void {
  saveAsPreviewed = save;
  return () => (saveAsPreviewed = undefined);
}

export async function savePdf(document: AnyDocument): Promise<void> {
  if (saveAsPreviewed) return saveAsPreviewed();
  await saveAtOnce(document.name, { documents: [document], choices: await rememberedChoices(document) });
}

export async function saveAnswer(title: string, answer: Answer): Promise<void> {
  await saveAtOnce(title, { report: answerReport(title, answer), choices: await rememberedChoices() });
}

export async function exportTargets(document: AnyDocument): Promise<ExportTarget[]> {
  const [{ exportTargets }, { loadFont }] = await Promise.all([import('../../print/export'), import('./font-files')]);
  return exportTargets([document], await rememberedChoices(document), loadFont);
}

async function exported(document: AnyDocument, target: string, choices?: PrintChoices): Promise<Exported | undefined> {
  return printer.export(document, target, choices ?? (await rememberedChoices(document)));
}

/** `target` is the id of one of the document's export targets. */
export async function saveExport(document: AnyDocument, target: string, choices?: PrintChoices): Outcome {
  const file = await exported(document, target, choices);
  return file && (await host.saveFile(file.name, file.content)) ? file.notes : undefined;
}

export async function copyExport(document: AnyDocument, target: string): Outcome {
  const file = await exported(document, target);
  if (file) await navigator.clipboard.writeText(await file.content.text());
  return file?.notes;
}
