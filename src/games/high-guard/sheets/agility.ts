import type { SheetOptions } from '../../sheet-contract';
import type { Ship } from '../schema';

export interface Agility {
  usual: string;
  emergency: string;
}

/** A plant hit takes a point, and neither drive nor agility can exceed the plant. Damage shows as "2 of 4". */
export function agilityOf({ evaluation }: Ship, damaged: SheetOptions['damaged'] = new Set()): Agility {
  const { agility, emergencyAgility, maneuver, powerPlant } = evaluation.details.ratings;
  const hitsOn = (drive: string): number => [...damaged].filter((box) => box.startsWith(`${drive}:`)).length;
  const most = Math.min(maneuver - hitsOn('maneuver'), powerPlant - hitsOn('powerPlant'));
  const shown = (now: number, built: number): string =>
    damaged.size > 0 && now < built ? `${Math.max(0, now)} of ${built}` : `${built}`;
  return {
    usual: shown(Math.min(most, agility - hitsOn('powerPlant')), agility),
    emergency: shown(most, emergencyAgility),
  };
}
