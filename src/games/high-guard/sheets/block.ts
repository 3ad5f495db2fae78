import { isError } from '../../../core/finding';
import { plural } from '../../../core/words';
import { EMPTY, framed, heading, label, padded, paragraph, row, stack, type Block } from '../../../drawing/blocks';
import { sizeToFit } from '../../../drawing/measure';
import { centredText, line, rect, text, type Ink, type Shape } from '../../../drawing/shapes';
import { isSmallCraft } from '../ship/hull';
import type { Usp } from '../ship/usp';
import type { Ship } from '../schema';
import { showFigure } from '../ship/units';
import { across, BODY, GAP, note, SMALL, STRONG } from './common';
import { factsOf, priceLine, remarksOn, type Fact } from './summary';

const PADDING = 4;
const MOST_ERRORS = 4;
const CELL = 17;
const GROUP_GAP = 5;
const LEAD = 34;
const ROWS = { captions: 6, factors: 8.5, bearing: 31.5, batteries: 41.5, end: 46 };

const CAPTIONS = [
  ['Size', 'Shape', 'Jump', 'Man', 'Power', 'Comp', 'Crew'],
  ['Arm', 'Sand', 'M.Scr', 'Damp', 'Globe', 'Repul'],
  ['Laser', 'Enrgy', 'Part', 'Meson', 'Missl'],
  ['Ftrs'],
];
const TINTS: Ink[] = ['blue', 'green', 'red', 'violet'];

/** Each digit in a cell of its own, so that the battery counts stand exactly under their factors. */
function uspGrid({ groups }: Usp): Block {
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
function tiles(facts: readonly Fact[], width: number, size: number): Block {
  const each = width / facts.length;
  const shapes = facts.flatMap(([caption, value], index) => [
    text((index + 0.5) * each, 6, caption, { size: 6, ink: 'grey', align: 'middle' }),
    text((index + 0.5) * each, 7 + size, value, {
      size: sizeToFit(value, each - 2, { size, bold: true }),
      bold: true,
      align: 'middle',
    }),
  ]);
  return { width, height: 10 + size, shapes };
}

function nameBand(ship: Ship, width: number): Block {
  const { name, className, evaluation } = ship;
  const usp = label(evaluation.details.usp.text, { size: 11, bold: true });
  const room = width - usp.width - 12;
  const about = [name && name !== className && `${className} class`, evaluation.caption].filter(Boolean).join(' · ');
  const blank: Block = {
    width: usp.width,
    height: 10,
    shapes: [text(0, 9, 'Ship', SMALL), line(15, 9.5, usp.width, 9.5, { lineWidth: 0.4 })],
  };
  const title = { size: 13, bold: true };
  const [who, what] = [label(name || className, title), label(about, BODY)];
  const oneLine = name && who.width + 10 + what.width <= room && !/[\r\n]/.test(name + about);
  const words = oneLine
    ? row([who, padded(what, 1.5)], 6, 'end')
    : stack([heading(name || className, room, title, 7), note(about, room)]);
  return across(width, [0, words], [width - usp.width, stack([usp, name ? EMPTY : blank], 1)]);
}

function illegality({ evaluation }: Ship, width: number): Block {
  const errors = evaluation.findings.filter(isError);
  if (errors.length === 0) return EMPTY;
  const more = errors.length > MOST_ERRORS ? [`And ${plural(errors.length - MOST_ERRORS, 'more fault')}.`] : [];
  const words = [...errors.slice(0, MOST_ERRORS).map((each) => each.message), ...more].join(' ');
  const title = label('NOT LEGAL', STRONG);
  return framed(row([title, note(words, width - title.width - 12)], 6), 3, { lineWidth: 1.2 });
}

function uspAndRatings({ blueprint, evaluation }: Ship, width: number): Block {
  const { usp, ratings, crew } = evaluation.details;
  const grid = uspGrid(usp);
  const beside = width - grid.width - 6;
  const agility: Fact[] = [
    ['Agility', `${ratings.agility}`],
    ['Emergency', `${ratings.emergencyAgility}`],
    ['Tech level', `${blueprint.techLevel}`],
  ];
  const size: Fact[] = [
    ['Tons', showFigure(blueprint.tons)],
    ['Crew', showFigure(crew.total)],
  ];
  return across(width, [0, grid], [width - beside, stack([tiles(agility, beside, 13), tiles(size, beside, 10)], 2)]);
}

/**
 * The standard block: who the ship is, its USP with its batteries, and the figures that go under them. Small craft fly
 * by the dozen, so a named one leaves its factors to the combat record and takes less of the page.
 */
export function standardBlock(ship: Ship, width: number): Block {
  const inner = width - 2 * PADDING;
  const brief = ship.name !== '' && isSmallCraft(ship.blueprint);
  const facts = factsOf(ship).filter(([caption, value]) => (caption === 'Agility' ? brief : value !== '0'));
  const remarks = [...remarksOn(ship), ['Price', priceLine(ship)]].map(([caption, value]) => `${caption}: ${value}.`);
  const band = padded(nameBand(ship, inner), PADDING);
  const body = stack(
    [
      brief ? EMPTY : uspAndRatings(ship, inner),
      paragraph(facts.map((fact) => fact.join(' ')).join(' · '), inner, STRONG),
      note(remarks.join(' '), inner, { ...BODY, size: 7 }),
      illegality(ship, inner),
    ],
    2,
  );
  const all = stack([band, padded(body, PADDING)]);
  return {
    ...all,
    shapes: [
      rect(0, 0, width, band.height, { fill: 'shade', stroke: 'none' }),
      rect(0, 0, width, all.height, { lineWidth: 1 }),
      ...all.shapes,
    ],
  };
}
