import { ZERO, type Fraction } from '../../../../core/exact';
import { isError } from '../../../../core/finding';
import { grouped } from '../../../../core/grouped';
import { evaluate } from '../../evaluate';
import { magazinePrice, totalTons } from '../../house-rules/magazines/magazines';
import type { MagazineType } from '../../house-rules/magazines/rounds';
import type { Entry, Spec } from '../../schema';
import { atLeast } from '../../ship/units';
import { alikeRows, type Alike } from '../alike';
import { reloadedByCarriers } from '../reloaded-craft';
import { forCombat, lengthened } from './lengthen';

/** What each ship of these rows needs to reach the turns wanted. */
export interface Need {
  rows: Alike;
  turns: number;
  tons: Fraction;
  magazinePrice: Fraction;
  ordnancePrice: Fraction;
  /** The ship as it would be, if its class has to change and is legal afterwards. */
  change?: Pick<Spec, 'blueprint' | 'loadout'>;
  refusal?: string;
}

const turnsOf = ([{ evaluation }]: Alike): number => evaluation.details.ordnance.turns ?? Infinity;

/** Sister ships share their magazines' size, so a class gets as much as its neediest loadout asks. */
function needsOfClass(sisters: readonly Alike[], wanted: number, type: MagazineType): Need[] {
  const short = sisters.filter((rows) => turnsOf(rows) < wanted).map(([entry]) => entry);
  const grow = (entry: Entry, { blueprint }: Spec = entry): Spec =>
    lengthened({ ...entry, blueprint, loadout: forCombat(entry) }, entry.evaluation.details.demand, wanted, type);
  const grown = short.reduce<Spec | undefined>((before, entry) => grow(entry, before), undefined);
  const needs = sisters.map((rows): Need => {
    const [entry] = rows;
    const turns = turnsOf(rows);
    if (!grown) return { rows, turns, tons: ZERO, magazinePrice: ZERO, ordnancePrice: ZERO };
    const { blueprint } = grown;
    const { loadout } = entry === short.at(-1) ? grown : turns < wanted ? grow(entry, grown) : entry;
    const { details, findings } = evaluate({ ...entry, blueprint, loadout });
    return {
      rows,
      turns,
      tons: totalTons(blueprint.magazines).sub(totalTons(entry.blueprint.magazines)),
      magazinePrice: magazinePrice(blueprint.magazines).sub(magazinePrice(entry.blueprint.magazines)),
      ordnancePrice: atLeast(details.ordnance.price.sub(entry.evaluation.details.ordnance.price), 0),
      change: { blueprint, loadout },
      refusal: findings.find(isError)?.message,
    };
  });
  const refusal = needs.find((need) => need.refusal)?.refusal;
  return refusal ? needs.map((need) => ({ ...need, change: undefined, refusal })) : needs;
}

/** For the ships that have launchers, those that run dry first leading. */
export function needsOf(entries: readonly Entry[], wanted: number, type: MagazineType): Need[] {
  const carried = reloadedByCarriers(entries);
  const armed = alikeRows(entries).filter((rows) => turnsOf(rows) < Infinity && !carried.has(rows[0].designId));
  return [...grouped(armed, ([{ designId }]) => designId).values()]
    .flatMap((sisters) => needsOfClass(sisters, wanted, type))
    .sort((a, b) => a.turns - b.turns);
}
