/** A spare takes over from the system in use, so it answers to the same rules. Its tech level is checked as any part's. */
import { error, warning, type Fix } from '../../../core/finding';
import { partsOf, type Blueprint, type Part, type Spec } from '../schema';
import { isSmallCraft } from '../ship/hull';
import { showFigure } from '../ship/units';
import { COMPUTERS } from '../tables/computers';
import { SMALLEST_SHIP } from '../tables/hulls';
import { SCREEN_KINDS, SCREENS } from '../tables/screens';
import { computerFault, servingComputer } from './engineering';
import { removing, setting, type Rule } from './rule';

const sparesOf = (blueprint: Blueprint, wanted: Part<'spare'>['system']): Part<'spare'>[] =>
  partsOf(blueprint, 'spare').filter(({ system }) => system === wanted);

function replacing(blueprint: Blueprint, { id, model }: Part<'spare-computer'>): Fix<Spec>[] {
  const serving = servingComputer(blueprint, model);
  if (!serving) return [];
  const apply = (spec: Spec): void => {
    for (const spare of partsOf(spec.blueprint, 'spare-computer')) if (spare.id === id) spare.model = serving;
  };
  return [{ label: `Make it Model/${serving}`, apply }];
}

/** One that suits the hull but controls only a shorter jump can still fight the ship, so that is no error. */
const spareComputersServe: Rule = ({ blueprint }) =>
  partsOf(blueprint, 'spare-computer').flatMap((spare) => {
    const fault = computerFault(blueprint, spare.model);
    if (!fault) return [];
    const finding = computerFault({ ...blueprint, jump: 0 }, spare.model) ? error : warning;
    const fixes = [...replacing(blueprint, spare), removing(spare.id)];
    return [
      finding('SPARECOMPUTER', 'Computers', `The spare computer falls short. ${fault}`, { part: spare.id, fixes }),
    ];
  });

const spareJumpNeedsAShip: Rule = ({ blueprint }) =>
  sparesOf(blueprint, 'jump')
    .filter(() => isSmallCraft(blueprint))
    .map(({ id }) => {
      const message = `Even a spare jump drive needs a hull of ${SMALLEST_SHIP} tons, and this one is ${showFigure(blueprint.tons)}.`;
      return error('SMALLJUMP', 'Drives', message, { part: id, fixes: [removing(id)] });
    });

const spareJumpIsControlled: Rule = ({ blueprint }) =>
  sparesOf(blueprint, 'jump').flatMap(({ id, rating }) => {
    const { computer } = blueprint;
    if (!computer || computerFault(blueprint, computer)) return [];
    if (!computerFault({ ...blueprint, jump: rating }, computer)) return [];
    const message = `Model/${computer} can control jump-${COMPUTERS[computer].highestJump}, not the spare drive's jump-${rating}.`;
    const better = servingComputer({ ...blueprint, jump: rating }, computer);
    const fixes = [...(better ? [setting(`Fit Model/${better}`, { computer: better })] : []), removing(id)];
    return [error('COMPUTER', 'Computers', message, { part: id, fixes })];
  });

const spareScreensExist: Rule = ({ blueprint }) =>
  SCREEN_KINDS.flatMap((screen) =>
    sparesOf(blueprint, screen)
      .filter(({ rating }) => rating > SCREENS[screen].factors.length)
      .map(({ id, rating }) => error<Spec>('SCREENFACTOR', 'Screens', `No screen has factor ${rating}.`, { part: id })),
  );

export const SPARE_RULES: Rule[] = [spareComputersServe, spareJumpNeedsAShip, spareJumpIsControlled, spareScreensExist];
