import { range } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isLegal } from '../../../src/core/finding';
import { askPlanner } from '../../../src/fleet/planning/ask';
import { entriesOf } from '../../../src/fleet/planning/subject';
import { craftFrom } from '../../../src/games/high-guard/editing/craft';
import game from '../../../src/games/high-guard/game';
import tools from '../../../src/games/high-guard/tools';
import { anyShip, bays, custom, FIGHTER, ship, turrets } from './support';

function ask(id, question, subject) {
  const tool = tools.find((each) => each.id === id);
  return tool.answer(
    { ...Object.fromEntries(tool.fields.map(({ key, initial }) => [key, initial])), ...question },
    subject,
  );
}

const withBlueprint = (spec, changes) => game.evaluate({ ...spec, blueprint: { ...spec.blueprint, ...changes } });

/** Each ship that a proposal changes, checked to be storable and legal. */
function applied({ proposals }, entries) {
  return proposals.flatMap(({ changes }) =>
    Object.entries(changes).map(([id, change]) => {
      for (const [key, value] of Object.entries(change)) game.schemas[key].parse(value);
      const evaluation = game.evaluate({ ...entries.find((entry) => entry.id === id), ...change });
      expect(evaluation.findings.filter((each) => each.severity === 'error')).toEqual([]);
      return evaluation;
    }),
  );
}

describe('calc magazine', () => {
  test('with no weapons entered, answers for one mount of each sort', () => {
    const { tables, json } = ask('magazine', { turns: 10 });
    expect(tables[0].rows[0]).toEqual(['Triple missile turret', '30', '1.05', 'Cr52,500', 'Cr150,000']);
    expect(json).toMatchObject({ tons: 0, magazineCost: 0, ordnanceCost: 0 });
  });

  const broadside = { bayTons: 100, racks: 30, sandcasters: 30, turns: 12 };
  test.each([
    [broadside, 63.9, 3_195_000, 13_944_000],
    [{ ...broadside, modular: true, nuclear: true, tl: 13 }, 63.9, 6_390_000, 108_144_000],
    [{ ...broadside, nuclear: true, tl: 12 }, 63.9, 3_195_000, 33_144_000],
    [{ racks: 3, turns: 10 }, 1.05, 52_500, 150_000],
    [{ racks: 3, turns: 2 }, 0, 0, 45_000],
    [{}, 0, 0, 0],
  ])('%j', (question, tons, magazineCost, ordnanceCost) => {
    expect(ask('magazine', question).json).toMatchObject({ tons, magazineCost, ordnanceCost });
  });
});

describe('the smallest hull', () => {
  const smallShip = fc
    .record({
      jump: fc.nat(2),
      armour: fc.nat(8),
      mesonScreen: fc.nat(1),
      computer: fc.constantFrom('1', '2', '4', '7'),
      leastCargo: fc.nat(150),
      crew: fc.record({ marines: fc.nat(20), frozenWatches: fc.nat(4) }),
      parts: fc.subarray([
        turrets('beam'),
        turrets('sand', 3),
        bays('missile-50'),
        custom({ tons: 33.3, percentOfHull: 5 }),
      ]),
    })
    .map((changes) => ship({ ...changes, tons: 1500, fuel: { days: 28, parsecs: changes.jump, purifier: true } }));

  test('is the first legal tonnage found by brute force, and every size offered is legal', () => {
    fc.assert(
      fc.property(smallShip, (small) => {
        const answer = ask('hull', {}, small);
        let tons = 1;
        while (tons < 1600 && !isLegal(withBlueprint(small, { tons }).findings)) tons++;
        expect(Math.min(answer.json.smallest ?? 1600, 1600)).toBe(tons);
        applied(answer, [small]);
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 8) },
    );
  });

  test.each([
    ['hardpoints', { parts: [turrets('sand', 77)] }, 7700],
    ['energy: 407 EP from plant-5', { parts: [bays('meson-100', 2)] }, 8140],
    ['a jump drive', { computer: '2' }, 100],
    ['a fault that no size mends', { powerPlant: 1 }, null],
    ['parts that take the whole hull', { parts: [custom({ percentOfHull: 60 })] }, null],
  ])('can be set by %s', (_, changes, smallest) => {
    expect(ask('hull', {}, ship(changes)).json.smallest).toBe(smallest);
  });

  test('of a great ship is legal, and a ton less is not', () => {
    const great = ship({ crew: { frozenWatches: 20 }, parts: [custom({ tons: 300_000 })] });
    const { smallest } = ask('hull', {}, great).json;
    expect([smallest, smallest - 1].map((tons) => isLegal(withBlueprint(great, { tons }).findings))).toEqual([
      true,
      false,
    ]);
  });

  test('points out the last size at which every battery bears', () => {
    expect(ask('hull', {}, ship({ tons: 21_000 })).json.nearby.map(({ tons }) => tons)).toContain(19_999);
  });
});

