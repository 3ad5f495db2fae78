import { groupBy, maxBy, range } from 'es-toolkit';
import { showDecimal, type Fraction } from '../../../../core/exact';
import { plainFinding, warning, type PlainFinding } from '../../../../core/finding';
import { InputError } from '../../../../core/input-error';
import type { Chart, Table } from '../../../../core/report';
import { listed, plural } from '../../../../core/words';
import type { Ship } from '../../../contract';
import { answerOf, type Field, type Question, type ShipPlanner } from '../../../tool-contract';
import { MOST, type Arc, type FullThrust } from '../../schema';
import { editionPlayed } from '../../ship/editions';
import { inSentence } from '../../ship/parts';
import { ARC_NAMES } from '../../tables/arcs';
import { HOUSE_RULES, SUN_BOMB_SHOT_DOWN_ON } from '../../tables/house-systems';
import { POD_COST } from '../../tables/savasku';
import { damageInto, volley, type Battery } from './battery';
import { batteriesOf, type Plan } from './broadside';
import { edgesOf, type Target } from './shot';

const USUAL = { range: 12, targetMass: 100, targetSpeed: 12, infestation: 6 };

const whole = (key: string, label: string, [min, max]: [number, number], initial?: number, help?: string): Field => ({
  kind: 'whole',
  key,
  label,
  help,
  min,
  max,
  initial,
});

const FIELDS: Field[] = [
  whole('range', 'Range', [1, 96], USUAL.range, 'For the plot by arc.'),
  whole(
    'screen',
    'Target’s screen level',
    [0, 3],
    0,
    'In Continuum, level 3 takes an area screen. The Fleet Books stop at 2.',
  ),
  whole('stealth', 'Target’s stealth level', [0, 2], 0),
  {
    kind: 'flag',
    key: 'ordnance',
    label: 'Count ordnance',
    help: 'And one-shot weapons, sun bombs, pods and bio-torpedoes.',
  },
  { kind: 'flag', key: 'advancedScreens', label: 'Advanced screens' },
  { kind: 'flag', key: 'ecm', label: 'Target has ECM', help: 'The intelligence report’s −1, for its own or area ECM.' },
  whole('pointDefence', 'Point defence', [0, 20], 0, 'The systems that fire at each salvo, missile or bolt.'),
  whole('targetSpeed', 'Target’s speed', [0, 100], USUAL.targetSpeed, 'For gravitic guns.'),
  whole('targetMass', 'Target’s mass', [1, MOST.mass], USUAL.targetMass, 'For singularity projectors.'),
  whole('power', 'Sa’Vasku attack power', [0, MOST.capacity], undefined, 'All that the ship makes, if not given.'),
  whole(
    'infestation',
    'Bio-torpedo turns',
    [1, 36],
    USUAL.infestation,
    'Until a hit is cleared: six on average, for one party that needs a 6.',
  ),
];

const ONLY_FOR = { targetSpeed: 'gravitic', targetMass: 'spinalSingularity', infestation: 'bioTorpedo' } as const;

/** The mean damage into each arc of the ring, out to a range. */
interface Row {
  upTo: number;
  damages: Fraction[];
}

const shown = (damage: Fraction): string => (damage.n === 0n ? '–' : damage.valueOf().toFixed(2));
const rounded = (damage: Fraction): number => damage.round(3).valueOf();

function targetOf(question: Question, ship: Ship<FullThrust>): Target {
  const screen = Number(question.screen ?? 0);
  const { edition } = ship.blueprint;
  if (screen > 2 && edition === 'fleet-book')
    throw new InputError('The Fleet Books have no level-3 screens. Continuum and the 2nd edition do.');
  const thirdIsArea = screen > 2 && edition === 'continuum';
  return {
    screen,
    thirdIsArea,
    // Advanced screens count for two levels at most (Continuum 7.3).
    advanced: question.advancedScreens ? (thirdIsArea ? 2 : screen) : 0,
    stealth: Number(question.stealth ?? 0),
    ecm: question.ecm && ship.rules.navalIntelligence ? -1 : 0,
    pointDefence: Number(question.pointDefence ?? 0),
    mass: Number(question.targetMass ?? USUAL.targetMass),
    speed: Number(question.targetSpeed ?? USUAL.targetSpeed),
    infestation: Number(question.infestation ?? USUAL.infestation),
  };
}

