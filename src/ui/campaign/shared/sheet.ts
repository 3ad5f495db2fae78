import type { Block } from '../../../drawing/blocks';
import { printArea } from '../../../drawing/paper';
import type { Ship } from '../../../games/contract';
import type { Sheets } from '../../../games/sheet-contract';

/** The panels that a ship's sheet always has. */
export function panelsOf(sheets: Sheets, ship: Ship, area = printArea('a4', sheets.orientation)): Block[] {
  const usual = sheets.sections.filter((section) => !section.optional).map((section) => section.id);
  const panels = sheets.draw(ship, { area });
  return panels.filter((panel) => usual.includes(panel.section));
}
