import { compact, groupBy, uniq } from 'es-toolkit';
import type { Holder } from '../../../core/holder';
import { plural } from '../../../core/words';
import { EMPTY, flow, label, paragraph, place, row, stack, tagged, type Block } from '../../../drawing/blocks';
import { rect, type Ink } from '../../../drawing/shapes';
import { boxTrack } from '../../../drawing/tracks';
import { isOnCraft } from '../house-rules/magazines/craft';
import { countIn } from '../house-rules/magazines/holders';
import { isDrawnOn, roundsFor, turnsFrom, type Demand } from '../house-rules/magazines/magazines';
import { ordnanceOf, type Endurance } from '../house-rules/magazines/ordnance';
import {
  isFixed,
  KIND_IDS,
  KINDS,
  ROUNDS,
  sortOf,
  WARHEADS,
  type Kind,
  type Warhead,
} from '../house-rules/magazines/rounds';
import { partsOf, type Ship } from '../schema';
import { showCredits, showFigure } from '../ship/units';
import { across, BODY, BOX, note, ROW_GAP, SMALL, STRONG } from './common';
import { batteriesLeft, launchersEach, launchersLeft, ordnanceLeft, type Damaged } from './losses';

const MOST_BOXES = 60;
const COLUMNS = { rounds: 120, boxes: 186, remarks: 320 };
const LEAST_REMARKS = 130;
const TALLY_WIDTH = 30;
const TRANSFER_WIDTH = 90;
const TINTS: Record<Warhead, Ink | undefined> = { conventional: undefined, nuclear: 'amber', bombardment: 'blue' };

const space = (width: number): Block => ({ width, height: BOX, shapes: [rect(0, 0, width, BOX)] });

/** A box for each turn of fire, numbered; then the odd rounds that make less than a turn. */
function turnBoxes(turns: number, odd: number, fill: Ink | undefined, width: number): Block {
  const shown = Math.min(turns, MOST_BOXES);
  const cells = Array.from({ length: shown }, (_, turn) => ({ fill, text: `${turn + 1}` }));
  const perRow = 10 * Math.floor(width / (10 * BOX));
  const boxes = boxTrack(cells, perRow, BOX);
  if (odd === 0 && turns === shown) return boxes;
  const more = compact([turns > shown && plural(turns - shown, 'turn'), odd > 0 && plural(odd, 'round')]);
  const rest = label(turns === 0 ? 'Less than a turn' : `+ ${more.join(' and ')}`, { ...SMALL, size: 7.5 });
  const x = (((shown - 1) % perRow) + 1) * BOX + 4;
  if (shown === 0 || x + rest.width > width) return stack([boxes, rest]);
  const shapes = [...boxes.shapes, place(rest, x, boxes.height - BOX)];
  return { width: Math.max(boxes.width, x + rest.width), height: boxes.height, shapes };
}

/** A line for each warhead. What the craft hold is fired with the first combat rounds, so that the boxes add up to the turns of fire. */
function loadLines({ kind, launchers, rounds, onCraft }: Endurance, left: Demand, width: number): Block[] {
  const split = COLUMNS.boxes - COLUMNS.rounds;
  const bombarding = launchers.own > 0 ? { ...left, craft: 0 } : left;
  const first = WARHEADS.find((each) => each !== 'bombardment' && rounds[each] > 0) ?? 'conventional';
  let unfired = onCraft;
  return WARHEADS.flatMap((warhead) => {
    const count = rounds[warhead];
    if (count === 0 && (warhead !== first || onCraft === 0)) return [];
    const carried = warhead === first && onCraft > 0 && `${showFigure(onCraft)} on craft`;
    // Conventional goes without saying where that keeps the sum to one line.
    const sort = carried && warhead === 'conventional' ? '' : ` ${kind === 'sand' ? 'canisters' : warhead}`;
    const words = [count > 0 && `${showFigure(count)}${sort}`, carried].filter(Boolean).join(' + ');
    const name = paragraph(words, split - 2, BODY);
    const [firing, held] = warhead === 'bombardment' ? [bombarding, 0] : [left, unfired];
    if (!isDrawnOn(firing)) return name;
    const turns = turnsFrom(firing, count, held);
    unfired = Math.max(0, unfired - turns * firing.craft);
    return row([name, turnBoxes(turns, count - roundsFor(firing, turns, held), TINTS[warhead], width - split)], 2);
  });
}

/** What one battery or craft fires, and a space for the rounds of a turn in which only some do. A lone battery needs neither. */
function tally(ship: Ship, kind: Kind, left: Demand, damaged: Damaged, width: number): Block {
  const batteries = ship.evaluation.details.batteries.filter((each) => batteriesLeft(each, damaged) > 0);
  const sorts = [
    ...batteries.map((each) => ({ rounds: launchersEach(ship, kind, each), unit: 'battery', name: each.name })),
    ...partsOf(ship.blueprint, 'craft').map(({ launchers, name }) => ({
      rounds: left.craft > 0 ? launchers[kind] : 0,
      unit: 'craft',
      name: name || 'Craft',
    })),
  ].filter(({ rounds }) => rounds > 0);
  if (sorts.every(({ rounds }) => rounds >= left.own + left.craft)) return EMPTY;
  const rates = sorts.map(({ rounds, unit, name }) =>
    sorts.some((other) => other.unit === unit && other.rounds !== rounds)
      ? `${name}: ${showFigure(rounds)}`
      : `${showFigure(rounds)} a ${unit}`,
  );
  const words = uniq(rates).join('; ');
  const [line, room] = [label(words, SMALL), width - TALLY_WIDTH - 2];
  return row([line.width > room ? note(words, room, SMALL) : line, space(TALLY_WIDTH)], 2, 'middle');
}

