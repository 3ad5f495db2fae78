import { isEqual, omit, pickBy, sumBy } from 'es-toolkit';
import { exact, sum } from '../../../core/exact';
import type { Holder } from '../../../core/holder';
import { combatRounds, countIn, kindsIn, stowageOf, tonsByKind, type Stowage } from '../house-rules/magazines/holders';
import { isDrawnOn, magazineTons } from '../house-rules/magazines/magazines';
import {
  byKind,
  choiceOf,
  choicesOf,
  KIND_IDS,
  type HolderId,
  type Kind,
  type Warhead,
} from '../house-rules/magazines/rounds';
import { bestSplit } from '../house-rules/magazines/split';
import { mostRounds } from '../house-rules/magazines/stowing';
import type { Entry, Loadout } from '../schema';

const SET_ASIDE = ['bombardment', 'nuclear'] as const;

/** Turns of fire, or rounds, of each warhead that is set aside. */
export type Mix = Record<(typeof SET_ASIDE)[number], number>;

/** Room for so many rounds of one kind. */
interface Place {
  stowage: Stowage;
  count: number;
}

export const combatWarhead = (usual: Warhead): Warhead => (usual === 'nuclear' ? 'nuclear' : 'conventional');

/** Rounds that are wanted stay where they are, and the rest of the mix goes to the first places with room. */
function deal(kind: Kind, mix: Mix, places: readonly Place[], usual: Warhead): void {
  const left = { ...mix, conventional: Infinity };
  const dealt = places.map(({ stowage, count }) => ({ stowage, had: { ...stowage }, free: count }));
  const put = (warhead: Warhead, most: (had: number) => number): void => {
    const choice = choiceOf(kind, warhead);
    for (const place of dealt) {
      const count = Math.min(place.free, left[warhead], most(place.had[choice] ?? 0));
      place.stowage[choice] = (place.stowage[choice] ?? 0) + count;
      place.free -= count;
      left[warhead] -= count;
    }
  };
  for (const { stowage } of dealt) for (const choice of choicesOf(kind)) delete stowage[choice];
  for (const warhead of SET_ASIDE) put(warhead, (had) => had);
  for (const warhead of SET_ASIDE) put(warhead, () => Infinity);
  put('conventional', (had) => had);
  left[usual] = Infinity;
  put(usual, () => Infinity);
}

/**
 * The loadout with the best split of its modular magazine, or nothing if the ship cannot hold the turns asked for. Any
 * mix that is asked for is the whole ship's, since rounds move freely within it. With none, only that magazine changes.
 */
export function bestLoadout({ blueprint, loadout, rules, evaluation }: Entry, turns: Mix): Loadout | undefined {
  const { demand } = evaluation.details;
  const hold = evaluation.holders.filter(({ id }) => id === 'cargo' && rules.cargoReloads);
  const present = evaluation.holders.filter(({ id }) => id === 'modular');
  const others = evaluation.holders.filter(({ id }) => id !== 'modular' && id !== 'cargo').toReversed();
  const held = (holders: readonly Holder[], kind: Kind, warhead?: Warhead): number =>
    countIn(holders, (round) => round.kind === kind && round.warhead === (warhead ?? round.warhead));
  const isAsked = (kind: Kind): boolean =>
    turns.bombardment + turns.nuclear > 0 && kind !== 'sand' && demand[kind].own > 0;
  // A holder whose warheads are dealt afresh is filled, so that no round is given up while there is empty room.
  const placesIn = (holders: readonly Holder[], kind: Kind): number =>
    isAsked(kind)
      ? sumBy(holders, (holder) => (kindsIn(holder).includes(kind) ? mostRounds(holder, kind) : 0))
      : held(holders, kind);
  const mixes = byKind((kind): Mix => {
    const rounds = (warhead: keyof Mix): number =>
      isAsked(kind)
        ? Math.max(0, turns[warhead] * demand[kind].own - held(hold, kind, warhead))
        : held(others, kind, warhead);
    return { bombardment: rounds('bombardment'), nuclear: rounds('nuclear') };
  });
  const least = byKind((kind) => Math.max(0, mixes[kind].bombardment + mixes[kind].nuclear - placesIn(others, kind)));
  // Rounds that nothing aboard can fire are stores for other ships, and stay.
  const fired = KIND_IDS.filter((kind) => isDrawnOn(demand[kind]));
  const modular: Stowage = omit(loadout.byHand.modular ?? {}, fired.flatMap(choicesOf));
  const taken = [...Object.values(tonsByKind(modular)), ...fired.map((kind) => magazineTons(kind, least[kind]))];
  const room = exact(blueprint.magazines.modular).sub(sum(taken));
  if (room.lt(0)) return undefined;
  const rest = bestSplit(
    room.valueOf(),
    demand,
    byKind((kind) => combatRounds(hold, kind) + placesIn(others, kind) + least[kind] - mixes[kind].bombardment),
    byKind((kind) => (fired.includes(kind) ? held(present, kind) - least[kind] : 0)),
  );
  const restowed = others.map((holder) => ({ holder, stowage: stowageOf(holder) }));
  for (const kind of fired) {
    const places = restowed
      .filter(({ holder }) => kindsIn(holder).includes(kind))
      .map(({ holder, stowage }) => ({ stowage, count: placesIn([holder], kind) }));
    const magazine = { stowage: modular, count: least[kind] + rest[kind] };
    deal(kind, mixes[kind], [magazine, ...places], turns.nuclear > 0 ? 'conventional' : combatWarhead(loadout.warhead));
  }
  const loaded = (stowage: Stowage): Stowage => pickBy(stowage, (count) => count !== 0);
  const byHand = { ...loadout.byHand, modular: loaded(modular) };
  for (const { holder, stowage } of restowed)
    if (!isEqual(loaded(stowage), stowageOf(holder))) byHand[holder.id as HolderId] = loaded(stowage);
  return { ...loadout, byHand };
}
