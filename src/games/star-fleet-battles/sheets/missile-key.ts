import { chunk, compact, range, uniq, uniqBy } from 'es-toolkit';
import { label, row, stack, type Block } from '../../../drawing/blocks';
import type { Launcher } from '../house-rules/asm/launchers';
import { nameOfItem } from '../house-rules/asm/missile';
import { technologyOf } from '../house-rules/asm/tables';
import type { LoadItem, Rules } from '../schema';
import { droneRound, SPEED_NAMES } from '../ship/rounds';
import { DRONE_MODULES, DRONE_SPEEDS, DRONE_TYPES } from '../tables/drones';
import { CAPTION } from './boxes';
import { startOf } from './missile-start';

export const SPEEDS = [20, 24, 28, 32];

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
  ['Launch', 'Turn and impulse'],
  ['Energy', 'What it has in flight'],
];

/** Names that are themselves abbreviations. */
const SPELT_OUT: Record<string, string> = {
  ADD: 'Anti-drone round',
  ECM: 'EW pack: countermeasures',
  ECCM: 'EW pack: counter-countermeasures',
};

const PLACES: Partial<Record<Launcher['kind'], Entry>> = {
  link: ['ML', 'On that mech link'],
  fighter: ['FT', 'For that fighter'],
  cargo: ['CG', 'In cargo'],
};

/** What the missiles' labels say beyond a launcher's letter and a number. */
function labelMarks(launchers: readonly Launcher[]): Entry[] {
  const armed = launchers.filter(({ missiles }) => missiles.length > 0);
  const stranger = armed.flatMap(({ missiles }) => missiles).find(({ label }) => label.includes('+'));
  return compact([
    ...uniq(armed.map(({ kind }) => PLACES[kind])),
    stranger && [stranger.label, 'With +, an ASM beyond the loadout'],
  ]);
}

/** The short names in the loads. A drone's is explained part by part, as there is no end to their kinds. */
function loadMarks(items: readonly LoadItem[], year: number): Entry[] {
  const fittings = items.filter(({ kind }) => kind !== 'drone').map((item) => nameOfItem(item, year));
  const chosen = items.flatMap((item) => (item.kind === 'drone' ? [item.drone] : []));
  const rounds = chosen.map((drone) => droneRound(drone, year));
  const drones = rounds.map(({ drone }) => drone);
  const modules = rounds.flatMap(({ short, drone }) =>
    drone.modules.map((id) => ({ model: short.replace(/ .*/, ''), ...DRONE_MODULES[id] })),
  );
  const types = Object.keys(DRONE_TYPES).filter((type) => chosen.some((drone) => drone.type === type));
  return compact([
    ...[...new Map(fittings.map(({ short, name }) => [short, name]))].map(
      ([short, name]): Entry | false => short !== name && [short, SPELT_OUT[short] ?? name],
    ),
    types.length > 0 && [types.join(', '), 'Drone of that type'],
    ...DRONE_SPEEDS.map((speed): Entry | false => {
      const isMarked = speed in SPEED_NAMES && drones.some((drone) => !drone.fixedSpeed && drone.speed === speed);
      return isMarked && [`-${SPEED_NAMES[speed]}`, `Drone of speed ${speed}`];
    }),
    // Each is shown on a drone that has it, since by itself ECM is a pack, and a is an armor box.
    ...uniqBy(modules, ({ short }) => short).map(({ model, short, name }): Entry => [
      `${model} ${short}`,
      `On a drone: ${name}`,
    ]),
  ]);
}

/** Only those that these missiles' records have. */
function marksOf(launchers: readonly Launcher[], rules: Rules): Entry[] {
  const missiles = launchers.flatMap(({ missiles }) => missiles);
  const starts = launchers.flatMap((launcher) => launcher.missiles.map((each) => startOf(each, launcher, rules)));
  const kinds = new Set(starts.map(({ kind }) => kind));
  const arcs = uniq(compact(starts.map((start) => start.kind === 'ready' && start.arc)));
  const marks: (Entry | false)[] = [
    missiles.some(({ figures }) => SPEEDS.some((speed) => speed > figures.topSpeed)) && [
      '-',
      'That speed is out of reach',
    ],
    launchers.some(({ kind, missiles }) => kind !== 'launcher' && missiles.length > 0) && [
      'Hold -',
      'Its energy cannot be held',
    ],
    missiles.some(({ figures }) => figures.spare.gt(0)) && ['spare', 'Beyond its speed, to break tractors'],
    ...labelMarks(launchers),
    arcs.length > 0 && [arcs.join(', '), 'Firing arc'],
    ...loadMarks(
      missiles.flatMap(({ asm }) => asm.load),
      rules.year,
    ),
    missiles.some(({ asm, figures }) => figures.toughness > technologyOf(asm.x).toughness) && ['a', 'Armor box'],
    rules.crippledMissiles && ['C', 'The box that cripples it (FD?.27a)'],
    rules.crippledMissiles &&
      missiles.some(({ asm }) => asm.warhead !== 'bomb') && ['Warhead', 'In brackets, once crippled'],
    kinds.has('loading') && ['After', 'Loaded after that turn; starts bare unless its row says so'],
    kinds.has('prepared') && ['Prepared', 'In storage with its whole load (FD?.66)'],
    kinds.has('no-crew') && ['No crew', 'No deck crew can load it, so it is never ready'],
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
