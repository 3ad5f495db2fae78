import { compact, groupBy, range as upTo, uniq } from 'es-toolkit';
import { showDecimal, sum, type Fraction } from '../../../../core/exact';
import { expected, type Odds } from '../../../../core/odds';
import type { Chart, Table } from '../../../../core/report';
import { listed } from '../../../../core/words';
import { answerOf, type Answer, type Question, type ShipPlanner } from '../../../tool-contract';
import type { Sfb, SfbShip } from '../../schema';
import { batteriesOf, uncounted, type Battery, type Family } from './batteries';
import { FIGHTER_ECCM, gunsOf } from './fighter-weapons';
import { shiftOf, type Firing, type Load } from './firing';

const RANGES = upTo(0, 31);
const TABLE_RANGES = [0, 1, 2, 3, 4, 5, 8, 10, 12, 15, 20, 22, 25, 30];
const BEARINGS = upTo(0, 360, 30);
const DEFENSIVE_FIRE = upTo(0, 65, 2);

function meanOf(batteries: readonly Battery[], range: number, degrees: number): Fraction {
  return sum(batteries.map((battery) => battery.mean(range).mul(battery.bearing(degrees))));
}

/**
 * The chance that a volley does more than the shield can stop, and the damage that it can expect to get through. Only
 * the outcomes that the shield stops are followed, and in floating point: so many dice are slow in fractions.
 */
function againstShield(shots: readonly Odds[], shield: number): { chance: number; internals: number } {
  let held = upTo(shield + 1).map((damage) => Number(damage === 0));
  for (const shot of shots) {
    const [before, odds] = [held, shot.map(Number)];
    held = held.map((_, damage) =>
      odds.reduce((all, chance, points) => all + chance * (before[damage - points] ?? 0), 0),
    );
  }
  const unused = held.reduce((all, chance, damage) => all + chance * (shield - damage), 0);
  return {
    chance: Math.max(
      0,
      held.reduce((left, chance) => left - chance, 1),
    ),
    internals: Math.max(0, sum(shots.map(expected)).valueOf() - shield + unused),
  };
}

/** What the seeking weapons still do as the target scores more on each, which is where armor and drones tell. */
function underFire(ship: SfbShip, firing: Firing, range: number, degrees: number): Chart[] {
  const volleys = DEFENSIVE_FIRE.map((phasers) => batteriesOf(ship, { ...firing, phasers }));
  const seekers: Family[] = ['ASMs', 'Drones', ...(firing.bolts ? [] : (['Plasma'] as const))];
  const series = seekers
    .map((name) => ({
      name,
      values: volleys.map((volley) =>
        meanOf(
          volley.filter(({ family }) => family === name),
          range,
          degrees,
        ).valueOf(),
      ),
    }))
    .filter(({ values }) => values.some(Boolean));
  if (series.length === 0) return [];
  const labels = DEFENSIVE_FIRE.map(String);
  return [
    {
      kind: 'line',
      title: 'Seeking weapons under fire',
      xLabel: 'Damage scored on each',
      yLabel: 'Damage',
      labels,
      series,
    },
  ];
}

