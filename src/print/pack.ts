import { sumBy } from 'es-toolkit';
import type { CampaignDocument } from '../campaign/schema';
import { grouped } from '../core/grouped';
import { InputError } from '../core/input-error';
import { oneLine, plural } from '../core/words';
import type { Block } from '../drawing/blocks';
import { crossedOff } from '../drawing/crosses';
import { printArea } from '../drawing/paper';
import type { Size } from '../drawing/shapes';
import type { AnyDocument } from '../files/document';
import { isListable } from '../files/export';
import { hullsOf } from '../fleet/evaluate';
import { GAMES, type GameId } from '../games/catalogue';
import type { Ship } from '../games/contract';
import { loadSheets } from '../games/registry';
import type { CardOptions, Sheets } from '../games/sheet-contract';
import { paginate, type Booklet, type Chapter, type Layout, type Passage } from './booklet';
import { cardBlocks } from './card';
import { copyTitle, type PrintChoices } from './choices';
import { counterSheets } from './counters';
import { keepShapes, shipItems, type Keep } from './keeping';
import { listsOf, type ShipList } from './list';
import { manifestReport } from './manifest';
import { includedParts } from './parts';
import { reportBlocks, type Report } from './report';
import { hullsIn, rosterReport, sidesReport } from './roster';

/** Told how far the work has got, from 0 to 1. */
export type Progress = (share: number) => void;

export interface PackOptions {
  keep?: Keep;
  progress?: Progress;
  /** Is given the roster's pages ahead of the rest, if there are many ships to draw. */
  onOpening?(booklet: Booklet): void;
}

const MANY_SHIPS = 100;

/** A list with all that is needed to draw it. */
interface Side {
  list: ShipList;
  sheets: Sheets;
  ships: Ship[];
  area: Size;
  included: Set<string>;
}

async function sideOf(list: ShipList, choices: PrintChoices): Promise<Side> {
  const sheets = await loadSheets(list.game.id);
  const area = printArea(choices.paper, sheets.orientation, choices.margins);
  return { list, sheets, ships: hullsOf(list.rows), area, included: includedParts(list.kind, sheets, choices) };
}

function reportItems(report: Report | undefined, area: Size, name?: string): Passage[] {
  return report ? [{ name, blocksFrom: (room) => reportBlocks(report, area, room) }] : [];
}

/** The rosters of one game share pages, under a comparison if they are the two sides of a battle. */
function rosters(sides: [Side, ...Side[]], battle: string | undefined): Chapter {
  const [{ sheets, area }] = sides;
  const shown = sides.filter((side) => side.included.has('roster')).map((side) => side.list);
  const items = shown.flatMap((list) =>
    reportItems(rosterReport(list, area.width), area, sides.length > 1 ? list.name : undefined),
  );
  const comparison = battle && shown.length > 0 ? sidesReport(battle, shown) : undefined;
  return { name: 'Roster', orientation: sheets.orientation, items: [...reportItems(comparison, area), ...items] };
}

async function chaptersOf({ list, sheets, ships, area, included }: Side, keep: Keep): Promise<Chapter[]> {
  const { orientation, fleetSections } = sheets;
  const options = { area, concealed: list.concealed };
  const ifIncluded = (id: string, name: string, items: () => Chapter['items'], follows?: 'always'): Chapter[] =>
    included.has(id) ? [{ name, orientation, follows, items: items() }] : [];
  const sheetOf = (ship: Ship): Block[] => sheets.draw(ship, options).filter((panel) => included.has(panel.section));
  const anySheets = sheets.sections.some((section) => included.has(section.id));
  return [
    {
      name: 'Ships',
      orientation,
      follows: 'to save a page',
      items: anySheets ? await shipItems(ships, sheetOf, keep) : [],
    },
    ...fleetSections.flatMap((each) =>
      ifIncluded(each.id, each.name, () => [{ blocks: each.draw(ships, options) }], 'always'),
    ),
    ...ifIncluded('manifest', 'Ordnance manifest', () => reportItems(manifestReport(list), area), 'always'),
    // Counters are cut up, so they keep to their own pages.
    ...ifIncluded('counters', 'Counters', () => [{ blocks: counterSheets(ships, sheets, area) }]),
  ];
}

function cardOf(game: GameId, sheets: Sheets, area: Size, ships: readonly Ship[], options?: CardOptions): Chapter {
  const topics = ships.length > 0 ? sheets.referenceCard(ships, options) : [];
  const blocksFrom = (room: number): Block[] => cardBlocks(`${GAMES[game].name} reference`, topics, area, room);
  return { name: 'Reference card', orientation: sheets.orientation, follows: 'always', items: [{ blocksFrom }] };
}

