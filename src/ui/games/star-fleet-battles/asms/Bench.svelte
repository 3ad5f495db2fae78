<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { showMixed } from '../../../../core/exact';
  import { sellMissile, setMissile } from '../../../../games/star-fleet-battles/editing/edits';
  import { copyOnto, priceOf } from '../../../../games/star-fleet-battles/editing/missile-bench';
  import type { Launcher, Missile } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { describeAsm, newAsm } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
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
  import { dropTarget, type Dragged } from './dragging';
  import MissileShape from './MissileShape.svelte';
  import Settings from './Settings.svelte';
  import Speed from './Speed.svelte';
  import Tray from './Tray.svelte';

  interface BenchProps extends Props {
    missile: Missile;
    launcher: Launcher;
    give: (target: Missile, dragged: Dragged) => void;
  }

  const { ship, edit, missile, launcher, give }: BenchProps = $props();
  const { asm, figures, label } = $derived(missile);
  const set: Setter<Asm> = (action, changes) =>
    edit(action, ({ loadout }) => setMissile(loadout, missile, { ...asm, ...changes }));

  const stats = $derived([
    ['Speed', figures.speed],
    ['Energy', showMixed(figures.energy)],
    ['To hold', figures.holding],
    ['To destroy', figures.toughness],
    ['Channels', figures.channels],
    ['ECM / ECCM', `${figures.ecm} / ${figures.eccm}`],
    ['BPV', signed(priceOf(missile, ship))],
  ]);

  function copyItem(name: string, those: Missile[]): MenuItem {
    const targets = those.filter((other) => other !== missile);
    return {
      label: `${name} (${targets.length})`,
      disabled: targets.length === 0,
      run: () =>
        edit(`Copy ASM ${label}`, ({ loadout }) =>
          targets.forEach((target) => setMissile(loadout, target, copyOnto(target, missile))),
        ),
    };
  }

  function copyMenu(): MenuItem[] {
    const alike = ship.evaluation.details.launchers.filter(({ kind }) => kind === launcher.kind);
    const place = launcher.missiles.indexOf(missile);
    return [
      copyItem(
        'To all such missiles aboard',
        alike.flatMap(({ missiles }) => missiles),
      ),
      copyItem(`To the rest of ${launcher.name}`, launcher.missiles),
      copyItem('To those after it', launcher.missiles.slice(place)),
      copyItem(
        'To the same place in the other rows',
        alike.flatMap(({ missiles }) => missiles[place] ?? []),
      ),
    ];
  }

  function swapWith(name: string, by: number): MenuItem {
    const other = launcher.missiles[launcher.missiles.indexOf(missile) + by];
    const run = (): void =>
      edit(name, ({ loadout }) => {
        if (!other) return;
        setMissile(loadout, other, asm);
        setMissile(loadout, missile, other.asm);
      });
    return { label: name, disabled: !other, run };
  }

  function moreMenu(): MenuItem[] {
    const drones = Array.from({ length: DRONE_TRADE.drones }, () => ({ type: 'IV' as const }));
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
            label: `Trade it for ${drones.length} two-space drones (FD?.2241a)`,
            disabled: launcher.kind !== 'launcher',
            run: () =>
              edit(
                `Trade ASM ${label}`,
                ({ loadout }) => void loadout.droneTrades.push({ missile: missile.id, drones }),
              ),
          },
    ];
  }
</script>

<Section title="{label}: {describeAsm(asm)}{missile.bought ? ', bought' : ''}">
  {#snippet aside()}
    <span class="hint">{describeReadiness(missile, launcher)}</span>
    <Menu items={copyMenu}>
      {#snippet trigger(attributes)}<Button {...attributes} small icon={Copy}>Copy</Button>{/snippet}
    </Menu>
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
    {...dropTarget((dragged) => give(missile, dragged))}
  >
    <MissileShape
      {missile}
      year={ship.rules.year}
      onremove={(index) => set('Unload ASM', { load: asm.load.toSpliced(index, 1) })}
    />
  </div>
  <Tray {asm} {launcher} rules={ship.rules} onpick={(item) => give(missile, { item })} />
  <dl>
    {#each stats as [name, value] (name)}
      <div>
        <dt class="hint">{name}</dt>
        <dd class="figure" data-figure={name}>{value}</dd>
      </div>
    {/each}
  </dl>
  <Speed {missile} fractional={ship.rules.fractionalAccounting} {set} />
</Section>
<Settings {missile} {launcher} rules={ship.rules} {set} />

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
