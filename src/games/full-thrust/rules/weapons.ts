import { groupBy, partition, sumBy, uniq, upperFirst } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { listed, plural } from '../../../core/words';
import { addPart, changePart, removeSome, setOption, setQuantity } from '../editing/parts';
import type { Build } from '../ship/build';
import type { FittedPart } from '../ship/details';
import { arcCounts } from '../ship/mounts';
import { countOf, inSentence, mountingOf, partsOf, topClass } from '../ship/parts';
import { sameArcs, showArcs } from '../tables/arcs';
import { lookUp } from '../tables/kind';
import { at, fix, removal, the, type Rule, type ShipFinding } from './rule';

/** Spinal mass, turrets and plasma bolt launchers are each allowed by the 50 mass or part of it. */
function fifties({ blueprint }: Build): number {
  return Math.ceil(blueprint.mass / 50);
}

function mountFault(ship: Build, { part, entry, variant, arcs, name }: FittedPart): string | undefined {
  if (!entry) return undefined;
  const top = topClass(entry, variant);
  if (part.class !== undefined && ((entry.classes && part.class < 1) || part.class > top)) {
    const word = (entry.classWord ?? 'Class').toLowerCase();
    return `There is no ${inSentence(entry.name)} of ${word} ${part.class}; it is priced as ${the({ name })}.`;
  }
  if (!entry.mounts || !part.arcs || sameArcs(uniq(part.arcs), arcs)) return undefined;
  const counts = arcCounts(mountingOf(ship.blueprint, entry, part));
  if (!counts.includes(part.arcs.length)) {
    return `${upperFirst(the({ name }))} may cover ${listed(counts.map(String), 'or')} of the arcs, not ${part.arcs.length}.`;
  }
  return `${upperFirst(the({ name }))} has no mount that covers ${listed(part.arcs)}.`;
}

export function badMount(ship: Build): ShipFinding[] {
  const { construction } = ship;
  return ship.parts.flatMap((part) => {
    const offered = part.kind !== 'turret' && lookUp(construction.kinds, part.kind);
    const fault = offered && mountFault(ship, part);
    if (!fault) return [];
    const label = `Make it ${the(part)}${part.arcs.length > 0 ? `, ${showArcs(construction.ring, part.arcs)}` : ''}`;
    const mend = fix(label, (draft) => changePart(draft, part.id, { arcs: [...part.arcs] }));
    return [error('BADMOUNT', construction.cite('5'), fault, at(part.id, mend))];
  });
}

export function couldOverload({ kind, variant }: FittedPart): boolean {
  return kind === 'torpedoPulse' && variant !== 'short';
}

/** The options that only some weapons of their kind may take. */
const OPTION_LIMITS: Record<string, { rule: string; only: string; allows(part: FittedPart, ship: Build): boolean }> = {
  highIntensity: {
    rule: '5',
    only: 'Only a heavy graser may be of high intensity',
    allows: ({ variant }) => variant === 'heavy',
  },
  overload: { rule: '5.14', only: 'A short-range pulse torpedo cannot be overloaded', allows: couldOverload },
  flak: { rule: '5.16', only: 'A class-1 K-gun cannot fire flak', allows: (gun) => gun.class > 1 },
  weightless: {
    rule: '7.10',
    only: 'A weightless ADFC needs a mass above 20',
    allows: (_, ship) => ship.blueprint.mass > 20,
  },
};

export function badOption(ship: Build): ShipFinding[] {
  return ship.parts.flatMap((part) =>
    part.options.flatMap((option) => {
      const limit = lookUp(OPTION_LIMITS, option);
      if (!limit || limit.allows(part, ship)) return [];
      const drop = fix('Drop the option', (draft) => setOption(draft, part.id, option, false));
      return [error('BADMOUNT', `Continuum ${limit.rule}`, `${limit.only}.`, at(part.id, drop))];
    }),
  );
}

function allOrNone(code: string, section: string, kind: string, option: string, message: string): Rule {
  return (ship) => {
    const able = partsOf(ship, kind).filter((part) => OPTION_LIMITS[option]?.allows(part, ship) ?? true);
    const [some, others] = partition(able, ({ options }) => options.includes(option));
    if (some.length === 0 || others.length === 0) return [];
    const toAll = fix('Give it to all', (draft) => others.forEach(({ id }) => setOption(draft, id, option, true)));
    const toNone = fix('Take it from all', (draft) => some.forEach(({ id }) => setOption(draft, id, option, false)));
    return [error(code, `Continuum ${section}`, message, at(others[0]?.id, toAll, toNone))];
  };
}

