import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { roomLeft } from '../../../src/core/holder';
import { matchTechnology, removePart } from '../../../src/games/star-fleet-battles/editing/edits';
import { removeRefit } from '../../../src/games/star-fleet-battles/editing/hull-edits';
import game from '../../../src/games/star-fleet-battles/game';
import { droneRound } from '../../../src/games/star-fleet-battles/ship/rounds';
import { tablesOf } from '../../../src/games/star-fleet-battles/ship/weapon-tables';
import { arcsWithSector, mirrored, sideOf } from '../../../src/games/star-fleet-battles/tables/arcs';
import { turnModeRows } from '../../../src/games/star-fleet-battles/tables/movement';
import { WEAPONS } from '../../../src/games/star-fleet-battles/tables/weapons';
import {
  bought,
  buy,
  check,
  drones,
  fighters,
  fit,
  hull,
  items,
  launcher,
  loadout,
  missile,
  option,
  part,
  plasma,
  rack,
  raider,
  refit,
  rules,
  specOf,
  starburst,
  traits,
} from './yard';

const tables = (...changes) => tablesOf(check(...changes).details, specOf(...changes).blueprint);
const tableOf = (title, ...changes) => tables(...changes).find((table) => table.title === title);

test('a new ship is legal, and its spec is as the schemas leave it', () => {
  const spec = game.newSpec();
  expect(game.evaluate(spec).findings).toEqual([]);
  for (const key of Object.keys(spec)) expect(game.schemas[key].parse(spec[key])).toEqual(spec[key]);
});

describe('drones', () => {
  test.each([
    ['I', [1, 1.5, 2]],
    ['III', [2, 2, 2.5]],
    ['IV', [2, 2.5, 3]],
    ['VI', [0.5, 0.75, 1]],
    ['II', [1.5, 1.5, 1.5]],
    ['V', [2.5, 2.5, 2.5]],
  ])('a type-%s costs %j in Y166, Y167 and Y180', (type, prices) => {
    expect([166, 167, 180].map((year) => droneRound({ type }, year).price)).toEqual(prices);
  });

  test('speed 32 is Limited in Y178, Restricted in Y179 and General in Y180', () => {
    const availabilities = [177, 178, 179, 180].map(
      (year) => droneRound({ type: 'I', speed: 32 }, year).drone.availability,
    );
    expect(availabilities).toEqual(['unavailable', 'limited', 'restricted', 'general']);
  });

  test('a 116-BPV ship with 16 drones costs 124 and 132 at medium and fast speed, outside its allowance', () => {
    const figures = [160, 170, 180].map(
      (year) => check(hull({ bpv: 116 }), part('rack-a', 4), rules({ year })).figures,
    );
    expect(figures).toMatchObject([116, 124, 132].map((total) => ({ total, optionsAllowed: 23.2, optionsSpent: 0 })));
  });

  test('speed bought before it is General comes out of the allowance', () => {
    const early = [
      part('rack-a'),
      rack('rack-a.1', [
        [1, 'I', { speed: 32 }],
        [3, 'I'],
      ]),
      rules({ year: 179 }),
    ];
    expect(check(early).figures).toMatchObject({ optionsSpent: 0.5, total: 102.5 });
  });

  test.each([
    ['I', 180, [20, 12]],
    ['IV', 180, [26, 20]],
    ['I', 160, [4, 2]],
    ['IV', 170, [16, 12]],
  ])('external armor slows a type-%s of Y%i to %j (FD12.132)', (type, year, speeds) => {
    const flown = (armor) => droneRound({ type, modules: [armor] }, year).drone.speedFlown;
    expect(['half-external', 'external'].map(flown)).toEqual(speeds);
  });

  test('modules replace the explosive', () => {
    expect(droneRound({ type: 'IV', modules: ['armor'] }, 160)).toMatchObject({
      price: 2,
      drone: { warhead: 12, toughness: 10 },
    });
    expect(droneRound({ type: 'I', modules: ['multi-warhead-3', 'atg'] }, 160).price).toBe(3.5);
  });

  test.each([
    ['rack-a', 175, ['4 I-M']],
    ['rack-b', 174, ['6 I-M']],
    ['rack-b', 175, ['12 I-M']],
    ['rack-d', 175, []],
    ['rack-e', 175, ['8 VI-M']],
    ['rack-g', 174, ['4 I-M', '8 ADD']],
    ['rack-g', 175, ['8 I-M', '8 ADD']],
    ['plasma-d', 175, ['8 D']],
  ])('the reloads of %s in Y%i are %j', (kind, year, reloads) => {
    const [{ reloads: stacks }] = check(part(kind), rules({ year })).details.racks;
    expect(stacks.map(({ round, count }) => `${count} ${round.short}`)).toEqual(reloads);
  });

  test('percentages round halves up, count ready racks, and leave out a type-E rack', () => {
    const special = [
      part('rack-b'),
      rack('rack-b.1', [
        [1, 'III'],
        [5, 'I'],
      ]),
    ];
    const limits = (...more) =>
      check(special, more)
        .totals.filter(({ unit }) => unit === 'spaces')
        .map(({ limit }) => limit.valueOf());
    expect(limits(part('rack-e'))).toEqual([2, 1]);
    expect(limits(fighters(9, { droneSpaces: 2 }))).toEqual([6, 2]);
    expect(limits(fighters(10, { droneSpaces: 2 }))).toEqual([13, 5]);
  });
});