function planOf(question: Question, { evaluation: { details } }: Ship<FullThrust>): Plan {
  const made = details.power?.total ?? 0;
  const power = Number(question.power ?? made);
  if (details.power && power > made) throw new InputError(`The ship makes only ${made} power, not ${power}.`);
  return { withOrdnance: question.ordnance === true, range: Number(question.range ?? USUAL.range), power };
}

/** A row for each stretch of range over which nothing changes, out to the last at which anything hits. */
function rowsOf(batteries: readonly Battery[], ring: readonly Arc[]): Row[] {
  const rows = edgesOf(batteries.map(({ bands }) => bands)).map((upTo) => ({
    upTo,
    damages: ring.map((arc) => damageInto(batteries, arc, upTo)),
  }));
  return rows.filter(({ damages }, at) =>
    damages.some((damage, arc) => !damage.equals(rows[at + 1]?.damages[arc] ?? 0)),
  );
}

function rangeTable(rows: readonly Row[], ring: readonly Arc[]): Table {
  return {
    title: 'Mean damage by range and arc',
    columns: [{ heading: 'Range' }, ...ring.map((heading) => ({ heading, align: 'end' as const }))],
    rows: rows.map(({ upTo, damages }, at) => [`${rows[at - 1]?.upTo ?? 0}–${upTo}`, ...damages.map(shown)]),
  };
}

function batteryTable(batteries: readonly Battery[], at: number): Table {
  return {
    title: `Each battery at range ${at}`,
    columns: [
      { heading: 'Weapon' },
      { heading: 'Number', align: 'end' },
      { heading: 'Arcs' },
      { heading: 'Damage', align: 'end' },
    ],
    rows: batteries.map((battery) => [
      battery.name,
      String(battery.quantity),
      battery.arcs.join(' ') || 'none',
      ...volley([battery], at).map(shown),
    ]),
  };
}

/** Arcs that fare alike at every range share a line. */
function curve(rows: readonly Row[], ring: readonly Arc[]): Chart {
  const ranges = range(1, Math.floor(rows.at(-1)?.upTo ?? 0) + 2);
  const lines = ring.map((arc, index) => ({
    arc,
    values: ranges
      .map((at) => rows.find(({ upTo }) => at <= upTo)?.damages[index])
      .map((damage) => (damage ? rounded(damage) : 0)),
  }));
  const alike = groupBy(
    lines.filter(({ values }) => values.some(Boolean)),
    ({ values }) => values.join(),
  );
  const series = Object.values(alike).map((same) => ({
    name: same.map(({ arc }) => arc).join(', '),
    values: same[0]?.values ?? [],
  }));
  return {
    kind: 'line',
    title: 'Mean damage by range',
    xLabel: 'Range',
    yLabel: 'Damage a turn',
    labels: ranges.map(String),
    series,
  };
}

function describeTarget({ screen, advanced, stealth, ecm }: Target): string {
  const defences = [
    screen > 0 && `level-${screen} ${advanced ? 'advanced ' : ''}screens`,
    stealth > 0 && `level-${stealth} stealth`,
    ecm < 0 && 'ECM',
  ];
  return listed(defences.filter((each) => each !== false)) || 'no screens';
}

