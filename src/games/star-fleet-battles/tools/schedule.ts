import { larger, showMixed, smaller, sum, ZERO, type Fraction } from '../../../core/exact';
import type { Table } from '../../../core/report';
import { plural } from '../../../core/words';
import { isOnShip, type Launcher, type Missile } from '../house-rules/asm/launchers';
import { holdingCost, primedAfterHolding, speedAt } from '../house-rules/asm/missile';
import { crewSpaces } from '../house-rules/asm/readiness';
import { PACKS_LOADED } from '../house-rules/asm/tables';
import { tradedDronesAboard } from '../house-rules/asm/traded-drones';
import type { Rules, SfbShip } from '../schema';
import { powerAfterHousekeeping, speedOn } from './power';

export interface Orders {
  turns: number;
  /** The first turn on which to launch. Until then the missiles are primed and held. */
  firstLaunch: number;
  /** Every second launcher fires only on the turns between the others', so that they do not draw power together. */
  alternate: boolean;
  /** The most that one launcher may draw in a turn. */
  most?: Fraction;
}

interface Step {
  energy: Fraction;
  /** What the launcher does, and then what is done in its storage. */
  events: string[];
  launched?: { label: string; speed?: number };
}

export interface Schedule {
  /** `left` counts the missiles and drones that it has not launched by the end. */
  launchers: { launcher: Launcher; steps: Step[]; left: number }[];
  turns: { energy: Fraction; powerLeft: Fraction; speed: number }[];
}

/** A missile, or one of the drones taken in place of one (FD?.224a). */
type Shot = Pick<Missile, 'label' | 'loadedAfter' | 'inLauncher'> & { missile?: Missile };

function shotsOf(launcher: Launcher, ship: SfbShip): Shot[] {
  return [
    ...launcher.missiles.map((missile) => ({ ...missile, missile })),
    ...tradedDronesAboard(launcher, ship).map(({ label, inLauncher }) => ({
      label: `drone ${label}`,
      loadedAfter: 0,
      inLauncher,
    })),
  ];
}

/** FD?.655: two packs a turn, onto the missiles in order; and the turn on which the deck crews finish each. */
function storageWork({ missiles, kind }: Launcher, turn: number): string[] {
  if (kind !== 'launcher') return [];
  let before = -PACKS_LOADED.eachTurn * (turn - 1);
  return missiles.flatMap((missile) => {
    const { label, figures, packsAtStart, loadedAfter } = missile;
    const from = Math.max(0, before);
    before += figures.packs - packsAtStart;
    const packs = Math.min(PACKS_LOADED.eachTurn, before) - from;
    return [
      ...(packs > 0 ? [`${plural(packs, 'pack')} onto ${label}`] : []),
      ...(loadedAfter === turn && crewSpaces(missile) > 0 ? [`deck crews finish ${label}`] : []),
    ];
  });
}

/** XFD?.213 is for an X-ASM, and not for a plain one in an X-launcher. */
const isX = (missile?: Missile): boolean => missile?.asm.x === true;

/** FD?.213: this turn's payment towards `needed`, and the priming energy that it leaves. */
function prime(primed: Fraction, needed: Fraction, x: boolean, most?: Fraction): { paid: Fraction; primed: Fraction } {
  const wanted = larger(needed.sub(primed), ZERO).add(holdingCost(primed, x));
  const paid = smaller(most ?? wanted, wanted);
  return { paid, primed: primedAfterHolding(primed, paid, x) };
}

/** Without fractional accounting, a launcher draws only whole points. */
export function mostDrawn({ most }: Orders, rules: Rules): Fraction | undefined {
  return rules.fractionalAccounting ? most : most?.floor();
}

