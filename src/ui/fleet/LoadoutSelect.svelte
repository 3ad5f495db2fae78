<script lang="ts">
  import type { FleetDocument, FleetShip } from '../../fleet/documents';
  import { carryLoadout } from '../../fleet/ship-edits';
  import { optionsOr } from '../controls/options';
  import Select from '../controls/Select.svelte';
  import type { Session } from '../state/session.svelte';
  import { editRow } from './row-edits';

  const { session, row, label }: { session: Session<FleetDocument>; row: FleetShip; label: string } = $props();
</script>

<Select
  bare
  {label}
  value={row.loadoutId}
  options={optionsOr('Standard', row.loadouts)}
  onchange={(id) => editRow(session, row.id, 'Change loadout', (draft) => carryLoadout(draft, id))}
/>
