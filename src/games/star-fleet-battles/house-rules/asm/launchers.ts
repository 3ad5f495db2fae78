import { memoize } from 'es-toolkit';
import { listed, plural } from '../../../../core/words';
import type { Asm, Drone, Fighter, SfbSpec } from '../../schema';
import { boxesOfKind, type BoxGroup } from '../../ship/boxes';
import type { Squadron } from '../../ship/fighters';
import type { Rack } from '../../ship/racks';
import { droneRound, merged, spacesOf } from '../../ship/rounds';
import type { Arc } from '../../tables/arcs';
import { figuresOf, newAsm, type AsmFigures } from './missile';
import { settleReadiness, UNSETTLED } from './readiness';
import { FIGHTER_STORES, technologyOf } from './tables';

/** One ASM, kept track of by itself (FD?.23). */
export interface Missile {
  /** Also its `part` in findings and on the sheet. */
  id: string;
  /** For its record and its counter: "A1". */
  label: string;
  /** The id of its launcher. */
  launcher: string;
  asm: Asm;
  figures: AsmFigures;
  /** With Commander's Options, rather than with the ship. */
  bought: boolean;
  /** Turns until all of its load is on it: 0 if that is so at the start, and undefined if it never can be. */
  loadedAfter: number | undefined;
  /** Packs that are on it at the start. */
  packsAtStart: number;
  /** At the start it is in the launcher, on the link or under the fighter, and not in storage. */
  inLauncher: boolean;
}

/** A place for ASMs. The hold is one too, though it launches nothing. */
export interface Launcher {
  /** Also the id of its holder. That of its storage is `reloadsId(id)`. */
  id: string;
  part?: string;
  kind: 'launcher' | 'link' | 'fighter' | 'cargo';
  name: string;
  mark: string;
  arcs: Arc[];
  x: boolean;
  /** Missiles that it holds ready to fire. */
  ready: number;
  /** Missiles that come with it, those ready included. */
  allotment: number;
  builtIn: boolean;
  /** For a fighter: the most energy in its booster pack. */
  booster?: number;
  fighter?: Fighter;
  /** In the order in which they are meant to be loaded. */
  missiles: Missile[];
  /** FD?.2241a. */
  trades: { missile: string; label: string; drones: Drone[] }[];
}

export const CARGO = 'cargo';
export const linkId = (tractor: string): string => `${tractor}/link`;
export const isLinkId = (place: string): boolean => place.endsWith(linkId(''));

/** A launcher or a mech link: the ship itself primes and guides what these launch. */
export function isOnShip({ kind }: Pick<Launcher, 'kind'>): boolean {
  return kind === 'launcher' || kind === 'link';
}

/** One of each, so that what is worked out for a bare missile is shared by all. */
const BARE = { usual: newAsm(), x: newAsm({ x: true }) };

/** A place that has no missiles yet. */
function placeOf(own: Pick<Launcher, 'id' | 'kind' | 'name' | 'mark' | 'x'> & Partial<Launcher>): Launcher {
  const { id, part, kind, name, mark, x, arcs = [], ready = 1, allotment = 0, builtIn = false, booster, fighter } = own;
  return { id, part, kind, name, mark, x, arcs, ready, allotment, builtIn, booster, fighter, missiles: [], trades: [] };
}

/** FD?.222 and XFD?.222. A launcher that came with a refit, or fills option mounts, is not built in. */
function shipLaunchers(groups: readonly BoxGroup[], x: boolean): Launcher[] {
  const { ready, reloads, builtInReloads } = technologyOf(x);
  return boxesOfKind(groups, 'asm-launcher').map(({ id, group, name, mark, arcs, part }) => {
    const builtIn = part !== undefined && part.addedBy === undefined;
    const allotment = ready + (part?.reloads ?? (builtIn ? builtInReloads : reloads));
    return placeOf({ id, part: group, kind: 'launcher', name, mark, arcs, x, ready, allotment, builtIn });
  });
}

function mechLinks(groups: readonly BoxGroup[], x: boolean): Launcher[] {
  return boxesOfKind(groups, 'tractor')
    .filter((tractor) => tractor.mechLink)
    .map(({ id, group }, index) =>
      placeOf({ id: linkId(id), part: group, kind: 'link', name: `Mech link ${index + 1}`, mark: `ML${index + 1}`, x }),
    );
}

