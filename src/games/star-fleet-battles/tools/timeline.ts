import { exact, larger, showMixed, ZERO } from '../../../core/exact';
import { warning, type PlainFinding } from '../../../core/finding';
import { listed, plural } from '../../../core/words';
import { answerOf, type Answer, type Question, type ShipPlanner } from '../../tool-contract';
import type { Sfb, SfbShip } from '../schema';
import { powerAfterHousekeeping } from './power';
import { mostDrawn, scheduleOf, scheduleTable, type Orders, type Schedule } from './schedule';

function shortfalls({ launchers, turns }: Schedule, { blueprint }: SfbShip): PlainFinding[] {
  const overdrawn = turns.flatMap(({ powerLeft }, turn) => (powerLeft.lt(0) ? [String(turn + 1)] : []));
  const slow = launchers.flatMap(({ launcher, steps }) =>
    launcher.missiles.filter(({ label, figures }) =>
      steps.some(({ launched }) => launched?.label === label && launched.speed !== figures.speed),
    ),
  );
  const findings: PlainFinding[] = [];
  if (overdrawn.length > 0 && !blueprint.paperSheet) {
    const when = `${overdrawn.length === 1 ? 'turn' : 'turns'} ${listed(overdrawn)}`;
    findings.push(
      warning('TIMELINE_POWER', 'FD?.21', `On ${when} the launchers draw more than the ship has to spare.`),
    );
  }
  if (slow.length > 0) {
    const message = `On so little energy, ${plural(slow.length, 'missile leaves', 'missiles leave')} below the speed planned.`;
    findings.push(warning('TIMELINE_SLOW', 'FD?.213', message));
  }
  return findings;
}

/** Why the orders themselves let no missile leave. */
function obstacles(orders: Orders, { rules }: SfbShip): PlainFinding[] {
  const whole = orders.most?.gt(0) ? ' Without fractional accounting, less than one point is none.' : '';
  return [
    mostDrawn(orders, rules)?.equals(0) &&
      `A launcher with no energy cannot prime a missile, so none is launched.${whole}`,
    orders.firstLaunch > orders.turns &&
      `The first launch is on turn ${orders.firstLaunch}, after the last turn shown.`,
  ].flatMap((message) => (message ? [warning('TIMELINE_IDLE', 'FD?.21', message)] : []));
}

function answer(question: Question, ship: SfbShip): Answer<Sfb> {
  const { details } = ship.evaluation;
  const orders: Orders = {
    turns: Number(question.turns),
    firstLaunch: Number(question.firstLaunch),
    alternate: question.alternate === true,
    most: question.energy === undefined ? undefined : exact(String(question.energy)),
  };
  const schedule = scheduleOf(details.launchers, ship, orders);
  const { launchers, turns } = schedule;
  const launches = launchers.flatMap(({ steps }) => steps.filter(({ launched }) => launched)).length;
  const json = {
    launches,
    turns: turns.map(({ energy, powerLeft, speed }, turn) => ({
      turn: turn + 1,
      energy: energy.toFraction(),
      ...(!ship.blueprint.paperSheet && { powerLeft: powerLeft.toFraction(), speed }),
      launchers: launchers.map(({ launcher, steps }) => ({ name: launcher.name, events: steps[turn]?.events })),
    })),
  };
  if (launchers.length === 0)
    return answerOf({ headline: 'This ship has no ASM in a launcher or on a mech link.', json });

  const peak = turns.map(({ energy }) => energy).reduce(larger, ZERO);
  const idle = obstacles(orders, ship);
  const spare = powerAfterHousekeeping(details);
  const power = ship.blueprint.paperSheet
    ? []
    : [
        `Of the ship’s ${details.power.total} power, ${showMixed(spare)} is left after life support, fire control and full shields. “Ship’s speed” is its best on what the launchers leave, with no other weapon armed and no batteries.`,
      ];
  return answerOf({
    headline: `${plural(launches, 'launch', 'launches')} in ${plural(idle.length > 0 ? orders.turns : turns.length, 'turn')}, drawing at most ${showMixed(peak)} energy in a turn.`,
    reasons: [
      'Each launcher fires as soon as it has a missile primed for its planned speed, once a turn at most, and then reloads (FD?.223).',
      'Packs go onto missiles in storage, two a turn for each launcher (FD?.655). A missile that is finished on one turn can be moved into the launcher on the next.',
      ...(ship.rules.surprised
        ? ['The ship is surprised, so turn 1 here is the turn on which it is activated (FD?.43).']
        : []),
      ...power,
      ...(turns.length > 0 && turns.length < orders.turns
        ? [`The launchers do nothing after turn ${turns.length}.`]
        : []),
    ],
    tables: [scheduleTable(schedule, ship)],
    charts: [
      {
        kind: 'bar',
        stacked: true,
        title: 'Energy drawn by the launchers',
        xLabel: 'Turn',
        yLabel: 'Energy',
        labels: turns.map((_, turn) => String(turn + 1)),
        series: [
          ...launchers.map(({ launcher, steps }) => ({
            name: launcher.name,
            values: steps.map(({ energy }) => energy.valueOf()),
          })),
          ...power.map(() => ({
            name: 'Power left',
            values: turns.map(({ powerLeft }) => Math.max(0, powerLeft.valueOf())),
          })),
        ],
      },
    ],
    findings: [...idle, ...shortfalls(schedule, ship)],
    json,
  });
}

export const timeline: ShipPlanner<Sfb> = {
  id: 'timeline',
  name: 'Launcher timeline',
  about: 'What does each ASM launcher do on each turn, and what power is left?',
  scope: 'ship',
  fields: [
    { key: 'turns', label: 'Turns', kind: 'whole', min: 1, max: 60, initial: 16 },
    {
      key: 'firstLaunch',
      label: 'First launch on turn',
      help: 'Until then the missiles are primed and held',
      kind: 'whole',
      min: 1,
      max: 60,
      initial: 1,
    },
    {
      key: 'energy',
      label: 'Most energy for a launcher',
      help: 'In one turn; priming then takes longer',
      kind: 'amount',
      min: 0,
      max: 1000,
    },
    { key: 'alternate', label: 'Launchers take turns', kind: 'flag' },
  ],
  answer,
};
