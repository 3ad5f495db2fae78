import { sumBy, upperFirst } from 'es-toolkit';
import { plural } from '../../../core/words';
import { partsOf, type Ship } from '../schema';
import { armourFactor } from '../ship/hull';
import { ranksAboard, showRanks } from '../ship/ranks';
import { showFigure, showTons, times } from '../ship/units';
import { DIGITS } from '../ship/usp';
import { TANKS } from '../tables/engineering';
import { FITTINGS } from '../tables/fittings';
import { CONFIGURATIONS } from '../tables/hulls';
import { SCREEN_KINDS, SCREENS } from '../tables/screens';
import { isDefence } from '../tables/weapons';
import { craftLine, fuelTreatment, launchLine, priceLine, spares, type Fact } from './summary';

const CUBIC_METRES_A_TON = 14;

const phrases = (...each: (string | false | undefined)[]): string => each.filter(Boolean).join(', ');

function crewLine({ evaluation: { details } }: Ship): string {
  const { crew } = details;
  const ranks = ranksAboard(crew);
  const posts = crew.sections.map(({ name, people }) => `${name.toLowerCase()} ${showFigure(people)}`);
  return `${showFigure(crew.total)}: ${ranks ? showRanks(ranks, crew.total) : posts.join(', ')}`;
}

function weapons({ evaluation: { details } }: Ship, defensive: boolean): string[] {
  return details.batteries
    .filter(({ position }) => isDefence(position) === defensive)
    .map(({ name, factor, count }) => {
      const batteries = count > 1 ? `${showFigure(count)} batteries, each ` : '';
      return `${batteries}${name.toLowerCase()} (factor ${DIGITS[factor]})`;
    });
}

function mountsLine({ blueprint, evaluation: { details } }: Ship): string {
  const counted = (kinds: readonly ('bay' | 'turret' | 'mixed-turret' | 'empty-turret')[], word: string): string => {
    const count = sumBy(kinds, (kind) => sumBy(partsOf(blueprint, kind), (part) => part.count));
    return count > 0 ? plural(count, word) : '';
  };
  return phrases(
    `${showFigure(details.hardpoints.used)} of ${showFigure(details.hardpoints.allowed)} used`,
    partsOf(blueprint, 'spinal').length > 0 && 'spinal mount',
    counted(['bay'], 'bay'),
    counted(['turret', 'mixed-turret', 'empty-turret'], 'turret'),
  );
}

/** Whatever has no heading of its own. */
function comments(ship: Ship): string {
  const { blueprint, evaluation } = ship;
  const { frozenWatches } = blueprint.crew;
  const own = evaluation.details.items.filter(({ section }) => section === 'Magazines' || section === 'Other');
  return [
    ...own.map(({ label, tons }) => `${label}: ${showTons(tons)}`),
    ...partsOf(blueprint, 'tank').map(({ type, tons }) => `${TANKS[type].name}: ${showTons(tons)}`),
    ...partsOf(blueprint, 'fitting').map(({ type, count }) => `${FITTINGS[type].name}: ${showFigure(count)}`),
    ...(frozenWatches > 0 ? [`Frozen watches: ${showFigure(frozenWatches)}`] : []),
    ...(spares(ship) ? [`Backups: ${spares(ship)}`] : []),
  ].join('. ');
}

/** The description that goes under a standard block, with its customary headings. */
export function longForm(ship: Ship): Fact[] {
  const { blueprint } = ship;
  const { ratings, energy, weeks } = ship.evaluation.details;
  const { tons, configuration } = blueprint;
  const screens = SCREEN_KINDS.filter((screen) => blueprint[screen] > 0);
  const armour = armourFactor(blueprint);
  const facts: Fact[] = [
    [
      'Tonnage',
      `${showTons(tons)}, ${showFigure(times(tons, CUBIC_METRES_A_TON))} cubic metres, ${CONFIGURATIONS[configuration].name.toLowerCase()}`,
    ],
    ['Crew', crewLine(ship)],
    [
      'Performance',
      phrases(
        ratings.jump > 0 ? `jump-${ratings.jump}` : 'no jump drive',
        `${ratings.maneuver}-G`,
        `power plant-${blueprint.powerPlant}`,
        `${showFigure(energy.produced)} EP`,
        `agility ${ratings.agility}`,
      ),
    ],
    [
      'Electronics',
      phrases(blueprint.computer && `Model/${blueprint.computer} computer`, !blueprint.bridge && 'no bridge'),
    ],
    ['Hardpoints', mountsLine(ship)],
    ['Armament', weapons(ship, false).join('; ')],
    [
      'Defenses',
      [
        ...(armour > 0 ? [`armour factor ${armour}`] : []),
        ...screens.map((screen) => `${SCREENS[screen].name.toLowerCase()}-${blueprint[screen]}`),
        ...weapons(ship, true),
      ].join('; '),
    ],
    ['Craft', phrases(craftLine(ship), launchLine(ship) && `launching ${launchLine(ship)}`)],
    ['Fuel Treatment', fuelTreatment(ship)],
    ['Cost', priceLine(ship)],
    ['Construction Time', `${plural(weeks.first, 'week')} singly, ${weeks.later} in quantity`],
    ['Comments', comments(ship)],
  ];
  return facts.map(([heading, words]) => [heading, upperFirst(words) || 'None']);
}
