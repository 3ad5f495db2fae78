/** Every ship must be drawn before the pages can be laid out, and the shapes of a thousand are too many to hold. */
import { chunk } from 'es-toolkit';
import { breathe } from '../core/breathe';
import { grouped } from '../core/grouped';
import type { Block } from '../drawing/blocks';
import type { Ship } from '../games/contract';
import { titleOf } from '../games/title';
import type { Item } from './booklet';

/** Draws the panels of one ship. */
type Draw = () => Block[];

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

const MOST_SISTERS = 8;

/** Ships of a class share most of their drawing, so they are drawn together, whatever their order in the list. */
export async function shipItems<Hull extends Ship>(
  ships: readonly Hull[],
  draw: (ship: Hull) => Block[],
  keep: Keep,
): Promise<Item[]> {
  const kept = new Map<Hull, Block[] | undefined>();
  const classes = [...grouped(ships, ({ designId }) => designId).values()];
  for (const sisters of classes.flatMap((all) => chunk(all, MOST_SISTERS))) {
    const sheets = await keep(sisters.map((ship) => () => draw(ship)));
    sisters.forEach((ship, index) => kept.set(ship, sheets[index]));
  }
  return ships.map((ship) => ({ name: titleOf(ship), blocks: kept.get(ship) ?? [] }));
}
