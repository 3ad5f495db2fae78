import { isEqual } from 'es-toolkit';
import { exact } from '../../../core/exact';
import { listed, plural } from '../../../core/words';
import type { ForeignDesign, Source } from '../../format-contract';
import { addPart, MOST, partsOf, specOf, type Blueprint, type HighGuard, type Spec } from '../schema';
import { crewOf } from '../ship/crew';
import { driveItems } from '../ship/drives';
import { isSmallCraft } from '../ship/hull';
import { partItem } from '../ship/parts';
import { fittingCount, quartersNeeded } from '../ship/quarters';
import { batteriesOf } from '../ship/weapons';
import { FUEL_MONTH } from '../tables/engineering';
import { CONFIGURATION_CODES, LARGEST_SMALL_SHIP } from '../tables/hulls';
import { afterCraft, computerIn, partsIn } from './hgs-parts';
import { recordName, shipFileOf, type RecordName, type ShipFile } from './hgs-records';

const NEWEST_VERSION = 20000;
/** The oldest files count a month of fuel as 30 days. */
const OLD_MONTH = 30;
/** Shipyard adopted the errata's crew and added these refit fields in the same release. */
const DRIVE_FIELDS_WITH_REFITS = 40;

function daysIn({ fuel, version }: ShipFile, index: number): number {
  const days = fuel.amount(index, MOST.days);
  return version === undefined ? exact(days).mul(FUEL_MONTH).div(OLD_MONTH).round(2).valueOf() : days;
}

function crewProcedure({ ship, drives }: ShipFile): Blueprint['crew']['procedure'] {
  const tons = ship.signed(6);
  const withErrata = drives.length >= DRIVE_FIELDS_WITH_REFITS;
  if (withErrata && (isSmallCraft({ tons }) || (ship.flag(9) && tons > LARGEST_SMALL_SHIP))) return 'standard';
  return ship.flag(9) ? 'shipyard-book-5' : 'shipyard-book-2';
}

function bareShip(file: ShipFile): Spec {
  const { ship, hull, drives, fuel, controls, screens, craft, quarters, options } = file;
  if (ship.length < 10) throw ship.fault(ship.length, 'The record is too short to be a Shipyard ship.');
  ship.refuseDecimalComma(6);
  const people = (index: number): number => quarters.whole(index, MOST.people);
  return specOf({
    role: ship.text(2),
    typeCode: ship.text(4).slice(0, MOST.typeCode),
    techLevel: ship.whole(5, MOST.techLevel),
    tons: ship.amount(6, MOST.tons, 1),
    ...(ship.signed(7) > 0 && { budget: ship.amount(7, MOST.price) }),
    configuration: CONFIGURATION_CODES[hull.whole(0, CONFIGURATION_CODES.length, 1) - 1] ?? 1,
    armour: hull.whole(1, MOST.armour),
    maneuver: drives.whole(0, MOST.drive),
    jump: drives.whole(1, MOST.drive),
    powerPlant: drives.amount(2, MOST.powerPlant),
    fuel: {
      days: daysIn(file, 0),
      parsecs: fuel.amount(1, MOST.parsecs),
      scoops: fuel.zeroForYes(2),
      purifier: fuel.zeroForYes(3),
      extraTons: fuel.amount(6, MOST.tons),
    },
    ...(controls.flag(0) && { computer: computerIn(controls, 0) }),
    bridge: controls.zeroForYes(3),
    nuclearDamper: screens.whole(0, MOST.screen),
    mesonScreen: screens.whole(1, MOST.screen),
    blackGlobe: screens.whole(2, MOST.screen),
    paysForTurrets: options.flag(0),
    magazines: { modular: quarters.amount(25, MOST.tons) },
    fighterSquadrons: craft.whole(afterCraft(file), MOST.count),
    crew: {
      procedure: crewProcedure(file),
      singleRooms: !quarters.zeroForYes(0),
      securityDetail: quarters.zeroForYes(1),
      marines: people(12),
      others: people(13) + (quarters.flag(26) && !ship.flag(9) ? 1 : 0),
      frozenWatches: quarters.whole(17, MOST.count),
    },
    passengers: { high: people(2), middle: people(3), low: people(4) },
    quarters: { staterooms: quarters.amount(5, MOST.people), couches: people(7), lowBerths: people(8) },
    leastCargo: quarters.flag(11) ? 0 : quarters.amount(10, MOST.tons),
  });
}

