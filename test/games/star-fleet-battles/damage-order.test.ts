import { expect, it } from 'vitest';
import { boxesOn, tracksOf } from '../../../src/campaign/damage';
import logistics from '../../../src/games/star-fleet-battles/logistics';
import sheets from '../../../src/games/star-fleet-battles/sheets';
import { A4, part, ship } from './sheets/ships';

it('takes damage as an SSD is read: shields and armor, power, weapons, control, hull, then the rest', () => {
  const power = ['left-warp', 'right-warp', 'impulse', 'battery'];
  const kinds = ['armor', ...power, 'phaser-1', 'photon', 'rack-a', 'bridge', 'forward-hull', 'cargo', 'lab'];
  const subject = ship({ blueprint: { parts: kinds.toReversed().map((kind) => part(kind, kind)) } });
  const tracks = tracksOf(boxesOn(sheets.draw(subject, { area: A4 })), subject, logistics);
  expect(tracks.map(({ id }) => id)).toEqual([
    ...[1, 2, 3, 4, 5, 6].map((facing) => `shield-${facing}`),
    ...kinds,
    ...['sensor', 'scanner', 'damage-control', 'excess-damage', 'crew', 'boarding-party'],
  ]);
});
