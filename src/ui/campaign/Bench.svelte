<!-- A campaign ship in its game's own editor: to change its loadout, or to draw up a refit. -->
<script lang="ts">
  import type { CampaignDocument, Hull } from '../../campaign/schema';
  import { showMoney } from '../../campaign/settings';
  import { designIn } from '../../campaign/situation';
  import type { Vessel } from '../../campaign/vessel';
  import { drawingsOf, quoteRefit, shipOf } from '../../campaign/yard/quotes';
  import { nextId } from '../../core/fields';
  import { droppedFromDesign } from '../../fleet/dropped';
  import { carriedBy, entryOf } from '../../fleet/evaluate';
  import { changedAlone } from '../../fleet/ship-edits';
  import type { Spec } from '../../games/contract';
  import Button from '../controls/Button.svelte';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import TextField from '../controls/TextField.svelte';
  import type { Edit } from '../games/contract';
  import { ACTIONS } from '../shell/actions';
  import { bindKey } from '../shell/shortcuts';
  import { editTellingOfDrops } from '../workbench/dropped.svelte';
  import ShipBench from '../workbench/ShipBench.svelte';
  import { attempt, setFields, type Office } from './office.svelte';
  import QuoteView from './shared/QuoteView.svelte';

  const { office, vessel }: { office: Office; vessel: Vessel } = $props();
  const { now, desk } = $derived(office);
  const { id, hull, fleet } = $derived(vessel);

  let quoting = $state(false);

  const refit = $derived(office.bench?.refit ? (hull.refit ?? { ...drawingsOf(vessel), name: '' }) : undefined);
  const design = $derived(designIn(now, vessel.design));
  const ship = $derived(
    refit
      ? { ...shipOf(now, { ...refit, name: refit.name || design.name }, fleet), name: vessel.name }
      : entryOf(now.game, design, fleet.rules, { ...hull, designId: design.id, quantity: 1 }),
  );
  const quote = $derived(refit && attempt(() => quoteRefit(now, vessel, refit)));
  const refusal = $derived(quoting ? undefined : office.refusal);
  const words = $derived.by(() => {
    if (refusal) return refusal;
    if (!quote)
      return 'Its rounds and craft change at its next resupply. Other choices apply at once, and cost nothing here.';
    return typeof quote === 'string' ? quote : `So far it costs ${showMoney(now, quote.price)}.`;
  });
  const tabs = $derived(desk.ui.tabs.filter((tab) => refit || tab.edits === 'loadout'));

  function tabOf(part: string): string | undefined {
    return tabs.find((tab) => tab.id === desk.ui.tabOf(part, ship))?.id;
  }

  const editCampaign = editTellingOfDrops(() => desk.session);

  function drawUp(label: string, drawings: Hull['refit']): void {
    const [before, shipId] = [ship, id];
    const hullIn = ({ ships }: CampaignDocument): Hull | undefined => ships.find((each) => each.id === shipId);
    office.refusal = undefined;
    editCampaign(
      label,
      (draft) => setFields(hullIn(draft), { refit: drawings }),
      (_, after) => droppedFromDesign(now.game, before, { ...before, ...hullIn(after)?.refit }),
    );
  }

  const edit: Edit<Spec> = (label, change) => {
    const { blueprint, fit, loadout } = changedAlone(now.game, ship, change);
    if (refit) drawUp(label, { name: refit.name, blueprint, fit, loadout });
    else if (blueprint !== ship.blueprint || fit !== ship.fit)
      office.refusal = 'That changes the ship itself, which takes a refit in the yard.';
    else {
      const own = carriedBy(hull) ?? {
        id: nextId('loadout', hull.loadouts),
        name: 'Its own',
      };
      office.order(label, id, {
        loadoutId: own.id,
        loadouts: [...hull.loadouts.filter((each) => each !== own), { ...own, loadout }],
      });
    }
  };

  function leave(): void {
    office.bench = office.refusal = undefined;
  }

  $effect(() => bindKey(ACTIONS.back.shortcut, leave));
</script>

{#snippet nothing()}{/snippet}

<div>
  <Callout tone={refusal ? 'error' : 'note'}>
    <p title={words}><span><b>{refit ? 'Refit' : 'Loadout'} of {vessel.name}.</b> {words}</span></p>
    {#if refit}
      <Button small onclick={leave}>{hull.refit ? 'Keep for later' : 'Cancel'}</Button>
      <Button small look="primary" disabled={typeof quote === 'string'} onclick={() => (quoting = true)}>
        See the quote
      </Button>
    {:else}
      <Button small look="primary" onclick={leave}>Done</Button>
    {/if}
  </Callout>
</div>
<ShipBench desk={{ ...desk, ui: { ...desk.ui, tabs, tabOf } }} {ship} {edit} moreTabs={[]} moreContent={nothing} />

{#if quoting && refit && quote}
  <Dialog title="Refit of {vessel.name}" size={600} onclose={() => (quoting = false)}>
    <QuoteView {office} {quote} label="Order the refit" onordered={leave}>
      <TextField
        label="Name of the refitted class"
        value={refit.name}
        placeholder={typeof quote === 'object' ? quote.className : undefined}
        onchange={(name) => office.order('Name the refitted class', id, { refit: { ...refit, name } })}
      />
    </QuoteView>
    {#if office.refusal}<div role="alert" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
        <Callout tone="error">{office.refusal}</Callout>
      </div>{/if}
  </Dialog>
{/if}

<style>
  div:not([role]) {
    padding: 0 14px 6px;
  }
  /* A fixed height, so that the editor stays put as the words change. */
  p {
    display: grid;
    flex: 1;
    align-items: center;
    height: 2lh;
    overflow: hidden;
    line-height: 14px;
  }
</style>
