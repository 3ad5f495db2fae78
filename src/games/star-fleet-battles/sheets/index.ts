import { PANEL_GAP } from '../../../drawing/paper';
import type { Panel, SheetOptions, Sheets } from '../../sheet-contract';
import type { Sfb, SfbShip } from '../schema';
import { referenceCard } from './card';
import { counters } from './counters';
import { dropped } from './hull/drag';
import { loadoutPanels, loadoutUnder } from './loadout-page';
import { shipSide, ssdPages } from './ssd';
import { timelineSection } from './timeline';

/** What a large ship has no room for on its SSD shares a page with its loadout, if there is room. */
function draw(ship: SfbShip, options: SheetOptions): Panel[] {
  const { area } = options;
  const ssd = ship.blueprint.paperSheet ? [] : ssdPages(ship, options).map((page) => ({ ...page, section: 'ssd' }));
  const spilt = ssd.slice(1).at(-1);
  const shared = spilt && loadoutUnder(ship, options, area.height - spilt.height - PANEL_GAP);
  if (shared) return [...ssd, ...shared];
  return [...ssd.map((page) => ({ ...page, ...area })), ...loadoutPanels(ship, options)];
}

const sheets: Sheets<Sfb> = {
  orientation: 'landscape',
  sections: [
    { id: 'ssd', name: 'SSD' },
    { id: 'loadout', name: 'Missiles and stores', secret: true },
    { id: 'energy', name: 'Energy allocation form', secret: true },
  ],
  draw,
  fleetSections: [timelineSection],
  referenceCard,
  designNeedsCard: true,
  counters,
  move(draft, handle, by, ship, { area }) {
    const { arrangement, deck } = shipSide(ship, area).plan;
    for (const [id, offset] of dropped(arrangement.groups, ship.blueprint.layout, deck, handle, by)) {
      draft.blueprint.layout[id] = offset;
    }
  },
};

export default sheets;
