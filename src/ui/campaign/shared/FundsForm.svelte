<script lang="ts">
  import { showMoney } from '../../../campaign/settings';
  import { enterFunds } from '../../../campaign/supply/stores';
  import type { Fraction } from '../../../core/exact';
  import { MOST_MONEY } from '../../../games/logistics-common';
  import Button from '../../controls/Button.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import TextField from '../../controls/TextField.svelte';
  import type { Office } from '../office.svelte';
  import Form from './Form.svelte';

  interface Props {
    office: Office;
    /** What the field holds at first. */
    amount?: Fraction;
    onpaid?: () => void;
  }

  let { office, amount, onpaid }: Props = $props();

  let reason = $state('');

  function pay(sign: 1 | -1): void {
    if (!amount) return;
    const sum = amount.mul(sign);
    const label = `Pay ${sign > 0 ? 'in' : 'out'} ${showMoney(office.now, amount)}`;
    if (!office.run(label, (now) => enterFunds(now, sum, reason))) return;
    [amount, reason] = [undefined, ''];
    onpaid?.();
  }
</script>

<div>
  <Form onsend={() => pay(1)}>
    <NumberField
      decimal
      label="Amount"
      unit={office.now.logistics.money.unit}
      width={140}
      max={MOST_MONEY}
      value={amount}
      onchange={(_, exactly) => (amount = exactly)}
      onclear={() => (amount = undefined)}
    />
    <span><TextField label="For what" value={reason} onchange={(text) => (reason = text)} /></span>
    <Button type="submit" disabled={!amount?.n}>Pay in</Button>
    <Button disabled={!amount?.n} onclick={() => pay(-1)}>Pay out</Button>
  </Form>
</div>

<style>
  div {
    display: flex;
    align-items: end;
    gap: 8px;
  }
  span {
    flex: 1;
  }
</style>
