import { isError } from '../../../core/finding';
import { ASM_AMMUNITION_RULES } from '../house-rules/asm/ammunition-rules';
import { ASM_INSTALLATION_RULES } from '../house-rules/asm/installation-rules';
import { ASM_PLACE_RULES } from '../house-rules/asm/place-rules';
import { PLASMA_OPTION_RULES } from '../house-rules/plasma-options/rules';
import type { SfbFinding } from '../schema';
import { COMMANDERS_OPTION_RULES } from './commanders-options';
import { DRONE_SPEED_RULES } from './drone-speeds';
import { DRONE_RULES } from './drones';
import { HULL_RULES } from './hull';
import { OPTION_MOUNT_RULES } from './option-mounts';
import type { Checked } from './rule';
import { STOWAGE_RULES } from './stowage';

const RULES = [
  ...HULL_RULES,
  ...OPTION_MOUNT_RULES,
  ...ASM_INSTALLATION_RULES,
  ...PLASMA_OPTION_RULES,
  ...ASM_AMMUNITION_RULES,
  ...ASM_PLACE_RULES,
  ...DRONE_RULES,
  ...DRONE_SPEED_RULES,
  ...COMMANDERS_OPTION_RULES,
  ...STOWAGE_RULES,
];

/** Errors first. */
export function findingsOf(ship: Checked): SfbFinding[] {
  return RULES.flatMap((rule) => rule(ship)).sort((a, b) => Number(isError(b)) - Number(isError(a)));
}
