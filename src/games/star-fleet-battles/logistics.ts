import { capitalize, countBy, lowerCase, partition, sumBy } from 'es-toolkit';
import { exact, showDecimal, sum, type Amount } from '../../core/exact';
import { roomUsed, stowed, type Holder, type Munition, type Rounds } from '../../core/holder';
import type { Line } from '../../core/total';
import { listed, listedBriefly, plural } from '../../core/words';
import type { Ship } from '../contract';
import {
  amountSetting,
  beyondRefit,
  commonSettings,
  differences,
  loadingAtBase,
  REFEREES_YARD,
} from '../logistics-common';
import { amountIn, type Logistics, type Remark, type Settings, type Terms } from '../logistics-contract';
import { UNSTOWED, withUnstowed } from '../unstowed';
import { moved, type Placed } from './editing/moved';
import { CARGO, isOnShip, linkId } from './house-rules/asm/launchers';
import { asmMunition, isPack, munitionOf as idOf } from './house-rules/asm/missile';
import { FITTINGS, FRAME_NAMES, PRICES } from './house-rules/asm/tables';
import { PLASMA_OPTIONS } from './house-rules/plasma-options/launchers';
import { nameMounts } from './rules/option-mounts';
import type { LoadItem, Sfb } from './schema';
import { launchersAboard } from './ship/aboard';
import { boxesOfKind } from './ship/boxes';
import { damageOrder } from './ship/damage-order';
import { ASM_LOADS, boostersId, cargoOf, holdersOf, LAUNCH_BOOSTER, PACKS, roomIn } from './ship/holders';
import { reloadsId } from './ship/racks';
import { roomLeft, withoutLostLaunchers } from './ship/room-left';
import { ADD_ROUND, roundOf } from './ship/rounds';
import { BPV } from './ship/totals';
import { wreckOf } from './ship/wrecked-launcher';

const ASMS = new Map(
  FRAME_NAMES.flatMap((frame) => [false, true].map((x) => asmMunition(frame, x))).map((asm) => [asm.id, asm]),
);

/** "Lab" of "Add: Lab". */
const subjectOf = (label: string): string => label.replace(/^.*?: /, '');

/** An option is the same thing in any mount or on any launcher, so its line loses the "Mount A: " that says where. */
function linesOf({ evaluation: { totals, details } }: Ship<Sfb>): Line[] {
  const placed = new Set<string | undefined>([
    ...details.groups.filter(({ option }) => option).map(({ id }) => id),
    ...details.plasma.map(({ choicePart }) => choicePart),
  ]);
  const lines = totals.find((total) => total.key === BPV.key)?.lines ?? [];
  // A rebate on light frames is no work of the yard's, and nor is its end.
  const work = lines.filter(({ part, amount }) => part !== 'asm-stores' || exact(amount).gt(0));
  return work.map((line) => (placed.has(line.part) ? { ...line, label: subjectOf(line.label) } : line));
}

type Described = Placed & { where: string };

/** Each option, plasma option and mech link, and where it is in words. */
function placesOf({ evaluation: { details } }: Ship<Sfb>): Described[] {
  const on = (option: string, box: string, name = ''): Described => {
    const mounts = details.groups.find(({ id }) => id === box)?.mounts ?? [];
    return mounts.length > 0
      ? { option, mounts: mounts.map(({ id }) => id), where: nameMounts(mounts) }
      : { option, mounts: [box], where: name };
  };
  return [
    ...details.groups.flatMap(({ id, option }) => (option ? on(option.name, id) : [])),
    ...details.plasma.flatMap(({ id, name, choice }) =>
      choice ? on(PLASMA_OPTIONS[choice.option].name, id, name) : [],
    ),
    ...boxesOfKind(details.groups, 'tractor').flatMap(({ id, mechLink }, at) =>
      mechLink ? on('Mech link', id, `tractor ${at + 1}`) : [],
    ),
  ];
}

/** How many boxes of each system the SSD has, shields among them. */
function boxesOf({ evaluation: { details } }: Ship<Sfb>): Line[] {
  return [
    ...details.groups.map(({ system, boxes }) => ({ label: system.name, amount: boxes.length })),
    ...details.shields.map(({ boxes }) => ({ label: 'Shields', amount: boxes })),
  ];
}

const isFree = ({ amount }: Line): boolean => exact(amount).equals(0);

/** They are charged as one sum, so the quote names those that there are more of. */
function withOptionsNamed(label: string, from: Ship<Sfb>, to: Ship<Sfb>): string {
  const [was, is] = [from, to].map(({ evaluation }) => evaluation.totals.find(({ key }) => key === 'options'));
  if (!is || label !== `Add: ${is.label}`) return label;
  const more = differences(was?.lines ?? [], is.lines).flatMap((each) => (each.by.gt(0) ? each.label : []));
  return `${label} (${listedBriefly(more)})`;
}

