import type { Blueprint, Rules } from '../schema';
import { designOf } from '../ship/design';
import { leastDays } from '../ship/fuel';
import { isSmallCraft } from '../ship/hull';
import { COMPUTERS } from '../tables/computers';

/** It has a small craft's tonnage, and still a starship's equipment. */
export function isShrunkenShip(blueprint: Blueprint): boolean {
  return isSmallCraft(blueprint) && (blueprint.jump > 0 || blueprint.fuel.purifier);
}

/** Model/2 is the best computer that draws no energy, so it costs no agility. The bridge stays if there is room. */
export function makeSmallCraft(blueprint: Blueprint, rules: Rules): void {
  const { fuel, computer } = blueprint;
  blueprint.jump = 0;
  Object.assign(fuel, { parsecs: 0, days: leastDays(blueprint), purifier: false });
  blueprint.computer = computer && COMPUTERS[computer].number > 1 ? '2' : '1';
  blueprint.bridge &&= designOf(blueprint, rules).cargo.gte(0);
}
