<script lang="ts">
  import { fundsLacking } from '../../../campaign/supply/stores';
  import type { Fraction } from '../../../core/exact';
  import Button from '../../controls/Button.svelte';
  import Popover from '../../controls/Popover.svelte';
  import type { Office } from '../office.svelte';
  import FundsForm from './FundsForm.svelte';

  /** There is no button unless the treasury is short of this `price`. */
  const { office, price }: { office: Office; price: Fraction } = $props();
  const amount = $derived(fundsLacking(office.now, price));
</script>

{#if amount}
  <Popover label="Add funds">
    {#snippet trigger(attributes)}<Button {...attributes}>Add funds</Button>{/snippet}
    {#snippet children(close)}<FundsForm {office} {amount} onpaid={close} />{/snippet}
  </Popover>
{/if}
