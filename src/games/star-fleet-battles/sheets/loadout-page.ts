import { chunk } from 'es-toolkit';
import { EMPTY, label, paragraph, stack, type Block } from '../../../drawing/blocks';
import { shortened } from '../../../drawing/measure';
import type { Size } from '../../../drawing/shapes';
import type { Panel, SheetOptions } from '../../sheet-contract';
import { titleOf } from '../../title';
import { launchersAboard } from '../ship/missiles-aboard';
import { tablesOf } from '../ship/weapon-tables';
import type { SfbShip } from '../schema';
import { CAPTION, SMALL } from './boxes';
import { dataTiles } from './data-table';
import { droneTiles } from './drone-table';
import { energyForm, energyLines, linesWithin } from './energy-form';
import { brokenRuleTiles, shipHeading, SUBHEADING } from './heading';
import { launchLog, LEAST_LOG, needsLog } from './launch-log';
import { GUTTER, masonry, walls, type Tile } from './masonry';
import { missileRecords } from './missile-records';
import { recent } from './recent';
import { priceTiles, storeTiles } from './stores';
import { deviceTiles } from './tracks';
import { weaponStatusLine } from './weapon-status';
import { weaponTiles } from './weapon-tables';

/** A panel before the ship's name is put on it. A `page` starts one, and `stores` go under the page before them. */
interface Piece {
  kind: 'page' | 'stores' | 'form';
  body: Block;
}

interface Layout {
  pieces: Piece[];
  pages: number;
  /** Some of its tables had no room under the records. */
  spills: boolean;
}

const FORM_TITLE = 9.5;
const STATUS_GAP = 1.5;
const WIDEST_NAME = 200;
/** Any table of stores fits under any heading in so much height. */
const LEAST_PAGE = 340;
const pieces = (kind: Piece['kind'], bodies: readonly Block[]): Piece[] => bodies.map((body) => ({ kind, body }));
const stores = (body: Block): Piece[] => pieces('stores', body.height > 0 ? [body] : []);

/** A paper SSD has the rest, but not the plasma options. */
function paperSheetTiles(ship: SfbShip, concealed: boolean): Tile[] {
  const { details } = ship.evaluation;
  if (!ship.blueprint.paperSheet || !details.plasma.some(({ choice }) => choice)) return [];
  const tables = tablesOf(details, ship.blueprint).filter(({ id }) => id.startsWith('plasma'));
  return [...deviceTiles(ship, concealed), ...weaponTiles(details, tables)];
}

/**
 * Under the missile records, the energy form stands beside the stores. The log goes under the stores, or else under the
 * form. If the form or the log has no room there, both come last. `room` is a page less its heading.
 */
function layOut(ship: SfbShip, records: readonly Block[], room: Size, damaged: SheetOptions['damaged']): Layout {
  const under = (above: Block = EMPTY): number => room.height - above.height - GUTTER;
  const lines = energyLines(ship, damaged);
  const [half, height] = [(room.width - GUTTER) / 2, under(records.at(-1))];
  const status = paragraph(weaponStatusLine(ship), half, SMALL);
  // The rows close up to make room for the status, so that it never costs a page.
  const forRows = (height: number): number => height - FORM_TITLE - status.height - STATUS_GAP;
  const holdsForm = (height: number): boolean => linesWithin(height - FORM_TITLE) >= lines.length;
  const forms = ({ width, height }: Size): Piece[] =>
    pieces(
      'form',
      chunk(lines, linesWithin(height - FORM_TITLE)).map((some, index) =>
        stack([index === 0 ? status : EMPTY, energyForm(some, { width, height: forRows(height) })], STATUS_GAP),
      ),
    );

  const tiles = [
    ...brokenRuleTiles(ship),
    ...storeTiles(ship, height),
    ...priceTiles(ship),
    ...droneTiles(ship),
    ...paperSheetTiles(ship, false),
  ];
  const logs = needsLog(ship);
  const beside = holdsForm(height) && masonry(tiles, { width: half, height: height - (logs ? LEAST_LOG + GUTTER : 0) });
  if (beside && !(logs && beside.rest.length > 0)) {
    const log = logs ? launchLog({ width: half, height: height - beside.block.height - GUTTER }) : EMPTY;
    const later = walls(beside.rest, room);
    return {
      pieces: [
        ...pieces('page', records),
        ...forms({ width: half, height }),
        ...stores(stack([beside.block, log], GUTTER)),
        ...pieces('page', later),
      ],
      pages: records.length + later.length,
      spills: later.length > 0,
    };
  }

  const overLog = height - LEAST_LOG - GUTTER;
  const alone = logs && holdsForm(overLog) && masonry(tiles, { width: half, height });
  if (alone && alone.rest.length === 0) {
    return {
      pieces: [
        ...pieces('page', records),
        ...forms({ width: half, height: overLog }),
        ...stores(alone.block),
        ...stores(launchLog({ width: half, height: LEAST_LOG })),
      ],
      pages: records.length,
      spills: false,
    };
  }

  const { block, rest } = masonry(tiles, { ...room, height });
  const later = walls(rest, room);
  const left = later.length > 0 ? under(later.at(-1)) : height - block.height - GUTTER;
  const last = { width: logs ? half : room.width, height: holdsForm(left) ? left : room.height };
  return {
    pieces: [
      ...pieces('page', records),
      ...stores(block),
      ...pieces('page', later),
      ...forms(last),
      ...stores(logs ? launchLog(last) : EMPTY),
    ],
    pages: records.length + later.length + (holdsForm(left) ? 0 : 1),
    spills: later.length > 0,
  };
}

