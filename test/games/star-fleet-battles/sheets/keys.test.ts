import { describe, expect, it } from 'vitest';
import game from '../../../../src/games/star-fleet-battles/game';
import logistics from '../../../../src/games/star-fleet-battles/logistics';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { droneRound } from '../../../../src/games/star-fleet-battles/ship/rounds';
import { DRONE_MODULES } from '../../../../src/games/star-fleet-battles/tables/drones';
import { wordsOn } from '../../../support/geometry';
import { A4, changed, launcher, missile, part, ship, starterShips, times } from './ships';

const pageOf = (subject) => sheets.draw(subject, { area: A4 }).flatMap(wordsOn).join(' ').replace(/\s+/g, ' ');
const linesOn = (subject, options) => sheets.referenceCard([subject], options).flatMap(({ lines }) => lines);
const armed = (asm, more) => ship({ add: [launcher()], loadout: { missiles: [missile('asm.1/1', asm)] }, ...more });
const starter = (name) => starterShips().find((each) => each.name === name);

describe('an opponent’s copy', () => {
  const cardOf = (subject) => linesOn(changed(subject, game.conceal(subject)), { concealed: true });
  const rulesUnder = (rules) => cardOf(armed({}, { rules })).map(({ rule }) => rule);

  it('does not say what was spent on Commander’s Options', () => {
    expect(game.rosterColumns().find(({ heading }) => heading === 'Options').secret).toBe(true);
  });

  it.each([
    ['packs', ['FD?.651', 'FD?.652', 'FD?.653']],
    ['alternateAmmunition', ['FD?.61', 'FD?.63']],
    ['starbursts', ['FD?.642', 'FD?.644']],
  ])('has the rules that the switch %s allows', (key, rules) => {
    expect(rulesUnder({})).toEqual(expect.arrayContaining(rules));
    expect(rulesUnder({ [key]: false }).filter((rule) => rules.includes(rule))).toEqual([]);
  });

  it('has the same card whatever is loaded', () => {
    expect(cardOf(armed({ warhead: 'bomb', load: times(2, 'armor') }))).toEqual(cardOf(armed({})));
  });
});

it('gives an own ship with only bare ASMs no rule for loads that it lacks', () => {
  const rules = linesOn(ship({ add: [launcher()] })).map(({ rule }) => rule);
  expect(rules).toContain('FD?.11');
  expect(rules.filter((rule) => rule.startsWith('FD?.6'))).toEqual([]);
});

it.each([false, true])('counts a launcher’s drones toward the Orion limit only under FD?.224a (%s)', (on) => {
  const orion = armed({}, { blueprint: { empire: 'orion' }, rules: { launchersFireDrones: on } });
  const { text } = linesOn(orion).find(({ rule }) => rule === 'FD?.532');
  expect(text.includes('drones')).toBe(on);
});

describe('the sheets explain', () => {
  it('that a long table of stores leaves out the racks’ plain loads', () => {
    const racks = (count) => pageOf(ship({ add: [part('rack', 'rack-a', count)] }));
    expect(racks(9)).toContain('Plain rounds in the racks are on the SSD');
    expect(racks(2)).not.toContain('Plain rounds');
  });

  it('each mark of the ASM records on a line of its own, beside its meaning', () => {
    const panels = sheets.draw(armed({ load: [{ kind: 'armor' }, { kind: 'chaff' }] }), { area: A4 });
    const key = ['Ch', 'Control channels', 'Arm', 'Armor pack', 'Chf', 'Chaff pack', 'a', 'Armor box'];
    expect(panels.flatMap(wordsOn)).toEqual(expect.arrayContaining(key));
    expect(pageOf(armed({}))).not.toMatch(/Chaff pack|Armor box/);
  });

  it.each(Object.keys(DRONE_MODULES))('a drone with the module %s in one pair of brackets', (module) => {
    expect(droneRound({ type: 'IV', modules: [module] }, 180).name).toMatch(/^[^()]+\([^()]+\)$/);
  });

  it('a bomb’s stand-off (FD?.311)', () => {
    expect(pageOf(armed({ warhead: 'bomb', detonation: 1 }))).toContain('bursts at range 1');
    expect(pageOf(armed({ warhead: 'bomb', detonation: -1 }))).toContain('bursts 1 hex beyond the target');
  });

  it('commandos', () => {
    const page = pageOf(ship({ loadout: { options: [{ item: 'commandos', count: 1 }] } }));
    expect(page).toContain('C: a commando squad.');
    expect(page).not.toContain('H: ');
  });

  it('which mech link is which', () => {
    expect(pageOf(starter('Hanger-On'))).toMatch(/ M1 .*M2 /);
    expect(pageOf(starter('Hanger-On'))).toContain('M1: the tractor with ASM mech link ML1');
  });

  it('unchosen packs with no empty table', () => {
    expect(pageOf(armed({}))).toContain('RACKS AND STORES 20 free packs');
  });
});

it('tells the ASMs in cargo from the rest in a campaign’s remarks', () => {
  const extraMissiles = [{ ...missile('extra'), place: 'cargo' }];
  const subject = ship({ add: [launcher(), part('hold', 'cargo')], loadout: { extraMissiles } });
  expect(logistics.remarks(subject)[0].text).toBe('5 ASMs outside cargo');
});
