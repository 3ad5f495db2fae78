import { compact, groupBy } from 'es-toolkit';
import { roomLeft } from '../../../core/holder';
import { columnsOf, row, runsWithin, stack, tagged, type Block } from '../../../drawing/blocks';
import { textWidth } from '../../../drawing/measure';
import type { SfbShip } from '../schema';
import { rackLimit, type Rack } from '../ship/racks';
import { holderOf } from '../ship/aboard';
import { roundOf } from '../ship/rounds';
import { BOX, LABEL, SMALL, wideBox } from './boxes';
import { LEAST_COLUMN, type Tile } from './masonry';
import { stackedTiles, titled, titleOfPiece } from './tiles';

/** A space is two boxes wide, so that a half-space round has a box of its own. */
const SPACE = 2 * BOX;
const MOST_CELLS = 200;
const TITLES: Partial<Record<Rack['kind'], string>> = {
  drone: 'Drone racks',
  'anti-drone': 'Anti-drones',
  plasma: 'Plasma racks',
  custom: 'Ammunition',
};

export const isOnSsd = ({ kind }: Rack): boolean => kind in TITLES;

/** As much of "IV-F ECM" as the cell has room for. The loadout page has it in full. */
function markOf(short: string, width: number): string {
  const forms = [short, short.replace(/ .*/, '*'), short.replace(/[- ].*/, ''), short.slice(0, 1)];
  return forms.find((form) => textWidth(form, SMALL) <= width - Math.min(3, width / 10)) ?? '';
}

const scaleOf = ({ kind }: Rack): number => (kind === 'custom' ? BOX : SPACE);

/** Each kind of round that is aboard, as its cells show it. */
function roundsIn(rack: Rack, ship: SfbShip): { round: string; count: number; width: number; text: string }[] {
  const { takes = [], load = {} } = holderOf(ship, rack.id) ?? {};
  return takes.flatMap(({ munition: { id }, room }) => {
    const [count, width] = [load[id], room.valueOf() * scaleOf(rack)];
    if (!count) return [];
    const short = roundOf(id, ship.rules.year)?.short ?? '';
    return [{ round: id, count, width, text: rack.kind === 'drone' ? markOf(short, width) : '' }];
  });
}

function noteOn(racks: readonly Rack[], ship: SfbShip, concealed: boolean): string {
  if (concealed) return racks.some(({ kind }) => kind === 'drone') ? 'Loads not shown.' : '';
  const marks = racks.flatMap((rack) => roundsIn(rack, ship).map(({ text }) => text));
  return compact([
    marks.includes('A') && 'A: anti-drone.',
    marks.some((text) => text.endsWith('*')) && '* See the loadout page.',
  ]).join(' ');
}

function cellsOf(rack: Rack, ship: SfbShip, concealed: boolean): Block[] {
  const holder = holderOf(ship, rack.id);
  if (!holder) return [];
  const times = (count: number, cell: Block): Block[] =>
    Array<Block>(Math.max(0, Math.min(count, MOST_CELLS))).fill(cell);
  if (concealed && rack.kind === 'drone') return times(rack.capacity, wideBox(SPACE));
  const rounds = roundsIn(rack, ship).flatMap(({ count, width, ...cell }) => times(count, wideBox(width, cell)));
  const empty = times(
    Math.floor((roomLeft(holder).valueOf() * scaleOf(rack)) / BOX),
    wideBox(BOX, { text: '–', fill: 'shade' }),
  );
  return [...rounds, ...empty].slice(0, MOST_CELLS);
}

/** Its number, a cell for each round, and its type. */
function rackRow(rack: Rack, ship: SfbShip, concealed: boolean): Block[] {
  const across = rack.kind === 'anti-drone' ? 6 * BOX : 8 * BOX;
  const lines = runsWithin(cellsOf(rack, ship, concealed), across, 0, ({ width }) => width).map((run) => row(run));
  const widest = stack(lines).width;
  // Left white, the end of a short line would pass for one more round.
  const filled = lines.map((line) => row([line, wideBox(widest - line.width, { fill: 'shade' })]));
  return columnsOf(filled, 20 * BOX).map((track) => {
    const end = (text: string): Block => wideBox(BOX, { text, fill: 'shade' }, LABEL, track.height);
    return tagged(row([end(rack.mark), track, ...(rack.type ? [end(rack.type)] : [])]), { part: rack.id });
  });
}

export function rackTiles(ship: SfbShip, concealed: boolean): Tile[] {
  const kinds = groupBy(ship.evaluation.details.racks.filter(isOnSsd), ({ kind }) => TITLES[kind] ?? '');
  return stackedTiles(
    Object.entries(kinds).flatMap(([title, racks]) => {
      const rows = racks.flatMap((rack) => rackRow(rack, ship, concealed));
      const limit = racks[0]?.kind === 'drone' && rackLimit(ship.blueprint, ship.evaluation.details);
      const note = compact([noteOn(racks, ship, concealed), limit && `Only ${limit.most} racks a turn (FD4.4).`]).join(
        ' ',
      );
      return runsWithin(rows, 12 * BOX, 2, ({ height }) => height).map((run, index) =>
        titled(titleOfPiece(title, index), LEAST_COLUMN, stack(run, 2), note),
      );
    }),
  );
}
