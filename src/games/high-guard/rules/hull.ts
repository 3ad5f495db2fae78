import { exact } from '../../../core/exact';
import { error, warning } from '../../../core/finding';
import { listed, plural } from '../../../core/words';
import { fitToTechLevel } from '../editing/tech-level';
import { isKnown, partsOf, type Spec } from '../schema';
import { tankTons } from '../ship/fuel';
import { isSmallCraft } from '../ship/hull';
import { COUCHES_ON_A_BRIDGE, fittingCount } from '../ship/quarters';
import { percentOf, showFigure, showMCr, showTons } from '../ship/units';
import { CONFIGURATIONS, DISPERSED, HIGHEST_TECH_LEVEL, LARGEST_HULL, LOWEST_TECH_LEVEL } from '../tables/hulls';
import { enlarging, removing, setting, shrinking, type Rule } from './rule';

const withinTheRules: Rule = ({ blueprint: { tons, techLevel } }) => {
  const nearest = Math.min(Math.max(techLevel, LOWEST_TECH_LEVEL), HIGHEST_TECH_LEVEL);
  const range = `The rules cover tech levels ${LOWEST_TECH_LEVEL} to ${HIGHEST_TECH_LEVEL}, not ${techLevel}.`;
  const size = `The largest hull is ${showTons(LARGEST_HULL)}; this one is ${showFigure(tons)}.`;
  const fixes = [setting(`Build at TL ${nearest}`, { techLevel: nearest })];
  return [
    ...(nearest === techLevel ? [] : [error('TLRANGE', 'Tech level', range, { part: 'hull', fixes })]),
    ...(tons <= LARGEST_HULL ? [] : [error<Spec>('HULLSIZE', 'The hull', size, { part: 'hull' })]),
  ];
};

const partsWithinTechLevel: Rule = ({ blueprint, details }) =>
  details.items
    .filter((item) => item.techLevel > Math.max(blueprint.techLevel, LOWEST_TECH_LEVEL))
    .map(({ label, part, techLevel }) =>
      error(
        'TECHLEVEL',
        'Tech level',
        `${label}: TL ${techLevel} is needed, and the ship is TL ${blueprint.techLevel}.`,
        {
          part,
          fixes: [
            {
              label: `Step down or remove all above TL ${blueprint.techLevel}`,
              apply: (spec: Spec) => fitToTechLevel(spec.blueprint),
            },
            ...(techLevel <= HIGHEST_TECH_LEVEL ? [setting(`Build at TL ${techLevel}`, { techLevel })] : []),
          ],
        },
      ),
    );

const everythingFits: Rule = (subject) => {
  const { tons, leastCargo } = subject.blueprint;
  const { cargo } = subject.details;
  if (cargo.gte(exact(leastCargo))) return [];
  if (cargo.lt(0)) {
    const message = `The parts take ${showTons(exact(tons).sub(cargo))}, which is ${showFigure(cargo.neg())} more than the hull's ${showFigure(tons)}.`;
    const fixes = [...shrinking(subject.blueprint), ...enlarging(subject)];
    return [error('OVERTONS', 'The hull', message, { part: 'hull', fixes })];
  }
  const left = cargo.floor(3).valueOf();
  return [
    error(
      'CARGO',
      'Cargo',
      `The design asks for ${showTons(leastCargo)} of cargo, and only ${showFigure(cargo)} are left.`,
      {
        part: 'leastCargo',
        fixes: [setting(`Ask for ${showTons(left)}`, { leastCargo: left }), ...enlarging(subject)],
      },
    ),
  ];
};

const collapsibleTanksFill: Rule = ({ blueprint, details: { cargo } }) => {
  const filled = percentOf(tankTons(blueprint, 'collapsible'), 99);
  if (filled.equals(0) || filled.lte(cargo)) return [];
  const message = `Full, the collapsible tanks take ${showTons(filled)} more than empty, and the hold has ${showFigure(cargo)}.`;
  const part = partsOf(blueprint, 'tank').find((tank) => tank.type === 'collapsible')?.id;
  return [warning('COLLAPSIBLE', 'Fuel tankage', message, { part })];
};

