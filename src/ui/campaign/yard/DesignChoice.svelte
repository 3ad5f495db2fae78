<!-- Picks a design of the campaign's or of the library's, for a ship of this fleet. -->
<script lang="ts">
  import type { CampaignFleet, Drawings } from '../../../campaign/schema';
  import { designsInUse } from '../../../campaign/situation';
  import { newFleet } from '../../../fleet/create';
  import { designOf } from '../../../fleet/roster-edits';
  import Palette from '../../controls/Palette.svelte';
  import type { PickerItem } from '../../controls/types';
  import { chosenDesign, designChoices, faultInFleet } from '../../fleet/design-choices';
  import { reporting } from '../../state/notices.svelte';
  import type { Office } from '../office.svelte';

  interface Props {
    office: Office;
    fleet: CampaignFleet;
    label: string;
    /** What the yard asks for one of the campaign's designs, if not its list price. */
    priceOf?: (design: Drawings) => string;
    onpick: (drawings: Drawings) => void;
  }

  const { office, fleet, label, priceOf, onpick }: Props = $props();
  const { game } = $derived(office.now);

  /** Keeps the ids of the campaign's designs apart from the library's. */
  const OWN = ':';

  /** A fleet with these rules and the campaign's designs. */
  const asFleet = $derived.by(() => {
    const designs = designsInUse(office.now).map((each) => ({ ...each, id: OWN + each.id }));
    return { ...newFleet(game, fleet.id, fleet.rules), designs };
  });

  function choices(): PickerItem[] {
    return designChoices(game, asFleet).map((item) => {
      const own = designOf(asFleet, item.id);
      return own ? { ...item, group: 'In this campaign', aside: priceOf?.(own) ?? item.aside } : item;
    });
  }

  async function pick(id: string): Promise<void> {
    const design = await chosenDesign(id, asFleet);
    if (design) onpick(design);
  }
</script>

<Palette
  once
  align="start"
  {label}
  items={choices}
  faultOf={(id) => faultInFleet(game, asFleet, id)}
  onpick={({ id }) => reporting(() => pick(id))}
/>
