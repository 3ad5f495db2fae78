/** Lays packs out and makes PDFs, so that the window stays responsive however large the fleet. */
import { expose, transfer } from 'comlink';
import { PALETTES } from '../../drawing/palette';
import type { Size } from '../../drawing/shapes';
import { rootAttributes, shapesMarkup } from '../../drawing/svg';
import type { AnyDocument } from '../../files/document';
import { newDesign, newFleet } from '../../fleet/create';
import { addShip } from '../../fleet/roster-edits';
import type { GameId } from '../../games/catalogue';
import { loadGame } from '../../games/registry';
import type { Booklet, Bookmark } from '../../print/booklet';
import { defaultChoices, type PrintChoices } from '../../print/choices';
import { keepSizes } from '../../print/keeping';
import { layOutPack, layOutReport, type PackOptions, type Progress } from '../../print/pack';
import type { Pdf } from '../../print/pdf/render';
import type { Report } from '../../print/report';
import { loadFont } from './font-files';

export type Job = ({ documents: AnyDocument[] } | { report: Report }) & { choices: PrintChoices };

export interface Preview {
  pages: Size[];
  bookmarks: Bookmark[];
}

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

async function layOut(job: Job, options: PackOptions): Promise<Booklet> {
  return 'report' in job ? layOutReport(job.report, job.choices) : layOutPack(job.documents, job.choices, options);
}

async function pdfOf(job: Job, progress?: Progress): Promise<Pdf> {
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
    await pdfOf({ documents: [fleet], choices: defaultChoices() });
  },

  async preview(job: Job, progress: Progress): Promise<Preview> {
    previewed = undefined;
    const booklet = await layOut(job, { keep: keepSizes(), progress: stage(progress, 0, 1) });
    previewed = { booklet, choices: job.choices };
    return { pages: booklet.pages.map(({ width, height }) => ({ width, height })), bookmarks: booklet.bookmarks };
  },

  /** One page of the latest preview as SVG, which crosses to the window far faster than its shapes would. */
  page(index: number): { attributes: Record<string, string>; markup: string } | undefined {
    const page = previewed?.booklet.pages[index];
    if (!previewed || !page) return undefined;
    const palette = PALETTES[previewed.choices.ink];
    return { attributes: rootAttributes(palette), markup: shapesMarkup(page.shapes, palette) };
  },

  endPreview(): void {
    previewed = undefined;
  },
};

export type Printer = typeof printer;
expose(printer);
