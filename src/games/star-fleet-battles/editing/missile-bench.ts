import { produce } from 'immer';
import type { Fraction } from '../../../core/exact';
import { isError } from '../../../core/finding';
import { detailsOf } from '../ship/details';
import { sellMissile, setMissile } from './edits';
import { MAX, type Asm, type LoadItem, type Rules, type SfbShip } from '../schema';
import { totalsOf } from '../ship/totals';
import { roomToPrepare } from '../house-rules/asm/ammunition-rules';
import { CARGO, type Launcher, type Missile } from '../house-rules/asm/launchers';
import { carried, energyFor, isPack, newAsm, speedAt } from '../house-rules/asm/missile';
import { fighterFindings, missileFindings } from '../house-rules/asm/missile-rules';
import { crewSpaces } from '../house-rules/asm/readiness';

// What the player asks while building one missile.

/** ADDs fire at the first small target, and drones go for ships. */
export const USUAL_RELEASE = {
  adds: { targets: 1, sizeClasses: [5, 6, 7] },
  drones: { range: 5, sizeClasses: [1, 2, 3, 4] },
};

function withItem(asm: Asm, item: LoadItem): Asm {
  const untargeted = item.kind === 'add' && carried(asm, 'targeting') === 0;
  const load = [...asm.load, ...(untargeted ? [{ kind: 'targeting' } as const] : []), item];
  return load.length > MAX.load ? asm : { ...asm, load };
}

/** The first ADD brings its targeting pack, and a missile that becomes special is prepared if the ship may. */
export function loadedWith(missile: Missile, item: LoadItem, ship: SfbShip): Asm {
  const asm = {
    ...withItem(missile.asm, item),
    ...(item.kind === 'add' && { addRelease: missile.asm.addRelease ?? USUAL_RELEASE.adds }),
    ...(item.kind === 'drone' && { droneRelease: missile.asm.droneRelease ?? USUAL_RELEASE.drones }),
  };
  if (isPack(item) || crewSpaces(missile) > 0 || missile.launcher === CARGO) return asm;
  return { ...asm, prepared: roomToPrepare({ ...ship, details: ship.evaluation.details }) > 0 };
}

/** The first rule that adding this would break. */
export function objectionTo(item: LoadItem, asm: Asm, { fighter }: Launcher, rules: Rules): string | undefined {
  const errorsOf = (each: Asm): string[] =>
    [...(fighter ? fighterFindings(each, fighter) : []), ...missileFindings(each, rules)]
      .filter(isError)
      .map(({ message, rule }) => `${message} (${rule})`);
  const before = errorsOf(asm);
  return errorsOf(withItem(asm, item)).find((message) => !before.includes(message));
}

/** What the ship would save if this missile were not bought or, if it is the ship's own, were standard and bare. */
export function priceOf(missile: Missile, { blueprint, fit, loadout, rules, evaluation }: SfbShip): Fraction {
  const without = produce(loadout, (draft) => {
    if (missile.bought) sellMissile(draft, missile.id);
    else setMissile(draft, missile, newAsm({ x: missile.asm.x }));
  });
  const spec = { blueprint, fit, loadout: without, rules };
  return totalsOf(spec, detailsOf(spec, evaluation.details)).total.value.neg().add(evaluation.price);
}

/** The speed that each whole point of energy gives, up to the missile's fastest. */
export function speedSteps({ asm, figures }: Missile): { energy: number; speed: number }[] {
  const most = energyFor(asm, figures.topSpeed, false).valueOf();
  return Array.from({ length: most }, (_, index) => ({ energy: index + 1, speed: speedAt(asm, index + 1) }));
}

/** A copy takes everything but its place among the prepared missiles, of which there are only two. */
export function copyOnto(target: Missile, { asm }: Missile): Asm {
  return { ...asm, prepared: target.asm.prepared };
}
