import { produce } from 'immer';
import { expect, test } from 'vitest';
import { craftFrom, retypeCraft } from '../../../src/games/high-guard/editing/craft';
import game from '../../../src/games/high-guard/game';
import logistics from '../../../src/games/high-guard/logistics';
import { codes, craft, FIGHTER, ship } from './support';

/** 400 tons, with 24 tons of fuel inside and 200 in its tanks. */
const rider = (type) => ship({ ...FIGHTER, className: 'Rider', tons: 400, parts: [{ kind: 'tank', type, tons: 200 }] });
const tender = (berth) => ship({ className: 'Tender', parts: [berth] });
const squadron = (limits, ...entries) => game.evaluateFleet(entries, game.schemas.rules.parse({ limits }));
const pilotsOf = (...entries) => squadron({}, ...entries).totals[0].value.valueOf();

test.each([
  ['drop', 660],
  ['exterior', 660],
  ['interior', 440],
  ['collapsible', 440],
])('a ship with %s tanks needs a hangar of %i tons', (type, tons) => {
  const { items } = tender(craftFrom(rider(type))).evaluation.details;
  expect(items.find(({ section }) => section === 'Craft').tons.valueOf()).toBe(tons);
});

test('a small craft needs 130% of its berth though tanks bring it to 100 tons', () => {
  const boat = ship({ ...FIGHTER, tons: 90, parts: [{ kind: 'tank', type: 'drop', tons: 10 }] });
  const { items } = tender(craftFrom(boat)).evaluation.details;
  expect(items.find(({ section }) => section === 'Craft').tons.valueOf()).toBe(130);
});

test('a listed rider boards only a berth that holds its tanks, in a squadron and in a campaign', () => {
  const drop = rider('drop');
  const findings = (tons) => squadron({ jump: 2 }, tender(craft(tons)), drop).findings.map(({ message }) => message);
  expect([findings(599), findings(600)]).toEqual([[expect.stringContaining('1 berth of 600 tons short')], []]);
  const aboard = (tons) => logistics.tallies(tender(craft(tons)), [{ name: 'Rider', blueprint: drop.blueprint }]);
  expect([599, 600].map((tons) => aboard(tons)[0].berthed)).toEqual([[], [0]]);
});

test('a copy made without room for the tanks is told so', () => {
  const stale = tender({ ...craftFrom(rider('drop')), tons: 400 });
  const check = squadron({ jump: 2 }, stale, rider('drop'));
  expect([codes(check), check.findings[0].severity]).toEqual([['CRAFTCOPY'], 'error']);
  expect(check.findings[0].message).toContain('tons 400, not 600');
  expect(check.totals.find(({ key }) => key === 'vessels').value.valueOf()).toBe(2);
});

test('a campaign keeps a rider in such a copy’s berth, though that was renamed', () => {
  const stale = tender({ ...craftFrom(rider('drop')), name: 'Blue flight', tons: 400 });
  expect(logistics.tallies(stale, [{ name: 'Rider', blueprint: rider('drop').blueprint }])[0].berthed).toEqual([0]);
});

test('an empty berth that is resized is still a small craft’s', () => {
  const copy = craftFrom(ship({ ...FIGHTER, tons: 90, parts: [{ kind: 'tank', type: 'drop', tons: 10 }] }));
  const resized = produce({ ...copy, price: 0, crew: 0 }, (draft) => retypeCraft(draft, (each) => (each.tons = 110)));
  const { items } = tender(resized).evaluation.details;
  expect(items.find(({ section }) => section === 'Craft').tons.valueOf()).toBe(143);
});

test('its pilots go by its hull, listed or not, until its tons are typed over', () => {
  const carrier = tender(craftFrom(rider('drop')));
  expect([pilotsOf(carrier), pilotsOf(carrier, rider('drop'))]).toEqual([3, 3]);
  const retyped = produce(carrier.blueprint.parts[0], (draft) => retypeCraft(draft, (each) => (each.tons = 700)));
  expect(pilotsOf(tender(retyped))).toBe(4);
});

test('its demountable tanks count toward refuelling, as they do on the list', () => {
  expect(['exterior', 'interior', 'drop'].map((type) => craftFrom(rider(type)).fuel)).toEqual([224, 224, 24]);
});
