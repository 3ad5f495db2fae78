import { expect, it } from 'vitest';
import game from '../../../../src/games/star-fleet-battles/game';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import {
  bought,
  drones,
  entry,
  fighters,
  items,
  launcher,
  link,
  LINK,
  loadout,
  part,
  rules,
  starburst,
  traits,
} from '../yard';
import { changed } from './ships';

const linesOn = (ship, options) =>
  sheets.referenceCard([ship], options).flatMap(({ lines }) => lines.map(({ text }) => text));
const opponents = (ship) => linesOn(changed(ship, game.conceal(ship)), { concealed: true });

const PACKS = ['chaff', 'ew', 'armor', 'targeting'];
const ASMS = [
  { warhead: 'bomb' },
  { x: true },
  ...[...PACKS, 'pod'].map((kind) => ({ load: items(1, kind) })),
  ...[drones(1), starburst, [...starburst, ...drones(1)]].map((load) => ({ load, prepared: true })),
  { x: true, load: [...starburst, ...items(1, 'phaser-pod')], prepared: true },
];
const SWITCHES = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
  rules({ packs: !!(bits & 1), starbursts: !!(bits & 2), alternateAmmunition: !!(bits & 4) }),
);
const hold = part('cargo');

it.each([
  ['a launcher', [launcher()], ['asm-launcher.1']],
  ['an X-launcher', [launcher(), traits('x')], ['asm-launcher.1']],
  ['a launcher and a hold', [launcher(), hold], ['asm-launcher.1', 'cargo']],
  ['a mech link', [link], [LINK]],
  ['fighters', [fighters(2)], []],
  ['fighters and a hold', [fighters(2), hold], ['cargo']],
])('the opponent’s card for a ship with %s has every line of any legal loadout’s own card', (_, hull, places) => {
  const loadouts = [
    [],
    ...places.flatMap((place) => ASMS.map((asm) => bought(place, asm))),
    ...PACKS.map((kind) => loadout({ sparePacks: { [kind]: 1 } })),
    loadout({ extraDrones: [{ drone: { type: 'I' }, count: 1 }] }),
  ];
  for (const switches of SWITCHES) {
    const legal = loadouts
      .map((each) => entry(1, hull, switches, each))
      .filter(({ evaluation }) => evaluation.findings.every(({ severity }) => severity !== 'error'));
    const card = opponents(entry(1, hull, switches));
    expect(legal).not.toEqual([]);
    expect(legal.flatMap((ship) => linesOn(ship)).filter((line) => !card.includes(line))).toEqual([]);
    for (const ship of legal) expect(opponents(ship)).toEqual(card);
  }
});

it('has both halves of FD?.655', () => {
  expect(opponents(entry(1, launcher())).join(' ')).toMatch(/Loading: two packs a turn.*Deck crews:/);
});

it('has nothing of ASMs for a ship that cannot launch one, and no loads for fighters’ (FD?.74)', () => {
  expect(opponents(entry(1, hold, bought('cargo')))).toEqual([]);
  expect(opponents(entry(1, fighters(2))).join(' ')).not.toMatch(/Positions:|Chaff:|Starburst/);
});
