import { sum, type Fraction } from '../../../../core/exact';
import { stowed, type Holder } from '../../../../core/holder';
import type { Chart } from '../../../../core/report';
import { UNSTOWED } from '../../../unstowed';
import type { Rules } from '../../schema';
import { times } from '../../ship/units';
import { isOnCraft, roundsOnCraft } from './craft';
import { countIn } from './holders';
import { isDrawnOn, turnsFrom, type Demand } from './magazines';
import { KIND_IDS, KINDS, SURRENDER_TURNS, WARHEADS, type ByKind, type Kind, type Warhead } from './rounds';

/** How long one kind of weapon can fire, if every launcher fires each turn. */
export interface Endurance {
  kind: Kind;
  launchers: Demand;
  /** Those that can reach the launchers in combat. Sand counts as conventional. */
  rounds: Record<Warhead, number>;
  /** The combat rounds that its craft hold besides. */
  onCraft: number;
  /** In space combat, with the carried craft reloading from the ship. */
  turns: number;
  /** In space combat, if the ship keeps every round for itself. */
  turnsAlone: number;
  bombardmentTurns: number;
}

export interface Ordnance {
  endurance: Endurance[];
  /** The turns until the first kind of weapon runs dry, on a ship that has launchers. */
  turns?: number;
  /** Of everything aboard, in MCr. */
  price: Fraction;
  inCargo: number;
  /** Whether its missile factor counts toward a planet's surrender. */
  countsTowardSurrender: boolean;
}

function enduranceOf(kind: Kind, launchers: Demand, reachable: readonly Holder[], onCraft: number): Endurance {
  const held = (warhead: Warhead): number =>
    countIn(reachable, (round) => round.kind === kind && round.warhead === warhead);
  const rounds = { conventional: held('conventional'), nuclear: held('nuclear'), bombardment: held('bombardment') };
  const combat = rounds.conventional + rounds.nuclear;
  const alone = (count: number): number => (launchers.own > 0 ? Math.floor(count / launchers.own) : 0);
  return {
    kind,
    launchers,
    rounds,
    onCraft,
    turns: turnsFrom(launchers, combat, onCraft),
    turnsAlone: alone(combat),
    bombardmentTurns: alone(rounds.bombardment),
  };
}

/** Worked from the holders alone, so that it serves equally for a loadout and for what a campaign has left aboard. */
export function ordnanceOf(aboard: readonly Holder[], demand: ByKind<Demand>, rules: Rules): Ordnance {
  const holders = aboard.filter(({ id }) => id !== UNSTOWED.id);
  const reachable = holders.filter((holder) => (holder.kind === 'cargo' ? rules.cargoReloads : !isOnCraft(holder)));
  const kinds = holders.length > 0 ? KIND_IDS.filter((kind) => isDrawnOn(demand[kind])) : [];
  const endurance = kinds.map((kind) =>
    enduranceOf(kind, demand[kind], reachable, roundsOnCraft(holders, kind, demand[kind])),
  );
  const missiles = endurance.filter(({ kind, launchers }) => kind !== 'sand' && launchers.own > 0);
  return {
    endurance,
    turns: endurance.length > 0 ? Math.min(...endurance.map((each) => each.turns)) : undefined,
    price: sum(stowed(aboard).map(({ munition, count }) => times(munition.price, count))),
    inCargo: countIn(
      holders.filter((holder) => holder.kind === 'cargo'),
      () => true,
    ),
    countsTowardSurrender: missiles.length > 0 && missiles.every((each) => each.bombardmentTurns >= SURRENDER_TURNS),
  };
}

/** Turns of fire for each kind of weapon, stacked by warhead. */
export function enduranceChart({ endurance }: Ordnance): Chart {
  const turnsOf = ({ launchers, rounds, turns, bombardmentTurns }: Endurance, warhead: Warhead): number => {
    const nuclear = Math.min(turns, Math.floor(rounds.nuclear / (launchers.own + launchers.craft)));
    return { conventional: turns - nuclear, nuclear, bombardment: bombardmentTurns }[warhead];
  };
  const names = { conventional: 'Conventional or sand', nuclear: 'Nuclear', bombardment: 'Bombardment' };
  return {
    kind: 'bar',
    title: 'Turns of fire',
    yLabel: 'Turns',
    stacked: true,
    labels: endurance.map(({ kind }) => KINDS[kind].name),
    series: WARHEADS.map((warhead) => ({
      name: names[warhead],
      values: endurance.map((each) => turnsOf(each, warhead)),
    })),
  };
}
