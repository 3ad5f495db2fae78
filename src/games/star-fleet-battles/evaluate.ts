import { once } from 'es-toolkit';
import { total, type Total } from '../../core/total';
import type { Evaluation } from '../contract';
import { findingsOf } from './rules';
import type { Sfb, SfbSpec } from './schema';
import { detailsOf, type Details } from './ship/details';
import { holdersOf } from './ship/holders';
import { totalsOf, type Totals } from './ship/totals';

const MOST_METERS = 5;

function meters(totals: Totals, { channels }: Details): Total[] {
  const control = total(
    { key: 'channels', label: 'Control channels' },
    [{ label: 'ASMs ready at the start', amount: channels.needed }],
    channels.rating,
  );
  const inUse = [totals.restricted, totals.limited, totals.cargo].filter(({ lines }) => lines.length > 0);
  return [totals.total, totals.options, ...inUse, ...(channels.needed > 0 ? [control] : [])].slice(0, MOST_METERS);
}

export function evaluate(spec: SfbSpec): Evaluation<Sfb> {
  const details = detailsOf(spec);
  const totals = totalsOf(spec, details);
  const holders = once(() => holdersOf(spec, details));
  const { type, sizeClass } = spec.blueprint;
  const year = Math.max(spec.blueprint.year, ...details.refits.map((refit) => refit.year));
  return {
    caption: [`${details.allegiance} ${type}`.trim(), `size class ${sizeClass}`, `from Y${year}`]
      .filter(Boolean)
      .join(', '),
    family: spec.blueprint.empire,
    price: totals.total.value,
    totals: meters(totals, details),
    figures: {
      bpv: totals.bpv.value.valueOf(),
      optionsAllowed: totals.options.limit?.valueOf() ?? 0,
      optionsSpent: totals.options.value.valueOf(),
      total: totals.total.value.valueOf(),
      power: details.power.total,
      channels: details.channels.rating,
      missiles: details.missiles.length,
    },
    // Only manifests, sheets and campaigns ask for these.
    get holders() {
      return holders();
    },
    findings: findingsOf({ ...spec, details, totals }),
    details,
  };
}
