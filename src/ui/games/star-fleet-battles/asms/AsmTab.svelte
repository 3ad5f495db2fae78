<script lang="ts">
  import { setMissile } from '../../../../games/star-fleet-battles/editing/edits';
  import { copyMissile, loadedWith } from '../../../../games/star-fleet-battles/editing/missile-bench';
  import { nameOfItem } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import { countFrames } from '../../../state/frames.svelte';
  import type { Props } from '../shared/fields';
  import Launchers from '../shared/Launchers.svelte';
  import Bench from './Bench.svelte';
  import type { Give } from './dragging';
  import './items.css';
  import Magazine from './Magazine.svelte';
  import Stores from './Stores.svelte';

  const props: Props = $props();
  const { ship, edit, selected } = $derived(props);
  const { launchers, missiles, packs } = $derived(ship.evaluation.details);

  const missile = $derived(
    missiles.find(({ id }) => id === selected) ?? missiles.find(({ launcher }) => launcher === selected) ?? missiles[0],
  );
  const launcher = $derived(launchers.find(({ id }) => id === missile?.launcher));

  const frames = countFrames();

  const give: Give = (target, dragged) => {
    if ('missile' in dragged) {
      const source = dragged.missile;
      edit(`Copy ${source.label} to ${target.label}`, ({ loadout }) => copyMissile(loadout, source, [target], ship));
    } else {
      const asm = loadedWith(target, dragged.item, ship, dragged.fill);
      edit(`Load ${nameOfItem(dragged.item, ship.rules.year).name}`, ({ loadout }) => setMissile(loadout, target, asm));
    }
  };
</script>

{#if launchers.length > 0}<Magazine {...props} current={missile} {give} />{/if}
{#if missile && launcher}<Bench {...props} {missile} {launcher} {give} />{/if}
<!-- The bench is enough for one frame. What is selected has to be there at once, to be scrolled to. -->
{#if frames.painted > 0 || selected !== undefined || !missile}
  {#if missile || packs.count > 0}<Stores {...props} />{/if}
  <Launchers {...props} />
{/if}
