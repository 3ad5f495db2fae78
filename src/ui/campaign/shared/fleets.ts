import type { FleetDocument } from '../../../fleet/documents';
import type { GameId } from '../../../games/catalogue';
import type { PickerItem } from '../../controls/types';
import { documentOf } from '../../state/documents';
import { library } from '../../state/library.svelte';
import { reporting } from '../../state/notices.svelte';

/** The library's fleets of one game, the player's own first. */
export function fleetChoices(game: GameId): PickerItem[] {
  return library.summaries
    .filter((each) => each.kind === 'fleet' && each.game === game)
    .map(({ id, name, caption, price }) => ({
      id,
      name,
      group: library.isStarter(id) ? 'Starters' : 'Yours',
      note: caption,
      aside: price,
    }));
}

export function withFleet(id: string, use: (fleet: FleetDocument) => void): void {
  void reporting(async () => {
    const fleet = await documentOf(id);
    if (fleet?.kind === 'fleet') use(fleet);
  });
}
