import type { Block } from '../../../drawing/blocks';
import { sizeToFit } from '../../../drawing/measure';
import { centredText, line, rect, text, type Ink, type Shape } from '../../../drawing/shapes';
import type { Digit } from '../ship/usp';
import { across, SMALL } from './common';
import type { Fact } from './summary';

const CELL = 17;
const GROUP_GAP = 5;
const LEAD = 30;
const GAP = 3;
const ROWS = { captions: 6, factors: 8, bearing: 30.5, batteries: 40, end: 43.5 };

const CAPTIONS = [
  ['Size', 'Shape', 'Jump', 'Man', 'Power', 'Comp', 'Crew'],
  ['Arm', 'Sand', 'M.Scr', 'Damp', 'Globe', 'Repul'],
  ['Laser', 'Enrgy', 'Part', 'Meson', 'Missl'],
  ['Ftrs'],
];
const TINTS: Ink[] = ['blue', 'green', 'red', 'violet'];

export type GridDigit = Pick<Digit, 'char' | 'part' | 'bearing' | 'batteries'>;

/** Each digit in a cell of its own, so that the battery counts stand exactly under their factors. */
function uspGrid(groups: readonly GridDigit[][]): Block {
  const shapes: Shape[] = [
    centredText(LEAD - GAP, ROWS.factors + CELL / 2, 'factor', { ...SMALL, align: 'end' }),
    centredText(LEAD - GAP, ROWS.bearing, 'bearing', { ...SMALL, align: 'end' }),
    centredText(LEAD - GAP, ROWS.batteries, 'batteries', { ...SMALL, align: 'end' }),
  ];
  let x = LEAD;
  groups.forEach((digits, group) => {
    digits.forEach(({ char, part, bearing, batteries }, index) => {
      const middle = x + CELL / 2;
      const absent = char === '0';
      shapes.push(
        text(middle, ROWS.captions, CAPTIONS[group]?.[index] ?? '', { size: 6, ink: 'grey', align: 'middle' }),
        rect(x, ROWS.factors, CELL, CELL, { fill: absent ? 'white' : TINTS[group], part }),
        centredText(middle, ROWS.factors + CELL / 2, char, {
          size: 13,
          bold: !absent,
          ink: absent ? 'grey' : 'black',
          part,
        }),
      );
      if (bearing) shapes.push(centredText(middle, ROWS.bearing, bearing, { size: 9, bold: true, part }));
      if (batteries) shapes.push(centredText(middle, ROWS.batteries, batteries, { size: 9, part }));
      x += CELL;
    });
    x += GROUP_GAP;
  });
  const width = x - GROUP_GAP;
  const between = (ROWS.bearing + ROWS.batteries) / 2;
  shapes.push(line(0, between, width, between, { lineWidth: 0.3, stroke: 'grey' }));
  return { width, height: ROWS.end, shapes };
}

/** Captions over figures, in equal columns. */
export function tiles(facts: readonly Fact[], width: number, size: number): Block {
  const each = width / facts.length;
  const shapes = facts.flatMap(([caption, value], index) => [
    text((index + 0.5) * each, 6, caption, { size: 6, ink: 'grey', align: 'middle' }),
    text((index + 0.5) * each, 7 + size, value, {
      size: sizeToFit(value, each - 10, { size, bold: true }),
      bold: true,
      align: 'middle',
    }),
  ]);
  return { width, height: 10 + size, shapes };
}

/** The grid, and whatever is drawn in the width that it leaves. */
export function besideGrid(groups: readonly GridDigit[][], width: number, draw: (beside: number) => Block): Block {
  const grid = uspGrid(groups);
  const beside = width - grid.width - 10;
  return across(width, [0, grid], [width - beside, draw(beside)]);
}
