import { breathe } from '../../core/breathe';
import type { AnyDocument } from '../../files/document';
import { entryOf } from '../../fleet/evaluate';
import type { Game } from '../../games/contract';
import { Session } from './session.svelte';

/** Evaluations are kept, so a large fleet's are made in slices before it is shown, and the window is not held up. */
async function evaluateAhead(game: Game, document: AnyDocument): Promise<void> {
  if (document.kind !== 'fleet') return;
  const designs = new Map(document.designs.map((design) => [design.id, design]));
  for (const ship of document.ships) {
    const design = designs.get(ship.designId);
    if (design) entryOf(game, design, document.rules, ship);
    await breathe();
  }
}

export async function startSession(game: Game, document: AnyDocument): Promise<Session> {
  await evaluateAhead(game, document);
  return new Session(game, document);
}
