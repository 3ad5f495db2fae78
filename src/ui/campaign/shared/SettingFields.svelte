<script lang="ts">
  import { written } from '../../../campaign/ledger/entry';
  import { amountIn, type Setting } from '../../../games/logistics-contract';
  import Fields from '../../controls/Fields.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Select from '../../controls/Select.svelte';
  import type { Office } from '../office.svelte';

  const { office, group }: { office: Office; group: Setting['group'] } = $props();
  const { logistics, settings } = $derived(office.now);

  function set({ key, label }: Setting, value: string | number): void {
    office.edit(`Change ${label.toLowerCase()}`, (draft) => (draft.settings[key] = value));
  }
</script>

<Fields columns={3}>
  {#each logistics.settings.filter((each) => each.group === group) as setting (setting.key)}
    {const { key, label, help, unit } = $derived(setting)}
    {#if setting.kind === 'choice'}
      <Select
        {label}
        {help}
        value={String(settings[key])}
        options={setting.options}
        onchange={(value) => set(setting, value)}
      />
    {:else}
      <NumberField
        {label}
        {help}
        {unit}
        max={setting.max}
        decimal={setting.kind === 'amount'}
        value={amountIn(settings, key)}
        onchange={(whole, exactly) => set(setting, setting.kind === 'whole' ? whole : written(exactly))}
      />
    {/if}
  {/each}
</Fields>
