<script lang="ts">
  import type { FleetDocument, FleetShip } from '../../fleet/documents';
  import { isLegalWith } from '../../fleet/evaluate';
  import { carryLoadout } from '../../fleet/ship-edits';
  import { markedIfNotLegal, optionsOr } from '../controls/options';
  import Select from '../controls/Select.svelte';
  import type { Session } from '../state/session.svelte';
  import { editRow } from './row-edits';

  const { session, row, label }: { session: Session<FleetDocument>; row: FleetShip; label: string } = $props();

  /** Each loadout takes an evaluation of its own, so they are checked only while the list is in use. */
  let inUse = $state(false);
  const options = $derived(
    markedIfNotLegal(
      optionsOr('Standard', row.loadouts),
      (id) => !inUse || isLegalWith(session.game, session.document, row, id),
    ),
  );
</script>

<div
  role="presentation"
  onpointerdown={() => (inUse = true)}
  onfocusin={() => (inUse = true)}
  onfocusout={() => (inUse = false)}
>
  <Select
    bare
    {label}
    value={row.loadoutId}
    {options}
    onchange={(id) => editRow(session, row.id, 'Change loadout', (draft) => carryLoadout(draft, id))}
  />
</div>

<style>
  div {
    min-width: 0;
  }
</style>
