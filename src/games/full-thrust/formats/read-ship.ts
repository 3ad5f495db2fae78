import { isPlainObject, omit, partition, sumBy } from 'es-toolkit';
import { LIMITS } from '../../../core/fields';
import { InputError } from '../../../core/input-error';
import { validate } from '../../../core/validate';
import type { ForeignDesign } from '../../format-contract';
import { build, priceOf, type Build, type ShipSpec } from '../ship/build';
import { bandOf } from '../ship/type';
import { usualRules, type Blueprint, type FullThrust, type Part } from '../schema';
import { defined } from './entries';
import { asForeign } from './foreign';
import { readParts, readUnits, type Place } from './read-parts';
import { ourExtra, shipSchema, type ShipJson } from './ship-schema';
import { LISTS, OURS } from './vocabulary';

interface ReadShip {
  /** Empty if the file gives none. */
  name: string;
  design: ForeignDesign<FullThrust>;
  notes: string[];
  built: Build;
}

// prettier-ignore
const READ_KEYS = [
  'name', 'class', 'notes', 'mass', 'points', 'cpv', 'civilian', 'flawed', 'orientation', 'hull', 'armour',
  ...LISTS, 'fighters', 'gunboatSquadrons', 'extras', 'layout',
];
const OLD_BAYS: (string | undefined)[] = ['passenger', 'troop', 'boat'];

function specOf(ship: ShipJson, place: Place): ShipSpec & { className?: string; ours: boolean } {
  const extras: unknown[] = [ship.extras ?? []].flat();
  const [[mine], theirs] = partition(extras, (extra) => isPlainObject(extra) && extra.name === OURS);
  const extra = mine === undefined ? undefined : validate(ourExtra, mine, [...place, 'extras', extras.indexOf(mine)]);
  // The oldest files hold a layout as a word, which nothing reads any more.
  const layout = isPlainObject(ship.layout) ? ship.layout : undefined;
  const units = readUnits(ship, place);
  const [drive, ftl] = ['drive', 'ftl'].map((kind) => units.find(({ part }) => part.kind === kind));
  const restOf = (unit: typeof drive): object | undefined => {
    const rest = unit && (layout ? { id: unit.id, ...unit.rest } : omit(unit.rest, ['x', 'y']));
    return rest && Object.keys(rest).length > 0 ? rest : undefined;
  };
  const fitted = units.filter((unit) => unit !== drive && unit !== ftl);
  const { parts, loadout } = readParts(ship, fitted, extra, layout !== undefined);
  if (sumBy(parts, (part) => part.quantity) > LIMITS.parts)
    throw new InputError(`A ship holds at most ${LIMITS.parts} systems.`);
  const { points: boxes, rows, stealth, streamlining } = ship.hull;
  const blueprint: Blueprint = defined({
    edition: extra?.edition ?? 'continuum',
    race: extra?.race,
    mass: ship.mass,
    civilian: ship.civilian,
    flawed: ship.flawed,
    orientation: ship.orientation ?? 'alpha',
    hull: { boxes, rows, stealth, streamlining },
    armour: ship.armour.map(([plain, regenerating]) => ({ plain, regenerating })),
    drive: { thrust: drive?.part.capacity ?? 0, advanced: drive?.part.variant === 'advanced' },
    ftl: ftl && { advanced: ftl.part.variant === 'advanced', tow: ftl.part.capacity ?? 0 },
    parts,
    customSystems: extra?.customSystems ?? [],
    foreign: asForeign({
      ...omit(ship, READ_KEYS),
      layout,
      extras: theirs.length > 0 ? theirs : undefined,
      [OURS]: (restOf(drive) ?? restOf(ftl)) && { drive: restOf(drive), ftl: restOf(ftl) },
    }),
  });
  return { blueprint, fit: {}, loadout, rules: usualRules(), className: extra?.className, ours: extra !== undefined };
}

/** The site's totals leave out the wings, and before 2023 left out the basic hull too. */
function explainsSavedPoints(saved: number, { items, wings, blueprint }: Build): boolean {
  const { points } = priceOf(items);
  const wingPoints = sumBy(wings, (wing) => wing.points * wing.quantity);
  const withoutWings = points - (blueprint.flawed ? (4 * wingPoints) / 5 : wingPoints);
  return saved === points || Math.abs(saved - withoutWings) < 1 || saved === withoutWings - blueprint.mass;
}

/**
 * Before April 2023 a bay's capacity was its mass, and nothing in a file says which is meant. The old reading is taken
 * only if it alone gives the saved CPV, which in those days left out the hull boxes.
 */
function withOldBays(ship: ShipJson, current: Build): Build | undefined {
  const isOld = (part: Part): boolean =>
    part.kind === 'bay' && OLD_BAYS.includes(part.variant) && part.ratio === undefined;
  const { blueprint } = current;
  if (ship.orientation || !blueprint.parts.some(isOld)) return undefined;
  const parts = blueprint.parts.map((part) => (isOld(part) ? { ...part, ratio: 1 } : part));
  const old = build({ ...current, blueprint: { ...blueprint, parts } });
  const matches = ({ items, wings }: Build): boolean => {
    const cpv = priceOf(items).cpv;
    const withoutWings = cpv - sumBy(wings, (wing) => wing.cpv * wing.quantity);
    const hullBoxes = items[1]?.points ?? 0;
    return [cpv, withoutWings, withoutWings - hullBoxes].some((total) => total === ship.cpv);
  };
  return matches(old) && !matches(current) ? old : undefined;
}

function repeatedId(ship: ShipJson): string | undefined {
  const seen = new Set<string>();
  return LISTS.flatMap((list) => ship[list].flatMap(({ id }) => id ?? [])).find(
    (id) => seen.size === seen.add(id).size,
  );
}

export function readShip(data: unknown, place: Place): ReadShip {
  const ship = validate(shipSchema, data, place);
  const { className, ours, ...spec } = specOf(ship, place);
  const current = build(spec);
  const old = withOldBays(ship, current);
  const built = old ?? current;
  const [usualType] = bandOf(built);
  const type =
    ship.class.trim() === '' || ship.class.toLowerCase() === usualType.toLowerCase() ? undefined : ship.class;
  const name = className ?? (ship.name || type || usualType);
  const repeated = repeatedId(ship);
  const notes = [
    old && 'its bays were saved by an old version, so each capacity is read as mass.',
    repeated !== undefined && `two systems had the id “${repeated}”; both are kept.`,
    !ours &&
      ship.points !== undefined &&
      !explainsSavedPoints(ship.points, built) &&
      `the file says ${ship.points} points, but the design comes to ${priceOf(built.items).points}.`,
  ].flatMap((note) => (note ? `${ship.name || name}: ${note}` : []));
  const design = { ...spec, blueprint: defined({ ...built.blueprint, type }), name, notes: ship.notes };
  return { name: ship.name, design, notes, built };
}
