import { sumBy } from 'es-toolkit';
import type { RosterColumn } from '../../contract';
import type { FullThrust, Rules } from '../schema';
import { COMPOSITIONS } from './composition';

export function rosterColumns(): RosterColumn<FullThrust>[] {
  return [
    { heading: 'Type', cell: ({ evaluation }) => evaluation.details.code },
    { heading: 'Mass', align: 'end', cell: ({ blueprint }) => String(blueprint.mass) },
    { heading: 'Thrust', align: 'end', cell: ({ evaluation }) => String(evaluation.details.drive?.thrust ?? '–') },
    {
      heading: 'Hull+armour',
      align: 'end',
      cell({ evaluation: { details } }) {
        const armour = sumBy(details.armour, (layer) => layer.plain + layer.regenerating);
        return armour > 0 ? `${details.hullBoxes}+${armour}` : String(details.hullBoxes);
      },
    },
  ];
}

export function describeRules(rules: Rules): string[] {
  const { missileSystem, navalIntelligence } = rules;
  return [
    rules.pricing === 'cpv' ? 'Combat points (CPV)' : 'Ordinary points (NPV)',
    COMPOSITIONS[rules.composition],
    missileSystem && 'Missile system',
    missileSystem && !rules.batteryDefence && 'Batteries may not fire at missiles',
    missileSystem && rules.ecmDecoys && 'ECM missiles are decoys',
    navalIntelligence && `Naval intelligence report, ${rules.advancedMines ? 'with' : 'without'} advanced mines`,
    !rules.customSystems && "No players' own systems",
  ].filter((phrase) => phrase !== false);
}
