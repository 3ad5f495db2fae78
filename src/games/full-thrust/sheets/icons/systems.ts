import { textWidth } from '../../../../drawing/measure';
import { circle, group, path, rect, type Shape } from '../../../../drawing/shapes';
import {
  curve,
  dot,
  dotsAround,
  HEAVY,
  letters,
  outline,
  regular,
  SOLID,
  square,
  star,
  wedge,
  type Glyph,
} from './pen';

// Systems with no arcs. Each fits a square of 16 points.

const CONTROL = outline('white');
const DEFENCE = outline('green');
const LIVING = outline('violet');
const CRAFT = outline('blue');

const quarters = (radius: number): Shape[] => [
  circle(0, 0, radius, DEFENCE),
  wedge(0, 90, radius),
  wedge(180, 270, radius),
];

export const fireControl = (): Glyph => [square(13, CONTROL), dot(0, 0, 3)];
export const advancedFireControl = (): Glyph => [square(13, CONTROL), dot(-2.6, -2.6, 2.3), dot(2.6, 2.6, 2.3)];
export const adfc = (): Glyph => [square(13, CONTROL), ...quarters(4.4)];
export const advancedAdfc = (): Glyph => [square(15, CONTROL), square(11.6, {}), ...quarters(4)];
export const pointDefence = (): Glyph => quarters(5.8);
export const adaf = (): Glyph => [circle(0, 0, 7.5, CONTROL), ...quarters(5)];
export const scattergun = (): Glyph => [
  path('M0 7L-7 -3.4Q0 -10 7 -3.4Z', DEFENCE),
  path('M0 7V-6.6M0 7L-3.6 -5.8M0 7L3.6 -5.8'),
];
export const grapeshot = (): Glyph => [regular(8, 7, DEFENCE, 22.5), dot(0, 0, 1.1), ...dotsAround(6, 3.7, 1.1)];

const dish = (): Shape => path('M-6.6 0.6Q0 10 6.6 0.6ZM0 5.3L-2.6 7.8H2.6Z', CONTROL);

export const enhancedSensors = (): Glyph => [dish(), dot(0, -1.2, 1.1), path('M-3.6 -3.2Q0 -6.8 3.6 -3.2', HEAVY)];
export const superiorSensors = (): Glyph => [...enhancedSensors(), path('M-6 -5Q0 -10.4 6 -5', HEAVY)];

const jamming = (): Shape => path('M-5 0L-3.2 -3.2L-1 3.2L1 -3.2L3.2 3.2L5 0', HEAVY);

export const ecm = (): Glyph => [square(13, DEFENCE), jamming()];
export const areaEcm = (): Glyph => [circle(0, 0, 7.4, { ...DEFENCE, dash: 1.9 }), jamming()];
export const weasel = (mark: string): Glyph => [
  path('M-6.4 7V-1A6.4 6.4 0 0 1 6.4 -1V7L3.2 4.8L0 7L-3.2 4.8Z', DEFENCE),
  letters(mark, 6.5, -0.4),
];
export const suicideCharge = (): Glyph => [square(13, outline('red')), star(8, 6, 2.4, SOLID)];
export const mineSweeper = (): Glyph => [
  path('M0 7.4L-7.4 -5.4H7.4Z', DEFENCE),
  path('M-3.4 -1.2H3.4M0 -4.6V2.2M-2.4 -3.6L2.4 1.2M2.4 -3.6L-2.4 1.2'),
  dot(0, -1.2, 1.9),
];
export const ortillery = (): Glyph => [
  path('M-7.4 7Q0 -1 7.4 7Z', outline('red')),
  path('M-1.3 -7.4H1.3V-2.6H4L0 2L-4 -2.6H-1.3Z', SOLID),
];
export const crewStar = (radius: number): Shape => star(5, radius, radius * 0.42, SOLID);
export const damageControl = (): Glyph => [circle(0, 0, 6.2, CONTROL), crewStar(5)];
export const marines = (): Glyph => [
  path('M-5.6 -6.6H5.6V1Q5.6 5 0 7.4Q-5.6 5 -5.6 1Z', CONTROL),
  path('M-3.4 -1L0 -3.8L3.4 -1M-3.4 2.6L0 -0.2L3.4 2.6', { lineWidth: 1.4 }),
];

