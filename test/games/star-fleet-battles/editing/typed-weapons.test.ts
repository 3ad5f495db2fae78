import { expect, it } from 'vitest';
import { newCustomPart } from '../../../../src/games/star-fleet-battles/editing/new-ship';
import { readWeapons } from '../../../../src/games/star-fleet-battles/editing/typed-weapons';
import { isWeapon, SYSTEMS } from '../../../../src/games/star-fleet-battles/tables/systems';

const read = (typed) => {
  const { groups, problem } = readWeapons(typed, [{ ...newCustomPart('own'), name: 'X-ray lance' }]);
  return problem ?? groups.map(({ count, kind, arcs = [] }) => `${count} ${kind} ${arcs.join('+')}`.trim()).join(', ');
};

it.each([
  ['4 PHOT FA, 2 PH-1 FH', '4 photon FA, 2 phaser-1 FH'],
  ['2xph1 lf+l/rf + r;', '2 phaser-1 LF+L, 2 phaser-1 RF+R'],
  ['2 × Phaser 3 360°', '2 phaser-3 360'],
  ['4 photons', '4 photon'],
  ['2 PH-1 LS/', '2 phaser-1 LS'],
  ['2 ph-1s FA', '2 phaser-1 FA'],
  ['plasma R R, pl s, PL-S LP', '1 plasma-r R, 1 plasma-s, 1 plasma-s LP'],
  ['4 disr 30 FA, 2 drone b 360, ADD-12, uim', '4 disruptor-30 FA, 2 rack-b, 1 add-12, 1 uim'],
  ['２ ＡＳＭ ＦＰ', '2 asm-launcher FP'],
  ['3 new RA, 2 X-ray lances, 2 x phot', '3 custom:own RA, 2 custom:own, 2 photon'],
  [' , ', ''],
])('reads %j', (typed, groups) => expect(read(typed)).toBe(groups));

it.each([
  ['4 PHOT FA, 2 ADD', 'Which ADD: ADD-6 or ADD-12?'],
  ['PHOT FZ', '“FZ” is not an arc'],
  ['0 PHOT', 'A group has 1 to 200 boxes, not 0.'],
  ['2 constructor', 'No weapon is called “constructor”'],
  ['7', 'No weapon is called'],
])('explains %j', (typed, problem) => expect(read(typed)).toContain(problem));

it('knows every weapon by its name', () => {
  for (const [kind, system] of Object.entries(SYSTEMS).filter(([, each]) => isWeapon(each))) {
    expect(read(`2 ${system.name}`)).toBe(`2 ${kind}`);
  }
});