test('the plant for an agility is the least found by brute force, and its proposal gives that agility', () => {
  fc.assert(
    fc.property(fc.nat(6), fc.nat(8), fc.nat(3), fc.nat(4500), (agility, count, mesonScreen, leastCargo) => {
      const cruiser = ship({ mesonScreen, leastCargo, parts: count ? [bays('particle-100', count)] : [] });
      const answer = ask('agility', { agility }, cruiser);
      const maneuver = Math.max(3, agility);
      const enough = ({ figures, findings }) =>
        figures.agility >= agility && !findings.some(({ code }) => /PLANT|ENERGY/.test(code));
      let powerPlant = 0;
      while (!enough(withBlueprint(cruiser, { maneuver, powerPlant }))) powerPlant++;
      expect(answer.json).toMatchObject({ powerPlant, maneuver });
      for (const { figures } of applied(answer, [cruiser])) expect(figures.agility).toBeGreaterThanOrEqual(agility);
    }),
    { numRuns: 30 },
  );
});

test('where the plant for an agility outgrows the hull, no other plant and hull are cheaper', () => {
  const escort = ship({
    tons: 1000,
    jump: 1,
    fuel: { parsecs: 1, days: 28 },
    parts: [bays('particle-100')],
    leastCargo: 300,
  });
  const [{ price, figures }] = applied(ask('agility', { agility: 6 }, escort), [escort]);
  const others = range(6, 16).flatMap((powerPlant) =>
    range(1000, 3000, 10).map((tons) => withBlueprint(escort, { maneuver: 6, powerPlant, tons })),
  );
  const legal = others.filter((each) => isLegal(each.findings) && each.figures.agility === 6);
  expect([figures.agility, figures.tons > 1000, legal.length > 0]).toEqual([6, true, true]);
  expect(legal.filter((each) => each.price.lt(price))).toEqual([]);
});

