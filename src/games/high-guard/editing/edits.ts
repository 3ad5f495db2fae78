import { sum } from '../../../core/exact';
import { addPart, MOST, partsOf, removePart, type Blueprint, type NewPart, type Part, type Ship } from '../schema';
import { plantForAgility } from '../ship/drives';
import { partItem } from '../ship/parts';
import { atLeast } from '../ship/units';
import { hasLegalBatteries, turretsEach } from '../ship/weapons';
import { MOST_TURRETS_A_BATTERY } from '../tables/weapons';

/** Changes a drive, and with it what nearly always follows: the fuel for one full jump, and a plant that runs it. */
export function setDrive(blueprint: Blueprint, drive: 'jump' | 'maneuver', rating: number): void {
  if (drive === 'jump' && blueprint.fuel.parsecs === blueprint.jump) blueprint.fuel.parsecs = rating;
  blueprint[drive] = rating;
  blueprint.powerPlant = Math.max(blueprint.powerPlant, rating);
}

/** The larger plant, if one is needed, that leaves as much agility as the maneuver drive allows. */
export function plantForFullAgility({ blueprint, rules, evaluation: { details } }: Ship): number | undefined {
  const plant = plantForAgility(blueprint, details.energy.drawn, blueprint.maneuver, rules.fractionalPlants);
  return details.ratings.agility < blueprint.maneuver && plant <= MOST.powerPlant ? plant : undefined;
}

export const MOST_BATTERIES = MOST.count / MOST_TURRETS_A_BATTERY;

export function formBatteries(turret: Part<'turret'>, batteries: number, each: number): void {
  turret.batteries = Math.min(batteries, MOST_BATTERIES);
  turret.count = Math.min(turret.batteries * each, MOST.count);
}

/** Legal batteries come and go whole. Any others are regrouped, and keep their turrets. */
export function setBatteries(turret: Part<'turret'>, batteries: number): void {
  if (hasLegalBatteries(turret)) formBatteries(turret, batteries, turretsEach(turret));
  else turret.batteries = batteries;
}

/** Adds a part, or one more battery to a row that has legal batteries of this weapon. Gives the row's id. */
export function fitPart(blueprint: Blueprint, part: NewPart): string {
  const turret =
    part.kind === 'turret' &&
    partsOf(blueprint, 'turret').find((row) => row.weapon === part.weapon && hasLegalBatteries(row));
  const bay = part.kind === 'bay' && partsOf(blueprint, 'bay').find(({ type }) => type === part.type);
  if (turret) formBatteries(turret, turret.batteries + 1, turretsEach(turret));
  if (bay) bay.count = Math.min(bay.count + 1, MOST.count);
  return (turret || bay || undefined)?.id ?? addPart(blueprint, part);
}

/** Shipyard's users often entered a magazine as a part of their own. */
export function looksLikeMagazine({ part }: Part<'custom'>): boolean {
  return /magazine/i.test(part.name);
}

export function convertToMagazine(blueprint: Blueprint, custom: Part<'custom'>): void {
  const tons = atLeast(sum([blueprint.magazines.modular, partItem(blueprint, custom).tons]), 0);
  blueprint.magazines.modular = Math.min(tons.floor(2).valueOf(), MOST.tons);
  removePart(blueprint, custom.id);
}
