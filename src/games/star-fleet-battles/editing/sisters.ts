import { remove, xor } from 'es-toolkit';
import type { SfbSpec } from '../schema';
import { optionOf } from '../ship/boxes';
import { rackTakes } from '../ship/racks';
import type { RackType } from '../tables/drones';
import { forgetPart, matchTechnology } from './edits';

type Edit = (sister: SfbSpec) => void;

/** Nothing is left of what was chosen for a part that is taken out, and a new part starts with nothing. */
function forgetting(before: SfbSpec, after: SfbSpec): Edit[] {
  const idsIn = ({ blueprint }: SfbSpec): string[] =>
    [...blueprint.parts, ...blueprint.mounts, ...blueprint.refits].map(({ id }) => id);
  return xor(idsIn(before), idsIn(after)).map((id) => (sister) => {
    forgetPart(sister, id);
    remove(sister.fit.refits, (refit) => refit === id);
  });
}

function rackIn({ blueprint, fit }: SfbSpec, mount: string): RackType | undefined {
  const choice = fit.options.find(({ mounts }) => mounts.includes(mount));
  return choice && optionOf(choice.option, blueprint).system.rack;
}

/** A load that a mount's new option does not take is marked as the old rack's, for a sister may still have that. */
function marking(before: SfbSpec, after: SfbSpec): Edit[] {
  return after.blueprint.mounts.flatMap(({ id }): Edit[] => {
    const [old, next] = [rackIn(before, id), rackIn(after, id)];
    if (!old || old === next) return [];
    return [
      ({ loadout, rules }) => {
        const load = loadout.racks.find(({ rack }) => rack === id);
        if (load && !rackTakes(next, load, rules.year)) load.chosenFor ??= old;
      },
    ];
  });
}

/** What a change to one ship asks of every other fit and loadout of its class. */
export function forSisters(before: SfbSpec, after: SfbSpec): Edit | undefined {
  const isConverted = before.blueprint.traits.includes('x') !== after.blueprint.traits.includes('x');
  const edits = [...forgetting(before, after), ...marking(before, after), ...(isConverted ? [matchTechnology] : [])];
  return edits.length > 0 ? (sister) => edits.forEach((edit) => edit(sister)) : undefined;
}