describe('ammunition for a squadron', () => {
  test('names who runs dry first, and the tons and credits to reach twelve turns', () => {
    const entries = [
      ship({ name: 'Deep', parts: [bays('missile-50')], magazines: { fixed: { bay: 50 } } }),
      ship({
        name: 'Shallow',
        className: 'Other',
        quantity: 2,
        parts: [turrets('missile')],
        magazines: { fixed: { turret: 0.3 } },
      }),
    ];
    const { json } = ask('ammunition', { turns: 12 }, entries);
    expect(json).toMatchObject({
      turns: 5,
      firstDry: ['Shallow'],
      tons: 2.1,
      magazineCost: 105_000,
      ordnanceCost: 210_000,
    });
  });

  test('counts listed craft with the carrier that reloads them, unless some have no berth', () => {
    const wasps = (quantity) =>
      ship({ ...FIGHTER, className: 'Wasp', name: 'Wasp', quantity, parts: [turrets('missile')] });
    const hive = ship({ className: 'Hive', name: 'Hive', parts: [{ ...craftFrom(wasps(1)), count: 4 }] });
    const planned = (quantity) => ask('ammunition', { turns: 13 }, [hive, wasps(quantity)]).json;
    // Four fighters of three racks fire 120 in the ten turns after their own, at 20 a ton.
    expect(planned(4)).toMatchObject({ tons: 6, ships: [{ name: 'Hive' }] });
    expect(planned(5).ships.map(({ name }) => name)).toEqual(['Hive', 'Wasp']);
  });

  test('keeps the bombardment missiles that were stowed by hand', () => {
    const byHand = { 'fixed-bay': { 'bay-bombardment': 150 } };
    const siege = ship({ parts: [bays('missile-50')], magazines: { fixed: { bay: 20 } }, loadout: { byHand } });
    const [{ figures, details }] = applied(ask('ammunition', { turns: 10 }, [siege]), [siege]);
    expect([figures.magazineTons, figures.turnsOfFire, details.ordnance.countsTowardSurrender]).toEqual([
      15 + 17.5,
      10,
      true,
    ]);
  });

  test.each([
    ['fixed', { fixed: { bay: 20 } }],
    ['modular', { modular: 20 }],
  ])('keeps a usual warhead of bombardment missiles in a %s magazine, and says so', (_, magazines) => {
    // 75 ready and 200 in the magazine stay. Ten turns for 25 launchers take 25 tons more.
    const siege = ship({ parts: [bays('missile-50')], magazines, loadout: { warhead: 'bombardment' } });
    const answer = ask('ammunition', { turns: 10 }, [siege]);
    const [{ figures, details }] = applied(answer, [siege]);
    expect([figures.magazineTons, figures.turnsOfFire, details.ordnance.endurance[0].rounds.bombardment]).toEqual([
      45, 10, 275,
    ]);
    expect(answer.proposals[0].reasons.at(-1)).toMatch(/bombardment missiles of Test stay aboard/);
  });

  test('adds fixed magazines beside a modular one, unless asked for modular', () => {
    // Ten turns are 250 rounds. The launchers hold 75 and the modular magazine 50, so 12.5 tons are wanted.
    const entry = ship({ parts: [bays('missile-50')], magazines: { modular: 5 } });
    const costs = [false, true].map((modular) => ask('ammunition', { turns: 10, modular }, [entry]).json);
    expect(costs).toMatchObject([
      { tons: 12.5, magazineCost: 625_000 },
      { tons: 12.5, magazineCost: 1_250_000 },
    ]);
  });

  test('counts the hold if the referee lets cargo reload', () => {
    // Of the 250 rounds for ten turns, the launchers have 75 and the hold 150.
    const loadout = { byHand: { cargo: { 'bay-conventional': 150 } } };
    const entry = (cargoReloads) => ship({ parts: [bays('missile-50')], loadout, rules: { cargoReloads } });
    expect([true, false].map((on) => ask('ammunition', { turns: 10 }, [entry(on)]).json.tons)).toEqual([2.5, 17.5]);
  });

  test('adds nuclear missiles where they are the usual warhead', () => {
    const entry = ship({ parts: [bays('missile-50')], loadout: { warhead: 'nuclear' } });
    const [{ details }] = applied(ask('ammunition', { turns: 10 }, [entry]), [entry]);
    expect(details.ordnance.endurance[0].rounds.nuclear).toBe(250);
  });

  test('leaves alone a ship that has no room, and says so', () => {
    const answer = ask('ammunition', { turns: 200 }, [ship({ ...FIGHTER, parts: [turrets('missile')] })]);
    expect([answer.proposals, answer.findings.map(({ code }) => code)]).toEqual([[], ['NOROOM']]);
  });

  test('adds just enough: a hundredth of a ton less falls short', () => {
    const held = fc.nat(60).map((hundredths) => hundredths / 100);
    fc.assert(
      fc.property(
        held,
        held,
        fc.oneof(fc.constant(0), held),
        fc.integer({ min: 4, max: 20 }),
        fc.boolean(),
        (turret, sand, modular, turns, asModular) => {
          const entry = ship({
            parts: [turrets('missile'), turrets('sand', 2)],
            magazines: { fixed: { turret, sand }, modular },
          });
          const answer = ask('ammunition', { turns, modular: asModular }, [entry]);
          const [after = entry.evaluation] = applied(answer, [entry]);
          expect(after.figures.turnsOfFire).toBeGreaterThanOrEqual(turns);
          const grown = answer.proposals[0]?.changes[entry.id].blueprint.magazines ?? entry.blueprint.magazines;
          const less = (tons) => Math.round(100 * tons - 1) / 100;
          const trimmed = [
            grown.modular > modular && { ...grown, modular: less(grown.modular) },
            ...['turret', 'sand'].map(
              (kind) =>
                grown.fixed[kind] > { turret, sand }[kind] && {
                  ...grown,
                  fixed: { ...grown.fixed, [kind]: less(grown.fixed[kind]) },
                },
            ),
          ];
          for (const magazines of trimmed.filter(Boolean))
            expect(withBlueprint(entry, { magazines }).figures.turnsOfFire).toBeLessThan(turns);
        },
      ),
    );
  });
});

