import { pageOf } from '../../../games/high-guard/editing/catalogue';
import { HOLDER_IDS } from '../../../games/high-guard/house-rules/magazines/rounds';
import { isKnown, type HighGuard } from '../../../games/high-guard/schema';
import { BERTH_KINDS } from '../../../games/high-guard/tables/fittings';
import { SCREEN_KINDS } from '../../../games/high-guard/tables/screens';
import type { GameUi } from '../contract';
import CrewTab from './crew/CrewTab.svelte';
import CustomPartEditor from './CustomPartEditor.svelte';
import HullTab from './hull/HullTab.svelte';
import LoadoutTab from './loadout/LoadoutTab.svelte';
import PriceTab from './price/PriceTab.svelte';
import RulesEditor from './RulesEditor.svelte';
import WeaponsTab from './weapons/WeaponsTab.svelte';

/** Where what every ship has is edited, if not with the hull. */
const TABS: [tab: string, parts: readonly string[]][] = [
  ['weapons', ['weapons', 'magazines', ...SCREEN_KINDS]],
  ['crew', ['crew', 'fighterSquadrons', 'leastCargo', ...BERTH_KINDS]],
  ['loadout', HOLDER_IDS],
];

const ui: GameUi<HighGuard> = {
  tabs: [
    { id: 'hull', name: 'Hull', edits: 'blueprint', view: HullTab },
    { id: 'weapons', name: 'Weapons', edits: 'blueprint', view: WeaponsTab },
    { id: 'crew', name: 'Craft and crew', edits: 'blueprint', view: CrewTab },
    { id: 'loadout', name: 'Loadout', edits: 'loadout', view: LoadoutTab },
    { id: 'price', name: 'Price', edits: 'fit', view: PriceTab },
  ],
  tabOf(id, { blueprint }) {
    const part = blueprint.parts.find((each) => each.id === id);
    if (part) return isKnown(part) ? pageOf(part) : 'hull';
    return TABS.find(([, parts]) => parts.includes(id))?.[0] ?? 'hull';
  },
  rules: RulesEditor,
  customPart: CustomPartEditor,
};

export default ui;
