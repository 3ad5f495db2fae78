import { exact, type Amount } from '../../../core/exact';
import { plural } from '../../../core/words';
import { EMPTY, heading, label, paragraph, row, runsWithin, stack, tagged, type Block } from '../../../drawing/blocks';
import { shortened } from '../../../drawing/measure';
import type { Ink } from '../../../drawing/shapes';
import { boxTrack, damageCells, type Cell } from '../../../drawing/tracks';
import { DRIVES } from '../ship/drives';
import { armourFactor, computerInUse } from '../ship/hull';
import { SYSTEM_NAMES } from '../ship/parts';
import { DIGITS } from '../ship/usp';
import { bearing, type Batteries } from '../ship/weapons';
import { partsOf, type Ship } from '../schema';
import { COMPUTERS } from '../tables/computers';
import { SCREEN_KINDS } from '../tables/screens';
import { POSITIONS } from '../tables/weapons';
import { roundedUp, showFigure, showTons } from '../ship/units';
import { across, BODY, BOX, SMALL, STRONG } from './common';
import { perBox } from './per-box';

const LONGEST_TRACK = 40;
const FUEL_BOXES = 20;
const LEAST_FUEL_BOX = 10;
const TRACK_GAP = 9;
const COLUMNS = { factor: 120, bearing: 144, track: 186, boxes: 286 };

interface Track {
  name: string;
  part: string;
  cells: Cell[];
}

/** A factor's boxes count down to 1. Each is named by its factor, so it stays the same box after a refit. */
function factorCells(
  id: string,
  factor: number,
  fill?: Ink,
  spell = (each: number): string => (each < 100 ? `${each}` : ''),
): Cell[] {
  const step = Math.ceil(factor / LONGEST_TRACK);
  const cells: Cell[] = [];
  for (let each = factor; each > 0; each -= step) cells.push({ box: `${id}:${each}`, text: spell(each), fill });
  return cells;
}

/** Boxes for so many things, and what one box stands for where that is more than one. */
function tally(id: string, count: number, fill?: Ink): { cells: Cell[]; each: string } {
  const each = perBox(count);
  return {
    cells: damageCells(id, Math.ceil(count / each), { fill }),
    each: each > 1 ? `, ${showFigure(each)} a box` : '',
  };
}

/** Hits take whole batteries until one is left, and then that battery's factor. */
function batteryRow(batteries: Batteries, tons: number, width: number): Block {
  const { part, position, weapon, name, factor, count } = batteries;
  const id = `${part}/${weapon}`;
  const fill = position === 'sand' || position === 'repulsor' ? 'green' : 'red';
  const spell = (each: number): string => DIGITS[each] ?? '';
  const { cells, each } = tally(id, count > 1 ? count : 0, fill);
  const factors = factorCells(`${id}/factor`, factor, count > 1 ? undefined : fill, spell);
  const words = paragraph(`${name}${each}`, COLUMNS.factor - 2, STRONG);
  const figure = (value: string, room: number): Block =>
    heading(value, room, { size: 8.5, bold: true, align: 'middle' });
  const cellsAcross = across(
    width,
    [0, words],
    [COLUMNS.factor, figure(spell(factor), COLUMNS.bearing - COLUMNS.factor)],
    [COLUMNS.bearing, figure(`${bearing(count, tons)} / ${count}`, COLUMNS.track - COLUMNS.bearing)],
    [COLUMNS.track, boxTrack(factors, factors.length, BOX)],
    [COLUMNS.boxes, boxTrack(cells, 5 * Math.floor((width - COLUMNS.boxes) / (5 * BOX)), BOX)],
  );
  return tagged(cellsAcross, { part });
}

function batteryRows({ blueprint, evaluation }: Ship, width: number): Block[] {
  const { batteries } = evaluation.details;
  if (batteries.length === 0) return [];
  const centred = (words: string, room: number): Block => paragraph(words, room, { ...SMALL, align: 'middle' });
  const headings = across(
    width,
    [0, label('Each battery', SMALL)],
    [COLUMNS.factor, centred('Factor', COLUMNS.bearing - COLUMNS.factor)],
    [COLUMNS.bearing, centred('Bear / all', COLUMNS.track - COLUMNS.bearing)],
    [COLUMNS.track, label('Factor of the last battery', SMALL)],
    [COLUMNS.boxes, batteries.some(({ count }) => count > 1) ? label('Batteries', SMALL) : EMPTY],
  );
  const order = Object.keys(POSITIONS).reverse();
  const sorted = batteries.toSorted((a, b) => order.indexOf(a.position) - order.indexOf(b.position));
  return [headings, ...sorted.map((each) => batteryRow(each, blueprint.tons, width))];
}

