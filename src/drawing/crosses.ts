import type { Block } from './blocks';
import { textWidth } from './measure';
import { path, SHARE, short, type Frame, type Shape } from './shapes';

function frameOf(shape: Shape): Frame | undefined {
  switch (shape.kind) {
    case 'rect':
      return shape;
    case 'group':
      return shape.frame;
    case 'circle': {
      const half = shape.radius * 0.85;
      return { x: shape.x - half, y: shape.y - half, width: 2 * half, height: 2 * half };
    }
    case 'text': {
      const width = textWidth(shape.text, shape);
      const x = shape.x - width * SHARE[shape.align ?? 'start'];
      return { x, y: shape.y - shape.size * 0.8, width, height: shape.size };
    }
    case 'path':
      return undefined;
  }
}

function cross({ x, y, width, height }: Frame): Shape {
  const [left, top, right, bottom] = [x + 0.7, y + 0.7, x + width - 0.7, y + height - 0.7].map(short);
  return path(`M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`, { lineWidth: 1.2 });
}

function withCrosses(shapes: readonly Shape[], boxes: ReadonlySet<string>): Shape[] {
  const crosses: Shape[] = [];
  const kept = shapes.map((shape) => {
    const frame = shape.box !== undefined && boxes.has(shape.box) ? frameOf(shape) : undefined;
    const own = frame ? [cross(frame)] : [];
    // A group's frame is measured from its own origin, so its cross goes inside it.
    if (shape.kind === 'group') return { ...shape, shapes: [...withCrosses(shape.shapes, boxes), ...own] };
    crosses.push(...own);
    return shape;
  });
  return [...kept, ...crosses];
}

/** The drawing with a cross over each shape whose `box` is one of these. */
export function crossedOff<Drawn extends Block>(block: Drawn, boxes: ReadonlySet<string>): Drawn {
  return boxes.size === 0 ? block : { ...block, shapes: withCrosses(block.shapes, boxes) };
}
