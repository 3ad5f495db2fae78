import { groupBy } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { listed, plural } from '../../../core/words';
import { partsOf, type Spec } from '../schema';
import { showFigure, showTons } from '../ship/units';
import { batteryCounts, hasLegalBatteries, turretName, weaponsIn } from '../ship/weapons';
import { LARGEST_SMALL_SHIP } from '../tables/hulls';
import { MOST_TURRETS_A_BATTERY, POSITIONS, TURRET_WEAPONS } from '../tables/weapons';
import { enlarging, removing, type Rule } from './rule';

const enoughHardpoints: Rule = (subject) => {
  const { hardpoints } = subject.details;
  if (hardpoints.used <= hardpoints.allowed) return [];
  const message = `The mounts use ${plural(hardpoints.used, 'hardpoint')}, and a hull of ${showTons(subject.blueprint.tons)} has ${showFigure(hardpoints.allowed)}.`;
  return [error('HARDPOINTS', 'Weaponry', message, { part: 'weapons', fixes: enlarging(subject) })];
};

const oneSpinalMount: Rule = ({ blueprint }) =>
  partsOf(blueprint, 'spinal')
    .slice(1)
    .map(({ id }) =>
      error('SPINAL', 'Major weapons', 'A ship has one spinal mount at most.', { part: id, fixes: [removing(id)] }),
    );

/** The USP has one factor for a type of weapon, so its batteries share a mount, a weapon and a factor. */
const oneSortInAPosition: Rule = ({ details }) =>
  Object.values(groupBy(details.batteries, (each) => each.position)).flatMap(([first, ...rest]) => {
    const odd =
      first &&
      rest.find((each) => each.weapon !== first.weapon || each.mount !== first.mount || each.factor !== first.factor);
    if (!first || !odd) return [];
    const alike = odd.weapon === first.weapon && odd.mount === first.mount;
    const both = listed([first, odd].map((each) => (alike ? `factor ${each.factor}` : `“${each.name}”`)));
    const message = `${POSITIONS[first.position]} must all be of one ${alike ? 'factor' : 'sort and mount'}, not ${both}.`;
    const fixes = [{ ...removing(odd.part), label: `Remove “${odd.name}”` }];
    return [error<Spec>(alike ? 'MIXEDFACTORS' : 'MIXEDMOUNTS', 'Batteries', message, { part: odd.part, fixes })];
  });

const turretsHoldTheirWeapons: Rule = ({ blueprint }) =>
  [...partsOf(blueprint, 'turret'), ...partsOf(blueprint, 'mixed-turret')].flatMap((turret) => {
    const weapons = weaponsIn(turret);
    const most = Math.min(...weapons.map((weapon) => TURRET_WEAPONS[weapon].mountPrices.length));
    if (weapons.length <= most) return [];
    const message = `${turretName(turret)} has ${weapons.length} weapons, and can hold ${most}.`;
    return [error<Spec>('TURRETFULL', 'Turret weapons', message, { part: turret.id })];
  });

const batteriesAreWholeTurrets: Rule = ({ blueprint }) =>
  partsOf(blueprint, 'turret').flatMap((row) => {
    if (hasLegalBatteries(row)) return [];
    const { id, count, batteries } = row;
    const nearest = batteryCounts(count).reduce((a, b) => (Math.abs(b - batteries) < Math.abs(a - batteries) ? b : a));
    const regroup = (spec: Spec): void => {
      for (const turret of partsOf(spec.blueprint, 'turret')) if (turret.id === id) turret.batteries = nearest;
    };
    const message = `A battery is 1 to ${MOST_TURRETS_A_BATTERY} identical turrets, so ${plural(count, turretName(row).toLowerCase())} cannot form ${plural(batteries, 'equal battery', 'equal batteries')}.`;
    const fixes = [{ label: `Form ${plural(nearest, 'battery', 'batteries')}`, apply: regroup }];
    return [error('BATTERIES', 'Batteries', message, { part: id, fixes })];
  });

const mixedTurretsOnSmallShips: Rule = ({ blueprint }) =>
  partsOf(blueprint, 'mixed-turret')
    .filter(() => blueprint.tons > LARGEST_SMALL_SHIP)
    .map(({ id }) =>
      error(
        'MIXEDTURRET',
        'Batteries',
        `Turrets may be mixed only on hulls of up to ${showTons(LARGEST_SMALL_SHIP)}.`,
        { part: id },
      ),
    );

const globeIsPermitted: Rule = ({ blueprint }) => {
  const spare = partsOf(blueprint, 'spare').find(({ system }) => system === 'blackGlobe');
  const part = blueprint.blackGlobe > 0 ? 'blackGlobe' : spare?.id;
  const message = "A black globe is not on open sale: it needs the referee's permission.";
  return part === undefined ? [] : [warning('BLACKGLOBE', 'Screens', message, { part })];
};

const capacitorsNeedAGlobe: Rule = ({ blueprint }) =>
  partsOf(blueprint, 'fitting')
    .filter(({ type, count }) => type === 'capacitor' && count > 0 && blueprint.blackGlobe === 0)
    .map(({ id }) =>
      error('CAPACITORS', 'Screens', 'Only a ship with a black globe may buy extra capacitors.', {
        part: id,
        fixes: [removing(id)],
      }),
    );

export const WEAPON_RULES: Rule[] = [
  enoughHardpoints,
  oneSpinalMount,
  oneSortInAPosition,
  turretsHoldTheirWeapons,
  batteriesAreWholeTurrets,
  mixedTurretsOnSmallShips,
  globeIsPermitted,
  capacitorsNeedAGlobe,
];
