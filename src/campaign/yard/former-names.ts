import { ACCOUNT, partsOf, type Move } from '../ledger/entry';
import { designIn, placeName, type Situation } from '../situation';
import type { Vessel } from '../vessel';
import { shipOf } from './quotes';

/** What each ship was at some point in the ledger, by its id. */
type Designs = ReadonlyMap<string, { design?: string }>;

/** Names each holder as it was before any later refit or change of loadout, whatever it holds today. */
export class FormerNames {
  readonly #holders = new Map<string, Map<string, string>>();

  constructor(private readonly situation: Situation) {}

  /** By the designs on either side of the move's entry, since a refit empties the old holders and fills the new. */
  of({ from, to }: Move, before: Designs, after: Designs): [from: string, to: string] {
    return [this.#name(from, before), this.#name(to, after)];
  }

  #name(place: string, designs: Designs): string {
    const [ship, holder] = partsOf(place);
    const [design, vessel] = [designs.get(ship)?.design, this.situation.vessels.get(ship)];
    if (!vessel || holder === ACCOUNT) return placeName(this.situation, place);
    const today = vessel.holders.find(({ id, takes }) => id === holder && takes.length > 0)?.name;
    const isUnchanged = today !== undefined && design === vessel.design;
    const name = isUnchanged ? today : (this.#holdersOf(design ?? vessel.design, vessel).get(holder) ?? today);
    return `${vessel.name} (${name ?? 'former holder'})`;
  }

  #holdersOf(design: string, { fleet }: Vessel): ReadonlyMap<string, string> {
    const key = `${fleet.id}/${design}`;
    const known = this.#holders.get(key);
    if (known) return known;
    const ship = shipOf(this.situation, designIn(this.situation, design), fleet);
    const names = new Map(this.situation.logistics.holders(ship, []).map(({ id, name }) => [id, name]));
    this.#holders.set(key, names);
    return names;
  }
}
