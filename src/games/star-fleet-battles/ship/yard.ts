/** What a campaign's yard charges for a refit. */
import { clamp } from 'es-toolkit';
import { exact, showDecimal, smaller, sum, type Amount } from '../../../core/exact';
import { stowed, type Rounds } from '../../../core/holder';
import type { Line } from '../../../core/total';
import { listedBriefly, plural } from '../../../core/words';
import type { Ship } from '../../contract';
import { beyondRefit, differences, REFEREES_YARD } from '../../logistics-common';
import { amountIn, type Settings, type Terms } from '../../logistics-contract';
import { moved, type Placed } from '../editing/moved';
import { packMunition } from '../house-rules/asm/missile';
import type { Packs } from '../house-rules/asm/stores';
import { PACK_KINDS } from '../house-rules/asm/tables';
import { PLASMA_OPTIONS } from '../house-rules/plasma-options/launchers';
import { nameMounts } from '../rules/option-mounts';
import type { Sfb } from '../schema';
import { OPTION_ITEMS } from '../tables/commanders-options';
import { boxesOfKind } from './boxes';
import { isCraft } from './holders';
import { BPV, OPTIONS } from './totals';

/** "Lab" of "Add: Lab". */
const subjectOf = (label: string): string => label.replace(/^.*?: /, '');

/** An option is the same thing in any mount or on any launcher, so its line loses the "Mount A: " that says where. */
function linesOf({ evaluation: { totals, details } }: Ship<Sfb>): Line[] {
  const placed = new Set<string | undefined>([
    ...details.groups.filter(({ option }) => option).map(({ id }) => id),
    ...details.plasma.map(({ choicePart }) => choicePart),
  ]);
  const lines = totals.find(({ key }) => key === BPV.key)?.lines.filter(({ label }) => label !== OPTIONS.label) ?? [];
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

/** The Commander's Options that a ledger counts. Crew and the player's own items come with any change of loadout, free. */
function roundsBought({ loadout, evaluation }: Ship<Sfb>): Line[] {
  const others = new Set<string | undefined>([
    ...loadout.options.flatMap(({ item }) => (OPTION_ITEMS[item].round ? [] : item)),
    ...loadout.customOptions.map(({ id }) => id),
  ]);
  const lines = evaluation.totals.find(({ key }) => key === OPTIONS.key)?.lines ?? [];
  return lines.filter(({ part }) => !others.has(part));
}

/** The price of the rounds that the new loadout has over the old. */
function worthBrought(from: Ship<Sfb>, to: Ship<Sfb>): Amount {
  const had = new Map(stowed(from.evaluation.holders).map(({ munition, count }) => [munition.id, count]));
  return sum(
    stowed(to.evaluation.holders)
      .filter(({ munition }) => !isCraft(munition.id))
      .map(({ munition: { id, price }, count }) => exact(price).mul(Math.max(0, count - (had.get(id) ?? 0)))),
  );
}

/** The yard delivers the rounds that a loadout adds. Those that are options are no work, and cost no more than resupply asks. */
function optionalRounds(from: Ship<Sfb>, to: Ship<Sfb>): Line[] {
  // Those that it takes off are kept at the base, so they pay for none.
  const more = differences(roundsBought(from), roundsBought(to)).filter(({ by }) => by.gt(0));
  const amount = smaller(sum(more.map(({ by }) => by)), exact(worthBrought(from, to)));
  if (amount.lte(0)) return [];
  return [
    { label: `Rounds delivered: ${listedBriefly(more.map(({ label }) => label))}`, amount, working: 'At their price' },
  ];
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
      working: isFree(line) ? 'No charge' : `The yard charges ${line.working?.replace(' of ', ' of its ')} BPV`,
    }));
  return { ...terms, lines };
}

/** FD?.65: four for each ASM of a new launcher, of whichever kinds the loadout has more of. */
function freePacks(was: Packs, is: Packs): Rounds {
  let left = Math.max(0, is.free - was.free);
  const counts = PACK_KINDS.map((kind) => {
    const count = clamp(is.byKind[kind] - was.byKind[kind], 0, left);
    left -= count;
    return [packMunition(kind).id, count];
  });
  return Object.fromEntries(counts);
}

/** The game prices a ship as a whole, so the work on each box is the referee's to price, beside any change of BPV. */
export function refitTerms(from: Ship<Sfb>, to: Ship<Sfb>, settings: Settings): Terms {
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
    lines: [...lines, ...work, ...moves, ...optionalRounds(from, to)],
    craftRate,
    includes: freePacks(from.evaluation.details.packs, to.evaluation.details.packs),
    days: sum([days, ...changed.map(({ by }) => by.abs().mul(amountIn(settings, 'boxDays')))]),
    warnings: [
      ...beyondRefit(from.blueprint, to.blueprint, { empire: 'empire', sizeClass: 'size class' }),
      ...(isUnpriced
        ? ['Its SSD changes and its BPV does not, so the work is free. Set the new BPV, or a price for each box.']
        : []),
    ],
  };
}
