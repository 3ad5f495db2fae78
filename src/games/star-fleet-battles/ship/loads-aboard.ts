/** Which missiles have the packs, drones and other rounds that are aboard. A campaign counts those without saying. */
import { countBy, mapValues, partition } from 'es-toolkit';
import type { Rounds } from '../../../core/holder';
import type { Launcher, Missile } from '../house-rules/asm/launchers';
import { figuresOf, munitionOf } from '../house-rules/asm/missile';
import type { SfbShip } from '../schema';
import { holderOf, takingFrom } from './aboard';
import { ASM_LOADS, PACKS } from './holders';

export const loadsInStock = (ship: SfbShip): Rounds => ({
  ...holderOf(ship, PACKS)?.load,
  ...holderOf(ship, ASM_LOADS)?.load,
});

/** The packs, drones and other rounds that these missiles carry. */
export function loadsOn(missiles: readonly Missile[], { rules }: SfbShip): Rounds {
  const items = missiles.flatMap(({ asm }) => asm.load);
  return countBy(items, (item) => munitionOf(item, rules.year));
}

/** Those whose whole load is missing, as it is from one that was fired and recovered (FD?.35). Ready ones were fired first. */
function emptied(missiles: readonly Missile[], ship: SfbShip): Set<Missile> {
  const stock = loadsInStock(ship);
  const missing = mapValues(loadsOn(missiles, ship), (count, id) => count - (stock[id] ?? 0));
  const bare = new Set<Missile>();
  for (const missile of partition(missiles, ({ inLauncher }) => inLauncher).flat()) {
    const load = Object.entries(loadsOn([missile], ship));
    if (load.some(([id, count]) => (missing[id] ?? 0) < count)) continue;
    for (const [id, count] of load) missing[id] = (missing[id] ?? 0) - count;
    bare.add(missile);
  }
  return bare;
}

/** A missile carries only what is still in stock. If no whole load accounts for a lack, the first go short. */
export function withLoadsAboard(launchers: Launcher[], ship: SfbShip): Launcher[] {
  const { year, fractionalAccounting } = ship.rules;
  const isInStock = takingFrom(loadsInStock(ship));
  const lightened = new Map<Missile, Missile>();
  const all = launchers.flatMap(({ missiles }) => missiles);
  const bare = emptied(all, ship);
  for (const missile of all.toReversed()) {
    const load = bare.has(missile) ? [] : missile.asm.load.filter((item) => isInStock(munitionOf(item, year)));
    const asm = { ...missile.asm, load };
    if (asm.load.length < missile.asm.load.length)
      lightened.set(missile, { ...missile, asm, figures: figuresOf(asm, fractionalAccounting) });
  }
  if (lightened.size === 0) return launchers;
  return launchers.map((each) => ({
    ...each,
    missiles: each.missiles.map((missile) => lightened.get(missile) ?? missile),
  }));
}

/** Nothing is moved from one missile to another in a battle, so each has no more than it had at the start. */
export function withLoadsOf(atStart: readonly Missile[], launchers: Launcher[]): Launcher[] {
  if (atStart.length === 0) return launchers;
  const earlier = new Map(atStart.map((missile) => [missile.id, missile]));
  const asItWas = (missile: Missile): Missile => {
    const was = earlier.get(missile.id);
    return was && was.asm.load.length < missile.asm.load.length ? was : missile;
  };
  return launchers.map((launcher) => ({ ...launcher, missiles: launcher.missiles.map(asItWas) }));
}
