import { sum, type Amount } from '../../../core/exact';
import { grouped } from '../../../core/grouped';
import { total, type Total } from '../../../core/total';
import { plural } from '../../../core/words';
import type { FleetEvaluation, RosterColumn } from '../../contract';
import { PRICE } from '../evaluate';
import type { Entry, HighGuard, Rules } from '../schema';
import { upkeepPrice, yearlyMaintenance } from '../ship/price';
import { showFigure } from '../ship/units';
import { REFUELLING_NAMES } from '../tables/engineering';
import { accountsOf, linesOf } from './accounts';
import { carriageOf } from './berths';
import { copiesAgree } from './copies';
import { SQUADRON_LIMITS } from './limits';

export function evaluateFleet(entries: readonly Entry[], rules: Rules): FleetEvaluation<HighGuard> {
  const carriage = carriageOf(entries, rules);
  const accounts = accountsOf(entries, carriage.open);
  const lines = linesOf(accounts);
  const pilots = total({ key: 'pilots', label: 'Pilots' }, lines.pilots, rules.limits.pilots);
  const squadron = { ...carriage, entries, accounts, pilots, rules };
  return {
    price: total(PRICE, lines.price),
    totals: [
      pilots,
      total({ key: 'vessels', label: 'Vessels' }, lines.vessels),
      ...(rules.magazines
        ? [{ ...total({ ...PRICE, key: 'ordnance', label: 'Ordnance' }, lines.ordnance), secret: true }]
        : []),
      total({ ...PRICE, key: 'maintenance', label: 'Upkeep a year' }, lines.maintenance),
    ],
    findings: [...copiesAgree(entries, carriage.open), ...SQUADRON_LIMITS.flatMap((limit) => limit(squadron))],
  };
}

/** A squadron's upkeep is each row's share of its total, so that the column adds up to it. */
export function rosterColumns(rules: Rules, totals: readonly Total[]): RosterColumn<HighGuard>[] {
  const lines = grouped(totals.find(({ key }) => key === 'maintenance')?.lines ?? [], ({ part }) => part);
  const upkeepOf = ({ id, evaluation, fit }: Entry): Amount =>
    totals.length > 0
      ? sum((lines.get(id) ?? []).map(({ amount }) => amount))
      : yearlyMaintenance(upkeepPrice(evaluation.details.price, !fit.repeatOrder), fit.inOrdinary);
  const ordnance: RosterColumn<HighGuard>[] = [
    { heading: 'Turns', align: 'end', cell: ({ evaluation }) => `${evaluation.details.ordnance.turns ?? ''}` },
    {
      heading: 'Ordnance each (MCr)',
      align: 'end',
      cell: ({ evaluation }) => showFigure(evaluation.details.ordnance.price),
    },
  ];
  return [
    { heading: 'State', cell: ({ fit }) => (fit.inOrdinary ? 'In ordinary' : '') },
    { heading: 'USP', cell: ({ evaluation }) => evaluation.details.usp.text },
    ...(rules.magazines ? ordnance.map((column) => ({ ...column, secret: true })) : []),
    { heading: 'Upkeep (MCr)', align: 'end', cell: (entry) => showFigure(upkeepOf(entry)) },
  ];
}

export function describeRules(rules: Rules): string[] {
  const { techLevel, pilots, jump, maneuver, refuelling, dropTanks } = rules.limits;
  return [
    techLevel !== undefined && `TL ${techLevel} at most`,
    pilots !== undefined && plural(pilots, 'pilot'),
    jump > 0 && `Jump-${jump}${dropTanks ? ', drop tanks allowed' : ''}`,
    maneuver > 0 && `${maneuver}-G`,
    refuelling && `Refuelling: ${REFUELLING_NAMES[refuelling]}`,
    rules.magazines ? 'Magazines and ordnance' : 'Ordnance is not tracked',
    rules.magazines && rules.cargoReloads && 'Cargo may reload in combat',
    rules.smallPurifiers && 'Small purification plants',
    rules.fractionalPlants && 'Fractional power plants',
    rules.crewSections && 'Crew digit counts sections',
  ].filter((phrase) => typeof phrase === 'string');
}
