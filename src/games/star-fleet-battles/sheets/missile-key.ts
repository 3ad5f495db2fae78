import { chunk, range } from 'es-toolkit';
import { label, row, stack, type Block } from '../../../drawing/blocks';
import type { Launcher } from '../house-rules/asm/launchers';
import { carried } from '../house-rules/asm/missile';
import { startsPrepared } from '../house-rules/asm/readiness';
import { FITTINGS, PACK_KINDS, technologyOf } from '../house-rules/asm/tables';
import type { Rules } from '../schema';
import { CAPTION } from './boxes';

export const SPEEDS = [16, 20, 24, 28, 32];

type Entry = [mark: string, meaning: string];

const MEANING = { size: 6.5 };
const MARK = { ...MEANING, bold: true };
const GAP = { afterMark: 4, betweenColumns: 14, under: 1.5 };

const HEADINGS: Entry[] = [
  ['Ch', 'Control channels'],
  ['A hex', 'Priming energy for one hex'],
  [`${SPEEDS[0]} to ${SPEEDS.at(-1)}`, 'Priming energy for that speed'],
  ['Planned', 'Speed, and its priming energy'],
  ['Hold', 'Energy to keep it primed'],
];

/** Only those that these missiles' records have. */
function marksOf(launchers: readonly Launcher[], rules: Rules): Entry[] {
  const missiles = launchers.flatMap(({ missiles }) => missiles);
  const packs = PACK_KINDS.filter((kind) => kind !== 'ew' && missiles.some(({ asm }) => carried(asm, kind) > 0));
  const marks: (Entry | false)[] = [
    missiles.some(({ figures }) => SPEEDS.some((speed) => speed > figures.topSpeed)) && [
      '-',
      'That speed is out of reach',
    ],
    launchers.some(({ kind, missiles }) => kind !== 'launcher' && missiles.length > 0) && [
      'Hold -',
      'Its energy cannot be held',
    ],
    ...packs.map((kind): Entry => [FITTINGS[kind].short, FITTINGS[kind].name]),
    missiles.some(({ asm, figures }) => figures.toughness > technologyOf(asm.x).toughness) && ['a', 'Armor box'],
    rules.crippledMissiles && ['C', 'The box that cripples it (FD?.27a)'],
    rules.crippledMissiles &&
      missiles.some(({ asm }) => asm.warhead !== 'bomb') && ['Warhead', 'In brackets, once crippled'],
    missiles.some(({ loadedAfter }) => loadedAfter) && [
      'After',
      'Stored; its load is complete after that turn. It starts bare unless its row says otherwise',
    ],
    missiles.some((each) => !each.inLauncher && startsPrepared(each, rules)) && [
      'Prepared',
      'In storage with its whole load (FD?.66)',
    ],
  ];
  return marks.filter((mark) => mark !== false);
}

function column(entries: readonly Entry[]): Block {
  const marks = entries.map(([mark]) => label(mark, MARK));
  const meanings = entries.map(([, meaning]) => label(meaning, MEANING));
  return row([stack(marks), stack(meanings)], GAP.afterMark);
}

/** The title of the missile records, and beside it their key, in columns as short as the width allows. */
export function missileKey(launchers: readonly Launcher[], rules: Rules, width: number): Block {
  const entries = [...HEADINGS, ...marksOf(launchers, rules)];
  const title = label('ANTI-SHIP MISSILES', CAPTION);
  const inLines = (lines: number): Block => row([title, ...chunk(entries, lines).map(column)], GAP.betweenColumns);
  const key = inLines(range(1, entries.length).find((lines) => inLines(lines).width <= width) ?? entries.length);
  return { ...key, height: key.height + GAP.under };
}
