import { compact, isEqual, partition, range } from 'es-toolkit';
import { exact, type Fraction } from '../../core/exact';
import { isError, isLegal, type PlainFinding } from '../../core/finding';
import { InputError } from '../../core/input-error';
import { showWithUnit } from '../../core/total';
import { listed, plural } from '../../core/words';
import type { Entry, FleetEvaluation, Game, Reckoner } from '../../games/contract';
import { titleOf } from '../../games/title';
import { answerOf, type Answer } from '../../games/tool-contract';
import { hullsByClass, type Design, type FleetDocument } from '../documents';
import { checkFleet, entryOf } from '../evaluate';
import { addShip, designOf } from '../roster-edits';
import { searchSums, SLACK } from './best-sums';
import { faultsOf } from './faults';
import { sayLeftOut, whyUnused, type LeftOut } from './left-out';

export const MOST_OWNED = 1000;
/** To find why a design is in no way, the whole fleet is judged with it. A vast fleet affords that for only some. */
const MOST_ROWS_JUDGED = 20_000;

/** A design that may be added, and how many models of it the player has, counting those already in the fleet. */
export interface Owned {
  design: Design;
  models: number;
}

/** One way to spend what is left. */
export interface Fill {
  label: string;
  left: string;
  ships: { design: Design; quantity: number }[];
}

export interface FillAnswer extends Answer {
  fills: Fill[];
}

interface Offer {
  design: Design;
  entry: Entry;
}

export function applyFill(draft: FleetDocument, fill: Pick<Fill, 'ships'>): void {
  for (const { design, quantity } of fill.ships) addShip(draft, design, quantity);
}

/** Where a design's price does not depend on the others, and each of its ships after the first costs the same. */
function reckonedSingly(offered: readonly Entry[], priceOf: (added: Entry) => number, budget: number): Reckoner {
  const lists = offered.map((entry) => {
    const [one, two] = [priceOf({ ...entry, quantity: 1 }), priceOf({ ...entry, quantity: 2 })];
    const prices = range(entry.quantity).map((more) => one + more * (two - one));
    return [0, ...prices.filter((price) => price <= budget * (1 + SLACK))];
  });
  return {
    designs: lists.map((prices) => ({ most: prices.length - 1, terms: [prices] })),
    price: (counts) => counts.reduce((all, count, place) => all + (lists[place]?.[count] ?? 0), 0),
    reach: () => Infinity,
  };
}

/** The designs with models to spare, dearest first, each as a row of all those models. */
function offersOf(game: Game, fleet: FleetDocument, owned: readonly Owned[]): Offer[] {
  const inFleet = hullsByClass(fleet);
  return owned
    .map(({ design: given, models }) => {
      const design = designOf(fleet, given.id) ?? given;
      const quantity = models - inFleet(design.id);
      return { design, entry: { ...entryOf(game, design, fleet.rules), quantity } };
    })
    .filter(({ entry }) => entry.quantity > 0)
    .sort((a, b) => exact(b.entry.evaluation.price).compare(exact(a.entry.evaluation.price)));
}

