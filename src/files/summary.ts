import { compact, uniq } from 'es-toolkit';
import { isLegal } from '../core/finding';
import { showWithUnit } from '../core/total';
import { plural } from '../core/words';
import { hullCount } from '../fleet/documents';
import { checkDesign, checkFleet } from '../fleet/evaluate';
import { GAMES, type GameId } from '../games/catalogue';
import type { Game } from '../games/contract';
import type { AnyDocument, DocumentKind } from './document';

/** A document's line in the library, which can then be listed without loading any game. */
export interface Summary {
  id: string;
  kind: DocumentKind;
  game: GameId;
  name: string;
  tags: string[];
  /** "Heavy cruiser, mass 86" or "7 ships". */
  caption: string;
  /** A design's, as its evaluation gives it. */
  family?: string;
  /** The names of the classes and ships in a fleet or campaign, for a search to find. */
  classes?: string[];
  /** With its unit. Empty for a kind that has none. */
  price: string;
  legal: boolean;
}

function describe(game: Game, document: AnyDocument): Pick<Summary, 'caption' | 'family' | 'price' | 'legal'> {
  switch (document.kind) {
    case 'design': {
      const { caption, family, price, findings } = checkDesign(game, document).evaluation;
      return { caption, family, price: showWithUnit(game.price(document.rules), price), legal: isLegal(findings) };
    }
    case 'fleet': {
      const { price, legal } = checkFleet(game, document);
      return { caption: plural(hullCount(document), 'ship'), price: showWithUnit(price, price.value), legal };
    }
    case 'pack':
      return { caption: plural(document.parts.length, 'part'), price: '', legal: true };
    case 'campaign':
      return {
        caption: `${plural(document.fleets.length, GAMES[game.id].fleetWord)}, ${plural(document.today, 'day')} in`,
        price: '',
        legal: true,
      };
  }
}

export function summarise(game: Game, document: AnyDocument): Summary {
  const { id, kind, name, tags } = document;
  const classes = 'designs' in document && {
    classes: uniq(compact([...document.designs, ...document.ships].map(({ name }) => name))),
  };
  return { id, kind, game: document.game, name, tags, ...classes, ...describe(game, document) };
}
