import { capitalize, lowerCase, partition, sumBy } from 'es-toolkit';
import { showDecimal, sum } from '../../core/exact';
import { roomUsed, stowed, type Holder } from '../../core/holder';
import type { Line } from '../../core/total';
import { plural } from '../../core/words';
import type { Ship } from '../contract';
import { amountSetting, commonSettings, loadingAtBase, REFEREES_YARD } from '../logistics-common';
import { amountIn, type Logistics, type Remark } from '../logistics-contract';
import { linkId } from './house-rules/asm/launchers';
import { asmMunition } from './house-rules/asm/missile';
import { FRAME_NAMES } from './house-rules/asm/tables';
import type { Sfb } from './schema';
import { BPV } from './ship/totals';

const ASMS = new Set(FRAME_NAMES.flatMap((frame) => [false, true].map((x) => asmMunition(frame, x).id)));

function linesOf({ evaluation }: Ship<Sfb>): Line[] {
  return evaluation.totals.find((total) => total.key === BPV.key)?.lines ?? [];
}

function asmsIn(holders: readonly Holder[]): number {
  return sumBy(stowed(holders), ({ munition, count }) => (ASMS.has(munition.id) ? count : 0));
}

function remarks({ evaluation: { holders, details } }: Ship<Sfb>): Remark[] {
  const [holds, stores] = partition(holders, ({ kind }) => kind === 'cargo');
  const [ready, shipped, used] = [asmsIn(stores), asmsIn(holds), sum(holds.map(roomUsed))];
  const said: (Remark | false)[] = [
    details.launchers.some(({ kind }) => kind !== 'cargo') && {
      text: plural(ready, 'ASM'),
      tone: ready === 0 ? 'warning' : undefined,
    },
    used.gt(0) && { text: `${showDecimal(used)} of ${plural(details.cargoSpaces, 'cargo space')} used` },
    shipped > 0 && { text: `${plural(shipped, 'ASM')} in cargo: extremely explosive (FD?.54)`, tone: 'warning' },
  ];
  return said.filter((remark) => remark !== false);
}

const logistics: Logistics<Sfb> = {
  money: BPV,
  moneyPlaces: 3,
  showDate: (year, day) => `Y${year}, day ${day}`,
  yearOf: (rules) => rules.year,
  settings: [
    ...commonSettings(BPV, { firstYear: 181, upkeep: 0, laidUp: 0, repairDays: 90 }),
    amountSetting({ group: 'Supply', key: 'shipHours', label: 'Loading from a ship', unit: 'hours' }, 2),
    ...REFEREES_YARD.settings(),
  ],
  readings: [
    'Money is in BPV. A ship’s total includes its first load.',
    'A replacement ASM costs 3 with its frame’s difference, a pack 1, an ADD round 1/4, a drone the sum of its parts and a fighter its BPV. Boosters, probes and shuttles have no published price, so they are free until you set one.',
    'In cargo an ASM takes 8, 10, 12 or 15 spaces by its frame, a drone its rack spaces, a pack 1/2 and a set of boosters 1. Cargo cannot be fired.',
    'A carrier’s stores are three ASMs, three sets of launch boosters and one ordinary set for each fighter with an ASM mount.',
    'An inert ASM can be recovered after a battle (FD?.36) into any room aboard. It has dropped whatever it carried (FD?.35).',
    'A mech link is loaded only at a base (G?.131).',
  ],
  accounting: () => 'included',

  holders: (ship) => ship.evaluation.holders,
  rearmings: [],
  pooled: true,
  firesCargo: () => false,
  feeds: () => [],
  recoverable: (munition) => ASMS.has(munition),
  trackName({ evaluation }, track) {
    const group = evaluation.details.groups.find(({ id }) => id === track);
    return group
      ? [group.part?.fighter?.name ?? group.system.name, ...group.arcs].join(' ')
      : capitalize(lowerCase(track));
  },
  remarks,

  lot: () => 1,
  needsBase: ({ id }) => (id.endsWith(linkId('')) ? 'A mech link can be loaded only at a base (G?.131).' : undefined),
  madeByTender: () => false,
  loading(route, _, settings) {
    if (route === 'base') return loadingAtBase(settings);
    return route === 'within'
      ? { hours: 0, working: 'From its own stores' }
      : { hours: amountIn(settings, 'shipHours'), working: 'From another ship' };
  },

  value: ({ evaluation }) => evaluation.price,
  build: ({ className, evaluation }, _, settings) => REFEREES_YARD.build(className, evaluation.price, settings),
  refit: (from, to, settings) => REFEREES_YARD.refit(linesOf(from), linesOf(to), settings),
};

export default logistics;
