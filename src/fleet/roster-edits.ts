/** Changes to a draft of a fleet's roster. */
import { capitalize } from 'es-toolkit';
import { isDraft, original } from 'immer';
import { LIMITS, nextId } from '../core/fields';
import { GAMES } from '../games/catalogue';
import { designCopy } from './create';
import { hullCount, type Design, type FleetDocument, type FleetShip } from './documents';

/** Searching a draft would make a draft of every item passed, so look first where the item stood before the edit. */
function withId<Item extends { id: string }>(items: Item[], id: string | undefined): Item | undefined {
  const wanted = (item: { id: string }): boolean => item.id === id;
  const likely = items[((isDraft(items) && original(items as { id: string }[])) || items).findIndex(wanted)];
  return likely && wanted(likely) ? likely : items.find(wanted);
}

export function shipOf(fleet: FleetDocument, shipId: string): FleetShip | undefined {
  return withId(fleet.ships, shipId);
}

export function designOf(fleet: FleetDocument, designId: string | undefined): Design | undefined {
  return withId(fleet.designs, designId);
}

export function hullsLeft(fleet: FleetDocument): number {
  return LIMITS.ships - hullCount(fleet);
}

/** A design that the fleet already has stays as the fleet has it. */
export function addShip(fleet: FleetDocument, design: Design, quantity = 1): void {
  if (quantity > hullsLeft(fleet)) return;
  if (!designOf(fleet, design.id)) fleet.designs.push(designCopy(design));
  fleet.ships.push({ id: nextId('ship', fleet.ships), name: '', designId: design.id, quantity, loadouts: [] });
}

export function removeShip(fleet: FleetDocument, shipId: string): void {
  fleet.ships = fleet.ships.filter((ship) => ship.id !== shipId);
  const used = new Set(fleet.ships.map((ship) => ship.designId));
  fleet.designs = fleet.designs.filter((design) => used.has(design.id));
}

function insertAfter(fleet: FleetDocument, ship: FleetShip, names: string[]): void {
  const taken = new Set(fleet.ships.map((each) => each.id));
  let number = 0;
  const sisters = names.map((name) => {
    while (taken.has(`ship-${++number}`));
    return { ...ship, id: `ship-${number}`, name, quantity: 1, loadouts: ship.loadouts.map((each) => ({ ...each })) };
  });
  fleet.ships = fleet.ships.flatMap((each) => (each.id === ship.id ? [each, ...sisters] : [each]));
}

/** One more ship, fitted and loaded alike, in a row of its own. */
export function addSister(fleet: FleetDocument, shipId: string): void {
  const ship = shipOf(fleet, shipId);
  if (ship && hullsLeft(fleet) > 0) insertAfter(fleet, ship, ['']);
}

/** A row of several ships becomes a row each, so that each can be named and loaded by itself. */
export function splitRow(fleet: FleetDocument, shipId: string): void {
  const ship = shipOf(fleet, shipId);
  if (!ship) return;
  const stem = (ship.name || (designOf(fleet, ship.designId)?.name ?? '')).slice(0, LIMITS.name - 6);
  const [first = '', ...rest] = Array.from({ length: ship.quantity }, (_, index) => stem && `${stem} ${index + 1}`);
  Object.assign(ship, { name: first, quantity: 1 });
  insertAfter(fleet, ship, rest);
}

/** To the end of a squadron (or of the ships in none), or to the place before another ship. */
export function moveShip(
  fleet: FleetDocument,
  shipId: string,
  squadronId: string | undefined,
  beforeId?: string,
): void {
  const ship = shipOf(fleet, shipId);
  if (!ship || shipId === beforeId) return;
  if (squadronId === undefined) delete ship.squadronId;
  else ship.squadronId = squadronId;
  const others = fleet.ships.filter((each) => each.id !== shipId);
  const place = others.findIndex((each) => each.id === beforeId);
  fleet.ships = others.toSpliced(place < 0 ? others.length : place, 0, ship);
}

/** One place up or down among the ships of its squadron. */
export function shiftShip(fleet: FleetDocument, shipId: string, by: 1 | -1): void {
  const squadronId = shipOf(fleet, shipId)?.squadronId;
  const mates = fleet.ships.filter((ship) => ship.squadronId === squadronId);
  const place = mates.findIndex((ship) => ship.id === shipId) + by;
  if (mates[place]) moveShip(fleet, shipId, squadronId, mates[by > 0 ? place + 1 : place]?.id);
}

export function addSquadron(fleet: FleetDocument): string {
  const id = nextId('squadron', fleet.squadrons);
  fleet.squadrons.push({ id, name: `${capitalize(GAMES[fleet.game].groupWord)} ${fleet.squadrons.length + 1}` });
  return id;
}

/** Its ships stay in the fleet. */
export function disbandSquadron(fleet: FleetDocument, squadronId: string): void {
  fleet.squadrons = fleet.squadrons.filter((squadron) => squadron.id !== squadronId);
  for (const ship of fleet.ships) if (ship.squadronId === squadronId) delete ship.squadronId;
}

/** Makes a class the copy of another library design. */
export function relinkDesign(fleet: FleetDocument, designId: string, id: string): void {
  for (const design of fleet.designs) if (design.id === designId) design.id = id;
  for (const ship of fleet.ships) if (ship.designId === designId) ship.designId = id;
}
