import type { Block } from '../../../../drawing/blocks';
import { shortened, textWidth } from '../../../../drawing/measure';
import { group, LEAST_TEXT, rect, text, type Shape } from '../../../../drawing/shapes';
import type { Blueprint, Wing } from '../../schema';
import type { FittedPart } from '../../ship/details';
import { constructionOf } from '../../ship/editions';
import { FOUR_ARCS } from '../../tables/arcs';
import { lookUp } from '../../tables/kind';
import {
  GUNBOAT_MARKS,
  LARGE_GLYPHS,
  OPTION_MARKS,
  ROUND_GLYPHS,
  SYSTEM_GLYPHS,
  VARIANT_MARKS,
  WEAPON_GLYPHS,
  WING_MARKS,
} from './glyphs';
import type { Look } from './look';
import { plainRound } from './ordnance';
import type { Glyph } from './pen';
import { arcRing, CELL, type Compass } from './ring';
import { fighterRack, fireControl, gunboat, hangar, lettered, unknown } from './systems';

/** The sides of the squares that icons smaller than a cell stand in. */
export const SIDES = { tagged: 26, large: 22, system: 20, round: 11, craft: 8.6 };

/** A weapon with no ring is drawn this much larger, to fill its cell. */
const RINGLESS = 1.35;
const TAG = { size: LEAST_TEXT, bold: true };
const icons = new Map<string, Block>();

/** Equal icons are one object, so that a PDF stores each once. */
export function iconOf(key: string, side: number, draw: () => Glyph): Block {
  const icon = icons.get(key) ?? { width: side, height: side, shapes: [group(side / 2, side / 2, draw())] };
  icons.set(key, icon);
  return icon;
}

/** Small letters in a corner of a square about the origin: -1 is left or top, and 1 right or bottom. */
export function cornerTag(words: string, side: number, across: -1 | 1, down: -1 | 1): Shape[] {
  if (words === '') return [];
  const [width, height] = [textWidth(words, TAG) + 0.6, 5.4];
  const [x, y] = [across < 0 ? -side / 2 : side / 2 - width, down < 0 ? -side / 2 : side / 2 - height];
  return [rect(x, y, width, height, { fill: 'white', stroke: 'none' }), text(x + 0.3, y + 4.7, words, TAG)];
}

export function compassOf(blueprint: Blueprint): Compass {
  return { ring: constructionOf(blueprint).ring, orientation: blueprint.orientation };
}

/** What tells two parts apart on a sheet, other than their arcs. */
export function likenessOf({
  kind,
  class: size,
  capacity,
  variant,
  setting,
  options,
  custom,
  entry,
}: FittedPart): string {
  const shown = custom
    ? [custom.icon, custom.letters]
    : [size, variant, setting, kind === 'drive' && capacity, options];
  return entry ? `${kind} ${shown.join('|')}` : 'unknown';
}

function sideOf(kind: string | undefined): number {
  if (lookUp(WEAPON_GLYPHS, kind)) return CELL;
  return lookUp(LARGE_GLYPHS, kind) ? SIDES.large : SIDES.system;
}

function glyphOf(kind: string | undefined, look: Look): Glyph | undefined {
  return (lookUp(WEAPON_GLYPHS, kind) ?? lookUp(SYSTEM_GLYPHS, kind) ?? lookUp(LARGE_GLYPHS, kind))?.(look);
}

/** At the foot, except on a hangar, whose triangle leaves only its top corners free. */
function optionsTag(kind: string, options: readonly string[], side: number): Shape[] {
  return cornerTag(
    options.map((option) => lookUp(OPTION_MARKS, option) ?? '').join(''),
    side,
    -1,
    kind === 'hangar' ? -1 : 1,
  );
}

function faceOf(part: FittedPart, side: number, { ring }: Compass): Glyph {
  const { kind, variant, options, arcs, custom, entry } = part;
  const look = { ...part, lettered: ring === FOUR_ARCS };
  if (custom) {
    const mark = shortened(custom.letters.trim(), 18, TAG);
    const borrowed = glyphOf(custom.icon, look);
    return borrowed ? [...borrowed, ...cornerTag(mark, side, -1, -1)] : lettered(mark);
  }
  const glyph = (entry && glyphOf(kind, look)) ?? unknown();
  const hasRoom = side === CELL && arcs.length === 0 && !entry?.spinal;
  return [
    ...(hasRoom ? [group(0, 0, glyph, { scale: RINGLESS })] : glyph),
    ...cornerTag(lookUp(VARIANT_MARKS, variant) ?? '', side, 1, 1),
    ...optionsTag(kind, options, side),
  ];
}

/** A part's symbol, inside the ring of its arcs if it has any. */
export function partIcon(part: FittedPart, blueprint: Blueprint): Block {
  const { kind, arcs, custom, entry } = part;
  const compass = compassOf(blueprint);
  const own = custom?.icon === undefined ? sideOf(entry && kind) : Math.max(sideOf(custom.icon), SIDES.tagged);
  const side = arcs.length > 0 ? CELL : own;
  const key = `${likenessOf(part)} ${arcs.join()} ${compass.ring.length} ${compass.orientation}`;
  return iconOf(key, side, () => [...(arcs.length > 0 ? arcRing(arcs, compass) : []), ...faceOf(part, side, compass)]);
}

/** A hangar, or a rack, that bears the letters of the wing's type as well as its own. */
export function wingIcon({ type }: Pick<Wing, 'type'>, berth?: FittedPart): Block {
  const [racked, options] = [berth?.variant === 'rack', berth?.options ?? []];
  const mark = lookUp(WING_MARKS, type) ?? '?';
  return iconOf(`wing ${mark} ${racked} ${options.join()}`, SIDES.large, () => [
    ...(racked ? fighterRack : hangar)(mark),
    ...optionsTag('hangar', options, SIDES.large),
  ]);
}

export function freeFireControlIcon(): Block {
  return iconOf('free fire control', SIDES.system, fireControl);
}

export function gunboatIcon(type: string): Block {
  const mark = lookUp(GUNBOAT_MARKS, type) ?? '?';
  return iconOf(`gunboat ${mark}`, SIDES.round, () => gunboat(mark));
}

export function munitionIcon(munition: string): Block {
  const draw = lookUp(ROUND_GLYPHS, munition);
  return iconOf(`round ${draw ? munition : ''}`, SIDES.round, draw ?? plainRound);
}
