import { chunk, countBy, range } from 'es-toolkit';
import { EMPTY, label, place, row, tagged, type Block } from '../../../drawing/blocks';
import { crossedOff } from '../../../drawing/crosses';
import { centredText, circle, group, path, rect, type Shape } from '../../../drawing/shapes';
import { FRAME, type Details, type HullRow } from '../ship/details';
import { iconOf } from './icons';
import { crewStar, stealthMark } from './icons/systems';
import { blank, SMALL, SMALL_BOLD } from './lettering';

const BOX = 10.5;
const MIDDLE = BOX / 2;
const BEFORE_MARKS = 2.5;

const STAR = [crewStar(3.9)];
const SMALL_STAR = [crewStar(2.3)];
const REGENERATING = [path('M-2.2 0H2.2M0 -2.2V2.2')];
const CORNERS = [
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
] as const;

/** One row of the track. Its boxes are drawn once the place of each is known. */
interface Track {
  part: string;
  boxes: number;
  draw(index: number, x: number): Shape[];
  /** What stands at its end. */
  marks: Block;
}

function stars(count: number, x: number): Shape[] {
  if (count === 1) return [group(x, MIDDLE, STAR)];
  if (count > CORNERS.length) return [centredText(x, MIDDLE, String(count), SMALL_BOLD)];
  return CORNERS.slice(0, count).map(([across, down]) => group(x + 2.3 * across, MIDDLE + 2.3 * down, SMALL_STAR));
}

export const generatorBox = (row: number): string => `generator:${row}`;

/** Their boxes. A generator is lost by itself, or with the last box of its row. */
export function generatorsLost({ hullRows, power }: Details, damaged: ReadonlySet<string>): Set<string> {
  if (!power) return new Set();
  let before = 0;
  const lost = hullRows.flatMap(({ boxes }, row) => {
    const isRowLost = boxes > 0 && range(before, (before += boxes)).every((box) => damaged.has(`hull:${box}`));
    return isRowLost || damaged.has(generatorBox(row)) ? generatorBox(row) : [];
  });
  return new Set(lost);
}

function generatorMark(power: number, index: number): Block {
  const figure = label(String(power), { size: 7.5, bold: true });
  const width = Math.max(15, figure.width + 4);
  const shapes = [
    rect(0, 0.4, width, BOX - 0.8, { radius: 4.8, fill: 'amber', lineWidth: 1.1 }),
    centredText(width / 2, MIDDLE, String(power), { size: 7.5, bold: true }),
  ];
  return tagged({ width, height: BOX, shapes }, { box: generatorBox(index) });
}

function rowMarks({ threshold, stealthLeft, generator }: HullRow, index: number, generators?: string): Block {
  const stealth = iconOf('stealth', 9, () => [stealthMark(0.85)]);
  return row(
    [
      generator === undefined ? EMPTY : tagged(generatorMark(generator, index), { part: generators }),
      threshold === undefined ? EMPTY : label(threshold === 6 ? '6' : `${threshold}+`, { size: 7.5, bold: true }),
      stealthLeft === undefined ? EMPTY : row([stealth, label(String(stealthLeft), SMALL)], 0.5, 'middle'),
    ],
    2,
    'middle',
  );
}

/** The outermost layer is on top, as damage reaches it first. */
function armourTracks({ armour }: Details): Track[] {
  const tracks = armour.map(({ plain, regenerating }, layer): Track => ({
    part: FRAME.armour,
    boxes: plain + regenerating,
    draw: (index, x) => [
      circle(x, MIDDLE, MIDDLE - 0.7, { box: `armour:${layer}:${index}`, lineWidth: 0.8 }),
      ...(index < plain ? [] : [group(x, MIDDLE, REGENERATING)]),
    ],
    marks: EMPTY,
  }));
  return tracks.reverse();
}

function hullTracks({ hullRows, crewStars, parts }: Details): Track[] {
  const crew = countBy(crewStars, (box) => box - 1);
  const generators = parts.find((part) => part.kind === 'powerGenerators')?.id;
  let before = 0;
  return hullRows.map((hullRow, index) => {
    const first = before;
    before += hullRow.boxes;
    return {
      part: FRAME.hull,
      boxes: hullRow.boxes,
      draw: (box, x) => [
        rect(x - MIDDLE, 0, BOX, BOX, { box: `hull:${first + box}` }),
        ...stars(crew[first + box] ?? 0, x),
      ],
      marks: rowMarks(hullRow, index, generators),
    };
  });
}

/** Armour and hull. `width` is what they need so that no row is broken; `lines` breaks them to fit the room given. */
export function damageTrack(
  details: Details,
  damaged: ReadonlySet<string> = new Set(),
): { width: number; lines(room: number): Block[] } {
  const lost = generatorsLost(details, damaged);
  const armour = armourTracks(details);
  const tracks = [...armour, ...hullTracks(details).filter(({ boxes, marks }) => boxes + marks.width > 0)];
  const widthAt = (across: number): number =>
    Math.max(
      0,
      ...tracks.map(({ boxes, marks }) => Math.min(boxes, across) * BOX + (marks.width && marks.width + BEFORE_MARKS)),
    );
  const lines = (room: number): Block[] => {
    const across = widthAt(Infinity) <= room ? Infinity : Math.floor((room - widthAt(0)) / BOX);
    // The boxes stand on the centre line, if there is room to balance the marks at their ends.
    const indent = Math.min(widthAt(0), room - widthAt(across));
    const width = indent + widthAt(across);
    return tracks.flatMap((track, at) => {
      const runs = track.boxes > across ? chunk(range(track.boxes), across) : [range(track.boxes)];
      const drawn = runs.map((run, index) => {
        const shapes = run.flatMap((box, column) => track.draw(box, column * BOX + MIDDLE));
        const boxes = tagged({ width: run.length * BOX, height: BOX, shapes }, { part: track.part });
        const line = row(
          [boxes, index === runs.length - 1 ? crossedOff(track.marks, lost) : EMPTY],
          BEFORE_MARKS,
          'middle',
        );
        return { width, height: BOX, shapes: [place(line, indent, 0)] };
      });
      const apart = runs.length > 1 || at === armour.length - 1;
      return apart ? [...drawn, blank(width, runs.length > 1 ? 3 : 1.5)] : drawn;
    });
  };
  return { width: widthAt(Infinity), lines };
}
