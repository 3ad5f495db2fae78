import { minBy, range } from 'es-toolkit';
import { showDecimal } from '../../../core/exact';
import { isError, plainFinding, type Finding } from '../../../core/finding';
import type { Chart, Table } from '../../../core/report';
import { listed, plural } from '../../../core/words';
import type { Ship } from '../../contract';
import { answerOf, type Answer, type Proposal, type ShipPlanner } from '../../tool-contract';
import { evaluate } from '../evaluate';
import { MOST, type FullThrust } from '../schema';
import { build, type ShipSpec } from '../ship/build';
import type { Details } from '../ship/details';
import { constructionOf } from '../ship/editions';
import { MASS_RANGE } from '../tables/types';

/** Past this, in the 2nd edition, more mass mends nothing but the load. */
const LARGEST = MASS_RANGE.most;
/** How far above the smallest hull, and either side of the present one, a size counts as nearby. */
const NEARBY = { smallest: 12, present: 4 };
const MOST_PROPOSALS = 6;

/** The design at another mass. */
interface Trial {
  mass: number;
  spare: number;
  price: number;
  details: Details;
  errors: Finding[];
}

const atMass = (ship: ShipSpec, mass: number): ShipSpec => ({ ...ship, blueprint: { ...ship.blueprint, mass } });

function trialOf(ship: ShipSpec, mass: number): Trial {
  const { details, findings, price } = evaluate(atMass(ship, mass));
  return {
    mass,
    spare: details.massOpen - details.massUsed,
    price: Number(price),
    details,
    errors: findings.filter(isError),
  };
}

/** Nothing weighs less on a larger hull, so no mass short of the excess can carry the load. */
function leastToCarry(ship: ShipSpec): number | undefined {
  const largest = constructionOf(ship.blueprint).features.includes('hullBoxes') ? LARGEST : MOST.mass;
  for (let mass = 1; mass <= largest;) {
    const { massUsed, massOpen } = build(atMass(ship, mass));
    if (massUsed <= massOpen) return mass;
    mass += Math.ceil(massUsed - massOpen);
  }
  return undefined;
}

/** The smallest legal hull or, if there is none, the nearest to legal that was tried. */
function bestHull(ship: ShipSpec): Trial {
  const least = leastToCarry(ship);
  if (least === undefined) return trialOf(ship, ship.blueprint.mass);
  const first = trialOf(ship, least);
  if (first.errors.length === 0) return first;
  // But for the load, which rounding moves to and fro, a rule broken here and at the largest hull is broken between.
  const lasting = new Set(trialOf(ship, Math.max(least, LARGEST)).errors.map(({ code }) => code));
  const trials: [Trial] = [first];
  for (let last = first; last.errors.length > 0 && last.mass < LARGEST; trials.push(last)) {
    if (last.errors.some(({ code }) => code !== 'OVERMASS' && lasting.has(code))) break;
    last = trialOf(ship, last.mass + 1);
  }
  return minBy(trials, ({ errors }) => errors.length);
}

/** Why a size is a better buy than its neighbours, if it is. */
function advantages(below: Trial | undefined, trial: Trial, above: Trial | undefined): string[] {
  if (!below || !above) return [];
  const lastBeforeRounding = trial.spare > below.spare && above.spare <= trial.spare;
  const grown = above.details.massUsed - trial.details.massUsed;
  const crew = (each: Trial): number => each.details.crewStars.length;
  const reasons = [
    lastBeforeRounding &&
      (grown > 0 ? `at ${above.mass} rounding adds ${grown} to the load` : 'its share for systems rounds up'),
    crew(trial) > crew(below) && 'gains a crew factor',
    above.details.size !== trial.details.size && `the largest ${trial.details.size}`,
  ];
  return reasons.filter((reason) => reason !== false);
}

type Candidate = Trial & { advantages: string[] };

function nearby(ship: ShipSpec, smallest: number): Candidate[] {
  const present = ship.blueprint.mass;
  const masses = [
    ...range(smallest, smallest + NEARBY.smallest + 1),
    ...range(present - NEARBY.present, present + NEARBY.present + 1),
  ];
  const trials = new Map<number, Trial>();
  const at = (mass: number): Trial | undefined => {
    if (mass >= 1 && mass <= MOST.mass && !trials.has(mass)) trials.set(mass, trialOf(ship, mass));
    return trials.get(mass);
  };
  return [...new Set(masses)]
    .filter((mass) => mass >= smallest)
    .sort((a, b) => a - b)
    .flatMap((mass) => {
      const trial = at(mass);
      return trial?.errors.length === 0
        ? [{ ...trial, advantages: advantages(at(mass - 1), trial, at(mass + 1)) }]
        : [];
    });
}

