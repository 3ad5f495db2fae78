import { sumBy } from 'es-toolkit';
import { sum, type Fraction } from '../../../core/exact';
import { warning } from '../../../core/finding';
import { plural } from '../../../core/words';
import { answerOf, type Answer, type Calculator } from '../../tool-contract';
import {
  magazinePrice,
  magazinesFor,
  MOST_TURNS,
  roundsFor,
  tonsFor,
  totalTons,
} from '../house-rules/magazines/magazines';
import {
  ADVANCED_NUCLEAR,
  BAY_TONS_A_LAUNCHER,
  byKind,
  choiceOf,
  READY_ROUNDS,
  roundsBought,
  type ByKind,
  type Kind,
  type MagazineType,
  type Round,
  type Warhead,
} from '../house-rules/magazines/rounds';
import { HEADINGS, READINGS } from '../house-rules/magazines/wording';
import { MOST } from '../schema';
import { inCredits, showCredits, showFigure, showTons } from '../ship/units';
import { columns } from './common';

const SMALLEST_BAY = 50;

const MOUNTS: [name: string, kind: Kind, launchers: number][] = [
  ['Triple missile turret', 'turret', 3],
  ['Triple sandcaster turret', 'sand', 3],
  ['50-ton missile bay', 'bay', 50 / BAY_TONS_A_LAUNCHER],
  ['100-ton missile bay', 'bay', 100 / BAY_TONS_A_LAUNCHER],
];

interface Order {
  turns: number;
  type: MagazineType;
  warhead: Warhead;
  techLevel: number;
}

interface Supply {
  tons: Fraction;
  price: Fraction;
  ordnance: Fraction;
  load: { round: Round; launchers: number; count: number; tons: Fraction }[];
}

function supplyFor(launchers: ByKind, { turns, type, warhead, techLevel }: Order): Supply {
  const demand = byKind((kind) => ({ own: launchers[kind], craft: 0 }));
  const magazines = magazinesFor(demand, turns, type);
  const load = roundsBought(techLevel >= ADVANCED_NUCLEAR)
    .filter(({ kind, choice }) => launchers[kind] > 0 && choice === choiceOf(kind, warhead))
    .map((round) => ({
      round,
      launchers: launchers[round.kind],
      count: roundsFor(demand[round.kind], Math.max(turns, READY_ROUNDS)),
      tons: tonsFor(demand, turns)[round.kind],
    }));
  const ordnance = sum(load.map(({ round, count }) => round.price.mul(count)));
  return { tons: totalTons(magazines), price: magazinePrice(magazines), ordnance, load };
}

type Telling = Pick<Answer, 'headline' | 'tables'>;

function forTheShip({ tons, price, ordnance, load }: Supply, { turns, type }: Order): Telling {
  const rows = load.map(({ round, launchers, count, tons }) => [
    round.name,
    ...[launchers, launchers * READY_ROUNDS, count, tons].map(showFigure),
    showCredits(round.price.mul(count)),
  ]);
  return {
    headline: `For ${plural(turns, 'turn')} of fire: ${showTons(tons)} of ${type} magazine at ${showCredits(price)}, and ordnance at ${showCredits(ordnance)}.`,
    tables: [{ columns: columns('Round', 'Launchers', 'Ready', 'All rounds', 'Magazine tons', 'Price'), rows }],
  };
}

/** Until a ship's weapons are entered, the answer is for one mount of each sort. */
function forEachMount(order: Order): Telling {
  const rows = MOUNTS.map(([name, fires, launchers]) => {
    const { tons, price, ordnance, load } = supplyFor(
      byKind((kind) => (kind === fires ? launchers : 0)),
      order,
    );
    const rounds = sumBy(load, ({ count }) => count);
    return [name, showFigure(rounds), showFigure(tons), showCredits(price), showCredits(ordnance)];
  });
  return {
    headline: `What one mount needs for ${plural(order.turns, 'turn')} of fire from a ${order.type} magazine. Enter a ship's bays, racks or sandcasters for its total.`,
    tables: [{ columns: columns('Mount', 'Rounds', 'Magazine tons', 'Magazine', 'Ordnance'), rows }],
  };
}

export const magazineCalculator: Calculator = {
  id: 'magazine',
  name: 'Magazine calculator',
  about: 'How large a magazine do so many turns of fire need, and what do it and its rounds cost?',
  scope: 'none',
  fields: [
    {
      key: 'bayTons',
      label: 'Tons of missile bays',
      help: 'All missile bays together',
      kind: 'whole',
      min: 0,
      max: MOST.count,
      initial: 0,
    },
    {
      key: 'racks',
      label: 'Turret missile racks',
      help: 'Three in a triple turret',
      kind: 'whole',
      min: 0,
      max: MOST.count,
      initial: 0,
    },
    { key: 'sandcasters', label: 'Sandcasters', kind: 'whole', min: 0, max: MOST.count, initial: 0 },
    { key: 'turns', label: 'Turns of fire', kind: 'whole', min: 0, max: MOST_TURNS, initial: 12 },
    {
      key: 'tl',
      label: 'Tech level',
      help: 'Sets the price of nuclear missiles',
      kind: 'whole',
      min: 7,
      max: MOST.techLevel,
      initial: 12,
    },
    { key: 'modular', label: 'Modular magazine', kind: 'flag' },
    { key: 'nuclear', label: 'Nuclear missiles', kind: 'flag' },
  ],
  answer(question) {
    const bayTons = Number(question.bayTons);
    const order: Order = {
      turns: Number(question.turns),
      type: question.modular ? 'modular' : 'fixed',
      warhead: question.nuclear ? 'nuclear' : 'conventional',
      techLevel: Number(question.tl),
    };
    const launchers = {
      bay: Math.floor(bayTons / BAY_TONS_A_LAUNCHER),
      turret: Number(question.racks),
      sand: Number(question.sandcasters),
    };
    const supply = supplyFor(launchers, order);
    const { tons, price, ordnance, load } = supply;
    const oddBays = `Bays are of 50 or 100 tons, so no ship has ${showTons(bayTons)} of them.`;
    return answerOf({
      ...(load.length > 0 ? forTheShip(supply, order) : forEachMount(order)),
      reasons: [
        'Each launcher holds three rounds, which take no tonnage and are in the price of the load.',
        READINGS.price,
      ],
      findings: bayTons % SMALLEST_BAY === 0 ? [] : [warning('BAYTONS', HEADINGS.ready, oddBays)],
      json: {
        tons: tons.valueOf(),
        magazineCost: inCredits(price),
        ordnanceCost: inCredits(ordnance),
        rounds: Object.fromEntries(load.map(({ round, count }) => [round.id, count])),
      },
    });
  },
};
