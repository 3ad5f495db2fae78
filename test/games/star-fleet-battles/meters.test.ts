import { expect, it } from 'vitest';
import { bought, check, launcher, part, rack } from './yard';

it('keeps the meter of control channels beside all the others', () => {
  const { totals } = check(launcher(), part('cargo'), bought('cargo'), part('rack-a'), rack('rack-a.1', [[1, 'III']]));
  expect(totals.map(({ key }) => key)).toEqual(['total', 'options', 'restricted', 'limited', 'cargo', 'channels']);
});
