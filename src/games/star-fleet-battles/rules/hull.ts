import { uniq } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { grouped } from '../../../core/grouped';
import { setRefit } from '../editing/refits';
import { CARGO } from '../house-rules/asm/launchers';
import type { SfbFinding } from '../schema';
import { MOST_BOXES } from '../ship/boxes';
import { fix, playIn, takeOff, type Rule } from './rule';

const FIRST_X_SHIPS = 181;

const inService: Rule = ({ blueprint: { year }, rules }) => {
  if (year <= rules.year) return [];
  const message = `The class enters service in Y${year}, and this is Y${rules.year}.`;
  return [error('HULL_YEAR', 'S8.13', message, { part: 'data-table', fixes: [playIn(year)] })];
};

const refitsInService: Rule = ({ details, rules }) =>
  details.refits
    .filter(({ year }) => year > rules.year)
    .map(({ id, name, year }) =>
      error('REFIT_YEAR', 'S8.13', `The ${name} dates from Y${year}, and this is Y${rules.year}.`, {
        part: `${id}/taken`,
        fixes: [fix(`Go without the ${name}`, (draft) => setRefit(draft, id, false)), playIn(year)],
      }),
    );

/** Without the earlier refit, the ship would have both the boxes that it replaced and the later one's. */
const refitsInOrder: Rule = ({ blueprint: { parts, refits }, fit, details }) =>
  details.refits.flatMap(({ id, name }) =>
    refits
      .filter((earlier) => !fit.refits.includes(earlier.id))
      .filter((earlier) => parts.some(({ addedBy, removedBy }) => addedBy === earlier.id && removedBy === id))
      .map((earlier) =>
        error('REFIT_ORDER', 'SSD', `The ${name} replaces boxes of the ${earlier.name}, which the ship lacks.`, {
          part: `${id}/taken`,
          fixes: [
            fix(`Take the ${earlier.name}`, (draft) => setRefit(draft, earlier.id, true)),
            fix(`Go without the ${name}`, (draft) => setRefit(draft, id, false)),
          ],
        }),
      ),
  );

/** A hull may list one refit twice, and a file may name one twice in a fit. */
const refitsTakenOnce: Rule = ({ blueprint, fit }) => {
  if (fit.refits.length < 2) return [];
  const taken = fit.refits.flatMap((id) => blueprint.refits.find((refit) => refit.id === id) ?? []);
  const alike = grouped(taken, ({ name, year }) => `${year} ${name.trim().toLowerCase()}`);
  return [...alike.values()].flatMap(([first, ...again]) => {
    if (again.length === 0) return [];
    const once = fix('Take it once', (draft) => {
      draft.fit.refits = uniq(draft.fit.refits);
      for (const { id } of again) if (id !== first.id) setRefit(draft, id, false);
    });
    const message = `The ship takes the ${first.name} of Y${first.year} ${again.length + 1} times.`;
    return [warning('REFIT_TWICE', 'SSD', message, { part: `${first.id}/taken`, fixes: [once] })];
  });
};

const xTechnologyInService: Rule = ({ details, blueprint: { year } }) => {
  if (!details.x || year >= FIRST_X_SHIPS) return [];
  const message = `This X-ship is dated Y${year}, but the first X-ships enter service in Y${FIRST_X_SHIPS}.`;
  const redate = fix(`Date it Y${FIRST_X_SHIPS}`, ({ blueprint }) => (blueprint.year = FIRST_X_SHIPS));
  return [warning('X_YEAR', 'Master Ship Chart', message, { part: 'data-table', fixes: [redate] })];
};

