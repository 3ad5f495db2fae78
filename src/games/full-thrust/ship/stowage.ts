import { pick, sumBy } from 'es-toolkit';
import { ratio } from '../../../core/exact';
import type { Holder } from '../../../core/holder';
import { MOST, type Load, type Loadout, type MunitionId } from '../schema';
import { CONTINUUM_WINGS, GUNBOATS, SQUADRON } from '../tables/craft';
import { lookUp } from '../tables/kind';
import { MUNITIONS } from '../tables/munitions';
import { boatMunition, boatName, wingPoints } from './craft';
import type { FittedPart, FittedSquadron, FittedWing } from './details';

/** A magazine or minelayer, and what the loadout puts in it. */
export interface Store {
  part: FittedPart;
  takes: readonly MunitionId[];
  unit: string;
  room: number;
  used: number;
  load: Load;
}

export function roundsIn(load: Load): [MunitionId, number][] {
  return (Object.entries(load) as [MunitionId, number][]).filter(([, rounds]) => rounds > 0);
}

export function roomTaken(load: Load): number {
  return sumBy(roundsIn(load), ([munition, rounds]) => MUNITIONS[munition].room * rounds);
}

export function storesOf(parts: readonly FittedPart[], loadout: Loadout): Store[] {
  const loads = new Map(loadout.stores.map(({ part, rounds }) => [part, rounds]));
  return parts.flatMap((part) => {
    if (!part.entry?.store) return [];
    const { takes, unit, room: each = 1 } = part.entry.store;
    const room = part.capacity * each * part.quantity;
    const full = takes.slice(0, 1).map((usual) => [usual, Math.floor(room / MUNITIONS[usual].room)]);
    const load: Load = loads.get(part.id) ?? Object.fromEntries(full);
    return [{ part, takes, unit, room, used: roomTaken(load), load }];
  });
}

/** The load cut down to the room, from the usual round up, so that the rounds picked on purpose stay. */
export function trimmed({ load, room, used, takes }: Store): Load {
  const kept = { ...load };
  let excess = used - room;
  for (const munition of takes) {
    const { room: each, lot = 1 } = MUNITIONS[munition];
    const out = Math.min(kept[munition] ?? 0, Math.max(0, Math.ceil(excess / (each * lot)) * lot));
    kept[munition] = (kept[munition] ?? 0) - out;
    excess -= out * each;
  }
  return pick(kept, takes);
}

/** How many more of its usual round the store has room for. Two-stage salvos share a magazine with no other. */
export function roomForUsual({ takes: [usual], load, room, used }: Store): number {
  if (!usual || load.twoStageSalvo) return 0;
  const { room: each, lot = 1 } = MUNITIONS[usual];
  return Math.max(0, Math.floor((room - used) / (each * lot)) * lot);
}

/** The load, with the room that is left filled with the usual round. */
export function toppedUp(store: Store): Load {
  const { takes, load } = store;
  const [usual] = takes;
  return usual ? { ...load, [usual]: Math.min(MOST.rounds, (load[usual] ?? 0) + roomForUsual(store)) } : load;
}

/** The least capacity that holds this much. */
export function capacityFor({ part }: Store, used: number): number {
  return Math.min(MOST.capacity, Math.ceil(used / (part.entry?.store?.room ?? 1) / part.quantity));
}

function storeHolder({ part, takes, unit, room, load }: Store): Holder {
  const { id, entry } = part;
  // The 2nd edition's minelayer has a second holder, for the mines that come with it.
  const name = entry?.shots ? `${part.name}, advanced mines` : part.name;
  const kinds = takes.map((kind) => ({ munition: MUNITIONS[kind], room: MUNITIONS[kind].room }));
  return { id, part: id, name, kind: 'magazine', capacity: room, unit, takes: kinds, load };
}

/** A one-shot weapon is bought again whole. A player's own system reloads free, since it has no price for a round. */
function shotHolders({ id, name, kind, variant, quantity, points, entry, custom }: FittedPart): Holder[] {
  if (!entry?.shots) return [];
  const own = custom
    ? { id: `custom:${custom.id}`, name: `${name} round`, price: 0 }
    : { id: ['shot', kind, variant].filter(Boolean).join(':'), name, price: points };
  const munition = entry.shotsOf ? MUNITIONS[entry.shotsOf] : own;
  const capacity = entry.shots * quantity;
  const takes = [{ munition, room: 1 }];
  return [
    {
      id: `${id}/shots`,
      part: id,
      name,
      kind: 'ready',
      capacity,
      unit: 'shots',
      takes,
      load: { [munition.id]: capacity },
    },
  ];
}

type Craft = Holder['takes'][number] & { count: number };

export function fighters(wing: FittedWing): Craft {
  // The 2nd edition's fighters come with their bay, so a lost one is replaced at the later editions' price.
  const price = ratio(wingPoints(wing, CONTINUUM_WINGS), wing.craft);
  const munition = { id: wing.munition, name: wing.name, price };
  return { munition, room: ratio(1, wing.craft), count: wing.craft * wing.quantity };
}

export function gunboat(type: string): Craft {
  const munition = { id: boatMunition(type), name: boatName(type), price: lookUp(GUNBOATS, type)?.points ?? 0 };
  return { munition, room: 1, count: 1 };
}

const gunboats = ({ boats }: FittedSquadron): Craft[] => boats.map(gunboat);

function craftHolder(
  { id, name }: { id: string; name: string },
  capacity: number,
  unit: string,
  craft: Craft[],
): Holder {
  const takes = new Map(craft.map(({ munition, room }) => [munition.id, { munition, room }]));
  const load: Record<string, number> = {};
  for (const { munition, count } of craft) load[munition.id] = (load[munition.id] ?? 0) + count;
  return { id, part: id, name, kind: 'hangar', capacity, unit, takes: [...takes.values()], load };
}

function craftHolders(parts: readonly FittedPart[], wings: FittedWing[], squadrons: FittedSquadron[]): Holder[] {
  const aboard = parts.flatMap((part) => {
    if (part.kind === 'hangar') {
      return craftHolder(part, part.quantity, 'wings', wings.filter(({ hangar }) => hangar === part.id).map(fighters));
    }
    if (part.kind !== 'gunboatRack') return [];
    const boats = squadrons.filter(({ rack }) => rack === part.id).flatMap(gunboats);
    return craftHolder(part, SQUADRON.boats * part.quantity, 'boats', boats);
  });
  const alongside = squadrons.filter(({ rack }) => rack === undefined);
  return [
    ...aboard,
    ...alongside.map((squadron) => craftHolder(squadron, SQUADRON.boats, 'boats', gunboats(squadron))),
  ];
}

export function holdersOf(ship: {
  parts: FittedPart[];
  stores: Store[];
  wings: FittedWing[];
  squadrons: FittedSquadron[];
}): Holder[] {
  const { parts, stores, wings, squadrons } = ship;
  return [
    ...parts.flatMap(shotHolders),
    ...stores.filter(({ room, used }) => room + used > 0).map(storeHolder),
    ...craftHolders(parts, wings, squadrons),
  ];
}
