import type { Arc, Side } from './arcs';
import { SYSTEMS, type System } from './systems';

export const MOUNT_POSITIONS = {
  centerline: { name: 'Centerline', side: 'center', place: 'centerline' },
  'left-wing': { name: 'Left wing', side: 'left', place: 'wing' },
  'right-wing': { name: 'Right wing', side: 'right', place: 'wing' },
  'left-side': { name: 'Left hull side', side: 'left', place: 'hull side' },
  'right-side': { name: 'Right hull side', side: 'right', place: 'hull side' },
} as const;

export type MountPosition = keyof typeof MOUNT_POSITIONS;
type MountPlace = (typeof MOUNT_POSITIONS)[MountPosition]['place'];

/** A line of Annex 8B, as its system's row gives it. */
export interface MountTerms {
  /** How a fit names it, and how it is shown, if not as its system is. */
  key?: string;
  name?: string;
  bpv: number;
  /** It fills two adjacent mounts. */
  pair?: boolean;
  /** Where it may go, if not anywhere. */
  places?: MountPlace[];
  /** Only on size class 3 or larger. */
  large?: boolean;
  from?: number;
  swivel?: boolean;
  /** An ESG's. */
  capacitor?: boolean;
  /** Why no pirate may have it. */
  barred?: string;
}

export interface MountOption extends MountTerms {
  name: string;
  /** The kind of box that it is. */
  kind: string;
}

export const MOUNT_OPTIONS: ReadonlyMap<string, MountOption> = new Map(
  Object.entries<System>(SYSTEMS).flatMap(([kind, { name, options = [] }]) =>
    options.map((terms) => [terms.key ?? kind, { kind, name, ...terms }]),
  ),
);

export const UIM = { bpv: 5, from: 166, leastRange: 22 };
export const FREE_DERFACS = { from: 168, leastRange: 30 };

/** R8.R3. A hull side is given a wing's arcs. */
export function mountArcs(system: System, { kind, swivel }: MountOption, side: Side, sideArc: boolean): Arc[] {
  if (!system.arc) return [];
  if (kind === 'asm-launcher') return ['FP'];
  if (side === 'center') return [swivel ? 'FP' : 'FA'];
  const left = side === 'left';
  if (system.category === 'phaser' || system.plasma === 'D') return [left ? 'LS' : 'RS'];
  if (system.plasma) return [left ? 'LP' : 'RP'];
  if (sideArc && system.sideArc) return left ? ['L', 'LF'] : ['RF', 'R'];
  return ['FA'];
}
