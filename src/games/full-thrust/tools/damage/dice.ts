import { clamp, memoize, range } from 'es-toolkit';
import { exact, ratio, sum, ZERO, type Fraction } from '../../../../core/exact';
import { certain, die, expected, repeated, together, type Odds } from '../../../../core/odds';
import { BEAM_DAMAGE, D6, type Roll } from '../../tables/fire';

const FACES = [1, 2, 3, 4, 5, 6];
const SIXTH = ratio(1, 6);
/** A salvo has six missiles, so more kills than that make no difference. */
const MOST_KILLS = 6;

/** The damage of one beam die, with no reroll. The modifier is added to the roll, as ECM's -1 is. */
export function beamDie(screen: number, modifier = 0): Odds {
  return die(FACES.map((face) => BEAM_DAMAGE[screen]?.[clamp(face + modifier, 1, 6) - 1] ?? 0));
}

/** The chance of rolling this or more. */
export function chanceOf(needed: number): Fraction {
  return ratio(clamp(7 - needed, 0, 6), 6);
}

/** The mean of a roll with so much taken off each die, which never goes below nothing. */
export function meanOf({ dice, sides, plus = 0 }: Roll, less = 0): Fraction {
  return expected(die(FACES.slice(0, sides).map((face) => Math.max(0, face + plus - less)))).mul(dice);
}

/** A natural 6 earns a plain die, which may earn another: in all, a fifth of a plain die's mean. */
function withRerolls(first: Fraction, plain: Fraction): Fraction {
  return first.add(plain.div(5));
}

export function beamMean(screen: number, modifier: number, rerolls: boolean): Fraction {
  const first = expected(beamDie(screen, modifier));
  return rerolls ? withRerolls(first, expected(beamDie(0))) : first;
}

export function plasmaMean(screen: number, modifier: number, rerolls: boolean): Fraction {
  const first = meanOf(D6, 2 + screen - modifier);
  return rerolls ? withRerolls(first, meanOf(D6, 2)) : first;
}

/** How many of so many dice roll this or more. */
export function successes(dice: number, needed: number): Odds {
  return repeated(die(FACES.map((face) => (face >= needed ? 1 : 0))), dice);
}

/** The missiles that so many PDS kill: one on 4 or 5, and two and another roll on 6. The last outcome is six or more. */
export const pointDefenceKills: (systems: number) => Odds = memoize((systems: number): Odds => {
  if (systems === 0) return certain(0);
  const one = [ratio(1, 2), ratio(1, 3)];
  for (const kills of range(2, MOST_KILLS)) one.push(SIXTH.mul(one[kills - 2] ?? ZERO));
  const fewer = together(one, pointDefenceKills(systems - 1)).slice(0, MOST_KILLS);
  return [...fewer, exact(1).sub(sum(fewer))];
});

/** The mean of what is left of one roll when another is taken from it. */
export function survivors(attackers: Odds, kills: Odds): Fraction {
  return sum(
    attackers.flatMap((chance, sent) => kills.map((odds, dead) => chance.mul(odds).mul(Math.max(0, sent - dead)))),
  );
}

export function rollOf(modifier: number): Odds {
  return die(FACES.map((face) => Math.max(0, face + modifier)));
}
