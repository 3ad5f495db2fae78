<script lang="ts">
  import { LIMITS } from '../../../../core/fields';
  import { MOST, type CustomPart } from '../../../../games/high-guard/schema';
  import Fields from '../../../controls/Fields.svelte';
  import NumberField from '../../../controls/NumberField.svelte';
  import TextField from '../../../controls/TextField.svelte';
  import type { Binder } from './editing';

  const { field }: { field: Binder<CustomPart> } = $props();
</script>

<Fields columns={5}>
  <NumberField decimal {...field('tons', 'Tons')} min={-MOST.tons} max={MOST.tons} />
  <NumberField decimal {...field('percentOfHull', 'Plus % of hull')} max={100} />
  <NumberField decimal {...field('price', 'MCr')} min={-MOST.price} max={MOST.price} />
  <NumberField decimal {...field('pricePerTon', 'Plus MCr a ton')} max={MOST.price} />
  <NumberField {...field('techLevel', 'Lowest TL')} max={MOST.techLevel} />
  <NumberField decimal {...field('energy', 'EP drawn')} min={-MOST.energy} max={MOST.energy} />
  <NumberField {...field('crew', 'Crew')} max={MOST.count} />
  <NumberField {...field('hardpoints', 'Hardpoints')} max={MOST.count} />
  <NumberField {...field('shots', 'Shots')} max={MOST.shots} help="Boxes to cross off on the combat record" />
  <TextField {...field('cardText', 'Text for the reference card')} rows={2} maxlength={LIMITS.notes} span="all" />
</Fields>
