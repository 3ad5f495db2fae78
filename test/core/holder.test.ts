import { expect, test } from 'vitest';
import { showRoom } from '../../src/core/holder';

test.each([
  [1, 'ASMs', '1 ASM'],
  [2, 'ASMs', '2 ASMs'],
  [0.5, 'spaces', '0.5 spaces'],
  [1, 'spaces', '1 space'],
  [1, 'torpedoes', '1 torpedo'],
  [1, 'mass', '1 mass'],
])('room for %s in %s reads “%s”', (amount, unit, words) => expect(showRoom(amount, unit)).toBe(words));
