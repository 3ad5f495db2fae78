import type { Arc, CustomSystem, Part, Squadron, Wing } from '../schema';
import type { Cost, Group, Kind } from '../tables/kind';

/** The ids that lines, findings and the sheet use for what is not in a blueprint's `parts`. */
export const FRAME = { hull: 'hull', armour: 'armour', drive: 'drive', ftl: 'ftl' } as const;

export type Size = 'escort' | 'cruiser' | 'capital';

/** A row of the design as its edition reads it. Mass and points are those of one system. */
export interface FittedPart extends Cost {
  id: string;
  kind: string;
  /** "Class-3 beam", or in the 2nd edition "A battery". */
  name: string;
  group: Group;
  quantity: number;
  /** Defaults are filled in: 1 where the kind has no classes, 0 where it has no capacity. */
  class: number;
  capacity: number;
  variant?: string;
  options: readonly string[];
  /** The arcs that were paid for, clockwise. Empty if it has none. */
  arcs: readonly Arc[];
  /** The loadout's choice among the kind's `settings`. */
  setting?: string;
  /** The turret that it sits in. */
  turret?: string;
  custom?: CustomSystem;
  /** Its entry in the catalogue. An unknown part has none. */
  entry?: Kind;
  /** As the player wrote it, with its `link` and `holds`. */
  part: Part;
}

export interface FittedWing extends Wing {
  /** "Heavy interceptor". */
  name: string;
  /** Craft in one wing. */
  craft: number;
  endurance: number;
  /** Of one wing. */
  points: number;
  cpv: number;
  /** The id of one of its craft in its hangar's holder. */
  munition: string;
}

export interface FittedSquadron extends Squadron {
  name: string;
  points: number;
}

export interface HullRow {
  /** May be 0 in the lower rows of a tiny ship. */
  boxes: number;
  /** Once the row is gone, a system fails on this or more. The last row with boxes has none. */
  threshold?: number;
  /** The stealth level that is left once the row is gone, where it changes. */
  stealthLeft?: number;
  /** The power of the Sa'Vasku generator at the row's end. */
  generator?: number;
}

/** What a Sa'Vasku ship's power buys. */
export interface PowerCosts {
  total: number;
  /** For each thrust from 1 that its power can pay for. */
  thrust: { thrust: number; power: number; damaged: number }[];
  jump?: number;
  screenNode?: number;
}

export interface Details {
  /** "Continuum", "Fleet Book", "2nd edition". */
  editionName: string;
  raceName?: string;
  /** The edition's six or four arcs, clockwise from the bow. */
  ring: readonly Arc[];
  /** "Heavy cruiser". */
  type: string;
  /** "CA". */
  code: string;
  size: Size;
  massUsed: number;
  /** What the systems may use: all the mass, or in the 2nd edition a share of it. */
  massOpen: number;
  points: number;
  cpv?: number;
  hullBoxes: number;
  hullRows: HullRow[];
  /** The box, counted from 1, of each crew star. The last box may hold several. */
  crewStars: number[];
  /** Innermost first, without empty layers. */
  armour: { plain: number; regenerating: number }[];
  /** Absent for the Sa'Vasku, who buy thrust with power. */
  drive?: { thrust: number; turning: number; advanced: boolean };
  hasCoreSystems: boolean;
  /** Those that a 2nd-edition hull comes with. They are not among the parts. */
  freeFireControls: number;
  /** A section with no main drive has nothing to blind its aft arc. */
  firesAft: boolean;
  /** Only for the Sa'Vasku. */
  power?: PowerCosts;
  /** In the blueprint's order. A part's rounds are in the evaluation's holders whose `part` is its id. */
  parts: FittedPart[];
  wings: FittedWing[];
  squadrons: FittedSquadron[];
}
