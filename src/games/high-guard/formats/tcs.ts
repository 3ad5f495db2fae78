import { LIMITS } from '../../../core/fields';
import { InputError, messageOf } from '../../../core/input-error';
import { listedBriefly } from '../../../core/words';
import type { ForeignFleet, Reading, Source } from '../../format-contract';
import { MOST, rulesSchema, type HighGuard } from '../schema';
import { showTons } from '../ship/units';
import { readHgs, type ShipReading } from './hgs';
import { Fields, linesOf } from './records';

const MOST_ROWS = 2_000;
const MOST_NAMED = 10;

/** Shipyard stores a path on its author's machine, so the ship is looked for beside the squadron. */
async function shipAt(source: Source, file: string): Promise<ShipReading | string> {
  const found = (await source.beside(file)) ?? (await source.beside(`${file}.txt`));
  if (!found) return `${file} was not found`;
  try {
    return readHgs(found);
  } catch (thrown) {
    return `${file} could not be read (${messageOf(thrown)})`;
  }
}

export async function readTcs(source: Source): Promise<Reading<HighGuard>> {
  const [first, ...rows] = linesOf(source).filter((line) => line.text.trim() !== '');
  if (rows.length > MOST_ROWS) throw new InputError(`A squadron file lists at most ${MOST_ROWS} classes.`);
  const head = new Fields('squadron', first);
  if (head.length < 5) throw head.fault(head.length, 'The record is too short to be a Shipyard squadron.');
  head.refuseDecimalComma(2);
  const [budget, tonnage, techLevel] = [head.amount(2, 1e12), head.amount(3, 1e12), head.whole(4, MOST.techLevel)];
  const ships: ForeignFleet<HighGuard>['ships'] = [];
  const notes = new Set<string>();
  const faults: string[] = [];
  for (const line of rows) {
    const row = new Fields('ship', line);
    const quantity = row.whole(1, LIMITS.ships);
    const file = row.text(0).split(/[\\/]/).at(-1) ?? '';
    if (quantity === 0) {
      notes.add(`Left out: ${file} has a count of 0.`);
      continue;
    }
    const ship = await shipAt(source, file);
    if (typeof ship === 'string') {
      faults.push(ship);
      continue;
    }
    const { design, shipName } = ship;
    const fit = { repeatOrder: row.flag(2), inOrdinary: row.flag(3) };
    ships.push({ design, quantity, fit, name: (quantity === 1 && shipName) || design.name });
    for (const note of ship.notes) notes.add(note);
    if (row.flag(4))
      notes.add(`${design.name} is marked as carried. Here a vessel is carried when the squadron has a berth for it.`);
  }
  const advice = 'Keep the .hgs files beside the .tcs file, or open them together with it.';
  const error = faults.length > 0 ? `${listedBriefly(faults, MOST_NAMED)}. ${advice}` : undefined;
  if (error && ships.length === 0) throw new InputError(error);
  const unchecked = tonnage > 0 ? [`The squadron's limit of ${showTons(tonnage)} is not checked.`] : [];
  const lost = [...faults.map((fault) => `Left out: ${fault}.`), ...unchecked];
  const fleet = {
    name: head.text(0) || 'Unnamed squadron',
    notes: [head.text(1) && `Designer: ${head.text(1)}`, ...lost].filter(Boolean).join('\n').slice(0, LIMITS.notes),
    ...(budget > 0 && { limit: budget }),
    rules: rulesSchema.parse({ limits: techLevel > 0 ? { techLevel } : {} }),
    ships,
  };
  return { designs: [], fleets: [fleet], notes: [...unchecked, ...notes], error };
}
