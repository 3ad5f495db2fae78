import { sumBy } from 'es-toolkit';
import { showWithUnit, type Total } from '../../../../core/total';
import type { Ship } from '../../../../games/contract';
import { price } from '../../../../games/full-thrust/fleet/price';
import type { FullThrust } from '../../../../games/full-thrust/schema';
import type { FittedPart } from '../../../../games/full-thrust/ship/details';
import type { Option } from '../../../controls/types';
import type { EditorProps } from '../../contract';

export type Editor = EditorProps<FullThrust>;

export function showCost(mass: number, points: string): string {
  return mass > 0 ? `${mass} m · ${points}` : points;
}

/** What every row of the editor shows alike: its mass, its price as the fleet counts it, and its findings. */
export function rowOf(
  { ship, selected, select }: Editor,
  part: string,
): Pick<Editor, 'selected' | 'select'> & { part: string; cost: string; findings: Ship['evaluation']['findings'] } {
  const { totals, findings } = ship.evaluation;
  const totalOf = (key: string): Total | undefined => totals.find((total) => total.key === key);
  const share = (total?: Total): number =>
    sumBy(total?.lines ?? [], (line) => (line.part === part ? Number(line.amount) : 0));
  const priced = totalOf(price(ship.rules).key) ?? totalOf('points');
  const cost = showCost(share(totalOf('mass')), priced ? showWithUnit(priced, share(priced)) : '');
  return { part, cost, findings, selected, select };
}

export function optionsOf<Key extends string>(labels: Readonly<Record<Key, string>>): Option<Key>[] {
  return (Object.keys(labels) as Key[]).map((value) => ({ value, label: labels[value] }));
}

/** The choices, with the present value among them even if the rules do not offer it. */
export function including<Value>(options: Option<Value>[], value: Value, label = String(value)): Option<Value>[] {
  return options.some((option) => option.value === value) ? options : [...options, { value, label }];
}

/** The rows of hangars or racks that a wing or squadron could be carried in. */
export function berthOptions(
  bays: FittedPart[],
  chosen: string | undefined,
  none: string,
): Option<string | undefined>[] {
  const options = bays.map(({ id, name, quantity }, place) => ({
    value: id,
    label: `${place + 1}. ${name} × ${quantity}`,
  }));
  return including([...options, { value: undefined, label: none }], chosen, 'A missing part');
}
