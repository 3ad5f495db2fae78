import { MAGAZINE_RULES } from '../house-rules/magazines/rules';
import { CRAFT_RULES } from './craft';
import { ENGINEERING_RULES } from './engineering';
import { HULL_RULES } from './hull';
import type { Rule } from './rule';
import { SPARE_RULES } from './spares';
import { WEAPON_RULES } from './weapons';

export const RULES: Rule[] = [
  ...HULL_RULES,
  ...CRAFT_RULES,
  ...ENGINEERING_RULES,
  ...WEAPON_RULES,
  ...SPARE_RULES,
  ...MAGAZINE_RULES,
];
