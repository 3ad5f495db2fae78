<!-- Every missile aboard, a row for each launcher. They are radio buttons, so the arrow keys go from one to the next. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { remove } from 'es-toolkit';
  import { buyMissile } from '../../../../games/star-fleet-battles/editing/edits';
  import type { Launcher, Missile } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { describeAsm, newAsm } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import { describeReadiness, isPrepared } from '../../../../games/star-fleet-battles/house-rules/asm/readiness';
  import { MAX } from '../../../../games/star-fleet-battles/schema';
  import { showArcs } from '../../../../games/star-fleet-battles/tables/arcs';
  import { addRow } from '../../../controls/add-row';
  import Button from '../../../controls/Button.svelte';
  import { getGoToAdded } from '../../../controls/go-to-row';
  import SeverityMark from '../../../controls/SeverityMark.svelte';
  import type { Props } from '../shared/fields';
  import { allowDrop, drop, letGo, pickUp, type Give } from './dragging';
  import MissileShape from './MissileShape.svelte';

  interface MagazineProps extends Props {
    current: Missile | undefined;
    give: Give;
  }

  const { ship, edit, select, current, give }: MagazineProps = $props();
  const group = $props.id();
  const goToAdded = getGoToAdded();
  const { details, findings } = $derived(ship.evaluation);

  const canBuy = ({ kind, missiles }: Launcher): boolean =>
    ship.loadout.extraMissiles.length < MAX.records && (kind === 'link' ? missiles.length === 0 : kind !== 'fighter');

  function captionOf(missile: Missile): string {
    if (missile.inLauncher) return 'ready';
    if (missile.loadedAfter) return `turn ${missile.loadedAfter}`;
    return isPrepared(missile) ? 'prepared' : '';
  }

  function buy({ id, x }: Launcher): void {
    const bought = addRow(edit, 'Buy an ASM', ({ loadout }) => buyMissile(loadout, id, newAsm({ x })));
    select(bought);
    void goToAdded(bought);
  }
</script>

<div class="magazine">
  {#each details.launchers as launcher, row (row)}
    <div class="launcher" role="group" aria-label={launcher.name} data-part={launcher.id}>
      <span class="name hint" title={launcher.name}>
        <b class="clipped">{launcher.kind === 'cargo' ? 'Cargo' : launcher.mark}</b>{showArcs(launcher.arcs)}
      </span>
      <div class="missiles" style:--count={launcher.missiles.length + launcher.trades.length}>
        {#each launcher.missiles as missile, place (place)}
          {const faults = $derived(findings.filter(({ part }) => part === missile.id))}
          <label
            class={['missile', { chosen: missile === current }]}
            data-part={missile.id}
            title="{describeAsm(missile.asm)}. {describeReadiness(missile, launcher)}. Drag it onto another to copy it."
            draggable="true"
            ondragstart={(event) => pickUp(event, { missile })}
            ondragend={letGo}
            ondragover={allowDrop}
            ondrop={(event) => drop(event, missile, give)}
          >
            <input
              type="radio"
              name={group}
              aria-label="ASM {missile.label}: {describeAsm(missile.asm)}"
              checked={missile === current}
              onclick={() => select(missile.id)}
            />
            <span class="caption hint figure">
              <b>{missile.label}</b>
              {#if faults.length > 0}
                <SeverityMark findings={faults} />
              {:else}
                <span class="clipped state">{captionOf(missile)}</span>
              {/if}
            </span>
            <MissileShape {missile} year={ship.rules.year} />
          </label>
        {/each}
        {#each launcher.trades as { missile, label } (missile)}
          <Button
            small
            icon={Undo2}
            title="Take ASM {label} back. Its drones are on the Loadout tab."
            onclick={() =>
              edit(
                'Take the ASM back',
                ({ loadout }) => void remove(loadout.droneTrades, (each) => each.missile === missile),
              )}
          >
            Drones
          </Button>
        {/each}
      </div>
      {#if canBuy(launcher)}<Button
          small
          icon={Plus}
          label="Buy an ASM for {launcher.name}"
          onclick={() => buy(launcher)}
        />{/if}
    </div>
  {/each}
</div>

<style>
  .magazine {
    position: sticky;
    flex: none;
    z-index: 1;
    top: 0;
    display: grid;
    gap: 3px;
    max-height: 22vh;
    padding: 8px 10px 8px 14px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
    background: var(--surface-side);
  }
  .launcher {
    display: grid;
    grid-template-columns: 38px minmax(0, 1fr) 24px;
    align-items: center;
    gap: 4px;
  }
  .name {
    display: grid;
    line-height: 1.2;
  }
  b {
    color: var(--text);
    font-weight: 600;
  }
  /* An X-launcher's eight are narrower, so that they keep to one row. */
  .missiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(50px, 100% / var(--count) - 3px, 76px), 1fr));
    align-items: center;
    gap: 3px;
  }
  .missile {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 1px 2px 3px;
    border: 1px solid transparent;
    border-radius: var(--radius);
  }
  .missile:hover {
    background: var(--hover);
  }
  input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
  }
  .missile.chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .caption {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2px;
    overflow: hidden;
  }
  .state {
    font-size: 10px;
  }
</style>