/** A generator under one arc for each level. */
function shielding(levels: number, generator: Shape): Glyph {
  const radii = [[6.4], [5.4, 8], [4.6, 6.7, 8.8]][Math.min(levels, 3) - 1] ?? [];
  const arcs = radii.map((radius) => `M${curve(-62, 62, radius)}`).join('');
  return [group(0, 1.4 + levels / 2, [generator, path(arcs, { lineWidth: 1.3 })])];
}

function enclosing(levels: number, generator: Shape): Glyph {
  return [circle(0, 0, 7.4, { ...DEFENCE, ...HEAVY }), ...(levels > 1 ? [circle(0, 0, 5.2, HEAVY)] : []), generator];
}

export const screen = (levels: number): Glyph => shielding(levels, dot(0, 0, 2.9));
export const advancedScreen = (levels: number): Glyph => shielding(levels, star(4, 4.2, 1.7, SOLID));
export const areaScreen = (levels: number): Glyph => enclosing(levels, dot(0, 0, 2.6));
export const advancedAreaScreen = (levels: number): Glyph => enclosing(levels, star(4, 4.2, 1.7, SOLID));
export const armouredHull = (level: number): Glyph => [
  regular(8, 7.4, { ...DEFENCE, lineWidth: 2 }, 22.5),
  letters(level, 8),
];
export const stealthField = (): Glyph => [circle(0, 0, 7.2, DEFENCE), stealthMark(1)];
export const holofield = (): Glyph => [
  group(-2.6, 0, [regular(4, 5.2, { dash: 1.2 })]),
  group(2.6, 0, [regular(4, 5.2, { dash: 1.2 })]),
  regular(4, 3.4, SOLID),
];
export const reflexField = (): Glyph => [
  rect(-7, 3.6, 14, 3, DEFENCE),
  path('M-6 -6.4L0 3L4.4 -3.8', HEAVY),
  path('M6.4 -7L6 -2L2 -4.6Z', SOLID),
];
export const shroud = (): Glyph => [
  path('M-4.2 5A3.4 3.4 0 0 1 -4.6 -1.7A4.4 4.4 0 0 1 4 -2.2A3.6 3.6 0 0 1 4.2 5Z', DEFENCE),
  dot(0, 0.8, 1.6),
];
export const cloakingDevice = (): Glyph => [square(13, DEFENCE), path('M6.5 -6.5V6.5H-6.5Z', SOLID)];
export const cloakingField = (): Glyph => [
  circle(0, 0, 6.8, DEFENCE),
  path('M0 -6.8A6.8 6.8 0 0 1 0 6.8A9 9 0 0 0 0 -6.8Z', { fill: 'black' }),
];
export const originalCloak = (): Glyph => [square(13, SOLID), circle(0, 0, 4.2, { fill: 'white', stroke: 'none' })];

/** A flying wing: the mark of stealth, in a field's icon and at the end of a hull row. */
export function stealthMark(scale: number): Shape {
  return group(0, 0, [path('M0 -3.8L5.2 2.2L2.6 1L0 2.8L-2.6 1L-5.2 2.2Z', SOLID)], { scale });
}

export const hold = (mark: string): Glyph => [path('M-7 -4L-4 -7H4L7 -4V7H-7Z', CONTROL), letters(mark, 9, 0.4)];
export const shipyard = (): Glyph => [
  path('M-3 -7H-7V7H-3M3 -7H7V7H3M-7 0H-4M7 0H4', HEAVY),
  path('M0 -5.4L3 5H-3Z', CRAFT),
];
export const launchTube = (): Glyph => [rect(-4.6, -7.6, 9.2, 15.2, CRAFT), path('M0 -5L2.8 3.6H-2.8Z', SOLID)];
export const catapult = (): Glyph => [
  rect(-4.6, -7.6, 9.2, 15.2, CRAFT),
  path('M0 -6.4L2.8 0H-2.8Z', SOLID),
  path('M-2.8 3L0 1.4L2.8 3M-2.8 5.8L0 4.2L2.8 5.8', { lineWidth: 0.9 }),
];
export const magazine = (round: Glyph): Glyph => [rect(-7.6, -6.4, 15.2, 12.8, { ...CONTROL, radius: 2.5 }), ...round];
export const turret = (): Glyph => [
  rect(-3.2, -8.6, 2, 6, SOLID),
  rect(1.2, -8.6, 2, 6, SOLID),
  path('M-5.6 6V1A5.6 5.6 0 0 1 5.6 1V6Z', CONTROL),
];

