import { uniqBy } from 'es-toolkit';
import { EMPTY, label, stack, type Block } from '../../../drawing/blocks';
import { shortened } from '../../../drawing/measure';
import type { Shape, Size } from '../../../drawing/shapes';
import type { Panel, Sheets } from '../../sheet-contract';
import { titleOf } from '../../title';
import type { HighGuard, Ship } from '../schema';
import { ammunitionRows } from './ammunition';
import { standardBlock } from './block';
import { referenceCard } from './card';
import { batteryHeadings, combatRows } from './combat';
import { across, isClass, note, ROW_GAP, STRONG, TITLE_GAP, titledPanels, titleRule } from './common';
import { craftRecords } from './craft';
import { longForm } from './long-form';
import { asText } from './text';
import { worksheetRows } from './worksheet';

const MOST_COUNTERS = 99;
const HEADING_WIDTH = 72;
const TABLE_GAP = 5;
/** With only the usual gap, a worksheet would read as a part of the ship above it. */
const ABOVE_WORKSHEET = 8;

function description(ship: Ship, area: Size): Panel[] {
  const { width } = area;
  const rows = longForm(ship).map(([heading, words]) =>
    across(width, [0, label(heading, STRONG)], [HEADING_WIDTH, note(words, width - HEADING_WIDTH)]),
  );
  return titledPanels('description', titleRule('Description', `${ship.className} class`, width), rows, area, 0);
}

/** In a squadron's pack it stands apart from any ship, so the class's name leads it. */
function worksheet(ship: Ship, area: Size): Panel[] {
  const name = shortened(ship.className.replace(/\s+/g, ' '), area.width / 3, STRONG);
  const rule = titleRule(`${name} class: design worksheet`, ship.evaluation.details.usp.text, area.width);
  const title = stack([{ ...EMPTY, height: ABOVE_WORKSHEET }, rule]);
  const rows = worksheetRows(ship, area.width, area.height - title.height - TITLE_GAP);
  return titledPanels('worksheet', title, rows, area, TABLE_GAP);
}

const sheets: Sheets<HighGuard> = {
  orientation: 'portrait',
  sections: [
    { id: 'block', name: 'Standard block' },
    { id: 'combat', name: 'Combat record' },
    { id: 'ammunition', name: 'Ammunition log' },
    { id: 'description', name: 'Description', designsOnly: true },
    { id: 'worksheet', name: 'Worksheet', designsOnly: true },
  ],
  draw(ship, { area, concealed, damaged = new Set() }) {
    const { width } = area;
    const title = (words: string, headings?: Shape[]): Block => titleRule(words, titleOf(ship), width, headings);
    return [
      { ...standardBlock(ship, width, damaged), section: 'block' },
      ...titledPanels(
        'combat',
        title('Combat record', batteryHeadings(ship)),
        combatRows(ship, width, damaged),
        area,
        ROW_GAP,
      ),
      ...titledPanels(
        'ammunition',
        title(concealed ? 'Ammunition log' : 'Ammunition log: a box for each turn of fire'),
        ammunitionRows(ship, width, damaged, concealed),
        area,
        ROW_GAP,
      ),
      ...titledPanels('block', title('Small craft aboard'), craftRecords(ship, width), area, ROW_GAP),
      ...(isClass(ship) ? [...description(ship, area), ...worksheet(ship, area)] : []),
    ];
  },
  // Sister ships share one worksheet, so a squadron's are printed together.
  fleetSections: [
    {
      id: 'classes',
      name: 'Worksheet of each class',
      draw: (ships, { area }) =>
        uniqBy(
          ships.filter((ship) => !isClass(ship)),
          (ship) => ship.designId,
        ).flatMap((ship) => worksheet(ship, area)),
    },
  ],
  referenceCard,
  counters: (ship) =>
    Array.from({ length: Math.min(ship.blueprint.fighterSquadrons, MOST_COUNTERS) }, (_, index) => ({
      label: `F${index + 1}`,
      caption: `Fighters of ${titleOf(ship)}`,
    })),
  asText,
};

export default sheets;
