<script lang="ts">
  import type { FleetDocument, FleetShip } from '../../fleet/documents';
  import { isLegalWith } from '../../fleet/evaluate';
  import { carryLoadout } from '../../fleet/ship-edits';
  import LegalSelect from '../controls/LegalSelect.svelte';
  import { optionsOr } from '../controls/options';
  import type { Session } from '../state/session.svelte';
  import { editRow } from './row-edits';

  const { session, row, label }: { session: Session<FleetDocument>; row: FleetShip; label: string } = $props();
</script>

<LegalSelect
  bare
  {label}
  value={row.loadoutId}
  options={optionsOr('Standard', row.loadouts)}
  isLegal={(id) => isLegalWith(session.game, session.document, row, id)}
  onchange={(id) => editRow(session, row.id, 'Change loadout', (draft) => carryLoadout(draft, id))}
/>
