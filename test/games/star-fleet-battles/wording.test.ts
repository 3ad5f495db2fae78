import { expect, test } from 'vitest';
import { check, fighters, loadout } from './yard';

test('findings about ready racks do not take their name for a singular', () => {
  const drones = [{ drone: { type: 'I' }, count: 3 }];
  const { findings } = check(
    fighters(1, { name: 'Dart', droneSpaces: 2, asmMount: false }),
    loadout({ racks: [{ rack: 'fighter/rails', drones, adds: 2 }] }),
  );
  expect(findings.filter(({ code }) => code.startsWith('RACK_')).map(({ message }) => message)).toEqual([
    'There is room for 2 spaces in Dart ready racks, and the load is 4.',
    'There are ADD rounds in Dart ready racks, and only a type-G rack takes them.',
  ]);
});
