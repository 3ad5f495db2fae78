<script lang="ts">
  import { isEqual, once, uniqBy } from 'es-toolkit';
  import { tick } from 'svelte';
  import { offersFor, type Offer } from '../../../../games/full-thrust/editing/offers';
  import { addCustomPart, addPart } from '../../../../games/full-thrust/editing/parts';
  import { newCustomSystem } from '../../../../games/full-thrust/house-rules/custom-systems';
  import type { CustomSystem } from '../../../../games/full-thrust/schema';
  import { partIcon } from '../../../../games/full-thrust/sheets/icons';
  import type { ShipSpec } from '../../../../games/full-thrust/ship/build';
  import { inSentence } from '../../../../games/full-thrust/ship/parts';
  import { HOUSE_RULES } from '../../../../games/full-thrust/tables/house-systems';
  import { ADVANCED_MINES, MUNITIONS } from '../../../../games/full-thrust/tables/munitions';
  import { addRow } from '../../../controls/add-row';
  import Button from '../../../controls/Button.svelte';
  import Palette from '../../../controls/Palette.svelte';
  import { rowOf } from '../../../shell/focus';
  import type { PickerItem } from '../../../controls/types';
  import { newId } from '../../../state/library.svelte';
  import { showCost, type Editor } from '../shared/rows';

  interface Item extends PickerItem {
    add(draft: ShipSpec): string | undefined;
    /** It needs filling in, so its row is opened. */
    opens?: boolean;
  }

  const { editor }: { editor: Editor } = $props();
  const { ship, edit, select, shelf } = $derived(editor);

  const OWN = 'Your own systems';
  /** What players call things for short. */
  const NICKNAMES: Record<string, string> = {
    pds: 'PDS',
    fireControl: 'firecon',
    salvoLauncher: 'SML',
    salvo: 'SMR',
    screen: 'shield',
  };

  let packed = $state.raw<{ pack: string; part: CustomSystem }[]>([]);

  function itemOf(offer: Offer): Item {
    const { wanted, fitted, group } = offer;
    const icon = once(() => partIcon(fitted, ship.blueprint));
    const { name, mass, custom, entry, kind } = fitted;
    const takesAdvancedMines = ADVANCED_MINES.some((mine) => entry?.store?.takes.includes(mine));
    const rounds = entry?.store?.takes.map((munition) => MUNITIONS[munition].name) ?? [];
    const houseRule = entry?.houseRule ?? (takesAdvancedMines ? 'navalIntelligence' : undefined);
    return {
      id: JSON.stringify(wanted),
      name,
      group: custom ? OWN : group,
      get aside() {
        return showCost(mass, offer.price);
      },
      note: custom
        ? (packed.find(({ part }) => isEqual(part, custom))?.pack ?? 'As this design defines it')
        : entry?.houseRule && HOUSE_RULES[entry.houseRule],
      get barred() {
        return offer.barred;
      },
      keywords: [kind, NICKNAMES[kind], houseRule && `house rule ${HOUSE_RULES[houseRule]}`, ...rounds].join(' '),
      get icon() {
        return icon();
      },
      add: (draft) => (custom ? addCustomPart(draft, custom) : addPart(draft, wanted)),
      opens: rounds.length > 1 || kind === 'turret',
    };
  }

  function items(): Item[] {
    // The design's own copy comes first, since that is the one that would be added.
    const systems = uniqBy([...ship.blueprint.customSystems, ...packed.map(({ part }) => part)], ({ id }) => id);
    return offersFor(ship, systems).map(itemOf);
  }

  async function onopen(): Promise<void> {
    const parts = await shelf.customParts();
    if (!isEqual(parts, packed)) packed = parts;
  }

  function pick({ name, add, opens }: Item): string | undefined {
    const added = addRow(edit, `Add ${inSentence(name)}`, add);
    if (opens) select(added);
    return added;
  }

  async function define(): Promise<void> {
    const added = addRow(edit, 'Define a system', (draft) => addCustomPart(draft, newCustomSystem(newId())));
    select(added);
    await tick();
    const row = document.querySelector(rowOf(added ?? ''));
    row?.scrollIntoView({ block: 'nearest' });
    row?.querySelector<HTMLInputElement>('.details input')?.select();
  }
</script>

<Button small look="quiet" title="For this design. To use one in many, define it in a pack." onclick={define}>
  Define your own
</Button>
<Palette label="Add part" look="primary" {items} onpick={pick} {onopen} />