/** Tables that would spill from under the records all start on the next page instead, unless that takes more pages. */
function piecesOf(ship: SfbShip, room: Size, damaged: SheetOptions['damaged']): Piece[] {
  const records = missileRecords(launchersAboard(ship), ship.rules, room);
  const runOn = layOut(ship, records.length > 0 ? records : [EMPTY], room, damaged);
  if (!runOn.spills || records.length === 0) return runOn.pieces;
  // The records take their whole page, or the next page's heading would be set under them.
  const afresh = layOut(ship, [...records.map((each) => ({ ...each, height: room.height })), EMPTY], room, damaged);
  return (afresh.pages > runOn.pages ? runOn : afresh).pieces;
}

/** The loadout's name is cut short so that sisters' headings are of one height. */
function subjectOf({ loadoutName }: SfbShip): string {
  if (!loadoutName) return 'Loadout';
  const name = shortened(loadoutName, WIDEST_NAME, SUBHEADING);
  return /^loadout\b/i.test(name) ? name : `Loadout: ${name}`;
}

const drawn = recent<Piece[]>();

/** The second page. An opponent's copy has none, but for the data table of a ship that has no SSD. */
export function loadoutPanels(ship: SfbShip, { area, concealed = false, damaged }: SheetOptions): Panel[] {
  const heading = shipHeading(ship, area.width, concealed ? 'Loadout not shown' : subjectOf(ship));
  const room = { width: area.width, height: area.height - heading.height - GUTTER };
  const all = concealed
    ? pieces('page', walls(ship.blueprint.paperSheet ? [...dataTiles(ship), ...paperSheetTiles(ship, true)] : [], room))
    : drawn([ship.evaluation, room.width, room.height, damaged], () => piecesOf(ship, room, damaged));
  return all.map(({ kind, body }) => {
    if (kind === 'stores') return { ...body, section: 'loadout' };
    const section = concealed ? 'ssd' : 'loadout';
    if (kind === 'page') return { ...stack([heading, body], GUTTER), width: area.width, section };
    const words = `ENERGY ALLOCATION: ${titleOf(ship)}`.replace(/\s+/g, ' ');
    const title = { ...label(shortened(words, body.width, CAPTION), CAPTION), height: FORM_TITLE };
    return { ...stack([title, body]), section: 'energy' };
  });
}

/** The same, if it needs no more than this one area: a heading, and under it the energy form beside the stores. */
function loadoutOnOnePage(ship: SfbShip, options: SheetOptions): Panel[] | undefined {
  if (options.area.height < LEAST_PAGE) return undefined;
  const panels = loadoutPanels(ship, options);
  return panels.slice(1).every(({ width }) => width < options.area.width / 2) ? panels : undefined;
}

/** The same, if it can start in this much height at the foot of a page: all of it, or a first page that is short. */
export function loadoutUnder(ship: SfbShip, options: SheetOptions, height: number): Panel[] | undefined {
  const { area } = options;
  const whole = loadoutOnOnePage(ship, { ...options, area: { ...area, height } });
  if (whole) return whole;
  const panels = loadoutPanels(ship, options);
  const [heading, tables] = panels;
  const isShort =
    heading && tables && tables.width > area.width / 2 && heading.height + GUTTER + tables.height <= height;
  return isShort ? panels : undefined;
}
