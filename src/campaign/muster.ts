import { isEqual } from 'es-toolkit';
import { exact } from '../core/exact';
import { LIMITS, nextId } from '../core/fields';
import { grouped } from '../core/grouped';
import { InputError } from '../core/input-error';
import { plural } from '../core/words';
import { hullCount, type Design, type FleetDocument } from '../fleet/documents';
import { checkFleet, entryOf, hullsByRow } from '../fleet/evaluate';
import type { Entry, Ship } from '../games/contract';
import { titleOf } from '../games/title';
import { written, type Change } from './ledger/entry';
import { post, type NewEntry, type Posting } from './ledger/post';
import type { CampaignDocument, Drawings, Hull } from './schema';
import { everAfloat, firstDesigns, vesselIn, type Situation } from './situation';
import { firstLoad } from './supply/loading';
import { isGone, type Vessel } from './vessel';

/** The campaign's own copy of a design, which is added to `designs` unless an equal one is there. */
export function copyOf(designs: Design[], { name, blueprint, fit, loadout }: Drawings): Design {
  const equal = designs.find((each) => each.name === name && isEqual(each, { ...each, blueprint, fit, loadout }));
  if (equal) return equal;
  const copy = { id: nextId('design', designs), name, notes: '', blueprint, fit, loadout };
  designs.push(copy);
  return copy;
}

export function newShipIds({ ships, bases }: CampaignDocument, count: number): string[] {
  if (ships.length + count > LIMITS.ships)
    throw new InputError(`A campaign holds at most ${plural(LIMITS.ships, 'ship')}.`);
  const taken = new Set([...ships, ...bases].map((each) => each.id));
  const candidates = Array.from({ length: taken.size + count }, (_, index) => `ship-${index + 1}`);
  return candidates.filter((id) => !taken.has(id)).slice(0, count);
}

/** A refit does not change what a ship was built to. One that was given up on the slip was never built. */
function builtTo(situation: Situation, blueprint: Ship['blueprint']): Vessel[] {
  const { campaign, vessels } = situation;
  const alike = new Set(campaign.designs.filter((each) => isEqual(each.blueprint, blueprint)).map((each) => each.id));
  const [first, served] = [firstDesigns(situation), everAfloat(situation)];
  return [...vessels.values()].filter(
    ({ id, status }) => alike.has(first.get(id) ?? '') && (status === 'building' || served.has(id)),
  );
}

/** How many ships the campaign has had to this blueprint. */
export function sistersOf(situation: Situation, blueprint: Ship['blueprint']): number {
  return builtTo(situation, blueprint).length;
}

/** A ship at a later ship's price, if none of its class has paid in full. */
function sisterWithoutFirst(situation: Situation, blueprint: Ship['blueprint']): Vessel | undefined {
  const isCheap = ({ ship, listed, value }: Vessel): boolean => {
    const first = exact(situation.logistics.value(ship, 0, listed));
    return value.lt(first) && first.gt(exact(situation.logistics.value(ship, 1, listed)));
  };
  const sisters = builtTo(situation, blueprint);
  return sisters.every(isCheap) ? sisters.find((each) => !isGone(each)) : undefined;
}

/** A later ship is cheaper only because the first pays in full, so no change to a ship on the slip may leave it without one. */
export function checkFirstOfClass(before: Situation, after: Situation, id: string): void {
  const [was, is] = [vesselIn(before, id), vesselIn(after, id)];
  if (was.status !== 'building' && is.status !== 'building') return;
  const sister = sisterWithoutFirst(after, is.ship.blueprint);
  if (!sister || sisterWithoutFirst(before, is.ship.blueprint)) return;
  const advice =
    sister === is
      ? 'The first of its class has been given up: bring that back first, or order afresh.'
      : `Finish ${is.name}, or first take back or strike off ${sister.name}.`;
  throw new InputError(`${sister.name} was ordered at the price of a later ship of the class. ${advice}`);
}

