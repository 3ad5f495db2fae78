<script lang="ts">
  import type { FleetDocument } from '../../fleet/documents';
  import type { Subject } from '../../fleet/planning/subject';
  import type { Tool } from '../../games/tool-contract';
  import { Remembered } from '../state/remembered.svelte';
  import type { Session } from '../state/session.svelte';
  import CompareView from './CompareView.svelte';
  import FillView from './FillView.svelte';
  import ToolChoice from './ToolChoice.svelte';
  import ToolView from './ToolView.svelte';

  interface Props {
    session: Session<Subject>;
    tools: Tool[];
    /** The one ship of a fleet that is being planned for. */
    shipId?: string;
  }

  const { session, tools, shipId }: Props = $props();
  const wholeFleet = $derived(session.document.kind === 'fleet' && shipId === undefined);

  const offered = $derived([
    ...(wholeFleet ? [{ id: 'fill', name: 'Fill to the limit' }] : []),
    ...tools.filter(({ scope }) => scope === 'fleet' || (scope === 'ship' && !wholeFleet)),
    { id: 'compare', name: 'Compare' },
    ...tools.filter(({ scope }) => scope === 'none'),
  ]);
  // A planner and a calculator may share an id, but never a name.
  const choices = $derived(offered.map(({ name }) => ({ id: name, name })));
  const last = new Remembered<string>('planner', '');
  const chosen = $derived(offered.find(({ name }) => name === last.value) ?? offered[0]);

  $effect(() => {
    void chosen;
    return () => session.endPreview();
  });
</script>

<ToolChoice tools={choices} bind:chosen={() => chosen?.name ?? '', (name) => (last.value = name)} />
{#if chosen && 'scope' in chosen}
  {#key chosen}<ToolView game={session.game.id} tool={chosen as Tool} {session} {shipId} />{/key}
{:else if chosen?.id === 'fill'}
  <FillView session={session as Session<FleetDocument>} />
{:else}
  <CompareView {session} {shipId} />
{/if}
