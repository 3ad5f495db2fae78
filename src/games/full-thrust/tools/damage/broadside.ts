import { groupBy, maxBy, partition, sumBy, uniq } from 'es-toolkit';
import { sum } from '../../../../core/exact';
import type { Holder } from '../../../../core/holder';
import { repeated } from '../../../../core/odds';
import type { Ship } from '../../../contract';
import { linkTargets } from '../../editing/parts';
import { attackers } from '../../house-rules/missile-system/odds';
import type { FullThrust } from '../../schema';
import type { FittedPart } from '../../ship/details';
import { countOf } from '../../ship/parts';
import { marker, type Fire } from '../../tables/fire';
import { MISSILES_A_SALVO, SUN_BOMB_SHOT_DOWN_ON } from '../../tables/house-systems';
import { lookUp } from '../../tables/kind';
import { arcsOf, type Battery } from './battery';
import { beamDie, beamMean } from './dice';
import { bandsOfFire } from './fire';
import { nodeBatteries, NODES } from './savasku';
import { bandsOf, beamLine, bestOf, damageAt, type Target } from './shot';

/** How the ship means to fire. */
export interface Plan {
  withOrdnance: boolean;
  /** A weapon that the loadout has not set is set for this range. */
  range: number;
  /** A Sa'Vasku ship's attack pool. */
  power: number;
}

type Weapon = FittedPart & { hasSunBombs?: boolean };
type Rows = [Weapon, ...Weapon[]];

/** One move of 18, and an attack from 6 away. */
const LAUNCHER_REACH = 24;
/** A launcher reaches as far as a rack of the longest-ranged salvo in its magazine. */
const SALVO_VARIANTS = [
  ['twoStageSalvo', 'twoStage'],
  ['extendedSalvo', 'extended'],
] as const;

const roundsIn = (holder: Holder | undefined): number => sumBy(Object.values(holder?.load ?? {}), Number);

function isArmament({ group, kind, entry }: FittedPart): boolean {
  return (
    kind === 'mineLayer' || kind === 'sunBombMagazine' || (['weapon', 'ordnance'].includes(group) && !entry?.single)
  );
}

/** What may fire. With ordnance, each loaded sun bomb magazine is counted with one gun of the row that it feeds. */
function weaponsOf({ blueprint, evaluation: { details, holders } }: Ship<FullThrust>, plan: Plan): Weapon[] {
  const weapons = details.parts.filter(isArmament);
  if (!plan.withOrdnance) return weapons;
  const able = new Set<string | undefined>(linkTargets(blueprint, { kind: 'sunBombMagazine' }).map(({ id }) => id));
  const loaded = new Set(holders.flatMap(({ part, load }) => (load.sunBomb ? [part] : [])));
  const [feeding, others] = partition(weapons, ({ id, part }) => loaded.has(id) && able.has(part.link));
  return others.flatMap((gun) => {
    const fed = Math.min(gun.quantity, countOf(feeding.filter(({ part }) => part.link === gun.id)));
    return [
      { ...gun, quantity: gun.quantity - fed },
      { ...gun, quantity: fed, name: `${gun.name} with sun bombs`, hasSunBombs: true },
    ].filter(({ quantity }) => quantity > 0);
  });
}

/** It is placed like a salvo, as far off as its gun reaches. */
function sunBomb({ band, hitsOn = [] }: Fire): Fire {
  return { ...marker(band * hitsOn.length), damage: { dice: 3, sides: 6 }, shotDownOn: SUN_BOMB_SHOT_DOWN_ON };
}

function firesOf(weapon: Weapon, target: Target): Fire[] {
  const own = [weapon.entry?.fire?.(weapon, target) ?? []].flat();
  return weapon.hasSunBombs ? [...own, ...own.map(sunBomb)] : own;
}

/** It runs out, can be shot down, or takes the whole ship's turn. */
function isOrdnance({ group, entry }: Weapon, fire: Fire): boolean {
  return group === 'ordnance' || Boolean(entry?.shots ?? fire.shotDownOn ?? fire.solitary);
}

