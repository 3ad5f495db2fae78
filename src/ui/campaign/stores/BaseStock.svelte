<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { stockTable } from '../../../campaign/reports/tables';
  import { LARGEST_YARD, type Base } from '../../../campaign/schema';
  import { isBaseUsed } from '../../../campaign/supply/stores';
  import Button from '../../controls/Button.svelte';
  import DataTable from '../../controls/DataTable.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import TextField from '../../controls/TextField.svelte';
  import { setFields, type Office } from '../office.svelte';

  const { office, base }: { office: Office; base: Base } = $props();

  const KINDS = [
    { value: 'base' as const, label: 'Base' },
    { value: 'depot' as const, label: 'Depot' },
  ];
  const { yardRoom } = $derived(office.now.logistics);
  const table = $derived(stockTable(office.shown, base));

  function change(label: string, fields: Partial<Base>): void {
    office.edit(label, ({ bases }) =>
      setFields(
        bases.find(({ id }) => id === base.id),
        fields,
      ),
    );
  }

  function remove(): void {
    if (isBaseUsed(office.now, base)) office.refusal = `${base.name} is in the ledger or has ships at it, so it stays.`;
    else office.edit(`Remove ${base.name}`, (draft) => (draft.bases = draft.bases.filter(({ id }) => id !== base.id)));
  }
</script>

<div class="base" role="group" aria-label={base.name}>
  <div class="top">
    <span class="name">
      <TextField
        inPlace
        label="Name of the {base.kind}"
        value={base.name}
        onchange={(name) => change('Rename', { name })}
      />
    </span>
    <Segmented
      bare
      label="Kind of {base.name}"
      value={base.kind}
      options={KINDS}
      onchange={(kind) => change(`Make it a ${kind}`, { kind })}
    />
    <Button small icon={X} label="Remove {base.name}" onclick={remove} />
  </div>
  {#if yardRoom && base.kind === 'base'}
    <p class="cluster">
      <span class="hint" aria-hidden="true">Yard capacity</span>
      <NumberField
        bare
        width={130}
        label="Yard capacity of {base.name}"
        help={yardRoom.help}
        placeholder="No limit"
        unit={yardRoom.unit}
        max={LARGEST_YARD}
        value={base.capacity}
        onchange={(capacity) => change('Change the yard’s capacity', { capacity })}
        onclear={() => change('Change the yard’s capacity', { capacity: undefined })}
      />
    </p>
  {/if}
  {#if table.rows.length > 0}<DataTable {table} />{:else}<p class="hint">No stocks.</p>{/if}
</div>

<style>
  .base {
    display: grid;
    gap: 4px;
    padding: 8px 14px 12px;
    border-bottom: 1px solid var(--line);
  }
  .top {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .name {
    flex: 1;
    margin-left: -8px;
    font-weight: 600;
  }
</style>