describe('the split of modular magazines', () => {
  test('sets aside six turns of bombardment, or says that it cannot', () => {
    const cruiser = (modular) => ship({ parts: [bays('missile-50'), turrets('sand', 10)], magazines: { modular } });
    const answer = ask('magazines', { bombardment: true, nuclearTurns: 1 }, [cruiser(21.2)]);
    expect(answer.json.ships).toMatchObject([
      { turns: 5, rounds: { 'bay-bombardment': 150, 'bay-nuclear': 25, 'bay-conventional': 25, sand: 60 } },
    ]);
    expect(applied(answer, [cruiser(21.2)])[0].details.ordnance.countsTowardSurrender).toBe(true);
    // Of the 150 rounds, the launchers hold 75 and the rest need 7.5 tons.
    expect(ask('magazines', { bombardment: true }, [cruiser(7.4)]).findings).toMatchObject([{ code: 'NOROOM' }]);
    const [least] = applied(ask('magazines', { bombardment: true }, [cruiser(7.5)]), [cruiser(7.5)]);
    expect(least.details.ordnance.countsTowardSurrender).toBe(true);
  });

  test('uses empty room in a fixed magazine before it gives up a round', () => {
    const loadout = { byHand: { 'fixed-bay': { 'bay-conventional': 50 } } };
    const entry = ship({ parts: [bays('missile-50')], magazines: { fixed: { bay: 20 }, modular: 5 }, loadout });
    // It has room for 75 + 200 + 50, and 150 are set aside: 175 are left, at 25 a turn.
    expect(applied(ask('magazines', { bombardment: true }, [entry]), [entry])[0].figures.turnsOfFire).toBe(7);
  });

  test('gives the whole ship the mix that is asked for, and otherwise leaves its launchers alone', () => {
    // 25 launchers hold 75 rounds, and the magazine 50.
    const loadout = { byHand: { 'ready-bay': { 'bay-bombardment': 50, 'bay-nuclear': 25 } } };
    const entry = ship({ parts: [bays('missile-50')], magazines: { modular: 5 }, loadout });
    const aboard = (question) => {
      const [after = entry.evaluation] = applied(ask('magazines', question, [entry]), [entry]);
      return after.details.ordnance.endurance[0].rounds;
    };
    expect(aboard({})).toEqual({ conventional: 50, nuclear: 25, bombardment: 50 });
    expect(aboard({ nuclearTurns: 1 })).toEqual({ conventional: 100, nuclear: 25, bombardment: 0 });
    expect(aboard({ nuclearTurns: 4 })).toEqual({ conventional: 25, nuclear: 100, bombardment: 0 });
    expect(ask('magazines', { nuclearTurns: 4 }, [entry]).proposals[0].reasons.join(' ')).toMatch(
      /changes warheads in the launchers.*takes nuclear or bombardment missiles off/,
    );
  });

  test('gives only the nuclear turns asked for, whatever the usual warhead, and says what that saves', () => {
    const entry = ship({ parts: [bays('missile-50')], magazines: { modular: 5 }, loadout: { warhead: 'nuclear' } });
    const answer = ask('magazines', { nuclearTurns: 2 }, [entry]);
    const [after] = applied(answer, [entry]);
    expect(after.details.ordnance.endurance[0].rounds).toEqual({ conventional: 75, nuclear: 50, bombardment: 0 });
    // 75 missiles at Cr20,000 in place of Cr120,000.
    expect(answer.proposals[0].reasons).toContain('The ordnance aboard costs Cr7,500,000 less.');
  });

  test('gives up no sand for part of a turn of missiles', () => {
    // The magazine holds 150 bombardment missiles in 15 tons, and a fourth turn of 25 would take 2.5 more.
    const loadout = { byHand: { modular: { 'bay-conventional': 150, sand: 100 } } };
    const entry = ship({ parts: [bays('missile-50'), turrets('sand', 10)], magazines: { modular: 17 }, loadout });
    expect(ask('magazines', { bombardment: true }, [entry]).json.ships).toMatchObject([
      { turns: 3, rounds: { 'bay-bombardment': 150, sand: 100 } },
    ]);
  });

  test('puts nuclear missiles in the launchers, if that leaves room for sand', () => {
    // Five turns of 25 missiles and 30 canisters are 5 + 1.2 tons beyond the ready rounds.
    const entry = ship({ parts: [bays('missile-50'), turrets('sand', 10)], magazines: { modular: 6.2 } });
    const [{ figures, details }] = applied(ask('magazines', { nuclearTurns: 5 }, [entry]), [entry]);
    expect([figures.turnsOfFire, details.ordnance.endurance[0].rounds.nuclear]).toEqual([5, 125]);
  });

  test('says that it would take off missiles that are not set aside', () => {
    const loadout = { byHand: { modular: { 'bay-nuclear': 25 } } };
    const entry = ship({ parts: [bays('missile-50')], magazines: { modular: 10 }, loadout });
    const reasons = (nuclearTurns) => ask('magazines', { nuclearTurns }, [entry]).proposals[0].reasons.join(' ');
    expect(reasons(0)).toMatch(/takes nuclear or bombardment missiles off Test/);
    expect(reasons(1)).not.toMatch(/nuclear/);
  });

  test.each([0, 10])('says that the house rule is off, with %i tons of magazine', (modular) => {
    const entry = ship({ parts: [bays('missile-50')], magazines: { modular }, rules: { magazines: false } });
    for (const planner of ['magazines', 'ammunition'])
      expect(ask(planner, {}, [entry]).findings[0]).toMatchObject({ code: 'HOUSERULE' });
  });

  test("keeps an ammunition ship's stores", () => {
    const loadout = { byHand: { modular: { 'bay-nuclear': 90 } } };
    const { json } = ask('magazines', {}, [ship({ parts: [turrets('sand')], magazines: { modular: 10 }, loadout })]);
    expect(json.ships[0].rounds).toEqual({ 'bay-nuclear': 90, sand: 50 });
  });

  test('is legal and lasts as long as any split found by brute force', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 150 }), fc.integer({ min: 1, max: 3 }), (hundredths, casters) => {
        const parts = [turrets('missile'), turrets('sand', casters)];
        const entry = ship({ parts, magazines: { modular: hundredths / 100 }, loadout: { byHand: { modular: {} } } });
        let best = 0;
        for (let missiles = 0; 5 * missiles <= hundredths; missiles++) {
          best = Math.max(
            best,
            3 + Math.floor(Math.min(missiles / 3, Math.floor((hundredths - 5 * missiles) / 2) / (3 * casters))),
          );
        }
        const [after = entry.evaluation] = applied(ask('magazines', {}, [entry]), [entry]);
        expect(after.figures.turnsOfFire).toBe(best);
      }),
    );
  });
});

