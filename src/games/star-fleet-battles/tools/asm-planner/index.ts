import { groupBy, memoize, range, sumBy } from 'es-toolkit';
import { exact, showDecimal, showMixed, ZERO, type Fraction } from '../../../../core/exact';
import { warning } from '../../../../core/finding';
import type { Chart, Table } from '../../../../core/report';
import { plural } from '../../../../core/words';
import { answerOf, type Answer, type FleetPlanner, type Proposal, type Question } from '../../../tool-contract';
import { detailsOf } from '../../ship/details';
import type { Missile } from '../../house-rules/asm/launchers';
import { describeAsm, describeLoad, toughnessOf } from '../../house-rules/asm/missile';
import { FRAME_NAMES, FRAMES, TOP_SPEED, type Frame } from '../../house-rules/asm/tables';
import type { Loadout, Sfb, SfbEntry } from '../../schema';
import { WEAPON_STATUS_NUMBERS, WEAPON_STATUSES, type WeaponStatus } from '../../tables/commanders-options';
import { shareBudget } from './budget';
import { firingPlaces, missileFor, mostPayload, planMissiles, type Menu, type Wish } from './missile-plan';
import type { Aim, Offer } from './missile-search';
import { powerAfterHousekeeping } from '../power';
import { ROLES, type Role } from './roles';

/** Where no energy is named, a ship can spare what is left at this speed. */
const CRUISING_SPEED = 16;
const CHART_ENERGY = range(2, 17);

type Plan = Offer & { loadout: Loadout };

interface Planned {
  entry: SfbEntry;
  wish: Wish;
  plans: Record<Aim, Plan>;
}

const nameOf = ({ name, className }: SfbEntry): string => name || className;

function spareEnergy({ evaluation: { details } }: SfbEntry): Fraction {
  const moving = details.power.warp > 0 ? details.power.movementCost.mul(CRUISING_SPEED) : ZERO;
  const spare = powerAfterHousekeeping(details).sub(moving);
  return spare.gt(0) ? spare : ZERO;
}

/** A proposal cannot change the fleet's rules, so it never counts on a higher weapon status than theirs. */
function wishOf(question: Question, entry: SfbEntry): Wish {
  const places = firingPlaces(entry.evaluation.details).length;
  const energy = question.energy === undefined ? spareEnergy(entry) : exact(String(question.energy));
  return {
    role: ROLES[question.role as keyof typeof ROLES],
    speed: Number(question.speed),
    energy: energy.div(question.alternate ? Math.ceil(places / 2) : places),
    rules: {
      ...entry.rules,
      weaponStatus: Math.min(Number(question.status), entry.rules.weaponStatus) as WeaponStatus,
    },
  };
}

/** Spends the points on each ship by itself, or over the whole fleet. */
function spend(ships: readonly (Omit<Planned, 'plans'> & Menu)[], question: Question): Planned[] {
  const points = exact(String(question.points)).valueOf();
  const taken = (aim: Aim): (Offer | undefined)[] => {
    const buyers = ships.map(({ entry, offers }) => ({ quantity: entry.quantity, offers: offers[aim] }));
    if (!question.each) return shareBudget(buyers, points, aim);
    return buyers.map(({ offers }) => offers.findLast(({ price }) => price <= points));
  };
  const [payloads, warheads] = [taken('payload'), taken('warhead')];
  return ships.flatMap(({ entry, wish, loadoutOf }, index) => {
    const [payload, warhead] = [payloads[index], warheads[index]];
    const plan = (offer: Offer): Plan => ({ ...offer, loadout: loadoutOf(offer) });
    return payload && warhead ? [{ entry, wish, plans: { payload: plan(payload), warhead: plan(warhead) } }] : [];
  });
}

/** The missiles of a plan, with like ones together. */
function kindsOf({ entry, wish, plans }: Planned, aim: Aim): Missile[][] {
  const details = detailsOf({ ...entry, rules: wish.rules, loadout: plans[aim].loadout });
  const missiles = firingPlaces(details).flatMap((launcher) => launcher.missiles);
  return Object.values(groupBy(missiles, ({ asm }) => `${asm.frame} ${asm.load.length}`));
}

