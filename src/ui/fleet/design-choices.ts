import { sortBy } from 'es-toolkit';
import type { Design, FleetDocument } from '../../fleet/documents';
import { entryOf } from '../../fleet/evaluate';
import { isError } from '../../core/finding';
import { showWithUnit } from '../../core/total';
import { designOf } from '../../fleet/roster-edits';
import type { Game } from '../../games/contract';
import type { PickerItem } from '../controls/types';
import { library } from '../state/library.svelte';

/**
 * The designs to pick from, those of this family first. One that joins the fleet keeps its place in the list, so that it
 * can be clicked again.
 */
export function designChoices(game: Game, fleet?: FleetDocument, family?: string): PickerItem[] {
  const items = new Map<string, PickerItem>();
  const listed = library.summaries.filter((each) => each.game === game.id && each.kind === 'design');
  for (const { id, name, caption, price, tags } of sortBy(listed, [
    (each) => Number(library.isStarter(each.id)),
    (each) => Number(each.family !== family),
  ])) {
    const group = library.isStarter(id) ? 'Starter designs' : 'Your designs';
    items.set(id, { id, name, group, note: caption, keywords: [caption, ...tags].join(' '), aside: price });
  }
  const onlyHere: PickerItem[] = [];
  for (const design of fleet?.designs ?? []) {
    const { id, name } = design;
    const { caption, price } = entryOf(game, design, fleet?.rules).evaluation;
    const copy = { id, name, note: caption, aside: showWithUnit(game.price(fleet?.rules), price) };
    if (items.has(id)) items.set(id, { ...items.get(id), ...copy });
    else onlyHere.push({ ...copy, group: 'Only in this fleet', keywords: caption });
  }
  return [...onlyHere, ...items.values()];
}

export async function chosenDesign(
  id: string,
  fleet?: FleetDocument,
  read: 'load' | 'peek' = 'load',
): Promise<Design | undefined> {
  const own = fleet && designOf(fleet, id);
  if (own) return own;
  const document = await library[read](id);
  return document?.kind === 'design' ? document : undefined;
}

/** The first rule that a ship of this design would break under the fleet's rules. */
export async function faultInFleet(game: Game, fleet: FleetDocument, id: string): Promise<string | undefined> {
  const design = await chosenDesign(id, fleet, 'peek');
  const findings = design ? entryOf(game, design, fleet.rules).evaluation.findings : [];
  return findings.find(isError)?.message;
}
