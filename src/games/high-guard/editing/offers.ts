import { once, upperFirst } from 'es-toolkit';
import { isError } from '../../../core/finding';
import { evaluate } from '../evaluate';
import { isKnown, knownPartOf, type Ship } from '../schema';
import { partName } from '../ship/parts';
import { showFigure } from '../ship/units';
import { batteriesOfPart } from '../ship/weapons';
import type { Candidate } from './catalogue';
import { fitPart, turretsEach } from './edits';
import { costOf } from './options';

interface Trial {
  /** Its cost on this hull. */
  aside: string;
  note?: string;
  barred?: string;
}

export interface Offer extends Candidate, Trial {
  id: string;
  name: string;
}

/** Energy is left out: a larger plant mends it, and the finding offers one. */
const BARS = new Set(['HARDPOINTS', 'OVERTONS']);

/** A part is tried on the ship, so its cost, crew quarters and all, and any bar come from the rules themselves. */
function trialOf(ship: Ship, candidate: Candidate): Trial {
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
  const crew = details.crew.total - before.crew.total;
  const notes = [
    fitted?.kind === 'turret' && fitted.count > fitted.batteries && `a battery of ${turretsEach(fitted)}`,
    battery && `factor ${battery.factor}`,
    crew > 0 && `with room for ${showFigure(crew)} more crew`,
  ];
  return {
    aside: costOf({
      tons: before.cargo.sub(details.cargo),
      energy: details.energy.drawn.sub(before.energy.drawn),
      price: details.price.total.sub(before.price.total),
    }),
    note: upperFirst(notes.filter(Boolean).join(', ')) || undefined,
    barred: bar?.message,
  };
}

/** A part is tried only when its row is shown, so a long list opens at once. */
export function offersOf(ship: Ship, candidates: readonly Candidate[]): Offer[] {
  return candidates.map((candidate, index) => {
    const trial = once(() => trialOf(ship, candidate));
    return {
      ...candidate,
      id: `${index}`,
      name: candidate.name ?? partName(ship.blueprint, knownPartOf(candidate.part, 'offer')),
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
