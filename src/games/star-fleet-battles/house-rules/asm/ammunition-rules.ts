import { groupBy, memoize, remove } from 'es-toolkit';
import { larger, showMixed } from '../../../../core/exact';
import { error, warning } from '../../../../core/finding';
import { listedBriefly, plural } from '../../../../core/words';
import { buyMissile, changeMissile, sellMissile } from '../../editing/edits';
import { buyOakdisc, fix, shuttlesAboard, switchOn, type Checked, type Rule } from '../../rules/rule';
import type { Asm, Drone, SfbFinding, SfbFix } from '../../schema';
import { WEAPON_STATUSES } from '../../tables/commanders-options';
import { DRONE_TYPES } from '../../tables/drones';
import { SWITCHES } from '../../tables/switches';
import { CARGO, isOnShip, tradedRackId, type Launcher, type Missile } from './launchers';
import { newAsm, speedAt } from './missile';
import { fighterFindings, missileFindings, type MissileFinding } from './missile-rules';
import { crewSpaces, isPrepared, packsLoadedAtStart, statusOf } from './readiness';
import { MOST } from './tables';
import { tradedDronesPlanned } from './traded-drones';

const alter = (label: string, missile: Missile, change: (asm: Asm) => unknown): SfbFix =>
  fix(label, ({ loadout }) => changeMissile(loadout, missile, change));

function labelsOf(missiles: readonly Missile[]): string {
  return listedBriefly(missiles.map(({ label }) => label));
}

/** What is wrong with each of these missiles by itself, as one finding about the ship that carries them. */
function aboard(missiles: Missile[], finding: MissileFinding): SfbFinding {
  return {
    ...finding,
    message: `${missiles.length > 1 ? 'ASMs' : 'ASM'} ${labelsOf(missiles)}: ${finding.message}`,
    part: missiles[0]?.id,
    fixes: finding.fixes?.map(({ label, apply }) =>
      fix(label, ({ loadout, rules }) =>
        missiles.forEach((missile) => changeMissile(loadout, missile, (asm) => apply({ asm, rules }))),
      ),
    ),
  };
}

function technologyFindings({ x }: Asm, launcher: Launcher): MissileFinding[] {
  if (!x || launcher.x || launcher.kind === 'cargo') return [];
  const [rule, needs] = launcher.fighter ? ['XFD?.7', 'an X-fighter'] : ['XFD?.0', 'an X-ship'];
  const ordinary = { label: 'Make it an ordinary ASM', apply: ({ asm }: { asm: Asm }) => void (asm.x = false) };
  return [error('ASM_X_LAUNCHER', rule, `An X-ASM needs ${needs}.`, { fixes: [ordinary] })];
}

const missilesAreLegal: Rule = ({ details, rules }) => {
  const ownFindings = memoize((asm: Asm) => missileFindings(asm, rules));
  const found = details.launchers.flatMap((launcher) =>
    launcher.missiles.flatMap((missile) =>
      [
        ...ownFindings(missile.asm),
        ...technologyFindings(missile.asm, launcher),
        ...(launcher.fighter ? fighterFindings(missile.asm, launcher.fighter) : []),
      ].map((finding) => ({ missile, finding })),
    ),
  );
  // Equal missiles have equal faults, which one click should mend.
  return Object.values(groupBy(found, ({ missile, finding }) => JSON.stringify([missile.asm, finding]))).flatMap(
    (alike) =>
      alike[0]
        ? aboard(
            alike.map(({ missile }) => missile),
            alike[0].finding,
          )
        : [],
  );
};

const oneMissileOnEachLink: Rule = ({ details }) =>
  details.launchers
    .filter(({ kind }) => kind === 'link')
    .flatMap(({ id, name, x, missiles: [first, ...more] }): SfbFinding[] => {
      if (!first) {
        const buy = fix('Buy a light ASM for it', ({ loadout }) =>
          buyMissile(loadout, id, newAsm({ frame: 'light', x })),
        );
        return [
          warning('LINK_EMPTY', 'G?.111', `${name} is empty: its ASM is bought separately.`, {
            part: id,
            fixes: [buy],
          }),
        ];
      }
      if (more.length === 0) return [];
      const sell = fix('Keep one', ({ loadout }) => more.forEach((missile) => sellMissile(loadout, missile.id)));
      return [
        error('LINK_ONE_ASM', 'G?.131', `${name} takes one ASM, and has ${more.length + 1}.`, {
          part: id,
          fixes: [sell],
        }),
      ];
    });

/** Each takes the place of a special shuttle. */
function mostPrepared(ship: Pick<Checked, 'blueprint' | 'details'>): number {
  return Math.min(MOST.prepared, shuttlesAboard(ship));
}

