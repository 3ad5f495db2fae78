import type { Shape } from '../../drawing/shapes';
import { facesOf, type Face } from '../fonts';

/** A form has a cost of its own in bytes and time, which pays off only if it saves so many bytes of operators. */
const WORTH_A_FORM = 3000;
const LEAST_FORM = 150;

/** Looks over what is about to be painted, for the fonts that it needs and the lists of shapes that keep coming back. */
export class Survey {
  readonly faces = new Set<Face>();
  private readonly lists = new WeakMap<readonly Shape[], { bytes: number; uses: number }>();

  /** Gives roughly how many bytes of operators the shapes take. */
  add(shapes: readonly Shape[]): number {
    const known = this.lists.get(shapes);
    if (known) {
      known.uses++;
      return known.bytes;
    }
    let bytes = 0;
    for (const shape of shapes) bytes += this.bytesOf(shape);
    if (bytes > LEAST_FORM) this.lists.set(shapes, { bytes, uses: 1 });
    return bytes;
  }

  isWorthAForm(shapes: readonly Shape[]): boolean {
    const known = this.lists.get(shapes);
    return known !== undefined && known.bytes * (known.uses - 1) > WORTH_A_FORM;
  }

  private bytesOf(shape: Shape): number {
    switch (shape.kind) {
      case 'group':
        return 25 + this.add(shape.shapes);
      case 'text':
        for (const face of facesOf(shape)) this.faces.add(face);
        return 35 + 4 * shape.text.length;
      case 'path':
        return 2 * shape.d.length;
      case 'circle':
        return 140;
      case 'rect':
        return 25;
    }
  }
}
