import type { Entry, GameTypes, Spec } from './contract';

/** A file, or pasted text, on its way in. */
export interface Source {
  name: string;
  bytes: Uint8Array;
  /** The bytes as UTF-8. */
  text: string;
  /** The parsed text, if it is JSON. */
  json?: unknown;
  /** A file opened with this one or lying beside it, by its base name. */
  beside(name: string): Promise<Source | undefined>;
}

export interface ForeignDesign<G extends GameTypes = GameTypes> extends Spec<G> {
  name: string;
  notes: string;
}

export interface ForeignFleet<G extends GameTypes = GameTypes> {
  name: string;
  notes: string;
  limit?: number;
  rules: G['rules'];
  /** Equal designs become one design of the fleet. A ship has its design's fit unless it brings its own. */
  ships: { design: ForeignDesign<G>; name: string; quantity: number; fit?: G['fit'] }[];
}

export interface Reading<G extends GameTypes = GameTypes> {
  designs: ForeignDesign<G>[];
  fleets: ForeignFleet<G>[];
  /** Whatever was mended, guessed or could not be kept, by name. */
  notes: string[];
  /** Why some of the file's ships are missing, so that the rest are not taken for the whole. */
  error?: string;
  /** The reader has held every figure and list to a schema, so that what it gives is safe to evaluate as it is. */
  isValidated?: boolean;
}

export interface Writing {
  text: string;
  /** What the format cannot hold, by name. */
  notes: string[];
}

/** Another tool's format. A game's `formats/index.ts` exports a list of these as its default. */
export interface Format<G extends GameTypes = GameTypes> {
  id: string;
  name: string;
  /** Without the dot; the first is the one written. */
  extensions: string[];
  /** Quick, and by content: a broken file of this format is still recognised, so that `read` can name its fault. */
  recognises(source: Source): boolean;
  /** Throws an InputError that names the place and the cause. */
  read(source: Source): Promise<Reading<G>>;
  writeDesign?(design: Entry<G>, notes: string): Writing;
  writeFleet?(name: string, entries: readonly Entry<G>[]): Writing;
}
