import { groupBy, memoize, range as upTo, uniq } from 'es-toolkit';
import { showDecimal, sum, type Fraction } from '../../../../core/exact';
import { expected, type Odds } from '../../../../core/odds';
import type { Chart, Table } from '../../../../core/report';
import { listed } from '../../../../core/words';
import { answerOf, type Answer, type Question, type ShipPlanner } from '../../../tool-contract';
import type { Details } from '../../ship/details';
import type { PlasmaLauncher } from '../../house-rules/plasma-options/launchers';
import type { Sfb, SfbShip } from '../../schema';
import type { Fitted } from '../../ship/boxes';
import { bears } from '../../tables/arcs';
import { isCounted, shotOf, type Firing, type Load } from './shots';

const RANGES = upTo(0, 31);
const TABLE_RANGES = [0, 1, 2, 3, 4, 5, 8, 10, 12, 15, 20, 22, 25, 30];
const BEARINGS = upTo(0, 360, 30);

/** Weapons that shoot alike, whatever their arcs. */
interface Battery {
  family: 'Phasers' | 'Heavy weapons' | 'Plasma';
  weapons: Fitted[];
  odds(range: number): Odds;
  mean(range: number): Fraction;
}

function batteriesOf({ weapons, plasma }: Details, firing: Firing): Battery[] {
  const counted: (Fitted | PlasmaLauncher)[] = [
    ...weapons.filter((each) => isCounted(each) && !each.system.plasma),
    ...plasma,
  ];
  const alike = groupBy(counted, (each) => `${each.kind} ${'choice' in each ? each.choice?.option : ''}`);
  return Object.values(alike).flatMap(([first, ...others]) => {
    if (!first) return [];
    const odds = memoize((range: number) => shotOf(first, range, firing));
    const family = first.system.plasma ? 'Plasma' : first.system.category === 'phaser' ? 'Phasers' : 'Heavy weapons';
    return [{ family, weapons: [first, ...others], odds, mean: memoize((range: number) => expected(odds(range))) }];
  });
}

const bearing = ({ weapons }: Battery, degrees: number): Fitted[] => weapons.filter(({ arcs }) => bears(arcs, degrees));

function meanOf(batteries: readonly Battery[], range: number, degrees: number): Fraction {
  return sum(batteries.map((battery) => battery.mean(range).mul(bearing(battery, degrees).length)));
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

function answer(question: Question, { evaluation: { details } }: SfbShip): Answer<Sfb> {
  const [range = 0, degrees = 0, shield = 0, phasers = 0] = ['range', 'bearing', 'shield', 'phasers'].map((key) =>
    Number(question[key]),
  );
  const devices = details.devices.map(({ kind }) => kind);
  const batteries = batteriesOf(details, {
    load: question.load as Load,
    bolts: question.bolts === true,
    phasers,
    devices,
  });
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
  const shots = batteries.flatMap((battery) => bearing(battery, degrees).map(() => battery.odds(range)));
  const breach = againstShield(shots, shield);
  const json = {
    expected: mean.valueOf(),
    chanceOfInternals: breach.chance,
    expectedInternals: breach.internals,
    byRange: RANGES.map((each) => meanOf(batteries, each, degrees).valueOf()),
    byBearing: Object.fromEntries(BEARINGS.map((each) => [each, meanOf(batteries, range, each).valueOf()])),
  };
  const others = details.weapons.filter((each) => !isCounted(each));
  const unread = others.some(({ custom, system }) => custom && system.arc)
    ? ' A weapon of your own needs ranges across its table, and either rows 1 to 6 or rows headed Hit and Damage.'
    : '';
  const leftOut =
    others.length > 0 ? [`Not counted: ${listed(uniq(others.map(({ system }) => system.name)))}.${unread}`] : [];
  if (batteries.length === 0)
    return answerOf({ headline: 'This ship has no direct-fire or plasma weapon.', reasons: leftOut, json });

  const through = `: a ${showDecimal(100 * breach.chance, 1)}% chance to get through a shield of ${shield}, and ${showDecimal(breach.internals, 1)} internal hits expected`;
  return answerOf({
    headline: `${showDecimal(mean, 1)} damage expected at range ${range}, bearing ${degrees}°${through}.`,
    reasons: [
      'Every weapon that bears fires once, in one volley, with no electronic warfare. The odds are worked out, not sampled. Neighbouring arcs share their boundary.',
      'A weapon that cannot use the load chosen at some range fires a standard shot. A photon overload is a full one.',
      ...(details.plasma.length > 0
        ? [
            question.bolts
              ? 'Plasma is bolted: half a normal warhead, if it hits.'
              : 'A plasma torpedo is taken to travel just the range, and to hit.',
          ]
        : []),
      ...leftOut,
    ],
    tables: [tableOf(curve, TABLE_RANGES.map(String)), tableOf(polar, polar.labels)],
    charts: [curve, polar],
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
      label: 'Phasers on plasma',
      help: 'The damage scored on each torpedo',
      kind: 'whole',
      min: 0,
      max: 200,
      initial: 0,
    },
    { key: 'bolts', label: 'Bolt the plasma', kind: 'flag' },
  ],
  answer,
};
