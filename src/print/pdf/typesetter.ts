import { memoize } from 'es-toolkit';
import { faceOf, printable, type Face, type LoadFont } from '../fonts';
import type { EmbeddedFont, Kit, ParsedFont } from './kit';

/** Words as stretches of one font each. Where bold is wanted of a font that has none, the stretch is `outlined`. */
interface SetLine {
  runs: { font: EmbeddedFont; glyphs: string; outlined: boolean }[];
  /** In ems. */
  width: number;
}

interface Letter {
  font: EmbeddedFont;
  glyph: string;
  width: number;
}

const STAND_IN = '□';

/** Parsing a font takes longer than drawing a small pack, so it is done once for all documents. */
const parsed = new Map<Face, ParsedFont>();

/** Sets one glyph for each character, with no kerning or ligatures, which is how the sheets were measured. */
export class Typesetter {
  readonly missing = new Set<string>();
  private readonly fonts = new Map<Face, EmbeddedFont>();
  private readonly letters = {
    regular: memoize((character: string) => this.letterOf(character, false)),
    bold: memoize((character: string) => this.letterOf(character, true)),
  };
  private readonly lines = {
    regular: memoize((words: string) => this.lineOf(words, false)),
    bold: memoize((words: string) => this.lineOf(words, true)),
  };

  constructor(
    private readonly kit: Kit,
    private readonly loadFont: LoadFont,
  ) {}

  async load(faces: Iterable<Face>): Promise<void> {
    for (const face of faces) {
      if (this.fonts.has(face)) continue;
      const embedded = this.kit.font(parsed.get(face) ?? (await this.loadFont(face)))._font;
      parsed.set(face, embedded.font);
      this.fonts.set(face, embedded);
    }
  }

  private letterOf(character: string, bold: boolean): Letter {
    const face = faceOf(character, bold);
    const font = this.fonts.get(face);
    if (!font) throw new Error(`The ${face} font is not loaded.`);
    let codePoint = character.codePointAt(0) ?? 0;
    if (font.font.glyphForCodePoint(codePoint).id === 0) {
      this.missing.add(character);
      codePoint = STAND_IN.charCodeAt(0);
    }
    const { id, advanceWidth } = font.font.glyphForCodePoint(codePoint);
    const width = advanceWidth / font.font.unitsPerEm;
    const number = font.subset.includeGlyph(id);
    font.widths[number] = 1000 * width;
    font.unicode[number] ??= [codePoint];
    return { font, glyph: number.toString(16).padStart(4, '0'), width };
  }

  private lineOf(words: string, bold: boolean): SetLine {
    const line: SetLine = { runs: [], width: 0 };
    for (const character of printable(words)) {
      const letter = this.letters[bold ? 'bold' : 'regular'](character);
      const run = line.runs.at(-1);
      if (run?.font === letter.font) run.glyphs += letter.glyph;
      else
        line.runs.push({
          font: letter.font,
          glyphs: letter.glyph,
          outlined: bold && letter.font !== this.fonts.get('bold'),
        });
      line.width += letter.width;
    }
    return line;
  }

  set(words: string, bold = false): SetLine {
    return this.lines[bold ? 'bold' : 'regular'](words);
  }
}