describe('the ship as fitted', () => {
  const changed = [
    part('phaser-2', 2, { arcs: ['FX'], removedBy: 'K' }),
    part('photon', 2, { arcs: ['FA'], addedBy: 'K' }),
    refit('K', 169, 3),
    (draft) => (draft.blueprint.refits[0].shields = [4, 0, 0, 2, 0, 0]),
  ];
  const names = ({ details }) => details.weapons.slice(4).map(({ name }) => name);

  test('a refit swaps boxes, adds shields and is priced only when it is taken', () => {
    const [taken, passed] = [check(changed), check(changed, fit({ refits: [] }))];
    expect([names(taken), taken.figures.bpv]).toEqual([['Photon torpedo A', 'Photon torpedo B'], 103]);
    expect([names(passed), passed.figures.bpv]).toEqual([['Phaser-2 5', 'Phaser-2 6'], 100]);
    expect([taken, passed].map(({ details }) => details.shields[0])).toEqual([
      { boxes: 28, fromRefits: 4 },
      { boxes: 24, fromRefits: 0 },
    ]);
  });

  test('deleting a refit takes what it added and restores what it removed', () => {
    expect(produce(specOf(changed), (draft) => removeRefit(draft, 'K'))).toEqual(
      specOf(part('phaser-2', 2, { arcs: ['FX'] }), hull({ retiredIds: ['photon', 'K'] })),
    );
  });

  test('deleting the first of two refits leaves the second to replace the original boxes', () => {
    const chained = specOf(
      [refit('plus', 175), refit('big', 175)],
      part('plasma-g', 2, { arcs: ['FP'], removedBy: 'plus' }),
      part('plasma-s', 2, { arcs: ['FP'], addedBy: 'plus', removedBy: 'big' }),
      part('plasma-r', 2, { arcs: ['FP'], addedBy: 'big' }),
    );
    const { details } = game.evaluate(produce(chained, (draft) => removeRefit(draft, 'plus')));
    expect(details.plasma.map(({ type }) => type)).toEqual(['R', 'R']);
  });

  test('a rack put in an option mount is full, though the last one was left empty', () => {
    const racks = [{ rack: 'a', drones: [], adds: 0 }];
    const changed = check(raider, option('rack-a', 'a'), loadout({ racks }), option('rack-b', 'a'));
    expect(changed.details.racks[0].load).toMatchObject([{ count: 6, round: { short: 'I-F' } }]);
  });

  test('missiles that have been designed take the technology of their ship', () => {
    const converted = specOf(launcher(), missile(1, { frame: 'heavy' }), hull({ traits: ['x'] }), matchTechnology);
    expect(game.evaluate(converted).details.missiles.map(({ asm }) => asm.x)).not.toContain(false);
  });

  test("deleting a launcher leaves nothing for the next to inherit, and spares its neighbour's", () => {
    const neighbour = [launcher(1, { id: 'asm-launcher-2' }), missile('asm-launcher-2.1/1', { frame: 'light' })];
    const both = specOf(launcher(), missile(1, { frame: 'heavy' }), neighbour, bought('asm-launcher.1'));
    expect(produce(both, (draft) => removePart(draft, 'asm-launcher'))).toEqual(
      specOf(neighbour, hull({ retiredIds: ['asm-launcher'] })),
    );
  });

  test('missiles stay with their launchers when the parts are reordered', () => {
    const armed = [launcher(), launcher(1, { id: 'aft', arcs: ['AP'] }), missile('aft.1/1', { frame: 'heavy' })];
    const [aft] = check(armed, (draft) => draft.blueprint.parts.reverse()).details.launchers;
    expect([aft.arcs, aft.missiles[0].asm.frame]).toEqual([['AP'], 'heavy']);
  });

  test('option mounts give their letters, arcs and prices', () => {
    const { details, figures } = check(
      raider,
      option('plasma-s-swivel', 'a', 'b'),
      option('plasma-f', 'c'),
      option('phaser-3', 'd'),
      part('photon'),
      fit({ cloak: true, oakdisc: true }),
    );
    expect(details.weapons.slice(4).map(({ name, arcs }) => `${name} ${arcs}`)).toEqual([
      'Photon torpedo E ',
      'Plasma-S A FP',
      'Plasma-F C LP',
      'Phaser-3 5 RS',
    ]);
    expect(figures.bpv).toBe(115 + 7 - 0.5 + 20 + 10);
  });

  test('a disruptor in a wing may take the side arc', () => {
    const turned = check(raider, fit({ options: [{ mounts: ['c'], option: 'disruptor-22', sideArc: true }] }));
    expect(turned.details.weapons.at(-1).arcs).toEqual(['L', 'LF']);
  });

  test("tables stop at the ship's range, and have rows only for its devices", () => {
    const labels = (table) => table.rows.map(([label]) => label).join();
    const short = tableOf('Disruptor', raider, option('disruptor-15', 'a'));
    const long = tableOf('Disruptor', raider, option('disruptor-30', 'a'), fit({ uims: 1 }));
    expect([short, long].map(({ columns }) => columns.at(-1).heading)).toEqual(['9-15', '23-30']);
    expect(labels(short)).not.toMatch(/UIM|DERFACS/);
    expect(labels(long)).toMatch(/UIM.*DERFACS/);
    expect(labels(tableOf('Plasma warhead', plasma('g', 'bomb')))).toBe('Type G,G, bomb,Type F,F, bomb');
  });

  test('weapons that share a table have it once, as far as the longest of their ranges', () => {
    const armed = ['phaser-3', 'phaser-g', 'disruptor-22', 'disruptor-30', 'rack-g', 'add-12'].map((kind) =>
      part(kind),
    );
    expect(tables(armed).map(({ title }) => title)).toEqual(['Phaser-1', 'Phaser-3', 'Disruptor', 'Anti-drone']);
    expect(tableOf('Disruptor', armed).columns.at(-1).heading).toBe('23-30');
  });

  describe("the tables of fighters' guns", () => {
    const armed = (weapons) => fighters(2, { weapons });
    const outline = (table) => [
      table.columns.at(-1).heading,
      table.rows.map(([label]) => label).join('; '),
      table.note,
    ];

    test.each([
      ['1 phaser-3 FA', 'Phaser-3', '9-15'],
      ['PH-3 FA; PH-2 RA', 'Phaser-2', '9-15'],
      ['a kettle, PH-G FA', 'Phaser-3', '9-15'],
      ['PH-2 FA, 2 phaser pods', 'Phaser-3', '9-15'],
      ['PH pod FA', 'Phaser-3', '9-15'],
      ['PHOT FA', 'Photon torpedo', '9-12'],
      ['2 DISR-30', 'Disruptor', '9-10'],
      ['2 FUS FA', 'Fusion beam', '16-25'],
      ['PL-F FP', 'Plasma warhead', '15'],
    ])('%s has the %s table, as far as J1.31 or the table goes', (weapons, title, band) => {
      expect(tableOf(title, armed(weapons)).columns.at(-1).heading).toBe(band);
    });

    test("have no overloads, and none of the ship's devices (J4.852)", () => {
      expect(JSON.stringify(tables(armed('DISR-10, PHOT, FUS, PL-F'), fit({ uims: 1 })))).not.toMatch(
        /overload|UIM|bolt/i,
      );
    });

    test("are the ship's own where it has them, with the fighters' limit beneath", () => {
      const carrier = [armed('PH-1, DISR-10'), part('disruptor-22', 2, { arcs: ['FA'] })];
      expect(tables(carrier).map(({ title }) => title)).toEqual(['Phaser-1', 'Disruptor']);
      expect(tableOf('Phaser-1', carrier).note).toBe('Fighters: to range 15.');
      expect(outline(tableOf('Disruptor', carrier))).toEqual([
        '16-22',
        'Hit, standard; Hit, overload; Damage, standard; Damage, overload',
        'Fighters: to range 10.',
      ]);
    });

    test("include a weapon of the player's own", () => {
      const own = hull({ customParts: [game.newCustomPart('own')] });
      expect(tableOf('New weapon', own, armed('NEW FA'))).toBeDefined();
    });

    test("take a phaser pod of the player's own before the usual one", () => {
      const own = hull({ customParts: [{ ...game.newCustomPart('own'), name: 'Phaser pod' }] });
      expect(tables(own, armed('2 phaser pods')).map(({ title }) => title)).toEqual(['Phaser-1', 'Phaser pod']);
    });

    test('are left out when the fighters are', () => {
      expect(
        tableOf('Phaser-3', armed('PH-3'), loadout({ fightersLeft: [{ part: 'fighter', count: 2 }] })),
      ).toBeUndefined();
    });
  });

  test('the phaser pods of an X-Starburst bring their table (XFD?.64)', () => {
    const armed = (pods) => [
      traits('x'),
      launcher(),
      missile(2, { x: true, load: [...starburst, ...items(pods, 'phaser-pod')] }),
    ];
    expect([0, 1].map((pods) => tableOf('Phaser-3', armed(pods))?.rows.length)).toEqual([undefined, 6]);
  });

  test('control channels are half without seeking weapons, and double with OAKDISC', () => {
    const ships = [[], part('rack-a'), launcher(), [raider, fit({ oakdisc: true })]];
    expect(ships.map((ship) => check(ship).figures.channels)).toEqual([3, 6, 6, 12]);
  });

  test('fighters aboard are in the base of the allowance; mines in racks are outside it', () => {
    const carrier = [fighters(6, { bpv: 10 }), loadout({ fightersLeft: [{ part: 'fighter', count: 1 }] })];
    expect(check(carrier).figures).toMatchObject({ bpv: 150, optionsAllowed: 30, missiles: 15 });
    expect(check(part('mine-rack'), loadout({ mines: { large: 2, small: 0 } })).figures).toMatchObject({
      optionsSpent: 0,
      total: 116,
    });
  });

  test('only a scout is bought at its economic BPV', () => {
    expect([[], traits('scout')].map((role) => check(hull({ economicBpv: 130 }), role).figures.total)).toEqual([
      100, 130,
    ]);
  });

  test("a player's own weapon has its table, rounds and option price", () => {
    const own = { ...game.newCustomPart('lance'), ammunition: 3, option: { bpv: 2.5, pair: true } };
    const { details, figures, findings } = check(
      raider,
      hull({ customParts: [own] }),
      option('custom:lance', 'a', 'b'),
    );
    expect([findings, figures.bpv, details.racks[0].capacity]).toEqual([[], 117.5, 3]);
    expect(tablesOf(details, { customParts: [own] }).at(-1)).toMatchObject({
      title: 'New weapon',
      rows: own.table.slice(1),
    });
  });
});

