<!-- The rounds that resupply keeps in a ship's hold. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { sumBy, uniqBy } from 'es-toolkit';
  import { MOST_ROUNDS, type Lot } from '../../../campaign/ledger/entry';
  import { showPrice } from '../../../campaign/settings';
  import { munitionIn } from '../../../campaign/situation';
  import { roomFor, type Vessel } from '../../../campaign/vessel';
  import { plural } from '../../../core/words';
  import Button from '../../controls/Button.svelte';
  import NumberField from '../../controls/NumberField.svelte';
  import Palette from '../../controls/Palette.svelte';
  import type { PickerItem } from '../../controls/types';
  import type { Office } from '../office.svelte';

  const { office, vessel }: { office: Office; vessel: Vessel } = $props();

  const holds = $derived(vessel.holders.filter(({ kind, takes }) => kind === 'cargo' && takes.length > 0));
  const cargo = $derived(vessel.hull.cargo ?? []);

  function spareRoom(munition: string): number {
    return Math.min(
      MOST_ROUNDS,
      sumBy(holds, (hold) => roomFor({ ...hold, load: hold.wanted }, munition)),
    );
  }

  function choices(): PickerItem[] {
    const munitions = uniqBy(
      holds.flatMap((hold) => hold.takes),
      ({ munition }) => munition.id,
    ).map(({ munition }) => munitionIn(office.now, munition.id));
    return munitions
      .filter(({ id }) => !cargo.some((lot) => lot.munition === id))
      .map(({ id, name, price }) => ({
        id,
        name,
        note: `Room for ${plural(spareRoom(id), 'more', 'more')}`,
        barred: spareRoom(id) === 0 ? 'The hold has no room left for it' : undefined,
        aside: showPrice(office.now, price),
      }));
  }

  function keep(lots: Lot[]): void {
    office.order('Change what the hold keeps', vessel.id, { cargo: lots.length > 0 ? lots : undefined });
  }
</script>

{#if holds.length > 0}
  {#each cargo as lot, index (index)}
    {const { name } = $derived(munitionIn(office.now, lot.munition))}
    <div>
      <span class="clipped">Keep in the hold: {name}</span>
      <NumberField
        bare
        width={72}
        label="{name} to keep in the hold"
        max={Math.min(MOST_ROUNDS, lot.count + spareRoom(lot.munition))}
        value={lot.count}
        onchange={(count) => keep(cargo.with(index, { ...lot, count }))}
      />
      <Button small icon={X} label="Keep no {name} in the hold" onclick={() => keep(cargo.toSpliced(index, 1))} />
    </div>
  {/each}
  <div>
    <Palette
      once
      look="quiet"
      align="start"
      label="Keep rounds in the hold"
      items={choices}
      onpick={({ id }) => keep([...cargo, { munition: id, count: Math.min(10, spareRoom(id)) }])}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 12px;
  }
  span {
    flex: 1;
  }
</style>
