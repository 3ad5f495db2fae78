import type { PALETTES } from '../drawing/palette';
import type { Margins, Paper } from '../drawing/paper';

export const DENSITIES = {
  spacious: { name: 'Spacious', about: 'Each ship starts a page.' },
  normal: { name: 'Normal', about: 'Roster order, as far as full pages allow.' },
  tight: { name: 'Tight', about: 'Fewest pages; largest ships first.' },
} as const;

export type Density = keyof typeof DENSITIES;

export interface PrintChoices {
  paper: Paper;
  margins: Margins;
  density: Density;
  ink: keyof typeof PALETTES;
  /** An opponent's copy, which holds no secrets. */
  concealed: boolean;
  /** The parts switched on or off, by id. The others keep their defaults. */
  parts: Record<string, boolean>;
}

/** An opponent's copy says so in its title and file name, so that the wrong one is not sent. */
export function copyTitle(title: string, { concealed }: Pick<PrintChoices, 'concealed'>): string {
  return concealed ? `${title} (opponent’s copy)` : title;
}

/** Where US Letter is the usual paper, by the Unicode locale data. */
const LETTER_REGIONS = ['BZ', 'CA', 'CL', 'CO', 'CR', 'GT', 'MX', 'NI', 'PA', 'PH', 'PR', 'SV', 'US', 'VE'];

/** Without a region the paper is A4. Linux may give a locale such as "en-US@posix" or "c", which Intl.Locale refuses. */
export function defaultChoices(locale = ''): PrintChoices {
  const paper = LETTER_REGIONS.some((region) => locale.includes(`-${region}`)) ? 'letter' : 'a4';
  return { paper, margins: 'normal', density: 'normal', ink: 'ink-saving', concealed: false, parts: {} };
}
