import { error, warning, type Fix } from '../../../core/finding';
import { plural } from '../../../core/words';
import { setDrive } from '../editing/edits';
import { MOST, partsOf, type Blueprint, type Spec } from '../schema';
import { plantForAgility, plantForDrives } from '../ship/drives';
import { jumpRange, leastDays, outsideTankTons, plantFuel, tankTons } from '../ship/fuel';
import { isSmallCraft } from '../ship/hull';
import { showFigure, showTons } from '../ship/units';
import { COMPUTER_MODELS, COMPUTERS, isPlainModel, type ComputerModel } from '../tables/computers';
import { HIGHEST_DRIVE } from '../tables/engineering';
import { CONFIGURATIONS } from '../tables/hulls';
import { setting, shrinking, type Rule } from './rule';

const plantOf = (powerPlant: number): Fix<Spec>[] =>
  powerPlant <= MOST.powerPlant ? [setting(`Fit power plant-${powerPlant}`, { powerPlant })] : [];

const fuelled = (label: string, changes: Partial<Blueprint['fuel']>): Fix<Spec>[] => [
  { label, apply: ({ blueprint }) => void Object.assign(blueprint.fuel, changes) },
];

const drivesExist: Rule = ({ blueprint }) =>
  (['jump', 'maneuver'] as const).flatMap((drive) =>
    [{ id: drive, rating: blueprint[drive] }, ...partsOf(blueprint, 'spare').filter((spare) => spare.system === drive)]
      .filter(({ rating }) => rating > HIGHEST_DRIVE)
      .map(({ id, rating }) =>
        error<Spec>(
          'DRIVERATING',
          'Drives',
          `No ${drive} drive is rated above ${HIGHEST_DRIVE}; this one is ${rating}.`,
          { part: id },
        ),
      ),
  );

const jumpNeedsAShip: Rule = ({ blueprint }) => {
  if (blueprint.jump === 0 || !isSmallCraft(blueprint)) return [];
  const message = `A jump drive needs a hull of 100 tons, and this one is ${showFigure(blueprint.tons)}.`;
  const fixes = [
    ...shrinking(blueprint),
    { label: 'Remove the jump drive', apply: (spec: Spec) => setDrive(spec.blueprint, 'jump', 0) },
  ];
  return [error('SMALLJUMP', 'Drives', message, { part: 'jump', fixes })];
};

const plantRunsTheDrives: Rule = ({ blueprint }) => {
  const { powerPlant, jump, maneuver } = blueprint;
  const needed = plantForDrives(blueprint);
  if (powerPlant >= needed) return [];
  const drive =
    jump === needed ? `jump-${jump}` : maneuver === needed ? `a ${maneuver}-G drive` : `a spare drive rated ${needed}`;
  const message = `Power plant-${powerPlant} cannot run ${drive}.`;
  return [error('PLANT', 'Drives', message, { part: 'powerPlant', fixes: plantOf(needed) })];
};

const plantIsWhole: Rule = ({ blueprint: { powerPlant }, rules }) =>
  rules.fractionalPlants || Number.isInteger(powerPlant)
    ? []
    : [
        error('FRACTIONALPLANT', 'Drives', `A power plant's number is whole under these rules, not ${powerPlant}.`, {
          part: 'powerPlant',
          fixes: plantOf(Math.ceil(powerPlant)),
        }),
      ];

const enoughEnergy: Rule = ({ blueprint, rules, details: { energy } }) => {
  if (energy.drawn.lte(energy.produced)) return [];
  const message = `The computer, weapons and screens draw ${showFigure(energy.drawn)} EP, and the plant gives ${showFigure(energy.produced)}.`;
  const plant = plantForAgility(blueprint, energy.drawn, 0, rules.fractionalPlants);
  const fixes = [...shrinking(blueprint), ...plantOf(plant)];
  return [error('OVERENERGY', 'Energy points', message, { part: 'powerPlant', fixes })];
};

const plantHasFuel: Rule = ({ blueprint, details: { fuel } }) => {
  const days = leastDays(blueprint);
  if (blueprint.fuel.days >= days) return [];
  const [needed, held] = [plantFuel(blueprint, days), fuel.tons.sub(fuel.forJump).add(tankTons(blueprint, 'interior'))];
  if (needed.lte(held)) return [];
  const message = `The plant needs ${showTons(needed)} of fuel for ${plural(days, 'day')}, and has ${showFigure(held)}.`;
  return [
    error('ENDURANCE', 'Fuel', message, { part: 'fuel', fixes: fuelled(`Carry ${plural(days, 'day')}`, { days }) }),
  ];
};