/** The legal ways to add ships that leave the least unspent; among equals, those with most of the dearer designs. */
export function fillFleet(game: Game, fleet: FleetDocument, owned: readonly Owned[], wanted = 5): FillAnswer {
  if (fleet.limit === undefined) throw new InputError('The fleet has no limit to fill to. Give it one first.');
  const checked = checkFleet(game, fleet);
  const { entries, price } = checked;
  const limit = exact(fleet.limit);
  const budget = limit.sub(price.value).valueOf();
  const judged = (rows: Entry[]): FleetEvaluation => game.evaluateFleet(rows, fleet.rules, fleet.limit);
  const isOverCeiling = (finding: PlainFinding): boolean =>
    isError(finding) && Boolean(game.ceilings?.includes(finding.code));
  const underCeilings = ({ findings }: { findings: PlainFinding[] }): boolean => !findings.some(isOverCeiling);
  const faultOf = (entry: Entry): PlainFinding | undefined =>
    entry.evaluation.findings.find(isError) ?? judged([{ ...entry, quantity: 1 }]).findings.find(isOverCeiling);

  const allowed = budget > 0 && underCeilings(checked) ? offersOf(game, fleet, owned) : [];
  const [offers, illegal] = partition(
    allowed.map((offer) => ({ ...offer, fault: faultOf(offer.entry) })),
    ({ fault }) => fault === undefined,
  );
  const offered = offers.map(({ entry }) => entry);
  const priceOf = (added: Entry): number => {
    const sisters = entries.filter(({ designId }) => designId === added.designId);
    const after = judged([...sisters, added]).price.value;
    return after.sub(judged(sisters).price.value).valueOf();
  };
  const reckoner = game.reckoner?.(entries, offered, fleet.rules) ?? reckonedSingly(offered, priceOf, budget);

  const chosen = (counts: readonly number[]): (Offer & { quantity: number })[] =>
    offers.flatMap((offer, place) => (counts[place] ? [{ ...offer, quantity: counts[place] }] : []));
  const evaluated = (counts: readonly number[]): FleetEvaluation =>
    judged([...entries, ...chosen(counts).map(({ entry, quantity }) => ({ ...entry, quantity }))]);

  let best: { counts: number[]; total: Fraction }[] = [];
  const complete = searchSums({
    ...reckoner,
    budget,
    rows: entries.length,
    hopeful: game.reckoner ? undefined : (counts) => underCeilings(evaluated(counts)),
    offer(counts) {
      const { price: after, findings } = evaluated(counts);
      const legal = counts.some(Boolean) && isLegal(findings) && after.value.lte(limit);
      if (legal && !best.some((each) => isEqual(each.counts, counts))) {
        best = [...best, { counts: [...counts], total: after.value }]
          .sort((a, b) => b.total.compare(a.total))
          .slice(0, wanted);
      }
      return legal;
    },
    toBeat: () => best[wanted - 1]?.total.sub(price.value).valueOf() ?? 0,
  });

  const barredAt = (place: number): string | undefined => reckoner.designs[place]?.barred;
  const unused = offers.filter((_, place) => !barredAt(place) && !best.some(({ counts }) => counts[place]));
  const leftOut: LeftOut[] = [
    ...illegal.map(({ design, fault }) => ({ design, as: "not legal under this fleet's rules", fault })),
    ...offers.flatMap(({ design }, place) => compact([barredAt(place)]).map((as) => ({ design, as }))),
    ...unused
      .slice(0, Math.ceil(MOST_ROWS_JUDGED / (entries.length + 1)))
      .flatMap(({ design, entry }) =>
        whyUnused(design, checked, judged([...entries, { ...entry, quantity: 1 }]), limit),
      ),
  ];

  const fills = best.map(({ counts, total }) => ({
    label: listed(chosen(counts).map(({ design, quantity }) => `${quantity} × ${design.name}`)),
    left: showWithUnit(price, limit.sub(total)),
    ships: chosen(counts).map(({ design, quantity }) => ({ design, quantity })),
  }));
  const toSpend = showWithUnit(price, limit.sub(price.value));
  return {
    fills,
    ...answerOf({
      headline: fills[0]
        ? `${plural(fills.length, 'legal way')} to spend ${toSpend}; the best leaves ${fills[0].left}.`
        : budget > 0
          ? `No legal way to spend ${toSpend} was found with these models.`
          : 'There is nothing left to spend.',
      reasons: [
        'Best means the least left unspent; among equals, the most of the dearer designs. Ships come with their standard loadouts.',
        ...sayLeftOut(leftOut),
        ...(complete
          ? []
          : ['There were too many ways to try them all. Allow fewer designs to be sure of the very best.']),
      ],
      findings: faultsOf(game, fleet).map(({ ship, ...fault }) =>
        ship ? { ...fault, message: `${titleOf(ship)}: ${fault.message}` } : fault,
      ),
      tables: fills.length
        ? [
            {
              columns: [{ heading: 'Way', align: 'end' }, { heading: 'Add' }, { heading: 'Left', align: 'end' }],
              rows: fills.map((fill, index) => [String(index + 1), fill.label, fill.left]),
            },
          ]
        : [],
      json: {
        left: budget,
        complete,
        leftOut: leftOut.map(({ design, as, fault }) => ({ design: design.name, reason: fault?.message ?? as })),
        fills: best.map(({ counts, total }) => ({
          total: total.valueOf(),
          left: limit.sub(total).valueOf(),
          ships: chosen(counts).map(({ design, quantity }) => ({ design: design.name, quantity })),
        })),
      },
    }),
  };
}
