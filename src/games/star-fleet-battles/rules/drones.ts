import { showDecimal } from '../../../core/exact';
import { error, warning, type Finding } from '../../../core/finding';
import { isOver } from '../../../core/total';
import { plural } from '../../../core/words';
import { dronesInStores, dronesLike, followYear, type DronesOf } from '../editing/drones';
import { resetRack } from '../editing/edits';
import type { SfbFinding, SfbFix, SfbSpec } from '../schema';
import { firesDrones, misfitsOf, type Rack } from '../ship/racks';
import { spacesOf, type Round } from '../ship/rounds';
import { DRONE_MODULES, SPEED_ERAS, type DroneModuleId } from '../tables/drones';
import { about, fix, type Checked, type Rule } from './rule';

const ONE_SOURCE = 'We have one source for this, so it only warns.';

/** Armor adds up. A second of any other module is paid for, and adds nothing to the drone's figures. */
const withoutRepeats = (modules: readonly DroneModuleId[]): DroneModuleId[] =>
  modules.filter((id, at) => DRONE_MODULES[id].armor !== undefined || modules.indexOf(id) === at);

function repeatedModules<Subject>(round: Round, year: number, dronesOf: DronesOf<Subject>): Finding<Subject>[] {
  const modules = round.drone?.modules ?? [];
  if (modules.length < 2 || withoutRepeats(modules).length === modules.length) return [];
  const apply = (draft: Subject): void => {
    for (const drone of dronesLike(dronesOf(draft), [round], year)) drone.modules = withoutRepeats(modules);
  };
  const message = `A ${round.name} has the same module more than once.`;
  return [warning('DRONE_MODULE_TWICE', 'FD10.5', message, { fixes: [{ label: 'Fit it once', apply }] })];
}

/** What is wrong with a drone wherever it is carried. */
export function droneFindings<Subject>(round: Round, year: number, dronesOf: DronesOf<Subject>): Finding<Subject>[] {
  const { name, drone } = round;
  const findings = repeatedModules(round, year, dronesOf);
  if (drone?.availability === 'unavailable') {
    const message = `A ${name} needs speed ${drone.speed}, which dates from Y${SPEED_ERAS[drone.speed].limited}; this is Y${year}.`;
    const fixes = drone.speed > drone.usualSpeed ? [followYear([round], year, dronesOf)] : [];
    findings.push(error('DRONE_YEAR', 'FD10.65', message, { fixes }));
  }
  if (drone && drone.room > drone.payload) {
    const message = `A ${name} has ${plural(drone.room, 'space')} of modules in ${drone.payload} of payload.`;
    findings.push(error('DRONE_PAYLOAD', 'FD10.5', message));
  }
  const armor = drone?.modules.filter((id) => DRONE_MODULES[id].armor) ?? [];
  if (armor.length > 1 && armor.some((id) => DRONE_MODULES[id].room === 0)) {
    const message = `A ${name} has external armor, which goes with no other armor.`;
    findings.push(warning('DRONE_ARMOR', 'FD12.131', message, { reading: ONE_SOURCE }));
  }
  return findings;
}

/** Back to what came with the ship. */
function restore({ id, kind, name }: Rack): SfbFix {
  if (kind !== 'launcher') return fix(`Reload ${name} with plain drones`, ({ loadout }) => resetRack(loadout, id));
  const launcher = id.slice(0, id.lastIndexOf('/'));
  return fix(`Make ${name} plain type-IVs`, ({ loadout }) => {
    for (const trade of loadout.droneTrades) {
      if (trade.missile.startsWith(`${launcher}/`)) trade.drones = trade.drones.map(() => ({ type: 'IV' }));
    }
  });
}

const noExtraDrones = fix('Buy no extra drones', ({ loadout }) => (loadout.extraDrones = []));

function rackFindings(rack: Rack): SfbFinding[] {
  const { name, load, capacity } = rack;
  const misfits = misfitsOf(rack);
  const spaces = spacesOf(load);
  const holds = `There is room for ${plural(capacity, 'space')} in ${name}, and the load is ${showDecimal(spaces)}.`;
  const findings: SfbFinding[] = [];
  if (misfits.overfull) findings.push(error('RACK_OVERFULL', 'FD3.0', holds));
  if (spaces <= capacity - 1) findings.push(warning('RACK_NOT_FULL', 'FD3.0', holds));
  if (misfits.adds) {
    findings.push(error('RACK_ADDS', 'FD3.7', `There are ADD rounds in ${name}, and only a type-G rack takes them.`));
  }
  if (misfits.notDogfight) {
    findings.push(error('RACK_DOGFIGHT_ONLY', 'FD3.5', `${name} takes only dogfight drones.`));
  }
  if (misfits.dogfight) {
    const message = `The dogfight drones in ${name} belong in racks of types E, G and H.`;
    findings.push(warning('RACK_DOGFIGHT', 'FD3.0', message, { reading: ONE_SOURCE }));
  }
  return findings;
}

const racksTakeTheirLoads: Rule = ({ details }) =>
  details.racks
    .filter(firesDrones)
    .flatMap((rack) => rackFindings(rack).map((finding) => about(rack.id, finding, restore(rack))));

const dronesAreSound: Rule = ({ details, rules }) => {
  const hasXFighters = (rack: Rack): boolean =>
    details.squadrons.some(({ id, fighter }) => id === rack.part && fighter.x);
  const places = [
    ...details.racks.map((rack) => ({ part: rack.id, load: rack.load, mend: restore(rack), x: hasXFighters(rack) })),
    { part: 'extra-drones', load: details.extraDrones, mend: noExtraDrones, x: false },
  ];
  return places.flatMap(({ part, load, mend, x }) =>
    load.flatMap(({ round }) => {
      const findings = droneFindings<SfbSpec>(round, rules.year, ({ loadout }) => dronesInStores(loadout));
      if (round.drone?.x && !details.x && !x)
        findings.push(error('X_DRONE', 'X-technology', `A ${round.name} needs an X-ship.`));
      return findings.map((finding) => about(part, finding, mend));
    }),
  );
};

function sourceFixes(parts: (string | undefined)[], { details }: Checked): SfbFix[] {
  const racks = details.racks.filter(({ id }) => parts.includes(id)).slice(-2);
  return [...racks.map(restore), ...(parts.includes('extra-drones') ? [noExtraDrones] : [])];
}

const withinPercentages: Rule = (ship) =>
  (['restricted', 'limited'] as const).flatMap((key) => {
    const quota = ship.totals[key];
    if (!isOver(quota)) return [];
    const kinds = key === 'limited' ? 'Limited' : 'Restricted and Limited';
    const parts = quota.lines.map(({ part }) => part);
    const message = `The ship has ${plural(quota.value, 'space')} of ${kinds} drones, and may have ${showDecimal(quota.limit ?? 0)}.`;
    return [
      error(`DRONES_${key.toUpperCase()}`, 'FD10.6', message, {
        part: parts.at(-1),
        reading: 'The percentage is of rack and ready-rack spaces, with any drones bought, and halves round up.',
        fixes: sourceFixes(parts, ship),
      }),
    ];
  });

const extraDronesHaveARack: Rule = ({ details }) => {
  if (!details.extraRounds.some(({ round }) => round.drone) || details.racks.some(firesDrones)) return [];
  const message = 'Extra drones need a rack. Drones for ASMs are bought by putting them on a missile.';
  return [error('DRONES_NO_RACK', 'S3.2', message, { part: 'extra-drones', fixes: [noExtraDrones] })];
};

export const DRONE_RULES = [racksTakeTheirLoads, dronesAreSound, withinPercentages, extraDronesHaveARack];
