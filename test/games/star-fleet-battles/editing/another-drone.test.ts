import { expect, it } from 'vitest';
import { anotherDrone } from '../../../../src/games/star-fleet-battles/editing/another-drone';
import { entry, traits } from '../yard';

const plain = entry(1);
const after = (types, rack?) =>
  anotherDrone(
    types.map((type) => ({ drone: { type }, count: 1 })),
    rack,
    plain,
  ).drone.type;
const rack = (type, capacity = 4) => ({ type, capacity });

it.each([
  ['a common drone that is not there yet', ['I'], rack('A'), 'IV'],
  ['an X-drone beside X-drones', ['VII'], rack('A'), 'VIII'],
  ['a dogfight drone for an empty E rack (FD3.5)', [], rack('E'), 'VI'],
  ['the same type again, if an E rack takes no other', ['VI'], rack('E'), 'VI'],
  ['the other dogfight drone for an X-ship’s E rack', ['IX'], rack('E'), 'VI'],
  ['no dogfight drone for an A rack', ['VII', 'VIII'], rack('A'), 'I'],
  ['a dogfight drone for a G rack', ['VII', 'VIII'], rack('G'), 'IX'],
  ['no drone of two spaces for rails of one', ['I'], rack(undefined, 1), 'II'],
  ['any drone among the extra ones', ['VII', 'VIII'], undefined, 'IX'],
])('another kind of drone is %s', (_, types, holder, type) => {
  expect(after(types, holder)).toBe(type);
});

it('only the first kind starts with a drone', () => {
  const first = anotherDrone([], rack('A'), plain);
  expect([first.count, anotherDrone([first], rack('A'), plain).count]).toEqual([1, 0]);
});

it.each([
  ['A', 'VII'],
  ['G', 'VII'],
  ['E', 'IX'],
  [undefined, 'VII'],
])('an X-ship’s emptied %s rack restarts with the type-%s that it comes with', (type, drone) => {
  const emptied = ({ loadout }) => void loadout.racks.push({ rack: 'rack', drones: [], adds: 0 });
  const line = anotherDrone([], { id: 'rack', ...rack(type) }, entry(1, traits('x'), emptied));
  expect(line).toEqual({ drone: { type: drone }, count: 1 });
});
