import { describe, expect, it } from 'vitest';
import { describeReadiness } from '../../../../src/games/star-fleet-battles/house-rules/asm/readiness';
import sheets from '../../../../src/games/star-fleet-battles/sheets';
import { PLAIN_FIGHTER } from '../../../../src/games/star-fleet-battles/ship/fighters';
import { launchersAboard } from '../../../../src/games/star-fleet-battles/ship/missiles-aboard';
import { wordsOn } from '../../../support/geometry';
import { A4, launcher, missile, part, ship, times, withHolders } from './ships';

const prose = (blocks) => blocks.flatMap(wordsOn).join(' ').replace(/\s+/g, ' ');
const pageOf = (subject) => prose(sheets.draw(subject, { area: A4 }));
const timelineOf = (subject) => prose(sheets.fleetSections[0].draw([subject], { area: A4 }));
const cardOf = (subject) =>
  sheets
    .referenceCard([subject])
    .flatMap(({ lines }) => lines.map(({ text }) => text))
    .join(' ');
const startOf = (subject) =>
  launchersAboard(subject).flatMap((place) =>
    place.missiles.map((each) => `${each.label} ${describeReadiness(each, place)}`),
  );

/** One launcher, whose first missiles are these. */
const armed = (asms, rules, loadout) =>
  ship({
    add: [launcher()],
    loadout: { missiles: asms.map((asm, at) => missile(`asm.1/${at + 1}`, asm)), ...loadout },
    rules,
  });
const armor = (count) => ({ load: times(count, 'armor') });
const drones = (count, type = 'I') => ({ load: times(count, 'drone', { drone: { type } }) });
const starburst = { load: [...times(2, 'add'), { kind: 'targeting' }] };
const traded = (...orders) => ({
  droneTrades: orders.map((order) => ({ missile: `asm.1/${order}`, drones: Array(5).fill({ type: 'IV' }) })),
});

describe('after a battle', () => {
  it('gives the packs of the weapon status to the missiles that are left (FD?.6551)', () => {
    const full = armed(Array(5).fill(armor(4)), { weaponStatus: 2 });
    const before = startOf(full);
    expect(startOf(withHolders(full, { 'asm.1/reloads': { 'asm-standard': 3 }, packs: { 'pack-armor': 16 } }))).toEqual(
      [
        'A2 In the launcher',
        'A3 Load complete after turn 2',
        'A4 Load complete after turn 4',
        'A5 Load complete after turn 6',
      ],
    );
    expect(startOf(full)).toEqual(before);
  });

  it('waits for no pack that is gone', () => {
    expect(startOf(withHolders(armed([armor(4)], { weaponStatus: 0 }), { packs: {} }))[0]).toBe('A1 In the launcher');
  });

  it('frees the deck crews for another launcher', () => {
    const missiles = ['asm.1/1', 'asm.2/1'].map((id) => missile(id, drones(4)));
    const full = ship({ add: [launcher('asm', { count: 2, reloads: 0 })], loadout: { missiles } });
    // Two crews load two spaces a turn.
    expect(startOf(full)).toEqual(['A1 Load complete after turn 2', 'B1 Load complete after turn 4']);
    expect(startOf(withHolders(full, { 'asm.1/reloads': {} }))).toEqual(['B1 Load complete after turn 2']);
  });

  it('reloads a launcher with another frame (FD?.223), unless the ship is surprised (FD?.43)', () => {
    const fired = (rules) =>
      withHolders(armed([{ frame: 'heavy' }], rules), { 'asm.1': {}, 'asm.1/reloads': { 'asm-standard': 4 } });
    expect(startOf(fired()).slice(0, 2)).toEqual(['A2 In the launcher', 'A3 In storage']);
    expect(startOf(fired({ surprised: true }))[0]).toBe('A2 In storage');
  });

  it('arms two of the fighters that still have ASMs', () => {
    const wing = part('wing', 'fighter', 4, undefined, { fighter: { ...PLAIN_FIGHTER, asmMount: true } });
    const spent = withHolders(ship({ add: [wing], rules: { weaponStatus: 1 } }), {
      'wing.1': {},
      'wing.1/reloads': {},
    });
    expect(startOf(spent).filter((words) => words.endsWith('fighter'))).toEqual([
      'FT2-1 On the fighter',
      'FT3-1 On the fighter',
    ]);
  });
});

