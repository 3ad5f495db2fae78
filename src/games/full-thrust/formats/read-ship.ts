import { isPlainObject, omitBy, partition, sumBy } from 'es-toolkit';
import { LIMITS } from '../../../core/fields';
import { InputError } from '../../../core/input-error';
import { validate } from '../../../core/validate';
import type { ForeignDesign } from '../../format-contract';
import { build, handOn, priceOf, type Build, type ShipSpec } from '../ship/build';
import { bandOf } from '../ship/type';
import { usualRules, type Blueprint, type FullThrust, type Part } from '../schema';
import { defined } from './entries';
import { asForeign, fromForeign } from './foreign';
import { readParts, repeatsIn } from './read-parts';
import { readUnits, type KnownSystems, type Place, type Unit } from './read-systems';
import { ourExtra, shipSchema, type OurExtra, type ShipJson } from './ship-schema';
import { LISTS, OURS } from './vocabulary';

interface ReadShip {
  /** Empty if the file gives none. */
  name: string;
  design: ForeignDesign<FullThrust>;
  notes: string[];
  built: Build;
}

// prettier-ignore
const READ_KEYS = new Set<PropertyKey>([
  'name', 'class', 'notes', 'mass', 'points', 'cpv', 'civilian', 'flawed', 'orientation', 'hull', 'armour',
  ...LISTS, 'fighters', 'gunboatSquadrons', 'extras', 'layout',
]);
const OLD_BAYS: (string | undefined)[] = ['passenger', 'troop', 'boat'];

/** Our own entry in `extras`, and those of other tools. */
function extrasOf(ship: ShipJson, place: Place): { extra?: OurExtra; theirs: unknown[] } {
  const extras: unknown[] = [ship.extras ?? []].flat();
  const [[mine], theirs] = partition(extras, (extra) => isPlainObject(extra) && extra.name === OURS);
  const extra = mine === undefined ? undefined : validate(ourExtra(), mine, [...place, 'extras', extras.indexOf(mine)]);
  return { extra, theirs };
}

function specOf(ship: ShipJson, units: Unit[], extra: OurExtra | undefined, theirs: unknown[]): ShipSpec {
  // The oldest files hold a layout as a word, which nothing reads any more.
  const layout = isPlainObject(ship.layout) ? ship.layout : undefined;
  const [drive, ftl] = ['drive', 'ftl'].map((kind) => units.find(({ system }) => system.part.kind === kind));
  const [ofDrive, ofFtl] = [drive, ftl].map((unit) =>
    unit && (layout ?? unit.system.foreign)
      ? { id: layout && unit.id, ...fromForeign(unit.system.foreign) }
      : undefined,
  );
  const fitted = units.filter((unit) => unit !== drive && unit !== ftl);
  const { parts, loadout } = readParts(ship, fitted, extra, layout !== undefined);
  if (sumBy(parts, (part) => part.quantity) > LIMITS.parts)
    throw new InputError(`A ship holds at most ${LIMITS.parts} systems.`);
  const { points: boxes, rows, stealth, streamlining } = ship.hull;
  const blueprint: Blueprint = defined({
    edition: extra?.edition ?? 'continuum',
    race: extra?.race,
    mass: ship.mass,
    section: extra?.section,
    civilian: ship.civilian,
    flawed: ship.flawed,
    orientation: ship.orientation ?? 'alpha',
    hull: { boxes, rows, stealth, streamlining },
    armour: ship.armour.map(([plain, regenerating]) => ({ plain, regenerating })),
    drive: { thrust: drive?.system.part.capacity ?? 0, advanced: drive?.system.part.variant === 'advanced' },
    ftl: ftl && { advanced: ftl.system.part.variant === 'advanced', tow: ftl.system.part.capacity ?? 0 },
    parts,
    customSystems: extra?.customSystems ?? [],
    foreign: asForeign({
      ...omitBy(ship, (_, key) => READ_KEYS.has(key)),
      layout,
      extras: theirs.length > 0 ? theirs : undefined,
      [OURS]: (ofDrive ?? ofFtl) && { drive: ofDrive, ftl: ofFtl },
    }),
  });
  return { blueprint, fit: {}, loadout, rules: usualRules() };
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

export function readShip(data: unknown, place: Place = [], known: KnownSystems = new Map()): ReadShip {
  const ship = validate(shipSchema, data, place);
  const units = readUnits(ship, isPlainObject(ship.layout), place, known);
  const { extra, theirs } = extrasOf(ship, place);
  const current = build(specOf(ship, units, extra, theirs));
  const old = withOldBays(ship, current);
  const built = old ?? current;
  const [usualType] = bandOf(built);
  const type =
    ship.class.trim() === '' || ship.class.toLowerCase() === usualType.toLowerCase() ? undefined : ship.class;
  const name = extra?.className ?? (ship.name || type || usualType);
  const [repeated] = repeatsIn(units.map(({ id }) => id));
  const notes = [
    old && 'its bays were saved by an old version, so each capacity is read as mass.',
    repeated !== undefined && `two systems had the id “${repeated}”; both are kept.`,
    !extra &&
      ship.points !== undefined &&
      !explainsSavedPoints(ship.points, built) &&
      `the file gives its points as ${ship.points}, but the design comes to ${priceOf(built.items).points}.`,
  ].flatMap((note) => (note ? `${ship.name || name}: ${note}` : []));
  const { blueprint, fit, loadout, rules } = built;
  const design = { blueprint: type ? { type, ...blueprint } : blueprint, fit, loadout, rules, name, notes: ship.notes };
  handOn({ ...built, blueprint: design.blueprint });
  return { name: ship.name, design, notes, built };
}
