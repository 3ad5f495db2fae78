import { describe, expect, it } from 'vitest';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { placedShapes, wordsOn } from '../../../support/geometry';
import { entry, fighters, hull, option, part, raider, rules } from '../yard';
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

describe('a track of about 40 boxes', () => {
  const numbersOn = (ssd, track) => {
    const placed = placedShapes(ssd.shapes);
    const cells = placed.filter(({ shape }) => shape.box?.startsWith(`${track}:`));
    const isIn = (word, cell) =>
      word.left >= cell.left && word.right <= cell.right && word.top >= cell.top && word.bottom <= cell.bottom;
    return cells.flatMap((cell) =>
      placed
        .filter((word) => word.shape.kind === 'text' && isIn(word, cell))
        .map(({ shape }) => ({ ...cell, ...shape })),
    );
  };

  it('has its tens numbered, if it is a shield', () => {
    const ssd = ssdOf(hull({ shields: [41, 30, 30, 30, 30, 30] }));
    expect(numbersOn(ssd, 'shield-1').map(({ text }) => text)).toEqual(['10', '20', '30', '40', '41']);
    expect(numbersOn(ssd, 'shield-2').map(({ text }) => text)).toEqual(['30']);
  });

  it('is in two rows of twenty, if it is excess damage', () => {
    const [ten, twenty, thirty, forty] = numbersOn(ssdOf(hull({ excessDamage: 40 })), 'excess-damage');
    expect([thirty.text, thirty.left, forty.text, forty.left]).toEqual(['30', ten.left, '40', twenty.left]);
  });

  it('is in rows of ten for each fighter', () => {
    expect(wordsOn(ssdOf(fighters(2, { damage: 36 }))).join(' ')).toContain('1 10 20 30 36 2 10 20 30 36');
  });
});
