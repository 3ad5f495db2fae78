import { label, place, stack, type Block } from '../../../drawing/blocks';
import { PAPERS, printArea, type Paper } from '../../../drawing/paper';
import type { Size } from '../../../drawing/shapes';
import type { SheetOptions } from '../../sheet-contract';
import type { SfbShip } from '../schema';
import { tablesOf } from '../ship/weapon-tables';
import { arcTiles } from './arc-diagram';
import { LABEL } from './boxes';
import { hangarTiles } from './craft';
import { dataTiles, shipNoteTiles } from './data-table';
import { shipHeading } from './heading';
import type { SystemGroup } from './hull/group';
import { drawHull, planHull, type HullPlan } from './hull/picture';
import { shieldRing, type ShieldRing, type Shields } from './hull/shields';
import { lean, packed, type Silhouette } from './hull/silhouettes';
import { GUTTER, masonry, openingWall, walls, widthOfColumns, type Tile, type Wall } from './masonry';
import { movementStrip, turnModeTiles } from './movement';
import { rackTiles } from './racks';
import { recent } from './recent';
import { shieldsOf, silhouetteOf, systemGroups } from './systems';
import { stackedTiles, trackBlocks } from './tiles';
import { crewTiles, deviceTiles, ratingStrips } from './tracks';
import { missileTiles, weaponTiles } from './weapon-tables';

const TIGHTEST = (Object.keys(PAPERS) as Paper[]).map((paper) => printArea(paper, 'landscape', 'wide'));
/** The ship is laid out for the least page of any paper, so that it looks the same, and drags the same, on all. */
const LEAST_PAGE: Size = {
  width: Math.min(...TIGHTEST.map(({ width }) => width)),
  height: Math.min(...TIGHTEST.map(({ height }) => height)),
};
/** Between the tables and the ship. */
const DIVIDE = 10;
/** A ship may stretch so far past its usual width before it gives up its empire's lines. */
const SHIP_SIDE = { least: 320, usual: LEAST_PAGE.width - DIVIDE - widthOfColumns(3), stretch: 36 };
const LEAST_HULL_HEIGHT = 130;

const withGutter = ({ height }: Block): number => height && height + GUTTER;

/** The right of the page, but for its heading. */
interface ShipSide {
  plan: HullPlan;
  hull: Block;
  ratings: Block;
  /** Shields too large to ring the ship, which are drawn as tracks. */
  looseShields: Shields;
}

/** The width that the ship takes from the tables. Leaving a group out is worse than any width. */
function crowding({ ashore, envelope, ring }: HullPlan): number {
  return ashore.length * LEAST_PAGE.width + Math.max(0, envelope.width + 2 * ring.side - SHIP_SIDE.usual);
}

function planOf(groups: SystemGroup[], ring: ShieldRing, silhouette: Silhouette, room: Size): HullPlan {
  const plans: HullPlan[] = [];
  for (const shape of [silhouette, lean(silhouette), packed(silhouette, 3), packed(silhouette, 5)]) {
    const plan = planHull(groups, ring, shape, room);
    plans.push(plan);
    if (crowding(plan) <= (shape === silhouette ? 0 : SHIP_SIDE.stretch)) break;
  }
  return plans.reduce((best, each) => (crowding(each) < crowding(best) ? each : best));
}

/** Arranging the boxes is most of the work of a sheet, and most edits leave them alone. */
const planned = recent<HullPlan>();

function layOut(ship: SfbShip, height: number): ShipSide {
  const { details } = ship.evaluation;
  const ratings = ratingStrips(ship, SHIP_SIDE.usual + SHIP_SIDE.stretch / 2);
  const room = { width: LEAST_PAGE.width, height: height - withGutter(ratings) };
  const shields = shieldsOf(details);
  const full = shieldRing(shields, 'shields');
  const ringed = room.height - full.fore - full.aft >= Math.max(full.least.height, LEAST_HULL_HEIGHT);
  const groups = systemGroups(details);
  const silhouette = silhouetteOf(ship.blueprint);
  const plan = planned([JSON.stringify([groups, details.shields]), silhouette, room.height], () =>
    planOf(groups, ringed ? full : shieldRing([], 'shields'), silhouette, room),
  );
  return { plan, hull: drawHull(plan, ship.blueprint.layout), ratings, looseShields: ringed ? [] : shields };
}

