import { range } from 'es-toolkit';
import { exact } from '../../../core/exact';
import { LIMITS } from '../../../core/fields';
import { InputError } from '../../../core/input-error';
import { readTypedNumber } from '../../../core/typed-number';
import { MAGAZINE_NAMES, type Magazines } from '../house-rules/magazines/magazines';
import { byKind } from '../house-rules/magazines/rounds';
import { DEFENCE_COLUMNS, DIGITS, WEAPON_COLUMNS } from '../ship/usp';
import type { Position } from '../tables/weapons';
import { USP } from './usp-pattern';

const LONGEST_TEXT = 1_000_000;
const LONGEST_LINE = 2_000;
const MOST_BLOCKS = 500;
/** Where each weapon stands among the eleven characters of the two middle groups. */
const COLUMNS = [...DEFENCE_COLUMNS, ...WEAPON_COLUMNS].flatMap((position, column): [Position, number][] =>
  position ? [[position, column]] : [],
);
/** Headings that only our sheets and rosters have. */
const OUR_SHEET = /\bM\.Scr\b|COMBAT RECORD|AMMUNITION LOG:|: DESIGN WORKSHEET|Upkeep \(MCr\)/;
const NUMBER = String.raw`(\d+(?:[.,]\d+)*)`;

export interface Armed {
  position: Position;
  factor: number;
  /** Unless the block leaves it out or is ambiguous. */
  batteries?: number;
}

/** What a stat block says, in figures. */
export interface Block {
  /** From 1. */
  line: number;
  text: string;
  name: string;
  role: string;
  typeCode: string;
  sizeCode: string;
  computerCode: string;
  ratings: Record<'configuration' | 'jump' | 'maneuver' | 'powerPlant' | 'fighterSquadrons', number>;
  defences: Record<'armour' | 'mesonScreen' | 'nuclearDamper' | 'blackGlobe', number>;
  armed: Armed[];
  stated: Partial<
    Record<
      | 'tons'
      | 'techLevel'
      | 'price'
      | 'crew'
      | 'passengers'
      | 'low'
      | 'cargo'
      | 'fuel'
      | 'energy'
      | 'agility'
      | 'marines'
      | 'magazines',
      number
    >
  >;
  /** Those that the long form lists. */
  magazines: Magazines;
  fuelTreatment?: string;
  craft: { count: number; tons: number; name: string }[];
}

function numberOf(written: string | undefined): number | undefined {
  const read = written === undefined ? undefined : readTypedNumber(written);
  return read && 'value' in read ? read.value.valueOf() : undefined;
}

/** "Fuel=587.5." or "Fuel: 587.500". */
function stated(text: string, label: string): number | undefined {
  return numberOf(new RegExp(String.raw`(?<![a-z]|emergency )(?:${label}) ?[=:] ?${NUMBER}`, 'i').exec(text)?.[1]);
}

function statedTons(text: string): number | undefined {
  const [, figure, thousands] = new RegExp(String.raw`${NUMBER} ?(k)?-?tons?\b`, 'i').exec(text) ?? [];
  const tons = numberOf(figure);
  return tons && thousands ? exact(tons).mul(1_000).valueOf() : tons;
}

/** A letter means what the block's notes say it does, or else its face value. Shipyard also prints plain numbers. */
function reader(text: string, place: string): (written: string) => number {
  const notes = new Map(
    Array.from(text.matchAll(/(?<![A-Za-z])([A-Z]) ?= ?(\d{1,7})\b/g), ([, letter, value]) => [letter, Number(value)]),
  );
  return (written) => {
    const value = /^\d+$/.test(written)
      ? Number(written)
      : (notes.get(written) ?? (written.length === 1 ? DIGITS.indexOf(written) : -1));
    if (value < 0) throw new InputError(`“${written}” is not a USP digit; the digits skip I and O.`, place);
    return value;
  };
}

/** Every way to cut the words into so many counts. Out of letters, Shipyard prints a count over 25 in full. */
function splits([word, ...rest]: readonly string[], counts: number): string[][] {
  if (word === undefined || counts === 0) return word === undefined && counts === 0 ? [[]] : [];
  return range(1, Math.min(word.length, 5) + 1)
    .map((length) => word.slice(0, length))
    .filter((first) => !first.startsWith('0') && (first.length === 1 || (/^\d+$/.test(first) && Number(first) > 25)))
    .flatMap((first) =>
      splits([word.slice(first.length), ...rest].filter(Boolean), counts - 1).map((later) => [first, ...later]),
    );
}

/** Forums close up spaces, so counts are matched to weapons by their order and never by their column. */
function batteryDigits(lines: readonly string[], columns: readonly number[]): string[] | undefined {
  const label = /^\s*bat(?:teries)?\b:?(?!\s*bear)(.*)/i;
  const rest = lines.map((line) => label.exec(line)?.[1]).find((each) => each !== undefined);
  if (rest === undefined) return undefined;
  const full = /([0-9A-Z]{6})\p{Pd}([0-9A-Z]{5})/u.exec(rest);
  if (full) return columns.map((column) => `${full[1]}${full[2]}`.charAt(column));
  const words = rest.replace(/\b(TL|Crew|Tech)\b.*/i, '').match(/[0-9A-Z]+/g) ?? [];
  if (words.join('').length > 5 * columns.length) return undefined;
  if (words.length === columns.length) return words;
  // Sand and repulsors stand apart from the rest, so each is a word by itself.
  const apart = columns.filter((column) => column < 6).length;
  const [only, other] = splits(words.slice(apart), columns.length - apart);
  return only && !other ? [...words.slice(0, apart), ...only] : undefined;
}