function batteryOf(
  rows: Rows,
  { solitary }: Fire,
  { evaluation }: Ship<FullThrust>,
  target: Target,
  plan: Plan,
): Battery {
  const [weapon] = rows;
  const { name, entry, part } = weapon;
  const magazine = evaluation.holders.find((holder) => holder.part === part.link);
  const variant = entry?.linksTo ? SALVO_VARIANTS.find(([round]) => magazine?.load[round])?.[1] : weapon.variant;
  const settings = weapon.setting || !entry?.settings ? [weapon.setting] : Object.keys(entry.settings);
  const ways = settings.map((setting) => ({
    setting,
    bands: bestOf(firesOf({ ...weapon, variant, setting }, target).map((fire) => bandsOfFire(fire, target))),
  }));
  const { setting, bands = [] } = maxBy(ways, (way) => Number(damageAt(way.bands, plan.range))) ?? {};
  const quantity = countOf(rows);
  return {
    name: setting ? `${name} (${lookUp(entry?.settings, setting)?.toLowerCase()})` : name,
    quantity,
    arcs: arcsOf(weapon, evaluation.details),
    bands: bands.map(({ upTo, damage }) => ({ upTo, damage: damage.mul(solitary ? 1 : quantity) })),
    magazine: entry?.linksTo && { id: part.link ?? '', rounds: roundsIn(magazine) },
    solitary,
  };
}

/** The missile system's launchers fire standard missiles for as long as there are any. Each PDS rolls two dice. */
function launcherBattery(launchers: Rows, { evaluation, rules }: Ship<FullThrust>, target: Target): Battery {
  const stowed = (munition: string): number => sumBy(evaluation.holders, ({ load }) => load[munition] ?? 0);
  const quantity = countOf(launchers);
  const standard = Math.min(stowed('standardMissile'), quantity * MISSILES_A_SALVO);
  const ecm = Math.min(stowed('ecmMissile'), quantity * MISSILES_A_SALVO - standard);
  const kills = repeated(beamDie(0), 2 * target.pointDefence);
  const attack = { standard, ecm, decoys: rules.ecmDecoys };
  const left = sum(kills.map((chance, killed) => chance.mul(attackers(attack, killed))));
  const bands = bandsOf(LAUNCHER_REACH, [left.mul(beamMean(beamLine(target, target.screen), 0, false))]);
  return { name: launchers[0].name, quantity, arcs: arcsOf(launchers[0], evaluation.details), bands };
}

/** The ship's weapons as batteries, and the names of those that this plan does not count. */
export function batteriesOf(
  ship: Ship<FullThrust>,
  target: Target,
  plan: Plan,
): { batteries: Battery[]; leftOut: string[] } {
  const { details } = ship.evaluation;
  const alike = groupBy(weaponsOf(ship, plan), (each) =>
    each.kind === 'missileLauncher'
      ? each.kind
      : JSON.stringify([each.kind, each.name, each.options, each.setting, each.part.link, arcsOf(each, details)]),
  );
  const [batteries, nodes, leftOut]: [Battery[], FittedPart[], string[]] = [[], [], []];
  for (const rows of Object.values(alike) as Rows[]) {
    const [{ kind, name }] = rows;
    const [fire] = firesOf(rows[0], target);
    if (fire && (plan.withOrdnance || !isOrdnance(rows[0], fire)))
      batteries.push(batteryOf(rows, fire, ship, target, plan));
    else if (NODES.guns.includes(kind) || (plan.withOrdnance && NODES.ordnance.includes(kind))) nodes.push(...rows);
    else if (kind === 'missileLauncher' && plan.withOrdnance) batteries.push(launcherBattery(rows, ship, target));
    else leftOut.push(name);
  }
  if (details.wings.length + details.squadrons.length > 0) leftOut.push('Small craft');
  return { batteries: [...batteries, ...nodeBatteries(nodes, details, plan.power, target)], leftOut: uniq(leftOut) };
}