/** The ship's picture depends only on its blueprint and fit, so sister ships and changes of loadout share one. */
const laidOut = recent<ShipSide>();
const tabled = recent<Wall>();

export function shipSide(ship: SfbShip, area: Size): ShipSide & { heading: Block; strip: Block } {
  const heading = shipHeading(ship, SHIP_SIDE.least);
  const strip = movementStrip(ship, area.width);
  const height = LEAST_PAGE.height - withGutter(heading) - withGutter(strip);
  return { ...laidOut([ship.blueprint, ship.fit, height], () => layOut(ship, height)), heading, strip };
}

function tilesOf(ship: SfbShip, { plan, looseShields }: ShipSide, concealed: boolean, apart: boolean): Tile[] {
  const { details } = ship.evaluation;
  const tables = tablesOf(details, ship.blueprint);
  const loose = [
    ...looseShields.flatMap((cells, index) => trackBlocks(`Shield #${index + 1}`, cells, 'shields')),
    ...plan.ashore.flatMap(({ label, note, cells, part }) => trackBlocks(`${label} ${note}`, cells, part)),
  ];
  return [
    ...dataTiles(ship),
    ...crewTiles(ship, concealed),
    ...turnModeTiles(ship),
    ...hangarTiles(ship, concealed),
    ...rackTiles(ship, concealed),
    ...deviceTiles(ship, concealed),
    ...stackedTiles(loose),
    ...[...weaponTiles(details, tables, apart), ...missileTiles(ship, concealed)].sort((a, b) => b.least - a.least),
    ...arcTiles(details),
    ...shipNoteTiles(ship),
  ];
}

/** The tables beside the ship, with a line to say so if they are not all. */
function firstWall(tiles: readonly Tile[], area: Size): Wall {
  const whole = masonry(tiles, area);
  if (whole.rest.length === 0 || area.width === 0) return whole;
  const more = label('More tables are on the next page.', LABEL);
  const { block, rest } = openingWall(tiles, { ...area, height: area.height - more.height - 1 });
  return { block: rest.length > 0 ? stack([block, more], 1) : block, rest };
}

/** The SSD, and further pages for whatever it has no room for. */
export function ssdPages(ship: SfbShip, { area, concealed = false }: SheetOptions): Block[] {
  const side = shipSide(ship, area);
  const { heading, hull, ratings, strip } = side;
  const height = area.height - withGutter(strip);
  const free = area.width - DIVIDE - Math.max(hull.width, ratings.width, SHIP_SIDE.least);
  const tablesWithin = (most: number, apart = false): Wall => {
    // The width of the tables goes in steps, so that a small change to the ship does not redraw them.
    const width = free < widthOfColumns(1) + GUTTER ? 0 : Math.floor(Math.min(free, most) / GUTTER) * GUTTER;
    return tabled([ship.evaluation, side.plan, concealed, width, height, apart], () =>
      firstWall(tilesOf(ship, side, concealed, apart), { width, height }),
    );
  };
  // The tables keep to about half of the page, unless they need all that the ship leaves.
  const usual = tablesWithin(area.width * 0.52);
  const widest = usual.rest.length > 0 ? tablesWithin(free) : usual;
  const mayPart =
    widest.rest.length > 0 && tablesOf(ship.evaluation.details, ship.blueprint).some((each) => each.variantOf);
  const parted = mayPart ? tablesWithin(free, true) : widest;
  const { block: tables, rest } = parted.rest.length === 0 ? parted : widest;
  const x = tables.width && tables.width + DIVIDE;
  const centred = (block: Block): number => x + (area.width - x - block.width) / 2;
  const top = heading.height + (height - heading.height - ratings.height - hull.height) / 2;
  const page = {
    ...area,
    shapes: [
      place(tables, 0, 0),
      place(heading, Math.min(centred(hull), centred(heading)), 0),
      place(hull, centred(hull), top),
      place(ratings, centred(ratings), height - ratings.height),
      place(strip, 0, area.height - strip.height),
    ],
  };
  const continued = shipHeading(ship, area.width, 'SSD, continued');
  const further = walls(rest, { ...area, height: area.height - withGutter(continued) });
  return [page, ...further.map((wall) => stack([continued, wall], GUTTER))];
}
