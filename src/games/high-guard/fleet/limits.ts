import { sumBy, uniq } from 'es-toolkit';
import { sum, ZERO, type Fraction } from '../../../core/exact';
import { error, warning, type Fix } from '../../../core/finding';
import { grouped } from '../../../core/grouped';
import { isOver, type Total } from '../../../core/total';
import { listedBriefly, plural } from '../../../core/words';
import type { FleetDraft, FleetFinding } from '../../contract';
import { titleOf } from '../../title';
import { MOST, type Entry, type HighGuard, type Rules } from '../schema';
import { berthTons, jumpFuel } from '../ship/fuel';
import { percentOf, showFigure, showTons } from '../ship/units';
import { REFUELLING_NAMES, type Refuelling } from '../tables/engineering';
import { isVessel, titleAboard, type Account } from './accounts';
import { ladenRatings, travelling, type Berths, type Carriage } from './berths';

interface Squadron extends Carriage {
  entries: readonly Entry[];
  accounts: readonly Account[];
  pilots: Total;
  rules: Rules;
}

/** One limit of a tournament. Carried craft answer to it whether or not they are on the list. */
type Limit = (squadron: Squadron) => FleetFinding<HighGuard>[];

const RULE = 'Trillion Credit Squadron';
const PERCENT_REFUELLING = 10;

function easing(label: string, changes: Partial<Rules['limits']>): Fix<FleetDraft<HighGuard>>[] {
  return [{ label, apply: ({ rules }) => void Object.assign(rules.limits, changes) }];
}

/** A ship, or the craft aboard one, that breaks a limit. Those that are `alike` in how they do so share a finding. */
interface Breach {
  title: string;
  row: Entry;
  alike: string | number;
}

function together<Each extends Breach>(
  breaches: readonly Each[],
  findingOf: (names: string, isOne: boolean, all: [Each, ...Each[]]) => FleetFinding<HighGuard>,
): FleetFinding<HighGuard>[] {
  return Array.from(grouped(breaches, ({ alike }) => alike).values(), (all) => {
    const titles = uniq(all.map(({ title }) => title));
    const finding = findingOf(listedBriefly(titles), titles.length === 1, all);
    return { ...finding, part: all[0].row.id, designs: uniq(all.map(({ row }) => row.designId)) };
  });
}

const withinPilots: Limit = ({ pilots }) => {
  if (!pilots.limit || !isOver(pilots)) return [];
  const message = `The squadron needs ${plural(pilots.value, 'pilot')}, and has ${showFigure(pilots.limit)}.`;
  const needed = pilots.value.valueOf();
  const fixes = needed > MOST.people ? [] : easing(`Allow ${plural(needed, 'pilot')}`, { pilots: needed });
  return [error('PILOTS', `${RULE}: pilots`, message, { fixes })];
};

const withinTechLevel: Limit = ({ entries, open, rules }) => {
  const { techLevel: most } = rules.limits;
  if (most === undefined) return [];
  const breaches = [
    ...entries.map((row) => ({ title: titleOf(row), row, alike: row.blueprint.techLevel })),
    ...open
      .filter(({ craft }) => isVessel(craft))
      .map((berths) => ({ title: titleAboard(berths), row: berths.host, alike: berths.craft.techLevel ?? most })),
  ].filter(({ alike }) => alike > most);
  return together(breaches, (names, isOne, [{ alike: techLevel }]) => {
    const message = `${names} ${isOne ? 'is' : 'are'} TL ${techLevel}, above the limit of ${most}.`;
    return error('FLEETTL', `${RULE}: tech level`, message, { fixes: easing(`Allow TL ${techLevel}`, { techLevel }) });
  });
};

const tanksOn = (tons?: Fraction): string => (tons ? ` with its tanks on, at ${showTons(tons)}` : '');

function jumpReading(entry: Entry, rules: Rules): string {
  const laden = ladenRatings(entry, rules);
  return laden
    ? `A ship that jumps on its outside tanks is rated with them on: at ${showTons(laden.tons)} its drive gives jump-${laden.jump}, and a parsec takes ${showTons(jumpFuel(laden.tons, 1))} of fuel.`
    : `A jump needs the drive and the fuel for it${rules.limits.dropTanks ? '' : ', without drop tanks'}.`;
}

