import type * as z from 'zod';
import type { Amount } from '../core/exact';
import type { Finding } from '../core/finding';
import type { Holder } from '../core/holder';
import type { Column } from '../core/report';
import type { Measure, Total } from '../core/total';
import type { GameId } from './catalogue';

/** What each game defines for itself. Shared code passes these along and never looks inside. */
export interface GameTypes {
  /** A class of ship as drawn up. */
  blueprint: unknown;
  /** What differs between hulls of one class: refits taken, what is in the mounts. */
  fit: unknown;
  /** The munitions meant for each holder. */
  loadout: unknown;
  /** The rules in force for a fleet: year, house rules, tournament limits. */
  rules: unknown;
  /** A part that a player has defined. A blueprint keeps a copy of each one that it uses. */
  customPart: { id: string; name: string };
  /** Whatever else the game's own sheets and editors need from an evaluation. */
  details: unknown;
}

/** Everything that the player has chosen about one ship. All else is derived from this. */
export interface Spec<G extends GameTypes = GameTypes> {
  blueprint: G['blueprint'];
  fit: G['fit'];
  loadout: G['loadout'];
  rules: G['rules'];
}

export interface Evaluation<G extends GameTypes = GameTypes> {
  /** The kind of ship in a few words: "Heavy cruiser, mass 86". */
  caption: string;
  /** What ships that usually sail together share: an edition, an empire, a tech level. */
  family: string;
  /** What one such ship costs, in the game's `price` measure. */
  price: Amount;
  /** Shown as meters, in this order. */
  totals: Total[];
  /** The `totals` of `fleetwright check --json`. */
  figures: Record<string, number | string>;
  holders: Holder[];
  findings: Finding<Spec<G>>[];
  details: G['details'];
}

/** A named hull, evaluated. */
export interface Ship<G extends GameTypes = GameTypes> extends Spec<G> {
  id: string;
  /** Empty for a class that is shown by itself: its sheet leaves a line to write on. */
  name: string;
  designId: string;
  className: string;
  /** Empty for the class's standard loadout. */
  loadoutName: string;
  evaluation: Evaluation<G>;
}

/** A row of a fleet: so many ships, all alike. */
export interface Entry<G extends GameTypes = GameTypes> extends Ship<G> {
  quantity: number;
}

/** What the fix of a fleet's finding may change. */
export interface FleetDraft<G extends GameTypes = GameTypes> {
  rules: G['rules'];
  designs: { id: string; blueprint: G['blueprint'] }[];
}

export interface FleetFinding<G extends GameTypes = GameTypes> extends Finding<FleetDraft<G>> {
  /** The ids of the classes whose design is at fault. It is shown while a ship of one is edited, too. */
  designs?: string[];
}

export interface FleetEvaluation<G extends GameTypes = GameTypes> {
  /** What counts against the fleet's limit. Shared code adds the limit and its finding. */
  price: Total;
  /** Other meters: pilots, command rating, ordnance. */
  totals: Total[];
  findings: FleetFinding<G>[];
}

/**
 * Additions to a fleet in plain numbers. It only steers a search, whose answers `evaluateFleet` then judges. `counts`
 * says how many are added of each of the first few designs offered.
 */
export interface Reckoner {
  designs: {
    /** The most that are worth trying. */
    most: number;
    /** Whatever else is added, its ships add the sum of one amount from each of these lists, if it has them. */
    terms?: number[][];
    /** Why none is worth trying, to follow "left out as": "unable to make the jump". */
    barred?: string;
  }[];
  /** What they add to the fleet's price, or Infinity past a ceiling. It never falls as a count rises. */
  price(counts: readonly number[]): number;
  /** At least as much as the later designs can add; -Infinity if no way that begins so is legal and worth having. */
  reach(counts: readonly number[]): number;
}

export interface RosterColumn<G extends GameTypes = GameTypes> extends Column {
  cell(entry: Entry<G>): string;
  /** It tells of the loadout, so an opponent's copy goes without it. */
  secret?: boolean;
}

/** The default export of a game's `game.ts`. Every function is pure, and none throws on what the schemas accept. */
export interface Game<G extends GameTypes = GameTypes> {
  id: GameId;
  schemas: { [Key in 'blueprint' | 'fit' | 'loadout' | 'rules' | 'customPart']: z.ZodType<G[Key]> };
  /** A small legal ship to start from, under the default rules. */
  newSpec(): Spec<G>;
  newCustomPart(id: string): G['customPart'];
  /** The limit that a new fleet starts with. */
  usualLimit: number;
  price(rules: G['rules']): Measure;
  evaluate(spec: Spec<G>): Evaluation<G>;
  evaluateFleet(entries: readonly Entry<G>[], rules: G['rules'], limit?: number): FleetEvaluation<G>;
  /** Codes of the fleet errors that adding ships never mends, such as too many pilots. A planner turns back at one. */
  ceilings?: string[];
  /** For a game in which one design's price depends on the others. An offered row's quantity is the most to be had. */
  reckoner?(entries: readonly Entry<G>[], offered: readonly Entry<G>[], rules: G['rules']): Reckoner;
  /** Roster columns beyond name, class, quantity, loadout and price. Designs printed together have no `totals`. */
  rosterColumns(rules: G['rules'], totals: readonly Total[]): RosterColumn<G>[];
  /** The rules in force, a phrase each. */
  describeRules(rules: G['rules']): string[];
  /**
   * If this change to a blueprint or fit asks anything of the class's other fits and loadouts, the edit to make. Each
   * loadout comes with the fit of the ship that keeps it, and `formerFit` is what that ship had before the change.
   */
  forSisters?(before: Spec<G>, after: Spec<G>): ((sister: Spec<G>, formerFit: G['fit']) => void) | undefined;
  /** Where a class keeps a copy of another's figures, as a carrier does, renews those of the classes just redesigned. */
  updateCopies?(fleet: FleetDraft<G>, redesigned: (designId: string) => Entry<G> | undefined): void;
  /** What the player had chosen that went with a change to a blueprint or fit, to follow "That also dropped". */
  dropped?(before: Spec<G>, after: Spec<G>): string[];
  /** The ship with its secrets taken out. An opponent's copy is drawn from this alone. */
  conceal(spec: Spec<G>): Spec<G>;
  /** For a comparison, what the lines of the totals do not show, by name: "Shield #1" is "34". */
  particulars?(ship: Ship<G>): Map<string, string>;
}
