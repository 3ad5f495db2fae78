/** Every ship must be drawn before the pages can be laid out, and the shapes of a thousand are too many to hold. */
import { breathe } from '../core/breathe';
import type { Block } from '../drawing/blocks';

/** Draws the panels of one ship. */
export type Draw = () => Block[];

/** Draws a few ships of one class, and gives what stands for their panels on the pages. */
export type Keep = (sisters: readonly Draw[]) => Promise<Block[][]>;

export const keepShapes: Keep = async (sisters) => sisters.map((draw) => draw());

/** For a preview, which shows few of its pages: a ship is drawn again when its shapes are asked for. */
export function keepSizes(): Keep {
  let latest: { draw: Draw; blocks: Block[] } | undefined;
  const standIns = (draw: Draw): Block[] =>
    draw().map(({ width, height }, index) => ({
      width,
      height,
      get shapes() {
        if (latest?.draw !== draw) latest = { draw, blocks: draw() };
        return latest.blocks[index]?.shapes ?? [];
      },
    }));
  return async (sisters) => {
    // The pages that are laid out already can be asked for meanwhile.
    await breathe();
    return sisters.map(standIns);
  };
}
