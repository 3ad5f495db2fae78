import { range } from 'es-toolkit';
import { Fraction } from '../../../../core/exact';
import type { Odds } from '../../../../core/odds';
import { BEAM_DAMAGE } from '../../tables/fire';

export interface Attack {
  standard: number;
  ecm: number;
  /** An ECM missile that survives does not attack. */
  decoys: boolean;
}

/** How many missiles strike when the defence has shot down so many. ECM missiles die first. */
export function attackers({ standard, ecm, decoys }: Attack, killed: number): number {
  const survivors = Math.max(0, standard + ecm - killed);
  return decoys ? Math.min(standard, survivors) : survivors;
}

/** In how many ways the dice can give each total, from 0. Whole numbers are far quicker to add up than fractions. */
type Ways = bigint[];

function addWays(ways: Ways, total: number, more: bigint): Ways {
  ways[total] = (ways[total] ?? 0n) + more;
  return ways;
}

function withBeamDie(ways: Ways, screen: number): Ways {
  const next: Ways = [];
  for (const hits of BEAM_DAMAGE[screen] ?? []) ways.forEach((count, total) => addWays(next, total + hits, count));
  return next;
}

function asOdds(ways: Ways, dice: number): Odds {
  return Array.from(ways, (count = 0n) => new Fraction(count, 6n ** BigInt(dice)));
}

/** The exact odds of how many missiles are shot down, and of the damage that the rest do as a beam die each. */
export function salvoOdds(salvo: Attack & { defenceDice: number; screen: number }): { killed: Odds; damage: Odds } {
  const hits = range(salvo.defenceDice).reduce((ways) => withBeamDie(ways, 0), [1n]);
  const killed = hits.reduce<Ways>(
    (ways, count, total) => addWays(ways, Math.min(total, salvo.standard + salvo.ecm), count),
    [],
  );
  const striking = killed.reduce<Ways>((ways, count, dead) => addWays(ways, attackers(salvo, dead), count), []);
  // Each step rolls one more die for every case with more strikers; the others count its six faces as no damage.
  const most = attackers(salvo, 0);
  let damage: Ways = [];
  for (let strikers = most; strikers >= 0; strikers--) {
    damage = addWays(withBeamDie(damage, salvo.screen), 0, (striking[strikers] ?? 0n) * 6n ** BigInt(most - strikers));
  }
  return { killed: asOdds(killed, salvo.defenceDice), damage: asOdds(damage, salvo.defenceDice + most) };
}
