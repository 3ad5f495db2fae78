import { difference, maxBy } from 'es-toolkit';
import { error, warning, type Fix } from '../../../core/finding';
import { partsOf, type Spec } from '../schema';
import { isSmallCraft } from '../ship/hull';
import { craftToLaunch, tubesInUse } from '../ship/launching';
import { showTons } from '../ship/units';
import type { Rule } from './rule';

function makingAVessel(id: string): Fix<Spec> {
  const apply = ({ blueprint }: Spec): void => {
    for (const craft of partsOf(blueprint, 'craft')) if (craft.id === id) craft.vehicle = false;
  };
  return { label: 'Carry it as a vessel', apply };
}

/**
 * A vehicle needs no hangar or pilot, and escapes a squadron's limits. What was designed as a vessel is none. The rules
 * give vehicles no largest size, so one as large as a ship is only doubted.
 */
const vehiclesAreNotVessels: Rule = ({ blueprint }) =>
  partsOf(blueprint, 'craft').flatMap((craft) => {
    const { id, name, tons, vehicle, design, usp } = craft;
    const isDesigned = Boolean(design ?? usp);
    if (!vehicle || (!isDesigned && isSmallCraft(craft))) return [];
    const why = isDesigned ? 'is designed as a vessel' : `is as large as a ship, at ${showTons(tons)}`;
    const message = `${name || 'A craft'} ${why}, but is stowed as a vehicle, with no hangar or pilot.`;
    return [
      (isDesigned ? error : warning)('VEHICLE', 'Carried craft', message, { part: id, fixes: [makingAVessel(id)] }),
    ];
  });

const tubesServeACraft: Rule = ({ blueprint }) =>
  difference(partsOf(blueprint, 'launch-tube'), tubesInUse(blueprint)).map(({ id, craftTons }) => {
    const { tons } = maxBy(craftToLaunch(blueprint), ({ count }) => count) ?? {};
    const resize =
      (size: number) =>
      (draft: Spec): void => {
        for (const tube of partsOf(draft.blueprint, 'launch-tube')) if (tube.id === id) tube.craftTons = size;
      };
    return warning(
      'IDLETUBE',
      'Launch facilities',
      `No craft aboard fits a launch tube built for ${showTons(craftTons)}.`,
      {
        part: id,
        fixes: tons === undefined ? [] : [{ label: `Build it for ${showTons(tons)}`, apply: resize(tons) }],
      },
    );
  });

export const CRAFT_RULES: Rule[] = [vehiclesAreNotVessels, tubesServeACraft];
