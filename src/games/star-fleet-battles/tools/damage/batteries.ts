import { groupBy, memoize, once, uniq } from 'es-toolkit';
import type { Fraction } from '../../../../core/exact';
import { expected, type Odds } from '../../../../core/odds';
import { isOnShip, type Missile } from '../../house-rules/asm/launchers';
import { tradedDronesPlanned } from '../../house-rules/asm/traded-drones';
import type { Rules, SfbShip } from '../../schema';
import type { Fitted } from '../../ship/boxes';
import { rackLimit, type Rack } from '../../ship/racks';
import type { Round } from '../../ship/rounds';
import { bears, type Arc } from '../../tables/arcs';
import { RACKS } from '../../tables/drones';
import type { WeaponTable } from '../../tables/weapon-table';
import { directFire, maulerOdds } from './direct-fire';
import { fighterFiring, gunsOf } from './fighter-weapons';
import type { Firing } from './firing';
import { readOwnTable } from './own-weapons';
import { asmOdds, detonated, droneOdds, plasmaOdds } from './seeking';

export type Family = 'Phasers' | 'Heavy weapons' | 'Maulers' | 'Plasma' | 'ASMs' | 'Drones' | 'Fighters';

/** One weapon's part in the volley. */
interface Attack {
  family: Family;
  /** The same for attacks with the same odds, which are then worked out once. */
  key: string;
  bears(degrees: number): boolean;
  odds(range: number): Odds;
}

/** Weapons that shoot alike. */
export interface Battery extends Pick<Attack, 'family' | 'odds'> {
  /** How many of them bear. */
  bearing(degrees: number): number;
  mean(range: number): Fraction;
}

const within =
  (arcs: readonly Arc[]): Attack['bears'] =>
  (degrees) =>
    bears(arcs, degrees);
const ALL_ROUND = within(['360']);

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
    return [{ family, key: kind, bears: system.arc ? within(arcs) : ALL_ROUND, odds }];
  });
}

/** E8.23: the arc is very narrow. The energy is the ship's, so all its maulers make one attack. */
function maulerAttacks({ evaluation: { details } }: SfbShip, firing: Firing): Attack[] {
  const table = details.weapons.find(({ system }) => system.variable)?.system.table;
  if (!table) return [];
  return [
    {
      family: 'Maulers',
      key: 'mauler',
      bears: (degrees) => degrees === 0,
      odds: (range) => maulerOdds(table, range, firing),
    },
  ];
}

function plasmaAttacks({ evaluation: { details } }: SfbShip, firing: Firing): Attack[] {
  return details.plasma.map((launcher) => ({
    family: 'Plasma',
    key: `plasma ${launcher.type} ${launcher.choice?.option}`,
    bears: within(launcher.arcs),
    odds: (range) => plasmaOdds(launcher, range, firing),
  }));
}

function droneAttack({ id, drone }: Round, bears: Attack['bears'], firing: Firing): Attack[] {
  return drone ? [{ family: 'Drones', key: id, bears, odds: (range) => droneOdds(drone, range, firing) }] : [];
}

/** The first drones in the rack, as many as are launched in a turn. */
function rackAttacks({ load }: Rack, rate: number, firing: Firing): Attack[] {
  const rounds = load.flatMap(({ round, count }) => (round.drone ? Array<Round>(count).fill(round) : []));
  return rounds.slice(0, rate).flatMap((round) => droneAttack(round, ALL_ROUND, firing));
}

function asmAttack(missile: Missile, bears: Attack['bears'], rules: Rules, firing: Firing): Attack {
  const odds = (range: number): Odds => asmOdds(missile, range, rules, firing);
  // Only in a nebula does the range matter.
  return { family: 'ASMs', key: JSON.stringify(missile.asm), bears, odds: rules.nebula ? odds : once(odds) };
}

/** Each launcher and link fires the missile that it starts with or, failing one, a drone taken in its place. */
function asmAttacks({ evaluation: { details }, rules }: SfbShip, firing: Firing): Attack[] {
  return details.launchers.filter(isOnShip).flatMap((launcher): Attack[] => {
    const { kind, arcs, missiles } = launcher;
    const missile = missiles.find(({ inLauncher }) => inLauncher);
    if (!missile) {
      const drone = tradedDronesPlanned(launcher, details, rules).find(({ inLauncher }) => inLauncher);
      return drone ? droneAttack(drone.round, within(arcs), firing) : [];
    }
    return [asmAttack(missile, kind === 'link' ? ALL_ROUND : within(arcs), rules, firing)];
  });
}

/** Each fighter fires its guns, one drone (J4.24) and any ASM that it starts with. */
function fighterAttacks({ blueprint, evaluation: { details }, rules }: SfbShip, firing: Firing): Attack[] {
  const attacks = details.squadrons.flatMap(({ id, fighter, aboard }) => {
    const guns = gunsOf(fighter, blueprint).guns.map((gun) => ({
      key: gun.name,
      odds: (range: number) => directFire(gun, range, firing),
    }));
    const rails = details.racks.filter(({ part }) => part === id);
    const missiles = details.launchers.flatMap(({ part, missiles }) => (part === id ? missiles : []));
    return [
      ...aboard.flatMap(() => guns),
      ...rails.flatMap((rack) => rackAttacks(rack, aboard.length, firing)),
      ...missiles.filter(({ inLauncher }) => inLauncher).map((each) => asmAttack(each, ALL_ROUND, rules, firing)),
    ];
  });
  return attacks.map(({ key, odds }) => ({ family: 'Fighters', key: `fighter ${key}`, bears: ALL_ROUND, odds }));
}

export function batteriesOf(ship: SfbShip, firing: Firing): Battery[] {
  const { details } = ship.evaluation;
  const racks = details.racks
    .filter(({ kind }) => kind === 'drone')
    .map((rack) => rackAttacks(rack, rack.type ? RACKS[rack.type].rate : 1, firing))
    .sort((a, b) => b.length - a.length)
    .slice(0, rackLimit(ship.blueprint, details)?.most);
  const attacks = [
    ...tableAttacks(ship, firing).sort((a, b) => b.family.localeCompare(a.family)),
    ...maulerAttacks(ship, firing),
    ...plasmaAttacks(ship, firing),
    ...racks.flat(),
    ...asmAttacks(ship, firing),
    ...fighterAttacks(ship, fighterFiring(firing)),
  ];
  return Object.values(groupBy(attacks, ({ key }) => key)).flatMap((alike) => {
    const [first] = alike;
    if (!first) return [];
    const odds = memoize(first.odds);
    const mean = memoize((range: number) => expected(odds(range)));
    const bearing = memoize((degrees: number) => alike.filter((each) => each.bears(degrees)).length);
    return [{ family: first.family, bearing, odds, mean }];
  });
}

/** What the ship has that could hurt a ship, and is in no battery. */
export function uncounted({ blueprint, evaluation: { details } }: SfbShip): string[] {
  const weapons = details.weapons.filter((weapon) => {
    const { kind, system, custom } = weapon;
    const isCountedApart = kind === 'asm-launcher' || system.plasma || system.variable;
    return (system.category !== 'rack' || custom) && !isCountedApart && !tableOf(weapon);
  });
  return uniq([
    ...weapons.map(({ system }) => system.name),
    ...details.squadrons.flatMap(({ fighter }) =>
      gunsOf(fighter, blueprint).unread.map((text) => `fighters’ “${text}”`),
    ),
  ]);
}
