/** A sheet is plain shapes, in points, with y running down. The screen and the PDF draw the same shapes. */

export const MM = 72 / 25.4;
/** The least box that a pen can cross off, and the least text that can be read at the table. */
export const LEAST_BOX = 3 * MM;
export const LEAST_TEXT = 6;
export const HAIRLINE = 0.6;

/** Named inks, so that one drawing serves colour and black and white. The tints print as white to save ink. */
export type Ink = 'black' | 'grey' | 'white' | 'shade' | 'red' | 'amber' | 'green' | 'blue' | 'violet';

export interface Tags {
  /** The part drawn: clicking it selects that part in the editor. */
  part?: string;
  /** Something that damage can cross off. Unique on its ship, and unchanged by paper size or layout. */
  box?: string;
  /** A round or craft aboard, by its munition. After a battle a click spends it, and does no damage. */
  round?: string;
  /** The user may drag this to a new place. */
  handle?: string;
}

/** By default a shape has a black hairline and no fill. */
export interface Style extends Tags {
  fill?: Ink;
  stroke?: Ink | 'none';
  lineWidth?: number;
  dash?: number;
}

export interface Rect extends Style {
  kind: 'rect';
  x: number;
  y: number;
  width: number;
  height: number;
  radius?: number;
}

export interface Circle extends Style {
  kind: 'circle';
  x: number;
  y: number;
  radius: number;
}

export interface Path extends Style {
  kind: 'path';
  /** SVG path data. */
  d: string;
}

export type Alignment = 'start' | 'middle' | 'end';

/** How much of a thing lies before the point that it is aligned on. */
export const SHARE: Record<Alignment, number> = { start: 0, middle: 0.5, end: 1 };

export interface TextStyle extends Tags {
  size: number;
  bold?: boolean;
  align?: Alignment;
  ink?: Ink;
}

/** One line of text; y is its baseline. */
export interface Text extends TextStyle {
  kind: 'text';
  x: number;
  y: number;
  text: string;
}

export interface Placing extends Tags {
  scale?: number;
  /** Degrees clockwise about the group's origin. */
  rotate?: number;
  /** The room taken, from the group's origin. A tagged group needs it to be clicked, outlined and crossed off. */
  frame?: Frame;
}

export interface Group extends Placing {
  kind: 'group';
  x: number;
  y: number;
  shapes: readonly Shape[];
}

export type Shape = Rect | Circle | Path | Text | Group;

export interface Size {
  width: number;
  height: number;
}

export interface Frame extends Size {
  x: number;
  y: number;
}

export function rect(x: number, y: number, width: number, height: number, style?: Style & { radius?: number }): Rect {
  return { kind: 'rect', x, y, width, height, ...style };
}

export function circle(x: number, y: number, radius: number, style?: Style): Circle {
  return { kind: 'circle', x, y, radius, ...style };
}

export function path(d: string, style?: Style): Path {
  return { kind: 'path', d, ...style };
}

export function line(x1: number, y1: number, x2: number, y2: number, style?: Style): Path {
  return path(`M${short(x1)} ${short(y1)}L${short(x2)} ${short(y2)}`, style);
}

export function polygon(points: readonly (readonly [number, number])[], style?: Style): Path {
  return path(`M${points.map(([x, y]) => `${short(x)} ${short(y)}`).join('L')}Z`, style);
}

export function text(x: number, y: number, words: string, style: TextStyle): Text {
  return { kind: 'text', x, y, text: words, ...style };
}

/** Text whose capitals and digits are centred on a point. */
export function centredText(x: number, y: number, words: string, style: TextStyle): Text {
  return text(x, y + style.size * 0.355, words, { align: 'middle', ...style });
}

export function group(x: number, y: number, shapes: readonly Shape[], placing?: Placing): Group {
  return { kind: 'group', x, y, shapes, ...placing };
}

/** A coordinate to a hundredth of a point, which no printer resolves. */
export function short(coordinate: number): number {
  return Math.round(coordinate * 100) / 100;
}
