import { MM, type Size } from './shapes';

export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: 'Letter', width: 612, height: 792 },
} as const;

export const MARGINS = { narrow: 7 * MM, normal: 10 * MM, wide: 15 * MM } as const;

export type Paper = keyof typeof PAPERS;
export type Margins = keyof typeof MARGINS;
export type Orientation = 'portrait' | 'landscape';

/** The strip at the foot of each page that carries the fleet's name and the page number. */
export const FOOTER_HEIGHT = 12;

/** The space between neighbours on a page, which a sheet that takes a share of the page allows for. */
export const PANEL_GAP = 6;

/** Sizes that differ by less than this are the same, but for rounding. */
export const SLACK = 0.02;

export function pageSize(paper: Paper, orientation: Orientation): Size {
  const { width, height } = PAPERS[paper];
  return orientation === 'portrait' ? { width, height } : { width: height, height: width };
}

/** What is left of a page for sheets. */
export function printArea(paper: Paper, orientation: Orientation, margins: Margins = 'normal'): Size {
  const { width, height } = pageSize(paper, orientation);
  return { width: width - 2 * MARGINS[margins], height: height - 2 * MARGINS[margins] - FOOTER_HEIGHT };
}
