import type { Rules } from '../schema';
import { WEAPON_STATUSES } from './commanders-options';

export type Switch = { [Key in keyof Rules]: Rules[Key] extends boolean ? Key : never }[keyof Rules];

interface SwitchText {
  name: string;
  rule: string;
  group: 'scenario' | 'house' | 'optional' | 'alternate';
}

export const SWITCHES: Record<Switch, SwitchText> = {
  surprised: { name: 'Surprised', rule: 'FD?.43', group: 'scenario' },
  nebula: { name: 'Nebula', rule: 'FD?.51', group: 'scenario' },
  fractionalAccounting: { name: 'Fractional accounting', rule: 'FD?.21', group: 'scenario' },
  patrolLimits: { name: 'Patrol battle limits', rule: 'S8.0', group: 'scenario' },
  antiShipMissiles: { name: 'Anti-ship missiles', rule: 'FD?.0', group: 'house' },
  mechLinks: { name: 'ASM mech links', rule: 'G?.0', group: 'house' },
  plasmaOptions: { name: 'Plasma options', rule: 'FPTW1.0', group: 'house' },
  alternateAmmunition: { name: 'Bombs, frames and scatter-packs', rule: 'FD?.6', group: 'optional' },
  starbursts: { name: 'Starburst ASMs', rule: 'FD?.64', group: 'optional' },
  packs: { name: 'ASM packs', rule: 'FD?.65', group: 'optional' },
  launcherHoldsEnergy: { name: 'Launchers hold priming energy', rule: 'FD?.21a', group: 'alternate' },
  launchersFireDrones: { name: 'Launchers fire two-space drones', rule: 'FD?.224a', group: 'alternate' },
  crippledMissiles: { name: 'ASMs can be crippled', rule: 'FD?.27a', group: 'alternate' },
};

/** The scenario and the house rules that are on, then whatever of the ASM rules differs from the usual. */
export function describeRules(rules: Rules): string[] {
  const phrases = (Object.entries(SWITCHES) as [Switch, SwitchText][]).flatMap(([key, { name, rule, group }]) => {
    if (group === 'scenario') return rules[key] ? [name] : [];
    if (group === 'house') return rules[key] ? [`${name} (${rule})`] : [];
    if (!rules.antiShipMissiles || rules[key] === (group === 'optional')) return [];
    return [group === 'optional' ? `Not in use: ${name} (${rule})` : `${name} (${rule})`];
  });
  return [`Y${rules.year}`, WEAPON_STATUSES[rules.weaponStatus].name, ...phrases];
}
