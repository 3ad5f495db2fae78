import type { Rules } from '../../schema';
import { FIGHTERS_ARMED, type WeaponStatus } from '../../tables/commanders-options';
import type { Launcher, Missile } from './launchers';
import { FIGHTER_LOADING, PACKS_LOADED, POSITIONS_IN_A_SPACE } from './tables';

/** A surprised ship has prepared nothing, whatever the scenario's weapon status. */
export function statusOf({ weaponStatus, surprised }: Pick<Rules, 'weaponStatus' | 'surprised'>): WeaponStatus {
  return surprised ? 0 : weaponStatus;
}

/** FD?.6551, for each launcher. */
export function packsLoadedAtStart(rules: Pick<Rules, 'weaponStatus' | 'surprised'>): number {
  return PACKS_LOADED.atStart[statusOf(rules)];
}

/** Spaces of drones, ADD rounds and pods, which only deck crews can load. */
export function crewSpaces({ figures }: Pick<Missile, 'figures'>): number {
  return (figures.filled - figures.packs) / POSITIONS_IN_A_SPACE;
}

/** FD?.66. Whether the ship may have so many is a matter for a finding. */
export function isPrepared(missile: Pick<Missile, 'asm' | 'figures'>): boolean {
  return missile.asm.prepared && crewSpaces(missile) > 0;
}

export function startsPrepared(missile: Missile, rules: Rules): boolean {
  return isPrepared(missile) && statusOf(rules) === 3;
}

/** FD?.655: those loaded at the start, and then two a turn, go to a launcher's missiles in order. */
function loadPacks({ missiles }: Launcher, rules: Rules): void {
  let inHand = packsLoadedAtStart(rules);
  let waiting = 0;
  for (const missile of missiles) {
    const { packs } = missile.figures;
    missile.packsAtStart = packs;
    if (startsPrepared(missile, rules)) continue;
    missile.packsAtStart = Math.min(inHand, packs);
    inHand -= missile.packsAtStart;
    waiting += packs - missile.packsAtStart;
    if (missile.packsAtStart < packs) missile.loadedAfter = Math.ceil(waiting / PACKS_LOADED.eachTurn);
  }
}

/** The deck crews serve the whole ship: each launcher's first missile, then each one's second. */
function crewTurns(launchers: readonly Launcher[], spacesEachTurn: number, rules: Rules): Map<string, number> {
  const jobs = launchers
    .filter(({ kind }) => kind === 'launcher')
    .flatMap(({ missiles }) => missiles.map((missile, order) => ({ missile, order })))
    .filter(({ missile }) => needsCrew(missile, rules))
    .sort((a, b) => a.order - b.order);
  let spaces = 0;
  return new Map(jobs.map(({ missile }) => [missile.id, Math.ceil((spaces += crewSpaces(missile)) / spacesEachTurn)]));
}

function needsCrew(missile: Missile, rules: Rules): boolean {
  return crewSpaces(missile) > 0 && !startsPrepared(missile, rules);
}

/** S4.0. The fighters with ASM mounts are armed first. */
function fightersArmed(deckCrews: number, rules: Rules): number {
  const status = statusOf(rules);
  if (status === 3) return Infinity;
  const byCrews = status === 2 ? Math.floor((FIGHTERS_ARMED.turnsAtStatus2 * deckCrews) / FIGHTER_LOADING) : 0;
  return Math.max(FIGHTERS_ARMED.least, byCrews);
}

/** A missile's record before `settleReadiness`. */
export const UNSETTLED = { loadedAfter: 0, packsAtStart: 0, inLauncher: false };

/** Marks on these new records when each missile's load is complete, and which missiles start in their launchers. */
export function settleReadiness(launchers: readonly Launcher[], deckCrews: number, rules: Rules): void {
  const crews = crewTurns(launchers, deckCrews * rules.deckCrewRate, rules);
  const unarmed = new Set(launchers.filter(({ kind }) => kind === 'fighter').slice(fightersArmed(deckCrews, rules)));
  for (const launcher of launchers) {
    let room = (rules.surprised && launcher.kind !== 'link') || unarmed.has(launcher) ? 0 : launcher.ready;
    loadPacks(launcher, rules);
    for (const missile of launcher.missiles) {
      const crew = needsCrew(missile, rules) ? (crews.get(missile.id) ?? Infinity) : 0;
      const turns = Math.max(missile.loadedAfter ?? 0, crew);
      // Only a launcher has storage in which to finish the work.
      missile.loadedAfter = turns === 0 || (launcher.kind === 'launcher' && turns < Infinity) ? turns : undefined;
      missile.inLauncher = room > 0 && (missile.loadedAfter === 0 || launcher.kind === 'link');
      if (missile.inLauncher) room--;
    }
  }
}

/** "In the launcher", "Load complete after turn 3". */
export function describeReadiness({ inLauncher, loadedAfter }: Missile, { kind }: Pick<Launcher, 'kind'>): string {
  if (kind === 'cargo') return 'In cargo';
  if (loadedAfter === undefined) return 'Cannot be loaded';
  if (inLauncher) return { launcher: 'In the launcher', link: 'On the link', fighter: 'On the fighter' }[kind];
  return loadedAfter === 0 ? 'In storage' : `Load complete after turn ${loadedAfter}`;
}
