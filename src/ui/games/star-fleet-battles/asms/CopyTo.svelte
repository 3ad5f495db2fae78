<!-- Gives a missile's design to others: what dragging it does, and more. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { plural } from '../../../../core/words';
  import { copyMissile } from '../../../../games/star-fleet-battles/editing/missile-bench';
  import type { Launcher, Missile } from '../../../../games/star-fleet-battles/house-rules/asm/launchers';
  import { describeAsm } from '../../../../games/star-fleet-battles/house-rules/asm/missile';
  import Button from '../../../controls/Button.svelte';
  import Picker from '../../../controls/Picker.svelte';
  import Popover from '../../../controls/Popover.svelte';
  import type { PickerItem } from '../../../controls/types';
  import type { Props } from '../shared/fields';

  const { ship, edit, missile, launcher }: Pick<Props, 'ship' | 'edit'> & { missile: Missile; launcher: Launcher } =
    $props();

  const PLACES = { launcher: 'in launchers', link: 'on mech links', fighter: 'for fighters', cargo: 'in cargo' };

  type Item = PickerItem & { targets: Missile[] };

  function items(): Item[] {
    const { launchers, missiles } = ship.evaluation.details;
    const alike = launchers.filter(({ kind }) => kind === launcher.kind);
    const place = launcher.missiles.indexOf(missile);
    const several = (name: string, those: Missile[]): Item[] => {
      const targets = those.filter((other) => other !== missile);
      return targets.length > 1
        ? [{ id: name, name, group: 'Several', aside: plural(targets.length, 'missile'), targets }]
        : [];
    };
    return [
      ...several(`All ${PLACES[launcher.kind]}`, alike.length > 1 ? alike.flatMap((each) => each.missiles) : []),
      ...several(`The rest of ${launcher.name}`, launcher.missiles),
      ...several('Those after it', place > 0 ? launcher.missiles.slice(place) : []),
      ...several(
        'The same place in the other rows',
        alike.flatMap((each) => each.missiles[place] ?? []),
      ),
      ...missiles
        .filter((other) => other !== missile)
        .map((other) => ({
          id: other.id,
          name: other.label,
          group: 'One',
          aside: describeAsm(other.asm),
          targets: [other],
        })),
    ];
  }
</script>

<Popover label="Copy ASM {missile.label} to" align="end" flush>
  {#snippet trigger(attributes)}<Button {...attributes} small icon={Copy}>Copy to</Button>{/snippet}
  {#snippet children(close)}
    <Picker
      label="Copy ASM {missile.label} to"
      items={items()}
      onpick={({ targets }) => {
        close();
        edit(`Copy ASM ${missile.label}`, ({ loadout }) => copyMissile(loadout, missile, targets, ship));
      }}
    />
  {/snippet}
</Popover>