function sizesTable(candidates: readonly Candidate[], ship: ShipSpec): Table {
  const hasCpv = constructionOf(ship.blueprint).hasCpv;
  const figures = ['Mass', 'Load', 'Spare', 'Points', ...(hasCpv ? ['CPV'] : [])];
  return {
    title: 'Legal sizes nearby',
    columns: [...figures.map((heading) => ({ heading, align: 'end' as const })), { heading: 'Note' }],
    rows: candidates.map(({ mass, spare, details, advantages }, index) => [
      ...[mass, details.massUsed, spare, details.points, details.cpv].flatMap((figure) =>
        figure === undefined ? [] : [showDecimal(figure)],
      ),
      [index === 0 && 'smallest', mass === ship.blueprint.mass && 'present', ...advantages].filter(Boolean).join('; '),
    ]),
  };
}

function spareChart(candidates: readonly Candidate[]): Chart {
  const spareIf = (favoured: boolean): (number | null)[] =>
    candidates.map(({ spare, advantages }) => (advantages.length > 0 === favoured ? spare : null));
  return {
    kind: 'bar',
    title: 'Spare mass at each size',
    xLabel: 'Mass',
    yLabel: 'Spare mass',
    stacked: true,
    labels: candidates.map(({ mass }) => String(mass)),
    series: [
      { name: 'Favoured sizes', values: spareIf(true) },
      { name: 'Other sizes', values: spareIf(false) },
    ],
  };
}

function proposalOf(
  ship: Ship<FullThrust>,
  { mass, spare, price, advantages }: Candidate,
  isSmallest: boolean,
): Proposal<FullThrust> {
  const change = price - Number(ship.evaluation.price);
  const cost =
    change === 0 ? 'the same as now' : `${showDecimal(Math.abs(change))} ${change < 0 ? 'less' : 'more'} than now`;
  return {
    label: `Set the mass to ${mass}`,
    reasons: [
      isSmallest ? 'The smallest legal hull.' : `Favoured: ${listed(advantages)}.`,
      `It leaves ${spare} mass spare and costs ${showDecimal(price)}, ${cost}.`,
    ],
    changes: { [ship.id]: { blueprint: atMass(ship, mass).blueprint } },
  };
}

function noHull({ mass, errors }: Trial): Answer<FullThrust> {
  return answerOf({
    headline: 'No mass makes this design legal.',
    reasons: [`With the same parts and hull boxes it still has ${plural(errors.length, 'error')} at mass ${mass}.`],
    findings: errors.map(plainFinding),
    json: { smallest: null },
  });
}

export const hull: ShipPlanner<FullThrust> = {
  id: 'hull',
  name: 'Smallest hull',
  about: 'What is the smallest hull that carries this load, and which sizes nearby does rounding favour?',
  scope: 'ship',
  fields: [],
  answer(_, ship) {
    const best = bestHull(ship);
    if (best.errors.length > 0) return noHull(best);
    const present = ship.blueprint.mass;
    const candidates = nearby(ship, best.mass);
    const favoured = candidates.filter(({ advantages }) => advantages.length > 0);
    const offered = candidates.filter(
      (each) => each.mass !== present && (each.mass === best.mass || favoured.includes(each)),
    );
    const against = `${Math.abs(best.mass - present)} ${best.mass < present ? 'less' : 'more'} than now`;
    return answerOf({
      headline: `The smallest legal hull is mass ${best.mass}, ${best.mass === present ? 'as it is now' : against}.`,
      reasons: [
        'Only the mass changes: the parts, the loadout and any bought hull boxes stay, and every rule is checked at each size.',
        'A size is favoured if one more mass would leave no more room, if it gains a crew factor, or if it is the largest of its class.',
      ],
      tables: [sizesTable(candidates, ship)],
      charts: [spareChart(candidates)],
      proposals: offered.slice(0, MOST_PROPOSALS).map((each) => proposalOf(ship, each, each.mass === best.mass)),
      json: {
        smallest: best.mass,
        present,
        favoured: favoured.map(({ mass, spare, details: { points, cpv } }) => ({ mass, spare, points, cpv })),
      },
    });
  },
};
