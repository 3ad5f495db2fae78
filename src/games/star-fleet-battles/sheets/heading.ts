import { isError } from '../../../core/finding';
import { plural } from '../../../core/words';
import { EMPTY, framed, heading, label, row, stack, type Block } from '../../../drawing/blocks';
import { line } from '../../../drawing/shapes';
import type { SfbShip } from '../schema';
import { captioned, wideBox } from './boxes';
import { brief, noteTiles } from './tiles';
import type { Tile } from './masonry';

const NAME = { size: 13, bold: true };
export const SUBHEADING = { size: 8.5 };
const MOST_ERRORS_SHOWN = 12;

function lineToWriteOn(width: number): Block {
  const height = NAME.size * 1.2;
  return { width, height, shapes: [line(0, height - 2, Math.min(width, 150), height - 2, { lineWidth: 0.4 })] };
}

function illegalStamp({ evaluation }: SfbShip): Block {
  const errors = evaluation.findings.filter(isError).length;
  if (errors === 0) return EMPTY;
  const words = [
    label('ILLEGAL SHIP', { size: 8, bold: true }),
    label(`${plural(errors, 'rule')} broken`, { size: 6 }),
  ];
  return framed(stack(words, 0, 'middle'), 2.5, { lineWidth: 1.2 });
}

/** The ship's name over its class, between the counter's square and, if it is illegal, a stamp that says so. */
export function shipHeading(ship: SfbShip, width: number, subject = ''): Block {
  const counter = subject ? EMPTY : captioned('CNTR', wideBox(22, {}, undefined, 18));
  const stamp = illegalStamp(ship);
  const room = width - [counter, stamp].reduce((used, each) => used + (each.width && each.width + 6), 0);
  const kind = [ship.evaluation.details.allegiance, ship.className, subject].filter(Boolean).join(' · ');
  const words = stack([
    ship.name ? heading(ship.name.replace(/\s+/g, ' '), room, NAME, 6) : lineToWriteOn(room),
    heading(kind.replace(/\s+/g, ' '), room, SUBHEADING, 6),
  ]);
  return row([counter, words, stamp], 6);
}

export function brokenRuleTiles({ evaluation }: SfbShip): Tile[] {
  const errors = evaluation.findings.filter(isError);
  const lines = errors.slice(0, MOST_ERRORS_SHOWN).map(({ rule, message }) => `${rule}: ${brief(message, 3)}`);
  const more = errors.length - lines.length;
  return noteTiles('Rules broken', more > 0 ? [...lines, `And ${more} more.`] : lines, 3);
}
