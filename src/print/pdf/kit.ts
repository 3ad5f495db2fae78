/** What we use of the PDFKit document inside pdfmake. Its published types leave most of this out. */

export interface Reference {
  data: Record<string, unknown>;
  end(content?: Uint8Array): void;
}

/** A font file as fontkit has parsed it. */
export interface ParsedFont {
  unitsPerEm: number;
  glyphForCodePoint(codePoint: number): { id: number; advanceWidth: number };
}

export interface EmbeddedFont {
  id: string;
  font: ParsedFont;
  subset: { includeGlyph(glyph: number): number };
  /** These two are by the glyph's number in the subset. Widths are in thousandths of an em. */
  widths: number[];
  unicode: number[][];
  ref(): Reference;
}

export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
  quadraticCurveTo(x1: number, y1: number, x: number, y: number): void;
  closePath(): void;
}

export interface Outline {
  addItem(title: string, options: { pageNumber: number; fit: true }): Outline;
}

export interface Kit {
  _font: EmbeddedFont;
  _root: { data: { Pages: Reference } };
  info: { Title: string };
  page: { resources: Reference; write(content: Uint8Array | string): void };
  outline: Outline;
  /** Adds to the file, or ends it. */
  push(bytes: Uint8Array | null): boolean;
  font(source: Uint8Array | ParsedFont): Kit;
  ref(data: Record<string, unknown>): Reference;
  addPage(options: { size: [number, number] }): void;
  /** These three draw with whatever pen they are called on. */
  path(this: Pen, d: string): void;
  ellipse(this: Pen, x: number, y: number, radius: number): void;
  roundedRect(this: Pen, x: number, y: number, width: number, height: number, radius: number): void;
}
