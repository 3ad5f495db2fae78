import { groupBy, sumBy } from 'es-toolkit';
import { divideRoundingHalfUp } from '../../../core/exact';
import { warning } from '../../../core/finding';
import { plural } from '../../../core/words';
import type { SfbEntry } from '../schema';
import { CARTELS, type Cartel, type CartelTerritory } from '../tables/empires';
import type { System } from '../tables/systems';
import { concerning, type FleetFinding } from './patrol';
import { sumOf } from './ships';

const QUOTAS = [
  { source: 'zone', percent: 20, code: 'CARTEL_ZONE', where: 'its operating zone' },
  { source: 'elsewhere', percent: 10, code: 'CARTEL_ELSEWHERE', where: 'beyond its operating zone' },
] as const;

const READING =
  'Every mount counts, empty or not; each share rounds to the nearest mount, and the two are separate. ' +
  "The weapons' empires are unconfirmed, so this only warns.";

/** Where the cartel can most easily get it. */
export function sourceOf({ origin }: System, cartel: Cartel): 'home' | 'zone' | 'elsewhere' {
  const { home, zone }: CartelTerritory = CARTELS[cartel];
  if (!origin || origin.some((empire) => home.includes(empire))) return 'home';
  return origin.some((empire) => zone.includes(empire)) ? 'zone' : 'elsewhere';
}

function quotaFindings(cartel: Cartel, ships: readonly SfbEntry[]): FleetFinding[] {
  const mounts = sumOf(ships, ({ blueprint }) => blueprint.mounts.length);
  return QUOTAS.flatMap(({ source, percent, code, where }) => {
    const usedBy = ({ evaluation }: SfbEntry): number =>
      sumBy(evaluation.details.groups, ({ option, system, mounts }) =>
        option && sourceOf(system, cartel) === source ? mounts.length : 0,
      );
    const used = sumOf(ships, usedBy);
    const most = divideRoundingHalfUp(mounts * percent, 100);
    if (used <= most) return [];
    const message = `The ${CARTELS[cartel].name} cartel fills ${used} of ${plural(mounts, 'mount')} with weapons from ${where}; ${percent}% is ${most}.`;
    return [
      warning(code, 'G15.44', message, { reading: READING, ...concerning(ships.filter((ship) => usedBy(ship) > 0)) }),
    ];
  });
}

export function cartelFindings(ships: readonly SfbEntry[]): FleetFinding[] {
  const pirates = ships.filter(({ blueprint, fit }) => blueprint.empire === 'orion' && fit.cartel);
  return Object.entries(groupBy(pirates, ({ fit }) => fit.cartel ?? '')).flatMap(([cartel, members]) =>
    quotaFindings(cartel as Cartel, members),
  );
}
