import type { Block } from '../drawing/blocks';
import type { Orientation } from '../drawing/paper';
import type { Size } from '../drawing/shapes';
import type { GameTypes, Ship, Spec } from './contract';

export interface SheetOptions {
  /** The room on one page, in the game's orientation. No panel is larger. */
  area: Size;
  /** An opponent's copy: the ship is already concealed, and the sheet says "not shown" where secrets would stand. */
  concealed?: boolean;
  /** In a campaign, the boxes that will be crossed off, for any figures that depend on them. */
  damaged?: ReadonlySet<string>;
}

/** On an opponent's copy the card explains whatever the ships could carry, which gives nothing away. */
export type CardOptions = Pick<SheetOptions, 'concealed'>;

/** A piece of a ship's sheet that is never split. Printing packs panels onto pages, in order. */
export interface Panel extends Block {
  /** Which of the game's `sections` it belongs to. */
  section: string;
}

export interface Section {
  id: string;
  name: string;
  /** Left out of a pack unless asked for. */
  optional?: boolean;
  /** Printed only for designs by themselves, and not offered for a fleet or a campaign. */
  designsOnly?: boolean;
  /** Holds secrets, so an opponent's copy leaves it out. */
  secret?: boolean;
}

/** Pages for a whole fleet that only this game has, such as an orders chart. */
export interface FleetSection<G extends GameTypes = GameTypes> extends Section {
  draw(ships: readonly Ship<G>[], options: SheetOptions): Block[];
}

/** A topic on the reference card, in our own words. */
export interface CardTopic {
  title: string;
  lines: { rule?: string; text: string }[];
  /** Drawn under the lines. At most `CARD_WIDTH` wide. */
  figures?: Block[];
}

export const CARD_WIDTH = 240;

/** A cut-out marker. Its label matches the record on the ship's sheet. */
export interface Counter {
  label: string;
  caption: string;
  /** At most 20 points square. */
  icon?: Block;
}

/** The default export of a game's `sheets/index.ts`. */
export interface Sheets<G extends GameTypes = GameTypes> {
  orientation: Orientation;
  sections: Section[];
  /** Rounds are drawn from `evaluation.holders`, where a campaign puts what is really aboard. */
  draw(ship: Ship<G>, options: SheetOptions): Panel[];
  fleetSections: FleetSection<G>[];
  /** Just the weapons and house rules that these ships use. */
  referenceCard(ships: readonly Ship<G>[], options?: CardOptions): CardTopic[];
  /** A design printed by itself gets the card too, since its sheet cannot be played without it. */
  designNeedsCard?: boolean;
  counters(ship: Ship<G>): Counter[];
  /** The ship as text to paste in a forum, where the game has a customary form. */
  asText?(ship: Ship<G>): string;
  /** Records that the shape tagged with this handle was dragged so many points. */
  move?(draft: Spec<G>, handle: string, by: { x: number; y: number }, ship: Ship<G>, options: SheetOptions): void;
}
