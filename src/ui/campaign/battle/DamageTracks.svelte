<!-- A ship's damage as a figure for each track of its sheet. -->
<script lang="ts">
  import { intersection } from 'es-toolkit';
  import { boxesOn, tracksOf, withHits } from '../../../campaign/damage';
  import type { Vessel } from '../../../campaign/vessel';
  import NumberField from '../../controls/NumberField.svelte';
  import { panelsOf } from '../../sheet/panels';
  import type { Office } from '../office.svelte';
  import Form from '../shared/Form.svelte';

  const { office, vessel, ondone }: { office: Office; vessel: Vessel; ondone: () => void } = $props();
  const { ship } = $derived(vessel);
  const { logistics } = $derived(office.now);

  const MOST_IN_ONE_COLUMN = 18;

  const boxes = $derived(boxesOn(panelsOf(office.desk.sheets, ship)));
  const tracks = $derived(tracksOf(boxes, ship, logistics));
  /** Like systems are numbered, so that each field has a name of its own. */
  const named = $derived(
    tracks.map((track) => {
      const alike = tracks.filter(({ name }) => name === track.name);
      return alike.length > 1 ? { ...track, name: `${track.name} (${alike.indexOf(track) + 1})` } : track;
    }),
  );
  const damaged = $derived(office.damageOf(vessel));
</script>

<Form onsend={ondone}>
  <p class="eyebrow">Damage to {vessel.name}</p>
  <div class={['tracks', { many: tracks.length > MOST_IN_ONE_COLUMN }]}>
    {#each named as track (track.id)}
      <div class="track">
        <span aria-hidden="true">{track.name}</span>
        <NumberField
          bare
          width={78}
          label="Damage to {track.name} on {vessel.name}"
          unit="of {track.boxes.length}"
          max={track.boxes.length}
          value={intersection(track.boxes, damaged).length}
          onchange={(hits) => office.markDamage(vessel, withHits(damaged, track, hits), boxes.length)}
        />
      </div>
    {/each}
  </div>
  <button type="submit" hidden>Done</button>
</Form>

<style>
  .tracks {
    --control-height: 22px;
    --track-width: 310px;
    font-size: 12px;
    line-height: 1.15;
  }
  .many {
    --track-width: 230px;
    columns: 2;
    column-gap: 18px;
  }
  .track {
    display: flex;
    align-items: center;
    gap: 6px;
    width: var(--track-width);
    padding: 1px 0;
    break-inside: avoid;
  }
  span {
    flex: 1;
  }
</style>
