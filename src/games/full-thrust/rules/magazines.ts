import { omit, pick, sum, upperFirst } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { showRoom } from '../../../core/holder';
import { listed } from '../../../core/words';
import { setLoad, stowAndResize } from '../editing/loadout';
import { addPart, changePart } from '../editing/parts';
import { MOST } from '../schema';
import type { Build } from '../ship/build';
import type { FittedPart } from '../ship/details';
import type { Construction } from '../ship/editions/construction';
import { inSentence, partsOf } from '../ship/parts';
import { capacityFor, roomForUsual, roundsIn, toppedUp, trimmed } from '../ship/stowage';
import { HOUSE_RULES } from '../tables/house-systems';
import { lookUp } from '../tables/kind';
import { MUNITIONS } from '../tables/munitions';
import { at, fix, removal, the, type ShipFinding, type ShipFix } from './rule';

const FEEDS = [
  ['salvoLauncher', 'magazine'],
  ['boardingTorpedoLauncher', 'boardingTorpedoMagazine'],
] as const;
const LEAST_MINES = 2;
const SECTIONS = { mineLayer: '6.10', boardingTorpedoMagazine: '5.18' };

function feedFrom(launcher: FittedPart, kind: string, magazine: FittedPart | undefined): ShipFix {
  return fix(magazine ? `Feed it from ${the(magazine)}` : 'Add a magazine', (draft) =>
    changePart(draft, launcher.id, { link: magazine?.id ?? addPart(draft, { kind }) }),
  );
}

export function feeds(ship: Build): ShipFinding[] {
  return FEEDS.filter((kinds) => partsOf(ship, ...kinds).length > 0).flatMap(([launcherKind, magazineKind]) => {
    const rule = ship.construction.cite(lookUp(SECTIONS, magazineKind) ?? '6.6');
    const [launchers, magazines] = [partsOf(ship, launcherKind), partsOf(ship, magazineKind)];
    const ids = new Set<string | undefined>(magazines.map(({ id }) => id));
    const fed = new Set(launchers.map(({ part }) => part.link));
    const unfed = launchers.filter(({ part }) => !ids.has(part.link));
    const idle = unfed.length > 0 ? [] : magazines.filter(({ id }) => !fed.has(id));
    return [
      ...unfed.map((launcher) => {
        const place = at(launcher.id, feedFrom(launcher, magazineKind, magazines[0]));
        return launcher.part.link === undefined
          ? warning('NOMAGAZINE', rule, `No magazine feeds ${the(launcher)}.`, place)
          : error(
              'BADMAGAZINEPAIRING',
              rule,
              `${upperFirst(the(launcher))} draws on “${launcher.part.link}”, which is not a magazine of its kind.`,
              place,
            );
      }),
      ...idle.map((magazine) => {
        const add = fix('Add a launcher', (draft) => addPart(draft, { kind: launcherKind, link: magazine.id }));
        return warning(
          'NOLAUNCHER',
          rule,
          `No launcher draws on ${the(magazine)}.`,
          at(magazine.id, add, removal(magazine)),
        );
      }),
    ];
  });
}

/** The rule that this store comes from. */
function ruleOf({ entry, kind }: FittedPart, construction: Construction): string {
  return entry?.houseRule ? HOUSE_RULES[entry.houseRule] : construction.cite(lookUp(SECTIONS, kind) ?? '6.6');
}

export function overloaded({ stores, construction }: Build): ShipFinding[] {
  return stores
    .filter(({ used, room }) => used > room)
    .map((store) => {
      const { part, used, room, unit } = store;
      const fixes = [
        fix(`Enlarge it to ${showRoom(used, unit)}`, (draft) =>
          changePart(draft, part.id, { capacity: capacityFor(store, used) }),
        ),
        fix('Unload what does not fit', (draft) => setLoad(draft, part.id, trimmed(store))),
      ];
      const message = `There is room for ${showRoom(room, unit)} in ${the(part)}, and the load is ${used}.`;
      return error('OVERLOADED', ruleOf(part, construction), message, at(part.id, ...fixes));
    });
}

/** Room in a store is paid for, whether or not it is filled. */
export function partLoaded({ stores, construction }: Build): ShipFinding[] {
  return stores
    .filter((store) => roomForUsual(store) > 0)
    .map((store) => {
      const { part, used, room, unit } = store;
      const fixes = [
        fix('Fill it', (draft) => setLoad(draft, part.id, toppedUp(store))),
        (used > 0 || part.entry?.capacity?.usual === 0) &&
          fix('Shrink it to its load', (draft) => changePart(draft, part.id, { capacity: capacityFor(store, used) })),
      ];
      const message = `There is room for ${showRoom(room, unit)} in ${the(part)}, and ${used > 0 ? `the load is only ${used}` : 'nothing is loaded'}.`;
      return warning('PARTLOADED', ruleOf(part, construction), message, at(part.id, ...fixes));
    });
}

export function wrongRounds({ stores, construction }: Build): ShipFinding[] {
  return stores.flatMap(({ part, takes, load }) => {
    const wrong = roundsIn(omit(load, takes)).map(([munition]) => inSentence(MUNITIONS[munition].name));
    if (wrong.length === 0) return [];
    const unload = fix('Unload them', (draft) => setLoad(draft, part.id, pick(load, takes)));
    const message = `In this edition, ${the(part)} takes no ${listed(wrong, 'or')}.`;
    return [error('BADLOAD', ruleOf(part, construction), message, at(part.id, unload))];
  });
}

export function mixedStages({ stores }: Build): ShipFinding[] {
  return stores
    .filter(({ load }) => load.twoStageSalvo && roundsIn(load).length > 1)
    .map(({ part, load, room }) => {
      const twoStageSalvo = Math.min(MOST.rounds, Math.floor(room / MUNITIONS.twoStageSalvo.room));
      const fixes = [
        fix('Load only two-stage salvos', (draft) => setLoad(draft, part.id, { twoStageSalvo })),
        fix('Unload the two-stage salvos', (draft) => setLoad(draft, part.id, omit(load, ['twoStageSalvo']))),
      ];
      return error(
        'MIXEDSTAGES',
        'Continuum 6.6',
        'Two-stage salvos cannot share a magazine with others.',
        at(part.id, ...fixes),
      );
    });
}

export function fewMines({ stores }: Build): ShipFinding[] {
  return stores.flatMap((store) => {
    const { part, load, room, used } = store;
    const mines = sum(Object.values(load));
    if (part.kind !== 'mineLayer' || mines >= LEAST_MINES) return [];
    const more = Math.max(LEAST_MINES - mines, room - used);
    const fill = fix('Top it up with standard mines', (draft) =>
      stowAndResize(draft, store, 'mine', (load.mine ?? 0) + more),
    );
    return [
      error(
        'FEWMINES',
        'Continuum 6.10',
        `A minelayer holds at least ${LEAST_MINES} mines, and this one has ${mines}.`,
        {
          ...at(part.id, fill),
          reading: 'Advanced mines count toward the least load.',
        },
      ),
    ];
  });
}
