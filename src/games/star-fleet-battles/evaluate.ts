import { once } from 'es-toolkit';
import { total, type Total } from '../../core/total';
import type { Evaluation } from '../contract';
import { ASM_YEAR, MECH_LINK } from './house-rules/asm/tables';
import { PLASMA_OPTIONS } from './house-rules/plasma-options/launchers';
import { findingsOf } from './rules';
import type { Sfb, SfbSpec } from './schema';
import { detailsOf, type Details } from './ship/details';
import { holdersOf } from './ship/holders';
import { totalsOf, type Totals } from './ship/totals';
import { UIM } from './tables/option-mounts';

function meters(totals: Totals, { channels }: Details): Total[] {
  const control = total(
    { key: 'channels', label: 'Control channels' },
    [{ label: 'ASMs ready at the start', amount: channels.needed }],
    channels.rating,
  );
  const inUse = [totals.restricted, totals.limited, totals.cargo].filter(({ lines }) => lines.length > 0);
  return [totals.total, totals.options, ...inUse, ...(channels.needed > 0 ? [control] : [])];
}

/** The first year in which the ship, as it is fitted, is in service. */
function firstYear({ blueprint, fit }: SfbSpec, { refits, groups, launchers, plasma }: Details): number {
  return Math.max(
    blueprint.year,
    ...refits.map(({ year }) => year),
    ...groups.map(({ option }) => option?.from ?? 0),
    fit.uims > 0 ? UIM.from : 0,
    ...launchers.map(({ kind }) => ({ launcher: ASM_YEAR, fighter: ASM_YEAR, link: MECH_LINK.year, cargo: 0 })[kind]),
    ...plasma.map(({ choice }) => (choice && PLASMA_OPTIONS[choice.option].from) ?? 0),
  );
}

export function evaluate(spec: SfbSpec): Evaluation<Sfb> {
  const details = detailsOf(spec);
  const totals = totalsOf(spec, details);
  const holders = once(() => holdersOf(spec, details));
  const { type, sizeClass } = spec.blueprint;
  return {
    caption: [`${details.allegiance} ${type}`.trim(), `size class ${sizeClass}`, `from Y${firstYear(spec, details)}`]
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
