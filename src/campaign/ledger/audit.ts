import type { CampaignDocument } from '../schema';
import { booksOf, Overdraft } from './books';
import { isOutside, OUTSIDE, partsOf, type LedgerEntry } from './entry';

interface Fault {
  message: string;
  path: (string | number)[];
}

type List = 'bases' | 'fleets' | 'designs' | 'ships';
type Ids = Record<List, Set<string>>;

function idsOf(campaign: CampaignDocument): Ids {
  const of = (list: List): Set<string> => new Set(campaign[list].map((each) => each.id));
  return { bases: of('bases'), fleets: of('fleets'), designs: of('designs'), ships: of('ships') };
}

function missing(ids: Ids, list: List, id: string | undefined): string | undefined {
  return id === undefined || ids[list].has(id) ? undefined : `None of the campaign's ${list} has the id "${id}"`;
}

function repeatedId(campaign: CampaignDocument): Fault | undefined {
  for (const lists of [['bases', 'ships'], ['fleets'], ['designs']] as const) {
    const seen = new Set<string>(Object.keys(OUTSIDE));
    for (const list of lists) {
      for (const [index, { id }] of campaign[list].entries()) {
        if (seen.has(id)) return { message: `The id "${id}" is already in use`, path: [list, index, 'id'] };
        seen.add(id);
      }
    }
  }
  return undefined;
}

function firstFault<T>(
  list: string,
  items: T[],
  check: (item: T, index: number) => string | undefined,
  from = 0,
): Fault | undefined {
  for (let index = from; index < items.length; index++) {
    const message = check(items[index] as T, index);
    if (message) return { message, path: [list, index] };
  }
  return undefined;
}

function overdraft(ledger: LedgerEntry[]): Fault | undefined {
  try {
    booksOf(ledger);
    return undefined;
  } catch (thrown) {
    if (!(thrown instanceof Overdraft)) throw thrown;
    return { message: thrown.message, path: ['ledger', thrown.index] };
  }
}

/** The first fault among the entries from this index on. */
export function auditOfLedger(campaign: CampaignDocument, from = 0): Fault | undefined {
  const { ledger, today } = campaign;
  const ids = idsOf(campaign);
  const sound = new Set<string>();
  const badPlace = (place: string): string | undefined => {
    if (sound.has(place) || isOutside(place)) return undefined;
    sound.add(place);
    const [owner] = partsOf(place);
    return missing(ids, owner === place ? 'bases' : 'ships', owner);
  };
  const check = ({ day, moves = [], changes = [], reverses = 0 }: LedgerEntry, index: number): string | undefined => {
    if (day < (ledger[index - 1]?.day ?? 0)) return 'The entry is dated before the one above it';
    if (day > today) return `The entry is dated day ${day}, and today is only day ${today}`;
    if (reverses > index) return `The entry takes back number ${reverses}, which does not come before it`;
    let fault: string | undefined;
    for (const { from, to, price } of moves) {
      fault ??= badPlace(from) ?? badPlace(to);
      if (price && from !== 'market' && to !== 'market') fault ??= 'Only a move to or from "market" has a price';
    }
    for (const { ship, design, work } of changes) {
      fault ??= missing(ids, 'ships', ship) ?? missing(ids, 'designs', design);
      fault ??= missing(ids, 'designs', work?.design) ?? missing(ids, 'bases', work?.base);
      if (work && work.due <= work.begun) fault ??= 'Work in the yard must end after the day that it begins';
    }
    return fault;
  };
  return firstFault('ledger', ledger, check, from) ?? overdraft(ledger);
}

/** The first broken link or overdrawn stock in a campaign. Capacities are not checked: rules may since have changed. */
export function auditOf(campaign: CampaignDocument): Fault | undefined {
  const ids = idsOf(campaign);
  return (
    repeatedId(campaign) ??
    firstFault('fleets', campaign.fleets, (fleet) =>
      [fleet, ...(fleet.earlier ?? [])].map(({ baseId }) => missing(ids, 'bases', baseId)).find(Boolean),
    ) ??
    firstFault(
      'ships',
      campaign.ships,
      (ship) =>
        [ship, ...(ship.earlier ?? [])].map(({ fleetId }) => missing(ids, 'fleets', fleetId)).find(Boolean) ??
        missing(ids, 'ships', ship.parentId),
    ) ??
    auditOfLedger(campaign)
  );
}
