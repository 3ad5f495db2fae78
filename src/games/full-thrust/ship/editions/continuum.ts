import { sumBy } from 'es-toolkit';
import { divideRoundingHalfUp } from '../../../../core/exact';
import { plural } from '../../../../core/words';
import type { Blueprint } from '../../schema';
import { SIX_ARCS } from '../../tables/arcs';
import { CONTINUUM_ORDNANCE } from '../../tables/continuum-ordnance';
import { CONTINUUM_SYSTEMS, driveCost, ftlCost } from '../../tables/continuum-systems';
import { CONTINUUM_WEAPONS } from '../../tables/continuum-weapons';
import { CONTINUUM_WINGS } from '../../tables/craft';
import { HOUSE_KINDS } from '../../tables/house-systems';
import { share } from '../../tables/kind';
import { CARRIERS, WARSHIPS } from '../../tables/types';
import { FRAME, type HullRow } from '../details';
import { shareOut, withThresholds, type Construction, type Item, type Structure } from './construction';

/** The price of two hull boxes, by the number of rows. */
const BOX_PAIR_POINTS: Record<number, number> = { 3: 6, 4: 4, 5: 3, 6: 2 };
/** By stealth level, the level that is left after each row. */
const STEALTH_LEFT = [[], [undefined, 0], [1, undefined, 0]];

export function hullItems({ mass, hull: { boxes, rows } }: Blueprint, label = 'Hull boxes'): Item[] {
  const points = divideRoundingHalfUp(boxes * (BOX_PAIR_POINTS[rows] ?? 4), 2);
  return [
    { label: 'Basic hull', part: FRAME.hull, mass: 0, points: mass },
    { label, part: FRAME.hull, mass: boxes, points, working: `${plural(boxes, 'box', 'boxes')} in ${rows} rows` },
  ];
}

export function armourItems({ armour }: Blueprint, label = 'Armour'): Item[] {
  return armour.map(({ plain, regenerating }, inner) => ({
    label: armour.length > 1 ? `${label}, layer ${inner + 1}` : label,
    part: FRAME.armour,
    mass: plain + regenerating,
    points: 2 * (inner + 1) * (plain + regenerating) + 2 * regenerating,
  }));
}

function stealthItems({ hull, armour }: Blueprint): Item[] {
  const boxes = hull.boxes + sumBy(armour, (layer) => layer.plain + layer.regenerating);
  return [{ label: `Level-${hull.stealth} stealth hull`, part: FRAME.hull, mass: 0, points: 2 * hull.stealth * boxes }];
}

/** The mass that its drives have to move. */
export function drivenMass({ mass, section }: Blueprint): number {
  return Math.max(mass, section?.wholeMass ?? 0);
}

/** The frame of a ship whose partial streamlining takes so many percent, at so many points a mass. */
export function frameWith(streamlining: { percent: number; rate: number }): (blueprint: Blueprint) => Item[] {
  return (blueprint) => {
    const { mass, hull, drive, ftl } = blueprint;
    const items = [...hullItems(blueprint), ...armourItems(blueprint), ...stealthItems(blueprint)];
    if (hull.streamlining !== 'none') {
      const full = hull.streamlining === 'full';
      const cost = share(mass, streamlining.percent * (full ? 2 : 1), streamlining.rate);
      items.push({ label: `${full ? 'Full' : 'Partial'} streamlining`, part: FRAME.hull, ...cost });
    }
    const label = `${drive.advanced ? 'Advanced' : 'Main'} drive, thrust ${drive.thrust}`;
    items.push({ label, part: FRAME.drive, ...driveCost(drivenMass(blueprint), drive.thrust, drive.advanced) });
    if (ftl) {
      const cost = ftlCost(drivenMass(blueprint), ftl.tow, ftl.advanced);
      items.push({ label: ftl.advanced ? 'Advanced FTL drive' : 'FTL drive', part: FRAME.ftl, ...cost });
    }
    return items;
  };
}

export function crewFactors({ mass, civilian }: Blueprint): number {
  return Math.ceil(mass / (civilian ? 50 : 20));
}

/** Evenly spaced, with the last in the last box. */
function crewStars(blueprint: Blueprint): number[] {
  const { boxes } = blueprint.hull;
  const crew = boxes > 0 ? crewFactors(blueprint) : 0;
  return Array.from({ length: crew }, (_, star) => Math.min((star + 1) * Math.ceil(boxes / crew), boxes));
}

function hullRows({ hull }: Blueprint): HullRow[] {
  return withThresholds(shareOut(hull.boxes, hull.rows)).map((row, index) => {
    const stealthLeft = STEALTH_LEFT[hull.stealth]?.[index];
    return stealthLeft === undefined ? row : { ...row, stealthLeft };
  });
}

function structure(blueprint: Blueprint): Structure {
  const { thrust, advanced } = blueprint.drive;
  return {
    hullRows: hullRows(blueprint),
    crewStars: crewStars(blueprint),
    drive: { thrust, advanced, turning: advanced || thrust === 1 ? thrust : Math.floor(thrust / 2) },
    hasCoreSystems: true,
    freeFireControls: 0,
  };
}

export const continuum: Construction = {
  id: 'continuum',
  name: 'Continuum',
  cite: (section) => `Continuum ${section}`,
  ring: SIX_ARCS,
  kinds: { ...CONTINUUM_WEAPONS, ...CONTINUUM_ORDNANCE, ...CONTINUUM_SYSTEMS, ...HOUSE_KINDS },
  wings: CONTINUUM_WINGS,
  features: [
    'hullBoxes',
    'hullRows',
    'stealth',
    'streamlining',
    'flawed',
    'orientation',
    'civilian',
    'sections',
    'armour',
    'layers',
    'regenerating',
    'thrust',
    'advancedDrive',
    'advancedFtl',
    'tow',
    'gunboats',
  ],
  hasCpv: true,
  topScreenLevel: 2,
  warships: WARSHIPS,
  carriers: CARRIERS,
  size: (mass) => (mass <= 44 ? 'escort' : mass <= 90 ? 'cruiser' : 'capital'),
  massOpen: ({ mass }) => mass,
  frame: frameWith({ percent: 5, rate: 0 }),
  structure,
};
