/** Changes to one ship of a draft fleet: its class, its fit and its loadouts. */
import { pick } from 'es-toolkit';
import { current, isDraft, original, produce, type Draft } from 'immer';
import { LIMITS, nextId } from '../core/fields';
import { numberedName } from '../core/unused-name';
import type { Entry, Game, Spec } from '../games/contract';
import { designCopy } from './create';
import type { Design, FleetDocument, FleetShip } from './documents';
import { carriedBy, entryOf, specOf } from './evaluate';
import { designOf, shipOf } from './roster-edits';
import { findingKey, type SharedFinding } from './shared-findings';

function plain<T>(value: T): T {
  return isDraft(value) ? (current(value as Draft<T>) as T) : value;
}

function specIn(fleet: FleetDocument, ship: FleetShip | undefined): Spec | undefined {
  const design = designOf(fleet, ship?.designId);
  return design && ship && specOf(plain(design), plain(fleet.rules), plain(ship));
}

/** No other loadout of the class has it, since `copyToSisters` takes a namesake to be an earlier copy. */
function nextLoadoutName(fleet: FleetDocument, ship: FleetShip): string {
  const { ships } = (isDraft(fleet) && original(fleet)) || fleet;
  const sisters = [ship, ...ships.filter(({ designId }) => designId === ship.designId)];
  const kept = sisters.flatMap(({ loadouts }) => loadouts);
  return numberedName('Loadout', kept);
}

/** Keeps a loadout under a new name and carries it. By default it starts as the one now carried. */
export function addLoadout(fleet: FleetDocument, shipId: string, loadout?: unknown, name?: string): void {
  const ship = shipOf(fleet, shipId);
  if (!ship || ship.loadouts.length >= LIMITS.loadouts) return;
  const id = nextId('loadout', ship.loadouts);
  ship.loadouts.push({
    id,
    name: name ?? nextLoadoutName(fleet, ship),
    loadout: loadout ?? specIn(fleet, ship)?.loadout,
  });
  ship.loadoutId = id;
}

export function carryLoadout(ship: FleetShip, loadoutId: string | undefined): void {
  if (loadoutId === undefined) delete ship.loadoutId;
  else ship.loadoutId = loadoutId;
}

export function removeLoadout(ship: FleetShip, loadoutId: string): void {
  ship.loadouts = ship.loadouts.filter((each) => each.id !== loadoutId);
  if (ship.loadoutId === loadoutId) delete ship.loadoutId;
}

/** Brings a class's other fits and loadouts, its standard ones included, into step with a change to one ship. */
function keepInStep(game: Game, fleet: FleetDocument, design: Design, before: Spec, done: Spec): void {
  const edit = game.forSisters?.(before, done);
  if (!edit) return;
  const ships = fleet.ships.filter(({ designId }) => designId === design.id);
  for (const ship of [undefined, ...ships]) {
    const fit = plain(ship?.fit ?? design.fit);
    const formerFit = fit === done.fit ? before.fit : fit;
    for (const keeper of ship?.loadouts ?? [design]) {
      const loadout = plain(keeper.loadout);
      // An edit that changed a loadout has seen to that one itself.
      if (loadout === done.loadout && loadout !== before.loadout) continue;
      keeper.loadout = produce({ ...done, fit, loadout }, (draft) => void edit(draft, formerFit)).loadout;
    }
  }
  for (const keeper of [design, ...ships]) {
    const fit = plain(keeper.fit);
    if (fit !== undefined && fit !== done.fit)
      keeper.fit = produce({ ...done, fit }, (draft) => void edit(draft, fit)).fit;
  }
}

/** A ship with no sisters, once changed. Its loadout keeps in step with its class and fit, as it would in a fleet. */
export function changedAlone(game: Game, ship: Spec, change: (draft: Spec) => void): Spec {
  const before = pick(ship, ['blueprint', 'fit', 'loadout', 'rules']);
  const after = produce(before, (draft) => void change(draft));
  const edit = after.loadout === before.loadout && game.forSisters?.(before, after);
  return edit ? { ...after, loadout: produce(after, (draft) => void edit(draft, before.fit)).loadout } : after;
}

/**
 * Edits one ship's spec and stores each part where it belongs. The blueprint is the class's and the rules are the
 * fleet's. A fit or loadout becomes the ship's own, unless it changed along with the blueprint (a new magazine, filled),
 * which is a change to the class's standard.
 */
