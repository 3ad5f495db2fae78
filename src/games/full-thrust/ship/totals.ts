import { total, type Line, type Measure, type Total } from '../../../core/total';
import { cpvOf, type Build } from './build';

export const POINTS: Measure = { key: 'points', label: 'Points', unit: 'pts', unitOfOne: 'pt' };
export const CPV: Measure = { key: 'cpv', label: 'CPV', unit: 'CPV' };
const MASS: Measure = { key: 'mass', label: 'Mass' };

export function totalsOf({ items, massOpen, construction }: Build): Total[] {
  const [mass, points, cpv]: [Line[], Line[], Line[]] = [[], [], []];
  for (const item of items) {
    const { label, part, working } = item;
    if (item.mass !== 0) mass.push({ label, part, amount: item.mass, working });
    if (item.points !== 0) points.push({ label, part, amount: item.points });
    if (cpvOf(item) !== 0) cpv.push({ label, part, amount: cpvOf(item) });
  }
  const totals = [total(MASS, mass, massOpen), total(POINTS, points)];
  return construction.hasCpv ? [...totals, total(CPV, cpv)] : totals;
}