function assumptions({ rules }: SfbShip, batteries: readonly Battery[], firing: Firing): string[] {
  const byFamily: Record<Family, string | false> = {
    Phasers: false,
    'Heavy weapons':
      'A heavy weapon that cannot use the load chosen at some range fires a standard shot, and one that takes a charge has its fullest. Splash and enveloping damage are counted against the one shield.',
    Maulers: `The maulers discharge ${firing.maulerEnergy} energy between them, dead ahead only. No source was found for the width of their arc, or for rounding: half a point is dropped.`,
    Fighters: `Every fighter is armed, at the same range and facing the target. It fires its forward guns without overloads, one drone, and any ASM that it starts with${firing.ecm > 0 ? `, and takes its own ${FIGHTER_ECCM} ECCM off the ECM given` : ''}.`,
    Plasma: firing.bolts
      ? 'Plasma is bolted: half a normal warhead, if it hits.'
      : 'A plasma torpedo is taken to travel just the range.',
    Drones:
      'Each rack launches its first drones, as many as it may in a turn; an Orion without OAKDISC uses its three fastest drone racks. Only their explosive counts: no submunition or swordfish phaser does.',
    ASMs: 'Each launcher and link fires the ASM that it starts with, which lets its drones go before it is fired at. A link bears all round.',
  };
  return [
    'Every weapon that bears fires once, and all of it arrives together, whatever the energy and the control channels. The odds are worked out, not sampled. Neighbouring arcs share their boundary.',
    ...compact(uniq(batteries.map(({ family }) => byFamily[family]))),
    ...(rules.nebula
      ? [
          'In the nebula an ASM travels just the range, takes half a point of damage each impulse, and lets no drones go (FD?.51). What a nebula does to other weapons and to shields is not counted.',
        ]
      : []),
    ...(firing.ecm > 0
      ? [
          `The ECM shifts direct fire by ${shiftOf(firing)} (D6.34). A seeking weapon first takes off its own ECCM, and may then do a half, a quarter or none of its damage (D6.361). A dogfight drone ignores ECM (D6.38).`,
        ]
      : []),
  ];
}

/** What had to be assumed of electronic warfare against this ship's weapons. */
function unsourced({ evaluation: { details } }: SfbShip): string[] {
  const has = (kind: string): boolean => details.weapons.some((weapon) => weapon.kind === kind);
  const stacks = [...details.racks.flatMap(({ load }) => load), ...details.asmLoads.rounds];
  return compact([
    has('mauler') && 'No source was found for what ECM does to a mauler. It is counted in full, which may be too much.',
    has('esg') && 'No source was found for what ECM does to an ESG. It is counted in full.',
    stacks.some(({ round }) => round.drone?.x) &&
      'No source was found for an X-drone’s own ECCM. It is counted as an ordinary drone, and a type-IX as a type-VI.',
  ]);
}

function leftOut(ship: SfbShip): string[] {
  const names = uncounted(ship);
  const { customParts, squadrons } = ship.evaluation.details;
  const sentences = [
    `Not counted: ${listed(names)}.`,
    customParts.some(({ name }) => names.includes(name)) &&
      'A weapon of your own needs ranges across its table, and either rows 1 to 6 or rows headed Hit and Damage.',
    squadrons.some(({ fighter }) => gunsOf(fighter, ship.blueprint).unread.length > 0) &&
      'Of a fighter’s guns only phasers, photons and disruptors are counted, written as in “2 PH-3 FA, DISR-10”.',
  ];
  return names.length > 0 ? [compact(sentences).join(' ')] : [];
}

