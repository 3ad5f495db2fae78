import { clamp, isEqual, minBy, range, round, uniq } from 'es-toolkit';
import { isLegal } from '../../../core/finding';
import { answerOf, type Proposal, type ShipPlanner } from '../../tool-contract';
import { evaluate } from '../evaluate';
import { MOST, type HighGuard, type Ship, type Spec } from '../schema';
import { designOf } from '../ship/design';
import { plantForAgility, plantForDrives } from '../ship/drives';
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

/** A larger hull gets more from each plant number, so each lower plant is tried too, in its smallest hull. */
function cheapestHull(powered: Spec, agility: number): Spec | undefined {
  const { powerPlant } = powered.blueprint;
  const [least, most] = [plantForDrives(powered.blueprint), Math.min(powerPlant, MOST.powerPlant)];
  const cheapestOf = (plants: number[]): Spec | undefined => {
    const specs = uniq(plants.map((plant) => clamp(round(plant, 2), least, most))).flatMap((plant) => {
      const spec = { ...powered, blueprint: { ...powered.blueprint, powerPlant: plant } };
      const tons = smallestHull(spec, agility);
      return tons ? [resized(spec, tons)] : [];
    });
    return minBy(specs, ({ blueprint, rules }) => designOf(blueprint, rules).price.total.valueOf());
  };
  let best = cheapestOf(range(least, most + 1));
  for (const step of powered.rules.fractionalPlants ? [0.1, 0.01] : []) {
    const near = best?.blueprint.powerPlant;
    if (near) best = cheapestOf(range(-9, 10).map((steps) => near + steps * step));
  }
  return best;
}

function proposalsFor(ship: Ship, spec: Spec | undefined, agility: number): Proposal<HighGuard>[] {
  if (!spec || isEqual(spec.blueprint, ship.blueprint)) return [];
  const { powerPlant, maneuver, tons } = spec.blueprint;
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
    const fits = isLegal(evaluation.findings) && powerPlant <= MOST.powerPlant;
    const proposals = proposalsFor(ship, fits ? powered : cheapestHull(powered, wanted), wanted);
    const drive = maneuver > ship.blueprint.maneuver ? ` and a ${maneuver}-G drive` : '';
    const misfit =
      proposals.length > 0 ? 'The design is then legal only in another hull.' : 'No hull then makes it legal.';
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
      headline: `Agility ${wanted} needs power plant-${powerPlant}${drive}.${fits ? '' : ` ${misfit}`}`,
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
