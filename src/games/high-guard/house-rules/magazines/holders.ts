import { sumBy } from 'es-toolkit';
import { exact, ratio, type Amount, type Fraction } from '../../../../core/exact';
import type { Holder } from '../../../../core/holder';
import type { Loadout, Spec } from '../../schema';
import { atLeast } from '../../ship/units';
import { magazineTons, roundsIn, totalTons, type Demand } from './magazines';
import {
  ADVANCED_NUCLEAR,
  byKind,
  choiceOf,
  KIND_IDS,
  KINDS,
  READY_ROUNDS,
  ROUNDS,
  roundsBought,
  type ByKind,
  type HolderId,
  type Kind,
  type Round,
} from './rounds';
import { bestSplit } from './split';

export type Stowage = NonNullable<Loadout['byHand'][HolderId]>;

/** Ordnance is tracked under the house rule, and on any ship that was built or loaded for it. */
export function tracksOrdnance({ blueprint, loadout, rules }: Spec): boolean {
  return rules.magazines || totalTons(blueprint.magazines).gt(0) || Object.keys(loadout.byHand).length > 0;
}

/** The sort of each round that this ship buys. */
export function roundsOf({ blueprint, loadout }: Pick<Spec, 'blueprint' | 'loadout'>): Round[] {
  return roundsBought(blueprint.techLevel >= ADVANCED_NUCLEAR && !loadout.olderNuclear);
}

export function countIn(holders: readonly Pick<Holder, 'load'>[], wanted: (round: Round) => boolean): number {
  const rounds = ROUNDS.filter(wanted);
  return sumBy(holders, ({ load }) => sumBy(rounds, (round) => load[round.id] ?? 0));
}

/** Bombardment missiles play no part in space combat. */
export function combatRounds(holders: readonly Holder[], kind: Kind): number {
  return countIn(holders, (round) => round.kind === kind && round.warhead !== 'bombardment');
}

/** A holder's load as a loadout would ask for it. */
export function stowageOf(holder: Holder): Stowage {
  const stowage: Stowage = {};
  for (const { id, choice } of ROUNDS) if (holder.load[id]) stowage[choice] = (stowage[choice] ?? 0) + holder.load[id];
  return stowage;
}

export function kindsIn({ id }: Holder): Kind[] {
  const only = KIND_IDS.filter((kind) => id.endsWith(`-${kind}`));
  return only.length > 0 ? only : KIND_IDS;
}

/** How a magazine's load is split, in tons. */
export function tonsByKind(stowage: Stowage): ByKind<Fraction> {
  const rounds = roundsBought(false);
  return byKind((kind) =>
    magazineTons(
      kind,
      sumBy(rounds, (round) => (round.kind === kind && stowage[round.choice]) || 0),
    ),
  );
}

const ROOMS = {
  ready: byKind(() => exact(1)),
  magazine: byKind((kind) => ratio(1, KINDS[kind].perMagazineTon)),
  cargo: byKind((kind) => ratio(1, KINDS[kind].perCargoTon)),
};

interface Place {
  id: HolderId;
  name: string;
  kind: keyof typeof ROOMS;
  kinds: readonly Kind[];
  capacity: Amount;
}

/** Stowed as the loadout says or, where it is silent, with the `full` count of its usual warhead. */
function holderAt(spec: Spec, { id, name, kind, kinds, capacity }: Place, full: Partial<ByKind>): Holder {
  const { warhead, byHand } = spec.loadout;
  const stowage: Stowage = byHand[id] ?? Object.fromEntries(kinds.map((each) => [choiceOf(each, warhead), full[each]]));
  const fits = (round: Round): boolean =>
    kinds.includes(round.kind) && (!round.advanced || spec.blueprint.techLevel >= ADVANCED_NUCLEAR);
  const load: Record<string, number> = {};
  for (const round of roundsOf(spec)) {
    const count = stowage[round.choice];
    if (count && fits(round)) load[round.id] = count;
  }
  return {
    id,
    name,
    kind,
    part: id,
    capacity,
    unit: kind === 'ready' ? 'rounds' : 'tons',
    takes: ROUNDS.filter(fits).map((munition) => ({ munition, room: ROOMS[kind][munition.kind] })),
    load,
  };
}

export function readyHolder(spec: Spec, kind: Kind, launchers: number): Holder {
  const capacity = launchers * READY_ROUNDS;
  const name = `Ready ${KINDS[kind].name.toLowerCase()}`;
  return holderAt(spec, { id: `ready-${kind}`, name, kind: 'ready', kinds: [kind], capacity }, { [kind]: capacity });
}

function readyHolders(spec: Spec, demand: ByKind<Demand>): Holder[] {
  return KIND_IDS.filter((kind) => demand[kind].own > 0).map((kind) => readyHolder(spec, kind, demand[kind].own));
}

function fixedHolders(spec: Spec): Holder[] {
  const { fixed } = spec.blueprint.magazines;
  return KIND_IDS.filter((kind) => fixed[kind] > 0).map((kind) => {
    const name = `Fixed magazine, ${KINDS[kind].name.toLowerCase()}`;
    const place: Place = { id: `fixed-${kind}`, name, kind: 'magazine', kinds: [kind], capacity: exact(fixed[kind]) };
    return holderAt(spec, place, { [kind]: roundsIn(kind, fixed[kind]) });
  });
}

/** Left to itself, a modular magazine is split so that the ship fires as long as it can with everything. */
function modularHolder(spec: Spec, demand: ByKind<Demand>, others: readonly Holder[]): Holder {
  const tons = spec.blueprint.magazines.modular;
  const held = byKind((kind) =>
    spec.loadout.warhead === 'bombardment'
      ? countIn(others, (round) => round.kind === kind)
      : combatRounds(others, kind),
  );
  const place: Place = {
    id: 'modular',
    name: 'Modular magazine',
    kind: 'magazine',
    kinds: KIND_IDS,
    capacity: exact(tons),
  };
  return holderAt(spec, place, bestSplit(tons, demand, held));
}

/** Ready rounds, magazines and the hold, in the order in which they are drawn on. */
export function holdersOf(spec: Spec, demand: ByKind<Demand>, cargo: Fraction): Holder[] {
  if (!tracksOrdnance(spec)) return [];
  const holders = [...readyHolders(spec, demand), ...fixedHolders(spec)];
  const place: Place = { id: 'cargo', name: 'Cargo hold', kind: 'cargo', kinds: KIND_IDS, capacity: atLeast(cargo, 0) };
  const hold = cargo.gt(0) || spec.loadout.byHand.cargo ? [holderAt(spec, place, {})] : [];
  const fired = spec.rules.cargoReloads ? [...holders, ...hold] : holders;
  const modular = spec.blueprint.magazines.modular > 0 ? [modularHolder(spec, demand, fired)] : [];
  return [...holders, ...modular, ...hold];
}