/** The work for each change of BPV. A rebate, such as a cheaper option's, is no part that is taken out. */
function bpvWork(from: Ship<Sfb>, to: Ship<Sfb>, settings: Settings): Terms {
  const [was, is] = [linesOf(from), linesOf(to)];
  const terms = REFEREES_YARD.refit(was, is, settings);
  const rebates = new Set([...was, ...is].flatMap(({ label, amount }) => (exact(amount).lt(0) ? label : [])));
  const lines = terms.lines
    .filter((line) => !(isFree(line) && rebates.has(subjectOf(line.label))))
    .map((line) => ({
      ...line,
      label: withOptionsNamed(line.label, from, to),
      working: isFree(line) ? 'No charge' : `The yard charges ${line.working?.replace(' of ', ' of its ')} BPV`,
    }));
  return { ...terms, lines };
}

/** The game prices a ship as a whole, so the work on each box is the referee's to price, beside any change of BPV. */
function refit(from: Ship<Sfb>, to: Ship<Sfb>, settings: Settings): Terms {
  const { lines, days, craftRate } = bpvWork(from, to, settings);
  const changed = differences(boxesOf(from), boxesOf(to));
  const price = amountIn(settings, 'refitBox');
  const named = new Set(lines.map(({ label }) => subjectOf(label)));
  const told = changed.filter(({ label }) => price.gt(0) || !named.has(label));
  const work = told.map(({ label, by }) => ({
    label: `${by.gt(0) ? 'Fit' : 'Take out'} ${plural(by.abs(), 'box', 'boxes')}: ${label}`,
    amount: price.mul(by.abs()),
    working: price.gt(0) ? `${showDecimal(price)} BPV a box` : 'No charge',
  }));
  const moves = moved(placesOf(from), placesOf(to)).map(([old, next]) => ({
    label: `Move: ${old.option}, from ${old.where} to ${next.where}`,
    amount: 0,
    working: 'No charge',
  }));
  const isUnpriced = changed.length > 0 && differences(linesOf(from), linesOf(to)).length === 0 && price.equals(0);
  return {
    lines: [...lines, ...work, ...moves],
    craftRate,
    days: sum([days, ...changed.map(({ by }) => by.abs().mul(amountIn(settings, 'boxDays')))]),
    warnings: [
      ...beyondRefit(from.blueprint, to.blueprint, { empire: 'empire', sizeClass: 'size class' }),
      ...(isUnpriced
        ? ['Its SSD changes and its BPV does not, so the work is free. Set the new BPV, or a price for each box.']
        : []),
    ],
  };
}

/** Which missiles start in a launcher changes with the weapon status, and no stock does, so the ledger has the first there. */
function holdersBetweenBattles(ship: Ship<Sfb>): Holder[] {
  const { details } = ship.evaluation;
  const launchers = details.launchers.map((launcher) => ({
    ...launcher,
    missiles: launcher.missiles.map((missile, order) => ({ ...missile, inLauncher: order < launcher.ready })),
  }));
  return holdersOf(ship, { ...details, launchers });
}

/** An ASM takes its load with it, and one that a fighter launches uses up a booster pack (FD?.72). */
function attached(ship: Ship<Sfb>, start: Ship<Sfb>): Record<string, Rounds> {
  const launchers = launchersAboard(ship, start);
  const [packs, others] = partition(
    launchers.flatMap(({ missiles }) => missiles.flatMap(({ asm }) => asm.load)),
    isPack,
  );
  const counted = (load: LoadItem[]): Rounds => countBy(load, (item) => idOf(item, ship.rules.year));
  const boosters = ship.evaluation.details.squadrons.map(({ id }) => {
    const launches = sumBy(launchers, ({ part, missiles }) => (part === id ? missiles.length : 0));
    return [boostersId(id), { [LAUNCH_BOOSTER.id]: launches }];
  });
  return { [PACKS]: counted(packs), [ASM_LOADS]: counted(others), ...Object.fromEntries(boosters) };
}

/** FD?.11: each launcher's missiles are kept track of by themselves. So are the drones that hang on them. */
function apart({ evaluation }: Ship<Sfb>, holder: Holder, munition: string): Pick<Holder, 'id' | 'name'> | undefined {
  const place = (name: string): Pick<Holder, 'id' | 'name'> => ({ id: name, name });
  if (holder.id === ASM_LOADS) return place('on ASMs');
  if (!ASMS.has(munition)) return undefined;
  const launcher = evaluation.details.launchers.find(({ id }) => [id, reloadsId(id)].includes(holder.id));
  return launcher && place(isOnShip(launcher) ? launcher.mark : 'fighters');
}

/** ASMs, drones and the player's own cargo are known by their ids, and a hold would list all else but pods. */
function munitionOf(ship: Ship<Sfb>, id: string): Munition | undefined {
  const { year, podBpv } = ship.rules;
  if (id === 'pod' || id === 'phaser-pod') return { id, name: FITTINGS[id].name, price: podBpv };
  return (
    ASMS.get(id) ??
    roundOf(id, year) ??
    cargoOf(id) ??
    holdersOf(ship, { ...ship.evaluation.details, cargoSpaces: 1 })
      .flatMap(({ takes }) => takes)
      .find(({ munition }) => munition.id === id)?.munition
  );
}

