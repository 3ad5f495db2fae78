/** A speed that was chosen for a drone stays when the fleet's year changes. */
import { warning } from '../../../core/finding';
import { listedBriefly } from '../../../core/words';
import { dronesInStores, dronesLike, dronesOnMissiles, followYear } from '../editing/drones';
import { leftInStores } from '../house-rules/asm/stores';
import type { SfbSpec } from '../schema';
import { droneRound, merged, type Round, type Stack } from '../ship/rounds';
import { fix, type Rule } from './rule';

const nameAll = (stacks: readonly Stack[]): string =>
  listedBriefly(merged(stacks).map(({ round, count }) => `${count} × ${round.name}`));
const roundsOf = (stacks: readonly Stack[]): Round[] => stacks.map(({ round }) => round);
const isSlow = ({ round: { drone } }: Stack): boolean => drone !== undefined && drone.speed < drone.usualSpeed;

const dronesKeepUp: Rule = ({ details: { racks, extraDrones, asmLoads }, rules: { year } }) => {
  const places = [...racks, { id: 'extra-drones', load: extraDrones }, { id: 'asm-stores', load: asmLoads.rounds }];
  const slow = places.flatMap(({ load }) => load.filter(isSlow));
  if (slow.length === 0) return [];
  const message = `Speed ${slow[0]?.round.drone?.usualSpeed} is in general use in Y${year}, and the loadout keeps slower drones: ${nameAll(slow)}.`;
  const mend = followYear<SfbSpec>(roundsOf(slow), year, ({ loadout }) => [
    ...dronesInStores(loadout),
    ...dronesOnMissiles(loadout),
  ]);
  const part = places.find(({ load }) => load.some(isSlow))?.id;
  return [warning('DRONE_SLOW', 'FD10.65', message, { part, fixes: [mend] })];
};

/** ASMs draw from the stores only drones of the very same speed. */
const missilesDrawOnStores: Rule = ({ details, loadout, rules: { year } }) => {
  const early = details.asmLoads.bought.filter(
    ({ round: { drone } }) => drone && drone.speed > drone.usualSpeed && drone.availability !== 'unavailable',
  );
  if (loadout.buyAsmLoads || early.length === 0) return [];
  const isInStores = ({ round }: Stack): boolean =>
    dronesLike(dronesOnMissiles(loadout), [round], year).some(
      (drone) => leftInStores(details, droneRound({ ...drone, speed: undefined }, year)) > 0,
    );
  const needless = early.filter(isInStores);
  if (needless.length === 0) return [];
  const message = `The ASMs buy ${nameAll(needless)}, though the stores have such drones at the usual speed for Y${year}.`;
  const fixes = [
    followYear<SfbSpec>(roundsOf(needless), year, (draft) => dronesOnMissiles(draft.loadout)),
    fix('Buy all the ASMs’ drones and ADDs', (draft) => (draft.loadout.buyAsmLoads = true)),
  ];
  return [warning('DRONE_NOT_STOCKED', 'FD10.65', message, { part: 'asm-stores', fixes })];
};

export const DRONE_SPEED_RULES = [dronesKeepUp, missilesDrawOnStores];