export const mixedCatapults = allOrNone(
  'MIXEDCATAPULT',
  '13.12',
  'launchTube',
  'catapult',
  'Every launch tube has a catapult, or none has.',
);
export const mixedFlak = allOrNone(
  'MIXEDFLAK',
  '5.16',
  'kgun',
  'flak',
  'Every K-gun above class 1 has flak ammunition, or none has.',
);
export const mixedOverload = allOrNone(
  'MIXEDOVERLOAD',
  '5.14',
  'torpedoPulse',
  'overload',
  'Every pulse torpedo is overloadable, or none is.',
);

export function unpaired({ parts }: Build): ShipFinding[] {
  const halves = parts.filter(({ mass, custom }) => !custom && !Number.isInteger(mass));
  return Object.values(groupBy(halves, (part) => part.kind)).flatMap((rows) => {
    const last = rows.at(-1);
    if (!last || countOf(rows) % 2 === 0) return [];
    const fixes = [
      fix('Add another', (draft) => setQuantity(draft, last.id, last.quantity + 1)),
      fix('Remove one', (draft) => removeSome(draft, rows, 1)),
    ];
    const message = `At ${last.mass} mass, ${the(last)} is sold in pairs, and the ship has ${countOf(rows)}.`;
    return [error('UNPAIRED', 'Continuum 5.10, 5.11, 5.16', message, at(last.id, ...fixes))];
  });
}

export function overSpinal(ship: Build): ShipFinding[] {
  const spinals = ship.parts.filter(({ entry }) => entry?.spinal);
  const [mass, most] = [sumBy(spinals, (part) => part.mass * part.quantity), 16 * fifties(ship)];
  const last = spinals.at(-1);
  if (!last || mass <= most) return [];
  return [
    error(
      'OVERSPINAL',
      'Continuum 5.23',
      `Spinal mounts weigh ${mass}, and a ship of mass ${ship.blueprint.mass} may carry ${most}.`,
      {
        ...at(
          last.id,
          fix(`Remove one ${inSentence(last.name)}`, (draft) => removeSome(draft, [last], 1)),
        ),
        reading: 'The nova cannon and the wave gun count as spinal mounts.',
      },
    ),
  ];
}

function onePerFifty(code: string, section: string, kind: string, noun: string): Rule {
  return (ship) => {
    const rows = partsOf(ship, kind);
    const excess = countOf(rows) - fifties(ship);
    if (excess <= 0) return [];
    const trim = fix(`Remove ${plural(excess, noun)}`, (draft) => removeSome(draft, rows, excess));
    const message = `The ship has ${plural(countOf(rows), noun)}, and at mass ${ship.blueprint.mass} may have ${fifties(ship)}.`;
    return [error(code, `Continuum ${section}`, message, at(rows.at(-1)?.id, trim))];
  };
}

export const overTurrets = onePerFifty('OVERTURRET', '5.22', 'turret', 'turret');
export const overPlasmaBolts = onePerFifty('OVERPBL', '6.8', 'pbl', 'plasma bolt launcher');

/** These kinds of part are for capital ships alone. */
export function capitalOnly(code: string, ...kinds: string[]): Rule {
  return (ship) => {
    const { construction, blueprint } = ship;
    if (construction.size(blueprint.mass) === 'capital') return [];
    return partsOf(ship, ...kinds).map((part) => {
      const message = `Only a capital ship may have ${the(part)}, and mass ${blueprint.mass} is too small to be one.`;
      return error(code, construction.cite('7.23'), message, at(part.id, removal(part)));
    });
  };
}

export function noFireControl(ship: Build): ShipFinding[] {
  const weapon = ship.parts.find(
    ({ group, entry }) => (group === 'weapon' || group === 'ordnance') && !entry?.selfAiming && !entry?.store,
  );
  if (!weapon || partsOf(ship, 'fireControl', 'cortex').length > 0) return [];
  const kind = lookUp(ship.construction.kinds, 'cortex') ? 'cortex' : 'fireControl';
  const add = fix('Add a fire control', (draft) => addPart(draft, { kind }));
  const message = `With no fire control, ${the(weapon)} cannot be aimed.`;
  return [warning('NOFIRECONTROL', ship.construction.cite('4.4'), message, at(weapon.id, add))];
}
