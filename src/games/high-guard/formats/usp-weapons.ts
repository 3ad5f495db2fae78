import { chunk, range, sumBy, uniq } from 'es-toolkit';
import { listed } from '../../../core/words';
import type { NewPart } from '../schema';
import { DIGITS } from '../ship/usp';
import { bayFactor, turretFactor } from '../ship/weapons';
import {
  BAYS,
  HARDPOINTS_A_BAY,
  MOST_TURRETS_A_BATTERY,
  POSITIONS,
  SPINAL_CODES,
  SPINAL_MOUNTS,
  TURRET_WEAPONS,
  type BayType,
  type TurretWeapon,
} from '../tables/weapons';
import type { Armed } from './usp-block';

/** One way to mount a position's batteries. */
export interface Mounting {
  name: string;
  part: NewPart;
  hardpoints: number;
}

/** Its letter names it, so one that is too advanced is kept, for the design's check to report. */
function asSpinalMount({ position, factor }: Armed): Mounting[] {
  const code = SPINAL_CODES.find((each) => each === DIGITS[factor]);
  if (!code || (position !== 'meson' && position !== 'particle')) return [];
  const [, tons] = SPINAL_MOUNTS[position].codes[code];
  return [{ name: 'a spinal mount', part: { kind: 'spinal', weapon: position, code }, hardpoints: tons / 100 }];
}

function asBays({ position, factor, batteries: count = 1 }: Armed, techLevel: number): Mounting[] {
  return (Object.keys(BAYS) as BayType[])
    .filter(
      (type) =>
        BAYS[type].position === position && BAYS[type].techLevel <= techLevel && bayFactor(type, techLevel) === factor,
    )
    .sort((a, b) => BAYS[a].tons - BAYS[b].tons)
    .map((type) => ({
      name: `${BAYS[type].name}s`,
      part: { kind: 'bay', type, count },
      hardpoints: count * HARDPOINTS_A_BAY,
    }));
}

/** For each weapon that can give the factor, the fewest turrets, and in those the fewest weapons. */
function asTurrets({ position, factor, batteries = 1 }: Armed, techLevel: number): Mounting[] {
  return (Object.keys(TURRET_WEAPONS) as TurretWeapon[]).flatMap((weapon): Mounting[] => {
    const row = TURRET_WEAPONS[weapon];
    if (row.position !== position || row.techLevel > techLevel) return [];
    const [turrets, perTurret] =
      range(1, MOST_TURRETS_A_BATTERY + 1)
        .flatMap((count) => row.mountPrices.map((_, index) => [count, index + 1] as const))
        .find(([count, each]) => turretFactor(weapon, count * each, techLevel) === factor) ?? [];
    if (!turrets || !perTurret) return [];
    const count = turrets * batteries;
    return [{ name: `${row.name}s`, part: { kind: 'turret', weapon, count, perTurret, batteries }, hardpoints: count }];
  });
}

/** Every mounting that gives the factor at this tech level, the one with the fewest hardpoints first. */
export function mountingsOf(armed: Armed, techLevel: number): Mounting[] {
  return [asSpinalMount, asTurrets, asBays]
    .flatMap((way) => way(armed, techLevel))
    .sort((a, b) => a.hardpoints - b.hardpoints);
}

/** What the USP leaves open about a position, if anything. */
export function doubtAbout(
  { position, batteries }: Armed,
  [chosen, ...others]: readonly Mounting[],
): string | undefined {
  if (chosen?.part.kind === 'spinal') return undefined;
  const doubts = [
    batteries === undefined && 'one battery is assumed, for the count could not be read',
    others.length > 0 &&
      `${chosen?.name} are assumed, but ${listed(uniq(others.map((each) => each.name)), 'or')} give the same factor`,
    chosen?.part.kind === 'turret' && 'the fewest turrets that give the factor are assumed',
  ].filter(Boolean);
  return doubts.length > 0 ? `${POSITIONS[position]}: ${doubts.join('; ')}.` : undefined;
}

/** A small ship with more one-weapon batteries than hardpoints must have them in mixed turrets. */
export function mixedTurretsFor(
  mountings: readonly Mounting[],
  hardpoints: number,
): { mixed: NewPart[]; replaced: Mounting[] } {
  if (sumBy(mountings, (each) => each.hardpoints) <= hardpoints) return { mixed: [], replaced: [] };
  const replaced = mountings.filter(
    ({ part }) =>
      part.kind === 'turret' &&
      part.perTurret === 1 &&
      part.count === part.batteries &&
      part.batteries <= 3 * hardpoints &&
      TURRET_WEAPONS[part.weapon].turretTons === 1,
  );
  const weapons = replaced.flatMap(({ part }) =>
    part.kind === 'turret' ? Array<TurretWeapon>(part.batteries).fill(part.weapon) : [],
  );
  return { mixed: chunk(weapons, 3).map((each) => ({ kind: 'mixed-turret', weapons: each })), replaced };
}
