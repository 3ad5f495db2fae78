import { compact, difference, partition, sumBy, uniq, uniqBy } from 'es-toolkit';
import { exact, showDecimal, sum, ZERO, type Amount } from '../../core/exact';
import { isLegal } from '../../core/finding';
import { stowed } from '../../core/holder';
import { InputError } from '../../core/input-error';
import type { Table } from '../../core/report';
import { showAmount, showWithUnit, type Line, type Measure, type Total } from '../../core/total';
import type { Evaluation, Game, Ship } from '../../games/contract';
import { titleOf } from '../../games/title';
import { answerOf, type Answer } from '../../games/tool-contract';
import { checkDesign, entryOf } from '../evaluate';
import type { Subject } from './subject';

export const MOST_COMPARED = 4;

/** A design, or one ship with one of its loadouts. */
export interface Rival {
  title: string;
  evaluation: Evaluation;
  /** Worked out only for those that are compared. */
  particulars?(): Map<string, string> | undefined;
}

export function rivalFrom(game: Game, title: string, ship: Ship): Rival {
  return { title, evaluation: ship.evaluation, particulars: () => game.particulars?.(ship) };
}

export interface OwnRival extends Rival {
  key: string;
  shipId?: string;
  /** The title without the loadout's name. */
  shipTitle: string;
  /** This is the loadout that the ship carries now. */
  carried: boolean;
}

/** All that a document offers for comparison: a design, or each ship of a fleet with each of its loadouts. */
export function rivalsIn(game: Game, document: Subject): OwnRival[] {
  if (document.kind === 'design') {
    return [
      {
        key: 'design',
        carried: true,
        shipTitle: document.name,
        ...rivalFrom(game, document.name, checkDesign(game, document)),
      },
    ];
  }
  const designs = new Map(document.designs.map((design) => [design.id, design]));
  return document.ships.flatMap((ship) => {
    const design = designs.get(ship.designId);
    if (!design) return [];
    const shipTitle = titleOf({ name: ship.name, className: design.name });
    return [{ id: undefined, name: 'standard' }, ...ship.loadouts].map(({ id, name }) => ({
      key: JSON.stringify([ship.id, id]),
      shipId: ship.id,
      carried: id === ship.loadoutId,
      shipTitle,
      ...rivalFrom(
        game,
        ship.loadouts.length > 0 ? `${shipTitle} (${name})` : shipTitle,
        entryOf(game, design, document.rules, { ...ship, loadoutId: id }),
      ),
    }));
  });
}

/** What a comparison starts with: one ship's loadouts, the one carried first, or else the first two ships that differ. */
export function firstRivals(all: readonly OwnRival[], shipId?: string): OwnRival[] {
  const [carried, spare] = partition(all, (each) => each.carried);
  if (shipId === undefined) return uniqBy(carried, ({ evaluation }) => evaluation).slice(0, 2);
  return [...carried, ...spare].filter((each) => each.shipId === shipId).slice(0, MOST_COMPARED);
}

export function showChange(measure: Measure, from: Amount, to: Amount): string {
  const change = exact(to).sub(exact(from));
  return change.equals(ZERO) ? 'same' : `${change.gt(ZERO) ? '+' : '−'}${showWithUnit(measure, change.abs())}`;
}

/** "3 × Fire control" is three of one part, so that it stands beside another ship's two. */
function counted({ label }: Line): { name: string; count: number } {
  const [, digits = '1', name = label] = /^([\d,]+) × (.+)$/.exec(label) ?? [];
  return { name, count: Number(digits.replaceAll(',', '')) };
}

function labelsOf({ totals }: Evaluation): string[] {
  return uniq(totals.flatMap(({ lines }) => lines.map(({ label }) => label)));
}

/**
 * Each part by name, with how many there are and what they cost: "2 for 6 mass, 18 pts". A cell has room for the price
 * and, if `withSize`, for the ship's first other total. A part that is in neither shows the first budget that it is in.
 */
