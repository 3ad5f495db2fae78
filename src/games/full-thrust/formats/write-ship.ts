import { omit, pick, range, uniq } from 'es-toolkit';
import { listed } from '../../../core/words';
import type { Entry, Ship } from '../../contract';
import type { Writing } from '../../format-contract';
import { titleOf } from '../../title';
import { priceOf } from '../ship/build';
import type { FittedPart } from '../ship/details';
import { inSentence } from '../ship/parts';
import type { FullThrust, Load } from '../schema';
import { defined } from './entries';
import { fromForeign } from './foreign';
import { readShip } from './read-ship';
import { LISTS, OURS, TOO_NEW, type Fields } from './vocabulary';
import { chosenLoads, writeParts, type WrittenParts } from './write-parts';

type FtShip = Ship<FullThrust>;

function namesOf(parts: FittedPart[]): string {
  return listed(uniq(parts.map(({ name }) => inSentence(name))), 'or');
}

/** Our entry in `extras`, unless the format says all there is to say. */
function ourExtras({ name, className, blueprint }: FtShip, written: WrittenParts, loads: Map<string, Load>): Fields[] {
  const unlessEmpty = <T>(items: T[]): T[] | undefined => (items.length > 0 ? items : undefined);
  const ours = defined({
    className: name && name !== className ? className : undefined,
    edition: blueprint.edition === 'continuum' ? undefined : blueprint.edition,
    race: blueprint.race,
    section: blueprint.section,
    parts: unlessEmpty(written.homeless.map(({ part }) => part)),
    stores: unlessEmpty(
      written.homeless.flatMap(({ id }) => (loads.has(id) ? { part: id, rounds: loads.get(id) } : [])),
    ),
    customSystems: unlessEmpty(blueprint.customSystems),
  });
  return Object.keys(ours).length + written.approximate.length > 0 ? [{ name: OURS, ...ours }] : [];
}

function cautionsOf(ship: FtShip, { homeless, approximate }: WrittenParts, theirPoints: number): string[] {
  const [{ edition, section }, { details }] = [ship.blueprint, ship.evaluation];
  const tooNew = details.parts.filter(({ kind }) => TOO_NEW.includes(kind));
  return [
    edition !== 'continuum' &&
      `the format has no ${details.editionName} designs, so other tools will read it by Continuum.`,
    section && 'the format has no sections, so other tools will read it as a whole ship.',
    homeless.length > 0 &&
      `the format has no ${namesOf(homeless)}. Fleetwright will read the ship back whole, but other tools will not.`,
    edition !== 'second' &&
      approximate.length > 0 &&
      `the format has no exact match for its ${namesOf(approximate)}, as fitted and loaded.`,
    tooNew.length > 0 && `the ftShipBuilder 3.7 site does not know the ${namesOf(tooNew)}.`,
    theirPoints !== details.points && `other tools will count ${theirPoints} points, not ${details.points}.`,
  ].flatMap((caution) => (caution ? `${titleOf(ship)}: ${caution}` : []));
}

function shipJson(ship: FtShip, notes: string): { json: Fields; cautions: string[] } {
  const { blueprint, evaluation } = ship;
  const { rows, stealth, streamlining } = blueprint.hull;
  const loads = chosenLoads(ship);
  const written = writeParts(ship, loads);
  const { extras = [], ...foreign } = omit(fromForeign(blueprint.foreign), [OURS]);
  const plain = {
    ...foreign,
    name: titleOf(ship),
    class: evaluation.details.type,
    ...pick(blueprint, ['mass', 'civilian', 'flawed', 'orientation']),
    hull: { points: evaluation.details.hullBoxes, rows, stealth: String(stealth), streamlining },
    armour: blueprint.armour.map((layer) => [layer.plain, layer.regenerating]),
    ...written.lists,
    ...written.craft,
    ...(notes && { notes }),
  };
  // Other tools reject a ship whose saved totals are not the ones that they work out.
  const theirLists = LISTS.map((list) => [list, written.lists[list].map((entry) => omit(entry, [OURS]))]);
  const totals = priceOf(readShip({ ...plain, ...Object.fromEntries(theirLists) }).built.items);
  return {
    json: { ...plain, extras: [extras, ourExtras(ship, written, loads)].flat(), ...totals },
    cautions: cautionsOf(ship, written, totals.points),
  };
}

function asText(json: unknown): string {
  return `${JSON.stringify(json, undefined, 2)}\n`;
}

export function writeShip(design: Entry<FullThrust>, notes: string): Writing {
  const { json, cautions } = shipJson(design, notes);
  return { text: asText(json), notes: cautions };
}

/** The format has no quantities, so each hull is written whole. */
export function writeFleet(name: string, entries: readonly Entry<FullThrust>[]): Writing {
  const rows = entries.map((entry) => ({ quantity: entry.quantity, ...shipJson(entry, '') }));
  const ships = rows.flatMap(({ json, quantity }) =>
    quantity === 1 ? [json] : range(quantity).map((hull) => ({ ...json, name: `${String(json.name)} ${hull + 1}` })),
  );
  const notes = [
    "The format has no place for a fleet's limit, rules, squadrons, notes or spare loadouts.",
    ...rows.flatMap(({ cautions }) => cautions),
  ];
  return { text: asText({ name, ships }), notes: uniq(notes) };
}
