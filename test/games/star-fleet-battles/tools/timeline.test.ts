import { describe, expect, it } from 'vitest';
import { launcher, missile, part, ship, times } from '../sheets/ships';
import { ask } from './ask';

const turnsOf = (subject, question) => ask('timeline', question, subject).json.turns;
const eventsOf = (subject, question, place = 0) =>
  turnsOf(subject, question).map(({ launchers }) => launchers[place].events.join(', '));
const armed = ({ reloads = 1, count = 1, ...more } = {}) =>
  ship({ add: [launcher('asm', { reloads, count })], ...more });

describe('the launcher timeline', () => {
  it('fires every other turn', () => {
    expect(eventsOf(armed())).toEqual([
      'prime 6 2/5, launch A1 at speed 32',
      'reload A2',
      'prime 6 2/5, launch A2 at speed 32',
    ]);
  });

  it.each([
    [{ energy: '0' }, {}, /no energy/],
    [{ energy: '1/2' }, { fractionalAccounting: false }, /less than one point/],
    [{ firstLaunch: 20 }, {}, /turn 20/],
  ])('says why nothing is launched in the turns asked for: %o', (question, rules, why) => {
    const { headline, findings } = ask('timeline', question, armed({ rules }));
    expect(headline).toMatch(/^0 launches in 16 turns/);
    expect(findings[0].message).toMatch(why);
  });

  it('reloads an X-launcher two at a time, once it is empty', () => {
    const events = eventsOf(armed({ reloads: 2, blueprint: { traits: ['x'] } }));
    expect(events.map((each) => each.replace(/prime.*, | at speed 32/g, ''))).toEqual([
      'launch A1',
      'launch A2',
      'reload A3 and A4',
      'launch A3',
      'launch A4',
    ]);
  });

  it('pays half, rounded up, to hold', () => {
    expect(eventsOf(armed({ reloads: 0 }), { firstLaunch: 3 })).toEqual([
      'prime 6 2/5',
      'hold 4',
      'hold 4, launch A1 at speed 32',
    ]);
  });

  it('holds a plain ASM at half, even in an X-launcher', () => {
    const loadout = { missiles: [missile('asm.1/1', { x: false })] };
    const events = eventsOf(armed({ reloads: 0, blueprint: { traits: ['x'] }, loadout }), { firstLaunch: 2 });
    expect(events.slice(0, 2)).toEqual(['prime 6 2/5', 'hold 4, launch A1 at speed 32']);
  });

  it('builds up priming energy over several turns, and launches slow when no more can be gained', () => {
    expect(eventsOf(armed({ reloads: 0 }), { energy: '5' })).toEqual([
      'prime 5',
      'hold 3, prime 1 2/5, launch A1 at speed 32',
    ]);
    expect(eventsOf(armed({ reloads: 0 }), { energy: '2' })).toEqual([
      'prime 2',
      'hold 1, prime 1, launch A1 at speed 15',
    ]);
    expect(ask('timeline', { energy: '2' }, armed()).findings).toMatchObject([{ code: 'TIMELINE_SLOW' }]);
  });

  it('primes while reloading only under FD?.21a', () => {
    expect(eventsOf(armed(), { energy: '5' })[2]).toBe('reload A2');
    expect(eventsOf(armed({ rules: { launcherHoldsEnergy: true } }), { energy: '5' })[2]).toBe('reload A2, prime 5');
  });

  it('loads two packs a turn in storage, and waits for them', () => {
    const loadout = { missiles: [missile('asm.1/2', { load: times(5, 'armor'), speed: 20 })] };
    expect(eventsOf(armed({ loadout, rules: { weaponStatus: 0 } }))).toEqual([
      'prime 6 2/5, launch A1 at speed 32, 2 packs onto A2',
      'wait, 2 packs onto A2',
      'wait, 1 pack onto A2',
      'reload A2',
      'prime 5, launch A2 at speed 20',
    ]);
  });

  it('starts a surprised ship unloaded', () => {
    expect(eventsOf(armed({ rules: { surprised: true } }))[0]).toBe('reload A1');
  });

  it('never holds energy on a mech link', () => {
    const linked = ship({
      add: [part('trac', 'tractor')],
      fit: { mechLinks: ['trac.1'] },
      loadout: { extraMissiles: [{ ...missile('extra', { frame: 'light', speed: 30 }), place: 'trac.1/link' }] },
    });
    expect(eventsOf(linked, { firstLaunch: 2 })).toEqual(['', 'prime 5, launch ML1 at speed 30']);
  });

  it('fires traded drones at the same rate, for no energy', () => {
    const loadout = { droneTrades: [{ missile: 'asm.1/1', drones: Array(5).fill({ type: 'IV' }) }] };
    const turns = turnsOf(armed({ reloads: 0, loadout, rules: { launchersFireDrones: true } }));
    expect(turns.map(({ energy }) => energy)).toEqual(Array(9).fill('0'));
  });

  it('sets the energy against the ship’s power', () => {
    // 30 power less 4 for housekeeping; at 2/3 a hex, a point of impulse and 12 1/5 of warp give 19.
    expect(turnsOf(armed({ count: 2 }))[0]).toMatchObject({ energy: '64/5', powerLeft: '66/5', speed: 19 });
    expect(turnsOf(armed({ count: 2 }), { alternate: true }).map(({ energy }) => energy)).toEqual(
      Array(4).fill('32/5'),
    );
    expect(ask('timeline', {}, armed({ count: 5 })).findings[0].message).toContain('turns 1 and 3');
  });

  it('keeps launchers that take turns apart, though one has to wait for its packs', () => {
    // Three packs take two turns to load, so A2 is in its launcher on turn 3, and A's next turn is 5.
    const load = Array(3).fill({ kind: 'armor' });
    const subject = armed({
      count: 2,
      rules: { weaponStatus: 0 },
      loadout: { missiles: [missile('asm.1/2', { load })] },
    });
    const launching = (place) =>
      eventsOf(subject, { alternate: true }, place).flatMap((events, turn) =>
        events.includes('launch') ? turn + 1 : [],
      );
    expect([launching(0), launching(1)]).toEqual([
      [1, 5],
      [2, 4],
    ]);
  });

  it('says so when there is no launcher', () => {
    expect(ask('timeline', {}, ship()).headline).toContain('no ASM');
  });
});
