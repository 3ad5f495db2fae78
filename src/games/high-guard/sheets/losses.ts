/** What is left of a ship once boxes of its combat record are crossed off. */
import { sumBy } from 'es-toolkit';
import { demandOf, type Demand } from '../house-rules/magazines/magazines';
import { ordnanceOf, type Ordnance } from '../house-rules/magazines/ordnance';
import { byKind, type Kind } from '../house-rules/magazines/rounds';
import type { Ship } from '../schema';
import type { Batteries } from '../ship/weapons';
import { perBox } from './per-box';

export type Damaged = ReadonlySet<string>;

export const UNDAMAGED: Damaged = new Set();

export function hitsOn(track: string, damaged: Damaged): number {
  return [...damaged].filter((box) => box.startsWith(`${track}:`)).length;
}

export function leftOf(track: string, count: number, damaged: Damaged): number {
  return Math.max(0, count - hitsOn(track, damaged) * perBox(count));
}

export const batteryTrack = ({ part, weapon }: Batteries): string => `${part}/${weapon}`;
export const factorTrack = (batteries: Batteries): string => `${batteryTrack(batteries)}/factor`;

/** The last battery fires until it has no factor left. */
export function batteriesLeft(batteries: Batteries, damaged: Damaged): number {
  const left = leftOf(batteryTrack(batteries), batteries.count, damaged);
  return left === 1 && hitsOn(factorTrack(batteries), damaged) >= batteries.factor ? 0 : left;
}

/** Only the last battery loses factors. */
export function factorLeft(batteries: Batteries, damaged: Damaged): number {
  const { factor } = batteries;
  return batteriesLeft(batteries, damaged) > 1 ? factor : leftOf(factorTrack(batteries), factor, damaged);
}

/** The launchers of one kind in each of these batteries. */
export function launchersEach({ blueprint }: Ship, kind: Kind, { position, part, count }: Batteries): number {
  if (position !== (kind === 'sand' ? 'sand' : 'missile')) return 0;
  return demandOf({ ...blueprint, parts: blueprint.parts.filter(({ id }) => id === part) })[kind].own / count;
}

/** A battery that is knocked out takes its launchers with it. */
export function launchersLeft(ship: Ship, kind: Kind, damaged: Damaged): Demand {
  const { demand, batteries } = ship.evaluation.details;
  const lost = (each: Batteries): number => {
    const knockedOut = each.count - batteriesLeft(each, damaged);
    return knockedOut === 0 ? 0 : Math.round(knockedOut * launchersEach(ship, kind, each));
  };
  return { ...demand[kind], own: demand[kind].own - sumBy(batteries, lost) };
}

/** Turns of fire, and of bombardment, are counted for the launchers that still work. */
export function ordnanceLeft(ship: Ship, damaged: Damaged): Ordnance {
  const working = byKind((kind) => launchersLeft(ship, kind, damaged));
  return ordnanceOf(ship.evaluation.holders, working, ship.rules);
}
