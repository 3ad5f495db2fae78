<script lang="ts">
  import type { Drawings } from '../../../campaign/schema';
  import type { Vessel } from '../../../campaign/vessel';
  import { draftOf } from '../../../campaign/yard/quotes';
  import Button from '../../controls/Button.svelte';
  import { optionsOf } from '../../controls/options';
  import Section from '../../controls/Section.svelte';
  import Select from '../../controls/Select.svelte';
  import { notify } from '../../state/notices.svelte';
  import type { Office } from '../office.svelte';
  import DesignChoice from './DesignChoice.svelte';
  import Line from './Line.svelte';

  const { office, vessels }: { office: Office; vessels: Vessel[] } = $props();

  const chosen = $derived(vessels.find(({ id }) => id === office.shipId) ?? vessels[0]);

  function drawUp(shipId: string): void {
    office.bench = { shipId, refit: true };
  }

  function refitTo({ id, name, hull: { refit } }: Vessel, design: Drawings): void {
    office.order('Draw up a refit', id, { refit: draftOf(design) });
    drawUp(id);
    if (!refit) return;
    const action = { label: 'Undo', run: () => office.order('Bring back the refit', id, { refit }) };
    notify({ tone: 'warning', message: `This replaces the refit that was drawn up for ${name}.`, action });
  }
</script>

<Section title="Refit">
  {#if chosen}
    <div class="cluster">
      <span>
        <Select
          bare
          label="Ship to refit"
          value={chosen.id}
          options={optionsOf(vessels)}
          onchange={(id) => (office.shipId = id)}
        />
      </span>
      <Button small onclick={() => drawUp(chosen.id)}>Alter its design</Button>
      <DesignChoice
        {office}
        fleet={chosen.fleet}
        label="Refit to a design"
        onpick={(design) => refitTo(chosen, design)}
      />
    </div>
  {:else}
    <p class="hint">No ship is free to be refitted.</p>
  {/if}
  {#each vessels.filter(({ hull }) => hull.refit) as { id, name } (id)}
    <Line {name} note="drawn up, not yet ordered">
      <Button small aria-label="Continue the refit of {name}" onclick={() => drawUp(id)}>Continue</Button>
      <Button
        small
        look="quiet"
        aria-label="Discard the refit of {name}"
        onclick={() => office.order('Discard the refit', id, { refit: undefined })}
      >
        Discard
      </Button>
    </Line>
  {/each}
</Section>

<style>
  span {
    flex: 1;
    min-width: 0;
  }
</style>
