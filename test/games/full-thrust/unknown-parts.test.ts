import { expect, test } from 'vitest';
import { writeDocument } from '../../../src/files/document';
import { checkFleet } from '../../../src/fleet/evaluate';
import { setEdition } from '../../../src/games/full-thrust/editing/edition';
import { open, plainFleet } from '../../files/samples';
import { edited, entry, game, readShip, ship, shipBuilder } from './ships';

const LANCE = { id: 'lance', kind: 'chrononLance', quantity: 1, arcs: ['AS', 'A'], charge: { turns: [1, 2] } };

async function openedWith(part) {
  const fleet = await plainFleet('full-thrust');
  fleet.designs[0].blueprint.parts.push(part);
  return open(writeDocument(fleet));
}

test('a fleet opens with a part that has keys of its own, reports it and saves it whole', async () => {
  const [fleet] = (await openedWith(LANCE)).documents;
  expect(checkFleet(game, fleet).entries[0].evaluation.findings).toContainEqual(
    expect.objectContaining({ code: 'UNKNOWNSYSTEM', part: 'lance' }),
  );
  expect(JSON.parse(writeDocument(fleet)).designs[0].blueprint.parts.at(-1)).toEqual(LANCE);
});

test.each(['beam', 'railgun', 'stinger', 'missileLauncher', 'custom'])('a %s may have no such key', async (kind) => {
  expect((await openedWith({ ...LANCE, kind })).error).toMatch(/parts\[\d+\].*The key "charge" is not known here/);
});

test('it stays whole through a change of edition, and through an export', async () => {
  const spec = ship({ parts: [LANCE] });
  expect(edited(spec, (draft) => setEdition(draft, 'second')).blueprint.parts).toEqual([LANCE]);
  expect((await readShip(JSON.parse(shipBuilder.writeDesign(entry(spec), '').text))).blueprint.parts).toEqual([LANCE]);
});