test('every planner answers for any ship, in plain data, and proposes only what is legal', () => {
  fc.assert(
    fc.property(anyShip, (any) => {
      for (const { id, scope } of tools.filter((tool) => tool.scope !== 'none')) {
        const answer = structuredClone(ask(id, {}, scope === 'ship' ? any : [any]));
        expect(JSON.stringify([answer.headline, answer.tables])).not.toMatch(/NaN|undefined|Infinity/);
        applied(answer, [any]);
      }
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 40) },
  );
});

test('sister ships share the magazines that the neediest of them asks for', () => {
  // Three racks fire 36 rounds in 12 turns: 27 beyond the ready rounds, or all 36 if those are for bombardment.
  const parts = [turrets('missile')];
  const byHand = { 'ready-turret': { 'turret-bombardment': 9 } };
  const sisters = [ship({ name: 'A', parts }), ship({ name: 'B', parts, loadout: { byHand } })];
  const answer = ask('ammunition', { turns: 12 }, sisters);
  expect(answer.json.ships.map(({ tons }) => tons)).toEqual([1.8, 1.8]);
  expect(applied(answer, sisters).map(({ figures }) => figures.turnsOfFire)).toEqual([12, 15]);
});

test('a proposal tells of a warning that it would add', () => {
  const loadout = { byHand: { 'fixed-bay': { 'bay-nuclear': 10 } } };
  const { blueprint, fit, rules, ...entry } = ship({
    parts: [bays('missile-50')],
    magazines: { fixed: { bay: 1 } },
    loadout,
  });
  const design = { kind: 'design', id: 'Test', name: 'Test', blueprint, fit, loadout: entry.loadout, rules };
  const changes = {
    Test: { blueprint: { ...blueprint, magazines: { modular: 0, fixed: { bay: 9, turret: 0, sand: 0 } } } },
  };
  const tool = { scope: 'ship', answer: () => ({ proposals: [{ label: 'Enlarge it', reasons: [], changes }] }) };
  const [{ reasons, errors }] = askPlanner(game, tool, {}, design, entriesOf(game, design)).proposals;
  expect([reasons, errors]).toEqual([[expect.stringMatching(/would have a warning.*room for 9 tons/)], []]);
});