/** Where each record's refit fields start. */
const REFIT_FIELDS: [RecordName, number][] = [
  ['drives', 12],
  ['fuel', 9],
  ['controls', 18],
  ['spinal', 2],
  ['largeBays', 5],
  ['smallBays', 7],
  ['turrets', 28],
  ['screens', 10],
];

const RACES = [undefined, "K'kree", 'mixed Hiver', 'Droyne', 'Hiver'];

/** What the file asks for and High Guard has no rule for. */
function leftOut(file: ShipFile): string[] {
  const { ship, hull, options, version = 0 } = file;
  const race = ship.flag(8) && (RACES[ship.signed(8)] ?? 'alien');
  const refitted = REFIT_FIELDS.filter(([name, from]) => file[name].marked(from)).map(([name]) => recordName(name));
  const refit = refitted.length > 0 ? ` of the ${listed(refitted)}` : '';
  return [
    version > NEWEST_VERSION &&
      `The file is of version ${version}; any fields newer than ${NEWEST_VERSION} are not read.`,
    ship.signed(10, 1) === 0 &&
      'It was designed under T20. It is worked out by High Guard instead, without its T20 power plant, avionics, sensors and communications.',
    race && `Its ${race} crew is not kept: quarters, controls and prices are those for humans.`,
    (ship.flag(11) || refit !== '') && `The refit in progress${refit} is not kept: this is the ship as first built.`,
    ship.flag(15) && "Its role as flagship, and the flag officer's staff, are not kept.",
    hull.zeroForYes(2) && 'The T20 streamlining upgrade is not kept.',
    hull.zeroForYes(3) && 'The T20 airframe is not kept.',
    hull.flag(4) && `The extra structure, ${plural(hull.signed(4), 'ton')}, is not kept.`,
    options.flag(2) && 'Sizing the power plant by tonnage is not kept: the plant is sized by its number.',
    options.flag(3) && 'The military jump drive is not kept: the drive has the standard price.',
  ].filter((note) => typeof note === 'string');
}

/** What is kept, but not quite as Shipyard has it. */
function changed(file: ShipFile, blueprint: Blueprint): string[] {
  return [
    blueprint.magazines.modular > 0 &&
      `Its ${plural(blueprint.magazines.modular, 'ton')} of missile magazine became a modular magazine.`,
    file.controls.flag(16) && 'Its flag bridge became a user-defined part.',
    file.controls.flag(17) && 'Its flag computer became a spare computer.',
    fittingCount(blueprint, 'small-stateroom') > 0 &&
      "Small craft staterooms cost MCr0.1 each by the errata, which is twice Shipyard's price.",
  ].filter((note) => typeof note === 'string');
}

function quartersAreJustEnough(blueprint: Blueprint): boolean {
  const drives = [...driveItems(blueprint), ...partsOf(blueprint, 'spare').map((spare) => partItem(blueprint, spare))];
  return isEqual(quartersNeeded(blueprint, crewOf(blueprint, drives, batteriesOf(blueprint))), blueprint.quarters);
}

export interface ShipReading {
  design: ForeignDesign<HighGuard>;
  /** The hull's own name, where the file gives one besides the class's. */
  shipName: string;
  notes: string[];
}

export function readHgs(source: Source): ShipReading {
  const file = shipFileOf(source);
  const spec = bareShip(file);
  const { blueprint } = spec;
  for (const part of partsIn(file, blueprint, daysIn(file, 4))) addPart(blueprint, part);
  // Quarters stay automatic only if that changes nothing, so that the ship keeps its price.
  if (file.options.flag(1) && quartersAreJustEnough(blueprint)) {
    delete blueprint.quarters;
  }
  const [shipName, className, architect] = [file.ship.text(0), file.ship.text(1), file.ship.text(3)];
  const name = className || shipName || 'Unnamed class';
  const lost = leftOut(file);
  const about = [
    shipName && shipName !== name && `Ship: ${shipName}`,
    architect && `Architect: ${architect}`,
    file.comments,
    ...lost,
  ];
  return {
    design: { ...spec, name, notes: about.filter(Boolean).join('\n') },
    shipName: shipName === name ? '' : shipName,
    notes: [...lost, ...changed(file, blueprint)].map((note) => `${name}: ${note}`),
  };
}
