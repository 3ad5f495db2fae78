import { listed } from '../../../core/words';
import { MAX, type CustomPart, type Part } from '../schema';
import { customKind, kindOf } from '../ship/boxes';
import { ARC_NAMES, type Arc } from '../tables/arcs';
import { SYSTEMS, type System } from '../tables/systems';
import { isPlainKind } from './hull-edits';

type TypedGroup = Pick<Part, 'kind' | 'count' | 'arcs'>;
type Reading = { groups: TypedGroup[] } | { problem: string };

interface Known {
  kind: string;
  /** As it is best typed: "DISR-30". */
  shown: string;
  names: string[];
}

/** Without case, hyphens or a plural's s, but for the S of a plasma-S. */
const plain = (name: string): string =>
  name
    .toLowerCase()
    .replace(/(?<!^pl|plasma)(?<=\p{L}{3}|\d)s$/u, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

function known(kind: string, { name, label, range, rack, antiDrones }: System): Known {
  const model = String(range ?? rack ?? antiDrones ?? '');
  const words = [label, name.replace(/ (\(.*|[A-H])$/, ''), ...(rack ? ['drone', 'rack'] : [])];
  const names = [kind, name, ...words, ...words.map((word) => word + model)].map(plain);
  return { kind, shown: model ? `${label}-${model}` : label, names };
}

const STANDARD = Object.entries(SYSTEMS)
  .filter(([kind]) => !isPlainKind(kind))
  .map(([kind, system]) => known(kind, system));

const isArc = (word: string): word is Arc => (ARC_NAMES as string[]).includes(word);

/** "FA+L" is one group's arcs, and "LS/RS" those of two groups. */
function readArcs(text: string): Arc[][] | undefined {
  const groups = text
    .toUpperCase()
    .split('/')
    .filter((each) => each.trim() || !text.includes('/'))
    .map((each) => [...new Set(each.split(/[\s+°]+/).filter(Boolean))]);
  return groups.length > 0 && groups.every((arcs): arcs is Arc[] => arcs.every(isArc)) ? groups : undefined;
}

function readOne(text: string, customParts: CustomPart[]): Reading {
  const [, boxes = '1', rest = ''] = /^(?:(\d+)(?:x|\s+x\s|\s*[×*])?\s*)?(.*)$/iu.exec(text) ?? [];
  const count = Number(boxes);
  if (count < 1 || count > MAX.boxes) return { problem: `A group has 1 to ${MAX.boxes} boxes, not ${boxes}.` };
  const own = customParts.map((part) => ({
    kind: customKind(part),
    shown: part.name,
    names: [part.name, part.label].map(plain),
  }));
  const words = rest.split(/\s+/);
  // The longest name first, since the R of "plasma R" is also an arc.
  for (let length = words.length; length > 0; length--) {
    const name = words.slice(0, length).join(' ');
    const matches = [...STANDARD, ...own].filter(({ names }) => plain(name) !== '' && names.includes(plain(name)));
    const [match] = matches;
    if (!match) continue;
    if (matches.length > 1) {
      const choices = matches.map(({ shown }) => shown);
      return { problem: `Which ${name}: ${listed(choices, 'or')}?` };
    }
    const after = words.slice(length).join(' ');
    const arcs = readArcs(after);
    if (!arcs) return { problem: `“${after}” is not an arc, such as FA, LF+L or LS/RS.` };
    const { kind, system } = kindOf(match.kind, { customParts });
    return { groups: arcs.map((each) => ({ kind, count, ...(system.arc && each.length > 0 && { arcs: each }) })) };
  }
  return { problem: `No weapon is called “${rest}”. Add part lists them all.` };
}

/** Reads weapons as they are copied from a sheet: "4 PHOT FA, 2 PH-1 LF+L/RF+R, DRN-G". One mistake adds none. */
export function readWeapons(typed: string, customParts: CustomPart[]): Reading {
  const groups: TypedGroup[] = [];
  for (const text of typed.normalize('NFKC').split(/[,;、]/)) {
    const reading = text.trim() ? readOne(text.trim(), customParts) : { groups: [] };
    if ('problem' in reading) return reading;
    groups.push(...reading.groups);
  }
  return { groups };
}