const allMakeTheJump: Limit = ({ stranded, rules }) =>
  together(
    stranded.map(({ entry: row, count }) => ({ title: titleOf(row), row, count, alike: row.designId })),
    (names, isOne, all) => {
      const [{ row }] = all;
      const { jump, ladenTons } = travelling(row, rules);
      const berths = plural(
        sumBy(all, ({ count }) => count),
        'berth',
      );
      const message = `${names} ${isOne ? 'makes' : 'make'} jump-${jump}${tanksOn(ladenTons)}${ladenTons ? ',' : ''} rather than jump-${rules.limits.jump}, and the squadron is ${berths} of ${showTons(berthTons(row.blueprint))} short of carrying ${isOne ? 'it' : 'them'}.`;
      const fixes = easing(jump > 0 ? `Allow jump-${jump}` : 'Drop the jump limit', { jump });
      return error('FLEETJUMP', `${RULE}: jump`, message, { reading: jumpReading(row, rules), fixes });
    },
  );

const allKeepUp: Limit = ({ entries, open, rules }) => {
  const { maneuver: least } = rules.limits;
  if (least === 0) return [];
  const breach = (
    title: string,
    row: Entry,
    maneuver = least,
    ladenTons?: Fraction,
  ): (Breach & { maneuver: number })[] =>
    maneuver < least ? [{ title, row, maneuver, alike: `${maneuver}-G${tanksOn(ladenTons)}` }] : [];
  const breaches = [
    ...entries.flatMap((entry) => {
      const { maneuver, ladenTons } = travelling(entry, rules);
      return breach(titleOf(entry), entry, maneuver, ladenTons);
    }),
    ...open.flatMap((berths) =>
      isVessel(berths.craft) ? breach(titleAboard(berths), berths.host, berths.craft.maneuver) : [],
    ),
  ];
  return together(breaches, (names, isOne, [{ maneuver, alike }]) => {
    const message = `${names} ${isOne ? 'makes' : 'make'} ${alike}, and every vessel must make ${least}-G.`;
    return error('FLEETMANEUVER', `${RULE}: maneuver`, message, { fixes: easing(`Allow ${maneuver}-G`, { maneuver }) });
  });
};

/** A vessel that can refuel at an ocean can also skim a gas giant. */
function tankage(accounts: readonly Account[], way: Refuelling): { held: Fraction; all: Fraction } {
  const able = accounts.filter(({ refuelling }) => refuelling === way || refuelling === 'ocean');
  return { held: sum(able.map(({ fuel }) => fuel)), all: sum(accounts.map(({ fuel }) => fuel)) };
}

/** By how many tons those that can refuel hold more than their share of the tankage. */
export function fuelToSpare(accounts: readonly Account[], { limits: { refuelling } }: Rules): Fraction {
  if (!refuelling) return ZERO;
  const { held, all } = tankage(accounts, refuelling);
  return held.sub(percentOf(all, PERCENT_REFUELLING));
}

const canRefuel: Limit = ({ accounts, rules }) => {
  const { refuelling } = rules.limits;
  if (!refuelling || fuelToSpare(accounts, rules).gte(0)) return [];
  const { held, all } = tankage(accounts, refuelling);
  const message = `Vessels fit for ${REFUELLING_NAMES[refuelling]} refuelling hold ${showTons(held)} of fuel, under ${PERCENT_REFUELLING}% of the squadron's ${showFigure(all)}.`;
  const reading = 'Internal and demountable tankage counts, and that of carried craft.';
  return [
    error('REFUELLING', `${RULE}: refuelling`, message, {
      reading,
      fixes: [{ label: 'Drop the refuelling limit', apply: (fleet) => void delete fleet.rules.limits.refuelling }],
    }),
  ];
};

/** A craft that was typed in, or read from a Shipyard file, may lack the figures that a limit asks about. */
const craftAreDescribed: Limit = ({ open, rules: { limits } }) => {
  const lacking = ({ craft }: Berths): boolean =>
    (limits.techLevel !== undefined && craft.techLevel === undefined) ||
    (limits.maneuver > 0 && craft.maneuver === undefined) ||
    (limits.refuelling !== undefined && craft.fuel === undefined);
  const unchecked = open.filter((berths) => isVessel(berths.craft) && lacking(berths));
  const names = uniq(unchecked.map(({ craft }) => craft.name || 'an unnamed craft'));
  if (names.length === 0) return [];
  const message = `The limits cannot be checked for ${listedBriefly(names)}: give each its TL, G and fuel on its carrier's Craft and crew tab.`;
  return [warning('UNCHECKEDCRAFT', `${RULE}: carried craft`, message, { part: unchecked[0]?.host.id })];
};

export const SQUADRON_LIMITS: Limit[] = [
  withinPilots,
  withinTechLevel,
  allMakeTheJump,
  allKeepUp,
  canRefuel,
  craftAreDescribed,
];
