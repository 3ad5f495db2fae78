import { partition, sumBy } from 'es-toolkit';
import { exact, sum } from '../../core/exact';
import { unusedName } from '../../core/unused-name';
import { plural } from '../../core/words';
import type { Ship } from '../../games/contract';
import { ridersOf, withoutSpareBerths } from '../berths';
import { heldAt } from '../ledger/books';
import { written, type Change, type Work } from '../ledger/entry';
import { post, type NewEntry } from '../ledger/post';
import { commission, newShipIds } from '../muster';
import { designIn, vesselIn, type Situation } from '../situation';
import { everythingAboard, Loading } from '../supply/loading';
import { withOwnCargoLanded } from '../supply/own-cargo';
import { takesBack } from '../supply/purchases';
import type { Stowage, Vessel } from '../vessel';
import { refitted } from './loadouts';
import { shipOf } from './quotes';
import { restow } from './refit-rounds';

/** A navy takes back what a refit leaves ashore, so that it is no free stock. */
function handIn(before: Situation, old: Vessel, renewed: Vessel, loading: Loading, base: string): void {
  const issued = (vessel: Vessel): Stowage[] => vessel.holders.filter((holder) => takesBack(before, old, holder));
  for (const munition of new Set(issued(old).flatMap(({ load }) => Object.keys(load)))) {
    const had = sumBy(issued(old), ({ load }) => load[munition] ?? 0);
    const kept = sumBy(issued(renewed), ({ place }) => loading.held(place, munition));
    const ashore = loading.held(base, munition) - heldAt(before.books, base, munition);
    loading.move({ munition, count: Math.min(had - kept, ashore), from: base, to: 'issue' });
  }
}

/** A refit lands every round and stows again what the new design's loadout, which was paid for, asks for. */
function finishRefit(before: Situation, old: Vessel, { base, design = old.design }: Work): Situation {
  const { logistics } = before;
  const built = (id: string | undefined): Ship => shipOf(before, designIn(before, id), old.fleet);
  const { trimmed, takenOut } = withoutSpareBerths(before, old, built(design));
  const berthed = vesselIn(trimmed, old.id);
  const was = exact(logistics.value(built(old.design), 0, old.listed));
  const is = exact(logistics.value(built(design), 0, berthed.listed));
  // What is added counts at its list price. What is taken out counts at the rate paid, which may have been less.
  const value =
    is.lt(was) && was.gt(0) ? old.value.mul(is).div(was).round(logistics.moneyPlaces) : old.value.add(is).sub(was);
  const ships = trimmed.campaign.ships.map((hull) =>
    hull.id === old.id ? refitted(before, hull, old.design, design) : hull,
  );
  const posting = { alongWith: { ships } };
  const berths = takenOut.length > 0 && { berthsTakenOut: takenOut };
  const draft = {
    kind: 'yard' as const,
    text: `${old.name} leaves the yard, refitted`,
    changes: [{ ship: old.id, design, value: written(value.lt(0) ? 0 : value), work: null, ...berths }],
    moves: everythingAboard(old, base),
  };
  const emptied = post(before, draft, posting);
  const renewed = vesselIn(emptied, old.id);
  const loading = new Loading(emptied.books);
  restow(before, old, renewed, loading, base);
  handIn(before, old, renewed, loading, base);
  return post(before, { ...draft, moves: [...draft.moves, ...loading.moves] }, posting);
}

/** Its riders were paid for with it, so each takes its price out of the carrier's value. */
function finishBuilding(before: Situation, built: Vessel): Situation {
  const { id, name, hull, value } = built;
  const own: Change = { ship: id, work: null, status: 'active' };
  const draft = { kind: 'yard' as const, text: `${name} is commissioned`, changes: [own] };
  const riders = ridersOf(before, built);
  if (riders.length === 0) return commission(before, draft);
  const [ships, ids] = [[...before.campaign.ships], newShipIds(before.campaign, riders.length).values()];
  for (const { design, price } of riders) {
    const ship = ids.next().value as string;
    ships.push({ id: ship, name: unusedName(design.name, ships), fleetId: hull.fleetId, loadouts: [], parentId: id });
    draft.changes.push({ ship, status: 'active', design: design.id, value: written(price) });
  }
  own.value = written(value.sub(sum(riders.map(({ price }) => price))));
  return commission(before, { ...draft, text: `${draft.text}, with ${plural(riders.length, 'rider')}` }, { ships });
}

function repaired({ id, name, damaged }: Vessel): NewEntry {
  const changes = [{ ship: id, work: null, repaired: [...damaged] }];
  return { kind: 'yard', text: `${name} leaves the yard, repaired`, changes };
}

export function finishWhatIsDue(before: Situation): Situation {
  const due = [...before.vessels.values()].filter(({ work }) => work && work.due <= before.day);
  const [repairs, others] = partition(due, ({ work }) => work?.job === 'repair');
  let now = repairs.length > 0 ? post(before, repairs.map(repaired)) : before;
  for (const { id, work } of others) {
    if (work?.job === 'refit') now = withOwnCargoLanded(now, vesselIn(now, id), work.base);
    const vessel = vesselIn(now, id);
    now = work?.job === 'refit' ? finishRefit(now, vessel, work) : finishBuilding(now, vessel);
  }
  return now;
}