function fuelTrack(tons: Amount): Track {
  const boxes = Math.min(FUEL_BOXES, roundedUp(exact(tons).div(LEAST_FUEL_BOX)));
  const each = boxes === FUEL_BOXES ? exact(tons).div(boxes) : LEAST_FUEL_BOX;
  return {
    name: boxes > 1 ? `Fuel, ${showTons(each)} a box` : 'Fuel',
    part: 'fuel',
    cells: damageCells('fuel', boxes, { fill: 'amber' }),
  };
}

function counted(name: string, part: string, count: number, fill?: Ink): Track {
  const { cells, each } = tally(part, count, fill);
  return { name: `${name}${each}`, part, cells };
}

function systemTracks({ blueprint, rules, evaluation: { details } }: Ship): Track[] {
  const { ratings, crew, fuel } = details;
  const rated = (name: string, part: string, factor: number, fill: Ink): Track => ({
    name,
    part,
    cells: factorCells(part, factor, fill),
  });
  const fib = blueprint.computer?.endsWith('fib') ? ', fib' : '';
  return [
    ...DRIVES.map((drive) => rated(SYSTEM_NAMES[drive], drive, ratings[drive], 'blue')),
    rated(`Computer${fib}`, 'computer', computerInUse(blueprint).number, 'blue'),
    counted('Bridge', 'bridge', blueprint.bridge ? 1 : 0, 'blue'),
    rules.crewSections
      ? counted('Crew sections', 'crew', crew.damageSections, 'blue')
      : rated('Crew', 'crew', `${crew.total}`.length, 'blue'),
    { ...counted('Frozen watches', 'frozen', blueprint.crew.frozenWatches, 'blue'), part: 'crew' },
    rated('Armour', 'armour', armourFactor(blueprint), 'green'),
    ...SCREEN_KINDS.map((screen) => rated(SYSTEM_NAMES[screen], screen, blueprint[screen], 'green')),
    fuelTrack(fuel.tons),
  ];
}

/** One spare is a track like the system's own; several are a box each. */
function spareTracks({ blueprint }: Ship): Track[] {
  const spare = (name: string, { id, count }: { id: string; count: number }, factor: number): Track =>
    count === 1
      ? { name: `Spare ${name}`, part: id, cells: factorCells(id, factor) }
      : counted(`Spare ${name}-${factor}`, id, count);
  return [
    ...partsOf(blueprint, 'spare').map((each) => spare(SYSTEM_NAMES[each.system].toLowerCase(), each, each.rating)),
    ...partsOf(blueprint, 'spare-computer').map((each) => spare('computer', each, COMPUTERS[each.model].number)),
    ...partsOf(blueprint, 'spare-bridge').map(({ id, count }) => counted('Spare bridge', id, count)),
  ];
}

function carriedTracks({ blueprint }: Ship): Track[] {
  const squadrons = counted('Fighter squadrons', 'fighterSquadrons', blueprint.fighterSquadrons, 'violet');
  const numbered = squadrons.cells.length === blueprint.fighterSquadrons && squadrons.cells.length < 100;
  return [
    {
      ...squadrons,
      cells: squadrons.cells.map((cell, index) => (numbered ? { ...cell, text: `${index + 1}` } : cell)),
    },
    ...partsOf(blueprint, 'craft').map(({ id, name, count }) => counted(name || 'Craft', id, count, 'violet')),
    ...partsOf(blueprint, 'launch-tube').map(({ id, count }) => counted('Launch tubes', id, count, 'violet')),
    ...partsOf(blueprint, 'custom').flatMap(({ id, part, count }) => {
      const shots = counted(`${part.name}: ${plural(part.shots * count, 'shot')}`, `${id}/shots`, part.shots * count);
      return [counted(part.name, id, count), { ...shots, part: id }];
    }),
  ];
}

function trackBlock({ name, part, cells }: Track, width: number): Block {
  const boxes = boxTrack(cells, 10 * Math.floor(width / (10 * BOX)), BOX);
  const style = { ...BODY, size: 6.5 };
  return tagged(
    stack([label(shortened(name.replace(/\s+/g, ' '), Math.max(boxes.width, 120), style), style), boxes], 0.5),
    { part },
  );
}

/** A row for each sort of battery, then a track for everything else that damage reduces. */
export function combatRows(ship: Ship, width: number): Block[] {
  const tracks = [...systemTracks(ship), ...spareTracks(ship), ...carriedTracks(ship)]
    .filter(({ cells }) => cells.length > 0)
    .map((track) => trackBlock(track, width));
  const lines = runsWithin(tracks, width, TRACK_GAP, (block) => block.width).map((run) => row(run, TRACK_GAP));
  return [...batteryRows(ship, width), ...lines];
}
