import { breathe } from '../../core/breathe';
import type { AnyDocument } from '../../files/document';
import { checkDesign, checkFleet, firstHullOf } from '../../fleet/evaluate';
import type { Game, Ship } from '../../games/contract';
import type { Sheets } from '../../games/sheet-contract';
import { livePanels } from '../sheet/panels';
import { evaluateAhead } from './evaluate-ahead';
import { Session } from './session.svelte';

async function firstShipOf(game: Game, document: AnyDocument): Promise<Ship | undefined> {
  if (document.kind === 'design') return checkDesign(game, document);
  if (document.kind !== 'fleet') return undefined;
  await evaluateAhead(game, document);
  const { entries } = checkFleet(game, document);
  return entries[0] && firstHullOf(entries, entries[0]);
}

/** What the desk will ask for first, in slices. Each result is kept by the function that makes it. */
async function workAhead(game: Game, sheets: Sheets, document: AnyDocument): Promise<void> {
  if (document.kind === 'campaign') await (await import('../../campaign/situation')).loadSituation(document);
  const ship = await firstShipOf(game, document);
  await breathe();
  if (ship) livePanels(sheets, ship);
  await breathe();
}

export async function startSession(game: Game, sheets: Sheets, document: AnyDocument): Promise<Session> {
  const session = new Session(game, document);
  // A fault in the rules is met again by the desk, which can show it and still offers undo and export.
  await workAhead(game, sheets, document).catch(() => undefined);
  return session;
}
