<script lang="ts" module>
  import type { Design } from '../../fleet/documents';

  /** One of the open document's ships, by its key, or a design from the library. */
  type Choice = string | Design;

  /** What was last compared in each session, by the ship planned for, so that leaving the tab does not lose it. */
  const lastChosen = new WeakMap<object, Map<string | undefined, Choice[]>>();
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { showWithUnit } from '../../core/total';
  import { entryOf } from '../../fleet/evaluate';
  import {
    compareShips,
    firstRivals,
    MOST_COMPARED,
    rivalFrom,
    rivalsIn,
    type Rival,
  } from '../../fleet/planning/compare';
  import type { Subject } from '../../fleet/planning/subject';
  import Button from '../controls/Button.svelte';
  import Palette from '../controls/Palette.svelte';
  import Section from '../controls/Section.svelte';
  import type { PickerItem } from '../controls/types';
  import { chosenDesign, designChoices } from '../fleet/design-choices';
  import { countFrames } from '../state/frames.svelte';
  import type { Session } from '../state/session.svelte';
  import AnswerView from './AnswerView.svelte';

  const { session, shipId }: { session: Session<Subject>; shipId?: string } = $props();
  const { game, document } = $derived(session);
  const price = $derived(game.price(document.rules));
  const own = $derived(rivalsIn(game, document));

  // svelte-ignore state_referenced_locally
  let choices = $state.raw(
    lastChosen.get(session)?.get(shipId) ?? firstRivals(own, shipId).map(({ key }): Choice => key),
  );

  function choose(next: Choice[]): void {
    choices = next;
    lastChosen.set(session, new Map([...(lastChosen.get(session) ?? []), [shipId, next]]));
  }

  function rivalOf(choice: Choice): Rival | undefined {
    if (typeof choice === 'string') return own.find(({ key }) => key === choice);
    return rivalFrom(game, choice.name, entryOf(game, choice, document.rules));
  }

  const rivals = $derived(choices.flatMap((choice) => rivalOf(choice) ?? []));

  const frames = countFrames();

  function items(): PickerItem[] {
    const here = own.map(({ key, title, evaluation }) => ({
      id: key,
      name: title,
      group: 'Here',
      aside: showWithUnit(price, evaluation.price),
    }));
    const taken = (id: string): boolean =>
      choices.some((choice) => (typeof choice === 'string' ? choice : choice.id) === id);
    return [...here, ...designChoices(game).filter(({ id }) => id !== document.id)].filter(({ id }) => !taken(id));
  }

  function takeOut(choice: Choice, button: HTMLElement): void {
    button.closest('section')?.querySelector<HTMLElement>('[data-palette]')?.focus();
    choose(choices.filter((each) => each !== choice));
  }

  /** One more than fits takes the place of the last. */
  async function add(id: string): Promise<void> {
    const choice = own.some(({ key }) => key === id) ? id : await chosenDesign(id);
    if (choice) choose([...choices.filter(rivalOf).slice(0, MOST_COMPARED - 1), choice]);
  }
</script>

<Section title="Compare">
  {#snippet aside()}
    <Palette once label="Add to the comparison" {items} onpick={({ id }) => add(id)} />
  {/snippet}
  <p class="soft">Two to four designs or loadouts side by side, under the rules in force here.</p>
  <div class="cluster">
    {#each choices.filter(rivalOf) as choice (choice)}
      {const title = $derived(rivalOf(choice)?.title)}
      <Button small icon={X} aria-label="Take out {title}" onclick={(event) => takeOut(choice, event.currentTarget)}>
        {title}
      </Button>
    {/each}
  </div>
</Section>
<!-- Listing a large fleet's ships is enough for one frame. -->
{#if rivals.length > 1 && frames.painted > 0}<AnswerView title="Comparison" answer={compareShips(rivals, price)} />{/if}