/** An X-ship's own date speaks for all that it carries, and an X-fighter's for its ASMs. */
const xCargoInService: Rule = ({ details, rules: { year } }) => {
  if (details.x || year >= FIRST_X_SHIPS) return [];
  const squadron = details.squadrons.find(({ fighter, aboard }) => fighter.x && aboard.length > 0);
  const missile = details.missiles.find(({ asm, launcher }) => asm.x && launcher === CARGO);
  const tooEarly = (what: string, part: string | undefined): SfbFinding[] => {
    if (!part) return [];
    const message = `${what} come with the first X-ships in Y${FIRST_X_SHIPS}, and this is Y${year}.`;
    return [warning('X_YEAR', 'Master Ship Chart', message, { part, fixes: [playIn(FIRST_X_SHIPS)] })];
  };
  return [...tooEarly('X-fighters', squadron?.id), ...tooEarly('X-ASMs', missile?.id)];
};

const knownParts: Rule = (ship) =>
  ship.details.groups
    .filter(({ unknown }) => unknown)
    .map((group) => {
      const message = `"${group.kind}" is not a part that Fleetwright knows. It is kept, but not priced or checked.`;
      return error('UNKNOWN_PART', 'SSD', message, { part: group.id, fixes: [takeOff(group, ship)] });
    });

const withinBoxLimits: Rule = ({ details: { leftOff } }) => {
  if (leftOff.length === 0) return [];
  const limits = `${MOST_BOXES.all} boxes, of which ${MOST_BOXES.marked} may be weapons and fighters`;
  const message = `A sheet holds ${limits}, so ${leftOff.length} of the hull's groups are left off.`;
  return [error('TOO_MANY_BOXES', 'SSD', message, { part: leftOff[0] })];
};

const weaponsHaveArcs: Rule = ({ details }) =>
  details.groups
    .filter(({ system, arcs, kind }) => system.arc && arcs.length === 0 && kind !== 'asm-launcher')
    .map(({ id, system }) => warning('NO_ARC', 'D2.0', `The ${system.name} has no firing arc.`, { part: id }));

const hasTheEssentials: Rule = ({ blueprint, details }) => {
  if (blueprint.paperSheet) return [];
  const controlled = details.groups.some(({ kind, system }) => system.category === 'control' && kind !== 'security');
  const lacking = [!controlled && 'control box', details.power.total === 0 && 'power'].filter(Boolean);
  const onPaper = fix('I use the paper sheet', (draft) => (draft.blueprint.paperSheet = true));
  return lacking.map((what) => warning('HULL_INCOMPLETE', 'SSD', `The hull has no ${what}.`, { fixes: [onPaper] }));
};

const crewAddsUp: Rule = ({ blueprint: { crew, minimumCrew, paperSheet } }) => {
  if (paperSheet || minimumCrew <= crew) return [];
  const message = `The minimum crew is ${minimumCrew}, and the ship has only ${crew}.`;
  return [warning('CREW_SHORT', 'SSD', message, { part: 'data-table' })];
};

/** Damage takes the first box, which is the best. `way` is the sign of each step along the track. */
const TRACKS = [
  { key: 'sensor', name: 'sensor', way: -1 },
  { key: 'scanner', name: 'scanner', way: 1 },
  { key: 'damageControl', name: 'damage-control', way: -1 },
] as const;

const tracksRunFromTheBest: Rule = ({ blueprint }) =>
  TRACKS.flatMap(({ key, name, way }) => {
    const track = blueprint[key];
    if (track.every((rating, at) => way * (rating - (track[at - 1] ?? rating)) >= 0)) return [];
    const inOrder = track.toSorted((a, b) => way * (a - b));
    const message = `The ${name} track reads ${track.join(' ')}, but damage should only ${way > 0 ? 'raise' : 'lower'} it.`;
    const mend = fix(`Make it ${inOrder.join(' ')}`, (draft) => (draft.blueprint[key] = [...inOrder]));
    return [warning('TRACK_ORDER', 'SSD', message, { part: 'tracks', fixes: [mend] })];
  });

export const HULL_RULES = [
  inService,
  refitsInService,
  refitsInOrder,
  refitsTakenOnce,
  xTechnologyInService,
  xCargoInService,
  knownParts,
  withinBoxLimits,
  weaponsHaveArcs,
  hasTheEssentials,
  crewAddsUp,
  tracksRunFromTheBest,
];
