import { truncate } from 'es-toolkit/compat';
import { showDecimal } from '../../../core/exact';
import { stowed } from '../../../core/holder';
import { isError } from '../../../core/finding';
import { oneLine, plural } from '../../../core/words';
import { EMPTY, framed, heading, label, padded, paragraph, row, stack, type Block } from '../../../drawing/blocks';
import { shortened } from '../../../drawing/measure';
import { line } from '../../../drawing/shapes';
import type { Ship } from '../../contract';
import type { FullThrust } from '../schema';
import { build } from '../ship/build';
import { holdersOf } from '../ship/stowage';
import { SMALL, snug } from './lettering';

const NAME = { size: 11, bold: true };
const BODY = { size: 6.5 };
const ERRORS_SHOWN = 3;
const LONGEST_ERROR = 300;

export function nameOf({ name, className, evaluation }: Ship<FullThrust>): string {
  return oneLine(name) || oneLine(className) || oneLine(evaluation.details.type);
}

function writingLine(width: number): Block {
  const prompt = label('Name', SMALL);
  const rule = line(prompt.width + 2, 10.5, width, 10.5, { lineWidth: 0.4 });
  return stack([{ width, height: 4.5, shapes: [rule] }, prompt]);
}

function particulars(
  { blueprint: { edition, mass, section, hull, ftl }, evaluation: { details }, rules }: Ship<FullThrust>,
  concealed: boolean,
): string {
  const other = rules.pricing === 'cpv' ? `NPV ${showDecimal(details.points)}` : `CPV ${showDecimal(details.cpv ?? 0)}`;
  const facts = [
    section && section.wholeMass > mass ? `Mass ${mass} of ${section.wholeMass}` : `Mass ${mass}`,
    details.cpv !== undefined && !concealed && other,
    details.raceName !== 'Human' && details.raceName,
    edition !== 'continuum' && details.editionName,
    hull.stealth > 0 && `Stealth ${hull.stealth}`,
    hull.streamlining !== 'none' && `${hull.streamlining === 'full' ? 'Fully' : 'Partly'} streamlined`,
    ftl && ftl.tow > 0 && details.cpv !== undefined && `Tows ${ftl.tow}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

/** In a campaign a ship may lack rounds and craft that are in its price. Its details list the craft aboard, not those. */
function isShort(ship: Ship<FullThrust>): boolean {
  const usable = stowed(ship.evaluation.holders.filter(({ kind }) => kind !== 'cargo'));
  const aboard = new Map(usable.map(({ munition, count }) => [munition.id, count]));
  return stowed(holdersOf(build(ship))).some(({ munition, count }) => count > (aboard.get(munition.id) ?? 0));
}

/** An opponent's copy has no price, since that would tell what the hangars and minelayers hold. */
export function titleBlock(ship: Ship<FullThrust>, width: number, concealed = false): Block {
  const { name, className, evaluation, rules } = ship;
  const unit = rules.pricing === 'cpv' && evaluation.details.cpv !== undefined ? 'CPV' : 'pts';
  const figure = label(`${showDecimal(evaluation.price)} ${unit}`, { size: 8.5, bold: true });
  const price = concealed ? EMPTY : isShort(ship) ? row([figure, label('if full', SMALL)], 2, 'middle') : figure;
  const title = nameOf(ship);
  const ofClass = oneLine(className) === title || oneLine(className) === '' ? '' : `${oneLine(className)} class`;
  const kind = [ofClass, oneLine(evaluation.details.type)].filter((words) => words && words !== title);
  const type = snug(kind.join(' · '), width, { ...BODY, bold: true });
  const facts = snug(particulars(ship, concealed), width, BODY);
  const spare = width - type.width - facts.width;
  return stack([
    row([heading(title, width - price.width - 4, NAME), price], 4, 'middle'),
    spare >= 5 ? row([type, facts], spare) : stack([type, facts]),
    name === '' ? writingLine(width) : EMPTY,
  ]);
}

export function continuedTitle(ship: Ship<FullThrust>, width: number, page: number): Block {
  const part = label(`continued (${page})`, BODY);
  return row([label(shortened(nameOf(ship), width - part.width - 4, NAME), NAME), part], 4, 'middle');
}

/** Said in black ink, with the first few reasons. */
export function illegalNotice({ evaluation }: Ship<FullThrust>, width: number): Block {
  const errors = evaluation.findings.filter(isError);
  if (errors.length === 0) return EMPTY;
  const room = width - 7;
  const reasons = errors
    .slice(0, ERRORS_SHOWN)
    .map(({ message }) => truncate(oneLine(message), { length: LONGEST_ERROR, omission: '…' }));
  const more = errors.length > ERRORS_SHOWN ? [`And ${plural(errors.length - ERRORS_SHOWN, 'more error')}.`] : [];
  const lines = [...reasons, ...more].map((words) => paragraph(words, room, SMALL));
  const notice = stack([label('ILLEGAL DESIGN', { size: 8, bold: true }), ...lines]);
  return padded(framed(notice, 2.5, { fill: 'white', lineWidth: 1.4 }), 1);
}
