import { cloneDeep, countBy, isEqual, pickBy, remove, takeRightWhile } from 'es-toolkit';
import { nextId } from '../../../core/fields';
import { MOST, type Load, type MunitionId, type Part, type Squadron, type Wing } from '../schema';
import type { ShipSpec } from '../ship/build';
import { countOf } from '../ship/parts';
import { capacityFor, roomForUsual, roomTaken, roundsIn, toppedUp, trimmed, type Store } from '../ship/stowage';
import { SQUADRON } from '../tables/craft';

export function setLoad({ loadout }: ShipSpec, part: string, load: Load): void {
  const rounds: Load = pickBy(load, (count) => count !== undefined && count > 0);
  const store = loadout.stores.find((each) => each.part === part);
  if (store) store.rounds = rounds;
  else loadout.stores.push({ part, rounds });
}

/** Leaves the store full of its usual round, whatever its size becomes. */
export function loadAsUsual({ loadout }: ShipSpec, part: string): void {
  remove(loadout.stores, (store) => store.part === part);
}

/** Changes one kind of round. The usual kind makes room for it and, in a store that was full, takes up what it frees. */
export function stow(draft: ShipSpec, store: Store, munition: MunitionId, count: number): void {
  const holding = (load: Load): Store => ({ ...store, load, used: roomTaken(load) });
  const wanted = { ...store.load, [munition]: count };
  if (munition === store.takes[0]) return setLoad(draft, store.part.id, wanted);
  const fitted = { ...wanted, ...trimmed({ ...holding(wanted), takes: store.takes.slice(0, 1) }) };
  setLoad(draft, store.part.id, roomForUsual(store) === 0 ? toppedUp(holding(fitted)) : fitted);
}

/** Changes one kind of round, and sizes the store to hold just its load. */
export function stowAndResize(draft: ShipSpec, store: Store, munition: MunitionId, count: number): void {
  const { id } = store.part;
  const load = { ...store.load, [munition]: count };
  for (const part of draft.blueprint.parts) if (part.id === id) part.capacity = capacityFor(store, roomTaken(load));
  if (roundsIn(load).every(([loaded]) => loaded === store.takes[0])) loadAsUsual(draft, id);
  else setLoad(draft, id, load);
}

export function setSetting({ loadout }: ShipSpec, part: string, value: string | undefined): void {
  remove(loadout.settings, (setting) => setting.part === part);
  if (value !== undefined) loadout.settings.push({ part, value });
}

export function addWing({ blueprint, loadout }: ShipSpec, hangar: string, quantity = 1): void {
  if (loadout.wings.length >= MOST.craft) return;
  const robot = blueprint.parts.some(({ id, variant }) => id === hangar && variant === 'rack');
  const id = nextId('wing', [...blueprint.parts, ...loadout.wings]);
  loadout.wings.push({ id, type: 'standard', mods: robot ? ['robot'] : [], quantity, hangar });
}

/** A squadron with no rack travels by itself, so it has FTL. */
export function addSquadron({ blueprint, loadout }: ShipSpec, rack?: string, like?: Squadron): void {
  if (loadout.squadrons.length >= MOST.craft) return;
  const id = nextId('squadron', [...blueprint.parts, ...loadout.squadrons]);
  const usual = { boats: Array<string>(SQUADRON.boats).fill('beam'), ftl: rack === undefined, ecm: 0 };
  loadout.squadrons.push({ ...(like ? cloneDeep(like) : usual), id, ...(rack !== undefined && { rack }) });
}

/** Gives a new hangar or rack craft like those of another. */
export function copyCraft(draft: ShipSpec, from: string, to: string): void {
  const { blueprint, loadout } = draft;
  for (const wing of loadout.wings.filter(({ hangar }) => hangar === from)) {
    const id = nextId('wing', [...blueprint.parts, ...loadout.wings]);
    if (loadout.wings.length < MOST.craft) loadout.wings.push({ ...cloneDeep(wing), id, hangar: to });
  }
  for (const squadron of loadout.squadrons.filter(({ rack }) => rack === from)) addSquadron(draft, to, squadron);
}

export function changeWing({ loadout }: ShipSpec, id: string, change: (wing: Wing) => void): void {
  loadout.wings.filter((wing) => wing.id === id).forEach(change);
}

export function changeSquadron({ loadout }: ShipSpec, id: string, change: (squadron: Squadron) => void): void {
  loadout.squadrons.filter((squadron) => squadron.id === id).forEach(change);
}

