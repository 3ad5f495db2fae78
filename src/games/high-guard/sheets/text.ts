import { titleOf } from '../../title';
import type { Ship } from '../schema';
import { showMCr, showTons } from '../ship/units';
import type { Digit } from '../ship/usp';
import { longForm } from './long-form';
import { factsOf, uspNotes } from './summary';

const BEARING = 'batteries bearing';

/** The standard block and the long form, for a forum's fixed-width type: each battery count stands exactly under its factor. */
export function asText(ship: Ship): string {
  const { usp, price, crew } = ship.evaluation.details;
  const name = titleOf(ship).replace(/\s+/g, ' ');
  const lead = Math.max(name.length, BEARING.length) + 3;
  const under = (label: string, figure: (digit: Digit) => string | undefined): string =>
    label.padStart(BEARING.length).padEnd(lead + usp.typeCode.length + 1) +
    usp.groups.map((group) => group.map((digit) => figure(digit) ?? ' ').join('')).join(' ');
  return [
    `${name.padEnd(lead)}${usp.text}   ${showMCr(price.total)}   ${showTons(ship.blueprint.tons)}`,
    `${under(BEARING, (digit) => digit.bearing)}   Crew=${crew.total}.`,
    `${under('batteries', (digit) => digit.batteries)}   TL=${ship.blueprint.techLevel}.`,
    factsOf(ship)
      .map(([label, value]) => `${label}=${value}.`)
      .join(' '),
    ...uspNotes(ship).map(([label, value]) => `${label}: ${value}`),
    '',
    ...longForm(ship).map(([heading, words]) => `${heading.padStart(BEARING.length)}: ${words.replace(/\s+/g, ' ')}`),
  ].join('\n');
}
