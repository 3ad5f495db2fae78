<!-- What opens beneath a selected part. -->
<script lang="ts">
  import { range } from 'es-toolkit';
  import { retypeCraft } from '../../../../games/high-guard/editing/craft';
  import { convertToMagazine, looksLikeMagazine } from '../../../../games/high-guard/editing/edits';
  import { bayOptions, refuellingOptions, weaponOptions } from '../../../../games/high-guard/editing/options';
  import { MOST, type KnownPart, type Part } from '../../../../games/high-guard/schema';
  import { TURRET_SIZES } from '../../../../games/high-guard/ship/weapons';
  import { TURRET_WEAPONS, type TurretWeapon } from '../../../../games/high-guard/tables/weapons';
  import Button from '../../../controls/Button.svelte';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import Segmented from '../../../controls/Segmented.svelte';
  import PackOriginal from '../../../controls/PackOriginal.svelte';
  import Select from '../../../controls/Select.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import Toggle from '../../../controls/Toggle.svelte';
  import type { Edit } from '../../contract';
  import CustomPartFields from './CustomPartFields.svelte';
  import { binder, clearable, partBinder, partEditor, type Props } from './editing';

  const { ship, part, edit, shelf }: Pick<Props, 'ship' | 'edit' | 'shelf'> & { part: KnownPart } = $props();
  const { blueprint } = $derived(ship);

  const SOCKETS = range(3);

  function arm(turret: Part<'turret'>, weapon: TurretWeapon): void {
    partEditor(edit, turret)('Change weapon', (draft) => {
      draft.weapon = weapon;
      draft.perTurret = Math.min(draft.perTurret, TURRET_WEAPONS[weapon].mountPrices.length);
    });
  }

  function craftEditor(craft: Part<'craft'>): Edit<Part<'craft'>> {
    return (label, change) => partEditor(edit, craft)(label, (draft) => retypeCraft(draft, change));
  }

  function mix(turret: Part<'mixed-turret'>, socket: number, weapon: TurretWeapon | undefined): void {
    const weapons = SOCKETS.map((each) => (each === socket ? weapon : turret.weapons[each]));
    partBinder(edit, turret)('weapons', 'Weapons').onchange(weapons.filter((each) => each !== undefined));
  }
</script>

{#if part.kind === 'bay'}
  <Select {...partBinder(edit, part)('type', 'Bay')} options={bayOptions(blueprint)} />
{:else if part.kind === 'turret'}
  <Fields columns={5}>
    <Select
      label="Weapon"
      value={part.weapon}
      options={weaponOptions(blueprint)}
      onchange={(weapon) => arm(part, weapon)}
      span={2}
    />
    <Segmented
      {...partBinder(edit, part)('perTurret', 'Turret')}
      options={TURRET_WEAPONS[part.weapon].mountPrices.map((_, index) => ({
        value: index + 1,
        label: TURRET_SIZES[index + 1] ?? '',
      }))}
      span={2}
    />
    <NumberField {...partBinder(edit, part)('count', 'Turrets in all')} min={1} max={MOST.count} />
  </Fields>
{:else if part.kind === 'mixed-turret'}
  <Fields columns={3}>
    {#each SOCKETS as socket (socket)}
      <Select
        label="Weapon {socket + 1}"
        value={part.weapons[socket]}
        options={[
          { value: undefined, label: 'none', disabled: part.weapons.length === 1 && socket === 0 },
          ...weaponOptions(blueprint),
        ]}
        onchange={(weapon) => mix(part, socket, weapon)}
      />
    {/each}
  </Fields>
  <p class="hint">Every weapon in a mixed turret is a battery by itself.</p>
{:else if part.kind === 'tank'}
  <Toggle {...partBinder(edit, part)('purified', 'The purification plant also serves these tanks')} />
{:else if part.kind === 'craft'}
  {const field = $derived(
    binder(
      () => part,
      () => craftEditor(part),
      (craft) => craft,
    ),
  )}
  {const launchers = $derived(
    binder(
      () => part,
      () => craftEditor(part),
      (craft) => craft.launchers,
    ),
  )}
  <Fields columns={5}>
    <TextField {...field('name', 'Name')} span={2} />
    <NumberField decimal {...field('tons', 'Tons each')} max={MOST.tons} />
    <NumberField {...field('crew', 'Crew each')} max={MOST.count} />
    <NumberField decimal {...field('price', 'MCr each')} max={MOST.price} />
    <Toggle {...field('vehicle', 'A vehicle, not a vessel')} span={2} />
    <NumberField {...launchers('turret', 'Missile racks')} max={MOST.count} />
    <NumberField {...launchers('sand', 'Sandcasters')} max={MOST.count} />
    <NumberField {...launchers('bay', 'Bay launchers')} max={MOST.count} />
    {#if !part.vehicle}
      <TextField {...field('usp', 'Its USP, for the sheet')} value={part.usp ?? ''} span="all" />
      <NumberField {...clearable(field('techLevel', 'Its TL'))} placeholder="unknown" max={MOST.techLevel} />
      <NumberField {...clearable(field('maneuver', 'Its G'))} placeholder="unknown" max={MOST.drive} />
      <NumberField decimal {...clearable(field('fuel', 'Its fuel, tons'))} placeholder="unknown" max={MOST.tons} />
      <Select {...field('refuelling', 'Refuels at')} options={refuellingOptions('a port only')} span={2} />
    {/if}
  </Fields>
  <p class="hint">
    Its launchers reload from this ship's magazines.
    {#if !part.vehicle}A squadron's limits check its TL, G and fuel.{/if}
  </p>
{:else if part.kind === 'custom'}
  {const field = $derived(
    binder(
      () => part,
      () => partEditor(edit, part),
      (custom) => custom.part,
    ),
  )}
  <TextField {...field('name', 'Name')} />
  <CustomPartFields {field} />
  <PackOriginal
    {shelf}
    copy={part.part}
    ontake={(label, original) => partEditor(edit, part)(label, (custom) => (custom.part = original))}
  />
  {#if looksLikeMagazine(part)}
    <div>
      <Button small onclick={() => edit('Make it a magazine', (draft) => convertToMagazine(draft.blueprint, part))}>
        Make it a modular magazine
      </Button>
    </div>
  {/if}
{/if}
