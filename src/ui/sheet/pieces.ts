import type { Palette } from '../../drawing/palette';
import { short, type Group, type Shape } from '../../drawing/shapes';
import { shapesMarkup } from '../../drawing/svg';

/** A run of markup and where it stands. After an edit, only the pieces whose markup changed are built again. */
export interface Piece {
  key: string;
  markup: string;
  transform: string;
  /** How many shapes of the panel come before it. */
  after: number;
}

/** More than this cannot be built, laid out and painted within one frame. */
export const SHAPES_IN_A_FRAME = 350;
const PIECE_SHAPES = 30;

export function countShapes(shapes: readonly Shape[]): number {
  return shapes.reduce((count, shape) => count + (shape.kind === 'group' ? countShapes(shape.shapes) : 1), 0);
}

function onlyMoves({ scale, rotate, part, box, round, handle }: Group): boolean {
  return [scale, rotate, part, box, round, handle].every((each) => each === undefined);
}

export function piecesOf(shapes: readonly Shape[], palette: Palette): Piece[] {
  const pieces: Piece[] = [];
  let after = 0;
  const seen = new Map<string, number>();

  function add(run: readonly Shape[], x: number, y: number): void {
    if (run.length === 0) return;
    const markup = shapesMarkup(run, palette);
    const twins = seen.get(markup) ?? 0;
    seen.set(markup, twins + 1);
    pieces.push({ key: twins + markup, markup, transform: `translate(${short(x)} ${short(y)})`, after });
    after += countShapes(run);
  }

  function split(within: readonly Shape[], x: number, y: number): void {
    let loose: Shape[] = [];
    for (const shape of within) {
      if (shape.kind !== 'group' && loose.push(shape) < PIECE_SHAPES) continue;
      add(loose, x, y);
      loose = [];
      if (shape.kind !== 'group') continue;
      if (onlyMoves(shape) && countShapes(shape.shapes) > PIECE_SHAPES) split(shape.shapes, x + shape.x, y + shape.y);
      else add([{ ...shape, x: 0, y: 0 }], x + shape.x, y + shape.y);
    }
    add(loose, x, y);
  }

  split(shapes, 0, 0);
  return pieces;
}
