import { describe, expect, it } from 'vitest';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { wordsOn } from '../../../support/geometry';
import { entry, hull, option, part, raider, rules } from '../yard';
import { A4 } from './ships';

const ssdOf = (...changes) => sheets.draw(entry(1, changes), { area: A4 })[0];

describe('the track of an ESG’s energy (G23.22, G23.24)', () => {
  it.each([
    ['one in option mounts', [raider, option('esg', 'a', 'b')], 'A 1 2 3 4 5'],
    ['one bought with a capacitor', [raider, option('esg-capacitor', 'a', 'b')], 'A 1 2 3 4 5 6 7'],
    ['a hull’s own in Y166', [hull({ year: 120 }), part('esg', 2), rules({ year: 166 })], 'A 1 2 3 4 5 B 1 2 3 4 5'],
    ['a hull’s own in Y167', [hull({ year: 120 }), part('esg'), rules({ year: 167 })], 'A 1 2 3 4 5 6 7'],
  ])('%s', (_, changes, cells) => {
    expect(wordsOn(ssdOf(changes)).join(' ')).toContain(`ESG ENERGY ${cells} It stores`);
  });

  it('is left off a ship that has none', () => {
    expect(wordsOn(ssdOf())).not.toContain('ESG ENERGY');
  });
});