function answer(question: Question, ship: SfbShip): Answer<Sfb> {
  const [range, degrees, shield] = [Number(question.range), Number(question.bearing), Number(question.shield)];
  const firing: Firing = {
    load: question.load as Load,
    bolts: question.bolts === true,
    ecm: Number(question.netEcm),
    phasers: Number(question.phasers),
    maulerEnergy: Number(question.maulerEnergy ?? ship.evaluation.details.power.batteries),
    devices: ship.evaluation.details.devices.map(({ kind }) => kind),
  };
  const batteries = batteriesOf(ship, firing);
  const families = Object.entries(groupBy(batteries, ({ family }) => family));
  const series = families.length > 1 ? [...families, ['All', batteries] as const] : families;

  const figures = (points: [range: number, degrees: number][]): Chart['series'] =>
    series.map(([name, some]) => ({ name, values: points.map((point) => meanOf(some, ...point).valueOf()) }));
  const tableOf = ({ title, xLabel = '', labels, series }: Chart, shown: readonly string[]): Table => ({
    title,
    columns: [xLabel, ...series.map(({ name }) => name)].map((heading) => ({ heading, align: 'end' })),
    rows: shown.map((label) => [label, ...series.map(({ values }) => (values[labels.indexOf(label)] ?? 0).toFixed(1))]),
  });
  const curve: Chart = {
    kind: 'line',
    title: `Expected damage by range, at bearing ${degrees}°`,
    xLabel: 'Range',
    yLabel: 'Damage',
    labels: RANGES.map(String),
    series: figures(RANGES.map((each) => [each, degrees])),
  };
  const polar: Chart = {
    kind: 'polar',
    title: `Expected damage by bearing, at range ${range}`,
    xLabel: 'Bearing',
    labels: BEARINGS.map((each) => `${each}°`),
    series: figures(BEARINGS.map((each) => [range, each])),
  };

  const mean = meanOf(batteries, range, degrees);
  const shots = batteries.flatMap((battery) => Array<Odds>(battery.bearing(degrees)).fill(battery.odds(range)));
  const breach = againstShield(shots, shield);
  const json = {
    expected: mean.valueOf(),
    chanceOfInternals: breach.chance,
    expectedInternals: breach.internals,
    byRange: RANGES.map((each) => meanOf(batteries, each, degrees).valueOf()),
    byBearing: Object.fromEntries(BEARINGS.map((each) => [each, meanOf(batteries, range, each).valueOf()])),
  };
  if (batteries.length === 0) {
    return answerOf({ headline: 'This ship has no weapon that can be counted.', reasons: leftOut(ship), json });
  }

  const through = `: a ${showDecimal(100 * breach.chance, 1)}% chance to get through a shield of ${shield}, and ${showDecimal(breach.internals, 1)} internal hits expected`;
  return answerOf({
    headline: `${showDecimal(mean, 1)} damage expected at range ${range}, bearing ${degrees}°${through}.`,
    reasons: [...assumptions(ship, batteries, firing), ...(firing.ecm > 0 ? unsourced(ship) : []), ...leftOut(ship)],
    tables: [tableOf(curve, TABLE_RANGES.map(String)), tableOf(polar, polar.labels)],
    charts: [curve, polar, ...underFire(ship, firing, range, degrees)],
    json,
  });
}

export const damage: ShipPlanner<Sfb> = {
  id: 'damage',
  name: 'Expected damage',
  about: 'How hard does this ship hit, at each range and in each direction?',
  scope: 'ship',
  fields: [
    { key: 'range', label: 'Range', kind: 'whole', min: 0, max: 100, initial: 8 },
    {
      key: 'bearing',
      label: 'Bearing',
      help: 'Degrees clockwise from the bow',
      kind: 'whole',
      min: 0,
      max: 359,
      initial: 0,
    },
    {
      key: 'load',
      label: 'Heavy weapons',
      kind: 'choice',
      options: [
        { value: 'standard', label: 'Standard' },
        { value: 'overload', label: 'Overloaded' },
        { value: 'proximity', label: 'Proximity' },
      ],
      initial: 'standard',
    },
    {
      key: 'shield',
      label: 'Target’s shield',
      help: 'With its reinforcement',
      kind: 'whole',
      min: 0,
      max: 200,
      initial: 24,
    },
    {
      key: 'phasers',
      label: 'Fire at seekers',
      help: 'The damage scored on each ASM, drone and plasma torpedo',
      kind: 'whole',
      min: 0,
      max: 200,
      initial: 0,
    },
    { key: 'netEcm', label: 'Target’s ECM', help: 'Less this ship’s ECCM', kind: 'whole', min: 0, max: 50, initial: 0 },
    {
      key: 'maulerEnergy',
      label: 'Energy for maulers',
      help: 'Without it, all that the batteries hold',
      kind: 'whole',
      min: 0,
      max: 500,
    },
    { key: 'bolts', label: 'Bolt the plasma', kind: 'flag' },
  ],
  idleFields({ evaluation: { details } }) {
    const hasMauler = details.weapons.some(({ system }) => system.variable);
    return compact([!hasMauler && 'maulerEnergy', details.plasma.length === 0 && 'bolts']);
  },
  answer,
};
