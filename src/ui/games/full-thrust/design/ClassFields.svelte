<script lang="ts">
  import { setEdition } from '../../../../games/full-thrust/editing/edition';
  import { setRace } from '../../../../games/full-thrust/editing/hull';
  import { lostForGood } from '../../../../games/full-thrust/editing/round-trip';
  import { EDITIONS, MOST } from '../../../../games/full-thrust/schema';
  import type { ShipSpec } from '../../../../games/full-thrust/ship/build';
  import { BY_EDITION } from '../../../../games/full-thrust/ship/editions';
  import { RACE_NAMES } from '../../../../games/full-thrust/tables/races';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Select from '../../../controls/Select.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import { notify } from '../../../state/notices.svelte';
  import { optionsOf, type Editor } from '../shared/rows';
  import { resize, strengthMeant } from './hull-strength.svelte';

  const { editor }: { editor: Editor } = $props();
  const { ship, edit } = $derived(editor);
  const { blueprint } = $derived(ship);

  function rename(type: string): void {
    edit('Change type', ({ blueprint }) => (type ? (blueprint.type = type) : delete blueprint.type));
  }

  function convert(label: string, change: (draft: ShipSpec) => void): void {
    const details = lostForGood(ship, change);
    edit(label, change);
    if (details.length > 0)
      notify({ tone: 'warning', message: 'Changing back will not give the same ship, but Undo will.', details });
  }
</script>

<Fields>
  <NumberField
    label="Mass"
    stepper
    min={1}
    max={MOST.mass}
    value={blueprint.mass}
    onchange={(mass) => resize(editor, 'Change mass', mass, strengthMeant(blueprint))}
  />
  <TextField label="Type" value={blueprint.type ?? ''} placeholder={ship.evaluation.details.type} onchange={rename} />
  <Select
    label="Edition"
    value={blueprint.edition}
    options={EDITIONS.map((value) => ({ value, label: BY_EDITION[value].name }))}
    onchange={(edition) => convert('Change edition', (draft) => setEdition(draft, edition))}
  />
  <Select
    label="Race"
    help="With a race, the palette offers only what that race carries."
    value={blueprint.race}
    options={[{ value: undefined, label: 'Any' }, ...optionsOf(RACE_NAMES)]}
    onchange={(race) => convert('Change race', (draft) => setRace(draft, race))}
  />
</Fields>
