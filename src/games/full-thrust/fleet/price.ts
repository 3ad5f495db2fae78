import { exact, showDecimal } from '../../../core/exact';
import type { Line, Measure } from '../../../core/total';
import type { Entry } from '../../contract';
import { titleOf } from '../../title';
import type { FullThrust, Rules } from '../schema';
import { CPV, POINTS } from '../ship/totals';

export type Entries = readonly Entry<FullThrust>[];

export function price({ pricing }: Rules): Measure {
  return pricing === 'cpv' ? CPV : POINTS;
}

export function lineOf(entry: Entries[number]): Line {
  const { id, quantity, evaluation } = entry;
  const working = quantity > 1 ? `${quantity} × ${showDecimal(evaluation.price)}` : undefined;
  return { label: titleOf(entry), part: id, amount: exact(evaluation.price).mul(quantity), working };
}