function reasonsFor(ship: Ship<FullThrust>, target: Target, plan: Plan, leftOut: readonly string[]): string[] {
  const { parts, power, firesAft } = ship.evaluation.details;
  const firesOrdnance = (kind: string): boolean => plan.withOrdnance && parts.some((part) => part.kind === kind);
  const reasons = [
    'Each figure is the exact mean of one turn’s fire at one target, before armour.',
    !firesAft && 'Nothing fires into the aft arc.',
    target.thirdIsArea &&
      `Level 3 takes an area screen, and the ship is taken to fire from outside it. Beam dice score as at level 2, and plasma takes −3${target.advanced > 0 ? '; what only advanced screens stop counts 2 levels' : ''}.`,
    editionPlayed(ship.blueprint) === 'second' || target.thirdIsArea
      ? 'Sixes do not roll again.'
      : 'Sixes roll again where the weapon allows, ignoring screens and ECM.',
    target.ecm < 0 &&
      'ECM takes 1 off beam and needle dice, torpedoes’ rolls to hit and salvos’ lock-on, and makes doubling one face less likely for K-guns and railguns. It does nothing to launcher missiles.',
    plan.withOrdnance && 'Ordnance is taken to find its target, and everything to be loaded and ready.',
    parts.some(({ entry, setting }) => entry?.settings && !setting) &&
      `Weapons that the loadout has not set are set for range ${plan.range}.`,
    parts.some(({ kind, entry }) => (kind === 'pbl' ? plan.withOrdnance : entry?.spinal)) &&
      'Spinal mounts and plasma bolts are counted, though they cannot fire every turn.',
    firesOrdnance('missileLauncher') &&
      'Launcher missiles count only where they attack in the turn of launch: a move of 18, then 6. They fly for three.',
    firesOrdnance('sunBombMagazine') &&
      `A gun fires a sun bomb in place of its shot where that does more. Point defence is taken to stop one on a ${SUN_BOMB_SHOT_DOWN_ON}.`,
    firesOrdnance('bioTorpedo') &&
      `Each bio-torpedo fires once, where it does more than its power would otherwise. A hit counts as 2 damage on each of ${plural(target.infestation, 'later turn')}.`,
    power &&
      `The attack pool holds ${plan.power} power${plan.withOrdnance ? `; a lance pod is taken to cost ${POD_COST.power}` : ''}. Nodes share it, so a battery is all that bear in the same arcs.`,
    ship.blueprint.orientation === 'beta' &&
      'In beta orientation each arc lies 30° further clockwise than the plot shows.',
    leftOut.length > 0 && `Not counted: ${listed(leftOut.map(inSentence))}.`,
  ];
  return reasons.filter((reason) => typeof reason === 'string');
}

function ecmSwitchedOff(question: Question, { rules }: Ship<FullThrust>): PlainFinding[] {
  if (!question.ecm || rules.navalIntelligence) return [];
  const message = 'ECM does not affect fire here, since the house rule that makes it do so is switched off.';
  return [plainFinding(warning('HOUSERULEOFF', `${HOUSE_RULES.navalIntelligence}, Sensor and ECM`, message))];
}

export const damage: ShipPlanner<FullThrust> = {
  id: 'damage',
  name: 'Expected damage',
  about: 'How much damage does this ship do at each range and into each arc, against a chosen defence?',
  scope: 'ship',
  fields: FIELDS,
  idleFields: ({ evaluation: { details } }) =>
    Object.entries(ONLY_FOR)
      .filter(([, needed]) => !details.parts.some(({ kind }) => kind === needed))
      .map(([key]) => key)
      .concat(details.power ? [] : ['power']),
  answer(question, ship) {
    const [target, plan] = [targetOf(question, ship), planOf(question, ship)];
    const { ring } = ship.evaluation.details;
    const { batteries, leftOut } = batteriesOf(ship, target, plan);
    const rows = rowsOf(batteries, ring);
    const byArc = ring.map((arc) => ({ arc, mean: damageInto(batteries, arc, plan.range) }));
    const best = maxBy(byArc, ({ mean }) => mean.valueOf());
    const polar: Chart = {
      kind: 'polar',
      title: `Mean damage by arc at range ${plan.range}`,
      labels: ring.map((arc) => ARC_NAMES[arc]),
      series: [{ name: `Range ${plan.range}`, values: byArc.map(({ mean }) => rounded(mean)) }],
    };
    const result = best?.mean.gt(0)
      ? `does ${showDecimal(best.mean, 2)} damage a turn in its best arc, ${ARC_NAMES[best.arc].toLowerCase()}`
      : 'does no damage';
    const figuresOf = (damages: readonly Fraction[]): object =>
      Object.fromEntries(ring.map((arc, at) => [arc, Number(damages[at])]));
    return answerOf({
      headline: `At range ${plan.range}, against ${describeTarget(target)}, it ${result}.`,
      reasons: reasonsFor(ship, target, plan, leftOut),
      tables: rows.length > 0 ? [rangeTable(rows, ring), batteryTable(batteries, plan.range)] : [],
      charts: rows.length > 0 ? [curve(rows, ring), polar] : [],
      findings: ecmSwitchedOff(question, ship),
      json: {
        range: plan.range,
        arcs: figuresOf(byArc.map(({ mean }) => mean)),
        bands: rows.map(({ upTo, damages }) => ({ upTo, arcs: figuresOf(damages) })),
        notCounted: leftOut,
      },
    });
  },
};
