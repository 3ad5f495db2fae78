/** A class has one set of figures in a squadron, however many carriers keep a copy of them. */
import { uniq, uniqBy } from 'es-toolkit';
import { error, warning, type Fix } from '../../../core/finding';
import { grouped } from '../../../core/grouped';
import { remembered } from '../../../core/remembered';
import { listedBriefly } from '../../../core/words';
import type { FleetDraft, FleetFinding } from '../../contract';
import { craftFrom, differences, showDifferences, updateCraft, type Copy } from '../editing/craft';
import { partsOf, type Entry, type HighGuard } from '../schema';
import { berthsOn, canBoard, type Berths } from './berths';

const RULE = 'Trillion Credit Squadron: carried craft';

const copyOf = remembered(craftFrom);
const nameOf = ({ craft }: Berths): string => craft.name || 'craft';
const carriersOf = (berths: readonly Berths[]): string[] => uniq(berths.map(({ host }) => host.designId));

function updating(label: string, berths: readonly Berths[], copy: Copy): Fix<FleetDraft<HighGuard>> {
  return {
    label,
    apply({ designs }) {
      const onCarrier = grouped(berths, ({ host }) => host.designId);
      for (const { id, blueprint } of designs)
        for (const { craft } of onCarrier.get(id) ?? []) updateCraft(blueprint, craft.id, copy);
    },
  };
}

/**
 * The class on the list is the true one. A craft that was typed in may be only a sketch of it, and matters only where
 * it is charged for. The squadron's price is wrong, and not only its sheets, if a copy is charged at an old price.
 */
function unlikeTheList(
  listed: Entry,
  copies: readonly Berths[],
  charged: readonly Berths[],
): FleetFinding<HighGuard>[] {
  const { id, designId, className } = listed;
  const copy = copyOf(listed);
  const mispriced = charged.filter(({ craft, host }) => craft.price !== copy.price && host.designId !== designId);
  const stale = [...mispriced, ...copies.filter(({ craft }) => differences(craft, copy).length > 0)];
  const [first] = stale;
  if (!first) return [];
  const carriers = listedBriefly(uniq(stale.map(({ host }) => host.className)));
  const message = `The ${className} aboard ${carriers} differs from the one on the list: ${showDifferences(differences(first.craft, copy))}.`;
  const leavesOutTanks = copies.some((each) => canBoard(each, listed) && each.craft.tons < copy.tons);
  const finding = leavesOutTanks || mispriced.some(({ craft }) => craft.design) ? error : warning;
  const fixes = [updating(`Update ${className} on every carrier`, stale, copy)];
  return [{ ...finding('CRAFTCOPY', RULE, message, { part: id, fixes }), designs: [designId, ...carriersOf(stale)] }];
}

/** With none on the list, only the player knows which copy is the true one. */
function unlikeEachOther(copies: readonly Berths[]): FleetFinding<HighGuard>[] {
  const [first, ...others] = copies.filter(({ craft }) => craft.price > 0);
  const odd = first && others.find(({ craft }) => differences(craft, first.craft).length > 0);
  if (!odd) return [];
  const message = `The ${nameOf(odd)} aboard ${odd.host.className} differs from the ${nameOf(first)} aboard ${first.host.className}: ${showDifferences(differences(odd.craft, first.craft))}.`;
  // Carrier and name may be the same for both, so each fix also gives the chief difference.
  const using = (chosen: Berths, other: Berths): Fix<FleetDraft<HighGuard>> => {
    const [chief] = differences(chosen.craft, other.craft);
    return updating(
      `Use ${chosen.host.className}'s ${nameOf(chosen)} on every carrier: ${chief}`,
      copies,
      chosen.craft,
    );
  };
  const fixes = [using(first, odd), using(odd, first)];
  return [{ ...warning('CRAFTCOPY', RULE, message, { part: odd.host.id, fixes }), designs: carriersOf(copies) }];
}

export function updateCopies({ designs }: FleetDraft<HighGuard>, redesigned: (id: string) => Entry | undefined): void {
  for (const { id, blueprint } of designs) {
    for (const craft of partsOf(blueprint, 'craft')) {
      const listed = craft.design && craft.design.id !== id && redesigned(craft.design.id);
      if (listed) updateCraft(blueprint, craft.id, copyOf(listed));
    }
  }
}

export function copiesAgree(entries: readonly Entry[], open: readonly Berths[]): FleetFinding<HighGuard>[] {
  const classes = uniqBy(entries, ({ designId }) => designId);
  const linked = classes
    .flatMap(berthsOn)
    .filter(({ craft, host }) => craft.design && craft.design.id !== host.designId);
  const copies = grouped(linked, ({ craft }) => craft.design?.id);
  const priced = open.filter(({ craft }) => craft.price > 0);
  const byDesign = grouped(priced, ({ craft }) => craft.design?.id);
  const byName = grouped(
    byDesign.get(undefined)?.filter(({ craft }) => !craft.vehicle) ?? [],
    ({ craft }) => craft.name,
  );
  const ofListed = classes.flatMap((listed) => {
    const { designId, className } = listed;
    const own = copies.get(designId) ?? [];
    copies.delete(designId);
    const charged = [...(byDesign.get(designId) ?? []), ...(byName.get(className) ?? [])];
    return own.length + charged.length > 0 ? unlikeTheList(listed, own, charged) : [];
  });
  return [...ofListed, ...[...copies.values()].flatMap(unlikeEachOther)];
}