/** How many more ASMs the ship may prepare for a special mission. */
export function roomToPrepare(ship: Pick<Checked, 'blueprint' | 'details' | 'loadout' | 'rules'>): number {
  if (statusOf(ship.rules) < 3) return 0;
  return mostPrepared(ship) - ship.loadout.specialShuttles.length - ship.details.missiles.filter(isPrepared).length;
}

const preparedInPlaceOfShuttles: Rule = (ship) => {
  const { details, loadout, rules } = ship;
  const prepared = details.missiles.filter(isPrepared);
  const last = prepared.at(-1);
  if (!last) return [];
  const stand = (those: Missile[]): SfbFix =>
    fix(`Load ${labelsOf(those)} during play`, (draft) =>
      those.forEach((missile) => changeMissile(draft.loadout, missile, (asm) => (asm.prepared = false))),
    );
  if (statusOf(rules) < 3) {
    const status = rules.surprised ? 'the ship is surprised' : `this is ${WEAPON_STATUSES[rules.weaponStatus].name}`;
    const message = `A special ASM is ready at the start only at WS-III, and ${status}, so ${labelsOf(prepared)} must be loaded during play.`;
    return [warning('ASM_PREPARED_STATUS', 'FD?.66', message, { part: last.id, fixes: [stand(prepared)] })];
  }
  const excess = -roomToPrepare(ship);
  if (excess <= 0) return [];
  const shuttles = loadout.specialShuttles.length;
  const fewer = fix(`Give up ${plural(excess, 'special shuttle')}`, (draft) =>
    draft.loadout.specialShuttles.splice(-excess),
  );
  const message = `${plural(prepared.length, 'special ASM')} and ${plural(shuttles, 'special shuttle')} are prepared, and ${mostPrepared(ship) || 'none'} may be in all.`;
  const fixes = [...(shuttles >= excess ? [fewer] : []), stand(prepared.slice(-excess))];
  return [error('ASM_PREPARED', 'FD?.66', message, { part: last.id, fixes })];
};

const sparePacksAreInUse: Rule = ({ details, loadout, rules }) => {
  if (!Object.values(loadout.sparePacks).some(Boolean)) return [];
  const none = fix('Carry none', (draft) => (draft.loadout.sparePacks = {}));
  const off = (['antiShipMissiles', 'packs'] as const).find((key) => !rules[key]);
  if (off) {
    const message = `Spare packs need a rule that is switched off: ${SWITCHES[off].name}.`;
    return [error('ASM_OPTIONAL_OFF', 'FD?.65', message, { part: 'asm-stores', fixes: [switchOn(off), none] })];
  }
  if (details.launchers.some(({ kind }) => kind === 'launcher')) return [];
  const message = 'It has spare packs, and no launcher in whose storage to load them.';
  return [warning('ASM_PACKS_UNUSABLE', 'FD?.655, FD?.75', message, { part: 'asm-stores', fixes: [none] })];
};

/** Loads go only onto an ASM in a launcher's storage. */
const cargoIsBare: Rule = ({ details }) => {
  const loaded = details.missiles.filter(({ launcher, asm }) => launcher === CARGO && asm.load.length > 0);
  if (loaded.length === 0) return [];
  const fixes = [{ label: 'Ship it bare', apply: ({ asm }: { asm: Asm }) => void (asm.load = []) }];
  const message =
    'Nothing is loaded onto an ASM in the hold, nor launched from there, so its load is of no use in this battle.';
  return [aboard(loaded, warning('ASM_CARGO_LOAD', 'FD?.54, FD?.655', message, { fixes }))];
};

function readyFixes(missile: Missile, ship: Checked): SfbFix[] {
  const canPrepare = crewSpaces(missile) > 0 && roomToPrepare(ship) > 0;
  const prepare = alter('Prepare it in place of a special shuttle', missile, (asm) => (asm.prepared = true));
  return [...(canPrepare ? [prepare] : []), alter(`Leave ${missile.label} bare`, missile, (asm) => (asm.load = []))];
}