export const spicule = (): Glyph => [star(7, 7.4, 3, LIVING), dot(0, 0, 1.4)];
export const cortex = (): Glyph => [path('M-7.6 0Q0 -11 7.6 0Q0 11 -7.6 0Z', LIVING), dot(0, 0, 2.8)];
export const screenNode = (): Glyph => [
  path('M-7.4 3A7.4 8.6 0 0 1 7.4 3Q0 -6 -7.4 3Z', LIVING),
  path('M0 0Q5.4 3.6 0 7Q-5.4 3.6 0 0Z', SOLID),
];
export const generator = (power: number | string): Glyph => [star(12, 7.8, 6.2, outline('amber')), letters(power, 7.5)];

/** A player's own system, known by its letters. */
export function lettered(mark: string): Glyph {
  const size = mark.length > 1 ? 6 : 9;
  const width = Math.max(14.6, textWidth(mark, { size, bold: true }) + 1.6);
  return [rect(-width / 2, -6, width, 12, { ...CONTROL, radius: 4 }), letters(mark, size)];
}

export const unknown = (): Glyph => [square(14, { dash: 1.75 }), letters('?', 10)];

// The bottom row, and homes for small craft. Each fits a square of 22 points.

export const drive = (thrust: number): Glyph => [
  path('M0 -10L9 -3V10H-9V-3Z', CONTROL),
  letters(thrust, thrust > 99 ? 7 : 12, 2.4),
];
export const advancedDrive = (thrust: number): Glyph => [...drive(thrust), path('M0 -10L9 -3L0 -6L-9 -3Z', SOLID)];
export const halfDrive = (): Glyph => [path('M0 -6L5.4 -2V6H-5.4V-2Z', CONTROL), letters('½', 8, 1.4)];
export const driveNode = (): Glyph => [
  path('M0 -10C9 -5 10 3 7 10Q3.5 5 0 10Q-3.5 5 -7 10C-10 3 -9 -5 0 -10Z', LIVING),
  dot(0, 0, 2.8),
];

const wave = (y = 0): Shape => path(`M-6.4 ${y}q3.2 -8 6.4 0q3.2 8 6.4 0`, { lineWidth: 1.3 });

export const ftl = (): Glyph => [square(18, CONTROL), wave()];
export const advancedFtl = (): Glyph => [square(18, CONTROL), wave(-2.2), wave(2.2)];
export const ftlNode = (): Glyph => [square(18, { ...LIVING, radius: 7 }), wave()];

export const flaw = (): Glyph => [square(13, CONTROL), path('M1.6 -6.5L-2.4 -1.4L2.4 1L-1.6 6.5', { lineWidth: 1.4 })];
export const bridge = (): Glyph => [square(13, CONTROL), letters('B')];
export const lifeSupport = (): Glyph => [square(13, CONTROL), letters('L')];
export const powerCore = (): Glyph => [square(13, CONTROL), letters('P')];

const BAY = 'M0 -10.6L10 10H-10Z';

export const hangar = (mark: string): Glyph => [path(BAY, CRAFT), letters(mark, mark.length > 1 ? 7 : 9, 4.6)];
export const fighterRack = (mark: string): Glyph => [...hangar(mark), path('M-7 -3V-10.4H7V-3', HEAVY)];
export const gunboatRack = (): Glyph => [
  path('M-9.6 -9V10H9.6V-9', { lineWidth: 1.4 }),
  path('M0 -9L5.6 -1V7H-5.6V-1Z', CRAFT),
  letters('G', 8, 1.8),
];
export const womb = (): Glyph => [
  path('M0 -10.4C6 -10.4 9 -1 9 3A9 7.4 0 0 1 -9 3C-9 -1 -6 -10.4 0 -10.4Z', LIVING),
  group(0, 1.6, dotsAround(6, 4.2, 1.3)),
];
export const gunboat = (mark: string): Glyph => [path('M0 -5.3L5 -2.4V5.2H-5V-2.4Z', CRAFT), letters(mark, 6, 1.3)];
export const gunboatSquadron = (): Glyph => [path('M0 -10L7 -1V9H-7V-1Z', CRAFT), letters('G', 9, 2.4)];
export const fighter = (): Glyph => [path('M0 -4L3.9 3.9H-3.9Z', { fill: 'blue' })];