export function removeCraft({ loadout }: ShipSpec, id: string): void {
  remove(loadout.wings, (wing) => wing.id === id);
  remove(loadout.squadrons, (squadron) => squadron.id === id);
}

/** For a part that is taken out. */
export function forgetPart(draft: ShipSpec, id: string): void {
  loadAsUsual(draft, id);
  setSetting(draft, id, undefined);
  remove(draft.loadout.wings, (wing) => wing.hangar === id);
  remove(draft.loadout.squadrons, (squadron) => squadron.rack === id);
}

/** Takes so many wings off these rows, from the last row up. */
export function removeWings(draft: ShipSpec, which: (wing: Wing) => boolean, count: number): void {
  let left = count;
  for (const wing of draft.loadout.wings.filter(which).toReversed()) {
    const taken = Math.min(Math.max(0, left), wing.quantity);
    wing.quantity -= taken;
    left -= taken;
  }
  remove(draft.loadout.wings, (wing) => wing.quantity === 0);
}

/** Another row of wings: in a free hangar or, failing that, split off a row of several. */
export function addOtherWing(draft: ShipSpec): void {
  const { wings } = draft.loadout;
  const hangars = draft.blueprint.parts.filter(({ kind }) => kind === 'hangar');
  const free = hangars.find(({ id, quantity }) => countOf(wings.filter(({ hangar }) => hangar === id)) < quantity);
  const several = free ? undefined : wings.findLast(({ quantity }) => quantity > 1);
  const hangar = free?.id ?? several?.hangar ?? hangars[0]?.id;
  if (hangar === undefined || wings.length >= MOST.craft) return;
  if (several) several.quantity--;
  addWing(draft, hangar);
}

/** Another squadron: on a free rack or, failing that, alongside. */
export function addOtherSquadron(draft: ShipSpec): void {
  const aboard = countBy(draft.loadout.squadrons, ({ rack }) => `on ${rack}`);
  const racks = draft.blueprint.parts.filter(({ kind }) => kind === 'gunboatRack');
  addSquadron(draft, racks.find(({ id, quantity }) => (aboard[`on ${id}`] ?? 0) < quantity)?.id);
}

/** Fills a hangar's free places with more of its last wing. */
export function fillHangar(draft: ShipSpec, { id, quantity }: Pick<Part, 'id' | 'quantity'>): void {
  const aboard = draft.loadout.wings.filter((wing) => wing.hangar === id);
  const [free, last] = [quantity - countOf(aboard), aboard.at(-1)];
  if (free <= 0) return;
  if (last) last.quantity += free;
  else addWing(draft, id, free);
}

/** Fills a rack's free places with more of its last squadron. */
export function fillRack(draft: ShipSpec, { id, quantity }: Pick<Part, 'id' | 'quantity'>): void {
  const aboard = draft.loadout.squadrons.filter((squadron) => squadron.rack === id);
  for (let place = aboard.length; place < quantity; place++) addSquadron(draft, id, aboard.at(-1));
}

/** The last of these rows, and those just before it that hold the same craft. */
function lastAlike<Craft extends Wing | Squadron>(rows: Craft[]): Craft[] {
  const bare = (craft: Wing | Squadron): object => ({ ...craft, id: '', quantity: 0, foreign: '' });
  const [last] = rows.slice(-1).map(bare);
  return takeRightWhile(rows, (craft) => isEqual(bare(craft), last));
}

/**
 * After a row of hangars or racks changes in number, a full one stays full. It gives up only craft that filling it again
 * would bring back. Any others stay, with a finding, as it may grow again.
 */
export function matchCraft(draft: ShipSpec, part: Part, before: number): void {
  const { wings, squadrons } = draft.loadout;
  if (part.kind === 'hangar') {
    const inHangar = (wing: Wing): boolean => wing.hangar === part.id;
    const aboard = wings.filter(inHangar);
    const excess = countOf(aboard) - part.quantity;
    if (excess > 0) removeWings(draft, inHangar, Math.min(excess, countOf(lastAlike(aboard)) - 1));
    else if (countOf(aboard) >= before) fillHangar(draft, part);
  } else if (part.kind === 'gunboatRack') {
    const aboard = squadrons.filter((squadron) => squadron.rack === part.id);
    const kept = Math.max(part.quantity, aboard.length - lastAlike(aboard).length + 1);
    for (const { id } of aboard.slice(kept)) removeCraft(draft, id);
    if (aboard.length >= before) fillRack(draft, part);
  }
}
