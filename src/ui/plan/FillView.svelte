<script lang="ts">
  import { chunk, uniqBy } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { VList } from 'virtua/svelte';
  import type { FleetDocument } from '../../fleet/documents';
  import { applyFill, MOST_OWNED, type FillAnswer, type Owned } from '../../fleet/planning/fill';
  import { designOf } from '../../fleet/roster-edits';
  import { library as stored } from '../../storage';
  import NumberField from '../controls/NumberField.svelte';
  import Palette from '../controls/Palette.svelte';
  import Section from '../controls/Section.svelte';
  import { chosenDesign, designChoices } from '../fleet/design-choices';
  import { leftToSafety } from '../state/library.svelte';
  import type { Session } from '../state/session.svelte';
  import AnswerView from './AnswerView.svelte';
  import ProposalRow from './ProposalRow.svelte';
  import { Search } from './search.svelte';
  import SearchStatus from './SearchStatus.svelte';

  const { session }: { session: Session<FleetDocument> } = $props();
  const [ROW_HEIGHT, MOST_ROWS] = [29, 6];

  const fleet = $derived(session.document);
  const setting = $derived(`models.${fleet.game}`);
  const search = new Search<FillAnswer>();
  let owned = $state.raw<Owned[]>();

  const rows = $derived(chunk(owned ?? [], 2));

  /** The player's collection is remembered for each game. A design with no models stays only if this fleet has it. */
  async function recall(): Promise<void> {
    const kept = (await stored.setting<[string, number][]>(setting).catch(leftToSafety)) ?? [];
    const counts = [...kept, ...fleet.designs.map(({ id }): [string, number] => [id, MOST_OWNED])];
    const found = await Promise.all(
      uniqBy(counts, ([id]) => id)
        .filter(([id, models]) => models > 0 || designOf(fleet, id))
        .map(async ([id, models]) => ({ design: await chosenDesign(id, fleet, 'peek'), models })),
    );
    owned = found.flatMap(({ design, models }) => (design ? [{ design, models }] : []));
  }

  /** Only what the player has said is remembered: a count, or a design allowed from outside the fleet. */
  function keep(next: Owned[]): void {
    owned = next;
    const told = next.filter(({ design, models }) => models < MOST_OWNED || !designOf(fleet, design.id));
    stored
      .setSetting(
        setting,
        told.map(({ design, models }) => [design.id, models]),
      )
      .catch(leftToSafety);
  }

  function recount(each: Owned, models: number): void {
    keep(owned?.map((other) => (other === each ? { ...each, models } : other)) ?? []);
  }

  async function allow(id: string): Promise<void> {
    const design = await chosenDesign(id, fleet);
    if (design) keep(uniqBy([...(owned ?? []), { design, models: MOST_OWNED }], (each) => each.design.id));
  }

  void recall();

  $effect(() => {
    const [about, allowed] = [fleet, owned];
    if (!allowed) return;
    untrack(() => {
      session.endPreview();
      void search.ask(about, (planner) => planner.fill(allowed));
    });
  });
</script>

<Section title="Ships you can field">
  {#snippet aside()}
    <Palette
      label="Allow a design"
      items={() =>
        designChoices(session.game, fleet).filter(({ id }) => !owned?.some(({ design }) => design.id === id))}
      onpick={({ id }) => allow(id)}
    />
  {/snippet}
  <p class="soft">Blank allows any number. For a design that you have only so many of, count those in the fleet too.</p>
  <div style:height="{Math.min(rows.length, MOST_ROWS) * ROW_HEIGHT}px">
    <VList data={rows} getKey={([first]) => first?.design.id ?? ''} itemSize={ROW_HEIGHT} bufferSize={2 * ROW_HEIGHT}>
      {#snippet children(pair)}
        <div class="pair" style:height="{ROW_HEIGHT}px">
          {#each pair as each (each.design.id)}
            {const counted = $derived(each.models < MOST_OWNED)}
            <div class="model">
              <span class="clipped" title={each.design.name}>{each.design.name}</span>
              <NumberField
                bare
                stepper={counted}
                width={80}
                placeholder="any"
                label="Models of {each.design.name}"
                max={MOST_OWNED}
                value={counted ? each.models : undefined}
                onchange={(models) => recount(each, models)}
                onclear={() => recount(each, MOST_OWNED)}
              />
            </div>{/each}
        </div>{/snippet}
    </VList>
  </div>
</Section>
<SearchStatus {search} />
{#if search.result}
  {const { answer, about } = $derived(search.result)}
  <AnswerView title="{fleet.name}: Fill to the limit" {answer} withoutTables>
    {#each answer.fills as fill, index (index)}
      <ProposalRow
        {session}
        label="Add {fill.label}"
        reasons={[`Leaves ${fill.left}.`]}
        {about}
        steps={[(draft) => draft.kind === 'fleet' && applyFill(draft, fill)]}
      />
    {/each}
  </AnswerView>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 14px;
  }
  .model {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px;
  }
</style>