/** Nothing is loaded onto an ASM once it is in its launcher, and a link has no storage. */
const loadsCanBeFinished: Rule = (ship) =>
  ship.details.launchers
    .filter(isOnShip)
    .flatMap(({ missiles }) => missiles)
    .filter(({ loadedAfter }) => loadedAfter === undefined)
    .map((missile) => {
      const extras = { part: missile.id, fixes: readyFixes(missile, ship) };
      if (!missile.inLauncher) {
        return warning(
          'ASM_NO_DECK_CREW',
          'FD?.646',
          `ASM ${missile.label} waits for a deck crew, and the ship has none.`,
          extras,
        );
      }
      const lacks =
        crewSpaces(missile) > 0
          ? 'is not a prepared special ASM'
          : `may start with only ${plural(packsLoadedAtStart(ship.rules), 'pack')}`;
      const message = `ASM ${missile.label} ${lacks}, and nothing can be loaded onto it on its link.`;
      const reading = 'A mech link counts as a launcher that has no storage.';
      return error('LINK_LOAD', 'FD?.655, FD?.6551', message, { ...extras, reading });
    });

const launchersStartLoaded: Rule = (ship) =>
  ship.details.launchers.flatMap((launcher) => {
    const { kind, name, missiles } = launcher;
    const [first] = missiles;
    if (kind !== 'launcher' || ship.rules.surprised || !first) return [];
    const drones = tradedDronesPlanned(launcher, ship.details, ship.rules);
    if ([...missiles, ...drones].some(({ inLauncher }) => inLauncher)) return [];
    const message = `${name} starts empty, for none of its missiles has its whole load at ${WEAPON_STATUSES[ship.rules.weaponStatus].name}.`;
    return [warning('ASM_NOT_READY', 'FD?.6551', message, { part: first.id, fixes: readyFixes(first, ship) })];
  });

/** Launchers may take turns, so each missile is judged by itself. */
const powerSuffices: Rule = ({ blueprint, details: { launchers, power } }) => {
  const most = power.total;
  const greedy = launchers
    .filter(isOnShip)
    .flatMap(({ missiles }) => missiles)
    .filter(({ figures }) => figures.energy.gt(most));
  if (blueprint.paperSheet || greedy.length === 0) return [];
  const asked = showMixed(greedy.map(({ figures }) => figures.energy).reduce(larger));
  const message = `Priming one takes up to ${asked} energy, and the whole ship makes ${most} in a turn. The rest must come from batteries, or be held in a launcher from earlier turns.`;
  const slow = ({ asm }: { asm: Asm }): void => {
    asm.speed = Math.min(asm.speed ?? Infinity, speedAt(asm, most));
    delete asm.spareEnergy;
  };
  const fixes = [{ label: 'Plan less energy', apply: slow }];
  return [aboard(greedy, warning('ASM_POWER', 'FD?.21', message, { fixes }))];
};

const channelsSuffice: Rule = (ship) => {
  const { channels } = ship.details;
  if (channels.needed <= channels.rating) return [];
  const message = `The ASMs ready at the start take ${plural(channels.needed, 'control channel')}, and the ship has ${channels.rating}.`;
  const reading = 'We count the missiles in launchers and those prepared. A launcher earns the full sensor rating.';
  return [warning('ASM_CHANNELS', 'F3.21, FD?.635, FD?.641, FD?.644', message, { reading, fixes: buyOakdisc(ship) })];
};

/** FD?.224a and XFD?.224A. */
function launcherFires({ type }: Drone, x: boolean): boolean {
  return DRONE_TYPES[type].spaces === 2 || (x && type === 'VIII');
}

const tradesAreAllowed: Rule = ({ details, rules }) =>
  details.launchers.flatMap(({ id, name, x, trades }): SfbFinding[] => {
    if (trades.length === 0) return [];
    const given = new Set(trades.map(({ missile }) => missile));
    const back = fix('Take the ASMs back', ({ loadout }) =>
      remove(loadout.droneTrades, ({ missile }) => given.has(missile)),
    );
    if (!rules.launchersFireDrones) {
      const fixes = [switchOn('launchersFireDrones'), back];
      return [error('ASM_DRONES_OFF', 'FD?.224', `${name} cannot load or fire drones.`, { part: id, fixes })];
    }
    const wrong = trades.flatMap(({ drones }) => drones).find((drone) => !launcherFires(drone, x));
    if (!wrong) return [];
    const message = `${name} fires two-space drones${x ? ' and type VIII' : ''}, not type ${wrong.type}.`;
    return [
      error('ASM_DRONE_TYPE', x ? 'XFD?.224A' : 'FD?.224a, FD?.2241a', message, {
        part: tradedRackId(id),
        fixes: [back],
      }),
    ];
  });

export const ASM_AMMUNITION_RULES = [
  missilesAreLegal,
  oneMissileOnEachLink,
  preparedInPlaceOfShuttles,
  sparePacksAreInUse,
  cargoIsBare,
  loadsCanBeFinished,
  launchersStartLoaded,
  powerSuffices,
  channelsSuffice,
  tradesAreAllowed,
];
