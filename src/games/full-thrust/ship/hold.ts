import { showDecimal } from '../../../core/exact';
import { stowed, type Holder } from '../../../core/holder';
import { listed } from '../../../core/words';

/** The rounds that a campaign has put in a ship's hold, if any. */
export function describeHold(holders: readonly Holder[]): string | undefined {
  const cargo = stowed(holders.filter(({ kind }) => kind === 'cargo'));
  const lots = cargo.map(({ munition, count }) => `${showDecimal(count)} × ${munition.name}`);
  return lots.length > 0 ? `In the hold: ${listed(lots)}` : undefined;
}
