<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { showMixed } from '../../../../core/exact';
  import { sellMissile, setMissile } from '../../../../games/star-fleet-battles/editing/edits';
  import { priceOf, swapMissiles, tradeMissile } from '../../../../games/star-fleet-battles/editing/missile-bench';
  import type { Launcher, Missile } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { describeAsm, newAsm, topSpeed } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import { describeReadiness } from '../../../../games/star-fleet-battles/house-rules/asm/readiness';
  import { DRONE_TRADE, FRAMES } from '../../../../games/star-fleet-battles/house-rules/asm/tables';
  import type { Asm } from '../../../../games/star-fleet-battles/schema';
  import Button from '../../../controls/Button.svelte';
  import Fields from '../../../controls/Fields.svelte';
  import Menu from '../../../controls/Menu.svelte';
  import Section from '../../../controls/Section.svelte';
  import Segmented from '../../../controls/Segmented.svelte';
  import type { MenuItem } from '../../../controls/types';
  import { choicesOf, signed, type Props, type Setter } from '../shared/fields';
  import CopyTo from './CopyTo.svelte';
  import { allowDrop, drop, type Give } from './dragging';
  import MissileShape from './MissileShape.svelte';
  import Settings from './Settings.svelte';
  import Speed from './Speed.svelte';
  import Tray from './Tray.svelte';

  interface BenchProps extends Props {
    missile: Missile;
    launcher: Launcher;
    give: Give;
  }

  const { ship, edit, select, missile, launcher, give }: BenchProps = $props();
  const { asm, figures, label } = $derived(missile);
  const { fighter } = $derived(launcher);
  const { rules } = $derived(ship);
  /** The top speed is left unsaid, so that it follows the missile when that changes. */
  const set: Setter<Asm> = (action, changes) => {
    const { speed = Infinity, ...changed } = { ...asm, ...changes };
    edit(action, ({ loadout }) =>
      setMissile(loadout, missile, speed < topSpeed(changed) ? { ...changed, speed } : changed),
    );
  };

  const stats = $derived([
    ['Speed', figures.speed],
    ['Energy', showMixed(figures.energy)],
    ['To hold', launcher.kind === 'launcher' ? figures.holding : '–'],
    ['To destroy', figures.toughness],
    ['Channels', figures.channels],
    ['ECM / ECCM', `${figures.ecm} / ${figures.eccm}`],
    ['BPV', signed(priceOf(missile, ship))],
  ]);

  /** The selection follows the missile, so that it can be moved again. */
  function swapWith(name: string, by: number): MenuItem {
    const other = launcher.missiles[launcher.missiles.indexOf(missile) + by];
    const run = (): void => {
      if (!other) return;
      edit(name, ({ loadout }) => swapMissiles(loadout, missile, other));
      select(other.id);
    };
    return { label: name, disabled: !other, run };
  }

  function moreMenu(): MenuItem[] {
    return [
      swapWith('Swap with the one before', -1),
      swapWith('Swap with the one after', 1),
      {
        label: 'Make it standard and bare',
        divided: true,
        run: () => edit(`Reset ASM ${label}`, ({ loadout }) => setMissile(loadout, missile, newAsm({ x: launcher.x }))),
      },
      missile.bought
        ? {
            label: 'Do not buy it',
            run: () => edit(`Give up ASM ${label}`, ({ loadout }) => sellMissile(loadout, missile.id)),
          }
        : {
            label: `Trade it for ${DRONE_TRADE.drones} two-space drones (FD?.2241a)`,
            disabled: launcher.kind !== 'launcher',
            run: () => edit(`Trade ASM ${label}`, ({ loadout }) => tradeMissile(loadout, missile)),
          },
    ];
  }
</script>

<Section title="{label}: {describeAsm(asm)}{missile.bought ? ', bought' : ''}">
  {#snippet aside()}
    <span class="hint">{describeReadiness(missile, launcher)}</span>
    <CopyTo {ship} {edit} {missile} {launcher} />
    <Menu items={moreMenu}>
      {#snippet trigger(attributes)}<Button
          {...attributes}
          small
          icon={Ellipsis}
          label="More for ASM {label}"
        />{/snippet}
    </Menu>
  {/snippet}
  <Fields columns={3}>
    <Segmented
      bare
      label="Frame"
      span={2}
      value={asm.frame}
      options={choicesOf(FRAMES)}
      onchange={(frame) => set('Change frame', { frame, warheadOf: undefined })}
    />
    <Segmented
      bare
      label="Warhead"
      value={asm.warhead}
      options={choicesOf({ explosive: 'Explosive', bomb: 'Bomb' })}
      onchange={(warhead) => set('Change warhead', { warhead, detonation: 0 })}
    />
  </Fields>
  <div
    role="group"
    aria-label="Positions: {figures.filled} of {figures.positions} filled"
    tabindex="-1"
    data-holds-focus
    ondragover={allowDrop}
    ondrop={(event) => drop(event, missile, give)}
  >
    <MissileShape
      {missile}
      year={rules.year}
      onremove={(index) => set('Unload ASM', { load: asm.load.toSpliced(index, 1) })}
    />
  </div>
  <Tray {asm} {fighter} {rules} onpick={(item, fill) => give(missile, { item, fill })} />
  <dl>
    {#each stats as [name, value] (name)}
      <div>
        <dt class="hint">{name}</dt>
        <dd class="figure" data-figure={name}>{value}</dd>
      </div>
    {/each}
  </dl>
  <Speed {missile} fractional={rules.fractionalAccounting} {set} />
</Section>
<Settings {missile} {launcher} {rules} {set} />

<style>
  dl {
    display: flex;
    justify-content: space-between;
    padding: 4px 10px;
    border-radius: var(--radius);
    background: var(--surface-side);
    text-align: center;
  }
  dd {
    font-size: 15px;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
