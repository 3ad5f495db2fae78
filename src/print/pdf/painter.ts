import { mapValues } from 'es-toolkit';
import { place, type Block } from '../../drawing/blocks';
import type { Palette } from '../../drawing/palette';
import {
  HAIRLINE,
  SHARE,
  short,
  type Circle,
  type Group,
  type Ink,
  type Path,
  type Rect,
  type Shape,
  type Text,
} from '../../drawing/shapes';
import type { EmbeddedFont, Kit, Reference } from './kit';
import { outliner } from './outlines';
import { Survey } from './survey';
import type { Typesetter } from './typesetter';

/** PDF operators, with the fonts and forms that they name. */
interface Painting {
  operators: string[];
  fonts: Record<string, Reference>;
  forms: Record<string, Reference>;
}

/** What has been set so far, so that it is not set again. Anything absent is unknown. */
interface State {
  fill?: Ink;
  stroke?: Ink;
  lineWidth?: number;
  dash?: number;
  font?: EmbeddedFont;
  size?: number;
}

/** A panel with more bytes of operators than this goes to the file at once, as a form, and is not held for its page. */
const MOST_HELD = 12_000;
/** The Japanese font has one weight. Its bold is outlined by this much of an em, as a browser does it. */
const BOLDER = 1 / 28;
const EVERYWHERE = [-2000, -2000, 2000, 2000];

const bytesOf = ({ operators }: Painting): Uint8Array => new TextEncoder().encode(operators.join(''));
const resourcesOf = ({ fonts, forms }: Painting): Record<string, unknown> => ({ Font: fonts, XObject: forms });
const fine = (value: number): number => Math.round(value * 1e5) / 1e5;

/** Greys are given as greys, so that a colour printer makes them from black alone. */
function colourOperator(hex: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => short(parseInt(hex.slice(at, at + 2), 16) / 255));
  return red === green && green === blue ? `${red} g ` : `${red} ${green} ${blue} rg `;
}

function matrixOf({ x, y, scale = 1, rotate = 0 }: Group): string {
  const at = `${short(x)} ${short(y)}`;
  if (scale === 1 && rotate === 0) return `1 0 0 1 ${at}`;
  const turn = (rotate * Math.PI) / 180;
  const [cos, sin] = [fine(scale * Math.cos(turn)), fine(scale * Math.sin(turn))];
  return `${cos} ${sin} ${-sin} ${cos} ${at}`;
}

/** Turns shapes into PDF operators. A list of shapes that keeps coming back, such as an icon, is stored once. */
export class Painter {
  private readonly outlineOf: ReturnType<typeof outliner>;
  private readonly fills: Palette;
  private readonly strokes: Palette;
  private readonly survey = new Survey();
  private readonly painted = new WeakMap<readonly Shape[], Painting>();
  private formCount = 0;

  constructor(
    private readonly kit: Kit,
    private readonly typesetter: Typesetter,
    palette: Palette,
  ) {
    this.outlineOf = outliner(kit);
    this.fills = mapValues(palette, colourOperator);
    this.strokes = mapValues(this.fills, (operator) => operator.toUpperCase());
  }

  /** Comes before these are painted. The more that it is shown at once, the more repeats it finds. */
  async prepare(blocks: readonly Pick<Block, 'shapes'>[]): Promise<void> {
    for (const { shapes } of blocks) this.survey.add(shapes);
    await this.typesetter.load(this.survey.faces);
  }

  /** Paints a panel before its page is known. What it gives has no shapes, but paints as the panel would. */
  standIn(panel: Block): Block {
    const painting = this.paintingOf([place(panel, 0, 0)]);
    const operators = painting.operators.join('');
    const held = { ...painting, operators: [operators] };
    const shapes: Shape[] = [];
    this.painted.set(shapes, operators.length > MOST_HELD ? this.formOf(held) : held);
    return { width: panel.width, height: panel.height, shapes };
  }

