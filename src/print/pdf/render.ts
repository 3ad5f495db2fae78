import pdfmake from 'pdfmake';
import { InputError } from '../../core/input-error';
import type { Palette } from '../../drawing/palette';
import type { Booklet, Bookmark } from '../booklet';
import { describeMissing, type LoadFont } from '../fonts';
import type { Keep } from '../keeping';
import type { Progress } from '../pack';
import type { Kit, Outline } from './kit';
import { Painter } from './painter';
import { Typesetter } from './typesetter';

export type LayOut = (keep: Keep) => Booklet | Promise<Booklet>;

export interface PdfOptions {
  palette: Palette;
  loadFont: LoadFont;
  created: Date;
  /** Of the pages, once they are laid out. */
  progress?: Progress;
}

export interface Pdf {
  title: string;
  pages: number;
  bytes: Uint8Array;
  /** What could not be printed as it was written. */
  notes: string[];
}

// pdfmake fetches nothing itself. Only its build for Node can reach the disk, and so has the second policy.
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy?.(() => false);

function makeReady(kit: Kit): void {
  // pdfmake has started a page, but the size of our first is not known yet.
  Object.assign(kit._root.data.Pages.data, { Kids: [], Count: 0 });
  // Node's zlib gives each stream as a slice of 16 kB, and the thousands in a large pack would hold on to all of it.
  const push = kit.push.bind(kit);
  kit.push = (bytes) => push(bytes && bytes.length < bytes.buffer.byteLength ? new Uint8Array(bytes) : bytes);
}

function addBookmarks(outline: Outline, bookmarks: readonly Bookmark[]): void {
  for (const { name, page, children } of bookmarks) {
    addBookmarks(outline.addItem(name, { pageNumber: page, fit: true }), children);
  }
}

/**
 * pdfmake makes the file, and we draw straight on to its stream. `layOut` is given a way to keep ships' sheets that
 * paints them there and then, so that each is drawn once and none is held.
 */
export async function renderPdf(layOut: LayOut, options: PdfOptions): Promise<Pdf> {
  const info = { creator: 'Fleetwright', creationDate: options.created };
  const pdf = pdfmake.createPdf({ content: [], info, displayTitle: true, language: 'en' });
  const kit = (await pdf.getStream()) as unknown as Kit;
  makeReady(kit);
  const typesetter = new Typesetter(kit, options.loadFont);
  const painter = new Painter(kit, typesetter, options.palette);

  const { title, pages, bookmarks } = await layOut(async (sisters) => {
    const sheets = sisters.map((draw) => draw());
    await painter.prepare(sheets.flat());
    return sheets.map((panels) => panels.map((panel) => painter.standIn(panel)));
  });
  if (pages.length === 0) throw new InputError('The parts that are chosen for printing leave nothing to print.');
  for (const [index, { width, height, shapes }] of pages.entries()) {
    kit.addPage({ size: [width, height] });
    await painter.prepare([{ shapes }]);
    painter.paintPage(shapes);
    options.progress?.((index + 1) / pages.length);
  }
  kit.info.Title = title;
  addBookmarks(kit.outline, bookmarks);
  return { title, pages: pages.length, bytes: await pdf.getBuffer(), notes: describeMissing([...typesetter.missing]) };
}
