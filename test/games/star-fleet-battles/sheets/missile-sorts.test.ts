import { describe, expect, it } from 'vitest';
import game from '../../../../src/games/star-fleet-battles/game';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { wordsOn } from '../../../support/geometry';
import { bought, entry, fighters, launcher, link, LINK, part, traits } from '../yard';
import { A4, changed, withHolders } from './ships';

const ssdOf = (ship, concealed = false) => sheets.draw(ship, { area: A4, concealed })[0];
const cardOf = (ship, concealed = false) => sheets.referenceCard([ship], { concealed });
const hidden = (ship) => changed(ship, game.conceal(ship));

/** A standard ASM needs 1/5 a hex and dies at 25 (FD?.21, FD?.27); an X-ASM, 1/7 and 40 (XFD?.21, XFD?.27). */
function expectSorts(ship, concealed, plain, x) {
  const ssd = wordsOn(ssdOf(ship, concealed));
  const note = ssd.join(' ').replace(/\s+/g, ' ');
  for (const words of [ssd, cardOf(ship, concealed)[0].figures.flatMap(wordsOn)]) {
    expect([words.includes('Energy a hex'), words.includes('Energy a hex, X-ASM')]).toEqual([plain, x]);
  }
  expect([note.includes('destroy: 25'), note.includes('X-ASM: 40')]).toEqual([plain, x]);
}

const xShip = traits('x');

describe('the ASM table of the SSD and of the card', () => {
  it.each([
    ['X-fighters on a plain carrier', [fighters(2, { x: true })], false, true],
    ['plain fighters on an X-carrier', [fighters(2), xShip], true, false],
    ['a plain ASM on an X-ship', [link, xShip, bought(LINK, { x: false })], true, false],
    ['both sorts on an X-ship', [launcher(), xShip, bought('asm-launcher.1', { x: false })], true, true],
    ['an X-ASM in a plain ship’s hold', [launcher(), part('cargo'), bought('cargo', { x: true })], true, true],
    ['an X-ship’s empty link', [link, xShip], false, true],
  ])('follows the missiles: %s', (_, changes, plain, x) => expectSorts(entry(1, changes), false, plain, x));

  it('follows what a campaign has put aboard', () => {
    const loads = { 'asm-launcher.1': { 'asm-standard': 1 }, 'asm-launcher.1/reloads': {} };
    expectSorts(withHolders(entry(1, launcher(), xShip), loads), false, true, false);
  });

  it('follows the loadout once every missile is spent', () => {
    const plain = entry(1, link, xShip, bought(LINK, { x: false }));
    const spent = Object.fromEntries(plain.evaluation.holders.map(({ id }) => [id, {}]));
    expectSorts(withHolders(plain, spent), false, true, false);
  });

  it.each([
    ['X-fighters', [fighters(2, { x: true })], true],
    ['plain fighters on an X-carrier', [fighters(2), xShip], false],
    ['an X-launcher', [launcher(), xShip], true],
    ['a plain launcher', [launcher()], false],
    ['a hold', [launcher(), part('cargo')], true],
  ])('gives an opponent every sort that could be aboard: %s', (_, hull, x) =>
    expectSorts(hidden(entry(1, hull)), true, true, x),
  );

  it.each([LINK, 'cargo'])('gives an opponent the same whatever is in %s', (place) => {
    const copies = [[], bought(place, { x: true }), bought(place, { x: false })]
      .map((load) => hidden(entry(1, link, part('cargo'), xShip, load)))
      .map((ship) => JSON.stringify([ssdOf(ship, true), cardOf(ship, true)]));
    expect(new Set(copies).size).toBe(1);
  });
});

describe('a fighter’s ASM has no launcher and no load, and is primed by a booster pack (FD?.72, FD?.74)', () => {
  const OF_LAUNCHERS = [/180°/, /launcher’s arc/, /Reserve power/, /position filled/];
  const textOf = (ships, concealed = false) =>
    JSON.stringify(sheets.referenceCard(ships, { concealed }).map(({ lines }) => lines));
  const carrier = entry(1, fighters(2));

  it.each([false, true])('so the card keeps only the rest of those rules (opponent: %s)', (concealed) => {
    const text = textOf([carrier], concealed);
    expect(OF_LAUNCHERS.filter((words) => words.test(text))).toEqual([]);
    expect(text).toMatch(/seeking weapon.*32 is the most.*counter on the/);
  });

  it.each([[launcher()], [link]])('unless a ship of the fleet can launch one', (place) => {
    for (const fleet of [[carrier, entry(1, place)], [entry(1, fighters(2), place)]]) {
      expect(OF_LAUNCHERS.filter((words) => !words.test(textOf(fleet)))).toEqual([]);
    }
  });
});
