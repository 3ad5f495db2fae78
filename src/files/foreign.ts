import { groupBy } from 'es-toolkit';
import { newHeader, type Design, type FleetShip } from '../fleet/documents';
import type { GameId } from '../games/catalogue';
import type { ForeignFleet, Reading } from '../games/format-contract';
import { readDocument, type AnyDocument } from './document';

function fleetOf(game: GameId, { name, notes, limit, rules, ships }: ForeignFleet, newId: () => string): AnyDocument {
  const designs = new Map<string, Design>();
  const namesakes = groupBy(ships, ({ design }) => `:${design.name}`);
  const rows = ships.map(({ design: foreign, name, quantity, fit }, index): FleetShip => {
    const { blueprint, loadout } = foreign;
    const content = { name: foreign.name, notes: foreign.notes, blueprint, fit: foreign.fit, loadout };
    // Only namesakes can be one design, so only they are compared in full.
    const key = JSON.stringify(namesakes[`:${foreign.name}`]?.length === 1 ? foreign.name : content);
    const design = designs.get(key) ?? { id: newId(), ...content };
    designs.set(key, design);
    const ship = { id: `ship-${index + 1}`, name, designId: design.id, quantity, loadouts: [] };
    return fit === undefined ? ship : { ...ship, fit };
  });
  return {
    ...newHeader('fleet', game, newId(), name),
    notes,
    ...(limit === undefined ? {} : { limit }),
    rules,
    designs: [...designs.values()],
    squadrons: [],
    ships: rows,
  };
}

export interface Intent {
  newId(): string;
  /** The documents will only be looked at, and never stored or written. */
  passing?: boolean;
}

/** What another tool's file held, as our documents. Any that may be kept pass our own schema too, so that they reopen. */
export async function documentsOf(game: GameId, reading: Reading, { newId, passing }: Intent): Promise<AnyDocument[]> {
  const { designs, fleets, isValidated } = reading;
  const documents = [
    ...designs.map(({ name, notes, blueprint, fit, loadout, rules }): AnyDocument => {
      return { ...newHeader('design', game, newId(), name), notes, blueprint, fit, loadout, rules };
    }),
    ...fleets.map((fleet) => fleetOf(game, fleet, newId)),
  ];
  return passing && isValidated ? documents : Promise.all(documents.map(readDocument));
}
