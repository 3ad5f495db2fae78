<script lang="ts">
  import { setMissile } from '../../../../games/star-fleet-battles/editing/edits';
  import { copyOnto, loadedWith } from '../../../../games/star-fleet-battles/editing/missile-bench';
  import type { Missile } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { nameOfItem } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import Section from '../../../controls/Section.svelte';
  import type { Props } from '../shared/fields';
  import Bench from './Bench.svelte';
  import type { Dragged } from './dragging';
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

  function give(target: Missile, dragged: Dragged): void {
    const [label, asm] =
      'item' in dragged
        ? [`Load ${nameOfItem(dragged.item, ship.rules.year).name}`, loadedWith(target, dragged.item, ship)]
        : [`Copy ${dragged.missile.label} to ${target.label}`, copyOnto(target, dragged.missile)];
    edit(label, ({ loadout }) => setMissile(loadout, target, asm));
  }
</script>

{#if launchers.length > 0}<Magazine {...props} current={missile} {give} />{/if}
{#if missile && launcher}
  <Bench {...props} {missile} {launcher} {give} />
{:else}
  <Section title="ASM bench">
    <p class="hint">
      The ship has no ASMs. Give it a launcher or a mech link on the Fit tab, or fighters with an ASM mount on the Hull
      tab.
    </p>
  </Section>
{/if}
{#if missile || packs.count > 0}<Stores {...props} />{/if}