export function editShip(
  game: Game,
  fleet: FleetDocument,
  shipId: string,
  change: (draft: Spec) => void,
  newLoadoutName?: string,
): void {
  const ship = shipOf(fleet, shipId);
  const design = designOf(fleet, ship?.designId);
  const before = specIn(fleet, ship);
  if (!ship || !design || !before) return;
  const after = produce(before, (draft) => void change(draft));
  const wholeClass = after.blueprint !== before.blueprint;
  if (wholeClass) design.blueprint = after.blueprint;
  if (after.rules !== before.rules) fleet.rules = after.rules;
  if (after.fit !== before.fit) (wholeClass && ship.fit === undefined ? design : ship).fit = after.fit;
  if (after.loadout !== before.loadout) {
    const holder = carriedBy(ship) ?? (wholeClass ? design : undefined);
    if (holder) holder.loadout = after.loadout;
    else addLoadout(fleet, shipId, after.loadout, newLoadoutName);
  }
  if (wholeClass || after.fit !== before.fit) keepInStep(game, fleet, design, before, after);
}

/** Each ship takes its own fix of this name, unless one that changed the class has mended it already. */
export function fixSisters(game: Game, fleet: FleetDocument, { finding, ships }: SharedFinding, label: string): void {
  for (const { id, designId } of ships) {
    const [design, ship] = [plain(designOf(fleet, designId)), plain(shipOf(fleet, id))];
    const findings = design ? entryOf(game, design, plain(fleet.rules), ship).evaluation.findings : [];
    const own = findings.find((each) => findingKey(each) === findingKey(finding));
    const fix = own?.fixes?.find((each) => each.label === label);
    if (fix) editShip(game, fleet, id, (draft) => fix.apply(draft));
  }
}

/** These designs with their copies of any of those classes renewed, as a carrier's of its craft. */
function following(game: Game, rules: unknown, designs: Design[], classes: readonly Design[]): Design[] {
  const entryFor = (id: string): Entry | undefined => {
    const design = classes.find((each) => each.id === id);
    return design && entryOf(game, design, rules);
  };
  return game.updateCopies
    ? produce({ rules, designs }, (draft) => game.updateCopies?.(draft, entryFor)).designs
    : designs;
}

/** A library design as this fleet would take it: its craft are those of the fleet's own list. */
export function asInFleet(game: Game, fleet: FleetDocument, design: Design): Design {
  const [taken = design] = following(game, plain(fleet.rules), [designCopy(design)], plain(fleet.designs));
  return designCopy(taken);
}

/** Replaces the fleet's copy of a design. Its ships keep their own fits and loadouts, as far as those still apply, and its carriers follow it. */
export function updateDesign(game: Game, fleet: FleetDocument, design: Design): void {
  const old = plain(designOf(fleet, design.id));
  if (!old) return;
  const copy = asInFleet(game, fleet, design);
  fleet.designs = fleet.designs.map((each) => (each.id === design.id ? copy : each));
  const rules = plain(fleet.rules);
  keepInStep(game, fleet, copy, specOf(old, rules), specOf(copy, rules));
  fleet.designs = following(game, rules, fleet.designs.map(plain), [copy]);
}

/** Every other ship of the class takes this one's fit and loadout. Their other named loadouts follow the new fit. */
export function copyToSisters(game: Game, fleet: FleetDocument, shipId: string): void {
  const model = plain(shipOf(fleet, shipId));
  const spec = specIn(fleet, model);
  if (!model || !spec) return;
  const carried = carriedBy(model);
  for (const sister of fleet.ships.filter((ship) => ship.designId === model.designId && ship.id !== shipId)) {
    const { fit } = specIn(fleet, sister) ?? spec;
    const edit = game.forSisters?.({ ...spec, fit }, spec);
    if (edit) {
      for (const kept of sister.loadouts)
        kept.loadout = produce({ ...spec, loadout: plain(kept.loadout) }, (draft) => void edit(draft, fit)).loadout;
    }
    if (model.fit === undefined) delete sister.fit;
    else sister.fit = model.fit;
    const namesake = sister.loadouts.find((each) => each.name === carried?.name);
    if (carried && namesake) namesake.loadout = carried.loadout;
    carryLoadout(sister, namesake?.id);
    if (carried && !namesake) addLoadout(fleet, sister.id, carried.loadout, carried.name);
  }
}