function rateOf({ own, craft }: Demand, left: Demand): string {
  if (own === 0) return `${showFigure(craft)} a turn, by craft`;
  const working = left.own < own ? `${showFigure(left.own)} of ` : '';
  return `${working}${showFigure(own)} a turn${craft > 0 ? `, and ${showFigure(craft)} by craft` : ''}`;
}

function kindRow(ship: Ship, endurance: Endurance, width: number, damaged: Damaged, concealed: boolean): Block {
  const { kind, launchers } = endurance;
  const left = launchersLeft(ship, kind, damaged);
  const kindName = label(KINDS[kind].name, STRONG);
  const rate = paragraph(rateOf(launchers, left), COLUMNS.rounds - kindName.width - 6, { ...SMALL, size: 7.5 });
  const room = width - COLUMNS.rounds;
  const loads = concealed ? [] : loadLines(endurance, left, room);
  const body =
    loads.length > 0
      ? flow(
          [stack(loads, ROW_GAP), tally(ship, kind, left, damaged, room)].filter((each) => each !== EMPTY),
          room,
          4,
        )
      : label(concealed ? 'Not shown' : 'None aboard', BODY);
  return tagged(across(COLUMNS.rounds + body.width, [0, row([kindName, rate], 4)], [COLUMNS.rounds, body]), {
    part: launchers.own > 0 ? `ready-${kind}` : 'modular',
  });
}

/** Rounds that nothing aboard fires, each with a space for those that are handed over. */
function passedOnRow(kind: Kind, holders: readonly Holder[]): Block[] {
  const lines = WARHEADS.flatMap((warhead) => {
    const count = countIn(holders, (round) => round.kind === kind && round.warhead === warhead);
    if (count === 0) return [];
    const name = paragraph(
      `${showFigure(count)} ${kind === 'sand' ? 'canisters' : warhead}`,
      COLUMNS.boxes - COLUMNS.rounds - 2,
      BODY,
    );
    return row([name, space(TRANSFER_WIDTH), label('handed over', SMALL)], 2, 'middle');
  });
  if (lines.length === 0) return [];
  const [heading, body] = [
    row([label(KINDS[kind].name, STRONG), label('for other ships', { ...SMALL, size: 7.5 })], 4),
    stack(lines, ROW_GAP),
  ];
  return [across(COLUMNS.rounds + body.width, [0, heading], [COLUMNS.rounds, body])];
}

function roundsIn(holders: readonly Holder[]): string[] {
  return ROUNDS.flatMap((round) => {
    const count = countIn(holders, (each) => each === round);
    const name = round.kind === 'sand' ? 'canisters' : `${round.warhead} ${round.kind}`;
    return count > 0 ? [`${showFigure(count)} ${name}${sortOf(round.advanced)}`] : [];
  });
}

/** Where the rounds are, so that they add up to the log's. All launchers are one place, as are all fixed magazines and, in a campaign, all craft. */
function stowageLines(holders: readonly Holder[]): string[] {
  const places = groupBy(holders, (holder) => {
    if (isOnCraft(holder)) return 'On craft';
    if (holder.kind === 'ready') return 'Launchers';
    return isFixed(holder.id) ? 'Fixed magazines' : holder.name;
  });
  return Object.entries(places).flatMap(([where, within]) => {
    const rounds = roundsIn(within);
    return rounds.length > 0 ? [`${where}: ${rounds.join(', ')}.`] : [];
  });
}

/** Drawn from the holders, where a campaign puts what is really aboard. */
export function ammunitionRows(ship: Ship, width: number, damaged: Damaged, concealed = false): Block[] {
  const {
    evaluation: { holders, details },
    rules,
  } = ship;
  const { endurance, price, inCargo } = ordnanceOf(holders, details.demand, rules);
  const rows = endurance.map((each) => kindRow(ship, each, width, damaged, concealed));
  if (concealed || (rows.length === 0 && price.equals(0))) return rows;
  const magazines = holders.filter(({ kind }) => kind === 'magazine');
  for (const kind of KIND_IDS)
    if (!endurance.some((each) => each.kind === kind)) rows.push(...passedOnRow(kind, magazines));
  const { countsTowardSurrender } = ordnanceLeft(ship, damaged);
  const remarks = [
    ...stowageLines(holders),
    ...(price.gt(0) ? [`Worth ${showCredits(price)}.`] : []),
    ...(countsTowardSurrender ? ["Its missile factor counts toward a planet's surrender."] : []),
  ].join(' ');
  const hazard = `Ordnance in the hold: on each interior explosion roll 2D, and a 2 destroys the ship. Those rounds ${rules.cargoReloads ? 'are counted above, by the referee’s leave' : 'cannot be fired in this battle'}.`;
  // Most logs are short, and leave room for the remarks beside them.
  const log = stack(rows, ROW_GAP);
  const left = Math.max(log.width + 8, COLUMNS.remarks);
  const body =
    rows.length > 0 && width - left >= LEAST_REMARKS
      ? [across(width, [0, log], [left, paragraph(remarks, width - left, SMALL)])]
      : [...rows, paragraph(remarks, width, SMALL)];
  return [...body, paragraph(inCargo > 0 ? hazard : '', width, STRONG)];
}
