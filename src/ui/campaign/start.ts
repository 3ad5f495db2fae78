import { newCampaign } from '../../campaign/schema';
import { LIMITS } from '../../core/fields';
import type { AnyDocument } from '../../files/document';
import { loadGame } from '../../games/registry';
import { create } from '../state/documents';
import { newId } from '../state/library.svelte';

/** The fleet that each new campaign's first page offers, by the campaign's id. */
export const firstFleets = new Map<string, string>();

export async function startCampaign(fleet: AnyDocument): Promise<void> {
  const campaign = newCampaign(await loadGame(fleet.game), newId(), `${fleet.name} campaign`.slice(0, LIMITS.name));
  firstFleets.set(campaign.id, fleet.id);
  await create(campaign);
}
