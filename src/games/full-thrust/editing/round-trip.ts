/** What a change of edition or race drops. */
import { cloneDeep } from 'es-toolkit';
import { build, times, type ShipSpec } from '../ship/build';
import { roundsIn } from '../ship/stowage';
import { clockwise, showArcs } from '../tables/arcs';
import { MUNITIONS } from '../tables/munitions';
import { setEdition } from './edition';
import { setRace } from './hull';

/** How many it has of each thing that such a change can touch, however its rows are arranged. */
function inventoryOf(spec: ShipSpec): Map<string, number> {
  const { parts, stores, construction } = build(spec);
  const inventory = new Map<string, number>();
  const add = (thing: string, count: number): void => void inventory.set(thing, (inventory.get(thing) ?? 0) + count);
  for (const { name, arcs, entry, capacity, quantity } of parts) {
    const facing = arcs.length > 0 && showArcs(construction.ring, clockwise(construction.ring, arcs));
    const size = entry?.capacity && `${entry.capacity.label.toLowerCase()} ${capacity}`;
    add([name, facing, size].filter(Boolean).join(', '), quantity);
  }
  for (const [munition, count] of stores.flatMap(({ load }) => roundsIn(load))) add(MUNITIONS[munition].name, count);
  add(spec.blueprint.drive.advanced ? 'Advanced drive' : 'Standard drive', 1);
  return inventory;
}

/** What the ship would lose, and what it would gain, by this change and a return to its present race and edition. */
export function lostForGood({ blueprint, fit, loadout, rules }: ShipSpec, change: (draft: ShipSpec) => void): string[] {
  const spec = { blueprint, fit, loadout, rules };
  const returned = cloneDeep(spec);
  change(returned);
  setRace(returned, blueprint.race);
  setEdition(returned, blueprint.edition);
  const [now, then] = [inventoryOf(spec), inventoryOf(returned)];
  const beyond = (verb: string, some: Map<string, number>, others: Map<string, number>): string[] => {
    const things = [...some].flatMap(([thing, count]) => {
      const more = count - (others.get(thing) ?? 0);
      return more > 0 ? times(more, thing) : [];
    });
    return things.length > 0 ? [`${verb}: ${things.join('; ')}`] : [];
  };
  return [...beyond('It would lose', now, then), ...beyond('It would gain', then, now)];
}
