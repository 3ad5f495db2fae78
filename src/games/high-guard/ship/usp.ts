import { plural } from '../../../core/words';
import type { Blueprint, Rules } from '../schema';
import { bandOf, CONFIGURATIONS, SIZES } from '../tables/hulls';
import { SCREENS, type Screen } from '../tables/screens';
import { POSITIONS, type Position } from '../tables/weapons';
import { crewDigit } from './crew';
import type { Design } from './design';
import type { Ratings } from './drives';
import { armourFactor, computerInUse } from './hull';
import { showFigure, showTons } from './units';
import { armamentAt } from './weapons';

/** Traveller's digits, which skip I and O. */
export const DIGITS = '0123456789ABCDEFGHJKLMNPQRSTUVWXYZ';

/** Where each weapon stands in the second and third groups. */
export const DEFENCE_COLUMNS = [undefined, 'sand', undefined, undefined, undefined, 'repulsor'] as const;
export const WEAPON_COLUMNS = ['laser', 'energy', 'particle', 'meson', 'missile'] as const;

export interface Digit {
  name: string;
  char: string;
  /** The part that decides it. */
  part: string;
  explain(): string;
  /** The two figures printed under a weapon's factor. */
  bearing?: string;
  batteries?: string;
}

export interface Usp {
  typeCode: string;
  /** Seven characters for the ship, six for defences, five for weapons and one for fighters. */
  groups: Digit[][];
  text: string;
  /** The first group again, with tanks on. */
  withTanks?: string;
  /** The letters that stand for figures too large for one digit: "Z=60". */
  substitutions: string[];
}

/** A figure too large for one digit is written in full until `substitute` finds it a letter. */
const spell = (figure: number): string => DIGITS[figure] ?? `${figure}`;

function shipGroup(blueprint: Blueprint, design: Design, ratings: Ratings, rules: Rules): Digit[] {
  const { tons, jump, maneuver, powerPlant } = ratings;
  const { crew, energy } = design;
  const [from, size] = bandOf(SIZES, tons.valueOf());
  const { name: shape, streamlined } = CONFIGURATIONS[blueprint.configuration];
  const computer = computerInUse(blueprint);
  const lowered = computer.code !== blueprint.computer && /\d/.test(computer.code);
  const digit = (name: string, part: string, char: string, explain: () => string): Digit => ({
    name,
    part,
    char,
    explain,
  });
  return [
    digit('Tonnage', 'hull', size, () =>
      from === 0 ? `${showTons(tons)}: a small craft` : `${showTons(tons)}; this code starts at ${showTons(from)}`,
    ),
    digit('Configuration', 'hull', `${blueprint.configuration}`, () => `${shape}, ${streamlined} streamlined`),
    digit('Jump', 'jump', spell(jump), () => (jump ? `${plural(jump, 'parsec')} in one jump` : 'No jump drive')),
    digit('Maneuver', 'maneuver', spell(maneuver), () =>
      maneuver ? `${maneuver}-G, for agility ${ratings.agility}` : 'No maneuver drive',
    ),
    digit(
      'Power plant',
      'powerPlant',
      spell(powerPlant),
      () => `Number ${powerPlant}: ${showFigure(energy.produced)} EP, of which ${showFigure(energy.drawn)} are drawn`,
    ),
    digit('Computer', 'computer', computer.code, () =>
      blueprint.computer
        ? `Model/${blueprint.computer}${lowered ? ', one model lower for want of a bridge' : ''}`
        : 'No computer',
    ),
    rules.crewSections
      ? digit(
          'Crew',
          'crew',
          spell(crew.damageSections),
          () => `${crew.total} aboard, in ${plural(crew.damageSections, 'section')}`,
        )
      : digit('Crew', 'crew', spell(crewDigit(crew)), () => `${crew.total} aboard; the code counts the digits of that`),
  ];
}

function groupsOf(blueprint: Blueprint, design: Design, rules: Rules): Digit[][] {
  const rated = (name: string, part: string, figure: number, words = `Factor ${figure}`): Digit => ({
    name,
    part,
    char: spell(figure),
    explain: () => (figure ? words : 'None'),
  });
  const screen = (kind: Screen): Digit => rated(SCREENS[kind].name, kind, blueprint[kind]);
  const weapon = (position: Position): Digit => {
    const armament = armamentAt(position, design.batteries, blueprint.tons);
    if (!armament) return rated(POSITIONS[position], 'weapons', 0);
    const { part, factor, name, count, bearing } = armament;
    return {
      name: POSITIONS[position],
      part,
      char: spell(factor),
      bearing: spell(bearing),
      batteries: spell(count),
      explain: () =>
        `${plural(count, 'battery', 'batteries')}, ${bearing} bearing. Each: ${name}, at TL ${blueprint.techLevel}`,
    };
  };
  const armour = armourFactor(blueprint);
  const rock = armour - blueprint.armour;
  const squadrons = blueprint.fighterSquadrons;
  return [
    shipGroup(blueprint, design, design.ratings, rules),
    [
      rated('Armour', 'armour', armour, `Factor ${armour}${rock ? `, of which ${rock} is the planetoid's rock` : ''}`),
      weapon('sand'),
      screen('mesonScreen'),
      screen('nuclearDamper'),
      screen('blackGlobe'),
      weapon('repulsor'),
    ],
    WEAPON_COLUMNS.map(weapon),
    [rated('Fighter squadrons', 'fighterSquadrons', squadrons, `${squadrons}, usually of ten fighters each`)],
    ...(design.withTanks ? [shipGroup(blueprint, design, design.withTanks, rules)] : []),
  ];
}

const spelt = (group: readonly Digit[]): string => group.map((digit) => digit.char).join('');

/** Gives each figure above 33 a letter from Z backwards, skipping those that the block uses at their face value. */
function substitute(digits: readonly Digit[]): Map<string, string> {
  const written = new Set<string>();
  for (const { char, bearing = '', batteries = '' } of digits) written.add(char).add(bearing).add(batteries);
  const large = [...written].filter((each) => each.length > 1).sort((a, b) => Number(b) - Number(a));
  if (large.length === 0) return new Map();
  const free = [...DIGITS.slice(10)].filter((letter) => !written.has(letter));
  const letters = new Map(large.map((figure) => [figure, free.pop() ?? '?']));
  for (const digit of digits) {
    digit.char = letters.get(digit.char) ?? digit.char;
    digit.bearing &&= letters.get(digit.bearing) ?? digit.bearing;
    digit.batteries &&= letters.get(digit.batteries) ?? digit.batteries;
  }
  return letters;
}

export function uspOf(blueprint: Blueprint, design: Design, rules: Rules): Usp {
  const all = groupsOf(blueprint, design, rules);
  const letters = substitute(all.flat());
  const typeCode = blueprint.typeCode.replace(/[\s-]/g, '') || 'XX';
  const [groups, [withTanks]] = [all.slice(0, 4), all.slice(4)];
  return {
    typeCode,
    groups,
    text: [typeCode, ...groups.map(spelt)].join('-'),
    withTanks: withTanks && `${typeCode}-${spelt(withTanks)}`,
    substitutions: Array.from(letters, ([figure, letter]) => `${letter}=${figure}`),
  };
}
