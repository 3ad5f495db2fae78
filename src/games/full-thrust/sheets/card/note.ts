import { compact, difference } from 'es-toolkit';
import type { Ship } from '../../../contract';
import type { CardOptions } from '../../../sheet-contract';
import type { Edition, FullThrust } from '../../schema';
import { constructionOf } from '../../ship/editions';
import { GUNBOATS } from '../../tables/craft';
import { MASS_FOR_A_POD } from '../../tables/house-systems';
import { lookUp } from '../../tables/kind';
import { ADVANCED_MINES } from '../../tables/munitions';

/** The traits that bring the missile system onto the card. */
export const MISSILES = ['missileLauncher', 'missileMagazine'];

/** One line of the card. Its `text` is Continuum's rule, and serves an older edition that has no words of its own. */
export interface Note extends Partial<Record<Exclude<Edition, 'continuum'>, string>> {
  /** Printed if a ship has any of these traits. */
  needs: string[];
  /** The one edition whose catalogue it stands in. */
  edition?: Edition;
  /** The section of Continuum. */
  rule?: string;
  text: string;
  /** Added on a card that has the missile system, which overrides this line. */
  withLaunchers?: string;
}

export interface Subject {
  title: string;
  notes: Note[];
}

/** The rounds aboard or, in an opponent's copy, all that may be, which gives nothing away. */
export function roundsOf({ rules, evaluation: { details, holders } }: Ship<FullThrust>, card: CardOptions): string[] {
  if (!card.concealed) return holders.flatMap(({ load }) => Object.keys(load).filter((id) => load[id]));
  const possible = details.parts.flatMap(({ entry }) => [entry?.shotsOf ?? [], entry?.store?.takes ?? []].flat());
  return difference(possible, rules.navalIntelligence && rules.advancedMines ? [] : ADVANCED_MINES);
}

/** The ship's weapons whose lines a gunboat needs. The gatling and missile boats' own lines differ from the ship's. */
const BOAT_WEAPONS = {
  beam: ['beam'],
  plasma: ['plasmaCannon', 'beam'],
  graser: ['graser plain', 'beam'],
  needle: ['needle', 'beam'],
  pointDefense: ['pds'],
  pulseTorpedo: ['torpedoPulse', 'torpedoPulse short'],
  submunition: ['submunition'],
  kGun: ['kgun', 'kgun short'],
  rocket: ['rocketPod'],
  ads: ['ads'],
  mkp: ['mkp'],
  scatterpack: ['scatterGun'],
  plasmaBomber: ['pbl'],
};

const wingTraits = (words: string[]): string[] => ['wing', ...words.map((word) => `wing ${word}`)];
const boatTraits = (words: (string | false | undefined)[]): string[] =>
  ['squadron', ...compact(words)].flatMap((word) => [`gunboat ${word}`, ...(lookUp(BOAT_WEAPONS, word) ?? [])]);

function craftAboard({ evaluation: { details } }: Ship<FullThrust>): string[] {
  return [
    ...details.wings.flatMap(({ type, mods }) => wingTraits([type, ...mods])),
    ...details.squadrons.flatMap(({ boats, ftl, protection, ecm }) =>
      boatTraits([...boats, ftl && 'ftl', protection && 'protected', ecm > 0 && 'ecm']),
    ),
  ];
}

/** All that the edition lets its hangars and racks launch. FTL gunboats cannot ride on a rack (Continuum 9.1). */
function possibleCraft({ blueprint, evaluation: { details } }: Ship<FullThrust>): string[] {
  const has = (kind: string): boolean => details.parts.some((part) => part.kind === kind);
  const { types, mods } = constructionOf(blueprint).wings;
  return [
    ...(has('hangar') ? wingTraits(Object.keys({ ...types, ...mods })) : []),
    ...(has('gunboatRack') ? boatTraits([...Object.keys(GUNBOATS), 'protected', 'ecm']) : []),
  ];
}

/** All that a ship has which the card may need to explain: "beam", "beam 1", "screen advanced", "wing heavy", "armour". */
export function traitsOf(ship: Ship<FullThrust>, card: CardOptions): string[] {
  const { blueprint, rules } = ship;
  const { details } = ship.evaluation;
  const aboard = [
    'ship',
    ...details.parts.flatMap(({ kind, class: size, variant, options, entry }) =>
      entry ? [kind, ...[size, variant ?? 'plain', ...options].map((word) => `${kind} ${word}`)] : [],
    ),
    ...roundsOf(ship, card).map((id) => `round ${id}`),
    ...(card.concealed ? possibleCraft(ship) : craftAboard(ship)),
  ];
  const facts = {
    armour: details.armour.length > 0,
    layers: details.armour.length > 1,
    regenerating: details.armour.some((layer) => layer.regenerating > 0),
    stealth: details.hullRows.some((row) => row.stealthLeft !== undefined),
    flawed: blueprint.flawed && details.hasCoreSystems,
    core: details.hasCoreSystems,
    crewed: !details.power,
    driven: (details.drive?.thrust ?? 0) > 0,
    section: blueprint.section !== undefined,
    starbase: blueprint.section?.of === 'starbase',
    savasku: details.power !== undefined,
    roomForPods: rules.navalIntelligence && details.power !== undefined && blueprint.mass >= MASS_FOR_A_POD,
    beta: blueprint.orientation === 'beta' && details.ring.length === 6,
    fireControl: details.freeFireControls > 0,
  };
  const switches = Object.entries(rules).flatMap(([rule, on]) =>
    typeof on === 'boolean' ? [`${rule} ${on ? 'on' : 'off'}`] : [],
  );
  return [
    ...aboard,
    ...details.parts.flatMap(({ entry }) => entry?.card?.flatMap(({ worksAs }) => worksAs ?? []) ?? []),
    ...(aboard.includes('wing missile') ? ['salvo'] : []),
    ...Object.entries(facts).flatMap(([fact, holds]) => (holds ? [fact] : [])),
    ...(MISSILES.some((trait) => aboard.includes(trait)) ? switches : []),
    ...(rules.navalIntelligence ? aboard.map((trait) => `intelligence ${trait}`) : []),
  ];
}
