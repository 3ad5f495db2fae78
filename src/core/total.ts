import { exact, showDecimal, showMixed, sum, type Amount, type Fraction } from './exact';

export interface Line {
  label: string;
  amount: Amount;
  /** The arithmetic behind the amount: "10% of 86". */
  working?: string;
  /** The id of the part, or in a fleet the ship, that the line pays for. */
  part?: string;
}

export interface Measure {
  key: string;
  label: string;
  /** Written after the figure: "pts", "t". */
  unit?: string;
  /** In its place after 1: "pt". */
  unitOfOne?: string;
  /** Written before it, as Traveller writes MCr240. */
  unitFirst?: boolean;
  /** Show 5 3/5 rather than 5.6. */
  mixed?: boolean;
}

/** The sum of its lines. With a limit it is a budget, and the window shows it as a meter. */
export interface Total extends Measure {
  lines: Line[];
  value: Fraction;
  limit?: Fraction;
  /** It follows from what is loaded, so an opponent's copy leaves it out. */
  secret?: boolean;
}

export function total(
  { key, label, unit, unitOfOne, unitFirst, mixed }: Measure,
  lines: Line[],
  limit?: Amount,
): Total {
  const value = sum(lines.map((line) => line.amount));
  return {
    key,
    label,
    unit,
    unitOfOne,
    unitFirst,
    mixed,
    lines,
    value,
    limit: limit === undefined ? undefined : exact(limit),
  };
}

export function isOver({ value, limit }: Total): boolean {
  return limit !== undefined && value.gt(limit);
}

export function showAmount({ mixed }: Measure, amount: Amount): string {
  return mixed ? showMixed(amount) : showDecimal(amount, 3);
}

export function withUnit({ unit = '', unitOfOne = unit, unitFirst }: Measure, figure: string): string {
  if (unitFirst) return figure.replace(/^-?/, (sign) => sign + unit);
  return `${figure} ${figure === '1' ? unitOfOne : unit}`.trimEnd();
}

export function showWithUnit(measure: Measure, amount: Amount): string {
  return withUnit(measure, showAmount(measure, amount));
}
