<script lang="ts">
  import type { Fraction } from '../../../core/exact';
  import Button from '../../controls/Button.svelte';
  import Popover from '../../controls/Popover.svelte';
  import type { Office } from '../office.svelte';
  import FundsForm from './FundsForm.svelte';

  const { office, amount }: { office: Office; amount: Fraction } = $props();
</script>

<Popover label="Add funds">
  {#snippet trigger(attributes)}<Button {...attributes}>Add funds</Button>{/snippet}
  {#snippet children(close)}<FundsForm {office} {amount} onpaid={close} />{/snippet}
</Popover>