describe('a missile’s record', () => {
  it('has the usual release where none was chosen (FD?.641, FD?.635)', () => {
    const page = pageOf(armed([starburst, drones(2)]));
    expect(page).toContain('2 ADD, Tgt; starts with Tgt; ADDs at 1 or more of size class 5 to 7');
    expect(page).toContain('2 I-F; drones at range 5 on size class 1 to 4');
  });

  it('names the packs that are on an unfinished missile', () => {
    const second = { load: [...times(2, 'ew', { mode: 'ecm' }), ...times(3, 'armor')] };
    const page = pageOf(armed([armor(1), second, armor(2)], { weaponStatus: 2 }));
    expect(page.match(/starts with .*? 1 /g)).toEqual(['starts with 2 ECM, Arm 1 ']);
    expect(page).toContain('starts bare unless');
  });

  it('tells a prepared reload from a stored one (FD?.66)', () => {
    const asms = [{}, { ...starburst, prepared: true }];
    expect(pageOf(armed(asms))).toContain('A2 Standard Starburst Prepared');
    expect(pageOf(armed(asms, { weaponStatus: 2 }))).toContain('A2 Standard Starburst After T1');
  });

  it('explains the crippled warhead apart from “C”: half of 50 (FD?.27a)', () => {
    const page = pageOf(armed([], { crippledMissiles: true }));
    expect(page).toContain('50 (25)');
    expect(page).toContain('In brackets, once crippled');
  });

  it('keeps the ninth and fifteenth letters from reading as figures', () => {
    const { missiles } = ship({ add: [launcher('asm', { count: 15, reloads: 0 })] }).evaluation.details;
    expect([7, 8, 9, 14].map((at) => missiles[at].label)).toEqual(['H1', 'I-1', 'J1', 'O-1']);
  });

  it('explains “C” only under FD?.27a', () => {
    expect(pageOf(armed([], { crippledMissiles: true }))).toContain('The box that cripples it');
    expect(pageOf(armed([]))).not.toContain('The box that cripples it');
  });
});

it('says how many of the packs in the stores are spare', () => {
  const subject = armed([armor(3)], {}, { sparePacks: { armor: 2, chaff: 1 } });
  expect(pageOf(subject)).toContain('5 × Armor pack (2 spare) 1 × Chaff pack (1 spare)');
  expect(pageOf(withHolders(subject, { packs: { 'pack-armor': 4 } }))).toContain('4 × Armor pack (1 spare)');
  expect(pageOf(armed([armor(3)]))).toContain('3 × Armor pack (all assigned)');
});

it('hints at the energy of the missile that a surprised ship fires first', () => {
  const subject = armed([armor(3), drones(2)], { surprised: true });
  expect(timelineOf(subject)).toContain('1 Reload A3');
  expect(pageOf(subject)).toContain('A3: 6 2/5; hold 4');
});

describe('the printed timeline', () => {
  const rules = { launchersFireDrones: true };
  const launches = (subject) => timelineOf(subject).match(/launch drone/gi).length;

  it('fires no traded drone that is on an ASM, or was spent', () => {
    const subject = armed([{ ...drones(2, 'IV'), prepared: true }], rules, traded(2));
    expect(launches(subject)).toBe(3);
    expect(launches(withHolders(subject, { 'asm.1/drones': { 'drone-IV-32': 1 } }))).toBe(1);
  });

  it('says what is left when it stops', () => {
    // Of 25 drones, one leaves on each odd turn.
    expect(timelineOf(armed([], rules, traded(1, 2, 3, 4, 5)))).toContain('after turn 24: 13 from ASM launcher A.');
    expect(timelineOf(armed([]))).not.toContain('turn 24');
    const loadout = { missiles: [missile('asm.1/2', drones(1))] };
    expect(timelineOf(ship({ add: [launcher()], blueprint: { deckCrews: 0 }, loadout }))).not.toContain('turn 24');
  });
});

describe('the card', () => {
  it('has the limits for loading spare packs in play', () => {
    const card = cardOf(armed([], { deckCrewRate: 1.5 }, { sparePacks: { armor: 1, ew: 1, chaff: 1, targeting: 1 } }));
    for (const words of [
      'EW: at most 3',
      'Armor: at most 8',
      'drones, ADDs or a targeting pack',
      'ADD rounds need one',
      'a pod 2, and a drone 2 for each space',
      'each loads 1.5 spaces',
    ])
      expect(card).toContain(words);
  });

  it.each([false, true])('says under “Destruction” what destroys an ASM (FD?.27a: %s)', (crippledMissiles) => {
    expect(cardOf(armed([], { crippledMissiles })).match(/Destruction: the 25th point/g)).toHaveLength(1);
  });

  it('has no loading lines for a ship with nothing to load', () => {
    expect(cardOf(armed([]))).not.toMatch(/Positions:|Deck crews:/);
    expect(cardOf(ship({ add: [launcher(), part('rack', 'rack-a')] }))).toMatch(/Positions:.*each loads 1 space /);
  });
});
