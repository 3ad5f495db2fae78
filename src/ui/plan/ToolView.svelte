<!-- One of a game's calculators or planners. It answers as the question is changed. -->
<script lang="ts" module>
  import type { Answer, Question, Tool } from '../../games/tool-contract';

  /** What was last asked of each tool, so that leaving the tab does not lose it. */
  const lastAsked = new WeakMap<Tool, Question>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { stepsOf } from '../../fleet/planning/proposal';
  import { initialQuestion } from '../../fleet/planning/question';
  import { entriesOf, type Subject } from '../../fleet/planning/subject';
  import { shipOf } from '../../fleet/roster-edits';
  import type { GameId } from '../../games/catalogue';
  import Section from '../controls/Section.svelte';
  import type { Session } from '../state/session.svelte';
  import AnswerView from './AnswerView.svelte';
  import ProposalRow from './ProposalRow.svelte';
  import QuestionFields from './QuestionFields.svelte';
  import { Search } from './search.svelte';
  import SearchStatus from './SearchStatus.svelte';

  interface Props {
    game: GameId;
    tool: Tool;
    session?: Session<Subject>;
    shipId?: string;
  }

  const { game, tool, session, shipId }: Props = $props();

  const search = new Search<Answer>();
  const subject = $derived(tool.scope === 'none' ? undefined : session?.document);

  const title = $derived.by(() => {
    const ship = subject?.kind === 'fleet' && shipId !== undefined ? shipOf(subject, shipId) : undefined;
    return subject ? `${ship?.name || subject.name}: ${tool.name}` : tool.name;
  });

  const fields = $derived.by(() => {
    if (tool.scope !== 'ship' || !session) return tool.fields;
    const ship = entriesOf(session.game, session.document).find(({ id }) => shipId === undefined || id === shipId);
    const idle = (ship && tool.idleFields?.(ship)) ?? [];
    return tool.fields.filter(({ key }) => !idle.includes(key));
  });

  let question = $derived(lastAsked.get(tool) ?? initialQuestion(tool.fields));

  $effect(() => {
    const [about, asked, ship] = [subject, question, shipId];
    lastAsked.set(tool, asked);
    untrack(() => {
      session?.endPreview();
      void search.ask(about, (planner) => planner.ask(game, tool.name, asked, ship));
    });
  });
</script>

<Section title={tool.name}>
  <p class="soft">{tool.about}</p>
  <QuestionFields {fields} bind:question />
</Section>
<SearchStatus {search} />
{#if search.result}
  {const { answer, about } = $derived(search.result)}
  <AnswerView {title} {answer}>
    {#if session && about}
      {#each answer.proposals as proposal, index (index)}
        <ProposalRow
          {session}
          label={proposal.label}
          reasons={proposal.reasons}
          errors={proposal.errors}
          {about}
          steps={stepsOf(session.game, about, proposal)}
        />
      {/each}
    {/if}
  </AnswerView>
{/if}
