import { exact, showDecimal } from '../../../core/exact';
import { total } from '../../../core/total';
import type { FleetEvaluation } from '../../contract';
import { titleOf } from '../../title';
import type { Rules, Sfb, SfbEntry } from '../schema';
import { BPV } from '../ship/totals';
import { cartelFindings } from './cartels';
import { patrolFindings, patrolOf } from './patrol';

export function evaluateFleet(entries: readonly SfbEntry[], rules: Rules): FleetEvaluation<Sfb> {
  const lines = entries.map(({ id, name, className, quantity, evaluation: { price } }) => ({
    label: titleOf({ name, className }),
    amount: quantity === 1 ? price : exact(price).mul(quantity),
    working: quantity > 1 ? `${quantity} × ${showDecimal(price)}` : undefined,
    part: id,
  }));
  const price = total(BPV, lines);
  if (!rules.patrolLimits) return { price, totals: [], findings: cartelFindings(entries) };
  const patrol = patrolOf(entries);
  return {
    price,
    totals: [patrol.command, ...(patrol.fighters.lines.length > 0 ? [patrol.fighters] : [])],
    findings: [...patrolFindings(patrol), ...cartelFindings(entries)],
  };
}
