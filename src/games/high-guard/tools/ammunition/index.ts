import { sumBy } from 'es-toolkit';
import { sum, type Fraction } from '../../../../core/exact';
import { warning, type PlainFinding } from '../../../../core/finding';
import type { Chart, Table } from '../../../../core/report';
import { listedBriefly, plural } from '../../../../core/words';
import { titleOf } from '../../../title';
import { answerOf, type FleetPlanner, type Proposal } from '../../../tool-contract';
import { MOST_TURNS } from '../../house-rules/magazines/magazines';
import { KIND_IDS, KINDS, type Kind } from '../../house-rules/magazines/rounds';
import { HEADINGS, READINGS } from '../../house-rules/magazines/wording';
import type { HighGuard } from '../../schema';
import { inCredits, showCredits, showFigure, showTons } from '../../ship/units';
import { titleOfAll } from '../alike';
import { columns, houseRuleOff } from '../common';
import { needsOf, type Need } from './needs';

const MOST_CHARTED = 30;

const shipsIn = ({ rows }: Need): number => sumBy(rows, ({ quantity }) => quantity);
const titlesIn = (needs: readonly Need[]): string[] => needs.flatMap(({ rows }) => rows.map(titleOf));
const turnsOf = ({ rows: [{ evaluation }] }: Need, kind: Kind): number | null =>
  evaluation.details.ordnance.endurance.find((each) => each.kind === kind)?.turns ?? null;

function tableOf(needs: readonly Need[]): Table {
  return {
    title: 'For each ship',
    columns: columns(
      'Ship',
      'Ships',
      'Bay turns',
      'Turret turns',
      'Sand turns',
      'Tons to add',
      'Magazines',
      'Ordnance',
    ),
    rows: needs.map((need) => [
      titleOfAll(need.rows),
      `${shipsIn(need)}`,
      ...KIND_IDS.map((kind) => `${turnsOf(need, kind) ?? ''}`),
      showFigure(need.tons),
      showCredits(need.magazinePrice),
      showCredits(need.ordnancePrice),
    ]),
  };
}

/** Bars stop at `tallest`, or a tender's hundreds of turns would flatten the rest. */
function chartOf(needs: readonly Need[], tallest: number): Chart {
  const turns = KIND_IDS.map((kind) => ({ kind, all: needs.map((need) => turnsOf(need, kind)) }));
  const isCut = turns.some(({ all }) => all.some((each) => Number(each) > tallest));
  return {
    kind: 'bar',
    title: `Turns of fire${isCut ? `, up to ${tallest}` : ''}, shortest first`,
    yLabel: 'Turns',
    labels: needs.map(({ rows }) => titleOfAll(rows)),
    series: turns.map(({ kind, all }) => ({
      name: KINDS[kind].name,
      values: all.map((each) => each && Math.min(each, tallest)),
    })),
  };
}

function refusals(needs: readonly Need[]): PlainFinding[] {
  return needs
    .filter(({ refusal }) => refusal)
    .map(({ rows, refusal }) =>
      warning(
        'NOROOM',
        HEADINGS.magazines,
        `${titleOfAll(rows)} is left as it is, for it would not be legal. ${refusal}`,
      ),
    );
}

function proposalsFor(needs: readonly Need[], wanted: number): Proposal<HighGuard>[] {
  const changes = needs.flatMap(({ rows, change }) => (change ? rows.map(({ id }) => [id, change] as const) : []));
  if (changes.length === 0) return [];
  const short = needs.filter(({ change, turns }) => change && turns < wanted);
  const bombarding = titlesIn(short.filter(({ rows }) => rows[0].loadout.warhead === 'bombardment'));
  return [
    {
      label: `Load ${plural(wanted, 'turn')} of fire on ${listedBriefly(titlesIn(short))}`,
      reasons: [
        'Magazines grow out of cargo space, for the whole class. Rounds stowed by hand stay aboard; the rest are the usual combat warhead.',
        ...(bombarding.length > 0
          ? [
              `The bombardment missiles of ${listedBriefly(bombarding)} stay aboard, stowed by hand. They give no turns of fire, so conventional ones are added and become the usual warhead.`,
            ]
          : []),
      ],
      changes: Object.fromEntries(changes),
    },
  ];
}

export const ammunition: FleetPlanner<HighGuard> = {
  id: 'ammunition',
  name: 'Turns of fire',
  about: 'How long can the squadron fire, who runs dry first, and what would so many turns cost?',
  scope: 'fleet',
  fields: [
    { key: 'turns', label: 'Turns wanted', kind: 'whole', min: 1, max: MOST_TURNS, initial: 12 },
    { key: 'modular', label: 'Add modular magazines', help: 'Rather than fixed ones, which cost half', kind: 'flag' },
  ],
  answer(question, entries) {
    const wanted = Number(question.turns);
    const needs = needsOf(entries, wanted, question.modular ? 'modular' : 'fixed');
    if (!needs[0])
      return answerOf({
        headline: 'No ship here tracks missiles or sand.',
        findings: houseRuleOff(entries),
        json: { turns: null, ships: [] },
      });
    const { turns } = needs[0];
    const all = (figure: 'tons' | 'magazinePrice' | 'ordnancePrice'): Fraction =>
      sum(needs.map((need) => need[figure].mul(shipsIn(need))));
    const [tons, magazines, ordnance] = [all('tons'), all('magazinePrice'), all('ordnancePrice')];
    const driest = titlesIn(needs.filter((need) => need.turns === turns));
    const cost =
      turns >= wanted
        ? `Every ship already has ${wanted}.`
        : `${plural(wanted, 'turn')} for all would take ${showTons(tons)} more of magazines at ${showCredits(magazines)}, and ordnance at ${showCredits(ordnance)}.`;
    return answerOf({
      headline: `${listedBriefly(driest)} ${driest.length > 1 ? 'run' : 'runs'} dry first, after ${plural(turns, 'turn')}. ${cost}`,
      reasons: [
        READINGS.turns,
        'Carried craft fire their own three rounds and then draw on their parent, in whose row they are counted.',
        'The tons are the least that give the turns once every empty place is filled. Magazines are at list price, before any class discount.',
      ],
      tables: [tableOf(needs)],
      charts: [chartOf(needs.slice(0, MOST_CHARTED), 3 * Math.max(wanted, turns))],
      findings: [...houseRuleOff(entries), ...refusals(needs)],
      proposals: proposalsFor(needs, wanted),
      json: {
        turns,
        firstDry: driest,
        wanted,
        tons: tons.valueOf(),
        magazineCost: inCredits(magazines),
        ordnanceCost: inCredits(ordnance),
        ships: needs.flatMap((need) =>
          need.rows.map((row) => ({
            name: titleOf(row),
            quantity: row.quantity,
            turns: need.turns,
            tons: need.tons.valueOf(),
          })),
        ),
      },
    });
  },
};