test('holders stow every round once, and none is overfull on a legal ship', () => {
  const ship = check(
    launcher(),
    part('rack-a'),
    part('cargo'),
    missile(2, { frame: 'heavy', load: [...drones(3), ...items(2, 'armor')] }),
    bought('cargo', { frame: 'light' }),
    buy('transporter-bomb', 3),
  );
  expect(ship.findings).toEqual([]);
  expect(Object.fromEntries(ship.holders.map(({ id, load }) => [id, load]))).toEqual({
    'asm-launcher.1': { 'asm-standard': 1 },
    'asm-launcher.1/reloads': { 'asm-standard': 3, 'asm-heavy': 1 },
    packs: { 'pack-armor': 2 },
    'asm-loads': { 'drone-I-32': 3 },
    'rack-a.1': { 'drone-I-32': 4 },
    'rack-a.1/reloads': { 'drone-I-32': 1 },
    shuttles: { shuttle: 2 },
    probes: { probe: 5 },
    'transporter-bombs': { 'small-mine': 3 },
    cargo: { 'asm-light': 1 },
  });
  expect(ship.holders.map((holder) => roomLeft(holder).valueOf())).toEqual([0, 0, 18, 0, 0, 3, 0, 0, 1, 42]);
});

test("an opponent's copy is the same whatever is loaded", () => {
  const armed = [launcher(), plasma('s', 'adjustable-pseudo')];
  const secrets = [
    missile(1, { frame: 'heavy' }),
    buy('commandos', 1),
    (draft) => Object.assign(draft.fit.plasmaOptions[0], { pseudo: 'downloaded', pseudoType: 'F' }),
  ];
  expect(game.conceal(specOf(armed, secrets))).toEqual(game.conceal(specOf(armed)));
});

