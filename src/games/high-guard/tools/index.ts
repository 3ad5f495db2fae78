import type { Tool } from '../../tool-contract';
import type { HighGuard } from '../schema';
import { agility } from './agility';
import { ammunition } from './ammunition';
import { hull } from './hull';
import { magazineCalculator } from './magazine-calculator';
import { modularSplit } from './modular-split';

const tools: Tool<HighGuard>[] = [hull, agility, ammunition, modularSplit, magazineCalculator];

export default tools;
