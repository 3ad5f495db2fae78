import { showStowed, type Holder } from '../../../core/holder';
import { listed } from '../../../core/words';

/** The rounds that a campaign has put in a ship's hold, if any. */
export function describeHold(holders: readonly Holder[]): string | undefined {
  const lots = showStowed(holders.filter(({ kind }) => kind === 'cargo'));
  return lots.length > 0 ? `In the hold: ${listed(lots)}` : undefined;
}