const driveHasFuel: Rule = ({ blueprint, details: { fuel, ratings, withTanks } }) => {
  const { jump } = blueprint;
  if (blueprint.fuel.parsecs >= jump) return [];
  // Drop tanks can be let go at the jump. Exterior ones stay on, and lower the drive's rating.
  const range = Math.max(
    jumpRange(blueprint, fuel, ratings, tankTons(blueprint, 'drop')),
    withTanks ? jumpRange(blueprint, fuel, withTanks, outsideTankTons(blueprint)) : 0,
  );
  if (range >= jump) return [];
  const fixes = fuelled(`Carry ${plural(jump, 'parsec')}`, { parsecs: jump });
  return [
    warning(
      'JUMPFUEL',
      'Fuel',
      `The drive makes jump-${jump}, but ${tankTons(blueprint, 'exterior').gt(0) ? 'with its exterior tanks it can go' : 'there is fuel for'} ${plural(range, 'parsec')}.`,
      {
        part: 'fuel',
        fixes,
      },
    ),
  ];
};

const scoopsCanSkim: Rule = ({ blueprint: { fuel, configuration } }) => {
  const { name, streamlined } = CONFIGURATIONS[configuration];
  if (!fuel.scoops || streamlined !== 'not') return [];
  const fixes = fuelled('Remove the scoops', { scoops: false });
  return [
    error('SCOOPS', 'Fuel', `A ${name.toLowerCase()} cannot skim fuel, so it cannot have scoops.`, {
      part: 'scoops',
      fixes,
    }),
  ];
};

const hasABridge: Rule = ({ blueprint }) =>
  blueprint.bridge || isSmallCraft(blueprint)
    ? []
    : [
        error('BRIDGE', 'The bridge', 'A hull of 100 tons or more needs a bridge.', {
          part: 'bridge',
          fixes: [setting('Add a bridge', { bridge: true })],
        }),
      ];

/** Why this model cannot be the ship's computer, tech level apart. */
export function computerFault(
  blueprint: Pick<Blueprint, 'tons' | 'bridge' | 'jump'>,
  model: ComputerModel | undefined,
): string | undefined {
  const small = isSmallCraft(blueprint);
  if (!model) {
    if (small && blueprint.bridge) return undefined;
    return `${small ? 'A small craft with no bridge' : 'A hull of 100 tons or more'} needs a computer.`;
  }
  const { highestJump, hullsUnder } = COMPUTERS[model];
  if (small && !isPlainModel(model)) return `A small craft cannot have a fib or bis computer such as Model/${model}.`;
  if (blueprint.tons >= hullsUnder) return `Model/${model} serves hulls of under ${showTons(hullsUnder)}.`;
  if (Math.min(blueprint.jump, HIGHEST_DRIVE) > highestJump) {
    return `Model/${model} can control jump-${highestJump}, not jump-${blueprint.jump}.`;
  }
  return undefined;
}

/** The least that serves in this one's place. A computer's number decides combat, so that is never lowered. */
export function servingComputer(blueprint: Blueprint, model: ComputerModel | undefined): ComputerModel | undefined {
  const { number = 0 } = model ? COMPUTERS[model] : {};
  return COMPUTER_MODELS.find(
    (each) =>
      COMPUTERS[each].number >= number &&
      COMPUTERS[each].techLevel <= blueprint.techLevel &&
      !computerFault(blueprint, each),
  );
}

const computerServes: Rule = ({ blueprint }) => {
  const fault = computerFault(blueprint, blueprint.computer);
  if (!fault) return [];
  const computer = servingComputer(blueprint, blueprint.computer);
  const fixes = computer ? [setting(`Fit Model/${computer}`, { computer })] : [];
  return [error('COMPUTER', 'Computers', fault, { part: 'computer', fixes })];
};

export const ENGINEERING_RULES: Rule[] = [
  drivesExist,
  jumpNeedsAShip,
  plantRunsTheDrives,
  plantIsWhole,
  enoughEnergy,
  plantHasFuel,
  driveHasFuel,
  scoopsCanSkim,
  hasABridge,
  computerServes,
];
