import { partition } from 'es-toolkit';
import { isError } from '../../../core/finding';
import { MISSILE_SYSTEM_RULES } from '../house-rules/missile-system/rules';
import { advancedMinesOff, NAVAL_INTELLIGENCE_RULES } from '../house-rules/naval-intelligence';
import type { Build } from '../ship/build';
import type { Construction } from '../ship/editions/construction';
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
import { badTurret } from './turrets';
import * as weapons from './weapons';

/** These rules, for a ship that has what they are about. Most ships are spared most rules. */
function onlyWith(has: (ship: Build) => boolean, ...rules: Rule[]): Rule {
  return (ship) => (has(ship) ? findingsOf(ship, rules) : []);
}

const stores = (ship: Build): boolean => ship.stores.length > 0;
const houseParts = ({ parts }: Build): boolean => parts.some(({ entry }) => entry?.houseRule);
const smallCraft = ({ parts, wings, squadrons }: Build): boolean =>
  wings.length + squadrons.length > 0 || parts.some(({ group }) => group === 'craft');

const novaOnCapitals = weapons.capitalOnly('NOVANOTCAPITAL', 'spinalNova');
const NAVAL_INTELLIGENCE = [onlyWith(stores, advancedMinesOff), onlyWith(houseParts, ...NAVAL_INTELLIGENCE_RULES)];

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
  onlyWith(stores, magazines.overloaded, magazines.wrongRounds, magazines.partLoaded),
  onlyWith(smallCraft, craft.overFighters, craft.wingsInHangars, craft.wingsOfEdition, craft.emptyHangars),
  onlyWith(houseParts, ...MISSILE_SYSTEM_RULES),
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
    hull.starbaseUnderWay,
    weapons.badOption,
    weapons.unpaired,
    badTurret,
    weapons.mixedFlak,
    weapons.mixedOverload,
    onlyWith(stores, magazines.mixedStages, magazines.fewMines),
    onlyWith(
      smallCraft,
      weapons.mixedCatapults,
      craft.rackNotRobot,
      craft.badLightMod,
      craft.gunboats,
      craft.crowdedRacks,
    ),
  ],
  'fleet-book': [...FLEET_BOOK_AND_CONTINUUM, craft.squadronsOfEdition],
  second: [
    second.leastMass,
    second.overThrust,
    second.firesAft,
    craft.squadronsOfEdition,
    hull.noDrive,
    second.oddMass,
    second.phalonHull,
  ],
  savasku: [...FLEET_BOOK_SCALE, craft.squadronsOfEdition, features.savaskuEdition, noPower],
};

/** Most rules find nothing, and `flatMap` is several times slower than this at passing over them. */
function findingsOf(ship: Build, ...lists: Rule[][]): ShipFinding[] {
  const findings: ShipFinding[] = [];
  for (const rules of lists) for (const rule of rules) findings.push(...rule(ship));
  return findings;
}

export function checkLimits(ship: Build): ShipFinding[] {
  return findingsOf(ship, LIMITS[ship.construction.id], NAVAL_INTELLIGENCE);
}

/** Errors first. */
export function check(ship: Build): ShipFinding[] {
  const { id } = ship.construction;
  return partition(findingsOf(ship, EVERY_SHIP, OWN_RULES[id], LIMITS[id], NAVAL_INTELLIGENCE), isError).flat();
}
