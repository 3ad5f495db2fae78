import type { Sheets } from '../games/sheet-contract';
import type { PrintChoices } from './choices';
import type { ShipList } from './list';

/** Something that a pack can include. */
export interface Part {
  id: string;
  name: string;
  /** Included unless the player says otherwise. */
  usual: boolean;
  /** Never in an opponent's copy. */
  secret?: boolean;
}

const CARD = { id: 'card', name: 'Reference card' };

type PackKind = ShipList['kind'] | 'campaign';

export function partsFor(kind: PackKind, { sections, fleetSections, designNeedsCard = false }: Sheets): Part[] {
  const ofShips = sections
    .filter(({ designsOnly }) => !designsOnly || kind === 'design' || kind === 'designs')
    .map(({ id, name, optional, secret }) => ({ id, name, usual: !optional, secret }));
  if (kind === 'campaign')
    return [{ id: 'report', name: 'Campaign report', usual: true }, { ...CARD, usual: false }, ...ofShips];
  const ofFleet = fleetSections.map(({ id, name, optional, secret }) => ({
    id,
    name,
    usual: kind === 'fleet' && !optional,
    secret,
  }));
  return [
    { id: 'roster', name: 'Roster', usual: kind !== 'design' },
    { ...CARD, usual: kind !== 'design' || designNeedsCard },
    ...ofShips,
    ...ofFleet,
    { id: 'manifest', name: 'Ordnance manifest', usual: false, secret: true },
    { id: 'counters', name: 'Cut-out counters', usual: false, secret: true },
  ];
}

export function isIncluded({ id, usual, secret }: Part, { parts, concealed }: PrintChoices): boolean {
  return !(secret && concealed) && (parts[id] ?? usual);
}

export function includedParts(kind: PackKind, sheets: Sheets, choices: PrintChoices): Set<string> {
  return new Set(partsFor(kind, sheets).flatMap((part) => (isIncluded(part, choices) ? part.id : [])));
}
