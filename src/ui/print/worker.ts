/** Lays packs out, and makes PDFs and other exports, so that the window stays responsive however large the fleet. */
import { expose, transfer } from 'comlink';
import { runsWithin } from '../../drawing/blocks';
import { PALETTES } from '../../drawing/palette';
import type { Size } from '../../drawing/shapes';
import { elementsOf, rootAttributes } from '../../drawing/svg';
import type { AnyDocument } from '../../files/document';
import { fileNameFor } from '../../files/export';
import { newDesign, newFleet } from '../../fleet/create';
import { addShip } from '../../fleet/roster-edits';
import type { GameId } from '../../games/catalogue';
import { loadGame } from '../../games/registry';
import type { Booklet, Bookmark } from '../../print/booklet';
import { copyTitle, defaultChoices, type PrintChoices } from '../../print/choices';
import { exportTargets } from '../../print/export';
import { keepSizes } from '../../print/keeping';
import { layOutPack, layOutReport, type PackOptions, type Progress } from '../../print/pack';
import type { Pdf } from '../../print/pdf/render';
import type { Report } from '../../print/report';
import { documentIn, type Text } from '../../storage/text';
import { loadFont } from './font-files';

export type Job<Document = AnyDocument> = ({ documents: Document[] } | { report: Report }) & { choices: PrintChoices };
/** Documents cross as JSON, since copying a long ledger would hold the window up. */
export type SentJob = Job<Text>;

export interface Preview {
  pages: Size[];
  bookmarks: Bookmark[];
  /** These are only the first pages, and the rest are being laid out. */
  partial: boolean;
}

/** A page as SVG, which crosses to the window far faster than its shapes would. */
export interface DrawnPage {
  attributes: Record<string, string>;
  /** Its markup, in lengths that the window can build within a frame. */
  slices: string[];
}

export interface Exported {
  content: Blob;
  name: string;
  notes: string[];
}

/** In characters: some 200 shapes. */
const SLICE_LENGTH = 24_000;
/** Drawing the ships is about this much of the work of a PDF, and their pages are the rest. */
const SHIPS_SHARE = 0.75;

let previewed: { booklet: Booklet; choices: PrintChoices } | undefined;

/** Passes on a stage of the work as its part of the whole, and only whole hundredths of that. */
function stage(progress: Progress | undefined, from: number, to: number): Progress {
  let last = 0;
  return (share) => {
    const hundredths = Math.floor(100 * (from + share * (to - from)));
    if (hundredths > last) progress?.((last = hundredths) / 100);
  };
}

async function layOut(job: SentJob, options: PackOptions): Promise<Booklet> {
  if ('report' in job) return layOutReport(job.report, job.choices);
  return layOutPack(await Promise.all(job.documents.map(documentIn)), job.choices, options);
}

async function pdfOf(job: SentJob, progress?: Progress): Promise<Pdf> {
  const { renderPdf } = await import('../../print/pdf/render');
  const pdf = await renderPdf((keep) => layOut(job, { keep, progress: stage(progress, 0, SHIPS_SHARE) }), {
    palette: PALETTES[job.choices.ink],
    loadFont,
    created: new Date(),
    progress: stage(progress, SHIPS_SHARE, 1),
  });
  return transfer(pdf, [pdf.bytes.buffer]);
}

const printer = {
  pdf: pdfOf,

  /** Loads the fonts and a game's code, by printing a fleet of one for nobody. */
  async warm(id: GameId): Promise<void> {
    const game = await loadGame(id);
    const fleet = newFleet(game, 'fleet');
    addShip(fleet, newDesign(game, 'design'));
    await pdfOf({ documents: [JSON.stringify(fleet)], choices: defaultChoices() });
  },

  async preview(job: SentJob, progress: Progress, onPartial?: (preview: Preview) => void): Promise<Preview> {
    const show = (booklet: Booklet, partial: boolean): Preview => {
      previewed = { booklet, choices: job.choices };
      const pages = booklet.pages.map(({ width, height }) => ({ width, height }));
      return { pages, bookmarks: booklet.bookmarks, partial };
    };
    const onOpening = onPartial && ((booklet: Booklet) => onPartial(show(booklet, true)));
    return show(await layOut(job, { keep: keepSizes(), progress: stage(progress, 0, 1), onOpening }), false);
  },

  async export(text: Text, id: string, choices: PrintChoices): Promise<Exported> {
    const document = await documentIn(text);
    const target = (await exportTargets([document], choices, loadFont)).find((each) => each.id === id);
    if (!target) throw new Error(`There is no export "${id}".`);
    const written = await target.write();
    return {
      name: fileNameFor(copyTitle(document.name + (target.suffix ?? ''), choices), target.extension),
      content: new Blob([written.text]),
      notes: written.notes,
    };
  },

  /** Of the latest preview. */
  page(index: number): DrawnPage | undefined {
    const page = previewed?.booklet.pages[index];
    if (!previewed || !page) return undefined;
    const palette = PALETTES[previewed.choices.ink];
    const runs = runsWithin(elementsOf(page.shapes, palette), SLICE_LENGTH, 0, ({ length }) => length);
    return { attributes: rootAttributes(palette), slices: runs.map((run) => run.join('')) };
  },

  endPreview(): void {
    previewed = undefined;
  },
};

export type Printer = typeof printer;
expose(printer);
