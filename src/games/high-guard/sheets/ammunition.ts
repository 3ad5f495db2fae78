import { groupBy } from 'es-toolkit';
import type { Holder } from '../../../core/holder';
import { plural } from '../../../core/words';
import { EMPTY, label, paragraph, place, row, stack, tagged, type Block } from '../../../drawing/blocks';
import type { Ink } from '../../../drawing/shapes';
import { boxTrack } from '../../../drawing/tracks';
import { countIn } from '../house-rules/magazines/holders';
import type { Demand } from '../house-rules/magazines/magazines';
import { ordnanceOf, type Endurance } from '../house-rules/magazines/ordnance';
import { isFixed, KINDS, READY_ROUNDS, ROUNDS, WARHEADS, type Warhead } from '../house-rules/magazines/rounds';
import type { Ship } from '../schema';
import { showCredits, showFigure } from '../ship/units';
import { across, BODY, BOX, ROW_GAP, SMALL, STRONG } from './common';
import { launchersLeft, type Damaged } from './losses';

const MOST_BOXES = 60;
const COLUMNS = { rounds: 120, boxes: 186, remarks: 320 };
const LEAST_REMARKS = 140;
const TINTS: Record<Warhead, Ink | undefined> = { conventional: undefined, nuclear: 'amber', bombardment: 'blue' };

/** A box for each turn of fire, numbered; then the odd rounds that make less than a turn. */
function turnBoxes(rounds: number, perTurn: number, fill: Ink | undefined, width: number): Block {
  const turns = Math.floor(rounds / perTurn);
  const shown = Math.min(turns, MOST_BOXES);
  const cells = Array.from({ length: shown }, (_, turn) => ({ fill, text: `${turn + 1}` }));
  const left = rounds - shown * perTurn;
  const perRow = 10 * Math.floor(width / (10 * BOX));
  const boxes = boxTrack(cells, perRow, BOX);
  if (left === 0) return boxes;
  const rest = label(`+ ${turns > shown ? `${plural(turns - shown, 'turn')} more` : plural(left, 'round')}`, {
    ...SMALL,
    size: 7.5,
  });
  const x = (((shown - 1) % perRow) + 1) * BOX + 4;
  if (shown === 0 || x + rest.width > width) return stack([boxes, rest]);
  const shapes = [...boxes.shapes, place(rest, x, boxes.height - BOX)];
  return { width: Math.max(boxes.width, x + rest.width), height: boxes.height, shapes };
}

function kindRow({ kind, launchers, rounds }: Endurance, left: Demand, width: number, concealed: boolean): Block {
  const { own, craft } = launchers;
  const [built, perTurn] = own > 0 ? [own, left.own] : [craft, left.craft];
  const rate = [
    `${perTurn < built ? `${showFigure(perTurn)} of ` : ''}${showFigure(built)} a turn${own > 0 ? '' : ', by craft'}`,
    own > 0 && left.craft > 0 && `craft take ${showFigure(left.craft * READY_ROUNDS)} to reload`,
  ];
  const kindName = label(KINDS[kind].name, STRONG);
  const name = row(
    [
      kindName,
      paragraph(rate.filter(Boolean).join('; '), COLUMNS.rounds - kindName.width - 6, { ...SMALL, size: 7.5 }),
    ],
    4,
  );
  const room = width - COLUMNS.rounds;
  const split = COLUMNS.boxes - COLUMNS.rounds;
  const loads = WARHEADS.filter((warhead) => rounds[warhead] > 0).map((warhead) =>
    row(
      [
        paragraph(`${showFigure(rounds[warhead])} ${kind === 'sand' ? 'canisters' : warhead}`, split - 2, BODY),
        perTurn === 0 ? EMPTY : turnBoxes(rounds[warhead], perTurn, TINTS[warhead], room - split),
      ],
      2,
    ),
  );
  const body = concealed
    ? label('Not shown', BODY)
    : loads.length > 0
      ? stack(loads, ROW_GAP)
      : label('None aboard', BODY);
  return tagged(across(COLUMNS.rounds + body.width, [0, name], [COLUMNS.rounds, body]), {
    part: own > 0 ? `ready-${kind}` : 'modular',
  });
}

/** Where the rounds are, so that they add up to the log's. All launchers are one place, as are all fixed magazines. */
function stowageLines(holders: readonly Holder[]): string[] {
  const places = groupBy(holders, ({ id, kind, name }) => {
    if (kind === 'ready') return 'Launchers';
    return isFixed(id) ? 'Fixed magazines' : name;
  });
  return Object.entries(places).flatMap(([where, within]) => {
    const rounds = ROUNDS.flatMap((round) => {
      const count = countIn(within, (each) => each === round);
      return count > 0
        ? [`${showFigure(count)} ${round.kind === 'sand' ? 'canisters' : `${round.warhead} ${round.kind}`}`]
        : [];
    });
    return rounds.length > 0 ? [`${where}: ${rounds.join(', ')}.`] : [];
  });
}

/** Drawn from the holders, where a campaign puts what is really aboard. */
export function ammunitionRows(ship: Ship, width: number, damaged: Damaged, concealed = false): Block[] {
  const {
    evaluation: { holders, details },
    rules,
  } = ship;
  const { endurance, price, inCargo, countsTowardSurrender } = ordnanceOf(holders, details.demand, rules);
  const rows = endurance.map((each) => kindRow(each, launchersLeft(ship, each.kind, damaged), width, concealed));
  if (concealed || (rows.length === 0 && price.equals(0))) return rows;
  const remarks = [
    ...stowageLines(holders),
    `Ordnance aboard: ${showCredits(price)}.`,
    ...(countsTowardSurrender ? ["Its missile factor counts toward a planet's surrender."] : []),
  ].join(' ');
  const hazard = `Ordnance in the hold: on each interior explosion roll 2D, and a 2 destroys the ship. It ${rules.cargoReloads ? 'is counted above, by the referee’s leave' : 'cannot be fired in this battle'}.`;
  // Most logs are short, and leave room for the remarks beside them.
  const log = stack(rows, ROW_GAP);
  const left = Math.max(log.width + 10, COLUMNS.remarks);
  const body =
    rows.length > 0 && width - left >= LEAST_REMARKS
      ? [across(width, [0, log], [left, paragraph(remarks, width - left, SMALL)])]
      : [...rows, paragraph(remarks, width, SMALL)];
  return [...body, paragraph(inCargo > 0 ? hazard : '', width, STRONG)];
}
