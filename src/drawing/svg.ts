import { escape } from 'es-toolkit';
import type { Block } from './blocks';
import type { Palette } from './palette';
import { HAIRLINE, short, type Group, type Shape, type Style, type Tags } from './shapes';

const SHEET_FONTS = "'Roboto Condensed', 'Noto Sans JP', 'Arial Narrow', sans-serif";

// XML cannot hold control characters, even escaped.
const xml = (words: string): string => escape(words.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));

function tags({ part, box, round, handle }: Tags): string {
  return (
    (part === undefined ? '' : ` data-part="${xml(part)}"`) +
    (box === undefined ? '' : ` data-box="${xml(box)}"`) +
    (round === undefined ? '' : ` data-round="${xml(round)}"`) +
    (handle === undefined ? '' : ` data-handle="${xml(handle)}"`)
  );
}

function paint(style: Style, palette: Palette): string {
  const { fill, stroke, lineWidth, dash } = style;
  return (
    (fill ? ` fill="${palette[fill]}"` : '') +
    (stroke ? ` stroke="${stroke === 'none' ? 'none' : palette[stroke]}"` : '') +
    (lineWidth ? ` stroke-width="${lineWidth}"` : '') +
    (dash ? ` stroke-dasharray="${dash}"` : '') +
    tags(style)
  );
}

const translation = (x: number, y: number): string => (x || y ? `translate(${short(x)} ${short(y)})` : '');
const transformed = (transform: string): string => transform && ` transform="${transform}"`;

function leafMarkup(shape: Exclude<Shape, Group>, left: number, top: number, palette: Palette): string {
  if (shape.kind === 'path')
    return `<path d="${shape.d}"${transformed(translation(left, top))}${paint(shape, palette)}/>`;
  const [x, y] = [short(left + shape.x), short(top + shape.y)];
  switch (shape.kind) {
    case 'rect':
      return `<rect x="${x}" y="${y}" width="${short(shape.width)}" height="${short(shape.height)}"${shape.radius ? ` rx="${shape.radius}"` : ''}${paint(shape, palette)}/>`;
    case 'circle':
      return `<circle cx="${x}" cy="${y}" r="${short(shape.radius)}"${paint(shape, palette)}/>`;
    case 'text':
      return `<text x="${x}" y="${y}" font-size="${short(shape.size)}"${shape.bold ? ' font-weight="700"' : ''}${shape.align ? ` text-anchor="${shape.align}"` : ''} fill="${palette[shape.ink ?? 'black']}" stroke="none"${tags(shape)}>${xml(shape.text)}</text>`;
  }
}

/** A browser pays for every transform in every frame, so a group that only moves its shapes is folded into them. */
function groupElements(shape: Group, left: number, top: number, palette: Palette): string[] {
  const { rotate, scale, frame, shapes } = shape;
  const folds = !rotate && !scale && shapes.filter(({ kind }) => kind === 'path').length < 2;
  const [x, y] = folds ? [left + shape.x, top + shape.y] : [0, 0];
  const inner = elementsOf(shapes, palette, x, y);
  const tagged = tags(shape);
  if (folds && !tagged) return inner;
  const transform = folds
    ? ''
    : translation(left + shape.x, top + shape.y) +
      (rotate ? `rotate(${rotate})` : '') +
      (scale ? `scale(${scale})` : '');
  const target =
    tagged && frame
      ? `<rect class="frame" x="${short(x + frame.x)}" y="${short(y + frame.y)}" width="${short(frame.width)}" height="${short(frame.height)}" stroke="none"/>`
      : '';
  return [`<g${transformed(transform)}${tagged}>${target}${inner.join('')}</g>`];
}

/** The markup of each outermost element. */
export function elementsOf(shapes: readonly Shape[], palette: Palette, left = 0, top = 0): string[] {
  const elements: string[] = [];
  for (const shape of shapes) {
    if (shape.kind !== 'group') elements.push(leafMarkup(shape, left, top, palette));
    else for (const element of groupElements(shape, left, top, palette)) elements.push(element);
  }
  return elements;
}

export function shapesMarkup(shapes: readonly Shape[], palette: Palette): string {
  return elementsOf(shapes, palette).join('');
}

/** The defaults that shapes leave unsaid, for the element that holds them. */
export function rootAttributes(palette: Palette): Record<string, string> {
  return {
    fill: 'none',
    stroke: palette.black,
    'stroke-width': String(HAIRLINE),
    'stroke-linejoin': 'round',
    'font-family': SHEET_FONTS,
    'xml:space': 'preserve',
  };
}

/** A whole SVG document. `prologue` is markup to put first, such as a style that embeds the fonts. */
export function toSvg({ width, height, shapes }: Block, palette: Palette, prologue = ''): string {
  const attributes = Object.entries(rootAttributes(palette)).map(([name, value]) => `${name}="${value}"`);
  const [wide, high] = [short(width), short(height)];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${wide}pt" height="${high}pt" viewBox="0 0 ${wide} ${high}" ${attributes.join(' ')}>${prologue}${shapesMarkup(shapes, palette)}</svg>`;
}
