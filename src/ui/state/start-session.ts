import { delay } from 'es-toolkit';
import type { AnyDocument } from '../../files/document';
import { entryOf } from '../../fleet/evaluate';
import type { Game } from '../../games/contract';
import { Session } from './session.svelte';

const SLICE_MS = 20;

/** Evaluations are kept, so a large fleet's are made in slices before it is shown, and the window is not held up. */
async function evaluateAhead(game: Game, document: AnyDocument): Promise<void> {
  if (document.kind !== 'fleet') return;
  const designs = new Map(document.designs.map((design) => [design.id, design]));
  let sliceEnd = performance.now() + SLICE_MS;
  for (const ship of document.ships) {
    const design = designs.get(ship.designId);
    if (design) entryOf(game, design, document.rules, ship);
    if (performance.now() < sliceEnd) continue;
    await delay(0);
    sliceEnd = performance.now() + SLICE_MS;
  }
}

export async function startSession(game: Game, document: AnyDocument): Promise<Session> {
  await evaluateAhead(game, document);
  return new Session(game, document);
}
