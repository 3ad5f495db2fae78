import { belongsTo } from '../../../games/star-fleet-battles/editing/edits';
import type { Sfb, SfbShip } from '../../../games/star-fleet-battles/schema';
import { OPTION_ITEMS } from '../../../games/star-fleet-battles/tables/commanders-options';
import type { GameUi } from '../contract';
import AsmTab from './asms/AsmTab.svelte';
import CustomPartEditor from './CustomPartEditor.svelte';
import FitTab from './fit/FitTab.svelte';
import HullTab from './hull/HullTab.svelte';
import LoadoutTab from './loadout/LoadoutTab.svelte';
import RulesEditor from './RulesEditor.svelte';

const FIT_PARTS = ['cloak', 'oakdisc', 'uim', 'mech-links'];
const LOADOUT_PARTS = ['options', 'extra-drones', 'special-shuttles', 'mines', 'cargo', ...Object.keys(OPTION_ITEMS)];

function tabOf(part: string, { blueprint, loadout, evaluation: { details } }: SfbShip): string {
  const among = (things: readonly { id: string }[]): boolean => things.some(({ id }) => id === part);
  if (among(blueprint.parts)) return 'hull';
  if (among(blueprint.mounts) || FIT_PARTS.includes(part) || /\/(option|taken)$/.test(part)) return 'fit';
  if (among(details.racks) || among(loadout.cargo) || among(loadout.customOptions)) return 'loadout';
  if (LOADOUT_PARTS.includes(part)) return 'loadout';
  if (part === 'asm-stores' || among(details.missiles)) return 'asms';
  if (details.launchers.some(({ id }) => belongsTo(part, id))) return 'asms';
  return among(details.plasma) ? 'fit' : 'hull';
}

const ui: GameUi<Sfb> = {
  tabs: [
    { id: 'hull', name: 'Hull', edits: 'blueprint', view: HullTab },
    { id: 'fit', name: 'Fit', edits: 'fit', view: FitTab },
    { id: 'loadout', name: 'Loadout', edits: 'loadout', view: LoadoutTab },
    { id: 'asms', name: 'ASMs', edits: 'loadout', view: AsmTab },
  ],
  tabOf,
  rules: RulesEditor,
  customPart: CustomPartEditor,
};

export default ui;