const armourAllowed: Rule = ({ blueprint: { armour, techLevel, configuration } }) => {
  const most = configuration === DISPERSED ? 0 : techLevel;
  if (armour <= most) return [];
  const message =
    configuration === DISPERSED
      ? `A dispersed structure cannot be armoured, and this one has factor ${armour}.`
      : `Armour may not exceed the tech level: factor ${armour} is bought at TL ${techLevel}.`;
  return [
    error('ARMOUR', 'Armour', message, { part: 'armour', fixes: [setting(`Buy factor ${most}`, { armour: most })] }),
  ];
};

const smallPlanetoid: Rule = ({ blueprint }) =>
  isSmallCraft(blueprint) && CONFIGURATIONS[blueprint.configuration].planetoid
    ? [
        warning('SMALLPLANETOID', 'Small craft', 'Not every referee allows a planetoid of under 100 tons.', {
          part: 'hull',
        }),
      ]
    : [];

const everyoneHasABerth: Rule = ({ blueprint, details: { crew, quarters, quartersNeeded: needed } }) => {
  if (!blueprint.quarters) return [];
  const extras = {
    part: 'staterooms',
    fixes: [{ label: 'Size the quarters automatically', apply: (spec: Spec) => void delete spec.blueprint.quarters }],
  };
  const small = isSmallCraft(blueprint);
  const awake = crew.total + blueprint.passengers.high + blueprint.passengers.middle;
  const beds = Math.floor(2 * (quarters.staterooms + fittingCount(blueprint, 'small-stateroom')));
  const places = beds + (small ? quarters.couches + (blueprint.bridge ? COUCHES_ON_A_BRIDGE : 0) : 0);
  const short = [
    ...(places < awake ? [`${plural(places, small ? 'place' : 'bed')} for ${plural(awake, 'person', 'people')}`] : []),
    ...(quarters.lowBerths < needed.lowBerths
      ? [`${plural(quarters.lowBerths, 'low berth')} for ${plural(needed.lowBerths, 'sleeper')}`]
      : []),
  ];
  if (short.length > 0) return [error('QUARTERS', 'Accommodations', `The quarters have ${listed(short)}.`, extras)];
  if (quarters.staterooms >= needed.staterooms) return [];
  const message = `With ${plural(quarters.staterooms, 'stateroom')} rather than ${showFigure(needed.staterooms)}, some who should have a room alone must share.`;
  return [warning('CROWDED', 'Accommodations', message, extras)];
};

const smallStateroomsOnSmallCraft: Rule = ({ blueprint }) =>
  partsOf(blueprint, 'fitting')
    .filter(({ type, count }) => type === 'small-stateroom' && count > 0 && !isSmallCraft(blueprint))
    .map(({ id }) =>
      error('SMALLSTATEROOM', 'Accommodations', 'Small craft staterooms are only for craft of under 100 tons.', {
        part: id,
        fixes: [removing(id)],
      }),
    );

const withinBudget: Rule = ({ blueprint: { budget }, details: { price } }) => {
  if (budget === undefined || price.total.lte(exact(budget))) return [];
  const message = `The ship costs ${showMCr(price.total)}, which is ${showMCr(price.total.sub(exact(budget)))} over its budget.`;
  const fixes = [{ label: 'Drop the budget', apply: (spec: Spec) => void delete spec.blueprint.budget }];
  return [warning('BUDGET', "The design's budget", message, { part: 'hull', fixes })];
};

const partsAreKnown: Rule = ({ blueprint }) =>
  blueprint.parts
    .filter((part) => !isKnown(part))
    .map(({ id, kind }) =>
      error(
        'UNKNOWNPART',
        'Unknown part',
        `This version does not know a part of kind “${kind}”. It is kept, but takes no tons and has no price.`,
        {
          part: id,
          fixes: [removing(id)],
        },
      ),
    );

const guessesAreConfirmed: Rule = ({ blueprint: { guesses } }) =>
  guesses.map(({ part, text }, index) =>
    warning('GUESS', 'Universal Ship Profile', text, {
      part,
      fixes: [
        setting('Confirm', { guesses: guesses.toSpliced(index, 1) }),
        ...(guesses.length > 1 ? [setting('Confirm all', { guesses: [] })] : []),
      ],
    }),
  );

export const HULL_RULES: Rule[] = [
  withinTheRules,
  everythingFits,
  partsWithinTechLevel,
  armourAllowed,
  smallPlanetoid,
  collapsibleTanksFill,
  everyoneHasABerth,
  smallStateroomsOnSmallCraft,
  withinBudget,
  partsAreKnown,
  guessesAreConfirmed,
];
