import { uniq } from 'es-toolkit';
import { exact, type Fraction } from '../../../core/exact';
import { plasmaLaunchersOf, type PlasmaLauncher } from '../house-rules/plasma-options/launchers';
import type { CustomPart, Refit, SfbSpec } from '../schema';
import { CARGO_BOX_SPACES } from '../tables/commanders-options';
import { CARTELS, EMPIRES } from '../tables/empires';
import { FREE_DERFACS } from '../tables/option-mounts';
import { SIZE_CLASSES, type SizeClassFigures } from '../tables/size-classes';
import { isWeapon, type System } from '../tables/systems';
import { boxGroups, countBoxes, countOfKind, eachBox, type BoxGroup, type Fitted } from './boxes';

/** A hit-and-run box. */
interface Device {
  id: string;
  kind: string;
  label: string;
}

export interface Power {
  warp: number;
  impulse: number;
  reactor: number;
  total: number;
  batteries: number;
  capacitors: number;
  movementCost: Fraction;
}

/** The ship as fitted: all that no loadout changes. */
export interface FittedHull {
  x: boolean;
  /** "Orion (Stardust cartel)". */
  allegiance: string;
  size: SizeClassFigures;
  /** Those taken, by year. */
  refits: Refit[];
  /** Everything in the drawing of the hull, option mounts included. */
  groups: BoxGroup[];
  /** The ids of groups past `MOST_BOXES`. */
  leftOff: string[];
  /** Phasers, heavy weapons and racks, one entry a box. */
  weapons: Fitted[];
  devices: Device[];
  /** The custom parts that are aboard. */
  customParts: CustomPart[];
  /** Shields 1 to 6: all of their boxes, and how many of those came with a refit. */
  shields: { boxes: number; fromRefits: number }[];
  power: Power;
  cloak: boolean;
  oakdisc: boolean;
  shuttles: number;
  plasma: PlasmaLauncher[];
  cargoSpaces: number;
}

export function powerOf(groups: readonly BoxGroup[], movementCost: string): Power {
  const making = (power: System['power']): number => countBoxes(groups, ({ system }) => system.power === power);
  const [warp, impulse, reactor] = [making('warp'), making('impulse'), making('reactor')];
  return {
    warp,
    impulse,
    reactor,
    total: warp + impulse + reactor,
    batteries: making('battery'),
    capacitors: groups.reduce((all, { system, boxes }) => all + (system.capacitor ?? 0) * boxes.length, 0),
    movementCost: exact(movementCost),
  };
}

function devicesOf(groups: readonly BoxGroup[], cloak: boolean, { fit, rules }: SfbSpec): Device[] {
  const built = eachBox(groups.filter(({ system }) => system.category === 'device'));
  const longRanged = groups.some(({ option, system }) => option && (system.range ?? 0) >= FREE_DERFACS.leastRange);
  const freeDerfacs = longRanged && rules.year >= FREE_DERFACS.from && !built.some(({ kind }) => kind === 'derfacs');
  return [
    ...(cloak ? [{ id: 'cloak', kind: 'cloak', label: 'CLOAK' }] : []),
    ...built.map(({ id, kind, system }) => ({ id, kind, label: system.label })),
    ...Array.from({ length: fit.uims }, (_, index) => ({ id: `uim.${index + 1}`, kind: 'uim', label: 'UIM' })),
    ...(freeDerfacs ? [{ id: 'derfacs', kind: 'derfacs', label: 'DERFACS' }] : []),
  ];
}

export function fittedHullOf(spec: SfbSpec): FittedHull {
  const { blueprint, fit } = spec;
  const { groups, leftOff } = boxGroups(spec);
  const refits = blueprint.refits.filter(({ id }) => fit.refits.includes(id)).sort((a, b) => a.year - b.year);
  const weapons = eachBox(groups.filter(({ system }) => isWeapon(system)));
  const cloak = blueprint.cloak !== undefined && (blueprint.cloak.included || fit.cloak);
  const cartel = blueprint.empire === 'orion' && fit.cartel ? ` (${CARTELS[fit.cartel].name} cartel)` : '';
  const cargoBox = blueprint.empire === 'orion' ? CARGO_BOX_SPACES.orion : CARGO_BOX_SPACES.usual;

  return {
    x: blueprint.traits.includes('x'),
    allegiance: blueprint.empire === 'other' ? '' : EMPIRES[blueprint.empire] + cartel,
    size: SIZE_CLASSES[blueprint.sizeClass],
    refits,
    groups: groups.filter(({ system }) => system.category !== 'device'),
    leftOff,
    weapons,
    devices: devicesOf(groups, cloak, spec),
    customParts: uniq(groups.flatMap(({ custom }) => custom ?? [])),
    shields: blueprint.shields.map((built, index) => {
      const fromRefits = refits.reduce((boxes, { shields }) => boxes + (shields[index] ?? 0), 0);
      return { boxes: built + fromRefits, fromRefits };
    }),
    power: powerOf(groups, blueprint.movementCost),
    cloak,
    oakdisc: blueprint.oakdiscBpv !== undefined && fit.oakdisc,
    shuttles: countOfKind(groups, 'shuttle'),
    plasma: plasmaLaunchersOf(weapons, fit),
    cargoSpaces: countOfKind(groups, 'cargo') * cargoBox,
  };
}
