import { groupBy, maxBy, uniq } from 'es-toolkit';
import { error, warning, type Finding } from '../../../core/finding';
import { total, type Total } from '../../../core/total';
import { plural } from '../../../core/words';
import { basicHull } from '../house-rules/asm/barred-classes';
import type { Rules, SfbEntry } from '../schema';
import { countFighters } from '../ship/fighters';
import { EMPIRES } from '../tables/empires';
import type { Trait } from '../tables/traits';
import { is, isPf, isShip, sized, sumOf, type Ships, type Test } from './ships';

export type FleetFinding = Finding<{ rules: Rules }> & { designs?: string[] };

/** Leads to the last of these ships, and marks them all. */
export function concerning(ships: Ships): Pick<FleetFinding, 'part' | 'designs'> {
  return { part: ships.at(-1)?.id, designs: uniq(ships.map(({ designId }) => designId)) };
}

export const MOST_FIGHTERS = 36;
const FLOTILLA = 6;
const ESCORTS_NEEDED: Record<number, number> = { 2: 3, 3: 2, 4: 1 };

interface Cap {
  code: string;
  rule: string;
  name: string;
  most: number;
  test: Test;
  unconfirmed?: boolean;
}

/** The kinds of ship of which a fleet may have only so many. */
export const CAPS: Cap[] = [
  { code: 'TWO_DREADNOUGHTS', rule: 'S8.33', name: 'ships of size class 2', most: 1, test: sized(2) },
  {
    code: 'TWO_BATTLECRUISERS',
    rule: 'S8.333',
    name: 'heavy battlecruisers',
    most: 1,
    test: is('heavy-battlecruiser'),
  },
  { code: 'TOO_MANY_TENDERS', rule: 'S8.341', name: 'PF tenders', most: 2, test: is('pf-tender') },
  { code: 'TWO_SCOUTS', rule: 'S8.25', name: 'scouts', most: 1, test: is('scout'), unconfirmed: true },
  { code: 'DRONE_SHIPS', rule: 'S8.47', name: 'drone ships', most: 3, test: is('drone-ship'), unconfirmed: true },
];

export interface Patrol {
  ships: Ships;
  flagship: SfbEntry | undefined;
  command: Total;
  fighters: Total;
}

/** S8.61: the best command rating of the empire with the most ships. A leader is preferred, for it is then exempt. */
function flagshipOf(ships: Ships): SfbEntry | undefined {
  const empires = Object.values(groupBy(ships.filter(isShip), ({ blueprint }) => blueprint.empire));
  const sizes = empires.map((each) => sumOf(each, () => 1));
  const largest = empires.filter((_, at) => sizes[at] === Math.max(...sizes)).flat();
  return maxBy(largest, (ship) => 2 * ship.blueprint.commandRating + Number(is('leader')(ship)));
}

/** S8.21, S8.23, S8.25 and S8.341. */
function commandSlots(ships: Ships, flagship: SfbEntry | undefined): Total {
  const tenders = sumOf(ships, is('pf-tender'));
  const scouts = sumOf(ships, is('scout')) - Number(flagship !== undefined && is('scout')(flagship));
  const casualPfs = Math.max(0, sumOf(ships, isPf) - FLOTILLA * tenders);
  const lines = [
    { label: 'Ships besides the flagship', amount: Math.max(0, sumOf(ships, isShip) - 1) },
    { label: 'The free scout slot', amount: scouts > 0 || tenders > 1 ? -1 : 0 },
    { label: 'PFs without a tender, by sixes', amount: Math.ceil(casualPfs / FLOTILLA) },
  ];
  const used = lines.filter(({ amount }) => amount !== 0);
  return total(
    { key: 'command', label: 'Command rating', unit: 'ships', unitOfOne: 'ship' },
    used,
    flagship?.blueprint.commandRating,
  );
}

/** S8.32. */
export function fighterCount(ships: Ships): Total {
  const count = (heavy: boolean): number =>
    sumOf(ships, ({ evaluation }) => countFighters(evaluation.details.squadrons, heavy));
  const lines = [
    { label: 'Fighters', amount: count(false) },
    { label: 'Heavy fighters, as two each', amount: 2 * count(true) },
    { label: 'PFs, as two each', amount: 2 * sumOf(ships, isPf) },
  ];
  return total(
    { key: 'fighters', label: 'Fighters' },
    lines.filter(({ amount }) => amount > 0),
    MOST_FIGHTERS,
  );
}

export function patrolOf(ships: Ships): Patrol {
  const flagship = flagshipOf(ships);
  return { ships, flagship, command: commandSlots(ships, flagship), fighters: fighterCount(ships) };
}

type PatrolRule = (patrol: Patrol) => FleetFinding[];

const withinCommandRating: PatrolRule = ({ ships, flagship, command }) => {
  if (!flagship || command.value.lte(flagship.blueprint.commandRating)) return [];
  const { empire, commandRating } = flagship.blueprint;
  const allied = ships.some(({ blueprint }) => blueprint.empire !== empire);
  const whose = allied ? `, which must be ${EMPIRES[empire]},` : '';
  const message = `The flagship${whose} commands ${commandRating}, and the fleet takes ${plural(command.value, 'command slot')}.`;
  return [error('COMMAND_RATING', allied ? 'S8.21, S8.61' : 'S8.21', message, { part: flagship.id })];
};

