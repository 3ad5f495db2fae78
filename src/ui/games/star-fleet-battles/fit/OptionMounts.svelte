<!-- The mounts where they are on the ship, bow up. Each opens Annex 8B as it applies there. -->
<script lang="ts">
  import { uniq } from 'es-toolkit';
  import { emptyMounts, fillMounts } from '../../../../games/star-fleet-battles/editing/edits';
  import { adopt } from '../../../../games/star-fleet-battles/editing/hull-edits';
  import { sourceOf } from '../../../../games/star-fleet-battles/fleet/cartels';
  import { launcherFindings } from '../../../../games/star-fleet-battles/house-rules/asm/installation-rules';
  import {
    areAdjacent,
    nameMounts,
    optionFindings,
    seatAt,
  } from '../../../../games/star-fleet-battles/rules/option-mounts';
  import {
    customKind,
    optionOf,
    type BoxGroup,
    type LetteredMount,
  } from '../../../../games/star-fleet-battles/ship/boxes';
  import {
    MOUNT_OPTIONS,
    MOUNT_POSITIONS,
    type MountPosition,
  } from '../../../../games/star-fleet-battles/tables/option-mounts';
  import { CATEGORIES } from '../../../../games/star-fleet-battles/tables/systems';
  import PackOriginal from '../../../controls/PackOriginal.svelte';
  import Section from '../../../controls/Section.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import { OwnParts } from '../shared/custom-parts.svelte';
  import { firstObjection, setterOf, signed, type Props } from '../shared/fields';
  import { asTyped, type KindItem } from '../shared/kind-items';
  import MountSlot from './MountSlot.svelte';
  import MoveOption from './MoveOption.svelte';

  const { ship, edit, selected, select, shelf }: Props = $props();
  const { blueprint: hull, fit } = $derived(ship);
  const own = new OwnParts();

  const ACROSS: MountPosition[] = ['left-wing', 'left-side', 'centerline', 'right-side', 'right-wing'];
  const NOT_FOR_SALE = 'Not for sale';
  const SOURCES = {
    home: '',
    zone: "From the cartel's operating zone (20%)",
    elsewhere: "From beyond the cartel's zone (10%)",
  };

  const mounted = $derived(
    ship.evaluation.details.groups.flatMap((group) => (group.mounts[0] ? [{ group, first: group.mounts[0] }] : [])),
  );
  const ownParts = $derived(uniq(mounted.flatMap(({ group }) => group.custom ?? [])));
  const columns = $derived(
    ACROSS.map((position) => ({ position, slots: mounted.filter(({ first }) => first.position === position) })).filter(
      ({ slots }) => slots.length > 0,
    ),
  );

  type Item = KindItem & { seat: LetteredMount[] };

  function itemsFor(mount: LetteredMount, group: BoxGroup): Item[] {
    const customParts = own.offeredTo(ship);
    const options = [...customParts.map(customKind), ...MOUNT_OPTIONS.keys()].flatMap((id): Item[] => {
      const { option, system, custom } = optionOf(id, { customParts });
      if (!option) return [];
      const seat = seatAt(option, mount, ship);
      const objections = [
        ...optionFindings(option, seat, ship),
        ...(id === 'asm-launcher' ? launcherFindings(ship) : []),
      ];
      const notes = [
        seat.length > 1 && `Fills ${nameMounts(seat)}`,
        fit.cartel && SOURCES[sourceOf(system, fit.cartel)],
      ];
      const where = option.barred ? NOT_FOR_SALE : custom ? 'Your own' : CATEGORIES[system.category];
      const note = notes.filter(Boolean).join('. ') || undefined;
      return [
        {
          id,
          name: option.name,
          keywords: asTyped(system.label),
          group: where,
          aside: `${signed(option.bpv)} BPV`,
          barred: firstObjection(objections),
          note,
          custom,
          seat,
        },
      ];
    });
    return [
      ...options.sort((a, b) => Number(a.group === NOT_FOR_SALE) - Number(b.group === NOT_FOR_SALE)),
      ...(group.kind === 'option' ? [] : [{ id: '', name: 'Leave it empty', group: 'Nothing', seat: [mount] }]),
    ];
  }

  function fill({ id, name, seat, custom }: Item): void {
    const mounts = seat.map((mount) => mount.id);
    edit(id ? `Fit ${name}` : 'Empty mount', (draft) => {
      adopt(draft.blueprint, custom);
      if (id) fillMounts(draft, mounts, id);
      else emptyMounts(draft, mounts);
    });
    select(mounts[0]);
  }

  const joined = (a: BoxGroup | undefined, b: BoxGroup): boolean =>
    a?.mounts.some((one) => b.mounts.some((other) => areAdjacent(hull, one.id, other.id))) ?? false;
</script>

<Section title="Option mounts">
  <div class="ship">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path d="M50 1 65 13 68 38 99 52V99L68 92 62 99H38L32 92 1 99V52L32 38 35 13Z" />
    </svg>
    {#each columns as { position, slots } (position)}
      <div class={['column', { outboard: position !== 'centerline' }]}>
        <span class="eyebrow">{MOUNT_POSITIONS[position].name}</span>
        {#each slots as { group, first }, index (group.id)}
          {#if index > 0}<span class={['gap', { joined: joined(slots[index - 1]?.group, group) }]}></span>{/if}
          <div class="slot">
            <MountSlot
              {group}
              chosen={selected === group.id}
              findings={ship.evaluation.findings.filter(({ part }) => part === group.id)}
              items={() => itemsFor(first, group)}
              onopen={() => own.refresh(shelf)}
              onpick={fill}
            />
            <span class="move"><MoveOption {group} {ship} {edit} {select} /></span>
          </div>
          {#if group.system.sideArc && group.side !== 'center'}
            <Toggle
              label="Side arc"
              value={!group.arcs.includes('FA')}
              onchange={(sideArc) =>
                setterOf(edit, (draft) => draft.fit.options.find(({ mounts }) => mounts.includes(group.id)))(
                  'Change arc',
                  { sideArc },
                )}
            />
          {/if}
        {/each}
      </div>
    {/each}
  </div>
  {#each ownParts as part (part.id)}
    <PackOriginal
      {shelf}
      copy={part}
      name={part.name}
      ontake={(label, original) => edit(label, ({ blueprint }) => adopt(blueprint, original))}
    />
  {/each}
</Section>

<style>
  .ship {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 132px);
    grid-auto-flow: column;
    justify-content: center;
    gap: 28px;
    width: min(100%, 506px);
    min-height: 170px;
    margin: 0 auto;
    padding: 24px 24px 20px;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: var(--surface-side);
    stroke: var(--line-strong);
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .column {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .outboard {
    justify-content: end;
  }
  .eyebrow {
    margin-bottom: 3px;
  }
  .slot {
    position: relative;
    width: 100%;
  }
  .move {
    position: absolute;
    top: 0;
    left: 100%;
  }
  .gap {
    width: 22px;
    height: 10px;
  }
  .joined {
    border-inline: 3px solid var(--line-strong);
  }
</style>
