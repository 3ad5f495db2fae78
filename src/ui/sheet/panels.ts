import { flow, type Block } from '../../drawing/blocks';
import { PANEL_GAP, printArea, SLACK } from '../../drawing/paper';
import type { Ship } from '../../games/contract';
import type { SheetOptions, Sheets } from '../../games/sheet-contract';

export function liveOptions({ orientation }: Sheets): SheetOptions {
  return { area: printArea('a4', orientation) };
}

/** Panels that are narrower than the page share it with the one before them, as they do on paper. */
function asPages(panels: readonly Block[], width: number): Block[] {
  const pages: Block[][] = [];
  for (const panel of panels) {
    const last = pages.at(-1);
    if (last && panel.width < width / 2) last.push(panel);
    else pages.push([panel]);
  }
  return pages.map((page) => flow(page, width + SLACK, PANEL_GAP));
}

/** The panels that a ship's sheet always has. */
export function panelsOf(sheets: Sheets, ship: Ship, given?: Partial<SheetOptions>): Block[] {
  const usual = sheets.sections.filter((section) => !section.optional).map(({ id }) => id);
  const options = { ...liveOptions(sheets), ...given };
  const panels = sheets.draw(ship, options).filter(({ section }) => usual.includes(section));
  return asPages(panels, options.area.width);
}

/** Kept, since the roster and the editor show the same ship in turn. */
let latest: { ship: Ship; panels: Block[] } | undefined;

export function livePanels(sheets: Sheets, ship: Ship): Block[] {
  const isSame = Object.entries(ship).every(([key, value]) => latest?.ship[key as keyof Ship] === value);
  if (!latest || !isSame) latest = { ship, panels: panelsOf(sheets, ship) };
  return latest.panels;
}
