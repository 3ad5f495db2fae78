import { difference, groupBy, omit, sortBy, sumBy } from 'es-toolkit';
import { showDecimal } from '../core/exact';
import { InputError } from '../core/input-error';
import type { Change } from './ledger/entry';
import { post, showRounds } from './ledger/post';
import { following, munitionIn, vesselIn, type Situation } from './situation';
import { everythingAboard, Loading } from './supply/loading';
import { canFight, type Stowage, type Vessel } from './vessel';

/** Rounds that a ship can spend in battle, and that the player counts as one figure. */
export interface Expendable {
  key: string;
  name: string;
  munition: string;
  /** In the order in which they empty. */
  holders: Stowage[];
  held: number;
  recoverable: boolean;
}

interface ShipReport {
  /** Fired, or for fighters lost, by the key of the expendable. */
  spent?: Readonly<Record<string, number>>;
  recovered?: Readonly<Record<string, number>>;
  /** Every box that is now crossed off, and how many the sheet has. */
  damage?: { damaged: readonly string[]; boxes: number };
  lost?: boolean;
}

interface Battle {
  name: string;
  notes?: string;
  /** By the ship's id. */
  ships: ReadonlyMap<string, ShipReport>;
}

/** `turns` of fire are what `spent` was worked out from, if it was. */
export type ShipForm = ShipReport & { ship: string; turns?: number };

/** A battle as the campaign keeps it while it is being written up. */
export interface BattleForm {
  name: string;
  notes: string;
  ships: ShipForm[];
}

export const BLANK_BATTLE: BattleForm = { name: '', notes: '', ships: [] };

// Launchers reload as they fire, so their own rounds are the last to go.
const EMPTIES = { magazine: 0, cargo: 1, ready: 2, hangar: 2 };

export function expendablesOf(situation: Situation, vessel: Vessel): Expendable[] {
  const { logistics } = situation;
  const usable = vessel.holders.filter((holder) => holder.kind !== 'cargo' || logistics.firesCargo(vessel.ship));
  const lots = usable.flatMap((holder) =>
    Object.keys({ ...holder.wanted, ...holder.load })
      .filter((munition) => holder.load[munition] || holder.wanted[munition])
      .map((munition) => ({ holder, munition, key: logistics.pooled ? munition : `${holder.id}/${munition}` })),
  );
  return Object.values(groupBy(lots, (lot) => `:${lot.key}`)).map((group) => {
    const [{ key, munition, holder }] = group as [(typeof lots)[number]];
    const { name } = munitionIn(situation, munition);
    const twice = lots.some((other) => other.munition === munition && other.key !== key);
    const holders = sortBy(
      group.map((lot) => lot.holder),
      [(each) => EMPTIES[each.kind]],
    );
    return {
      key,
      name: twice ? `${name} (${holder.name})` : name,
      munition,
      holders,
      held: sumBy(holders, (each) => each.load[munition] ?? 0),
      recoverable: logistics.recoverable(munition),
    };
  });
}

/** What so many turns of fire spend: every launcher fires each turn for as long as it has rounds. */
export function spentIn(situation: Situation, vessel: Vessel, turns: number): Record<string, number> {
  const expendables = expendablesOf(situation, vessel);
  const spent = new Map<string, number>();
  for (const { perTurn, munitions } of situation.logistics.feeds(vessel.ship, vessel.listed)) {
    let left = perTurn * turns;
    for (const { key, held } of munitions.flatMap((id) => expendables.filter((each) => each.munition === id))) {
      const already = spent.get(key) ?? 0;
      const count = Math.min(left, held - already);
      spent.set(key, already + count);
      left -= count;
    }
  }
  return Object.fromEntries(spent);
}

function spend(
  situation: Situation,
  loading: Loading,
  vessel: Vessel,
  { munition, holders, held }: Expendable,
  count: number,
): void {
  if (count > held) {
    throw new InputError(
      `${vessel.name} has ${showDecimal(held)} to hand, so it cannot spend ${showRounds(situation, { munition, count })}.`,
    );
  }
  let left = count;
  for (const { place } of holders) {
    const taken = Math.min(left, loading.held(place, munition));
    loading.move({ munition, count: taken, from: place, to: 'spent' });
    left -= taken;
  }
}

function recover(
  situation: Situation,
  loading: Loading,
  vessel: Vessel,
  { munition }: Expendable,
  count: number,
): void {
  let left = count;
  for (const holder of sortBy(vessel.holders, [(each) => Number(each.kind === 'cargo')])) {
    if (!situation.logistics.needsBase(holder, munition, false))
      left -= loading.stow('salvage', holder, munition, left);
  }
  if (left > 0) {
    throw new InputError(
      `${vessel.name} has room for ${showDecimal(count - left)}, so it cannot recover ${showRounds(situation, { munition, count })}.`,
    );
  }
}

function changeOf(vessel: Vessel, { damage, lost }: ShipReport): Change[] {
  const damaged = damage ? difference(damage.damaged, vessel.damaged) : [];
  const repaired = damage ? difference(vessel.damaged, damage.damaged) : [];
  const change = {
    ...(lost && { status: 'lost' as const }),
    ...(damaged.length > 0 && { damaged, boxes: damage?.boxes }),
    ...(repaired.length > 0 && { repaired }),
  };
  return Object.keys(change).length > 0 ? [{ ship: vessel.id, ...change }] : [];
}

export function recordBattle(before: Situation, { name, notes, ships }: Battle): Situation {
  const loading = new Loading(before.books);
  const changes: Change[] = [];
  for (const [id, report] of ships) {
    const vessel = vesselIn(before, id);
    if (!canFight(vessel)) throw new InputError(`${vessel.name} is not with the fleet, so it cannot have fought.`);
    const expendables = expendablesOf(before, vessel);
    for (const each of expendables) spend(before, loading, vessel, each, report.spent?.[each.key] ?? 0);
    for (const each of expendables)
      if (each.recoverable) recover(before, loading, vessel, each, report.recovered?.[each.key] ?? 0);
    if (report.lost) {
      const wreck = { ...vessel, holders: vessel.holders.map((holder) => loading.now(holder)) };
      for (const move of everythingAboard(wreck, 'lost')) loading.move(move);
    }
    changes.push(...changeOf(vessel, report));
  }
  const text = name.trim() || `Battle ${before.books.battles + 1}`;
  return post(before, { kind: 'battle', text, notes, moves: loading.moves, changes });
}

/** Posts the battle that has been written up, and clears the form. */
export function recordForm(before: Situation): Situation {
  const { name, notes, ships } = before.campaign.battle ?? BLANK_BATTLE;
  if (!name && !notes && ships.length === 0)
    throw new InputError('Nothing has been entered. To record a battle that cost nothing, give it a name.');
  const cleared = following(before, omit(before.campaign, ['battle']));
  return recordBattle(cleared, { name, notes, ships: new Map(ships.map((form) => [form.ship, form])) });
}

/** What is written of a ship's battle would no longer fit it once it had left the fleet or been worked on. */
export function checkNoOpenBattle({ campaign }: Situation, { id, name }: Vessel): void {
  if (campaign.battle?.ships.some(({ ship }) => ship === id))
    throw new InputError(`${name} is in a battle that is not yet recorded. Record or clear that first.`);
}
