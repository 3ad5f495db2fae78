import { sumBy, uniq } from 'es-toolkit';
import { exact, showDecimal } from '../../../core/exact';
import { error, warning, type Finding } from '../../../core/finding';
import { total, type Line, type Measure, type Total } from '../../../core/total';
import { listed, plural } from '../../../core/words';
import type { Entry, FleetEvaluation, RosterColumn } from '../../contract';
import type { Size } from '../ship/details';
import { CPV, POINTS } from '../evaluate';
import { countOf } from '../ship/parts';
import { couldOverload } from '../rules/weapons';
import type { FullThrust, Rules } from '../schema';

type Entries = readonly Entry<FullThrust>[];
type FleetFinding = Finding<{ rules: Rules }>;

const FORMATS = 'Continuum 18.2';
const OPEN_FORMAT = {
  label: 'Play an open battle',
  apply: (fleet: { rules: Rules }) => void (fleet.rules.composition = 'open'),
};

export const COMPOSITIONS: Record<Rules['composition'], string> = {
  open: 'Open battle: any ships',
  patrol: 'Patrol battle: no capital ships, at most half in cruisers',
  'half-capitals': 'Fleet battle: at most half in capital ships',
};

export function price({ pricing }: Rules): Measure {
  return pricing === 'cpv' ? CPV : POINTS;
}

function lineOf({ id, name, className, quantity, evaluation }: Entries[number]): Line {
  const working = quantity > 1 ? `${quantity} × ${showDecimal(evaluation.price)}` : undefined;
  return { label: name || className, part: id, amount: exact(evaluation.price).mul(quantity), working };
}

function ofSize(entries: Entries, size: Size): Entries {
  return entries.filter(({ evaluation }) => evaluation.details.size === size);
}

/** The class of ship that the format holds to half the points. A ship's price includes its fighters. */
function cappedShare(entries: Entries, rules: Rules, budget: Total['value']): Total[] {
  if (rules.composition === 'open') return [];
  const [size, label] =
    rules.composition === 'patrol' ? (['cruiser', 'Cruisers'] as const) : (['capital', 'Capital ships'] as const);
  return [total({ ...price(rules), key: size, label }, ofSize(entries, size).map(lineOf), budget.div(2))];
}

function overShare({ key, label, value, limit }: Total): FleetFinding[] {
  if (!limit || value.lte(limit)) return [];
  const message = `${label} cost ${showDecimal(value)}, and may take at most ${showDecimal(limit)}.`;
  const reading = "Half is measured against the fleet's limit or, without one, against its total.";
  return [
    error(key === 'cruiser' ? 'OVERCRUISERS' : 'OVERCAPITALS', FORMATS, message, { reading, fixes: [OPEN_FORMAT] }),
  ];
}

function capitalsOnPatrol(entries: Entries, { composition }: Rules): FleetFinding[] {
  return (composition === 'patrol' ? ofSize(entries, 'capital') : []).map(({ id, name, className }) =>
    error('PATROLCAPITAL', FORMATS, `${name || className} is a capital ship, and a patrol battle allows none.`, {
      part: id,
      fixes: [OPEN_FORMAT],
    }),
  );
}

function mixedEditions(entries: Entries): FleetFinding[] {
  const editions = uniq(entries.map(({ evaluation }) => evaluation.details.editionName));
  if (editions.length < 2) return [];
  const mixture = `The fleet mixes ${listed(editions)} designs`;
  // The two later editions share a scale; the 2nd edition's is about half of it.
  return entries.some(({ blueprint }) => blueprint.edition === 'second')
    ? [error('MIXEDEDITIONS', 'Editions', `${mixture}, whose masses and points are on different scales.`)]
    : [warning('MIXEDEDITIONS', 'Editions', `${mixture}, which price some systems differently.`)];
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
  return {
    price: cost,
    totals: shares,
    findings: [
      ...capitalsOnPatrol(entries, rules),
      ...shares.flatMap(overShare),
      ...mixedEditions(entries),
      ...mixedOverload(entries),
      ...withoutCpv(entries, rules),
    ],
  };
}

export function rosterColumns(): RosterColumn<FullThrust>[] {
  return [
    { heading: 'Type', cell: ({ evaluation }) => evaluation.details.code },
    { heading: 'Mass', align: 'end', cell: ({ blueprint }) => String(blueprint.mass) },
    { heading: 'Thrust', align: 'end', cell: ({ evaluation }) => String(evaluation.details.drive?.thrust ?? '–') },
    {
      heading: 'Hull',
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
