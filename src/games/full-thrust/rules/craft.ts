import { upperFirst } from 'es-toolkit';
import { error, warning } from '../../../core/finding';
import { plural } from '../../../core/words';
import { changeSquadron, changeWing, fillHangar, fillRack, removeCraft, removeWings } from '../editing/loadout';
import type { Build } from '../ship/build';
import type { FittedPart, FittedSquadron, FittedWing } from '../ship/details';
import { countOf, inSentence, partsOf } from '../ship/parts';
import { GUNBOATS, SQUADRON, WING_MODS, WING_TYPES } from '../tables/craft';
import { lookUp } from '../tables/kind';
import { at, fix, the, type ShipFinding, type ShipFix } from './rule';

const NOT_FOR_LIGHT_WINGS = ['heavy', 'longRange'];

const theWing = (wing: FittedWing): string => `${the(wing)} wing`;
const theSquadron = ({ name }: FittedSquadron): string => `the squadron of ${name}`;
const landing = ({ id }: { id: string }): ShipFix => fix('Leave it behind', (draft) => removeCraft(draft, id));

/** The rows of hangars or racks, each with how many wings or squadrons name it. */
function berths(bays: FittedPart[], craft: { at?: string; quantity: number }[]): { bay: FittedPart; aboard: number }[] {
  const aboard = new Map<string | undefined, number>();
  for (const each of craft) aboard.set(each.at, (aboard.get(each.at) ?? 0) + each.quantity);
  return bays.map((bay) => ({ bay, aboard: aboard.get(bay.id) ?? 0 }));
}

function hangars(ship: Build): ReturnType<typeof berths> {
  return berths(
    partsOf(ship, 'hangar'),
    ship.wings.map(({ hangar, quantity }) => ({ at: hangar, quantity })),
  );
}

function racks(ship: Build): ReturnType<typeof berths> {
  return berths(
    partsOf(ship, 'gunboatRack'),
    ship.squadrons.map(({ rack }) => ({ at: rack, quantity: 1 })),
  );
}

function withRoom(rows: ReturnType<typeof berths>): FittedPart | undefined {
  return rows.find(({ bay, aboard }) => aboard < bay.quantity)?.bay;
}

export function overFighters(ship: Build): ShipFinding[] {
  const [wings, places] = [countOf(ship.wings), countOf(partsOf(ship, 'hangar'))];
  if (wings <= places) return [];
  const trim = fix(`Leave ${plural(wings - places, 'wing')} behind`, (draft) =>
    removeWings(draft, () => true, wings - places),
  );
  const message = `The ship has ${plural(wings, 'wing')} and ${plural(places, 'hangar')}.`;
  return [error('OVERFIGHTERS', ship.construction.cite('13.12'), message, at(ship.wings.at(-1)?.id, trim))];
}

export function wingsInHangars(ship: Build): ShipFinding[] {
  const rule = ship.construction.cite('13.12');
  const rows = hangars(ship);
  const [ids, free] = [new Set(rows.map(({ bay }) => bay.id)), withRoom(rows)];
  const move = (wing: FittedWing | undefined): ShipFix | undefined =>
    free &&
    wing &&
    fix('Move it to a free hangar', (draft) => changeWing(draft, wing.id, (each) => (each.hangar = free.id)));
  const lost = ship.wings.filter(({ hangar }) => hangar !== undefined && !ids.has(hangar));
  // With one row of hangars, `overFighters` says the same.
  const crowded = rows.length > 1 ? rows.filter(({ bay, aboard }) => aboard > bay.quantity) : [];
  return [
    ...lost.map((wing) =>
      error(
        'UNKNOWNFIGHTERHANGAR',
        rule,
        `The hangar of ${theWing(wing)} is not on this ship.`,
        at(wing.id, move(wing), landing(wing)),
      ),
    ),
    ...crowded.map(({ bay, aboard }) => {
      const excess = aboard - bay.quantity;
      const trim = fix(`Leave ${plural(excess, 'wing')} behind`, (draft) =>
        removeWings(draft, (wing) => wing.hangar === bay.id, excess),
      );
      const last = ship.wings.findLast((wing) => wing.hangar === bay.id);
      const message = `${aboard} wings are assigned to ${plural(bay.quantity, inSentence(bay.name))}.`;
      return error('DUPLICATEFIGHTERHANGAR', rule, message, at(bay.id, last?.quantity === 1 && move(last), trim));
    }),
  ];
}

export function emptyHangars(ship: Build): ShipFinding[] {
  const everyWingHasOne = ship.wings.every(({ hangar }) => hangar !== undefined);
  return [...(everyWingHasOne ? hangars(ship) : []), ...racks(ship)]
    .filter(({ bay, aboard }) => aboard < bay.quantity)
    .map(({ bay, aboard }) => {
      const fill = fix('Fill it', (draft) => (bay.kind === 'hangar' ? fillHangar : fillRack)(draft, bay));
      const message = `Nothing is carried in ${plural(bay.quantity - aboard, inSentence(bay.name))}.`;
      return warning('EMPTYHANGAR', ship.construction.cite('13.12'), message, at(bay.id, fill));
    });
}

