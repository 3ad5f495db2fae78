import type { Ratings } from '../ship/drives';
import { hitsOn, type Damaged } from './losses';

export interface Agility {
  usual: string;
  emergency: string;
}

/** A plant hit takes a point, and neither drive nor agility can exceed the plant. Damage shows as "2 of 4". */
export function agilityOf({ agility, emergencyAgility, maneuver, powerPlant }: Ratings, damaged: Damaged): Agility {
  const plantHits = hitsOn('powerPlant', damaged);
  const most = Math.min(maneuver - hitsOn('maneuver', damaged), powerPlant - plantHits);
  const shown = (now: number, built: number): string =>
    damaged.size > 0 && now < built ? `${Math.max(0, now)} of ${built}` : `${built}`;
  return {
    usual: shown(Math.min(most, agility - plantHits), agility),
    emergency: shown(most, emergencyAgility),
  };
}
