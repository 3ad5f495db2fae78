/** What goes with an ASM launcher or mech link that is destroyed (FD?.12, G?.133). */
import { sortBy } from 'es-toolkit';
import type { Holder } from '../../../core/holder';
import type { Wreck } from '../../logistics-contract';
import { isOnShip, tradedRackId, type Launcher, type Missile } from '../house-rules/asm/launchers';
import { isPack, munitionOf } from '../house-rules/asm/missile';
import { tradedDronesAboard, type TradedDrone } from '../house-rules/asm/traded-drones';
import type { SfbShip } from '../schema';
import { takingFrom } from './aboard';
import { ASM_LOADS, PACKS } from './holders';
import { frameOf, launchersAboard } from './missiles-aboard';
import { reloadsId } from './racks';

type Shot = Missile | TradedDrone;

const shotsOf = (launcher: Launcher, ship: SfbShip): Shot[] => [
  ...launcher.missiles,
  ...tradedDronesAboard(launcher, ship),
];

/** Those that the sheet had in it at the start or, once they are fired, the next (FD?.223, XFD?.223). */
function shotsIn(before: readonly Shot[], left: readonly Shot[], room: number): Shot[] {
  const seated = new Set(before.filter(({ inLauncher }) => inLauncher).map(({ label }) => label));
  const unfired = left.filter(({ label }) => seated.has(label));
  if (unfired.length > 0 || left.length === before.length) return unfired;
  return sortBy(left, [({ inLauncher }) => Number(!inLauncher)]).slice(0, room);
}

export function wreckOf(ship: SfbShip, start: SfbShip, { id, load }: Holder): Wreck | undefined {
  const [was, is] = [start, ship].map((each) => launchersAboard(each, start).find((launcher) => launcher.id === id));
  if (!was || !is || !isOnShip(is)) return undefined;
  const [storage, isHeld] = [reloadsId(id), takingFrom(load)];
  const lost = shotsIn(shotsOf(was, start), shotsOf(is, ship), is.ready).flatMap((shot) => {
    if ('round' in shot) return { holder: tradedRackId(id), munition: shot.round.id };
    const carried = shot.asm.load.map((item) => ({
      holder: isPack(item) ? PACKS : ASM_LOADS,
      munition: munitionOf(item, ship.rules.year),
    }));
    return [{ holder: isHeld(frameOf(shot)) ? id : storage, munition: frameOf(shot) }, ...carried];
  });
  return { lost, storage };
}
