import { partition } from 'es-toolkit';
import { isError } from '../../../core/finding';
import type { Build } from '../ship/build';
import type { Construction } from '../ship/editions/construction';
import { MISSILE_SYSTEM_RULES } from '../house-rules/missile-system';
import { NAVAL_INTELLIGENCE_RULES } from '../house-rules/naval-intelligence';
import * as craft from './craft';
import * as defences from './defences';
import * as features from './features';
import * as hull from './hull';
import * as magazines from './magazines';
import * as mass from './mass';
import { barredParts, repeatedIds } from './permitted';
import type { Rule, ShipFinding } from './rule';
import { noPower } from './savasku';
import * as second from './second-edition';
import * as weapons from './weapons';

const novaOnCapitals = weapons.capitalOnly('NOVANOTCAPITAL', 'spinalNova');

/** The limits on what a ship may carry. The palette tries each of its offers against these. */
const LIMITS: Record<Construction['id'], Rule[]> = {
  continuum: [
    novaOnCapitals,
    hull.overCrew,
    hull.shipyardUnderWay,
    defences.mixedScreens,
    defences.overStealth,
    defences.overEcm,
    defences.fieldClash,
    weapons.overSpinal,
    weapons.overTurrets,
    weapons.overPlasmaBolts,
  ],
  'fleet-book': [novaOnCapitals],
  second: [
    novaOnCapitals,
    weapons.capitalOnly('NOTCAPITAL', 'megaBattery', 'hangar'),
    second.overScreens,
    second.merchantArms,
  ],
  savasku: [],
};

const EVERY_SHIP: Rule[] = [
  mass.overMass,
  repeatedIds,
  barredParts,
  features.featuresOfEdition,
  weapons.badMount,
  magazines.overloaded,
  magazines.wrongRounds,
  magazines.partLoaded,
  craft.overFighters,
  craft.wingsInHangars,
  craft.wingsOfEdition,
  craft.emptyHangars,
  ...MISSILE_SYSTEM_RULES,
  hull.noFtl,
  mass.unusedMass,
];

const FLEET_BOOK_SCALE: Rule[] = [mass.massInRange, mass.lowHull, weapons.noFireControl];

const FLEET_BOOK_AND_CONTINUUM: Rule[] = [
  ...FLEET_BOOK_SCALE,
  features.featuresOfRace,
  features.kravakDrive,
  hull.overLayers,
  hull.noDrive,
  magazines.feeds,
];

const OWN_RULES: Record<Construction['id'], Rule[]> = {
  continuum: [
    ...FLEET_BOOK_AND_CONTINUUM,
    hull.flawedUnderMass,
    hull.flawedAdvancedHull,
    hull.smallAdvancedHull,
    weapons.badOption,
    weapons.unpaired,
    weapons.badTurret,
    weapons.mixedCatapults,
    weapons.mixedFlak,
    weapons.mixedOverload,
    magazines.mixedStages,
    magazines.fewMines,
    craft.rackNotRobot,
    craft.badLightMod,
    craft.gunboats,
    craft.crowdedRacks,
  ],
  'fleet-book': [...FLEET_BOOK_AND_CONTINUUM, craft.squadronsOfEdition],
  second: [
    second.leastMass,
    second.overThrust,
    second.firesAft,
    craft.squadronsOfEdition,
    hull.noDrive,
    second.oddMass,
    second.alienHull,
  ],
  savasku: [...FLEET_BOOK_SCALE, craft.squadronsOfEdition, features.savaskuEdition, noPower],
};

export function checkLimits(ship: Build): ShipFinding[] {
  return [...LIMITS[ship.construction.id], ...NAVAL_INTELLIGENCE_RULES].flatMap((rule) => rule(ship));
}

/** Errors first. */
export function check(ship: Build): ShipFinding[] {
  const findings = [...EVERY_SHIP, ...OWN_RULES[ship.construction.id]].flatMap((rule) => rule(ship));
  return partition([...findings, ...checkLimits(ship)], isError).flat();
}
