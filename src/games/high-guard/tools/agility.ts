import { range } from 'es-toolkit';
import { isLegal } from '../../../core/finding';
import { answerOf, type Proposal, type ShipPlanner } from '../../tool-contract';
import { evaluate } from '../evaluate';
import { MOST, type HighGuard, type Ship, type Spec } from '../schema';
import { plantForAgility } from '../ship/drives';
import { showFigure, showMCr, showTons } from '../ship/units';
import { HIGHEST_DRIVE } from '../tables/engineering';
import { columns, errorsOf } from './common';
import { resized, smallestHull } from './hull/smallest';

/** Agility never exceeds the maneuver drive, so the drive is raised with the plant where it has to be. */
function poweredFor(ship: Ship, agility: number): Spec {
  const { blueprint, rules, evaluation } = ship;
  const driven = { ...blueprint, maneuver: Math.max(blueprint.maneuver, agility) };
  const powerPlant = plantForAgility(driven, evaluation.details.energy.drawn, agility, rules.fractionalPlants);
  return { ...ship, blueprint: { ...driven, powerPlant } };
}

/** The same hull if the plant fits it, or else the smallest that it does fit. */
function proposalsFor(ship: Ship, powered: Spec, agility: number): Proposal<HighGuard>[] {
  const { powerPlant, maneuver } = powered.blueprint;
  const tons = isLegal(evaluate(powered).findings) ? ship.blueprint.tons : smallestHull(powered, agility);
  const same =
    tons === ship.blueprint.tons && powerPlant === ship.blueprint.powerPlant && maneuver === ship.blueprint.maneuver;
  if (tons === undefined || same || powerPlant > MOST.powerPlant) return [];
  const spec = resized(powered, tons);
  const { cargo, price } = evaluate(spec).details;
  const drive = maneuver === ship.blueprint.maneuver ? '' : ` and a ${maneuver}-G drive`;
  const hull = tons === ship.blueprint.tons ? '' : `, in a hull of ${showTons(tons)}`;
  return [
    {
      label: `Fit power plant-${powerPlant}${drive}${hull}`,
      reasons: [`Agility ${agility}, ${showTons(cargo)} of cargo, ${showMCr(price.total)}.`],
      changes: { [ship.id]: { blueprint: spec.blueprint } },
    },
  ];
}

export const agility: ShipPlanner<HighGuard> = {
  id: 'agility',
  name: 'Power plant for agility',
  about: 'What power plant gives this design the agility that I want?',
  scope: 'ship',
  fields: [
    {
      key: 'agility',
      label: 'Agility',
      help: "Left out, as much as the ship's maneuver drive allows",
      kind: 'whole',
      min: 0,
      max: HIGHEST_DRIVE,
    },
  ],
  answer(question, ship) {
    const wanted = Number(question.agility ?? Math.min(ship.blueprint.maneuver, HIGHEST_DRIVE));
    const powered = poweredFor(ship, wanted);
    const { powerPlant, maneuver, tons } = powered.blueprint;
    const evaluation = evaluate(powered);
    const { drawn } = evaluation.details.energy;
    const proposals = proposalsFor(ship, powered, wanted);
    const rows = range(HIGHEST_DRIVE + 1).map((each) => {
      const spec = poweredFor(ship, each);
      const { details, findings } = evaluate(spec);
      const figures = [
        spec.blueprint.maneuver,
        spec.blueprint.powerPlant,
        details.energy.produced,
        details.cargo,
        details.price.total,
      ];
      return [`${each}`, ...figures.map(showFigure), isLegal(findings) ? 'yes' : 'no'];
    });
    return answerOf({
      headline: `Agility ${wanted} needs power plant-${powerPlant}${maneuver > ship.blueprint.maneuver ? ` and a ${maneuver}-G drive` : ''}.`,
      reasons: [
        `The computer, weapons and screens draw ${showFigure(drawn)} EP, and each point of agility takes ${showFigure(tons / 100)} more.`,
        'It is the smallest plant that covers both and can run the drives. Its fuel and engineers are counted.',
      ],
      tables: [{ columns: columns('Agility', 'Maneuver', 'Plant', 'EP', 'Cargo', 'MCr', 'Legal in this hull'), rows }],
      findings: proposals.length > 0 ? [] : errorsOf(evaluation),
      proposals,
      json: { agility: wanted, powerPlant, maneuver, cargo: evaluation.details.cargo.valueOf() },
    });
  },
};
