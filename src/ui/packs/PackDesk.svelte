<!-- A named pack of parts that the player has defined. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { LIMITS } from '../../core/fields';
  import { plural } from '../../core/words';
  import type { PackDocument } from '../../fleet/documents';
  import type { GameTypes } from '../../games/contract';
  import Button from '../controls/Button.svelte';
  import PartRow from '../controls/PartRow.svelte';
  import Section from '../controls/Section.svelte';
  import TextField from '../controls/TextField.svelte';
  import type { Edit } from '../games/contract';
  import { newId } from '../state/library.svelte';
  import { copyName } from '../state/session.svelte';
  import type { Desk } from '../state/workspace.svelte';
  import DeskHeader from '../workbench/DeskHeader.svelte';
  import NotesTab from '../workbench/NotesTab.svelte';

  type Part = GameTypes['customPart'];

  const { desk }: { desk: Desk<PackDocument> } = $props();
  const { session, ui } = $derived(desk);
  const parts = $derived(session.document.parts);

  let selectedId = $state<string>();
  let editor = $state<HTMLElement>();
  const part = $derived(parts.find(({ id }) => id === selectedId) ?? parts[0]);

  const edit: Edit<Part> = (label, change) =>
    session.edit(label, (pack) => {
      const draft = pack.parts.find(({ id }) => id === part?.id);
      if (draft) change(draft);
    });

  /** Ready for its name to be typed. */
  async function add(added: Part): Promise<void> {
    if (parts.length >= LIMITS.parts) return;
    session.edit('Add part', (pack) => pack.parts.push(added));
    selectedId = added.id;
    await tick();
    editor?.querySelector('input')?.select();
  }
</script>

<DeskHeader {session} caption={plural(parts.length, 'part')} />
<div class="pack">
  <div class="parts">
    <Section title="Parts">
      {#snippet aside()}
        <Button small icon={Plus} onclick={() => add(session.game.newCustomPart(newId()))}>Add part</Button>
      {/snippet}
      {#each parts as each (each.id)}
        <PartRow
          part={each.id}
          name={each.name}
          selected={part?.id}
          select={() => (selectedId = each.id)}
          onduplicate={() => add({ ...each, id: newId(), name: copyName(each.name) })}
          onremove={() =>
            session.edit(`Remove ${each.name}`, (pack) => (pack.parts = pack.parts.filter(({ id }) => id !== each.id)))}
        />
      {/each}
      <p class="hint">
        These appear in the palette of every design of this game. A design keeps its own copy of each one that it uses,
        so they travel inside its file. To share the whole pack, export it.
      </p>
    </Section>
    <NotesTab {session} />
  </div>
  <div class="part" bind:this={editor}>
    {#if part}
      {#key part.id}
        <Section title="Part">
          <TextField
            label="Name of the part"
            value={part.name}
            onchange={(name) => edit('Rename part', (draft) => (draft.name = name))}
          />
        </Section>
        <ui.customPart {part} {edit} />
      {/key}
    {/if}
  </div>
</div>

<style>
  .pack {
    display: grid;
    flex: 1;
    grid-template-columns: 340px minmax(0, 620px);
    min-height: 0;
    border-top: 1px solid var(--line);
  }
  .parts,
  .part {
    overflow: auto;
    border-right: 1px solid var(--line);
  }
</style>
