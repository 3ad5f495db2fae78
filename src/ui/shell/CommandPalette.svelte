<script lang="ts">
  import { tick } from 'svelte';
  import { GAMES } from '../../games/catalogue';
  import Dialog from '../controls/Dialog.svelte';
  import Picker from '../controls/Picker.svelte';
  import type { PickerItem } from '../controls/types';
  import { library } from '../state/library.svelte';
  import { reporting } from '../state/notices.svelte';
  import { workspace } from '../state/workspace.svelte';
  import { ACTIONS, isEnabled, kindWord, NEW_ACTIONS, perform, type Action } from './actions';
  import { focusDesk } from './focus';
  import { showShortcut } from './shortcuts';

  const { only, onclose }: { only?: Record<string, Action>; onclose: () => void } = $props();

  type Command = PickerItem & { run(): void };

  const commands = $derived(
    Object.entries<Action>(only ?? { ...ACTIONS, ...NEW_ACTIONS })
      .filter(([, action]) => action !== ACTIONS.commands && isEnabled(action))
      .map(([id, action]): Command => ({
        id: `action ${id}`,
        name: action.label,
        group: only ? undefined : 'Commands',
        aside: showShortcut(action),
        keywords: action.keywords,
        run: () => perform(action),
      })),
  );
  const documents = $derived(
    (only ? [] : library.summaries).map(({ id, name, kind, game, caption, tags }): Command => ({
      id,
      name,
      group: 'Library',
      aside: `${GAMES[game].short} ${kindWord(kind, game)}`,
      keywords: [GAMES[game].short, kindWord(kind, game), caption, ...tags].join(' '),
      run: () => reporting(() => workspace.open(id).then(tick).then(focusDesk)),
    })),
  );

  function pick(command: Command): void {
    onclose();
    // After the dialog has handed the focus back, so that the command can take it.
    setTimeout(command.run);
  }
</script>

<Dialog flush title={only ? 'New' : 'Commands and documents'} {onclose}>
  <Picker
    label={only ? 'What to make' : 'Find a command or a document'}
    items={[...commands, ...documents]}
    onpick={pick}
  />
</Dialog>