  /** Draws on the current page, whose y PDFKit has already turned to run down. */
  paintPage(shapes: readonly Shape[]): void {
    const painting = this.paintingOf(shapes);
    Object.assign(this.kit.page.resources.data, resourcesOf(painting));
    this.kit.page.write('1 j');
    this.kit.page.write(bytesOf(painting));
  }

  /** It sets all the state that it relies on, and so can stand anywhere. */
  private paintingOf(shapes: readonly Shape[]): Painting {
    const painting = { operators: [], fonts: {}, forms: {} };
    this.paint(shapes, painting, {});
    return painting;
  }

  /** Writes a painting to the file, and gives one that calls for it. */
  private formOf(painting: Painting): Painting {
    const name = `X${++this.formCount}`;
    const form = this.kit.ref({ Type: 'XObject', Subtype: 'Form', BBox: EVERYWHERE, Resources: resourcesOf(painting) });
    form.end(bytesOf(painting));
    return { operators: [`/${name} Do\n`], fonts: {}, forms: { [name]: form } };
  }

  private paint(shapes: readonly Shape[], on: Painting, state: State): void {
    for (const shape of shapes) {
      if (shape.kind === 'group') this.group(shape, on, state);
      else if (shape.kind === 'text') this.text(shape, on, state);
      else this.figure(shape, on, state);
    }
  }

  private group(group: Group, on: Painting, state: State): void {
    const { x, y, scale, rotate, shapes } = group;
    let ready = this.painted.get(shapes);
    if (!ready && this.survey.isWorthAForm(shapes)) {
      ready = this.formOf(this.paintingOf(shapes));
      this.painted.set(shapes, ready);
    }
    if (!(ready || x || y || scale || rotate)) return this.paint(shapes, on, state);
    on.operators.push(`q ${matrixOf(group)} cm\n`);
    if (ready) {
      on.operators.push(...ready.operators);
      Object.assign(on.fonts, ready.fonts);
      Object.assign(on.forms, ready.forms);
    } else this.paint(shapes, on, { ...state });
    on.operators.push('Q\n');
  }

  private fillWith(ink: Ink, { operators }: Painting, state: State): void {
    if (state.fill !== ink) operators.push(this.fills[(state.fill = ink)]);
  }

  private strokeWith(ink: Ink, lineWidth: number, dash: number, { operators }: Painting, state: State): void {
    if (state.stroke !== ink) operators.push(this.strokes[(state.stroke = ink)]);
    if (state.lineWidth !== lineWidth) operators.push(`${fine((state.lineWidth = lineWidth))} w `);
    if (state.dash !== dash) operators.push(`[${short((state.dash = dash)) || ''}] 0 d `);
  }

  private figure(shape: Rect | Circle | Path, on: Painting, state: State): void {
    const { fill, stroke = 'black', lineWidth, dash = 0 } = shape;
    const outline = (fill || stroke !== 'none') && this.outlineOf(shape);
    if (!outline) return;
    if (fill) this.fillWith(fill, on, state);
    if (stroke !== 'none') this.strokeWith(stroke, lineWidth || HAIRLINE, dash, on, state);
    on.operators.push(outline, stroke === 'none' ? 'f\n' : fill ? 'B\n' : 'S\n');
  }

  private text({ x, y, text, size, bold, align = 'start', ink = 'black' }: Text, on: Painting, state: State): void {
    const { runs, width } = this.typesetter.set(text, bold);
    if (runs.length === 0) return;
    this.fillWith(ink, on, state);
    on.operators.push(`BT 1 0 0 -1 ${short(x - width * size * SHARE[align])} ${short(y)} Tm `);
    for (const { font, glyphs, outlined } of runs) {
      if (state.font !== font || state.size !== size) {
        on.operators.push(`/${font.id} ${short(size)} Tf `);
        on.fonts[font.id] ??= font.ref();
        [state.font, state.size] = [font, size];
      }
      if (outlined) this.strokeWith(ink, size * BOLDER, 0, on, state);
      on.operators.push(outlined ? `2 Tr <${glyphs}>Tj 0 Tr ` : `<${glyphs}>Tj `);
    }
    on.operators.push('ET\n');
  }
}
