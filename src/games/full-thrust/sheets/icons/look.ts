import type { FittedPart } from '../../ship/details';
import type { Glyph } from './pen';

/** All that decides a part's glyph. */
export interface Look extends Pick<FittedPart, 'class' | 'capacity' | 'variant' | 'setting' | 'options'> {
  /** The 2nd edition letters its beams, and the later ones number them. */
  lettered: boolean;
}

export type Drawer = (look: Look) => Glyph;
export type Drawers = Readonly<Record<string, Drawer>>;
