import { range, sortBy } from 'es-toolkit';
import { showDecimal } from '../../../core/exact';
import { grouped } from '../../../core/grouped';
import { flow, framed, label, place, row, runsWithin, stack, tagged, type Block } from '../../../drawing/blocks';
import { line, path, short } from '../../../drawing/shapes';
import type { SheetOptions } from '../../sheet-contract';
import { boxOf, isMagazine } from '../ship/boxes';
import type { FittedPart } from '../ship/details';
import { lookUp } from '../tables/kind';
import { MUNITIONS } from '../tables/munitions';
import { sideOf, type Mount } from './grid';
import { munitionIcon } from './icons';
import { blank, captioned, centredIn, evenRuns, NOT_SHOWN, SMALL, snug } from './lettering';
import type { Lot } from './rounds';

const PADDING = 2.5;
const CROSS = 16;
const DROP = 4;
const TALLEST_SLICE = 300;
const FEED_LINE = { lineWidth: 1 };

export interface Stowage extends Omit<SheetOptions, 'area'> {
  lots: ReadonlyMap<string, Lot[]>;
}

function lotMark({ munition, count, serial, tallied }: Lot): Block {
  const icon = tagged(munitionIcon(munition.id), { round: munition.id });
  if (tallied) return row([icon, label(`× ${showDecimal(count)}, fired: ________`, SMALL)], 1, 'middle');
  const icons = range(count).map(() => icon);
  const marks = count === 1 ? icon : framed(row(icons, -2.2), 0.4, { stroke: 'grey', lineWidth: 0.3, radius: 2 });
  return serial ? captioned(marks, serial) : marks;
}

/** A mark for every round, kind by kind. Standard salvos alone need no name, as in the Fleet Books. */
function roundMarks(lots: readonly Lot[], room: number): Block {
  const kinds = [...grouped(lots, ({ munition }) => munition.id).values()];
  const sections = kinds.map((kind) => {
    const [{ munition, count }] = kind;
    // Numbers of two figures are as wide as their marks, and would run together.
    const gap = kind.some(({ serial = '' }) => serial.length > 2) ? 3 : count > 1 ? 2 : 1;
    const rows = evenRuns(kind.map(lotMark), room, gap).map((run) => row(run, gap));
    const marks = stack(rows, gap, 'middle');
    const caption = (kinds.length > 1 && lookUp(MUNITIONS, munition.id)?.caption) || munition.name;
    return munition.id === 'salvo' && kinds.length === 1 ? marks : stack([snug(caption, room), marks], 0, 'middle');
  });
  return flow(sections, room, 5, 'middle');
}

/** The box of a part's rounds. Only a magazine is a system that damage can cross off, which it does beside the words. */
export function storeBox(part: FittedPart, { lots, concealed, damaged }: Stowage, width: number): Block {
  const box = isMagazine(part) ? boxOf(part, 0) : undefined;
  const isDamaged = box !== undefined && damaged?.has(box);
  const room = width - 2 * PADDING - (isDamaged ? CROSS + PADDING : 0);
  const own = lots.get(part.id) ?? [];
  const note = (words: string): Block => stack([snug(part.name, room), label(words, SMALL)], 0, 'middle');
  const contents = concealed && !part.custom ? note(NOT_SHOWN) : own.length > 0 ? roundMarks(own, room) : note('empty');
  const inside = isDamaged ? row([tagged(blank(CROSS, CROSS), { box }), contents], PADDING, 'middle') : contents;
  const tags = { part: part.id, box: isDamaged ? undefined : box };
  return tagged(framed(inside, PADDING, { radius: 3, lineWidth: 0.8 }), tags);
}

/** Launchers side by side, each with a lead to one line. Several rows are linked down their left edge. */
function launcherRow(launchers: readonly Block[], index: number, rows: number, room: number): Block {
  const icons = row(launchers, 0, 'end');
  const width = rows > 1 ? room : icons.width;
  const [left, middle, bus] = [(width - icons.width) / 2, short(width / 2), icons.height + 1];
  const isLast = index === rows - 1;
  let x = left;
  const leads = launchers.map((launcher) => {
    x += launcher.width;
    return `M${short(x - launcher.width / 2)} ${bus - 4}V${bus}H${middle}`;
  });
  const edge = rows > 1 ? `M${middle} ${bus}H0.5M0.5 ${index > 0 ? 0 : bus}V${isLast ? bus : bus + DROP}` : '';
  const trunk = isLast ? `M${middle} ${bus}v${DROP}` : '';
  return { width, height: bus + DROP, shapes: [path(leads.join('') + edge + trunk, FEED_LINE), place(icons, left, 0)] };
}

/**
 * Launchers joined to the stores that they draw on. A feed of any usual size is one block. A larger one comes in
 * slices of the full width, so that a page may end between them.
 */
export function feedOf(launchers: readonly Mount[], stores: readonly Block[], width: number): Block[] {
  const blocks = sortBy(launchers, [sideOf]).map((mount) => mount.block);
  const runs = runsWithin(blocks, width - DROP, 0, (block) => block.width);
  const link = { width: 1, height: DROP, shapes: [line(0.5, 0, 0.5, DROP, FEED_LINE)] };
  const pieces = [
    ...runs.map((run, index) => launcherRow(run, index, runs.length, width)),
    ...stores.map((store, index) => (index > 0 ? stack([link, store], 0, 'middle') : store)),
  ];
  const slices = runsWithin(pieces, TALLEST_SLICE, 0, (piece) => piece.height).map((run) => stack(run, 0, 'middle'));
  return slices.length === 1 ? slices : slices.map((slice) => centredIn(width, slice));
}