const withinFighterLimit: PatrolRule = ({ fighters }) => {
  if (fighters.value.lte(MOST_FIGHTERS)) return [];
  const message = `The fleet counts as ${fighters.value.valueOf()} fighters, and may have ${MOST_FIGHTERS}.`;
  return [error('TOO_MANY_FIGHTERS', 'S8.32', message)];
};

const withinCaps: PatrolRule = ({ ships }) =>
  CAPS.flatMap(({ code, rule, name, most, test, unconfirmed }) => {
    const count = sumOf(ships, test);
    if (count <= most) return [];
    const message = `The fleet has ${count} ${name}, and may have ${most}.`;
    return [(unconfirmed ? warning : error)(code, rule, message, concerning(ships.filter(test)))];
  });

const dreadnoughtHasCompany: PatrolRule = ({ ships }) => {
  const dreadnought = ships.find((ship) => sized(2)(ship) && !is('light-dreadnought')(ship));
  if (!dreadnought) return [];
  const others = sumOf(ships, isShip) - 1;
  const own = sumOf(ships, (ship) => isShip(ship) && ship.blueprint.empire === dreadnought.blueprint.empire) - 1;
  if (others >= 3 && own >= 2) return [];
  const message = `A size class 2 ship needs three others, two of its own empire; it has ${others}, with ${own} of its own.`;
  return [error('DREADNOUGHT_ALONE', 'S8.331', message, concerning([dreadnought]))];
};

const carriersHaveEscorts: PatrolRule = ({ ships }) => {
  const carriers = ships.filter((ship) => is('carrier')(ship) && ship.blueprint.sizeClass in ESCORTS_NEEDED);
  const [groups, escorts] = [sumOf(carriers, () => 1), sumOf(ships, is('escort'))];
  const needed = sumOf(carriers, ({ blueprint }) => ESCORTS_NEEDED[blueprint.sizeClass] ?? 0);
  const small = sumOf(ships, (ship) => is('escort')(ship) && sized(4)(ship));
  if (escorts > 0 && groups === 0) {
    return [error('ESCORT_ALONE', 'S8.311', 'Carrier escorts need a carrier.', concerning(ships.filter(is('escort'))))];
  }
  const extras = concerning(carriers);
  if (escorts < needed || escorts > needed + groups) {
    const message = `${plural(groups, 'carrier takes', 'carriers take')} from ${needed} to ${needed + groups} escorts, and the fleet has ${escorts}.`;
    return [error('CARRIER_ESCORTS', 'S8.315', message, extras)];
  }
  if (small >= groups) return [];
  return [
    error(
      'SMALL_ESCORT',
      'S8.315',
      `Each carrier needs an escort of size class 4: ${groups} in all, and the fleet has ${small}.`,
      extras,
    ),
  ];
};

/** The flagship is exempt, and so is one leader more. */
const leadersHaveFollowers: PatrolRule = ({ ships, flagship }) => {
  if (!ships.some(is('leader'))) return [];
  const special: Trait[] = ['leader', 'carrier', 'escort', 'scout', 'pf-tender', 'non-combatant'];
  const hulls = Object.values(
    groupBy(ships, ({ blueprint }) => JSON.stringify([blueprint.empire, basicHull(blueprint)])),
  );
  const lacking = hulls.map((hull) => {
    const leaders =
      sumOf(hull, is('leader')) - Number(flagship !== undefined && hull.includes(flagship) && is('leader')(flagship));
    const ordinary = sumOf(hull, (ship) => !special.some((trait) => is(trait)(ship)));
    return { leaders: hull.filter(is('leader')), count: Math.max(0, leaders - Math.floor(ordinary / 2)) };
  });
  const alone = lacking.reduce((all, { count }) => all + count, 0);
  if (alone <= 1) return [];
  const message = `${alone} leaders lack two ordinary ships of their own hull; besides the flagship, one may.`;
  return [
    error(
      'LEADERS_ALONE',
      'S8.36',
      message,
      concerning(lacking.flatMap(({ leaders, count }) => (count > 0 ? leaders : []))),
    ),
  ];
};

const RULES: PatrolRule[] = [
  withinCommandRating,
  withinFighterLimit,
  withinCaps,
  dreadnoughtHasCompany,
  carriersHaveEscorts,
  leadersHaveFollowers,
];

const UNCONFIRMED = 'This limit is unconfirmed, so it only warns.';

export function patrolFindings(patrol: Patrol): FleetFinding[] {
  const waive = {
    label: 'Play without the patrol limits',
    apply: ({ rules }: { rules: Rules }) => void (rules.patrolLimits = false),
  };
  return RULES.flatMap((rule) => rule(patrol)).map((finding) =>
    finding.severity === 'error' ? { ...finding, fixes: [waive] } : { ...finding, reading: UNCONFIRMED },
  );
}
