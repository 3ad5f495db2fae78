import { andThen, certain, die, together, type Odds } from '../../../../core/odds';
import type { Missile } from '../../house-rules/asm/launchers';
import { crippledFigures } from '../../house-rules/asm/missile';
import type { PlasmaLauncher } from '../../house-rules/plasma-options/launchers';
import type { Rules } from '../../schema';
import { droneRound, type DroneFigures } from '../../ship/rounds';
import { DOGFIGHT_WARHEAD_ON_SHIPS } from '../../tables/drones';
import { PLASMA, PLASMA_REACH } from '../../tables/plasma';
import { bandOf, damage } from '../../tables/weapon-table';
import { directFire } from './direct-fire';
import { FACES, shiftOf, type Firing } from './firing';

/** D6.361: the part of the warhead that counts, by the highest roll with its shift. Past these it does nothing. */
const PROXIMITY = [
  { upTo: 6, part: 1 },
  { upTo: 8, part: 1 / 2 },
  { upTo: 10, part: 1 / 4 },
];
/** FP4.31 and FD5.26. */
const BUILT_IN_ECCM = { plasma: 3, guidedDrone: 2 };
const IMPULSES = 32;

/** A warhead that reaches its target, as electronic warfare leaves it. */
export function detonated(warhead: Odds, firing: Firing, eccm = 0): Odds {
  const shift = shiftOf(firing, eccm);
  const parts = FACES.map((roll) => PROXIMITY.find(({ upTo }) => roll + shift <= upTo)?.part ?? 0);
  return andThen(warhead, (points) => die(parts.map((part) => Math.floor(points * part))));
}

/** A torpedo loses what phasers take off it. A bolt is half of a normal torpedo, if it hits. */
export function plasmaOdds({ type, figures }: PlasmaLauncher, range: number, firing: Firing): Odds {
  const band = bandOf(PLASMA_REACH, range);
  if (firing.bolts) {
    const { bolt } = figures;
    const half = Math.floor((PLASMA[type].warhead[band] ?? 0) / 2);
    const rows = [
      ...bolt.rows,
      damage(
        'Damage',
        bolt.reach.map(() => half),
      ),
    ];
    return directFire({ table: { ...bolt, rows } }, range, firing);
  }
  const left = (figures.warhead[band] ?? 0) - Math.floor(firing.phasers / figures.phaserRatio);
  return detonated(certain(Math.max(0, left)), firing, BUILT_IN_ECCM.plasma);
}

/** D6.38: electronic warfare does nothing to a dogfight drone. */
export function droneOdds(drone: DroneFigures, range: number, firing: Firing): Odds {
  const { speedFlown, endurance, toughness, modules } = drone;
  if (range > speedFlown * endurance || firing.phasers >= toughness) return certain(0);
  if (drone.dogfight) return certain(DOGFIGHT_WARHEAD_ON_SHIPS);
  const guided = drone.selfGuiding || modules.includes('atg');
  return detonated(certain(drone.warhead ?? 0), firing, guided ? BUILT_IN_ECCM.guidedDrone : 0);
}

/** FD?.51: half a point for each impulse of the flight. */
const nebulaDamage = (range: number, speed: number): number => Math.ceil((range * IMPULSES) / speed) / 2;

/** The missile, if it lasts (FD?.27), and the drones that it lets go beforehand (FD?.63), but not in a nebula (FD?.51). */
export function asmOdds({ asm, figures }: Missile, range: number, rules: Rules, firing: Firing): Odds {
  if (figures.speed === 0) return certain(0);
  const taken = firing.phasers + (rules.nebula ? nebulaDamage(range, figures.speed) : 0);
  const crippled = crippledFigures(asm);
  const warhead = rules.crippledMissiles && taken >= crippled.damage ? crippled.warhead : figures.warhead;
  const own = detonated(certain(taken < figures.toughness ? warhead : 0), firing, figures.eccm);
  const drones = asm.load.flatMap((item) => (item.kind === 'drone' && !rules.nebula ? [item.drone] : []));
  return drones.map((drone) => droneOdds(droneRound(drone, rules.year).drone, 0, firing)).reduce(together, own);
}
