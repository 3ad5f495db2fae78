<!-- What a new campaign asks before it has a fleet. -->
<script lang="ts">
  import { muster } from '../../campaign/muster';
  import { enterFunds } from '../../campaign/supply/stores';
  import type { Fraction } from '../../core/exact';
  import { MOST_MONEY } from '../../games/logistics-common';
  import Button from '../controls/Button.svelte';
  import Fields from '../controls/Fields.svelte';
  import NumberField from '../controls/NumberField.svelte';
  import Select from '../controls/Select.svelte';
  import type { Office } from './office.svelte';
  import { fleetChoices, withFleet } from './shared/fleets';
  import Form from './shared/Form.svelte';
  import SettingFields from './shared/SettingFields.svelte';
  import { firstFleets } from './start';

  const { office }: { office: Office } = $props();
  const { now, fleetWord } = $derived(office);

  let chosen = $state<string>();
  let funds = $state.raw<Fraction>();

  const fleets = $derived(
    fleetChoices(now.game.id).map(({ id, name, group, aside }) => ({ value: id, label: `${name}, ${aside}`, group })),
  );
  const fleetId = $derived(
    (fleets.find(({ value }) => value === (chosen ?? firstFleets.get(now.campaign.id))) ?? fleets[0])?.value ?? '',
  );

  function begin(): void {
    withFleet(fleetId, (fleet) =>
      office.run('Begin the campaign', (before) =>
        muster(funds?.n ? enterFunds(before, funds, 'Opening funds') : before, fleet),
      ),
    );
  }
</script>

<div>
  <h2>Carry a {fleetWord} from battle to battle</h2>
  <p class="soft">
    The campaign keeps count of every round, every damaged box and the money to put them right. It takes its own copy of
    the {fleetWord}, and more can join later.
  </p>
  <Form onsend={begin}>
    <Fields columns={3}>
      <Select span={2} label="First {fleetWord}" value={fleetId} options={fleets} onchange={(id) => (chosen = id)} />
      <NumberField
        decimal
        label="Opening funds"
        help="For rounds, repairs and new ships. The first ships are already paid for."
        placeholder="0"
        unit={now.logistics.money.unit}
        max={MOST_MONEY}
        value={funds}
        onchange={(_, exactly) => (funds = exactly)}
        onclear={() => (funds = undefined)}
      />
    </Fields>
    <SettingFields {office} group="Money" />
    <p><Button type="submit" look="primary">Begin the campaign</Button></p>
  </Form>
</div>

<style>
  div {
    display: grid;
    gap: 12px;
    width: min(620px, 100%);
    margin: 0 auto;
    padding: 10vh 14px 14px;
  }
  h2 {
    font-size: 18px;
  }
</style>
