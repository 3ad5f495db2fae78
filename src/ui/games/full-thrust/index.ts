import type { FullThrust } from '../../../games/full-thrust/schema';
import type { GameUi } from '../contract';
import CustomPartEditor from './CustomPartEditor.svelte';
import DesignTab from './design/DesignTab.svelte';
import LoadoutTab from './loadout/LoadoutTab.svelte';
import RulesEditor from './RulesEditor.svelte';

const ui: GameUi<FullThrust> = {
  tabs: [
    { id: 'design', name: 'Design', edits: 'blueprint', view: DesignTab },
    { id: 'loadout', name: 'Loadout', edits: 'loadout', view: LoadoutTab },
  ],
  tabOf: (part, { loadout }) =>
    [...loadout.wings, ...loadout.squadrons].some(({ id }) => id === part) ? 'loadout' : 'design',
  rules: RulesEditor,
  customPart: CustomPartEditor,
};

export default ui;
