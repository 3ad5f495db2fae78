import { produce } from 'immer';
import { expect, test } from 'vitest';
import { stowed } from '../../src/core/holder';
import { checkFleet } from '../../src/fleet/evaluate';
import { askPlanner } from '../../src/fleet/planning/ask';
import { addSister } from '../../src/fleet/roster-edits';
import { addLoadout, editShip, updateDesign } from '../../src/fleet/ship-edits';
import { setEdition } from '../../src/games/full-thrust/editing/edition';
import { removePart, setQuantity } from '../../src/games/full-thrust/editing/parts';
import { agility } from '../../src/games/high-guard/tools/agility';
import { loadGame } from '../../src/games/registry';
import { removePart as removeSfbPart } from '../../src/games/star-fleet-battles/editing/edits';
import { removeRefit } from '../../src/games/star-fleet-battles/editing/hull-edits';
import { starters } from '../files/samples';

/** A starter fleet cut down to one ship and a sister, which has a loadout of its own. */
async function pairOf(gameId, name) {
  const game = await loadGame(gameId);
  const whole = (await starters(gameId)).find(({ ships }) => ships.some((ship) => ship.name === name));
  const fleet = produce(whole, (draft) => {
    draft.ships = [{ ...draft.ships.find((ship) => ship.name === name), id: 'first', quantity: 1, loadouts: [] }];
    delete draft.ships[0].loadoutId;
    addSister(draft, 'first');
  });
  const edited = (from, ship, change) => produce(from, (draft) => editShip(game, draft, ship, change));
  const own = produce(fleet, (draft) => {
    addLoadout(draft, 'ship-1', structuredClone(checkFleet(game, fleet).entries[0].loadout));
  });
  return { game, fleet: own, edited, shipsOf: (each) => checkFleet(game, each).entries };
}

test.each(['first', 'ship-1'])('Full Thrust: every loadout keeps up with hangars changed from %s', async (ship) => {
  const { fleet, edited, shipsOf } = await pairOf('full-thrust', 'Falconer');
  const hangar = shipsOf(fleet)[0].blueprint.parts.find(({ kind }) => kind === 'hangar');
  const wings = (change, from = fleet) =>
    shipsOf(edited(from, ship, change)).map(({ loadout }) => loadout.wings.reduce((all, w) => all + w.quantity, 0));
  expect(wings((spec) => removePart(spec, hangar.id))).toEqual([0, 0]);
  const six = edited(fleet, ship, (spec) => setQuantity(spec, hangar.id, 6));
  expect(wings((spec) => setQuantity(spec, hangar.id, 5), six)).toEqual([5, 5]);
  expect(wings((spec) => setQuantity(spec, hangar.id, 6))).toEqual([6, 6]);
});

test('a design taken from the library empties the hangars that it no longer has', async () => {
  const { game, fleet, edited, shipsOf } = await pairOf('full-thrust', 'Falconer');
  const { designId, blueprint } = shipsOf(fleet)[0];
  const { designs } = edited(fleet, 'first', (spec) =>
    removePart(spec, blueprint.parts.find(({ kind }) => kind === 'hangar').id),
  );
  const updated = produce(fleet, (draft) =>
    updateDesign(
      game,
      draft,
      designs.find(({ id }) => id === designId),
    ),
  );
  expect(shipsOf(updated).map(({ loadout }) => loadout.wings)).toEqual([[], []]);
});

test('Star Fleet Battles: a refit that is deleted leaves every fit', async () => {
  const { fleet, edited, shipsOf } = await pairOf('star-fleet-battles', 'Pale Ember');
  const own = edited(fleet, 'ship-1', ({ fit }) => (fit.uims = 1));
  const [{ id }] = shipsOf(own)[1].blueprint.refits;
  const refits = (each) => shipsOf(each).map(({ fit }) => fit.refits);
  expect([refits(own), refits(edited(own, 'first', (spec) => removeRefit(spec, id)))]).toEqual([
    [[id], [id]],
    [[], []],
  ]);
});

test('Full Thrust: a change of edition converts the mines of every loadout', async () => {
  const { fleet, edited, shipsOf } = await pairOf('full-thrust', 'Burr');
  const mines = (each) => shipsOf(each).map(({ evaluation }) => stowed(evaluation.holders));
  const later = edited(fleet, 'first', (spec) => setEdition(spec, 'fleet-book'));
  for (const each of [later, edited(later, 'ship-1', (spec) => setEdition(spec, 'second'))])
    expect(mines(each)).toEqual(mines(fleet));
});

