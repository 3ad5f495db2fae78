import { isError } from '../../../core/finding';
import { plural } from '../../../core/words';
import { EMPTY, framed, heading, label, padded, row, runsWithin, stack, type Block } from '../../../drawing/blocks';
import { line, rect, text } from '../../../drawing/shapes';
import { titleOf } from '../../title';
import type { Ship } from '../schema';
import { isSmallCraft } from '../ship/hull';
import { showFigure } from '../ship/units';
import { agilityOf } from './agility';
import { across, BODY, isClass, note, SMALL, STRONG } from './common';
import type { Damaged } from './losses';
import { battleNotes, factsOf, launchFacts, priceLine, remarksOn, type Fact } from './summary';
import { besideGrid, tiles } from './usp-grid';

const PADDING = 3;
const MOST_ERRORS = 4;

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
  const title = { size: 12, bold: true };
  const shipTitle = titleOf({ name, className });
  const [who, what] = [label(shipTitle, title), label(about, BODY)];
  const oneLine = name && who.width + 10 + what.width <= room && !/[\r\n]/.test(name + about);
  const words = oneLine
    ? row([who, padded(what, 1.5)], 6, 'end')
    : stack([heading(shipTitle, room, title, 7), note(about, room)]);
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

function ratingTiles({ blueprint, evaluation: { details } }: Ship, damaged: Damaged): Fact[] {
  const agility = agilityOf(details.ratings, damaged);
  return [
    ['Agility', agility.usual],
    ['Emergency', agility.emergency],
    ['TL', `${blueprint.techLevel}`],
    ['Crew', showFigure(details.crew.total)],
  ];
}

/** Each figure stays on one line with its caption. */
function figures(ship: Ship, width: number, damaged: Damaged, agility?: string): Block {
  const facts: Fact[] = [...factsOf(ship), ...launchFacts(ship, damaged)];
  const shown = facts.flatMap(([caption, value]): Fact[] => {
    if (caption === 'Agility') return agility ? [[caption, agility]] : [];
    return value === '0' ? [] : [[caption, value]];
  });
  const labels = shown.map(([caption, value]) => row([label(caption, BODY), label(value, STRONG)], 2));
  return stack(runsWithin(labels, width, 6, (each) => each.width).map((run) => row(run, 6)));
}

function uspAndFigures(ship: Ship, width: number, damaged: Damaged): Block {
  return besideGrid(ship.evaluation.details.usp.groups, width, (beside) =>
    stack([tiles(ratingTiles(ship, damaged), beside, 13), figures(ship, beside, damaged)], 2),
  );
}

/**
 * The standard block: who the ship is, its USP with its batteries, and the figures that go with them. A squadron's ship
 * is printed for battle, so its price and equipment are left to its class's worksheet; and since small craft fly by the
 * dozen, they leave their factors to the combat record.
 */
export function standardBlock(ship: Ship, width: number, damaged: Damaged): Block {
  const inner = width - 2 * PADDING;
  const forBattle = !isClass(ship);
  const remarks = forBattle ? battleNotes(ship, damaged) : [...remarksOn(ship, damaged), ['Price', priceLine(ship)]];
  const band = padded(nameBand(ship, inner), PADDING);
  const body = stack(
    [
      forBattle && isSmallCraft(ship.blueprint)
        ? figures(ship, inner, damaged, agilityOf(ship.evaluation.details.ratings, damaged).usual)
        : uspAndFigures(ship, inner, damaged),
      note(remarks.map(([caption, value]) => `${caption}: ${value}.`).join(' '), inner, { ...BODY, size: 7 }),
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
