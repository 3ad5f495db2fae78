import { sumBy } from 'es-toolkit';
import { OpenBooks, stockAt, type Books } from '../ledger/books';
import { written, type Move } from '../ledger/entry';
import { priceAt, type Situation } from '../situation';
import { roomFor, type Stowage, type Vessel } from '../vessel';

/** Moves being worked out, with the stocks as those moves would leave them. */
export class Loading {
  readonly moves: Move[] = [];
  readonly #books: OpenBooks;

  constructor(books: Books) {
    this.#books = new OpenBooks(books);
  }

  held(place: string, munition: string): number {
    return stockAt(this.#books, place).get(munition) ?? 0;
  }

  /** The holder as it now stands. */
  now(holder: Stowage): Stowage {
    return { ...holder, load: Object.fromEntries(stockAt(this.#books, holder.place)) };
  }

  room(holder: Stowage, munition: string): number {
    return roomFor(this.now(holder), munition);
  }

  /** How many more the loadout asks for: negative if there are more than it asks for. */
  lacking(holder: Stowage, munition: string): number {
    return (holder.wanted[munition] ?? 0) - this.held(holder.place, munition);
  }

  unreplaced({ id }: Vessel, munition: string): number {
    return this.#books.unreplaced(id, munition);
  }

  move(move: Move): void {
    if (move.count <= 0) return;
    this.#books.move(move);
    this.moves.push(move);
  }

  /** Moves as many as there is room for, and says how many that was. */
  stow(from: string, holder: Stowage, munition: string, most: number): number {
    const count = Math.max(0, Math.min(most, this.room(holder, munition)));
    this.move({ munition, count, from, to: holder.place });
    return count;
  }
}

export type Holders = Pick<Vessel, 'holders'>;

export function isCraftOn({ holders }: Holders, munition: string): boolean {
  return holders.some(({ kind, wanted }) => kind === 'hangar' && wanted[munition]);
}

/** What the yard brings: the craft, and any rounds that a ship's price includes, that the new first load has over the old. */
export function broughtBy(
  { logistics, settings }: Situation,
  old: Holders,
  renewed: Holders,
  munition: string,
): number {
  if (!isCraftOn(renewed, munition) && logistics.accounting(settings) !== 'included') return 0;
  const countOn = ({ holders }: Holders): number => sumBy(holders, ({ firstLoad }) => firstLoad[munition] ?? 0);
  return Math.max(0, countOn(renewed) - countOn(old));
}

export function everythingAboard({ holders }: Holders, to: string): Move[] {
  return holders.flatMap(({ place, load }) =>
    Object.entries(load).map(([munition, count]) => ({ munition, count, from: place, to })),
  );
}

/** A new ship's first load. Adventurers get only its craft: they buy their rounds when they resupply. */
export function firstLoad({ logistics, settings, books }: Situation, vessels: Vessel[]): Move[] {
  const buysRounds = logistics.accounting(settings) === 'adventurer';
  const loading = new Loading(books);
  for (const holder of vessels.flatMap((vessel) => vessel.holders)) {
    if (buysRounds && holder.kind !== 'hangar') continue;
    for (const [munition, count] of Object.entries(holder.firstLoad)) loading.stow('issue', holder, munition, count);
  }
  return loading.moves;
}

/** The least that can be bought to have so many. */
export function wholeLots({ logistics }: Situation, munition: string, count: number): number {
  const lot = logistics.lot(munition);
  return Math.ceil(count / lot) * lot;
}

export function purchaseOf(situation: Situation, munition: string, count: number, to: string): Move {
  return { munition, count, from: 'market', to, price: written(priceAt(situation, munition, to)) };
}
