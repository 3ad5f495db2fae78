<!-- Picks a design of the campaign's or of the library's. -->
<script lang="ts">
  import type { Drawings } from '../../../campaign/schema';
  import Palette from '../../controls/Palette.svelte';
  import type { PickerItem } from '../../controls/types';
  import { chosenDesign, designChoices } from '../../fleet/design-choices';
  import { reporting } from '../../state/notices.svelte';
  import type { Office } from '../office.svelte';

  const { office, label, onpick }: { office: Office; label: string; onpick: (drawings: Drawings) => void } = $props();

  function choices(): (PickerItem & { own?: Drawings })[] {
    const { game, campaign, vessels } = office.now;
    const serving = new Map(Array.from(vessels.values(), ({ design, ship }) => [design, ship.evaluation.caption]));
    const own = campaign.designs
      .filter(({ id }) => serving.has(id))
      .map((design) => ({
        id: `:${design.id}`,
        name: design.name,
        group: 'In this campaign',
        note: serving.get(design.id),
        own: design,
      }));
    return [...own, ...designChoices(game)];
  }

  async function pick({ id, own }: ReturnType<typeof choices>[number]): Promise<void> {
    const design = own ?? (await chosenDesign(id));
    if (design) onpick(design);
  }
</script>

<Palette once align="start" {label} items={choices} onpick={(item) => reporting(() => pick(item))} />