function planTable(title: string, planned: readonly Planned[], aim: Aim): Table {
  const figures = ['Warhead', 'Toughness', 'Energy'].map((heading) => ({ heading, align: 'end' as const }));
  const rows = planned.flatMap((each) =>
    kindsOf(each, aim).flatMap(([first, ...others], index) => {
      if (!first) return [];
      const { asm, figures } = first;
      const loadedAfter = Math.max(...[first, ...others].map((missile) => missile.loadedAfter ?? 0));
      return [
        [
          index === 0 ? nameOf(each.entry) : '',
          [first, ...others].map(({ label }) => label).join(', '),
          [describeAsm(asm), describeLoad(asm, each.wish.rules.year)].filter(Boolean).join(': '),
          String(figures.warhead),
          String(figures.toughness),
          showMixed(figures.energy),
          loadedAfter === 0 ? 'At the start' : `After turn ${loadedAfter}`,
        ],
      ];
    }),
  );
  return {
    title,
    columns: [
      { heading: 'Ship' },
      { heading: 'Missiles' },
      { heading: 'Build' },
      ...figures,
      { heading: 'All loaded' },
    ],
    rows,
  };
}

function totalsOf(planned: readonly Planned[], aim: Aim): Pick<Plan, 'payload' | 'warhead' | 'price'> {
  const all = (key: Aim | 'price'): number => sumBy(planned, ({ entry, plans }) => entry.quantity * plans[aim][key]);
  return { payload: all('payload'), warhead: all('warhead'), price: all('price') };
}

function summary(planned: readonly Planned[], aim: Aim, { payload: carried }: Role): string {
  const { payload, warhead, price } = totalsOf(planned, aim);
  const load = carried ? `${plural(payload, ...carried)} and ` : '';
  return `${load}${showDecimal(warhead)} points of warhead, ${price < 0 ? 'saving' : 'for'} ${showDecimal(Math.abs(price))} BPV`;
}

/** What each frame gives for its energy at the speed wanted, with all the armor that the energy can move. */
function frameCharts(wish: Wish, x: boolean): Chart[] {
  const armored = { ...wish, role: ROLES.armored };
  const armor = memoize((frame: Frame) =>
    CHART_ENERGY.map((energy) => mostPayload({ ...armored, energy: exact(energy) }, frame, x)),
  );
  const chart = (yLabel: string, figure: (frame: Frame, payload: number) => number): Chart => ({
    kind: 'line',
    title: `${yLabel} by energy, at speed ${wish.speed}`,
    xLabel: 'Energy for one missile',
    yLabel,
    labels: CHART_ENERGY.map(String),
    series: FRAME_NAMES.map((frame) => ({
      name: FRAMES[frame].name,
      values: armor(frame).map((payload) => (payload === undefined ? null : figure(frame, payload))),
    })),
  });
  return [
    chart('Warhead', (frame) => FRAMES[frame].explosive),
    chart('Toughness', (frame, payload) => toughnessOf(missileFor(armored, { frame, payload, prepared: false }, x))),
  ];
}

function reasonsFor({ role, speed, rules }: Wish, question: Question): string[] {
  const aim = role.payload ? `the most ${role.payload[1]}, then the most warhead` : 'the most warhead';
  const energy =
    question.energy === undefined
      ? ` A ship spares what it has left at speed ${CRUISING_SPEED}, after life support, fire control and shields.`
      : '';
  return [
    `Over all of ${question.each ? 'a ship’s' : 'the'} missiles, “best” is ${aim}, then the lowest price. The search is exact.${question.each ? '' : ' The points go to whichever ships gain most by them, and light frames give points back.'}`,
    `Every missile reaches speed ${speed}. A ship’s spare energy is shared equally among ${question.alternate ? 'half' : 'all'} of its launchers and links.${energy}`,
    `Each launcher starts with a missile ready at ${WEAPON_STATUSES[rules.weaponStatus].name}. Free packs and the racks’ reloads are used first, and the rest stays within the points and each ship’s allowance.`,
    'Spare packs go into the plan. No missile is bought or sold, and those of fighters and in cargo are left alone.',
  ];
}

