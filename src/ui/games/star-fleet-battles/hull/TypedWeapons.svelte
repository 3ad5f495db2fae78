<!-- A sheet's weapons in one line of typing. -->
<script lang="ts">
  import { addPart } from '../../../../games/star-fleet-battles/editing/hull-edits';
  import { readWeapons } from '../../../../games/star-fleet-battles/editing/typed-weapons';
  import TextField from '../../../controls/TextField.svelte';
  import type { Props } from '../shared/fields';

  const { ship, edit }: Props = $props();
  let typed = $state('');
  let problem = $state('');
  let form = $state<HTMLFormElement>();

  export const focus = (): void => form?.querySelector('input')?.focus();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const reading = readWeapons(typed, ship.blueprint.customParts);
    if ('problem' in reading) {
      problem = reading.problem;
      return;
    }
    edit('Add weapons', ({ blueprint }) => reading.groups.forEach((group) => addPart(blueprint, group.kind, group)));
    typed = '';
  }
</script>

<form bind:this={form} onsubmit={add}>
  <TextField
    bare
    label="Type weapons, and press Enter"
    placeholder="Type weapons and press Enter: 4 PHOT FA, 2 PH-1 LS/RS, DRN-G"
    value={typed}
    onchange={(text) => ([typed, problem] = [text, ''])}
  />
  {#if problem}<p class="hint" role="alert">{problem}</p>{/if}
</form>

<style>
  p {
    padding-top: 4px;
    color: var(--error);
  }
</style>