/** ASM launchers go by their letters, as their rounds do. Other weapons are told apart by their arcs. */
function trackName({ evaluation: { details } }: Ship<Sfb>, track: string): string {
  const group = details.groups.find(({ id }) => id === track);
  if (!group) return capitalize(lowerCase(track));
  const marks = details.launchers.flatMap(({ kind, part, mark }) =>
    kind === 'launcher' && part === track ? mark : [],
  );
  if (marks.length > 0) return `${group.system.name}${marks.length > 1 ? 's' : ''} ${listed(marks)}`;
  return [group.part?.fighter?.name ?? group.system.name, ...group.arcs].join(' ');
}

function asmsIn(holders: readonly Holder[]): number {
  return sumBy(stowed(holders), ({ munition, count }) => (ASMS.has(munition.id) ? count : 0));
}

function remarks(ship: Ship<Sfb>, damaged: readonly string[]): Remark[] {
  const { holders, details } = ship.evaluation;
  const room = (): Amount => exact(details.cargoSpaces).mul(exact(roomLeft(ship, new Set(damaged)).get(CARGO) ?? 1));
  const inPlace = holders.filter(({ id }) => id !== UNSTOWED.id);
  const [holds, stores] = partition(inPlace, ({ kind }) => kind === 'cargo');
  const [ready, shipped, used] = [asmsIn(stores), asmsIn(holds), sum(holds.map(roomUsed))];
  const said: (Remark | false)[] = [
    details.launchers.some(({ kind }) => kind !== 'cargo') && {
      text: `${plural(ready, 'ASM')}${shipped > 0 ? ' outside cargo' : ''}`,
      tone: ready === 0 ? 'warning' : undefined,
    },
    used.gt(0) && { text: `${showDecimal(used)} of ${plural(room(), 'cargo space')} used` },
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
    amountSetting({ group: 'Yard', key: 'refitBox', label: 'Price of a box changed', unit: BPV.unit }, 0),
    amountSetting({ group: 'Yard', key: 'boxDays', label: 'Time for a box changed', unit: 'days' }, 1),
  ],
  readings: [
    'Money is in BPV. A ship’s total includes its first load.',
    'A replacement ASM costs 3 with its frame’s difference, a pack 1, an ADD round 1/4 (1/8 for an ASM), a drone the sum of its parts and a fighter its BPV. Boosters, probes and shuttles have no published price, so they are free until you set one.',
    'In cargo an ASM takes 8, 10, 12 or 15 spaces by its frame, a drone its rack spaces, a pack 1/2 and a set of boosters 1. Cargo cannot be fired.',
    'A carrier’s stores are three ASMs, three sets of launch boosters and one ordinary set for each fighter with an ASM mount.',
    'An ASM that is fired takes its packs, drones and ADD rounds with it. A launcher fires its missiles in order.',
    'Shield damage stays until the ship is repaired (G17.132). If your campaign restores shields after each battle (D9.41), leave them unmarked.',
    'An inert ASM can be recovered after a battle (FD?.36) into any room aboard. It has dropped whatever it carried (FD?.35).',
    'A destroyed launcher, rack, mech link or cargo box loses what was in it, and takes no more until it is repaired. Reloads in storage stay. Fighters and shuttles are lost only if you say so, but none is replaced into a destroyed box.',
    'A mech link is loaded only at a base (G?.131).',
    'A refit costs the BPV that it adds, and the referee’s price and time for each box fitted or taken out. It never costs less than the rounds and fighters that it puts in the holders that were there.',
  ],
  accounting: () => 'included',

  holders: holdersBetweenBattles,
  withHolders: (ship, holders) => withUnstowed(withoutLostLaunchers(ship, holders), holders, munitionOf),
  roomLeft,
  wreckOf,
  munitionOf,
  roomIn,
  rearmings: [],
  refillsLaunchers: true,
  apart,
  firesCargo: () => false,
  feeds: () => [],
  attached,
  recoverable: (munition) => ASMS.has(munition),
  trackName,
  hitFirst: damageOrder,
  remarks,

  priceShare: ({ id }, munition) => (id === ASM_LOADS && munition === ADD_ROUND.id ? PRICES.add / ADD_ROUND.price : 1),
  lot: () => 1,
  needsBase: ({ id }) => (id.endsWith(linkId('')) ? 'A mech link can be loaded only at a base (G?.131).' : undefined),
  madeBy: () => undefined,
  loading(route, _, settings) {
    if (route === 'base') return loadingAtBase(settings);
    return route === 'within'
      ? { hours: 0, working: 'From its own stores' }
      : { hours: amountIn(settings, 'shipHours'), working: 'From another ship' };
  },

  value: ({ evaluation }) => evaluation.price,
  build: ({ className, evaluation }, _, settings) => REFEREES_YARD.build(className, evaluation.price, settings),
  refit,
};

export default logistics;