test('Star Fleet Battles: missiles leave every loadout with their launchers', async () => {
  const { fleet, edited, shipsOf } = await pairOf('star-fleet-battles', 'Pale Ember');
  const { id } = shipsOf(fleet)[0].blueprint.parts.find(({ kind }) => kind === 'asm-launcher');
  const missiles = (each) => shipsOf(each).map(({ loadout }) => loadout.missiles.length);
  expect(missiles(fleet)).toEqual([10, 10]);
  expect(missiles(edited(fleet, 'ship-1', (spec) => removeSfbPart(spec, id)))).toEqual([0, 0]);
});

test('High Guard: a class is in service for all its ships or for none', async () => {
  const { fleet, edited, shipsOf } = await pairOf('high-guard', 'Peewit');
  const laidUp = edited(fleet, 'first', ({ fit }) => (fit.inOrdinary = true));
  const fits = shipsOf(edited(laidUp, 'ship-1', ({ fit }) => (fit.repeatOrder = true))).map(({ fit }) => fit);
  expect(fits).toEqual([
    { inOrdinary: true, repeatOrder: true },
    { inOrdinary: false, repeatOrder: true },
  ]);
});

test('a proposal says that it would leave a sister illegal', async () => {
  const { game, fleet, edited, shipsOf } = await pairOf('high-guard', 'Peewit');
  const reasons = (each) => askPlanner(game, agility, { agility: 6 }, each, [shipsOf(each)[0]]).proposals[0].reasons;
  const laden = edited(fleet, 'ship-1', ({ loadout }) => (loadout.byHand.cargo = { 'turret-nuclear': 2000 }));
  expect(reasons(fleet).slice(-2)).toEqual([
    'This changes its sisters too.',
    expect.stringMatching(/^The squadron goes from/),
  ]);
  expect(reasons(laden).at(-1)).toMatch(/would not be legal.*40 tons/);
});

test('High Guard: rounds stowed by hand leave the other loadouts with their launchers and magazine', async () => {
  const { fleet, edited, shipsOf } = await pairOf('high-guard', 'Peewit');
  const racks = (count) => [{ id: 'racks', kind: 'turret', weapon: 'missile', count, perTurret: 3, batteries: 1 }];
  const rebuilt = (from, count, turret) =>
    edited(from, 'first', ({ blueprint }) => {
      blueprint.parts = count > 0 ? racks(count) : [];
      blueprint.magazines = { fixed: { bay: 0, turret, sand: 0 }, modular: 0 };
    });
  // Two triple turrets have 18 rounds ready.
  const [cargo, magazine] = [{ sand: 1 }, { 'turret-nuclear': 20 }];
  const laden = edited(rebuilt(fleet, 2, 1), 'ship-1', ({ loadout }) => {
    loadout.warhead = 'conventional';
    loadout.byHand = {
      'ready-turret': { 'turret-conventional': 12, 'turret-nuclear': 6 },
      'fixed-turret': magazine,
      cargo,
    };
  });
  const left = (count, tons) => shipsOf(rebuilt(laden, count, tons))[1].loadout.byHand;
  expect(left(0, 0)).toEqual({ cargo });
  const disarmed = edited(laden, 'ship-1', ({ blueprint }) => (blueprint.parts = []));
  expect(shipsOf(disarmed)[1].loadout.byHand).toEqual({ 'fixed-turret': magazine, cargo });
  expect(left(1, 1)).toEqual({
    'ready-turret': { 'turret-conventional': 12, 'turret-nuclear': 6 },
    'fixed-turret': magazine,
    cargo,
  });
});

test('a proposal names the loadouts that it would write over', async () => {
  const { game, fleet, shipsOf } = await pairOf('high-guard', 'Peewit');
  const ships = shipsOf(fleet);
  const changes = Object.fromEntries(
    ships.map(({ id, loadout }) => [id, { loadout: { ...loadout, warhead: 'nuclear' } }]),
  );
  const tool = { scope: 'fleet', answer: () => ({ proposals: [{ reasons: [], changes }] }) };
  expect(askPlanner(game, tool, {}, fleet, ships).proposals[0].reasons).toEqual([
    `This rewrites the named loadout ${ships[1].loadoutName} (${ships[1].name || ships[1].className}).`,
  ]);
});
