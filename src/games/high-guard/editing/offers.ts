import { once, upperFirst } from 'es-toolkit';
import { ZERO, type Fraction } from '../../../core/exact';
import { isError } from '../../../core/finding';
import { evaluate } from '../evaluate';
import { isKnown, knownPartOf, type Blueprint, type Ship } from '../schema';
import { partName } from '../ship/parts';
import { showFigure, showMCr } from '../ship/units';
import { batteriesOfPart, turretsEach } from '../ship/weapons';
import { pageOf, type Candidate, type PartCandidate } from './catalogue';
import { fitPart } from './edits';
import { costOf } from './options';

interface Trial {
  /** What it adds to the cost in its row. */
  aside: string;
  note?: string;
  barred?: string;
}

export interface Offer extends Partial<Trial> {
  id: string;
  name: string;
  group: string;
  keywords?: string;
  /** Gives the id of the row or section where it is then edited. */
  add(blueprint: Blueprint): string;
  /** If it is only a way to this section. */
  section?: string;
  /** Weapons are mostly picked several at a time. */
  isWeapon: boolean;
}

/** Energy is left out: a larger plant mends it, and the finding offers one. */
const BARS = new Set(['HARDPOINTS', 'OVERTONS']);

/** A part is tried on the ship, so its cost, its crew and any bar come from the rules themselves. */
function trialOf(ship: Ship, candidate: PartCandidate): Trial {
  const { details: before, findings: already } = ship.evaluation;
  const blueprint = { ...ship.blueprint, parts: ship.blueprint.parts.map((part) => ({ ...part })) };
  const id = fitPart(blueprint, candidate.part);
  const { details, findings } = evaluate({ ...ship, blueprint });
  const errors = findings.filter(isError);
  const bar =
    errors.find(({ part }) => part === id) ??
    errors.find(({ code }) => BARS.has(code) && !already.some((finding) => finding.code === code));
  const fitted = blueprint.parts.filter(isKnown).find((part) => part.id === id);
  const [battery] =
    fitted?.kind === 'bay' || fitted?.kind === 'turret' ? batteriesOfPart(fitted, blueprint.techLevel) : [];
  const [was, is] = [before, details].map(({ items }) => items.find(({ part }) => part === id));
  const added = (figure: 'tons' | 'energy' | 'price'): Fraction => (is?.[figure] ?? ZERO).sub(was?.[figure] ?? 0);
  const crew = details.crew.total - before.crew.total;
  const notes = [
    fitted?.kind === 'turret' && fitted.count > fitted.batteries && `a battery of ${turretsEach(fitted)}`,
    battery && `factor ${battery.factor}`,
    fitted?.kind === 'craft' && fitted.price > 0 && `${showMCr(fitted.price)} for the craft itself`,
    crew > 0 && `${showFigure(crew)} more crew`,
  ];
  return {
    aside: costOf({ tons: added('tons'), energy: added('energy'), price: added('price') }),
    note: upperFirst(notes.filter(Boolean).join(', ')) || undefined,
    barred: bar?.message,
  };
}

/** A part is tried only when its row is shown, so a long list opens at once. */
export function offersOf(ship: Ship, candidates: readonly Candidate[]): Offer[] {
  return candidates.map((candidate, index) => {
    const id = `${index}`;
    if ('section' in candidate) return { ...candidate, id, add: () => candidate.section, isWeapon: false };
    const trial = once(() => trialOf(ship, candidate));
    const part = knownPartOf(candidate.part, 'offer');
    return {
      id,
      name: candidate.name ?? partName(ship.blueprint, part),
      group: candidate.group,
      keywords: part.kind === 'turret' && part.weapon === 'missile' ? 'missile racks' : undefined,
      add: (blueprint) => fitPart(blueprint, candidate.part),
      isWeapon: pageOf(part) === 'weapons',
      get aside() {
        return trial().aside;
      },
      get note() {
        return trial().note;
      },
      get barred() {
        return trial().barred;
      },
    };
  });
}
