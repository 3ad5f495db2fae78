<script lang="ts">
  import type { Rules } from '../../../../games/star-fleet-battles/schema';
  import {
    WEAPON_STATUS_NUMBERS,
    WEAPON_STATUSES,
  } from '../../../../games/star-fleet-battles/tables/commanders-options';
  import Segmented from '../../../controls/Segmented.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Setter } from './fields';

  const { rules, set }: { rules: Rules; set: Setter<Rules> } = $props();
  const STATUSES = WEAPON_STATUS_NUMBERS.map((value) => ({ value, label: WEAPON_STATUSES[value].name }));
</script>

<Segmented
  label="Weapon status"
  span={2}
  value={rules.weaponStatus}
  options={STATUSES}
  onchange={(weaponStatus) => set('Change weapon status', { weaponStatus })}
/>
<Toggle label="Surprised" value={rules.surprised} onchange={(surprised) => set('Change surprise', { surprised })} />
<Toggle label="Nebula" value={rules.nebula} onchange={(nebula) => set('Change nebula', { nebula })} />