/** One card serves every fleet of a game. */
function card(sides: [Side, ...Side[]]): Chapter {
  const [{ sheets, area, list }] = sides;
  const ships = sides.filter((side) => side.included.has('card')).flatMap((side) => side.list.rows);
  return cardOf(list.game.id, sheets, area, ships, { concealed: list.concealed });
}

/** The report, then each ship in service as it stands: damage crossed off, and only the rounds that are aboard. */
async function campaignChapters(campaign: CampaignDocument, choices: PrintChoices, keep: Keep): Promise<Chapter[]> {
  const [{ printoutOf }, sheets] = await Promise.all([
    import('../campaign/reports/printout'),
    loadSheets(campaign.game),
  ]);
  const { ships, ...account } = await printoutOf(campaign);
  const { orientation } = sheets;
  const area = printArea(choices.paper, orientation, choices.margins);
  const included = includedParts('campaign', sheets, choices);
  const report = included.has('report') ? { title: oneLine(campaign.name), ...account } : undefined;
  const items = await shipItems(
    ships.map(({ ship, damaged }) => ({ ...ship, damaged })),
    (ship) =>
      sheets
        .draw(ship, { area, damaged: ship.damaged })
        .flatMap((panel) => (included.has(panel.section) ? crossedOff(panel, ship.damaged) : [])),
    keep,
  );
  return [
    { name: 'Campaign report', orientation, items: reportItems(report, area) },
    cardOf(campaign.game, sheets, area, included.has('card') ? ships.map(({ ship }) => ship) : []),
    { name: 'Ships', orientation, follows: 'to save a page', items },
  ];
}

function battleTitle([one, other, ...more]: readonly ShipList[]): string | undefined {
  const isBattle = one?.kind === 'fleet' && other?.kind === 'fleet' && one.game === other.game && more.length === 0;
  return isBattle ? `${one.name} v ${other.name}` : undefined;
}

function packTitle(documents: readonly { name: string }[], battle: string | undefined): string {
  const [name = '', ...others] = documents.map((each) => oneLine(each.name));
  return others.length === 0 ? name : (battle ?? `${name} and ${plural(others.length, 'other')}`);
}

/** The pages of these designs, fleets and campaigns as one pack. Two fleets of one game make a battle pack. */
export async function layOutPack(
  documents: readonly AnyDocument[],
  choices: PrintChoices,
  { keep = keepShapes, progress, onOpening }: PackOptions = {},
): Promise<Booklet> {
  const campaigns = documents.filter((each) => each.kind === 'campaign');
  if (choices.concealed && campaigns.length > 0) throw new InputError('A campaign has no opponent’s copy.');
  const lists = await listsOf(documents.filter(isListable), choices.concealed);
  const sides = await Promise.all(lists.map((list) => sideOf(list, choices)));
  const battle = battleTitle(lists);
  const title = copyTitle(packTitle([...lists, ...campaigns], battle), choices);
  const hulls = sumBy(lists, hullsIn);
  let drawn = 0;
  const keepCounted: Keep = (sisters) => {
    progress?.((drawn += sisters.length) / hulls);
    return keep(sisters);
  };
  const chapters: Chapter[] = [];
  for (const game of grouped(sides, (side) => side.list.game.id).values()) {
    const roster = rosters(game, battle);
    if (hulls > MANY_SHIPS && chapters.length === 0 && roster.items.length > 0)
      onOpening?.(paginate(title, [roster], choices));
    const own: Chapter[] = [];
    for (const side of game) {
      const owner = lists.length > 1 ? side.list.name : undefined;
      for (const chapter of await chaptersOf(side, keepCounted)) own.push({ ...chapter, owner });
    }
    // A roster seldom fills its page, so the card goes there.
    chapters.push(...(roster.items.length > 0 ? [roster, card(game), ...own] : [...own, card(game)]));
  }
  for (const campaign of campaigns) chapters.push(...(await campaignChapters(campaign, choices, keep)));
  return paginate(title, chapters, choices);
}

export function layOutReport(report: Report, layout: Layout): Booklet {
  const items = reportItems(report, printArea(layout.paper, 'portrait', layout.margins));
  return paginate(report.title, [{ name: report.title, orientation: 'portrait', items }], layout);
}
