import { sum, ZERO, type Fraction } from '../../../core/exact';
import { isLegal, warning } from '../../../core/finding';
import { plural } from '../../../core/words';
import { answerOf, type FleetPlanner } from '../../tool-contract';
import { evaluate } from '../evaluate';
import { HEADINGS, READINGS } from '../house-rules/magazines/rules';
import { magazinePrice, MOST_TURNS, totalTons } from '../house-rules/magazines/magazines';
import { CREDITS_AN_MCR, KIND_IDS, KINDS, type MagazineType } from '../house-rules/magazines/rounds';
import type { Entry, HighGuard, Spec } from '../schema';
import { named, titleOf } from '../fleet/names';
import { atLeast, showCredits, showFigure, showTons } from '../ship/units';
import { columns } from './common';
import { lengthened } from './lengthen';

const MOST_CHARTED = 30;

/** What one ship of a row needs to reach the turns wanted. */
interface Need {
  entry: Entry;
  turns: number;
  tons: Fraction;
  magazinePrice: Fraction;
  ordnancePrice: Fraction;
  /** The ship as it would be, if it has to change and is legal afterwards. */
  change?: Pick<Spec, 'blueprint' | 'loadout'>;
  refusal?: string;
}

function needOf(entry: Entry, turns: number, wanted: number, type: MagazineType): Need {
  if (turns >= wanted) return { entry, turns, tons: ZERO, magazinePrice: ZERO, ordnancePrice: ZERO };
  const { blueprint, evaluation } = entry;
  const change = lengthened(entry, wanted, type);
  const { magazines } = change.blueprint;
  const after = evaluate({ ...entry, ...change });
  return {
    entry,
    turns,
    tons: totalTons(magazines).sub(totalTons(blueprint.magazines)),
    magazinePrice: magazinePrice(magazines).sub(magazinePrice(blueprint.magazines)),
    ordnancePrice: atLeast(after.details.ordnance.price.sub(evaluation.details.ordnance.price), 0),
    ...(isLegal(after.findings)
      ? { change }
      : { refusal: after.findings.find(({ severity }) => severity === 'error')?.message }),
  };
}

const turnsOf = ({ evaluation }: Entry, kind: string): number | null =>
  evaluation.details.ordnance.endurance.find((each) => each.kind === kind)?.turns ?? null;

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
    const needs = entries
      .flatMap((entry) => {
        const { turns } = entry.evaluation.details.ordnance;
        return turns === undefined ? [] : [needOf(entry, turns, wanted, question.modular ? 'modular' : 'fixed')];
      })
      .sort((a, b) => a.turns - b.turns);
    const [first] = needs;
    if (!first)
      return answerOf({ headline: 'No ship here tracks missiles or sand.', json: { turns: null, ships: [] } });
    const all = (figure: (need: Need) => Fraction): Fraction =>
      sum(needs.map((need) => figure(need).mul(need.entry.quantity)));
    const [tons, magazines, ordnance] = [
      all((need) => need.tons),
      all((need) => need.magazinePrice),
      all((need) => need.ordnancePrice),
    ];
    const driest = needs.filter((need) => need.turns === first.turns).map((need) => titleOf(need.entry));
    const changes = Object.fromEntries(needs.flatMap(({ entry, change }) => (change ? [[entry.id, change]] : [])));
    const changed = needs.filter(({ change }) => change).map(({ entry }) => titleOf(entry));
    const charted = needs.slice(0, MOST_CHARTED);
    const credits = (mcr: Fraction): number => mcr.mul(CREDITS_AN_MCR).valueOf();
    return answerOf({
      headline:
        `${named(driest)} ${driest.length > 1 ? 'run' : 'runs'} dry first, after ${plural(first.turns, 'turn')}. ` +
        (first.turns >= wanted
          ? `Every ship already has ${wanted}.`
          : `${plural(wanted, 'turn')} for all would take ${showTons(tons)} more of magazines at ${showCredits(magazines)}, and ordnance at ${showCredits(ordnance)}.`),
      reasons: [
        READINGS.turns,
        'Carried craft fire their own three rounds and then draw on their parent.',
        'The tons are the least that give the turns once every empty place is filled. Magazines are at list price, before any class discount.',
      ],
      tables: [
        {
          title: 'For one ship of each row',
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
          rows: needs.map(({ entry, ...need }) => [
            titleOf(entry),
            `${entry.quantity}`,
            ...KIND_IDS.map((kind) => `${turnsOf(entry, kind) ?? ''}`),
            showFigure(need.tons),
            showCredits(need.magazinePrice),
            showCredits(need.ordnancePrice),
          ]),
        },
      ],
      charts: [
        {
          kind: 'bar',
          title: 'Turns of fire, shortest first',
          yLabel: 'Turns',
          labels: charted.map(({ entry }) => titleOf(entry)),
          series: KIND_IDS.map((kind) => ({
            name: KINDS[kind].name,
            values: charted.map(({ entry }) => turnsOf(entry, kind)),
          })),
        },
      ],
      findings: needs.flatMap(({ entry, refusal }) =>
        refusal
          ? [
              warning(
                'NOROOM',
                HEADINGS.magazines,
                `${titleOf(entry)} is left as it is, for it would not be legal. ${refusal}`,
              ),
            ]
          : [],
      ),
      proposals:
        changed.length === 0
          ? []
          : [
              {
                label: `Give ${named(changed)} ${plural(wanted, 'turn')} of fire`,
                reasons: [
                  'Magazines grow out of cargo space. Rounds stowed by hand stay aboard; the rest are the usual combat warhead.',
                ],
                changes,
              },
            ],
      json: {
        turns: first.turns,
        firstDry: driest,
        wanted,
        tons: tons.valueOf(),
        magazineCost: credits(magazines),
        ordnanceCost: credits(ordnance),
        ships: needs.map((need) => ({
          name: titleOf(need.entry),
          quantity: need.entry.quantity,
          turns: need.turns,
          tons: need.tons.valueOf(),
        })),
      },
    });
  },
};
