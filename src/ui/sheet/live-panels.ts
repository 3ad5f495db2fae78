import { printArea } from '../../drawing/paper';
import type { Ship } from '../../games/contract';
import type { Panel, SheetOptions, Sheets } from '../../games/sheet-contract';

export function liveOptions({ orientation }: Sheets): SheetOptions {
  return { area: printArea('a4', orientation) };
}

/** Kept, since the roster and the editor show the same ship in turn. */
let latest: { ship: Ship; panels: Panel[] } | undefined;

/** A ship's sheet as it prints by default. */
export function livePanels(sheets: Sheets, ship: Ship): Panel[] {
  if (latest?.ship !== ship) {
    const optional = sheets.sections.filter((section) => section.optional).map(({ id }) => id);
    latest = {
      ship,
      panels: sheets.draw(ship, liveOptions(sheets)).filter(({ section }) => !optional.includes(section)),
    };
  }
  return latest.panels;
}
