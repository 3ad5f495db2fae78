import type { Entry, Game } from '../../games/contract';
import type { DesignDocument, FleetDocument } from '../documents';
import { checkDesign, checkFleet } from '../evaluate';

/** What a planner is asked about. */
export type Subject = DesignDocument | FleetDocument;

/** A design counts as a fleet of one. */
export function entriesOf(game: Game, subject: Subject): Entry[] {
  return subject.kind === 'design' ? [checkDesign(game, subject)] : checkFleet(game, subject).entries;
}
