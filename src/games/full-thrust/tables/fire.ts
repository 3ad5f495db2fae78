import { range } from 'es-toolkit';

/** So many dice of so many sides, each with something added. */
export interface Roll {
  dice: number;
  sides: 3 | 6;
  plus?: number;
}

/** One way that a weapon fires. The damage planner works from this alone. */
export interface Fire {
  /** The width of each range band. There are as many bands as `hitsOn` or `dice` lists. */
  band: number;
  /** The roll that it needs in each band, nearest first. Without it, it always arrives. */
  hitsOn?: readonly number[];
  /** How many dice it rolls, or missiles it sends, in each band. Without it, one. */
  dice?: readonly number[];
  /** How many hits a die scores: by the beam table, its roll less 2, or its roll. Without it, one. */
  scores?: 'beam' | 'plasma' | 'salvo';
  rerolls?: boolean;
  /** Of one hit. Without it, 1. */
  damage?: number | Roll;
  /** The damage doubles on so many faces of a second die. */
  doubles?: number;
  /** The screens that count: against its beam or plasma dice if it has any, and otherwise against its damage. */
  screens?: 'all' | 'advanced';
  /** The intelligence report's ECM takes 1 off its last die before the damage. */
  jammed?: boolean;
  /** Each PDS that rolls this takes away one of its dice. "salvo" is one on 4 or 5, and two and a reroll on 6. */
  shotDownOn?: number | 'salvo';
  /** It is placed as a marker or sweeps a line, so stealth does not shorten its bands. */
  unaimed?: boolean;
  /** No other weapon fires in the same turn. */
  solitary?: boolean;
}

/** The damage of each face of a beam die, by screen level. The line for level 3 is the 2nd edition's alone. */
export const BEAM_DAMAGE = [
  [0, 0, 0, 1, 1, 2],
  [0, 0, 0, 0, 1, 2],
  [0, 0, 0, 0, 1, 1],
  [0, 0, 0, 0, 0, 1],
];

export const D3: Roll = { dice: 1, sides: 3 };
export const D6: Roll = { dice: 1, sides: 6 };

/** So many dice in the first band, and one fewer in each after it. */
export function fallingOff(dice: number): number[] {
  return range(dice, 0, -1);
}

/** Beam dice, so many in each band. */
export function beams(dice: readonly number[], band = 12): Fire {
  return { band, dice, scores: 'beam', rerolls: true, screens: 'all', jammed: true };
}

/** 2+ to hit in the first band, and one more in each of the next four. */
export function projectile(variant?: string): Fire {
  return { band: variant === 'short' ? 4 : variant === 'long' ? 9 : 6, hitsOn: [2, 3, 4, 5, 6] };
}

/** A marker placed up to so far away, which sends so many missiles or blasts with so many dice. */
export function marker(reach: number, dice = 1): Fire {
  return { band: reach, dice: [dice], damage: D6, unaimed: true };
}
