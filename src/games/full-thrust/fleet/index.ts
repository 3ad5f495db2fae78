import { groupBy, sortBy, uniq } from 'es-toolkit';
import { exact } from '../../../core/exact';
import { error, warning } from '../../../core/finding';
import { total } from '../../../core/total';
import { listed, listedBriefly, plural } from '../../../core/words';
import type { FleetEvaluation } from '../../contract';
import { titleOf } from '../../title';
import { couldOverload } from '../rules/weapons';
import type { FullThrust, Rules } from '../schema';
import { countOf } from '../ship/parts';
import { capitalsOnPatrol, cappedShare, overShare, type FleetFinding } from './composition';
import { lineOf, price, type Entries } from './price';

const isSecond = ({ blueprint }: Entries[number]): boolean => blueprint.edition === 'second';

/** The odd ships are those outside the edition that has the most hulls, of those on the commoner scale. */
function mixedEditions(entries: Entries): FleetFinding[] {
  const editions = Object.entries(groupBy(entries, ({ evaluation }) => evaluation.details.editionName));
  const hullsOnScale = (second: boolean): number => countOf(entries.filter((each) => isSecond(each) === second));
  const [usual, ...others] = sortBy(editions, [
    ([, ships]) => -hullsOnScale(ships.some(isSecond)),
    ([, ships]) => -countOf(ships),
  ]);
  if (!usual || others.length === 0) return [];
  const odd = listed(others.map(([edition, ships]) => `${listedBriefly(uniq(ships.map(titleOf)))} (${edition})`));
  const message = (difference: string): string =>
    `The fleet mixes editions ${difference}: to match the rest, change the edition of ${odd} to ${usual[0]}.`;
  const extras = { part: others[0]?.[1][0]?.id };
  // The two later editions share a scale; the 2nd edition's is about half of it.
  return entries.some(isSecond)
    ? [error('MIXEDEDITIONS', 'Editions', message('whose masses and points are on different scales'), extras)]
    : [warning('MIXEDEDITIONS', 'Editions', message('that price some systems differently'), extras)];
}

function mixedOverload(entries: Entries): FleetFinding[] {
  const torpedoes = entries.flatMap(({ evaluation }) => evaluation.details.parts.filter(couldOverload));
  const overloadable = torpedoes.filter(({ options }) => options.includes('overload')).length;
  if (overloadable === 0 || overloadable === torpedoes.length) return [];
  return [error('MIXEDOVERLOAD', 'Continuum 5.14', 'Every pulse torpedo in a fleet is overloadable, or none is.')];
}

function withoutCpv(entries: Entries, { pricing }: Rules): FleetFinding[] {
  const ships = countOf(entries.filter(({ evaluation }) => evaluation.details.cpv === undefined));
  if (pricing !== 'cpv' || ships === 0) return [];
  return [
    warning<{ rules: Rules }>(
      'NOCPV',
      'Continuum 18.3',
      `The 2nd edition has no CPV, so ordinary points are counted for ${plural(ships, 'ship')}.`,
      {
        fixes: [{ label: 'Count ordinary points', apply: (fleet) => void (fleet.rules.pricing = 'npv') }],
      },
    ),
  ];
}

export function evaluateFleet(entries: Entries, rules: Rules, limit?: number): FleetEvaluation<FullThrust> {
  const cost = total(price(rules), entries.map(lineOf));
  const shares = cappedShare(entries, rules, limit === undefined ? cost.value : exact(limit));
  // With no limit the cap is half the real total, which an opponent's copy must neither show nor guess at.
  const isCapSecret = limit === undefined && entries.some(({ loadout }) => loadout.concealed);
  return {
    price: cost,
    totals: isCapSecret ? shares.map((share) => ({ ...share, limit: undefined })) : shares,
    findings: [
      ...capitalsOnPatrol(entries, rules),
      ...shares.flatMap((share) => overShare(share, isCapSecret)),
      ...mixedEditions(entries),
      ...mixedOverload(entries),
      ...withoutCpv(entries, rules),
    ],
  };
}
