import { exact, type Amount } from '../../../core/exact';
import { paragraph, row, stack, type Block } from '../../../drawing/blocks';
import { table, tablePieces, type DrawnTable } from '../../../drawing/table';
import type { Ship } from '../schema';
import { priceTable } from '../ship/price-table';
import { ranksAboard, ranksIn, type Ranks } from '../ship/ranks';
import { showFigure } from '../ship/units';
import { isClass } from './common';

const COLUMN_GAP = 12;
const SIZE = 6.5;
const CRAFT_NOTE = 'The roster counts apart any craft with rows of their own.';

const figure = (amount: Amount): string => (exact(amount).equals(0) ? '' : showFigure(amount));
const ends = (...headings: string[]): DrawnTable['columns'] => headings.map((heading) => ({ heading, align: 'end' }));

function itemTable({ blueprint, evaluation: { details } }: Ship): DrawnTable {
  const { items, cargo, energy, hardpoints, price } = details;
  const of = (used: Amount, limit: Amount): string => `${showFigure(used)} of ${showFigure(limit)}`;
  return {
    columns: [
      { heading: 'Section' },
      { heading: 'Item' },
      { heading: 'Working' },
      ...ends('Tons', 'EP', 'Hardpoints', 'MCr'),
    ],
    rows: [
      ...items.map((item, index) => [
        item.section === items[index - 1]?.section ? '' : item.section,
        item.label,
        item.working ?? '',
        ...[item.tons, item.energy, item.hardpoints, item.price].map(figure),
      ]),
      ['Cargo', cargo.lt(0) ? 'Overfull' : 'Hold', 'whatever is left', showFigure(cargo), '', '', ''],
      [
        'Total',
        '',
        '',
        showFigure(blueprint.tons),
        of(energy.drawn, energy.produced),
        of(hardpoints.used, hardpoints.allowed),
        showFigure(price.own),
      ],
    ],
  };
}

function crewTable({ evaluation: { details } }: Ship): DrawnTable {
  const { sections, total } = details.crew;
  const aboard = ranksAboard(details.crew);
  const ranked = (ranks?: Ranks): string[] =>
    aboard && ranks ? [ranks.officers, ranks.pettyOfficers].map(figure) : [];
  return {
    columns: [{ heading: 'Crew' }, { heading: 'Working' }, ...ends('People', ...(aboard ? ['Officers', 'Petty'] : []))],
    rows: [
      ...sections.map((each) => [each.name, each.working, showFigure(each.people), ...ranked(ranksIn(each))]),
      ['Total', '', showFigure(total), ...ranked(aboard)],
    ],
  };
}

/** Every line of the design with its arithmetic, in pieces no taller than `height`. */
export function worksheetRows(ship: Ship, width: number, height: number): Block[] {
  const crewWidth = 0.65 * width;
  const crew = table(crewTable(ship), { width: crewWidth, size: SIZE, totals: true });
  const prices = table(priceTable(ship), { width: width - crewWidth - COLUMN_GAP, size: SIZE });
  const carries = !isClass(ship) && ship.evaluation.details.price.craft.gt(0);
  // The note goes where it adds least to the height.
  const noted = (above: Block): Block =>
    carries ? stack([above, paragraph(CRAFT_NOTE, above.width, { size: SIZE, align: 'end' })], 3) : above;
  const tables = noted(prices).height <= noted(crew).height ? [crew, noted(prices)] : [noted(crew), prices];
  return [...tablePieces(itemTable(ship), height, { width, size: SIZE, totals: true }), row(tables, COLUMN_GAP)];
}
