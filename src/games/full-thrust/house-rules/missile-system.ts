import { mapValues, range, sumBy } from 'es-toolkit';
import { Fraction } from '../../../core/exact';
import { error, warning } from '../../../core/finding';
import type { Odds } from '../../../core/odds';
import { partsOf, type Build } from '../ship/build';
import { loadAsUsual, setLoad } from '../editing/loadout';
import { addPart, changePart } from '../editing/parts';
import { HOUSE_RULES } from '../rules/permitted';
import { at, fix, removal, type Rule, type ShipFinding } from '../rules/rule';
import { roundsIn, type Store } from '../ship/stowage';
import { BEAM_DAMAGE } from './beam-dice';

// "A Different Missile System for Full Thrust", by Ray. Its two parts are in tables/house-systems.ts.

export const MISSILES_A_SALVO = 5;
const LOT = 10;
const RULE = HOUSE_RULES.missileSystem;
const SHARED = "A ship's launchers share all its missiles.";

function magazines({ stores }: Build): Store[] {
  return stores.filter(({ part }) => part.kind === 'missileMagazine');
}

function launcherWithoutMissiles(ship: Build): ShipFinding[] {
  const [launcher] = partsOf(ship, 'missileLauncher');
  if (!launcher || sumBy(magazines(ship), ({ used }) => used) > 0) return [];
  const [empty] = magazines(ship);
  const load = fix('Add missiles', (draft) => {
    if (!empty) return addPart(draft, { kind: 'missileMagazine' });
    changePart(draft, empty.part.id, { capacity: Math.max(1, empty.part.capacity) });
    return loadAsUsual(draft, empty.part.id);
  });
  return [
    warning('NOMISSILES', RULE, 'The missile launcher has no missiles.', { ...at(launcher.id, load), reading: SHARED }),
  ];
}

function missilesWithoutLauncher(ship: Build): ShipFinding[] {
  const [magazine] = partsOf(ship, 'missileMagazine');
  if (!magazine || partsOf(ship, 'missileLauncher').length > 0) return [];
  const add = fix('Add a missile launcher', (draft) => addPart(draft, { kind: 'missileLauncher' }));
  const place = { ...at(magazine.id, add, removal(magazine)), reading: SHARED };
  return [warning('NOLAUNCHER', RULE, 'The ship has missiles and no launcher for them.', place)];
}

function soldInTens(ship: Build): ShipFinding[] {
  return magazines(ship).flatMap(({ part, load }) => {
    const odd = roundsIn(load).find(([, missiles]) => missiles % LOT !== 0);
    if (!odd) return [];
    const tens = mapValues(load, (missiles = 0) => missiles - (missiles % LOT));
    const round = fix('Round down to tens', (draft) => setLoad(draft, part.id, tens));
    return [
      error('NOTTENS', RULE, `Missiles of each kind are sold in tens, and ${odd[1]} are loaded.`, at(part.id, round)),
    ];
  });
}

export const MISSILE_SYSTEM_RULES: Rule[] = [launcherWithoutMissiles, missilesWithoutLauncher, soldInTens];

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
