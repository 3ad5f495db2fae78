import { breathe } from '../../core/breathe';
import type { AnyDocument } from '../../files/document';
import { checkFleet } from '../../fleet/evaluate';
import type { Game } from '../../games/contract';
import type { Sheets } from '../../games/sheet-contract';
import { livePanels } from '../sheet/panels';
import { evaluateAhead } from './evaluate-ahead';
import { Session } from './session.svelte';

/** What the desk will ask for first, in slices. Each result is kept by the function that makes it. */
async function workAhead(game: Game, sheets: Sheets, document: AnyDocument): Promise<void> {
  if (document.kind === 'campaign') await (await import('../../campaign/situation')).loadSituation(document);
  if (document.kind === 'fleet') {
    await evaluateAhead(game, document);
    const [first] = checkFleet(game, document).entries;
    await breathe();
    if (first) livePanels(sheets, first);
  }
  await breathe();
}

export async function startSession(game: Game, sheets: Sheets, document: AnyDocument): Promise<Session> {
  const session = new Session(game, document);
  // A fault in the rules is met again by the desk, which can show it and still offers undo and export.
  await workAhead(game, sheets, document).catch(() => undefined);
  return session;
}
