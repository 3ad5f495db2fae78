<script lang="ts">
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Section from '../../../controls/Section.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { setterOf, type Props } from '../shared/fields';
  import ShieldFields from './ShieldFields.svelte';
  import TrackField from './TrackField.svelte';

  const { ship, edit, selected }: Props = $props();
  const hull = $derived(ship.blueprint);
  const set = $derived(setterOf(edit, (draft) => draft.blueprint));
  const setCloak = $derived(setterOf(edit, (draft) => draft.blueprint.cloak));

  // Those marked `loadout` matter to a ship on a paper sheet too.
  const TRACKS = [
    { key: 'sensor', label: 'Sensor', loadout: true },
    { key: 'scanner', label: 'Scanner', loadout: false },
    { key: 'damageControl', label: 'Damage control', loadout: false },
  ] as const;
  const COUNTS = [
    { key: 'excessDamage', label: 'Excess damage', max: MAX.boxes, loadout: false },
    { key: 'crew', label: 'Crew units', max: MAX.crew, loadout: false },
    { key: 'minimumCrew', label: 'Minimum crew', max: MAX.crew, loadout: false },
    { key: 'boardingParties', label: 'Boarding parties', max: MAX.crew, loadout: true },
    { key: 'deckCrews', label: 'Deck crews', max: MAX.crew, loadout: true },
    { key: 'shuttleBays', label: 'Shuttle bays', max: 20, loadout: false },
    { key: 'hetBonuses', label: 'HET bonuses', max: 4, loadout: false },
    { key: 'nuclearSpaceMines', label: 'Free NSMs', max: 20, loadout: true },
  ] as const;
  const OPTIONAL = [
    { key: 'economicBpv', label: 'Economic BPV', max: MAX.bpv, decimal: true },
    { key: 'dockingPoints', label: 'Docking points', max: 999 },
    { key: 'explosionStrength', label: 'Explosion', max: 999 },
    { key: 'oakdiscBpv', label: 'OAKDISC BPV', max: MAX.bpv, decimal: true },
  ] as const;

  const wanted = ({ loadout }: { loadout: boolean }): boolean => loadout || !hull.paperSheet;
</script>

{#if !hull.paperSheet}
  <Section title="Shields" part="shields" selected={selected === 'shields'}>
    <ShieldFields label="Shield" shields={hull.shields} onchange={(shields) => set('Change shields', { shields })} />
  </Section>
{/if}

<Section title="Tracks and crew" part="tracks" selected={selected === 'tracks'}>
  <Fields>
    {#each TRACKS.filter(wanted) as { key, label } (key)}
      <TrackField
        {label}
        track={hull[key]}
        onchange={(track) => set(`Change ${label.toLowerCase()}`, { [key]: track })}
      />
    {/each}
    {#each COUNTS.filter(wanted) as { key, label, max } (key)}
      <NumberField {label} {max} value={hull[key]} onchange={(count) => set(`Change ${label}`, { [key]: count })} />
    {/each}
  </Fields>
</Section>

<Section title="Only on some sheets">
  <Fields>
    {#each OPTIONAL as { key, ...field } (key)}
      <NumberField
        {...field}
        value={hull[key]}
        onchange={(value) => set(`Change ${field.label}`, { [key]: value })}
        onclear={() => set(`Clear ${field.label}`, { [key]: undefined })}
      />
    {/each}
    <TextField
      label="Reference"
      value={hull.reference}
      onchange={(reference) => set('Change reference', { reference })}
    />
    <TextField
      label="Cloak cost"
      help="As the data table gives it, such as 20/4. Leave it empty if the ship cannot have a cloak."
      maxlength={12}
      value={hull.cloak?.energy ?? ''}
      onchange={(energy) =>
        set('Change cloak', { cloak: energy ? { bpv: 0, included: false, ...hull.cloak, energy } : undefined })}
    />
    {#if hull.cloak}
      <NumberField
        label="Cloak BPV"
        decimal
        max={MAX.bpv}
        disabled={hull.cloak.included}
        value={hull.cloak.bpv}
        onchange={(bpv) => setCloak('Change cloak', { bpv })}
      />
      <Toggle
        label="In hull's BPV"
        value={hull.cloak.included}
        onchange={(included) => setCloak('Change cloak', { included })}
      />
    {/if}
  </Fields>
</Section>
