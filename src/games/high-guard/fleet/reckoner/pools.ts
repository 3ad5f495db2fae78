import { sumBy, uniqBy } from 'es-toolkit';
import type { Entry } from '../../schema';
import { berthTons } from '../../ship/fuel';
import { laterCraft } from '../accounts';
import { berthsOn, canBoard, isKeptFor, makesTheJump, type Berths } from '../berths';
import { burdenOf, figureOf, mostLater, valueOf, type Burden, type Choice, type Counts, type Figure } from './figures';

/** A class that is carried, or has to be. */
export interface Pool {
  model: Entry;
  listed: Figure;
  /** The berths that come with a craft of the class, paid for. A listed vessel replaces that craft. */
  paid: Figure;
  craft: Burden;
}

function berthsWhere(choice: Choice, wanted: (berths: Berths) => boolean): Figure {
  return figureOf(choice, (row) => sumBy(berthsOn(row), (berths) => (wanted(berths) ? berths.count : 0)));
}

export function poolsOf(choice: Choice): Pool[] {
  const { entries, singles, rules } = choice;
  const rows = [...entries, ...singles];
  const models = uniqBy(rows, (row) => row.designId);
  const riders = models.filter((model) => !makesTheJump(model, rules));
  const classIn = (berths: Berths): Entry | undefined =>
    models.find((model) => isKeptFor(berths, model)) ??
    riders.find((model) => canBoard(berths, model) && berths.craft.tons === berthTons(model.blueprint));
  const priced = rows.flatMap(berthsOn).filter(({ craft }) => craft.price > 0);
  const classes = new Map(priced.map((berths) => [berths, classIn(berths)]));
  const samples = new Map(priced.map((berths) => [classes.get(berths), berths]));
  return models
    .filter((model) => samples.has(model) || riders.includes(model))
    .map((model) => {
      const sample = samples.get(model);
      return {
        model,
        listed: figureOf(choice, (row) => (row.designId === model.designId ? row.quantity : 0)),
        paid: berthsWhere(choice, (berths) => classes.get(berths) === model),
        craft: burdenOf(sample ? [laterCraft({ ...sample, count: 1 })] : [], choice.rules),
      };
    });
}

/** How many more of its craft are replaced by listed vessels than now. */
export function replaced({ listed, paid }: Pool, counts: Counts): number {
  return Math.min(valueOf(listed, counts), valueOf(paid, counts)) - Math.min(listed.now, paid.now);
}

/** Listing craft that are paid for already spends nothing, and would only repeat another way. */
export function addsNothing({ listed, paid }: Pool, counts: Counts): boolean {
  const vessels = valueOf(listed, counts);
  return vessels > listed.now && vessels <= valueOf(paid, counts);
}

export interface Riders {
  /** Whether one more of this design would have no berth of its own, whatever carriers were added. */
  isStranded(design: Entry): boolean;
  /** Whether carriers could yet be added for every vessel that cannot make the jump. */
  canBeCarried(counts: Counts): boolean;
}

export function ridersOf(choice: Choice, pools: readonly Pool[]): Riders {
  const atMost = (berths: Figure): ((counts: Counts) => number) => {
    const later = mostLater(choice, berths.each);
    return (counts) => valueOf(berths, counts) + later(counts);
  };
  const riders = pools
    .filter(({ model }) => !makesTheJump(model, choice.rules))
    .sort((a, b) => berthTons(b.model.blueprint) - berthTons(a.model.blueprint))
    .map(({ model, listed, paid }) => ({
      model,
      listed,
      paid: atMost(paid),
      empty: atMost(berthsWhere(choice, (berths) => berths.craft.price === 0 && canBoard(berths, model))),
    }));
  return {
    isStranded: ({ designId }) => riders.some(({ model, empty }) => model.designId === designId && empty([]) === 0),
    canBeCarried(counts) {
      // The largest board first, so the smaller have only the empty berths that those leave.
      let waiting = 0;
      return riders.every(({ listed, paid, empty }) => {
        const own = Math.max(0, valueOf(listed, counts) - paid(counts));
        waiting += own;
        return own === 0 || waiting <= empty(counts);
      });
    },
  };
}
