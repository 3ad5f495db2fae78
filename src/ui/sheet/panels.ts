import { printArea } from '../../drawing/paper';
import type { Ship } from '../../games/contract';
import type { Panel, SheetOptions, Sheets } from '../../games/sheet-contract';

export function liveOptions({ orientation }: Sheets): SheetOptions {
  return { area: printArea('a4', orientation) };
}

/** The panels that a ship's sheet always has. */
export function panelsOf(sheets: Sheets, ship: Ship, options?: Partial<SheetOptions>): Panel[] {
  const usual = sheets.sections.filter((section) => !section.optional).map(({ id }) => id);
  return sheets.draw(ship, { ...liveOptions(sheets), ...options }).filter(({ section }) => usual.includes(section));
}

/** Kept, since the roster and the editor show the same ship in turn. */
let latest: { ship: Ship; panels: Panel[] } | undefined;

export function livePanels(sheets: Sheets, ship: Ship): Panel[] {
  if (latest?.ship !== ship) latest = { ship, panels: panelsOf(sheets, ship) };
  return latest.panels;
}
