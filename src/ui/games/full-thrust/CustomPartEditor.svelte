<script lang="ts">
  import { plural } from '../../../core/words';
  import game from '../../../games/full-thrust/game';
  import type { FullThrust } from '../../../games/full-thrust/schema';
  import { partIcon } from '../../../games/full-thrust/sheets/icons';
  import { fitterFor } from '../../../games/full-thrust/ship/parts';
  import Drawing from '../../controls/Drawing.svelte';
  import Section from '../../controls/Section.svelte';
  import type { CustomPartProps } from '../contract';
  import CustomPartFields from './shared/CustomPartFields.svelte';

  const { part, edit }: CustomPartProps<FullThrust> = $props();

  const blueprint = $derived({ ...game.newSpec().blueprint, mass: 100, customSystems: [part] });
  const fitted = $derived(fitterFor(blueprint)({ id: part.id, kind: 'custom', quantity: 1, system: part.id }));
</script>

<Section title="System">
  <CustomPartFields system={part} {edit} />
</Section>
<Section title="On a ship of mass {blueprint.mass}">
  <div class="cluster">
    <Drawing block={partIcon(fitted, blueprint)} scale={2} label="Its icon" />
    <span>{fitted.mass} mass, {plural(fitted.points, 'point')}</span>
  </div>
</Section>