/** Posts an entry that brings ships into service, with their first load. */
export function commission(before: Situation, draft: NewEntry, alongWith?: Posting['alongWith']): Situation {
  const empty = post(before, draft, { alongWith });
  const vessels = (draft.changes ?? []).map((change) => vesselIn(empty, change.ship));
  return post(before, { ...draft, moves: firstLoad(empty, vessels) }, { alongWith });
}

interface Arrival {
  row: string;
  ship: Ship;
  hull: Hull;
  design: Design;
  sisters: number;
  listed: Design[];
}

/** Puts craft that a fleet lists aboard the ships that carry them. */
function berthCraft({ logistics }: Situation, entries: Entry[], rules: unknown, arrivals: Arrival[]): void {
  const byRow = (): Map<string, Arrival[]> => grouped(arrivals, ({ row }) => row);
  const [hosts, waiting] = [byRow(), byRow()];
  const taken = new Map<string, number>();
  for (const { row, count, host } of logistics.carried?.(entries, rules) ?? []) {
    const key = `${host.row}/${host.berth}`;
    for (const craft of waiting.get(row)?.splice(0, count) ?? []) {
      const place = taken.get(key) ?? 0;
      taken.set(key, place + 1);
      const parent = hosts.get(host.row)?.[Math.floor(place / host.each)];
      if (!parent) continue;
      craft.hull.parentId = parent.hull.id;
      parent.listed.push(craft.design);
    }
  }
}

/** Copies a fleet into the campaign, one record a hull. Its ships are already paid for. */
export function muster(before: Situation, source: FleetDocument, baseId = before.campaign.bases[0]?.id): Situation {
  const { game, logistics, campaign } = before;
  const fleet = {
    id: nextId('fleet', campaign.fleets),
    name: source.name,
    rules: source.rules,
    ...(baseId && { baseId }),
  };
  const ids = newShipIds(campaign, hullCount(source)).values();
  const designs = [...campaign.designs];
  const rows = new Map(source.ships.map((row) => [row.id, row]));
  const built = new Map<Ship['blueprint'], number>();
  const { entries } = checkFleet(game, source);
  const hulls = hullsByRow(entries);
  const arrivals = entries.flatMap((entry, place) => {
    const { loadouts = [], loadoutId } = rows.get(entry.id) ?? {};
    const loadout = source.designs.find((each) => each.id === entry.designId)?.loadout;
    const design = copyOf(designs, { ...entry, name: entry.className, loadout });
    return (hulls[place] ?? []).map((ship) => {
      const sisters = built.get(ship.blueprint) ?? sistersOf(before, ship.blueprint);
      built.set(ship.blueprint, sisters + 1);
      const hull = {
        id: ids.next().value as string,
        name: titleOf(ship),
        fleetId: fleet.id,
        loadouts,
        ...(loadoutId && { loadoutId }),
      };
      return { row: entry.id, ship, hull, design, sisters, listed: [] };
    });
  });
  berthCraft(before, entries, source.rules, arrivals);
  const changes = arrivals.map(({ ship, hull, design, sisters, listed }): Change => {
    const status = logistics.isLaidUp?.(ship) ? 'laid-up' : 'active';
    // By its design, as for a new ship and a refit: its own loadout can be changed at any time.
    const value = logistics.value(entryOf(game, design, source.rules), sisters, listed);
    return { ship: hull.id, status, design: design.id, value: written(value) };
  });
  const firstYear = campaign.fleets.length === 0 ? logistics.year?.of(source.rules) : undefined;
  const settings = { ...(firstYear !== undefined && { firstYear }), ...campaign.settings };
  return commission(
    before,
    { kind: 'muster', text: `${fleet.name} joins with ${plural(arrivals.length, 'ship')}`, changes },
    {
      settings,
      fleets: [...campaign.fleets, fleet],
      designs,
      ships: [...campaign.ships, ...arrivals.map(({ hull }) => hull)],
    },
  );
}
