import { uniqBy } from 'es-toolkit';
import { isLegal } from '../../../../core/finding';
import { answerOf, type ShipPlanner } from '../../../tool-contract';
import { evaluate } from '../../evaluate';
import type { HighGuard, Ship } from '../../schema';
import { showFigure, showMCr, showTons } from '../../ship/units';
import { bandOf, LARGEST_HULL, LARGEST_SMALL_SHIP, SIZES } from '../../tables/hulls';
import { columns, errorsOf } from '../common';
import { resized, smallestHull } from './smallest';

interface Size {
  tons: number;
  why: string;
}

/** The last sizes before a rule turns against the player. */
const THRESHOLDS: Size[] = [
  { tons: 199, why: 'Largest with no engineers' },
  { tons: 499, why: 'Largest with one pilot' },
  { tons: LARGEST_SMALL_SHIP, why: 'Largest with a Book 2 crew, mixed turrets and no hangar waste' },
  { tons: 20_000, why: 'Largest with two pilots' },
];

function lastOfCode(tons: number): Size[] {
  const band = bandOf(SIZES, tons);
  const [next] = SIZES[SIZES.indexOf(band) + 1] ?? [];
  return next ? [{ tons: next - 1, why: `Largest of code ${band[1]}, with ${band[2]}% of batteries bearing` }] : [];
}

function sizesNear(ship: Ship, smallest: number): Size[] {
  const { tons } = ship.blueprint;
  const { agility } = ship.evaluation.details.ratings;
  const agile = smallestHull(ship, agility);
  const near = [
    ...(agile ? [{ tons: agile, why: `Smallest that keeps agility ${agility}` }] : []),
    ...[smallest, tons, bandOf(SIZES, tons)[0] - 1].flatMap(lastOfCode),
    ...THRESHOLDS.filter((each) => each.tons <= 1.5 * Math.max(tons, smallest)),
    ...(smallest >= 100 ? [{ tons: 100 * (Math.floor(smallest / 100) + 1), why: 'Next with one more hardpoint' }] : []),
  ];
  const sizes = [{ tons: smallest, why: 'Smallest' }, ...near.filter((each) => each.tons > smallest)];
  return uniqBy(sizes, (each) => each.tons).sort((a, b) => a.tons - b.tons);
}

export const hull: ShipPlanner<HighGuard> = {
  id: 'hull',
  name: 'Smallest hull',
  about: 'What is the smallest hull that carries this design, and which sizes near it does rounding favour?',
  scope: 'ship',
  fields: [],
  answer(_, ship) {
    const smallest = smallestHull(ship);
    const method =
      'Drives, armour, fuel, bridge and automatic quarters scale with the hull; every other part stays as it is.';
    if (smallest === undefined) {
      return answerOf({
        headline: `No hull of up to ${showTons(LARGEST_HULL)} makes this design legal.`,
        reasons: [
          method,
          'Either the parts that scale take the whole hull, or a fault has to be mended in some other way.',
        ],
        findings: errorsOf(ship.evaluation),
        json: { smallest: null, nearby: [] },
      });
    }
    const sizes = sizesNear(ship, smallest)
      .map((size) => ({ ...size, evaluation: evaluate(resized(ship, size.tons)) }))
      .filter(({ evaluation }) => isLegal(evaluation.findings));
    return answerOf({
      headline: `The smallest hull for this design is ${showTons(smallest)}.`,
      reasons: ['It is the least whole tonnage at which the design has no error.', method],
      tables: [
        {
          columns: columns('Why', 'Tons', 'Cargo', 'Hardpoints', 'Agility', 'Crew', 'MCr'),
          rows: sizes.map(({ tons, why, evaluation: { details } }) => [
            why,
            ...[
              tons,
              details.cargo,
              details.hardpoints.allowed,
              details.ratings.agility,
              details.crew.total,
              details.price.total,
            ].map(showFigure),
          ]),
        },
      ],
      proposals: sizes
        .filter(({ tons }) => tons !== ship.blueprint.tons)
        .map(({ tons, why, evaluation: { details } }) => ({
          label: `Build at ${showTons(tons)}`,
          reasons: [
            `${why}: agility ${details.ratings.agility}, ${showTons(details.cargo)} of cargo, ${showMCr(details.price.total)}.`,
          ],
          changes: { [ship.id]: { blueprint: resized(ship, tons).blueprint } },
        })),
      json: { smallest, nearby: sizes.slice(1).map(({ tons, why }) => ({ tons, why })) },
    });
  },
};