function answer(question: Question, entries: readonly SfbEntry[]): Answer<Sfb> {
  const armed = entries.filter(({ evaluation }) => firingPlaces(evaluation.details).length > 0);
  const outcomes = new Map<SfbEntry['evaluation'], ReturnType<typeof planMissiles>>();
  const tried = armed.map((entry) => {
    const wish = wishOf(question, entry);
    const outcome = outcomes.get(entry.evaluation) ?? planMissiles(entry, wish);
    outcomes.set(entry.evaluation, outcome);
    return { entry, wish, ...outcome };
  });
  const [first] = tried;
  if (!first)
    return answerOf({ headline: 'No ship here has an ASM in a launcher or on a mech link.', json: { ships: [] } });

  const { role } = first.wish;
  const planned = spend(
    tried.filter((each) => 'offers' in each),
    question,
  );
  const differ = totalsOf(planned, 'payload').warhead !== totalsOf(planned, 'warhead').warhead;
  const aims: Aim[] = planned.length === 0 ? [] : differ ? ['payload', 'warhead'] : ['payload'];
  const titleOf = (aim: Aim): string =>
    `${role.name}${differ ? `, most ${aim === 'payload' ? role.payload?.[1] : 'warhead'}` : ''}`;
  const proposal = (aim: Aim): Proposal<Sfb> => ({
    label: `Load the ASMs: ${titleOf(aim)}`,
    reasons: [`In all, ${summary(planned, aim, role)}.`],
    changes: Object.fromEntries(planned.map(({ entry, plans }) => [entry.id, { loadout: plans[aim].loadout }])),
  });
  return answerOf({
    headline:
      planned.length > 0
        ? `${role.name} at speed ${first.wish.speed}: ${aims.map((aim) => summary(planned, aim, role)).join('; or ')}.`
        : 'No missiles meet these terms.',
    reasons: reasonsFor(first.wish, question),
    tables: aims.map((aim) => planTable(titleOf(aim), planned, aim)),
    charts: frameCharts(first.wish, first.entry.evaluation.details.x),
    findings: tried.flatMap((each) =>
      'obstacle' in each ? [warning('ASM_PLAN', 'FD?.21', `${nameOf(each.entry)}: ${each.obstacle}`)] : [],
    ),
    proposals: aims.map(proposal),
    json: {
      ...totalsOf(planned, 'payload'),
      ships: planned.map(({ entry, wish, plans: { payload: plan } }) => ({
        name: nameOf(entry),
        energy: wish.energy.toFraction(),
        payload: plan.payload,
        warhead: plan.warhead,
        price: plan.price,
        missiles: plan.builds(),
      })),
    },
  });
}

export const asmPlanner: FleetPlanner<Sfb> = {
  id: 'asm',
  name: 'ASM planner',
  about: 'Which anti-ship missiles should these ships carry?',
  scope: 'fleet',
  fields: [
    {
      key: 'role',
      label: 'Role',
      kind: 'choice',
      options: Object.entries(ROLES).map(([value, { name }]) => ({ value, label: name })),
      initial: 'strike',
    },
    { key: 'speed', label: 'Missile speed', kind: 'whole', min: 1, max: TOP_SPEED, initial: 24 },
    {
      key: 'energy',
      label: 'Energy that a ship can spare',
      help: `For one salvo; without it, what is left at speed ${CRUISING_SPEED}`,
      kind: 'amount',
      min: 0,
      max: 1000,
    },
    {
      key: 'points',
      label: 'BPV to spend',
      help: 'Beyond bare standard missiles, for all the ships together',
      kind: 'amount',
      min: 0,
      max: 1000,
      initial: '5',
    },
    {
      key: 'status',
      label: 'Weapon status',
      help: 'Never above the one in the rules',
      kind: 'choice',
      options: WEAPON_STATUS_NUMBERS.map((status) => ({ value: String(status), label: WEAPON_STATUSES[status].name })),
      initial: '3',
    },
    { key: 'each', label: 'BPV is for each ship', kind: 'flag' },
    { key: 'alternate', label: 'Launchers take turns', help: 'Half fire on each turn', kind: 'flag' },
  ],
  answer,
};