test('the rules in force name what differs from the usual', () => {
  const phrases = game.describeRules(
    specOf(rules({ packs: false, crippledMissiles: true, plasmaOptions: false })).rules,
  );
  expect(phrases).toEqual(
    expect.arrayContaining(['Y181', 'WS-III', 'Not in use: ASM packs (FD?.65)', 'ASMs can be crippled (FD?.27a)']),
  );
  expect(phrases.join()).not.toContain('Plasma');
});

test('turn modes, arcs and tables read as on a sheet', () => {
  expect(turnModeRows('D').map(({ speeds }) => speeds)).toEqual(['2-4', '5-8', '9-12', '13-17', '18-24', '25+']);
  expect([['FA', 'L'], ['RP'], ['RH'], ['360']].map(sideOf)).toEqual(['left', 'right', 'center', 'center']);
  expect(['FA', 'L', 'RP'].map(mirrored)).toEqual(['FA', 'R', 'LP']);
  expect([arcsWithSector(['FA'], 'L'), arcsWithSector(['FA', 'L'], 'R'), arcsWithSector(['360'], 'LF')]).toEqual([
    ['FA', 'L'],
    ['FX'],
    ['RX', 'RF'],
  ]);
  for (const { reach, rows } of Object.values(WEAPONS).flatMap(({ table = [], overloadTable = [] }) =>
    [table, overloadTable].flat(),
  ))
    for (const { values } of rows) expect(values).toHaveLength(reach.length);
});

test('disruptors that share a table say which fall short', () => {
  const all = tables([part('disruptor-30', 2), part('disruptor-15', 2)]);
  expect(all.find(({ title }) => title === 'Disruptor').note).toContain('C and D: to range 15.');
});

test('two bought boarding parties add a crew unit', () => {
  const units = (count) => check(loadout({ options: [{ item: 'boarding-party', count }] })).details.crew.units;
  expect([1, 2, 10].map((count) => units(count) - units(0))).toEqual([0, 1, 5]);
});