function craftIn(text: string): Block['craft'] {
  const list = /^\s*Craft:(.*)/im.exec(text)?.[1] ?? '';
  return Array.from(
    list.matchAll(/(\d{1,6}) ?[x×] ?(\d{1,7}(?:\.\d+)?) ?T(?:ons?)?\b ?([^,]*)/gi),
    ([, count, tons, name = '']) => ({
      count: Number(count),
      tons: Number(tons),
      name: name.trim().slice(0, LIMITS.name),
    }),
  ).filter(({ count }) => count > 0);
}

function blockOf(heading: readonly string[], lines: readonly string[], line: number): Block {
  const [first = ''] = lines;
  const [usp = '', typeCode = '', ship = '', defence = '', attack = '', squadrons = '0'] = USP.exec(first) ?? [];
  const index = first.indexOf(usp);
  const [above, text] = [heading.join('\n'), lines.join('\n')];
  const read = reader(text, `line ${line}`);
  const middle = defence + attack;
  const at = (column: number): number => read(middle.charAt(column));
  const armed = COLUMNS.filter(([, column]) => middle[column] !== '0');
  const counts = batteryDigits(
    lines,
    armed.map(([, column]) => column),
  );
  const headed = (label: string): string | undefined => new RegExp(`^\\s*${label}:(.+)`, 'im').exec(above)?.[1]?.trim();
  const before = first
    .slice(0, index)
    .replace(/^[^\p{L}\p{N}]*(USP\b[^\p{L}\p{N}]*)?([A-Z]{1,3}-\d+\s+)?/u, '')
    .trim();
  const figures = text.replace(usp, ' ');
  return {
    line,
    text: `${above}\n${text}`.trim(),
    name: (headed('Class') ?? headed('Ship') ?? (before || usp)).slice(0, LIMITS.name),
    role: (headed('Type') ?? '').slice(0, LIMITS.name),
    typeCode,
    sizeCode: ship.charAt(0),
    computerCode: ship.charAt(ship.length - 2),
    ratings: {
      configuration: read(ship.charAt(1)),
      jump: read(ship.charAt(2)),
      maneuver: read(ship.charAt(3)),
      powerPlant: read(ship.slice(4, -2)),
      fighterSquadrons: read(squadrons),
    },
    defences: { armour: at(0), mesonScreen: at(2), nuclearDamper: at(3), blackGlobe: at(4) },
    // A spinal mount's letter is its own, whatever the notes say of that letter.
    armed: armed.map(([position, column], each) => ({
      position,
      factor: DIGITS.indexOf(middle.charAt(column)),
      batteries: (counts?.[each] && read(counts[each])) || undefined,
    })),
    stated: {
      tons: statedTons(first.slice(index + usp.length)) ?? statedTons(figures) ?? statedTons(before),
      techLevel: stated(`${figures}\n${above}`, 'TL|Tech Level'),
      price: numberOf(new RegExp(`MCr ?${NUMBER}`, 'i').exec(first)?.[1]),
      crew: stated(figures, 'Crew'),
      passengers: stated(figures, 'Passengers'),
      low: stated(figures, 'Low'),
      cargo: stated(figures, 'Cargo'),
      fuel: stated(figures, 'Fuel'),
      energy: stated(figures, 'EP'),
      agility: stated(figures, 'Agility'),
      marines: stated(figures, 'Marines|Troops'),
      magazines: stated(figures, 'Magazines'),
    },
    magazines: {
      fixed: byKind((kind) => stated(figures, MAGAZINE_NAMES[kind]) ?? 0),
      modular: stated(figures, MAGAZINE_NAMES.modular) ?? 0,
    },
    fuelTreatment: /^\s*Fuel Treatment:(.*)/im.exec(text)?.[1],
    craft: craftIn(text),
  };
}

/** Each USP starts a block, which Shipyard heads with the ship's name, class and type. */
export function blocksIn(text: string): Block[] {
  if (text.length > LONGEST_TEXT) throw new InputError(`Text with USP blocks is at most ${LONGEST_TEXT / 1e6} MB.`);
  // Each PDF viewer copies a sheet's columns in an order of its own, so no figure can be matched to its caption.
  if (OUR_SHEET.test(text)) {
    throw new InputError(
      'This text was copied from a Fleetwright sheet, and its columns cannot be read back. Open the ship’s .fleetwright file, or paste its “Forum text” export. For a rough draft, paste one USP by itself.',
    );
  }
  const lines = text.split(/\r*\n|\r/).map((line) =>
    line
      .slice(0, LONGEST_LINE)
      .replace(/^[>\s]+/, '')
      .replace(/\s+/g, ' '),
  );
  const starts = lines.flatMap((line, index) =>
    USP.test(line) && !/\btanks?\b.*\w{7}\p{Pd}/iu.test(line) ? [index] : [],
  );
  if (starts.length > MOST_BLOCKS) throw new InputError(`At most ${MOST_BLOCKS} USP blocks can be read at once.`);
  const isHeading = (line = 'end'): boolean => /^((Ship|Class|Type|Architect|Tech Level):.*|USP ?|)$/i.test(line);
  const headings = starts.map((start) => {
    let top = start;
    while (isHeading(lines[top - 1])) top--;
    return top;
  });
  return starts.map((start, index) =>
    blockOf(lines.slice(headings[index], start), lines.slice(start, headings[index + 1]), start + 1),
  );
}
