import { describe, expect, test } from 'vitest';
import { readDocument } from '../../src/files/document';
import { designCopy, newDesign, newFleet } from '../../src/fleet/create';
import game from '../../src/games/full-thrust/game';
import { readRecord } from '../../src/storage/read-record';

describe('a large fleet, which is read in slices', () => {
  const fleet = () => ({
    ...newFleet(game, 'armada'),
    squadrons: [{ id: 'van', name: 'Van' }],
    designs: Array.from({ length: 30 }, (_, index) => structuredClone(designCopy(newDesign(game, `class-${index}`)))),
    ships: Array.from({ length: 150 }, (_, index) => ({
      id: `ship-${index}`,
      name: '',
      designId: `class-${index % 30}`,
      squadronId: 'van',
    })),
  });
  const read = (data) => readRecord('armada', 'Armada', [JSON.stringify(data)]);

  test('is the same as when it is read whole', async () => {
    expect(await read(fleet())).toEqual(await readDocument(fleet()));
  });

  test.each([
    ['designs[29].blueprint.mass', ({ designs }) => (designs[29].blueprint.mass = 'heavy')],
    ['ships[149].quantity', ({ ships }) => (ships[149].quantity = 0)],
    ['ships[149].designId', ({ ships }) => (ships[149].designId = 'none')],
    ['ships[149].id', ({ ships }) => (ships[149].id = 'ship-0')],
    ['limit', (data) => (data.limit = -1)],
  ])('is refused in the same words for a fault at %s', async (place, spoil) => {
    const data = fleet();
    spoil(data);
    const { message } = await readDocument(data).catch((thrown) => thrown);
    expect(message).toContain(place);
    await expect(read(data)).rejects.toMatchObject({ name: 'DamagedRecord', message });
  });
});
