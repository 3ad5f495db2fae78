import { describe, expect, it } from 'vitest';
import sheets from '../../../src/games/star-fleet-battles/sheets';
import { batteriesOf } from '../../../src/games/star-fleet-battles/tools/damage/batteries';
import { wordsOn } from '../../support/geometry';
import { A4 } from './sheets/ships';
import { codesOf, drones, entry, items, launcher, missile, rules, trade, traits } from './yard';

const prose = (blocks) => blocks.flatMap(wordsOn).join(' ').replace(/\s+/g, ' ');
const pageOf = (ship) => prose(sheets.draw(ship, { area: A4 }));

function startOf(ship) {
  return {
    warnsOfEmpty: codesOf(ship.evaluation).includes('ASM_NOT_READY'),
    firstTurn: /\b1 (Launch drone \S+|Wait|Reload|Prime)/
      .exec(prose(sheets.fleetSections[0].draw([ship], { area: A4 })))[1]
      .replace(',', ''),
    fires: batteriesOf(ship, {}).flatMap(({ family }) => (family === 'Phasers' ? [] : family)),
    printed: /\(([^()]*) in the launcher\)/.exec(pageOf(ship))?.[1],
  };
}

// FD?.6551 loads two packs at WS-I, so none of the four missiles is complete. The fifth is five drones (FD?.2241a).
const unfinished = (...more) =>
  entry(
    1,
    launcher(),
    rules({ weaponStatus: 1, launchersFireDrones: true }),
    [1, 2, 3, 4].map((order) => missile(order, { frame: 'light', load: items(6, 'armor') })),
    trade(),
    more,
  );

describe('the findings, the timeline, expected damage and the loadout page agree that a launcher', () => {
  it('starts with a traded drone if no missile is complete', () => {
    expect(startOf(unfinished())).toEqual({
      warnsOfEmpty: false,
      firstTurn: 'Launch drone A5.1',
      fires: ['Drones'],
      printed: 'A5.1',
    });
  });

  it('starts with a missile if one is complete', () => {
    expect(startOf(unfinished(missile(4, {})))).toEqual({ warnsOfEmpty: false, firstTurn: 'Prime', fires: ['ASMs'] });
  });

  it('has no drone that went onto an ASM', () => {
    const carrying = (...counts) => counts.map((count, at) => missile(at + 1, { load: drones(count, 'IV') }));
    expect(startOf(unfinished(carrying(2)))).toMatchObject({ firstTurn: 'Launch drone A5.3', printed: 'A5.3' });
    expect(startOf(unfinished(carrying(2, 2, 1)))).toEqual({ warnsOfEmpty: true, firstTurn: 'Wait', fires: [] });
  });

  it('is empty on a surprised ship (FD?.43)', () => {
    expect(startOf(unfinished(rules({ surprised: true })))).toMatchObject({
      firstTurn: 'Reload',
      fires: [],
      printed: undefined,
    });
  });

  it('holds two on an X-ship (XFD?.222)', () => {
    const ship = entry(1, launcher(1, { reloads: 0 }), traits('x'), rules({ launchersFireDrones: true }), [
      trade('IV', 'asm-launcher.1/2'),
    ]);
    expect(startOf(ship)).toMatchObject({ fires: ['ASMs'], printed: 'A2.1' });
  });
});
