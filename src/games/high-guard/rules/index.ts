import { MAGAZINE_RULES } from '../house-rules/magazines/rules';
import { ENGINEERING_RULES } from './engineering';
import { HULL_RULES } from './hull';
import type { Rule } from './rule';
import { WEAPON_RULES } from './weapons';

export const RULES: Rule[] = [...HULL_RULES, ...ENGINEERING_RULES, ...WEAPON_RULES, ...MAGAZINE_RULES];
