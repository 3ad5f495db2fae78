import { expect, test } from 'vitest';
import { readDocument } from '../../../src/files/document';
import { writeJson } from '../../../src/files/json';
import { checkFleet } from '../../../src/fleet/evaluate';
import game from '../../../src/games/star-fleet-battles/game';
import { plainFleet } from '../../files/samples';

async function fleetWith(part) {
  const fleet = structuredClone(await plainFleet(game.id));
  fleet.designs[0].blueprint.parts.push({ id: 'later', ...part });
  return readDocument(JSON.parse(writeJson(fleet)));
}

test.each([
  { kind: 'chronon-lance', count: 2, arcs: ['FA'], charge: { turns: [3, 4] } },
  { kind: 'chronon-lance', size: 'large' },
  { kind: 'phaser-10', count: 1, reloads: 'endless', fighter: { wings: 2 } },
])('a later version’s part %j is kept whole, with a finding', async (part) => {
  const fleet = await fleetWith(part);
  expect(JSON.parse(writeJson(fleet)).designs[0].blueprint.parts.at(-1)).toEqual({ id: 'later', count: 1, ...part });
  const { findings } = checkFleet(game, fleet).entries[0].evaluation;
  expect(findings).toMatchObject([{ code: 'UNKNOWN_PART', part: 'later' }]);
});

test.each([
  [{ kind: 'photon', count: 1, charge: 3 }, /The key "charge" is not known/],
  [{ kind: 'custom:lance', count: 1, charge: 3 }, /The key "charge" is not known/],
  [{ kind: 'photon' }, /count.*It is missing/],
  [{ kind: 'photon', count: 0 }, /at least 1/],
  [{ kind: 'chronon-lance', count: 1e6, charge: 3 }, /at most 200/],
])('the part %j is refused', async (part, reason) => {
  await expect(fleetWith(part)).rejects.toThrow(reason);
});
