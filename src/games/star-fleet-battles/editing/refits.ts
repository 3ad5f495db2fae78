import { isEqual, maxBy, range, remove } from 'es-toolkit';
import { plasmaChoiceOn } from '../house-rules/plasma-options/launchers';
import type { Blueprint, Part, SfbSpec } from '../schema';
import { kindOf } from '../ship/boxes';
import { rackTakes } from '../ship/racks';
import type { System } from '../tables/systems';
import { belongsTo, copyOf, renamed, resetRack, setMember, setPlasmaOption } from './edits';

// What was chosen for a box passes to the box that a refit puts in its place. It is copied, since a ship without the
// refit may share the loadout. Having chosen nothing passes too, but what the other box could never have had is kept.

interface Box {
  id: string;
  system: System;
}

/** A box, and the one that takes its place. */
export type Succession = [old: Box, next: Box];

/** Pairs each group that goes with the likest of its sort that comes, box for box. */
export function successions(going: readonly Part[], coming: readonly Part[], hull: Blueprint): Succession[] {
  const systemOf = ({ kind }: Part): System => kindOf(kind, hull).system;
  const sortOf = (part: Part): string => (systemOf(part).rack ? 'rack' : systemOf(part).plasma ? 'plasma' : part.kind);
  const box = (part: Part, place: number): Box => ({ id: `${part.id}.${place}`, system: systemOf(part) });
  const unpaired = [...coming];
  return going.flatMap((old) => {
    const next = maxBy(
      unpaired.filter((each) => sortOf(each) === sortOf(old)),
      ({ arcs, count }) => 2 * Number(isEqual(arcs, old.arcs)) + Number(count === old.count),
    );
    if (!next) return [];
    setMember(unpaired, next, false);
    return range(1, Math.min(old.count, next.count) + 1).map((place): Succession => [
      box(old, place),
      box(next, place),
    ]);
  });
}

/** A mech link, and a plasma option that the new launcher may have. */
function passFit({ fit }: SfbSpec, [old, next]: Succession): void {
  setMember(fit.mechLinks, next.id, fit.mechLinks.includes(old.id));
  const [choice, own] = [old, next].map(({ id }) => fit.plasmaOptions.find(({ launcher }) => launcher === id));
  const keepsOwn = !choice && own && !plasmaChoiceOn(old.system.plasma, own);
  if (!keepsOwn) setPlasmaOption(fit, next.id, plasmaChoiceOn(next.system.plasma, choice));
}

/** A rack's load, if it fits, and a launcher's own missiles. */
export function passLoads({ loadout, rules }: SfbSpec, [old, next]: Succession): void {
  const [load, own] = [old, next].map(({ id }) => loadout.racks.find(({ rack }) => rack === id));
  const keepsOwn = own && !rackTakes(old.system.rack, own, rules.year);
  if (!keepsOwn && (!load || rackTakes(next.system.rack, load, rules.year))) {
    resetRack(loadout, next.id);
    if (load) loadout.racks.push({ ...copyOf(load), rack: next.id });
  }

  const missiles = copyOf(loadout.missiles.filter(({ id }) => belongsTo(id, old.id)));
  const trades = copyOf(loadout.droneTrades.filter(({ missile }) => belongsTo(missile, old.id)));
  remove(loadout.missiles, ({ id }) => belongsTo(id, next.id));
  remove(loadout.droneTrades, ({ missile }) => belongsTo(missile, next.id));
  loadout.missiles.push(...missiles.map((each) => ({ ...each, id: renamed(each.id, old.id, next.id) })));
  loadout.droneTrades.push(...trades.map((each) => ({ ...each, missile: renamed(each.missile, old.id, next.id) })));
}

/** For the ship whose boxes change. Its bought ASMs move, since each is bought once. */
export function passChoices(draft: SfbSpec, pairs: readonly Succession[]): void {
  for (const pair of pairs) {
    passFit(draft, pair);
    passLoads(draft, pair);
    for (const each of draft.loadout.extraMissiles) each.place = renamed(each.place, pair[0].id, pair[1].id);
  }
}

/** For a ship that has just taken the refit, or given it up. `blueprint` is one that has the refit. */
export function passRefit(draft: SfbSpec, refit: string, taken: boolean, blueprint = draft.blueprint): void {
  const removed = blueprint.parts.filter(({ removedBy }) => removedBy === refit);
  const added = blueprint.parts.filter(({ addedBy }) => addedBy === refit);
  const pairs = successions(removed, added, blueprint);
  passChoices(draft, taken ? pairs : pairs.map(([old, next]) => [next, old]));
}

/** The ship takes the refit, or goes without it. */
export function setRefit(draft: SfbSpec, refit: string, taken: boolean): void {
  if (draft.fit.refits.includes(refit) === taken) return;
  setMember(draft.fit.refits, refit, taken);
  passRefit(draft, refit, taken);
}