function stepsOf(launcher: Launcher, shots: readonly Shot[], delay: number, orders: Orders, rules: Rules): Step[] {
  const { ready, kind } = launcher;
  const firstLaunch = orders.firstLaunch + delay;
  const most = mostDrawn(orders, rules);
  const loaded = shots.filter(({ inLauncher }) => inLauncher);
  let stored = kind === 'launcher' ? shots.filter((shot) => !loaded.includes(shot)) : [];
  let primed = ZERO;

  const charge = ({ missile }: Shot): { energy: Fraction; events: string[] } => {
    const x = isX(missile);
    const holding = holdingCost(primed, x);
    const next = prime(primed, missile?.figures.energy ?? ZERO, x, most);
    primed = next.primed;
    const added = next.paid.sub(holding);
    const held = holding > 0 ? [`hold ${showMixed(added.lt(0) ? next.paid : holding)}`] : [];
    return { energy: next.paid, events: [...held, ...(added.gt(0) ? [`prime ${showMixed(added)}`] : [])] };
  };

  /** FD?.223 and XFD?.223: an empty launcher spends a turn on reloading, from what is fully loaded by then. */
  const reload = (turn: number): Step => {
    const next = stored.filter(({ loadedAfter = Infinity }) => loadedAfter < turn).slice(0, ready);
    const [first] = next;
    if (!first) return { energy: ZERO, events: stored.some(({ loadedAfter }) => loadedAfter) ? ['wait'] : [] };
    stored = stored.filter((shot) => !next.includes(shot));
    loaded.push(...next);
    // Under FD?.21a priming can start now, which is worth its holding cost only if one turn's energy is too little.
    const early = rules.launcherHoldsEnergy && most?.lt(first.missile?.figures.energy ?? ZERO);
    const { energy, events } = early ? charge(first) : { energy: ZERO, events: [] };
    return { energy, events: [`reload ${next.map(({ label }) => label).join(' and ')}`, ...events] };
  };

  const fire = (shot: Shot, turn: number): Step => {
    // G?.21: a link cannot hold energy, so it is primed only on the turn of its launch.
    if (turn <= delay || (kind === 'link' && turn < firstLaunch)) return { energy: ZERO, events: [] };
    const needed = shot.missile?.figures.energy ?? ZERO;
    const isOthersTurn = orders.alternate && turn > firstLaunch && (turn - firstLaunch) % 2 === 1;
    const primesAhead = kind === 'launcher' && most?.lt(needed);
    if (isOthersTurn && !primesAhead) return { energy: ZERO, events: ['wait'] };
    const step = charge(shot);
    const gaining =
      kind === 'launcher' && primed.lt(needed) && prime(primed, needed, isX(shot.missile), most).primed.gt(primed);
    if (turn < firstLaunch || isOthersTurn || gaining || (primed.equals(0) && needed.gt(0))) return step;
    const speed = shot.missile && Math.min(shot.missile.figures.speed, speedAt(shot.missile.asm, primed));
    loaded.shift();
    primed = ZERO;
    const launch = `launch ${shot.label}${speed === undefined ? '' : ` at speed ${speed}`}`;
    return { ...step, events: [...step.events, launch], launched: { label: shot.label, speed } };
  };

  return Array.from({ length: orders.turns }, (_, index) => {
    const [next] = loaded;
    const step = next ? fire(next, index + 1) : reload(index + 1);
    return { ...step, events: [...step.events, ...storageWork(launcher, index + 1)] };
  });
}

/** What each launcher and mech link does on each turn, if it fires whenever it can. */
export function scheduleOf(all: readonly Launcher[], ship: SfbShip, orders: Orders): Schedule {
  const { rules, evaluation } = ship;
  const launchers = all
    .filter(isOnShip)
    .map((launcher) => ({ launcher, shots: shotsOf(launcher, ship) }))
    .filter(({ launcher, shots }) => launcher.ready > 0 && shots.length > 0)
    .map(({ launcher, shots }, index, armed) => {
      const alternate = orders.alternate && armed.length > 1;
      const steps = stepsOf(launcher, shots, alternate ? index % 2 : 0, { ...orders, alternate }, rules);
      return { launcher, steps, left: shots.length - steps.filter(({ launched }) => launched).length };
    });
  const spare = powerAfterHousekeeping(evaluation.details);
  const turns = Array.from({ length: orders.turns }, (_, turn) => {
    const energy = sum(launchers.map(({ steps }) => steps[turn]?.energy ?? ZERO));
    return { energy, powerLeft: spare.sub(energy), speed: speedOn(spare.sub(energy), evaluation.details) };
  });
  const busy = turns.findLastIndex((_, turn) => launchers.some(({ steps }) => steps[turn]?.events.length)) + 1;
  return {
    launchers: launchers.map((each) => ({ ...each, steps: each.steps.slice(0, busy) })),
    turns: turns.slice(0, busy),
  };
}

/** A row for each turn. A paper sheet's power is not known, so its table stops at the energy drawn. */
export function scheduleTable({ launchers, turns }: Schedule, { blueprint }: SfbShip): Table {
  const figures = blueprint.paperSheet ? ['Energy'] : ['Energy', 'Power left', 'Ship’s speed'];
  return {
    columns: [
      { heading: 'Turn', align: 'end' },
      ...launchers.map(({ launcher }) => ({ heading: launcher.name })),
      ...figures.map((heading) => ({ heading, align: 'end' as const })),
    ],
    rows: turns.map(({ energy, powerLeft, speed }, turn) => [
      String(turn + 1),
      ...launchers.map(({ steps }) =>
        (steps[turn]?.events ?? []).join(', ').replace(/^./, (first) => first.toUpperCase()),
      ),
      ...[showMixed(energy), showMixed(powerLeft), String(speed)].slice(0, figures.length),
    ]),
  };
}