function fighterMounts({ id: part, fighter, aboard }: Squadron): Launcher[] {
  if (!fighter.asmMount) return [];
  const { name, x } = fighter;
  const [allotment, { booster }] = [FIGHTER_STORES.missiles, technologyOf(x)];
  return aboard.map(({ id, mark }) =>
    placeOf({ id, part, kind: 'fighter', name: `${name} ${mark}`, mark: `FT${mark}`, x, allotment, booster, fighter }),
  );
}

function labelOf({ kind, mark }: Pick<Launcher, 'kind' | 'mark'>, index: number): string {
  if (kind === 'link' && index === 0) return mark;
  // I1 and O1 would read as 11 and 01.
  return `${mark}${/[\dIO]$/.test(mark) ? '-' : ''}${index + 1}`;
}

/** Every place for ASMs with its missiles, and when each will be ready. */
export function launchersOf(
  groups: readonly BoxGroup[],
  squadrons: readonly Squadron[],
  deckCrews: number,
  spec: SfbSpec,
): Launcher[] {
  const { blueprint, loadout, rules } = spec;
  const x = blueprint.traits.includes('x');
  const own = new Map(loadout.missiles.map(({ id, asm }) => [id, asm]));
  const traded = new Map(loadout.droneTrades.map(({ missile, drones }) => [missile, drones]));
  const hasHold =
    groups.some(({ kind }) => kind === 'cargo') || loadout.extraMissiles.some(({ place }) => place === CARGO);
  const launchers = [
    ...shipLaunchers(groups, x),
    ...mechLinks(groups, x),
    ...squadrons.flatMap(fighterMounts),
    ...(hasHold ? [placeOf({ id: CARGO, kind: 'cargo', name: 'Cargo', mark: 'CG', x, ready: 0 })] : []),
  ];
  const figuresWith = memoize((booster: number | undefined) =>
    memoize((asm: Asm) => figuresOf(asm, rules.fractionalAccounting, booster)),
  );

  for (const { id: launcher, missiles, trades, ...place } of launchers) {
    const nextLabel = (): string => labelOf(place, missiles.length + trades.length);
    const stow = (id: string, asm: Asm, bought: boolean): void => {
      const [label, figures] = [nextLabel(), figuresWith(place.booster)(asm)];
      missiles.push({ id, label, launcher, asm, figures, bought, ...UNSETTLED });
    };
    for (let order = 1; order <= place.allotment; order++) {
      const id = `${launcher}/${order}`;
      const drones = place.kind === 'launcher' && traded.get(id);
      if (drones) trades.push({ missile: id, label: nextLabel(), drones });
      else stow(id, own.get(id) ?? (place.x ? BARE.x : BARE.usual), false);
    }
    for (const extra of loadout.extraMissiles) if (extra.place === launcher) stow(extra.id, extra.asm, true);
  }
  settleReadiness(launchers, deckCrews, rules);
  return launchers;
}

/** "A and B: 1 ready, 4 reloads". Nothing if that part is not aboard. */
export function describeLaunchers(all: readonly Launcher[], part: string): string | undefined {
  const alike = all.filter((each) => each.part === part);
  const [first] = alike;
  return (
    first &&
    `${listed(alike.map(({ mark }) => mark))}: ${first.ready} ready, ${plural(first.allotment - first.ready, 'reload')}`
  );
}

/** The rack that stands for a launcher's traded drones. */
export const tradedRackId = (launcher: string): string => `${launcher}/drones`;

/** FD?.2241a: the drones taken in place of a launcher's ASMs. Each is paid for, so none is a reload. */
export function tradedDrones({ id, part = id, name, mark, trades }: Launcher, year: number): Rack[] {
  if (trades.length === 0) return [];
  const load = merged(
    trades.flatMap(({ drones }) => drones.map((drone) => ({ round: droneRound(drone, year), count: 1 }))),
  );
  const rack = { id: tradedRackId(id), part, kind: 'launcher' as const, name: `${name} drones`, mark };
  return [{ ...rack, capacity: spacesOf(load), load, left: load, reloadSets: 0, reloads: [] }];
}
