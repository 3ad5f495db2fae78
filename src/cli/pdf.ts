import { readFileSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { plural } from '../core/words';
import { PALETTES } from '../drawing/palette';
import type { PrintChoices } from '../print/choices';
import { layOutPack, layOutReport } from '../print/pack';
import { renderPdf, type LayOut } from '../print/pdf/render';
import type { Report } from '../print/report';
import { openAll } from './input';
import { note, sayWritten, statOf, writeOut } from './output';
import { choicesOf, loadFont, type PageOptions } from './page-options';

type Options = PageOptions & { inputs: readonly string[] };

/** With `-o *.fleetwright`, the shell makes the first fleet the output, and so no input. */
function checkReplaceable(path: string): void {
  const existing = /\.pdf$/i.test(path) ? undefined : statOf(path);
  if (!existing?.isFile() || existing.size === 0 || readFileSync(path).subarray(0, 4).toString() === '%PDF') return;
  throw new InputError('It exists and is not a PDF. Name another file, or add --force to replace it.', path);
}

async function writePdf(layOut: LayOut, path: string, { ink }: PrintChoices, options: Options): Promise<number> {
  if (!options.force) checkReplaceable(path);
  const { bytes, notes, pages } = await renderPdf(layOut, { palette: PALETTES[ink], loadFont, created: new Date() });
  await writeOut(path, bytes, options.force ? [] : options.inputs);
  notes.forEach(note);
  return pages;
}

/** Gives the number of pages. */
export async function printReport(report: Report, path: string, options: Options): Promise<number> {
  const choices = await choicesOf([], options);
  return writePdf(() => layOutReport(report, choices), path, choices, options);
}

export async function print(inputs: string[], options: PageOptions & { output: string }): Promise<void> {
  const documents = await openAll(inputs);
  if (documents.every((document) => document.kind === 'pack')) {
    throw new InputError('There are no ships here to print.', inputs.join(', '));
  }
  const choices = await choicesOf(documents, options);
  const layOut: LayOut = (keep) => layOutPack(documents, choices, { keep });
  const pages = await writePdf(layOut, options.output, choices, { ...options, inputs });
  sayWritten(options.output, plural(pages, 'page'));
}