export function rackNotRobot(ship: Build): ShipFinding[] {
  const robotRacks = new Set<string | undefined>(
    partsOf(ship, 'hangar').flatMap(({ id, variant }) => (variant === 'rack' ? id : [])),
  );
  return ship.wings
    .filter(({ hangar, mods }) => robotRacks.has(hangar) && !mods.includes('robot'))
    .map((wing) => {
      const convert = fix('Make it a robot wing', (draft) =>
        changeWing(draft, wing.id, ({ mods }) => mods.push('robot')),
      );
      return error(
        'RACKNOTROBOT',
        'Continuum 13.12',
        `A fighter rack takes only robots, and ${theWing(wing)} has pilots.`,
        at(wing.id, convert),
      );
    });
}

function withoutMods(wing: FittedWing, mods: string[]): ShipFix {
  return fix(`Drop ${mods.map((mod) => `“${lookUp(WING_MODS, mod) ?? mod}”`).join(', ')}`, (draft) =>
    changeWing(draft, wing.id, (each) => (each.mods = each.mods.filter((mod) => !mods.includes(mod)))),
  );
}

export function badLightMod({ wings }: Build): ShipFinding[] {
  return wings.flatMap((wing) => {
    const barred = wing.mods.filter((mod) => NOT_FOR_LIGHT_WINGS.includes(mod));
    if (!lookUp(WING_TYPES, wing.type)?.light || barred.length === 0) return [];
    const message = 'A light wing cannot be heavy or long-range.';
    return [error('BADLIGHTMOD', 'Continuum 8.15', message, at(wing.id, withoutMods(wing, barred)))];
  });
}

export function wingsOfEdition({ wings, construction }: Build): ShipFinding[] {
  const { types, mods } = construction.wings;
  return wings.flatMap((wing) => {
    const foreign = wing.mods.filter((mod) => lookUp(mods, mod) === undefined);
    const offered = lookUp(types, wing.type) !== undefined;
    if (offered && foreign.length === 0) return [];
    const known = lookUp(WING_TYPES, wing.type) && foreign.every((mod) => lookUp(WING_MODS, mod));
    const standard =
      'standard' in types &&
      fix('Make it a standard wing', (draft) => changeWing(draft, wing.id, (each) => (each.type = 'standard')));
    const place = at(wing.id, offered ? withoutMods(wing, foreign) : standard, landing(wing));
    const message = `${construction.name} rules have nothing like ${theWing(wing)}${known ? '' : ', and what is unknown adds no points'}.`;
    return [error(known ? 'NOTINEDITION' : 'UNKNOWNSYSTEM', construction.cite('8.15'), message, place)];
  });
}

export function squadronsOfEdition({ squadrons, construction }: Build): ShipFinding[] {
  return squadrons.map((squadron) =>
    error(
      'NOTINEDITION',
      construction.cite('9'),
      `${construction.name} rules have no gunboats.`,
      at(squadron.id, landing(squadron)),
    ),
  );
}

export function gunboats(ship: Build): ShipFinding[] {
  const rows = racks(ship);
  const [ids, free] = [new Set(rows.map(({ bay }) => bay.id)), withRoom(rows)];
  return ship.squadrons.flatMap((squadron) => {
    const { id, boats, ftl, rack } = squadron;
    const change = (label: string, changed: Parameters<typeof changeSquadron>[2]): ShipFix =>
      fix(label, (draft) => changeSquadron(draft, id, changed));
    const toRack = free && change('Put it on a free rack', (each) => (each.rack = free.id));
    const unknown = boats.find((boat) => !lookUp(GUNBOATS, boat));
    const faults: [broken: boolean, code: string, fault: string, ...fixes: (ShipFix | undefined)[]][] = [
      [
        boats.length > SQUADRON.boats,
        'OVERGUNBOATS',
        `is over the limit of ${SQUADRON.boats}`,
        change(`Keep ${SQUADRON.boats} boats`, (each) => each.boats.splice(SQUADRON.boats)),
      ],
      [
        ftl && rack !== undefined,
        'FTLONRACK',
        'has FTL, so it cannot ride on a rack',
        change('Take it off the rack', (each) => delete each.rack),
        change('Take out its FTL', (each) => (each.ftl = false)),
      ],
      [
        !ftl && rack === undefined,
        'GUNBOATSQUADRONNORACK',
        'has neither a rack nor FTL',
        toRack,
        change('Give it FTL', (each) => (each.ftl = true)),
      ],
      [
        !ftl && rack !== undefined && !ids.has(rack),
        'UNKNOWNGUNBOATRACK',
        'names a rack that is not on this ship',
        toRack,
        landing(squadron),
      ],
      [
        unknown !== undefined,
        'UNKNOWNSYSTEM',
        `has a boat of the unknown type “${unknown}”, which adds no points`,
        landing(squadron),
      ],
    ];
    return faults
      .filter(([broken]) => broken)
      .map(([, code, fault, ...fixes]) =>
        error(code, 'Continuum 9.1', `${upperFirst(theSquadron(squadron))} ${fault}.`, at(id, ...fixes)),
      );
  });
}

export function crowdedRacks(ship: Build): ShipFinding[] {
  return racks(ship)
    .filter(({ bay, aboard }) => aboard > bay.quantity)
    .map(({ bay, aboard }) => {
      const extra = ship.squadrons.filter(({ rack }) => rack === bay.id).slice(bay.quantity);
      const trim = fix(`Leave ${plural(extra.length, 'squadron')} behind`, (draft) =>
        extra.forEach(({ id }) => removeCraft(draft, id)),
      );
      const message = `${aboard} squadrons are assigned to ${plural(bay.quantity, 'rack')}.`;
      return error('DUPLICATEGUNBOATRACK', 'Continuum 9.1', message, at(bay.id, trim));
    });
}
