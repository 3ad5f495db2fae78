import { groupBy, memoize, once, uniq } from 'es-toolkit';
import type { Fraction } from '../../../../core/exact';
import { expected, type Odds } from '../../../../core/odds';
import { isOnShip, tradedRackId } from '../../house-rules/asm/launchers';
import type { SfbShip } from '../../schema';
import type { Fitted } from '../../ship/boxes';
import type { Rack } from '../../ship/racks';
import type { Round } from '../../ship/rounds';
import type { Arc } from '../../tables/arcs';
import { RACKS } from '../../tables/drones';
import type { WeaponTable } from '../../tables/weapon-table';
import { directFire } from './direct-fire';
import type { Firing } from './firing';
import { readOwnTable } from './own-weapons';
import { asmOdds, detonated, droneOdds, plasmaOdds } from './seeking';

export type Family = 'Phasers' | 'Heavy weapons' | 'Plasma' | 'ASMs' | 'Drones';

/** One weapon's part in the volley. */
interface Attack {
  family: Family;
  /** The same for attacks with the same odds, which are then worked out once. */
  key: string;
  arcs: readonly Arc[];
  odds(range: number): Odds;
}

/** Weapons that shoot alike, and the arcs of each. */
export interface Battery extends Pick<Attack, 'family' | 'odds'> {
  arcs: (readonly Arc[])[];
  mean(range: number): Fraction;
}

const ALL_ROUND: Arc[] = ['360'];

function tableOf({ system, custom }: Fitted): WeaponTable | undefined {
  if (system.category === 'rack' || system.variable) return undefined;
  return custom ? readOwnTable(custom) : system.table;
}

function tableAttacks({ evaluation: { details } }: SfbShip, firing: Firing): Attack[] {
  return details.weapons.flatMap((weapon) => {
    const { kind, system, arcs } = weapon;
    const table = tableOf(weapon);
    if (!table) return [];
    const odds = (range: number): Odds => {
      const shot = directFire({ ...system, table }, range, system.seeking ? { ...firing, ecm: 0 } : firing);
      return system.seeking ? detonated(shot, firing) : shot;
    };
    const family = system.category === 'phaser' ? 'Phasers' : 'Heavy weapons';
    return [{ family, key: kind, arcs: system.arc ? arcs : ALL_ROUND, odds }];
  });
}

function plasmaAttacks({ evaluation: { details } }: SfbShip, firing: Firing): Attack[] {
  return details.plasma.map((launcher) => ({
    family: 'Plasma',
    key: `plasma ${launcher.type} ${launcher.choice?.option}`,
    arcs: launcher.arcs,
    odds: (range) => plasmaOdds(launcher, range, firing),
  }));
}

/** No warhead was found for an X-drone. */
const isKnown = ({ drone }: Round): boolean => drone !== undefined && !drone.x;

/** The first drones in the rack, as many as it launches in a turn. */
function droneAttacks({ type, load }: Rack, arcs: readonly Arc[], firing: Firing): Attack[] {
  const rounds = load.flatMap(({ round, count }) => (isKnown(round) ? Array<Round>(count).fill(round) : []));
  return rounds
    .slice(0, type ? RACKS[type].rate : 1)
    .flatMap(({ id, drone }) =>
      drone ? [{ family: 'Drones', key: id, arcs, odds: (range) => droneOdds(drone, range, firing) }] : [],
    );
}

/** Each launcher and link fires the missile that it starts with or, failing one, a drone taken in its place. */
function asmAttacks({ evaluation: { details }, rules }: SfbShip, firing: Firing): Attack[] {
  return details.launchers.filter(isOnShip).flatMap(({ id, kind, arcs, missiles }): Attack[] => {
    const missile = missiles.find(({ inLauncher }) => inLauncher);
    if (!missile) {
      const traded = details.racks.find((rack) => rack.id === tradedRackId(id));
      return traded && !rules.surprised ? droneAttacks(traded, arcs, firing) : [];
    }
    const odds = once(() => asmOdds(missile, rules, firing));
    return [{ family: 'ASMs', key: JSON.stringify(missile.asm), arcs: kind === 'link' ? ALL_ROUND : arcs, odds }];
  });
}

export function batteriesOf(ship: SfbShip, firing: Firing): Battery[] {
  const racks = ship.evaluation.details.racks.filter(({ kind }) => kind === 'drone');
  const attacks = [
    ...tableAttacks(ship, firing).sort((a, b) => b.family.localeCompare(a.family)),
    ...plasmaAttacks(ship, firing),
    ...racks.flatMap((rack) => droneAttacks(rack, ALL_ROUND, firing)),
    ...asmAttacks(ship, firing),
  ];
  return Object.values(groupBy(attacks, ({ key }) => key)).flatMap((alike) => {
    const [first] = alike;
    if (!first) return [];
    const odds = memoize(first.odds);
    const mean = memoize((range: number) => expected(odds(range)));
    return [{ family: first.family, arcs: alike.map(({ arcs }) => arcs), odds, mean }];
  });
}

/** What the ship has that could hurt a ship, and is in no battery. */
export function uncounted({ evaluation: { details } }: SfbShip): string[] {
  const weapons = details.weapons.filter((weapon) => {
    const { kind, system, custom } = weapon;
    return (system.category !== 'rack' || custom) && kind !== 'asm-launcher' && !system.plasma && !tableOf(weapon);
  });
  const stacks = [...details.racks.flatMap(({ load }) => load), ...details.asmLoads.rounds];
  return uniq([
    ...weapons.map(({ system }) => system.name),
    ...(stacks.some(({ round }) => round.drone?.x) ? ['X-drones'] : []),
    ...(details.squadrons.length > 0 ? ['fighters'] : []),
  ]);
}
