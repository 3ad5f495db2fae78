import { range } from 'es-toolkit';
import { plural } from '../../../core/words';
import { computerFault } from '../rules/engineering';
import type { Blueprint, KnownPart, Part } from '../schema';
import { computerItem, type Hull } from '../ship/hull';
import type { Item } from '../ship/item';
import { partItem, systemItem, type System } from '../ship/parts';
import { showFigure, showMCr } from '../ship/units';
import { bayFactor, hasLegalBatteries, spinalItem, turretBatteries, turretsEach } from '../ship/weapons';
import { COMPUTER_MODELS, type ComputerModel } from '../tables/computers';
import { HIGHEST_DRIVE, REFUELLING_NAMES, type Refuelling } from '../tables/engineering';
import { SCREENS } from '../tables/screens';
import {
  BAYS,
  MOST_TURRETS_A_BATTERY,
  SPINAL_CODES,
  TURRET_WEAPONS,
  type BayType,
  type SpinalCode,
  type TurretWeapon,
} from '../tables/weapons';

/** One entry of a list, worded for the design's tech level and hull as they now stand. */
export interface Option<Value> {
  value: Value;
  label: string;
  group?: string;
}

/** What is beyond the tech level can still be chosen, and then gets its finding. */
function option<Value>(
  hull: Pick<Hull, 'techLevel'>,
  value: Value,
  label: string,
  techLevel: number,
  group?: string,
): Option<Value> {
  return techLevel > hull.techLevel
    ? { value, label: `${label} (TL ${techLevel})`, group: 'Too advanced' }
    : { value, label, group };
}

export function costOf({ tons, energy, price }: Pick<Item, 'tons' | 'energy' | 'price'>): string {
  const figures = [
    !tons.equals(0) && `${showFigure(tons)} t`,
    !energy.equals(0) && `${showFigure(energy)} EP`,
    !price.equals(0) && showMCr(price),
  ];
  return figures.filter(Boolean).join(' · ');
}

/** What stands under a part's name in its row. */
export function noteOn(blueprint: Blueprint, part: KnownPart): string {
  const cost = costOf(partItem(blueprint, part));
  if (part.kind === 'craft')
    return `${showFigure(part.tons)} t each${part.hullTons ? ', with its tanks' : ''}${cost && `; the space takes ${cost}`}`;
  if (part.kind === 'turret') return `${plural(part.count, 'turret')} · ${cost}`;
  const factor = part.kind === 'bay' && bayFactor(part.type, blueprint.techLevel);
  return factor ? `factor ${factor} · ${cost}` : cost;
}

/** The figure leads, so that typing it picks the entry. */
function ratingName(system: System, rating: number): string {
  if (system === 'jump') return plural(rating, 'parsec');
  return system === 'maneuver' ? `${rating}-G` : `${rating}`;
}

export function ratingOptions(hull: Hull, system: Exclude<System, 'powerPlant'>, chosen: number): Option<number>[] {
  const highest = system === 'jump' || system === 'maneuver' ? HIGHEST_DRIVE : SCREENS[system].factors.length;
  return [
    { value: 0, label: 'None' },
    ...[...range(1, highest + 1), ...(chosen > highest ? [chosen] : [])].map((rating) => {
      const { tons, techLevel } = systemItem(hull, system, rating);
      return option(hull, rating, `${ratingName(system, rating)} · ${showFigure(tons)} t`, techLevel);
    }),
  ];
}

export function refuellingOptions(none: string): Option<Refuelling | undefined>[] {
  const ways = Object.entries(REFUELLING_NAMES).map(([value, label]) => ({ value: value as Refuelling, label }));
  return [{ value: undefined, label: none }, ...ways];
}

export function computerOptions(blueprint: Hull & Pick<Blueprint, 'bridge' | 'jump'>): Option<ComputerModel>[] {
  return COMPUTER_MODELS.map((model) => {
    const item = computerItem(model);
    const group = computerFault(blueprint, model) && 'Not for this hull or drive';
    return option(blueprint, model, `Model/${model} · ${costOf(item)}`, item.techLevel, group);
  });
}

export function spareComputerOptions(hull: Hull): Option<ComputerModel>[] {
  return COMPUTER_MODELS.map((model) => {
    const group = computerFault({ tons: hull.tons, bridge: true, jump: 0 }, model) && 'Not for this hull';
    return option(hull, model, `Model/${model}`, computerItem(model).techLevel, group);
  });
}

export function spinalOptions(hull: Hull, spinal: Part<'spinal'>): Option<SpinalCode>[] {
  return SPINAL_CODES.map((code) => {
    const item = spinalItem({ ...spinal, code });
    return option(hull, code, `${code} · ${showFigure(item.tons)} t · ${showFigure(item.energy)} EP`, item.techLevel);
  });
}

export function bayOptions(blueprint: Blueprint): Option<BayType>[] {
  return (Object.keys(BAYS) as BayType[]).map((type) => {
    const { name, position, techLevel } = BAYS[type];
    return option(
      blueprint,
      type,
      position ? `${name} · factor ${bayFactor(type, blueprint.techLevel)}` : name,
      techLevel,
    );
  });
}

export function weaponOptions(blueprint: Blueprint): Option<TurretWeapon>[] {
  return (Object.keys(TURRET_WEAPONS) as TurretWeapon[]).map((weapon) =>
    option(blueprint, weapon, TURRET_WEAPONS[weapon].name, TURRET_WEAPONS[weapon].techLevel),
  );
}

/** The legal sizes of battery, and the row's own if it is not among them. */
export function batteryOptions({ techLevel }: Hull, turret: Part<'turret'>): Option<number>[] {
  const legal = range(1, MOST_TURRETS_A_BATTERY + 1).map((count) => ({ ...turret, count, batteries: 1 }));
  return [...legal, ...(hasLegalBatteries(turret) ? [] : [turret])].map((row) => {
    const each = turretsEach(row);
    const size = Number.isInteger(each) ? plural(each, 'turret') : `${plural(row.count, 'turret')} in all`;
    return { value: each, label: `${size} · factor ${turretBatteries(row, techLevel).factor}` };
  });
}
