import { range } from 'es-toolkit';
import { showDecimal, showMixed, sum, type Fraction } from '../../../core/exact';
import { expected, type Odds } from '../../../core/odds';
import type { Table } from '../../../core/report';
import { listed, plural } from '../../../core/words';
import { answerOf, type Calculator } from '../../tool-contract';
import { salvoOdds, type Attack } from '../house-rules/missile-system/odds';
import { MISSILES_A_SALVO } from '../tables/house-systems';

const MOST = { missiles: 100, dice: 100 };
/** Rarer results are left out of the table and the chart, though not out of the JSON. */
const LEAST_SHOWN = 0.0005;
/** A longer fraction than this is no help to read. */
const LONGEST_DENOMINATOR = 1000n;

const percent = (chance: Fraction): string => `${(100 * chance.valueOf()).toFixed(1)}%`;

function showAverage(average: Fraction): string {
  const decimal = showDecimal(average, 2);
  return average.d === 1n || average.d > LONGEST_DENOMINATOR ? decimal : `${decimal} (exactly ${showMixed(average)})`;
}

function missilesIn({ standard, ecm }: Attack): string {
  const kinds = [standard > 0 && plural(standard, 'standard missile'), ecm > 0 && plural(ecm, 'ECM missile')];
  return listed(kinds.filter((kind) => kind !== false)) || 'no missiles';
}

function likelyResults(odds: Odds): number[] {
  const isLikely = (chance: Fraction): boolean => chance.valueOf() >= LEAST_SHOWN;
  return range(odds.findIndex(isLikely), odds.findLastIndex(isLikely) + 1);
}

function oddsTable(title: string, heading: string, odds: Odds): Table {
  const results = likelyResults(odds);
  let atLeast = sum(odds.slice(results[0]));
  const rows = results.map((result) => {
    const chance = odds[result] ?? sum([]);
    const cells = [String(result), percent(chance), percent(atLeast)];
    atLeast = atLeast.sub(chance);
    return cells;
  });
  return {
    title,
    columns: [heading, 'Chance', 'This or more'].map((words) => ({ heading: words, align: 'end' })),
    rows,
  };
}

export const salvo: Calculator = {
  id: 'salvo',
  name: 'Missile salvo odds',
  about: 'How much damage will these launcher missiles do against this defence?',
  scope: 'none',
  fields: [
    {
      key: 'standard',
      label: 'Standard missiles',
      help: 'Of all the salvos that attack together. With no missiles given, one salvo of five.',
      kind: 'whole',
      min: 0,
      max: MOST.missiles,
    },
    { key: 'ecm', label: 'ECM missiles', kind: 'whole', min: 0, max: MOST.missiles, initial: 0 },
    {
      key: 'defenceDice',
      label: 'Defence dice',
      help: 'Two for each PDAF, ADAF or PDS, and one for each free C battery or class-1 beam.',
      kind: 'whole',
      min: 0,
      max: MOST.dice,
      initial: 0,
    },
    {
      key: 'screen',
      label: 'Screen level',
      kind: 'whole',
      min: 0,
      max: 3,
      initial: 0,
      help: 'Level 3 is the 2nd edition’s. For Continuum’s, under an area screen, give 2.',
    },
    { key: 'decoys', label: 'ECM missiles are decoys', help: 'One that survives does not attack.', kind: 'flag' },
  ],
  answer(question) {
    const [ecm, defenceDice, screen] = [
      Number(question.ecm ?? 0),
      Number(question.defenceDice ?? 0),
      Number(question.screen ?? 0),
    ];
    const standard = Number(question.standard ?? (ecm > 0 ? 0 : MISSILES_A_SALVO));
    const attack = { standard, ecm, decoys: question.decoys === true };
    const { killed, damage } = salvoOdds({ ...attack, defenceDice, screen });
    const [average, lost] = [expected(damage), expected(killed)];
    const results = likelyResults(damage);
    const defence = `${plural(defenceDice, 'defence die', 'defence dice')} and ${screen > 0 ? `a level-${screen} screen` : 'no screen'}`;
    const survivors = attack.decoys ? 'Each standard missile that is left' : 'Each missile that is left, ECM ones too,';
    return answerOf({
      headline: `Expect ${showAverage(average)} damage from ${missilesIn(attack)}.`,
      reasons: [
        `The target has ${defence}.`,
        ...(defenceDice > 0
          ? [
              `A defence die kills one missile on 4 or 5 and two on 6, ECM missiles first: ${showAverage(lost)} on average.`,
            ]
          : []),
        `${survivors} rolls one beam die, with no rerolls.`,
        'The odds are worked out exactly, not sampled.',
      ],
      tables: [
        oddsTable('Damage', 'Damage', damage),
        ...(defenceDice > 0 ? [oddsTable('Missiles shot down', 'Killed', killed)] : []),
      ],
      charts: [
        {
          kind: 'bar',
          title: 'Chance of each result',
          xLabel: 'Damage',
          yLabel: 'Chance (%)',
          labels: results.map(String),
          series: [{ name: 'Chance', values: results.map((result) => 100 * Number(damage[result])) }],
        },
      ],
      json: {
        expected: average.valueOf(),
        distribution: damage.map((chance) => chance.valueOf()),
        expectedKilled: lost.valueOf(),
      },
    });
  },
};
