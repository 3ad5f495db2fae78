import type { Launcher, Missile } from '../house-rules/asm/launchers';
import { startsPrepared } from '../house-rules/asm/readiness';
import type { Rules } from '../schema';
import { showArcs } from '../tables/arcs';

const PLAIN = {
  cargo: 'Cargo',
  'no-launcher': 'No launcher',
  'no-crew': 'No crew',
  prepared: 'Prepared',
  stored: 'Stored',
};

/** How a missile stands when the scenario begins. */
export type Start = { kind: keyof typeof PLAIN } | { kind: 'ready'; arc: string } | { kind: 'loading'; turn: number };

export function startOf(missile: Missile, { kind, arcs, ready }: Launcher, rules: Rules): Start {
  const { inLauncher, loadedAfter } = missile;
  if (kind === 'cargo') return { kind };
  if (ready === 0) return { kind: 'no-launcher' };
  if (inLauncher) return { kind: 'ready', arc: showArcs(arcs.slice(0, 1)) };
  if (loadedAfter === undefined) return { kind: 'no-crew' };
  if (loadedAfter > 0) return { kind: 'loading', turn: loadedAfter };
  return { kind: startsPrepared(missile, rules) ? 'prepared' : 'stored' };
}

export function describeStart(start: Start): string {
  if (start.kind === 'ready') return `Ready ${start.arc}`;
  return start.kind === 'loading' ? `After T${start.turn}` : PLAIN[start.kind];
}