function partsOf({ totals }: Evaluation, price: Measure, withSize: boolean): Map<string, string> {
  const size = totals.find(({ unit }) => unit !== price.unit);
  // Another way of pricing, such as CPV beside points, is shown only for a ship that has no price in the usual way.
  const isPriced = totals.some(({ unit }) => unit === price.unit);
  const isShown = (total: Total): boolean => !isPriced || total.unit === price.unit || total === size || !!total.limit;
  const cellOf = (name: string): string => {
    const shares = totals.map((total) => {
      const lines = total.lines.filter((line) => counted(line).name === name);
      return {
        total,
        amount: sum(lines.map((line) => line.amount)),
        count: sumBy(lines, (line) => counted(line).count),
      };
    });
    const costs = shares.filter(({ total, amount }) => isShown(total) && !amount.equals(ZERO));
    const [[paid], [other]] = partition(costs, ({ total }) => total.unit === price.unit);
    const shown = compact([(!paid || (withSize && other?.total === size)) && other, paid]).map(({ total, amount }) =>
      showWithUnit({ ...total, unit: total.unit ?? total.label.toLowerCase() }, amount),
    );
    const count = Math.max(...shares.map((share) => share.count));
    return `${count > 1 ? `${showDecimal(count)} for ` : ''}${shown.join(', ') || 'free'}`;
  };
  const names = totals.flatMap(({ lines }) => lines.map((line) => counted(line).name));
  return new Map(uniq(names).map((name) => [name, cellOf(name)]));
}

function roundsOf({ holders }: Evaluation): Map<string, string> {
  return new Map(stowed(holders).map(({ munition, count }) => [munition.name, showDecimal(count)]));
}

function totalsOf({ totals }: Evaluation): Map<string, string> {
  return new Map(
    totals.map((total) => [
      total.label,
      total.limit
        ? `${showAmount(total, total.value)} of ${showWithUnit(total, total.limit)}`
        : showWithUnit(total, total.value),
    ]),
  );
}

/** A name that the earlier lists lack follows the one before it in its own, so that a weapon stays among the weapons. */
function namesIn(lists: Map<string, string>[]): string[] {
  const names: string[] = [];
  for (const list of lists) {
    let place = -1;
    for (const name of list.keys()) {
      if (names.includes(name)) place = names.indexOf(name);
      else names.splice(++place, 0, name);
    }
  }
  return names;
}

function sideBySide(lists: Map<string, string>[]): string[][] {
  return namesIn(lists).map((name) => [name, ...lists.map((list) => list.get(name) ?? '–')]);
}

const differs = ([, first, ...rest]: string[]): boolean => rest.some((cell) => cell !== first);

/** Two to four ships side by side. Prices and differences are reckoned from the first. */
export function compareShips(rivals: readonly Rival[], price: Measure): Answer {
  const [first, ...others] = rivals;
  if (!first || others.length === 0 || rivals.length > MOST_COMPARED) {
    throw new InputError(`Compare 2 to ${MOST_COMPARED} ships, not ${rivals.length}.`);
  }
  const evaluations = rivals.map((rival) => rival.evaluation);
  const tableOf = (title: string, rows: string[][]): Table => ({
    title,
    columns: [{ heading: '' }, ...rivals.map((rival) => ({ heading: rival.title, align: 'end' as const }))],
    rows,
  });
  const changeTo = (evaluation: Evaluation): string => showChange(price, first.evaluation.price, evaluation.price);
  const particulars = rivals.map((rival) => rival.particulars?.() ?? new Map<string, string>());
  const parts = evaluations.map((evaluation, index) => [
    ...labelsOf(evaluation),
    ...[...(particulars[index] ?? [])].map(([name, value]) => `${name}: ${value}`),
    ...roundsOf(evaluation).keys(),
  ]);
  const missing = (from: number, to: number): string[] => uniq(difference(parts[to] ?? [], parts[from] ?? []));
  return answerOf({
    headline: others
      .map(({ title, evaluation }) => `${title}: ${changeTo(evaluation).replace('same', 'same price')}`)
      .join('; '),
    reasons: [`Differences are from ${first.title}. Parts and rounds that are the same in all are left out.`],
    tables: [
      tableOf('Totals', [
        ...sideBySide(evaluations.map(totalsOf)),
        ['Difference in price', '', ...others.map(({ evaluation }) => changeTo(evaluation))],
        ['Legal', ...evaluations.map(({ findings }) => (isLegal(findings) ? 'yes' : 'no'))],
      ]),
      tableOf(
        'Parts that differ',
        [
          ...sideBySide(evaluations.map((each) => partsOf(each, price, rivals.length === 2))),
          ...sideBySide(particulars),
        ].filter(differs),
      ),
      tableOf('Rounds that differ', sideBySide(evaluations.map(roundsOf)).filter(differs)),
    ].filter((table) => table.rows.length > 0),
    json: {
      ships: rivals.map(({ title, evaluation }, index) => ({
        name: title,
        totals: evaluation.figures,
        price: evaluation.price.valueOf(),
        difference: exact(evaluation.price).sub(exact(first.evaluation.price)).valueOf(),
        added: missing(0, index),
        removed: missing(index, 0),
      })),
    },
  });
}
