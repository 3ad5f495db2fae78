import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boxesOn } from '../../src/campaign/damage';
import { printArea } from '../../src/drawing/paper';
import { checkFleet } from '../../src/fleet/evaluate';
import { GAME_IDS } from '../../src/games/catalogue';
import { loadGame, loadSheets } from '../../src/games/registry';
import { starters } from '../files/samples';

it.each(GAME_IDS)('%s: a damaged ship has the same boxes to cross off as a whole one', async (id) => {
  const [game, sheets, documents] = await Promise.all([loadGame(id), loadSheets(id), starters(id)]);
  const ships = documents.filter(({ kind }) => kind === 'fleet').flatMap((fleet) => checkFleet(game, fleet).entries);
  const area = printArea('a4', sheets.orientation);
  const boxesWith = (ship, damaged) => boxesOn(sheets.draw(ship, { area, damaged: new Set(damaged) })).sort();
  const hit = fc
    .constantFrom(...ships.keys())
    .chain((at) => fc.tuple(fc.constant(at), fc.subarray(boxesWith(ships[at], []))));
  fc.assert(
    fc.property(hit, ([at, damaged]) => {
      expect(boxesWith(ships[at], damaged)).toEqual(boxesWith(ships[at], []));
    }),
  );
});
