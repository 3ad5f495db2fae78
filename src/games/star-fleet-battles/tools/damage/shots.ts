import { certain, die, repeated, type Odds } from '../../../../core/odds';
import type { PlasmaLauncher } from '../../house-rules/plasma-options/launchers';
import type { Fitted } from '../../ship/boxes';
import { PLASMA, PLASMA_REACH } from '../../tables/plasma';
import { valueAt, WEAPON_TABLES, type WeaponRow, type WeaponTable } from '../../tables/weapons';
import { readOwnTable } from './own-weapons';

export type Load = 'standard' | 'overload' | 'proximity';

export interface Firing {
  load: Load;
  bolts: boolean;
  /** Phaser damage that the target scores on each plasma torpedo. */
  phasers: number;
  devices: readonly string[];
}

/** Their damage turns on choices made in play, or is not done to a ship. */
const NOT_COUNTED = ['ppd', 'mauler', 'esg', 'anti-drone'];
const GATLING_SHOTS = 4;
const FACES = [1, 2, 3, 4, 5, 6];
const TWO_DICE = FACES.flatMap((first) => FACES.map((second) => first + second));

/** A direct-fire weapon's table, and its overload's if that has one of its own. */
function firingTables({ system, custom }: Fitted): WeaponTable[] {
  const own = custom && system.arc && readOwnTable(custom);
  return own ? [own] : (system.tables ?? []).filter((id) => !NOT_COUNTED.includes(id)).map((id) => WEAPON_TABLES[id]);
}

export function isCounted(weapon: Fitted): boolean {
  return weapon.system.plasma !== undefined || firingTables(weapon).length > 0;
}

const loadOf = ({ label }: WeaponRow): Load =>
  (['overload', 'proximity'] as const).find((load) => label.includes(load)) ?? 'standard';

function hitOrMiss(rolls: readonly number[], most: number, damage: number): Odds {
  return die(rolls.map((roll) => (roll <= most ? damage : 0)));
}

/** A shot with this load, if the table has one at this range. Of several rows to hit, the best that the ship has. */
function loadedShot(table: WeaponTable, load: Load, range: number, devices: readonly string[]): Odds | undefined {
  const usable = table.rows.filter(({ needs }) => !needs || devices.includes(needs));
  const hits = usable.filter(({ kind }) => kind === 'hit' || kind === 'hit-2d6');
  const own = hits.filter((row) => loadOf(row) === load);
  const rows = own.length > 0 ? own : hits.filter((row) => loadOf(row) === 'standard');
  const most = Math.max(0, ...rows.map((row) => valueAt(table, row, range) ?? 0));
  const damage = usable.find((row) => row.kind === 'damage' && loadOf(row) === load);
  const points = damage && valueAt(table, damage, range);
  return most && points ? hitOrMiss(rows[0]?.kind === 'hit' ? FACES : TWO_DICE, most, points) : undefined;
}

function directShot(weapon: Fitted, range: number, { load, devices }: Firing): Odds {
  const { kind, system } = weapon;
  const [table, overloaded] = firingTables(weapon);
  if (!table || range > (system.range ?? Infinity)) return certain(0);
  if (table.rows[0]?.kind === 'die') {
    const used = load === 'overload' && overloaded && range <= Math.max(...overloaded.reach) ? overloaded : table;
    return repeated(
      die(used.rows.map((row) => valueAt(used, row, range) ?? 0)),
      kind === 'phaser-g' ? GATLING_SHOTS : 1,
    );
  }
  // Only an overloaded hellbore fires at range 0.
  const standard = kind === 'hellbore' && range === 0 ? undefined : loadedShot(table, 'standard', range, devices);
  return (load === 'standard' ? standard : (loadedShot(table, load, range, devices) ?? standard)) ?? certain(0);
}

/** A torpedo always hits, less what phasers take off it. A bolt is half of a normal torpedo, if it hits. */
function plasmaShot({ type, figures }: PlasmaLauncher, range: number, { bolts, phasers }: Firing): Odds {
  const warheadOf = (values: number[]): number =>
    valueAt({ reach: PLASMA_REACH }, { label: '', kind: 'damage', values }, range) ?? 0;
  if (!bolts) return certain(Math.max(0, warheadOf(figures.warhead) - Math.floor(phasers / figures.phaserRatio)));
  const [row] = figures.bolt.rows;
  return hitOrMiss(
    FACES,
    (row && valueAt(figures.bolt, row, range)) ?? 0,
    Math.floor(warheadOf(PLASMA[type].warhead) / 2),
  );
}

/** The odds of each damage from one weapon, firing once at its full rate. */
export function shotOf(weapon: Fitted | PlasmaLauncher, range: number, firing: Firing): Odds {
  return 'figures' in weapon ? plasmaShot(weapon, range, firing) : directShot(weapon, range, firing);
}
