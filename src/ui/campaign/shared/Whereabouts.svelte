<script lang="ts">
  import { moveFleet } from '../../../campaign/orders';
  import type { CampaignFleet } from '../../../campaign/schema';
  import Select from '../../controls/Select.svelte';
  import type { Office } from '../office.svelte';

  const { office, fleet, bare = false }: { office: Office; fleet: CampaignFleet; bare?: boolean } = $props();

  const places = $derived([
    { value: undefined, label: 'Under way' },
    ...office.now.campaign.bases.map(({ id, name }) => ({ value: id, label: `At ${name}` })),
  ]);

  function move(baseId: string | undefined): void {
    office.run(`Move ${fleet.name}`, (now) => moveFleet(now, fleet.id, baseId));
  }
</script>

<Select {bare} label="Where {fleet.name} is" value={fleet.baseId} options={places} onchange={move} />
