import { memoize, range } from 'es-toolkit';
import { showMixed, type Fraction } from '../../../core/exact';
import { EMPTY, label, row, stack, type Block } from '../../../drawing/blocks';
import { centredText, circle, group, rect, text, type Shape } from '../../../drawing/shapes';
import { gridRules } from '../../../drawing/table';
import type { SfbShip } from '../schema';
import { MOST_WARP_HEXES, turnModeRows } from '../tables/movement';
import { blanks, boxes, LABEL, mixed, SMALL } from './boxes';
import type { Tile } from './masonry';
import { gridTiles } from './tiles';

/** In hexes of movement. */
const HET_COST = 5;
const erraticCost = ({ blueprint }: SfbShip): number => (blueprint.traits.includes('nimble') ? 3 : 6);

const LINE = 8.6;
/** The key stands clear of the rows, or its words would be read as their names. */
const KEY = 53;
const STUB = KEY + 30;

/** A cost of 1 needs no strip, and an outlandish one would not fit in it. Their figures stand with the turn mode. */
const hasStrip = (cost: Fraction): boolean => !cost.equals(1) && cost.gt(0) && cost.d <= 9n && cost.lte(3);

/** A pod or a base with no engines has none. */
export function turnModeTiles(ship: SfbShip): Tile[] {
  const { turnMode, hetBonuses } = ship.blueprint;
  const { movementCost: cost, warp, impulse } = ship.evaluation.details.power;
  if (warp + impulse === 0) return [];
  const marked = (name: string, count: number): Block =>
    count > 0 ? row([label(name, LABEL), boxes(blanks(count))], 2, 'middle') : EMPTY;
  const costs = [
    `Movement cost ${showMixed(cost)}`,
    `HET cost ${showMixed(cost.mul(HET_COST))}`,
    `Erratic maneuvers cost ${showMixed(cost.mul(erraticCost(ship)))}`,
  ];
  const tiles = gridTiles({
    title: `Turn mode ${turnMode}`,
    columns: ['Hexes', 'Speed'].map((heading) => ({ heading, align: 'middle' })),
    rows: turnModeRows(turnMode).map(({ hexes, speeds }) => [String(hexes), speeds]),
  });
  const under = [
    row([marked('HET', hetBonuses), marked('BD', 2)], 8),
    stack(hasStrip(cost) ? [] : costs.map((words) => label(words, SMALL))),
  ];
  return tiles.map((tile) => ({ ...tile, draw: (width, size) => stack([tile.draw(width, size), ...under], 3) }));
}

/** The warp energy for each speed. The cost of a high energy turn is boxed, and that of erratic maneuvers circled. */
function drawStrip({ cost, erratic, width }: { cost: Fraction; erratic: number; width: number }): Block {
  const pitch = (width - STUB) / MOST_WARP_HEXES;
  const height = 3 * LINE;
  const middleOf = (speed: number): number => STUB + (speed - 0.5) * pitch;
  const speeds = range(1, MOST_WARP_HEXES + 1);
  const columns = speeds.flatMap((speed): Shape[] => {
    const x = middleOf(speed);
    return [
      centredText(x, LINE * 0.5, String(speed), LABEL),
      centredText(x, LINE * 1.5, showMixed(cost.mul(speed).ceil()), SMALL),
      centredText(x, LINE * 2.5, mixed(cost.mul(speed)), SMALL),
    ];
  });
  const edges = speeds.map((speed) => middleOf(speed) - pitch / 2 - KEY);
  const stubs = ['Speed', 'Standard', 'Fractional'].map((words, index) =>
    text(STUB - 3, LINE * index + 6.4, words, { ...(index === 0 ? LABEL : SMALL), align: 'end' }),
  );
  return {
    width,
    height,
    shapes: [
      rect(KEY, 0, width - KEY, LINE, { fill: 'shade', stroke: 'none' }),
      group(KEY, 0, [gridRules({ width: width - KEY, height }, edges, [LINE, 2 * LINE])]),
      rect(middleOf(HET_COST) - 4.5, 0.6, 9, LINE - 1.2, { fill: 'white' }),
      circle(middleOf(erratic), LINE / 2, LINE / 2 - 0.4, { fill: 'white' }),
      text(0, 6.5, `MOVE COST ${mixed(cost)}`, LABEL),
      rect(0.5, LINE + 1.8, 5, 5),
      text(8, LINE + 6.4, 'HET cost', SMALL),
      circle(3, LINE * 2.5, 2.7),
      text(8, 2 * LINE + 6.4, 'Erratic cost', SMALL),
      ...stubs,
      ...columns,
    ],
  };
}

const stripOf = memoize(drawStrip, { getCacheKey: (figures) => Object.values(figures).join() });

export function movementStrip(ship: SfbShip, width: number): Block {
  const cost = ship.evaluation.details.power.movementCost;
  return hasStrip(cost) ? stripOf({ cost, erratic: erraticCost(ship), width }) : EMPTY;
}
