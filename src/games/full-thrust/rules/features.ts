import { sumBy } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { setEdition } from '../editing/edition';
import { MOST, type Blueprint } from '../schema';
import type { Build } from '../ship/build';
import { FRAME } from '../ship/details';
import type { Feature } from '../ship/editions/construction';
import { lookUp } from '../tables/kind';
import { RACE_NAMES } from '../tables/races';
import { at, fix, type ShipFinding } from './rule';

interface Use {
  what: string;
  part: string;
  /** It is moot in an edition that lacks this too. */
  within?: Feature;
  isUsed(blueprint: Blueprint): boolean;
  remedy: string;
  undo(blueprint: Blueprint): unknown;
}

function mergeLayers(blueprint: Blueprint): void {
  const boxes = (kind: 'plain' | 'regenerating'): number =>
    Math.min(
      MOST.armour,
      sumBy(blueprint.armour, (layer) => layer[kind]),
    );
  blueprint.armour = [{ plain: boxes('plain'), regenerating: boxes('regenerating') }];
}

const USES = {
  hullRows: {
    what: 'a hull of other than four rows',
    part: FRAME.hull,
    within: 'hullBoxes',
    isUsed: ({ hull }) => hull.rows !== 4,
    remedy: 'Use four rows',
    undo: ({ hull }) => (hull.rows = 4),
  },
  stealth: {
    what: 'a stealth hull',
    part: FRAME.hull,
    isUsed: ({ hull }) => hull.stealth > 0,
    remedy: 'Take out the stealth',
    undo: ({ hull }) => (hull.stealth = 0),
  },
  streamlining: {
    what: 'streamlining',
    part: FRAME.hull,
    isUsed: ({ hull }) => hull.streamlining !== 'none',
    remedy: 'Take out the streamlining',
    undo: ({ hull }) => (hull.streamlining = 'none'),
  },
  flawed: {
    what: 'a flawed design',
    part: FRAME.hull,
    isUsed: ({ flawed }) => flawed,
    remedy: 'Make it a sound design',
    undo: (blueprint) => (blueprint.flawed = false),
  },
  orientation: {
    what: 'beta arcs',
    part: FRAME.hull,
    isUsed: ({ orientation }) => orientation === 'beta',
    remedy: 'Use the usual arcs',
    undo: (blueprint) => (blueprint.orientation = 'alpha'),
  },
  civilian: {
    what: 'a civilian crew',
    part: FRAME.hull,
    isUsed: ({ civilian }) => civilian,
    remedy: 'Make it a warship',
    undo: (blueprint) => (blueprint.civilian = false),
  },
  sections: {
    what: 'sections',
    part: FRAME.hull,
    isUsed: ({ section }) => section !== undefined,
    remedy: 'Make it a whole ship',
    undo: (blueprint) => delete blueprint.section,
  },
  armour: {
    what: 'armour',
    part: FRAME.armour,
    isUsed: ({ armour }) => armour.some(({ plain, regenerating }) => plain + regenerating > 0),
    remedy: 'Take off the armour',
    undo: (blueprint) => (blueprint.armour = []),
  },
  layers: {
    what: 'layered armour',
    part: FRAME.armour,
    within: 'armour',
    isUsed: ({ armour }) => armour.slice(1).some(({ plain, regenerating }) => plain + regenerating > 0),
    remedy: 'Make it one layer',
    undo: mergeLayers,
  },
  regenerating: {
    what: 'regenerating armour',
    part: FRAME.armour,
    within: 'armour',
    isUsed: ({ armour }) => armour.some(({ regenerating }) => regenerating > 0),
    remedy: 'Make it plain armour',
    undo: (blueprint) =>
      (blueprint.armour = blueprint.armour.map(({ plain, regenerating }) => ({
        plain: Math.min(MOST.armour, plain + regenerating),
        regenerating: 0,
      }))),
  },
  advancedDrive: {
    what: 'an advanced drive',
    part: FRAME.drive,
    within: 'thrust',
    isUsed: ({ drive }) => drive.advanced,
    remedy: 'Fit an ordinary drive',
    undo: ({ drive }) => (drive.advanced = false),
  },
  advancedFtl: {
    what: 'an advanced FTL drive',
    part: FRAME.ftl,
    isUsed: ({ ftl }) => ftl?.advanced === true,
    remedy: 'Fit an ordinary FTL drive',
    undo: ({ ftl }) => ftl && (ftl.advanced = false),
  },
  tow: {
    what: 'a towing drive',
    part: FRAME.ftl,
    isUsed: ({ ftl }) => (ftl?.tow ?? 0) > 0,
    remedy: 'Tow nothing',
    undo: ({ ftl }) => ftl && (ftl.tow = 0),
  },
} satisfies Partial<Record<Feature, Use>>;

type Used = keyof typeof USES;

function barredUses(ship: Build, features: Used[], code: string, rule: string, who: string): ShipFinding[] {
  return features.flatMap((feature) => {
    const use: Use = USES[feature];
    if (!use.isUsed(ship.blueprint) || (use.within && !ship.construction.features.includes(use.within))) return [];
    const remedy = fix(use.remedy, ({ blueprint }) => use.undo(blueprint));
    return [error(code, rule, `${who} ships cannot have ${use.what}.`, at(use.part, remedy))];
  });
}

export function featuresOfEdition(ship: Build): ShipFinding[] {
  const { construction } = ship;
  const lacking = (Object.keys(USES) as Used[]).filter((feature) => !construction.features.includes(feature));
  return barredUses(ship, lacking, 'NOTINEDITION', construction.cite('13'), construction.name);
}

/** In the Fleet Books, layered armour is Phalon and the advanced drive is Kra'Vak. */
const BARRED_TO: Record<string, Used[]> = {
  'human fleet-book': ['layers', 'advancedDrive'],
  'kravak fleet-book': ['layers'],
  'kravak continuum': ['advancedFtl'],
};

export function featuresOfRace(ship: Build): ShipFinding[] {
  const { race, edition } = ship.blueprint;
  const barred = lookUp(BARRED_TO, `${race} ${edition}`) ?? [];
  return race ? barredUses(ship, barred, 'NOTFORRACE', 'Races', RACE_NAMES[race]) : [];
}

export function kravakDrive({ blueprint: { race, drive } }: Build): ShipFinding[] {
  if (race !== 'kravak' || drive.advanced || drive.thrust === 0) return [];
  const fit = fix('Fit an advanced drive', ({ blueprint }) => (blueprint.drive.advanced = true));
  return [error('NOTFORRACE', "Fleet Book 2, Kra'Vak", "A Kra'Vak ship has an advanced drive.", at(FRAME.drive, fit))];
}

export function savaskuEdition({ blueprint: { edition }, construction }: Build): ShipFinding[] {
  if (edition !== 'second') return [];
  const move = fix('Make it a Fleet Book design', (draft) => setEdition(draft, 'fleet-book'));
  const message = "Sa'Vasku ships are built by Fleet Book 2, at about twice the 2nd edition's scale.";
  return [warning('NOTINEDITION', construction.cite(), message, at(FRAME.hull, move))];
}
