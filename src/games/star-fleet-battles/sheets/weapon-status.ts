import { uniq, upperFirst } from 'es-toolkit';
import { grouped } from '../../../core/grouped';
import { listed } from '../../../core/words';
import { statusOf } from '../house-rules/asm/readiness';
import type { PlasmaLauncher } from '../house-rules/plasma-options/launchers';
import type { SfbShip } from '../schema';
import type { Fitted } from '../ship/boxes';
import { WEAPON_STATUSES } from '../tables/commanders-options';
import { AT_START, type StartsAs } from '../tables/weapon-status';

type Sort = [name: string, startsAs: StartsAs];

/** Only its launchers are entered, so it may have these too. */
const ON_PAPER: Sort[] = [
  ['phasers', 'phaser'],
  ['multi-turn weapons', 'multi-turn'],
];

function plasmaSort({ type, figures }: PlasmaLauncher): Sort {
  const name = `plasma-${type}`;
  if (type === 'F' || type === 'D') return [name, type === 'F' ? 'plasma-f' : 'plasma-d'];
  return figures.hold === undefined ? [name, 'unheld'] : [type === 'R' ? `${name} (fast)` : name, 'held'];
}

function weaponSorts({ system: { category, rack, label, startsAs } }: Fitted): Sort[] {
  if (category === 'phaser') return [['phasers', 'phaser']];
  if (rack) return [['drone racks', 'rack']];
  return startsAs ? [[startsAs === 'photon' ? 'photons' : label, startsAs]] : [];
}

/** S4, for the sorts of weapon that the ship has. Its ASMs' records speak for them. */
export function weaponStatusLine({ blueprint, rules, evaluation: { details } }: SfbShip): string {
  const status = statusOf(rules);
  const hasFighters = details.squadrons.some(({ aboard }) => aboard.length > 0);
  const sorts: Sort[] = [
    ...(blueprint.paperSheet ? ON_PAPER : []),
    ...details.weapons.flatMap(weaponSorts),
    ...details.plasma.map(plasmaSort),
    ...(hasFighters ? [['fighters', 'fighter'] satisfies Sort] : []),
  ];
  if (sorts.length === 0) return '';
  const clauses = Array.from(
    grouped(sorts, ([, startsAs]) => AT_START[startsAs][status]),
    ([state, alike]) => `${upperFirst(listed(uniq(alike.map(([name]) => name))))}: ${state}.`,
  );
  return [
    `At the start, ${rules.surprised ? 'surprised, as ' : ''}${WEAPON_STATUSES[status].name} (S4).`,
    ...clauses,
    ...(rules.surprised && details.squadrons.some(({ fighter }) => fighter.asmMount) ? ['No fighter has an ASM.'] : []),
  ].join(' ');
}
