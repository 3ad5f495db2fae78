import { describe, expect, it } from 'vitest';
import game from '../../../../src/games/star-fleet-battles/game';
import logistics from '../../../../src/games/star-fleet-battles/logistics';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { droneRound } from '../../../../src/games/star-fleet-battles/ship/rounds';
import { DRONE_MODULES } from '../../../../src/games/star-fleet-battles/tables/drones';
import { wordsOn } from '../../../support/geometry';
import { A4, changed, launcher, missile, part, ship, starterShips, times, withHolders } from './ships';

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

  it.each([
    [{ kind: 'phaser-pod' }, ['Ph pod', 'Phaser pod']],
    [{ kind: 'add' }, ['ADD', 'Anti-drone round']],
    [{ kind: 'ew', mode: 'eccm' }, ['ECCM', 'EW pack: counter-countermeasures']],
    [{ kind: 'drone', drone: { type: 'IV' } }, ['IV', 'Drone of that type', '-F', 'Drone of speed 32']],
    [{ kind: 'drone', drone: { type: 'I', speed: 20 } }, ['-M', 'Drone of speed 20']],
    [{ kind: 'drone', drone: { type: 'I', modules: ['probe'] } }, ['I-F Prb', 'On a drone: Probe']],
  ])('the load %j, only where it is carried', (item, key) => {
    const words = (load) => sheets.draw(armed({ load }), { area: A4 }).flatMap(wordsOn);
    expect(words([item])).toEqual(expect.arrayContaining(key));
    expect(words([])).not.toContain(key.at(-1));
  });

  it('a drone’s modules apart from the pack and the box that share their marks', () => {
    const drones = ['ecm', 'half-armor'].map((id) => ({ kind: 'drone', drone: { type: 'I', modules: [id] } }));
    const subject = armed({ load: [{ kind: 'ew', mode: 'ecm' }, ...drones] });
    const words = sheets.draw(subject, { area: A4 }).flatMap(wordsOn);
    const key = words.slice(words.indexOf('ANTI-SHIP MISSILES'), words.indexOf('At start'));
    expect(key.filter((each) => /^(I-F )?(ECM|a)$/.test(each))).toEqual(['ECM', 'I-F ECM', 'I-F a']);
  });

  it('the arc of a ready missile, and a wait only where one is still being loaded', () => {
    const stored = (load) =>
      pageOf(
        ship({ add: [launcher()], loadout: { missiles: [missile('asm.1/2', { load })] }, rules: { weaponStatus: 0 } }),
      );
    expect(stored([])).toContain('Firing arc');
    expect(stored([])).not.toMatch(/Loaded after|whole load/);
    // FD?.655 and FD?.6551: none is loaded at WS-0, and then two a turn.
    expect(stored(times(4, 'armor'))).toMatch(/Loaded after that turn.*After T2/);
  });

  it('a missile that no deck crew can load', () => {
    const load = times(1, 'drone', { drone: { type: 'I' } });
    const crewed = (deckCrews) => pageOf(armed({ load }, { blueprint: { deckCrews } }));
    expect(crewed(0)).toMatch(/No crew.*No deck crew can load it.*No crew/);
    expect(crewed(2)).not.toContain('No deck crew can');
  });

  it('the label of an ASM in cargo, and of one that a campaign has put there', () => {
    const empty = ship({ add: [launcher(), part('hold', 'cargo')] });
    const laden = pageOf(withHolders(empty, { cargo: { 'asm-heavy': 1 } }));
    expect(laden).toMatch(/CG\+1.*an ASM beyond the loadout.*CG\+1 Heavy ASM/);
    expect(laden).toContain('In cargo');
    expect(pageOf(empty)).not.toMatch(/In cargo|beyond the loadout|mech link|that fighter/);
  });

  it.each([
    [[6, 7], 'size class 6 or 7'],
    [[4, 1, 2], 'size class 1, 2 or 4'],
    [[3, 1, 2], 'size class 1 to 3'],
  ])('the size classes %j in words', (sizeClasses, words) => {
    const load = times(1, 'drone', { drone: { type: 'I' } });
    expect(pageOf(armed({ load, droneRelease: { range: 5, sizeClasses } }))).toContain(words);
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
    expect(pageOf(starter('Hanger-On'))).toContain('M1 and M2: the tractors with ASM mech links ML1 and ML2.');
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
