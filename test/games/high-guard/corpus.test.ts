import { describe, expect, test } from 'vitest';
import game from '../../../src/games/high-guard/game';
import { armamentAt } from '../../../src/games/high-guard/ship/weapons';
import { corpus, corpusBytes, corpusJson } from '../../support/corpus';
import { custom, open, ship } from './support';

const MONEY = 0.0011;
const near = (value, expected, within = MONEY) =>
  expect(Math.abs(value - expected), `${value} for ${expected}`).toBeLessThanOrEqual(within);
const middleOf = (usp) => usp.split('-').slice(1, 4).join('-');

function partsFrom(inputs) {
  const fitting = (type, count) => (count ? [{ kind: 'fitting', type, count }] : []);
  const { mixedTurrets: mixed, options = {} } = inputs;
  return [
    ...(inputs.spinal ? [{ kind: 'spinal', ...inputs.spinal }] : []),
    ...(inputs.bays ?? []).map(({ size, weapon, count }) => ({ kind: 'bay', type: `${weapon}-${size}`, count })),
    ...(inputs.turrets ?? []).map(({ weapon, turrets: count, ...rest }) =>
      weapon === 'empty' ? { kind: 'empty-turret', count } : { kind: 'turret', weapon, count, ...rest },
    ),
    ...(mixed
      ? [
          {
            kind: 'mixed-turret',
            count: mixed.turrets,
            weapons: Object.entries(mixed.weapons).flatMap(([weapon, each]) => Array(each).fill(weapon)),
          },
        ]
      : []),
    ...(inputs.backups ?? []).map(({ system, rating, count }) => {
      if (system === 'bridge') return { kind: 'spare-bridge', count };
      return system === 'computer'
        ? { kind: 'spare-computer', model: rating, count }
        : { kind: 'spare', system, rating, count };
    }),
    ...(inputs.craft ?? []).map(({ crewEach: crew, mcrEach: price, ...rest }) => ({
      kind: 'craft',
      crew,
      price,
      ...rest,
    })),
    ...(inputs.launchTubes ?? []).map((tube) => ({ kind: 'launch-tube', ...tube })),
    ...(inputs.dropTankTons ? [{ kind: 'tank', type: 'drop', tons: inputs.dropTankTons }] : []),
    ...fitting('small-stateroom', inputs.smallCraftStaterooms),
    ...fitting('emergency-low-berth', inputs.emergencyLowBerths),
    ...fitting('capsule-launcher', inputs.capsuleLaunchers),
    ...fitting('ready-capsule', inputs.readyCapsules),
    ...fitting('stored-capsule', inputs.storedCapsules),
    ...(inputs.other ?? []).map(({ name, tons, count }) => custom({ name, tons }, count)),
    // One source priced its low berths wrongly; the surcharge stands in for that.
    ...(options.lowBerthMCr
      ? [custom({ price: Number((options.lowBerthMCr - 0.05).toFixed(2)) }, inputs.lowBerths)]
      : []),
  ];
}

function shipFrom(inputs) {
  return ship({
    techLevel: inputs.tl,
    tons: inputs.tons,
    configuration: inputs.config,
    armour: inputs.armourAdded,
    jump: inputs.jump,
    maneuver: inputs.maneuver,
    powerPlant: inputs.powerPlant,
    fuel: {
      parsecs: inputs.jumpFuelParsecs,
      days: inputs.powerFuelDays,
      extraTons: inputs.extraFuelTons,
      scoops: inputs.scoops,
      purifier: inputs.purifier,
    },
    bridge: inputs.bridge,
    computer: inputs.computer,
    mesonScreen: inputs.mesonScreen,
    nuclearDamper: inputs.nuclearDamper,
    blackGlobe: inputs.blackGlobe,
    crew: {
      procedure: { book2: 'shipyard-book-2', book5: 'shipyard-book-5' }[inputs.crewRules],
      marines: inputs.marines,
      securityDetail: inputs.securityDetail,
      frozenWatches: inputs.frozenWatches,
    },
    passengers: { middle: inputs.middlePassengers },
    quarters: { staterooms: inputs.staterooms, couches: inputs.couches, lowBerths: inputs.lowBerths },
    parts: partsFrom(inputs),
  });
}

describe.skipIf(!corpus)('ships made by others', () => {
  const { designs = [], lenatFleet1981 } = corpus ? corpusJson('high-guard/designs.json') : {};
  const printouts = corpus ? Object.entries(corpusJson('high-guard/hgs/expected.json')) : [];

  test.each(printouts)('%s gives the figures of its printout', async (file, { usp = '', ...expected }) => {
    const [{ documents, error }] = await open([file, corpusBytes(`high-guard/hgs/${file}`)]);
    expect(error).toBeUndefined();
    const { figures } = game.evaluate(documents[0]);
    for (const [key, value] of Object.entries(expected)) near(figures[key], value);
    expect(middleOf(figures.usp)).toMatch(new RegExp(`^${usp.replaceAll('?', '.')}`));
  });

  test.each(designs)('$name gives its published figures', ({ inputs, published, check }) => {
    const { figures, details } = shipFrom(inputs).evaluation;
    const tanks = details.items.find(({ label }) => label === 'Drop tanks');
    const compare = {
      uspFactors: () => expect(middleOf(figures.usp)).toBe(check.calculated.usp),
      bearing: () => {
        for (const [position, count] of Object.entries(published.bearing)) {
          expect(armamentAt(position, details.batteries, inputs.tons).bearing).toBe(count);
        }
      },
      withTanks: () => expect(details.withTanks).toMatchObject(published.withTanks),
      dropTankMCr: () => near(tanks.price.valueOf(), published.dropTankMCr),
      cargo: () => near(figures.cargo, published.cargo, 0.0051),
    };
    for (const key of check.reproduces) (compare[key] ?? (() => near(figures[key], published[key])))();
    expect(shipFrom({ ...inputs, crewRules: undefined }).evaluation.figures.crew).toBe(check.calculated.crewStandard);
  });

  test('the 1981 tournament fleet comes to 96 vessels, 189 pilots and MCr998,642.479', () => {
    const entries = lenatFleet1981.classes.map(({ name, count, tons, mcr }) => {
      const bare = ship({ tons }).evaluation.details.price.own;
      return ship({
        className: name,
        quantity: count,
        tons,
        parts: [custom({ price: bare.neg().add(String(mcr)).round(9).valueOf() })],
      });
    });
    const { price, totals } = game.evaluateFleet(entries, entries[0].rules);
    expect(price.value.round(3).valueOf()).toBe(998_642.479);
    expect(Object.fromEntries(totals.map(({ key, value }) => [key, value.valueOf()]))).toMatchObject({
      vessels: 96,
      pilots: 189,
    });
  });
});
