import { sumBy } from 'es-toolkit';
import { plural } from '../../../core/words';
import { totalTons } from '../house-rules/magazines/magazines';
import { partsOf, type Ship } from '../schema';
import { craftToLaunch, launchRates } from '../ship/launching';
import { showFigure, showMCr } from '../ship/units';
import { armamentOf, bearingWithTanks } from '../ship/weapons';
import { DISPERSED } from '../tables/hulls';
import { POSITIONS } from '../tables/weapons';
import { agilityOf } from './agility';
import { batteriesLeft, leftOf, UNDAMAGED, type Damaged } from './losses';

export type Fact = [label: string, value: string];

/** The figures under a stat block, in their customary order. */
export function factsOf({ blueprint, evaluation: { details } }: Ship): Fact[] {
  const { passengers, crew, magazines } = blueprint;
  const magazineTons = totalTons(magazines);
  return [
    ['Passengers', showFigure(passengers.high + passengers.middle)],
    ['Low', showFigure(details.quarters.lowBerths)],
    ['Cargo', showFigure(details.cargo)],
    ['Fuel', showFigure(details.fuel.tons)],
    ['EP', showFigure(details.energy.produced)],
    ['Agility', `${details.ratings.agility}`],
    ['Marines', showFigure(crew.marines)],
    ...(magazineTons.gt(0) ? [['Magazines', showFigure(magazineTons)] satisfies Fact] : []),
  ];
}

export function craftLine({ blueprint }: Ship): string {
  return [
    ...partsOf(blueprint, 'craft').map(({ count, tons, name }) => `${count} x ${tons}T ${name}`.trim()),
    ...partsOf(blueprint, 'launch-tube').map(
      ({ count, craftTons }) => `${plural(count, 'tube')} for ${showFigure(craftTons)} t`,
    ),
  ].join(', ');
}

/** The rate matters only to a ship with more than one craft. Those too large for some tubes have a lower one. */
function launching(
  { blueprint }: Ship,
  damaged: Damaged,
): { usual?: string; larger: { rate: string; size: string }[] } {
  if (sumBy(craftToLaunch(blueprint), ({ count }) => count) <= 1) return { larger: [] };
  if (blueprint.configuration === DISPERSED) return { usual: 'all at once', larger: [] };
  const tubes = partsOf(blueprint, 'launch-tube').map((tube) => ({
    ...tube,
    count: leftOf(tube.id, tube.count, damaged),
  }));
  const [built] = launchRates(blueprint);
  const [first, ...larger] = launchRates(blueprint, tubes);
  const ofBuilt = first && built && first.perTurn < built.perTurn ? ` of ${showFigure(built.perTurn)}` : '';
  return {
    usual: first && `${showFigure(first.perTurn)}${ofBuilt} a turn`,
    larger: larger.map(({ perTurn, over }) => ({ rate: showFigure(perTurn), size: `${showFigure(over)} t` })),
  };
}

export function launchLine(ship: Ship): string {
  const { usual, larger } = launching(ship, UNDAMAGED);
  return [usual, ...larger.map(({ rate, size }) => `${rate} over ${size}`)].join(', ');
}

export function launchFacts(ship: Ship, damaged: Damaged): Fact[] {
  const { usual, larger } = launching(ship, damaged);
  if (!usual) return [];
  return [['Launches', usual], ...larger.map(({ rate, size }): Fact => [`Craft over ${size}:`, `${rate} a turn`])];
}

export function fuelTreatment({ blueprint: { fuel } }: Ship): string {
  return [fuel.scoops && 'scoops', fuel.purifier && 'purification plant'].filter(Boolean).join(' and ');
}

export function spares({ blueprint, evaluation: { details } }: Ship): string {
  const ids = new Set(blueprint.parts.filter(({ kind }) => kind.startsWith('spare')).map(({ id }) => id));
  return details.items.flatMap(({ part, label }) => (ids.has(part) ? [label.replace(' (spare)', '')] : [])).join(', ');
}

const given = (facts: Fact[]): Fact[] => facts.filter(([, value]) => value !== '');

/** Tanks can raise the size code, and then fewer batteries bear. Only those that change are named. */
function withTanksLine({ blueprint, evaluation: { details } }: Ship, damaged: Damaged): string {
  const { usp, withTanks, batteries } = details;
  if (!withTanks) return '';
  const working = batteries.map((each) => ({ ...each, count: batteriesLeft(each, damaged) }));
  const fewer = armamentOf(working, blueprint.tons).flatMap(({ position, count }) => {
    const laden = bearingWithTanks(count, details);
    return laden ? `${POSITIONS[position].toLowerCase()} ${showFigure(laden)}` : [];
  });
  const bearing = fewer.length > 0 ? `, bearing: ${fewer.join(', ')}` : '';
  return `${usp.withTanks}, ${showFigure(withTanks.tons)} tons, agility ${agilityOf(withTanks, damaged).usual}${bearing}`;
}

/** What is needed to read the USP itself. */
export function uspNotes(ship: Ship, damaged = UNDAMAGED): Fact[] {
  return given([
    ['Note', ship.evaluation.details.usp.substitutions.join(', ')],
    ['With tanks', withTanksLine(ship, damaged)],
  ]);
}

/** What a battle needs that neither the USP nor the combat record shows. */
export function battleNotes(ship: Ship, damaged: Damaged): Fact[] {
  const profiles = partsOf(ship.blueprint, 'craft').map(({ name, usp = '' }): Fact => [name || 'Craft', usp]);
  return given([...uspNotes(ship, damaged), ...profiles]);
}

/** What a USP cannot show, in brief. */
export function remarksOn(ship: Ship, damaged: Damaged): Fact[] {
  return given([
    ['Craft', craftLine(ship)],
    ...battleNotes(ship, damaged),
    ['Fuel Treatment', fuelTreatment(ship)],
    ['Backups', spares(ship)],
  ]);
}

/** Sources differ over which price stands on the USP line, so each is named. */
export function priceLine({ evaluation: { details } }: Ship): string {
  const { total, craft, fee, inQuantity } = details.price;
  const withCraft = craft.gt(0) ? `, of which craft ${showMCr(craft)}` : '';
  return `${showMCr(total)} list${withCraft}; architect's fee ${showMCr(fee)}; ${showMCr(inQuantity)} in quantity`;
}
