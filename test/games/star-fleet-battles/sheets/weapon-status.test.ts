import { expect, it } from 'vitest';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { weaponStatusLine } from '../../../../src/games/star-fleet-battles/sheets/weapon-status';
import { wordsOn } from '../../../support/geometry';
import { entry, fighters, hull, part, plasma, rules } from '../yard';
import { A4 } from './ships';

const lineAt = (weaponStatus, ...changes) => weaponStatusLine(entry(1, changes, rules({ weaponStatus })));
const LAST = 'armed but for the last turn';

// prettier-ignore
it.each([
  ['Phasers', [], ['not energized', 'energized, capacitors empty', 'capacitors full', 'capacitors full']],
  ['Photons', part('photon'), ['unarmed', 'unarmed', LAST, 'armed and held, with 2 free overload']],
  ['Plasma-S', plasma('s'), ['unarmed', 'unarmed', LAST, 'armed and held']],
  ['Plasma-R', plasma('r'), ['unarmed', 'unarmed', LAST, LAST]],
  ['Plasma-R (fast)', plasma('r', 'fast'), ['unarmed', 'unarmed', LAST, 'armed and held']],
  ['Plasma-F', plasma('f'), ['armed.', 'armed.', 'armed.', 'armed.']],
  ['Plasma-D', plasma('d'), ['none', 'none', '1 active', 'all']],
  ['ESG', part('esg'), ['no energy', 'no energy', '2 energy', '5 energy']],
  ['Drone racks', part('rack-a'), ['loaded as shown.', 'loaded as shown.', 'loaded as shown.', 'loaded as shown, and each may have launched one']],
  ['Fighters', fighters(4), ['up to 2 armed', 'up to 2 armed', '2 turns', 'all armed as stores allow, 4 may']],
])('%s at each weapon status (S4)', (name, fitted, states) => {
  states.forEach((state, status) => expect(lineAt(status, fitted)).toContain(`${name}: ${state}`));
});

it('names only the weapons that the ship has, and those that start alike together', () => {
  expect(lineAt(1, part('photon', 2), part('disruptor-15'), plasma('g'))).toBe(
    'At the start, WS-I (S4). Phasers: energized, capacitors empty. Photons and plasma-G: unarmed.',
  );
});

it('has a surprised ship at WS-0', () => {
  expect(lineAt(3, rules({ surprised: true }))).toContain('WS-0 (S4). Phasers: not energized.');
});

it('says that a surprised carrier’s fighters have no ASM (FD?.43)', () => {
  const lines = [false, true].map((surprised) => lineAt(0, fighters(4), rules({ surprised })));
  expect(lines.map((line) => line.endsWith('No fighter has an ASM.'))).toEqual([false, true]);
});

it('is on the energy form, even of a ship whose weapons are on paper', () => {
  const onPaper = entry(1, hull({ paperSheet: true, parts: [] }), rules({ weaponStatus: 2 }));
  const form = sheets.draw(onPaper, { area: A4 }).filter(({ section }) => section === 'energy');
  expect(form.flatMap(wordsOn).join(' ')).toContain(`Phasers: capacitors full. Multi-turn weapons: ${LAST}.`);
});
