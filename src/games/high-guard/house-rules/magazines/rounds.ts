import { uniq } from 'es-toolkit';
import { ratio, type Fraction } from '../../../../core/exact';
import type { Munition } from '../../../../core/holder';
import { CREDITS_AN_MCR } from '../../ship/units';

/** Bay and turret missiles are not interchangeable, so each kind has launchers and stowage of its own. */
export const KINDS = {
  bay: { name: 'Bay missiles', perMagazineTon: 10, perCargoTon: 25 },
  turret: { name: 'Turret missiles', perMagazineTon: 20, perCargoTon: 50 },
  sand: { name: 'Sand canisters', perMagazineTon: 50, perCargoTon: 125 },
};
export type Kind = keyof typeof KINDS;
export const KIND_IDS = Object.keys(KINDS) as Kind[];
export type ByKind<T = number> = Record<Kind, T>;

export function byKind<T>(value: (kind: Kind) => T): ByKind<T> {
  return { bay: value('bay'), turret: value('turret'), sand: value('sand') };
}

export const READY_ROUNDS = 3;
export const BAY_TONS_A_LAUNCHER = 2;
export const SURRENDER_TURNS = 6;
/** MCr a ton. */
export const MAGAZINE_PRICES = { fixed: 0.05, modular: 0.1 };
export type MagazineType = keyof typeof MAGAZINE_PRICES;
/** From this tech level a nuclear missile is the dearer sort. */
export const ADVANCED_NUCLEAR = 13;

export const WARHEADS = ['conventional', 'nuclear', 'bombardment'] as const;
export type Warhead = (typeof WARHEADS)[number];

/** What a loadout asks for. Its nuclear missiles are of whichever sort the ship buys. */
export type Choice = `${Exclude<Kind, 'sand'>}-${Warhead}` | 'sand';

export function choiceOf(kind: Kind, warhead: Warhead): Choice {
  return kind === 'sand' ? kind : `${kind}-${warhead}`;
}

export function choicesOf(kind: Kind): Choice[] {
  return uniq(WARHEADS.map((warhead) => choiceOf(kind, warhead)));
}

export interface Round extends Munition {
  kind: Kind;
  warhead: Warhead;
  choice: Choice;
  /** Set on the two sorts of nuclear missile. */
  advanced?: boolean;
  price: Fraction;
}

/** What follows a nuclear missile's name. */
export function sortOf(advanced: boolean | undefined): string {
  if (advanced === undefined) return '';
  return advanced ? ` (from TL ${ADVANCED_NUCLEAR})` : ` (to TL ${ADVANCED_NUCLEAR - 1})`;
}

function round(kind: Kind, warhead: Warhead, name: string, credits: number, advanced?: boolean): Round {
  const choice = choiceOf(kind, warhead);
  const id = advanced === undefined ? choice : `${choice}-${advanced ? 'tl13' : 'tl12'}`;
  return { id, name: name + sortOf(advanced), kind, warhead, choice, advanced, price: ratio(credits, CREDITS_AN_MCR) };
}

export const ROUNDS: readonly Round[] = [
  round('bay', 'conventional', 'Conventional bay missile', 20_000),
  round('bay', 'nuclear', 'Nuclear bay missile', 40_000, false),
  round('bay', 'nuclear', 'Nuclear bay missile', 120_000, true),
  round('bay', 'bombardment', 'Bombardment bay missile', 4_000),
  round('turret', 'conventional', 'Conventional turret missile', 5_000),
  round('turret', 'nuclear', 'Nuclear turret missile', 25_000, false),
  round('turret', 'nuclear', 'Nuclear turret missile', 100_000, true),
  round('turret', 'bombardment', 'Bombardment turret missile', 2_000),
  round('sand', 'conventional', 'Sand canister', 400),
];

/** One round for each choice, as a ship buys them. */
export function roundsBought(advanced: boolean): Round[] {
  return ROUNDS.filter((each) => (each.advanced ?? advanced) === advanced);
}

export const CHOICES = roundsBought(false).map((each) => each.choice);

/** Rounds move freely within a ship, so all its magazines of one type and kind are one holder. */
export const HOLDER_IDS = [
  'ready-bay',
  'ready-turret',
  'ready-sand',
  'fixed-bay',
  'fixed-turret',
  'fixed-sand',
  'modular',
  'cargo',
] as const;
export type HolderId = (typeof HOLDER_IDS)[number];

export function isFixed(holderId: string): boolean {
  return holderId.startsWith('fixed');
}
