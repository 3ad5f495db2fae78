import { andThen, certain, die, repeated, type Odds } from '../../../../core/odds';
import type { System } from '../../tables/systems';
import { bandOf, usableRows, type WeaponRow, type WeaponTable } from '../../tables/weapon-table';
import { FACES, shiftOf, type Firing, type Load } from './firing';

const TWO_DICE = FACES.flatMap((first) => FACES.map((second) => first + second));

const loadOf = ({ label }: WeaponRow): Load =>
  (['overload', 'proximity'] as const).find((load) => label.includes(load)) ?? 'standard';

/** E1.822: a shift raises the roll to 6, and then moves it a column to the right for each point left. */
function rolledDamage({ reach, rows }: WeaponTable, range: number, shift: number): Odds {
  const band = bandOf(reach, range);
  if (band < 0 || rows[0]?.values[band] === null) return certain(0);
  const past6 = (roll: number): number => Math.max(0, roll + shift - 6);
  return die(FACES.map((roll) => rows[roll + shift - past6(roll) - 1]?.values[band + past6(roll)] ?? 0));
}

/** The odds of a miss (0) and a hit (1), and the damage of a hit. */
interface Shot {
  hits: Odds;
  points: number;
}

/** With this load, if the table has it at this range: the best row to hit that the ship has, and the fullest charge. */
function shotWith(load: Load, table: WeaponTable, range: number, firing: Firing): Shot | undefined {
  const band = bandOf(table.reach, range);
  const rows = usableRows(table, firing.devices);
  const points = rows.findLast((row) => row.kind === 'damage' && loadOf(row) === load)?.values[band];
  if (!points) return undefined;
  const toHit = rows.filter(({ kind }) => kind !== 'damage');
  if (toHit.length === 0) return { hits: certain(1), points };
  const own = toHit.some((row) => loadOf(row) === load) ? load : 'standard';
  const most = Math.max(0, ...toHit.filter((row) => loadOf(row) === own).map(({ values }) => values[band] ?? 0));
  const [rolls, shift] = [toHit[0]?.kind === 'hit' ? FACES : TWO_DICE, shiftOf(firing)];
  return most > 0 ? { hits: die(rolls.map((roll) => Number(roll + shift <= most))), points } : undefined;
}

/** Each pulse rolls until one hits, and those after it hit too. Most weapons have one. */
function pulsed({ hits, points }: Shot, pulses: number): Odds {
  if (pulses === 0) return certain(0);
  return andThen(hits, (hit) => (hit ? certain(points * pulses) : pulsed({ hits, points }, pulses - 1)));
}

/** The odds of each damage from a weapon with a table, firing at its full rate. A load that it cannot use is standard. */
export function directFire(weapon: Omit<System, 'name' | 'label' | 'category'>, range: number, firing: Firing): Odds {
  const { table, overloadTable, overloadPulses, shots = 1 } = weapon;
  if (!table || range > (weapon.range ?? Infinity)) return certain(0);
  if (table.rows[0]?.kind === 'die') {
    const overloaded = firing.load === 'overload' && overloadTable && bandOf(overloadTable.reach, range) >= 0;
    return repeated(rolledDamage(overloaded ? overloadTable : table, range, shiftOf(firing)), shots);
  }
  const shot = shotWith(firing.load, table, range, firing) ?? shotWith('standard', table, range, firing);
  const { pulses = 1 } =
    firing.load === 'overload' && overloadPulses && range <= overloadPulses.range ? overloadPulses : weapon;
  return shot ? repeated(pulsed(shot, pulses), shots) : certain(0);
}

/** E8.22: a mauler always hits, and its damage follows from the energy. */
export function maulerOdds({ reach, rows }: WeaponTable, range: number, { maulerEnergy }: Firing): Odds {
  return certain(Math.floor(maulerEnergy * (rows[0]?.values[bandOf(reach, range)] ?? 0)));
}
