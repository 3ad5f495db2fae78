import { uniq } from 'es-toolkit';
import { exact, type Fraction } from '../../../core/exact';
import { launchersOf, tradedDrones, type Launcher, type Missile } from '../house-rules/asm/launchers';
import { isPrepared, withReadiness } from '../house-rules/asm/readiness';
import { drawFromReloads, packsOf, roundsOn, type Packs } from '../house-rules/asm/stores';
import { plasmaLaunchersOf, type PlasmaLauncher } from '../house-rules/plasma-options/launchers';
import type { CustomPart, Loadout, Refit, SfbSpec } from '../schema';
import { boxGroups, countBoxes, eachBox, type BoxGroup, type Fitted } from './boxes';
import { squadronsOf, type Squadron } from './fighters';
import { racksOf, type Rack } from './racks';
import { droneRound, merged, type Stack } from './rounds';
import { tablesOf, type ShipTable } from './weapon-tables';
import { CARGO_BOX_SPACES, type OptionItemId } from '../tables/commanders-options';
import { CARTELS, EMPIRES } from '../tables/empires';
import { FREE_DERFACS } from '../tables/option-mounts';
import { SIZE_CLASSES, type SizeClassFigures } from '../tables/size-classes';
import { isWeapon, type System } from '../tables/systems';

/** A hit-and-run box. */
export interface Device {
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

/** The ship as fitted and loaded. */
export interface Details {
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
  tables: ShipTable[];
  power: Power;
  cloak: boolean;
  oakdisc: boolean;
  /** Control channels, and those that the ASMs ready at the start would take. */
  channels: { rating: number; needed: number };
  /** With the Commander's Options bought. */
  crew: { units: number; boardingParties: number; commandos: number; heavyWeapons: number; deckCrews: number };
  shuttles: number;
  squadrons: Squadron[];
  plasma: PlasmaLauncher[];
  racks: Rack[];
  launchers: Launcher[];
  /** Those of all the launchers. */
  missiles: Missile[];
  packs: Packs;
  /** Drones and ADD rounds on ASMs, and those of them that the reloads could not supply. */
  asmLoads: { rounds: Stack[]; bought: Stack[] };
  extraDrones: Stack[];
  cargoSpaces: number;
}

export function optionCount({ options }: Loadout, item: OptionItemId): number {
  return options.reduce((all, each) => all + (each.item === item ? each.count : 0), 0);
}

function powerOf(groups: readonly BoxGroup[], movementCost: string): Power {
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

/** F3.21. An ASM is a seeking weapon, so a launcher or link earns the full rating. */
function controlRating(
  weapons: readonly Fitted[],
  launchers: readonly Launcher[],
  oakdisc: boolean,
  spec: SfbSpec,
): number {
  const { sensor, traits } = spec.blueprint;
  const rating = sensor[0] ?? 0;
  if (oakdisc || traits.includes('double-control')) return rating * 2;
  const seeking =
    weapons.some(({ system, custom }) => system.rack ?? system.plasma ?? custom?.seeking) ||
    launchers.some(({ kind }) => kind === 'launcher' || kind === 'link');
  return seeking ? rating : Math.ceil(rating / 2);
}

/** A fighter guides its own. */
function channelsNeeded(launchers: readonly Launcher[]): number {
  return launchers
    .flatMap(({ kind, missiles }) => (kind === 'launcher' || kind === 'link' ? missiles : []))
    .filter((missile) => missile.inLauncher || (isPrepared(missile) && missile.loadedAfter === 0))
    .reduce((channels, { figures }) => channels + figures.channels, 0);
}

function crewOf({ blueprint, loadout }: SfbSpec): Details['crew'] {
  const bought = (item: OptionItemId): number => optionCount(loadout, item);
  return {
    units: blueprint.crew + bought('crew'),
    boardingParties: Math.max(0, blueprint.boardingParties + bought('boarding-party') - bought('commando-conversion')),
    commandos: bought('commandos') + bought('commando-conversion'),
    heavyWeapons: bought('heavy-weapons'),
    deckCrews: blueprint.deckCrews + bought('deck-crew'),
  };
}

export function detailsOf(spec: SfbSpec): Details {
  const { blueprint, fit, loadout, rules } = spec;
  const { groups, leftOff } = boxGroups(spec);
  const refits = blueprint.refits.filter(({ id }) => fit.refits.includes(id)).sort((a, b) => a.year - b.year);
  const weapons = eachBox(groups.filter(({ system }) => isWeapon(system)));
  const customParts = uniq(groups.flatMap(({ custom }) => custom ?? []));
  const cloak = blueprint.cloak !== undefined && (blueprint.cloak.included || fit.cloak);
  const oakdisc = blueprint.oakdiscBpv !== undefined && fit.oakdisc;
  const devices = devicesOf(groups, cloak, spec);
  const crew = crewOf(spec);
  const squadrons = squadronsOf(groups, loadout);
  const plasma = plasmaLaunchersOf(weapons, fit);
  const launchers = withReadiness(launchersOf(groups, squadrons, spec), crew.deckCrews, rules);
  const missiles = launchers.flatMap((launcher) => launcher.missiles);
  const rounds = roundsOn(missiles, rules.year);
  const full = [...racksOf(weapons, squadrons, spec), ...launchers.flatMap((each) => tradedDrones(each, rules.year))];
  const { racks, bought } = loadout.buyAsmLoads ? { racks: full, bought: rounds } : drawFromReloads(rounds, full);
  const cartel = blueprint.empire === 'orion' && fit.cartel ? ` (${CARTELS[fit.cartel].name} cartel)` : '';
  const cargoBox = blueprint.empire === 'orion' ? CARGO_BOX_SPACES.orion : CARGO_BOX_SPACES.usual;

  return {
    x: blueprint.traits.includes('x'),
    allegiance: blueprint.empire === 'other' ? '' : EMPIRES[blueprint.empire] + cartel,
    size: SIZE_CLASSES[blueprint.sizeClass],
    refits,
    groups: groups.filter(({ system }) => system.category !== 'device'),
    leftOff: leftOff.map(({ id }) => id),
    weapons,
    devices,
    customParts,
    shields: blueprint.shields.map((built, index) => {
      const fromRefits = refits.reduce((boxes, { shields }) => boxes + (shields[index] ?? 0), 0);
      return { boxes: built + fromRefits, fromRefits };
    }),
    tables: tablesOf(
      weapons,
      plasma,
      customParts,
      devices.map(({ kind }) => kind),
    ),
    power: powerOf(groups, blueprint.movementCost),
    cloak,
    oakdisc,
    channels: { rating: controlRating(weapons, launchers, oakdisc, spec), needed: channelsNeeded(launchers) },
    crew,
    shuttles: countBoxes(groups, ({ kind }) => kind === 'shuttle'),
    squadrons,
    plasma,
    racks,
    launchers,
    missiles,
    packs: packsOf(launchers, loadout),
    asmLoads: { rounds, bought },
    extraDrones: merged(
      loadout.extraDrones.map(({ drone, count }) => ({ round: droneRound(drone, rules.year), count })),
    ),
    cargoSpaces: countBoxes(groups, ({ kind }) => kind === 'cargo') * cargoBox,
  };
}
