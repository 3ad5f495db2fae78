import { expect, test } from 'vitest';
import { gridTiles } from '../../../../src/games/star-fleet-battles/sheets/tiles';

// A PDF stores shared shapes once, so its bytes would otherwise depend on what was drawn before it.
test('tables that are in use stay shared, however many others are drawn', () => {
  const tilesOf = (words) => gridTiles({ columns: [{ heading: 'Range' }], rows: [[words]] });
  const [phaser, photon] = ['Phaser', 'Photon'].map(tilesOf);
  for (let other = 0; other < 500; other++) {
    tilesOf(`Other ${other}`);
    expect(tilesOf('Phaser')).toBe(phaser);
    expect(tilesOf('Photon')).toBe(photon);
  }
});
