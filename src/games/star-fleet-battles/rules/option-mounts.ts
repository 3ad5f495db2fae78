import { error, warning } from '../../../core/finding';
import { listed } from '../../../core/words';
import { emptyMounts, fillMounts, moveOption } from '../editing/edits';
import type { Blueprint, Mount, SfbFinding, SfbFix, SfbSpec } from '../schema';
import { letteredMounts, type BoxGroup, type LetteredMount } from '../ship/boxes';
import { rackLimit } from '../ship/racks';
import { MOUNT_POSITIONS, UIM, type MountOption } from '../tables/option-mounts';
import { about, buyOakdisc, fix, playIn, takeOff, type Checked, type Rule } from './rule';

const LARGE = 3;

export function areAdjacent({ adjacentMounts }: Pick<Blueprint, 'adjacentMounts'>, a: string, b: string): boolean {
  return a !== b && adjacentMounts.some((pair) => pair.includes(a) && pair.includes(b));
}

type Seating = Pick<MountOption, 'pair' | 'places'>;

function fitsIn({ pair, places }: Seating, mounts: readonly Mount[], hull: Blueprint): boolean {
  if (places && !mounts.every(({ position }) => places.includes(MOUNT_POSITIONS[position].place))) return false;
  const [first, second] = mounts;
  return pair ? !!first && !!second && areAdjacent(hull, first.id, second.id) : !second;
}

/** Every mount, or pair of mounts, of this hull that takes the option. */
export function seatsFor(option: Seating, hull: Blueprint): LetteredMount[][] {
  const mounts = letteredMounts(hull);
  const seats = mounts.flatMap((mount, at) =>
    option.pair ? mounts.slice(at + 1).map((next) => [mount, next]) : [[mount]],
  );
  return seats.filter((seat) => fitsIn(option, seat, hull));
}

/** Those that displace least come first. */
function bestSeats(option: MountOption, from: string, { blueprint, fit }: SfbSpec): LetteredMount[][] {
  const others = fit.options.filter(({ mounts }) => !mounts.includes(from)).flatMap(({ mounts }) => mounts);
  const displaced = (seat: Mount[]): number => seat.filter(({ id }) => others.includes(id)).length;
  return seatsFor(option, blueprint).sort((a, b) => displaced(a) - displaced(b));
}

/** The mounts that an option fills when it is put in this one: with a neighbour if it needs one and there is one. */
export function seatAt(option: MountOption, mount: LetteredMount, spec: SfbSpec): LetteredMount[] {
  return bestSeats(option, mount.id, spec).find((seat) => seat.some(({ id }) => id === mount.id)) ?? [mount];
}

export function nameMounts(mounts: readonly LetteredMount[]): string {
  return `${mounts.length > 1 ? 'mounts' : 'mount'} ${listed(mounts.map(({ letter }) => letter))}`;
}

/** Why the option may not be in these mounts of this ship. */
export function optionFindings(option: MountOption, mounts: readonly LetteredMount[], spec: SfbSpec): SfbFinding[] {
  const { name, barred, large, from, pair, places } = option;
  const { blueprint, rules } = spec;
  if (barred) return [error('OPTION_BARRED', 'G15.4', `The ${name} ${barred}.`)];
  const findings: SfbFinding[] = [];
  if (!fitsIn(option, mounts, blueprint)) {
    const needs = [pair ? 'two adjacent' : 'one', places && listed(places, 'or'), pair ? 'mounts' : 'mount'];
    const has = listed(
      mounts.map(({ letter, position }) => `${letter} (${MOUNT_POSITIONS[position].name.toLowerCase()})`),
    );
    const rule = option.kind === 'asm-launcher' ? 'FD?.531' : 'G15.4';
    findings.push(
      error('OPTION_PLACE', rule, `The ${name} needs ${needs.filter(Boolean).join(' ')}, and is in ${has}.`),
    );
  }
  if (large && blueprint.sizeClass > LARGE) {
    const message = `The ${name} needs size class ${LARGE} or larger, and this ship is size class ${blueprint.sizeClass}.`;
    findings.push(error('OPTION_SIZE', 'G15.4', message));
  }
  if (from && rules.year < from) {
    const message = `The ${name} is sold from Y${from}, and this is Y${rules.year}.`;
    findings.push(error('OPTION_YEAR', 'G15.4', message, { fixes: [playIn(from)] }));
  }
  return findings;
}

function moves(option: MountOption, { id }: BoxGroup, ship: Checked): SfbFix[] {
  return bestSeats(option, id, ship)
    .slice(0, 2)
    .map((seat) => {
      const ids = seat.map((mount) => mount.id);
      const displaced = ship.details.groups
        .filter((other) => other.id !== id && other.mounts.some((mount) => ids.includes(mount.id)))
        .flatMap((other) => other.option?.name ?? []);
      const instead = displaced.length > 0 ? `, in place of ${listed(displaced)}` : '';
      return fix(`Move it to ${nameMounts(seat)}${instead}`, (draft) => moveOption(draft, id, ids));
    });
}

const optionsAreAllowed: Rule = (ship) =>
  ship.details.groups.flatMap((group) => {
    const { option, mounts, id } = group;
    if (!option) return [];
    return optionFindings(option, mounts, ship).map((finding) => {
      const elsewhere = finding.code === 'OPTION_PLACE' ? moves(option, group, ship) : [];
      return about(id, finding, ...elsewhere, takeOff(group, ship));
    });
  });

const mountsAreFilled: Rule = ({ details }) => {
  const empty = details.groups
    .filter(({ kind, unknown }) => kind === 'option' && !unknown)
    .flatMap(({ mounts }) => mounts);
  if (empty.length === 0) return [];
  const fill = fix('Fill with phaser-1s', (draft) => empty.forEach(({ id }) => fillMounts(draft, [id], 'phaser-1')));
  const message = `Nothing has been chosen for option ${nameMounts(empty)}.`;
  return [warning('MOUNT_EMPTY', 'G15.4', message, { part: empty[0]?.id, fixes: [fill] })];
};

const oneOptionInEachMount: Rule = ({ blueprint, fit }) =>
  letteredMounts(blueprint)
    .filter(({ id }) => fit.options.filter(({ mounts }) => mounts.includes(id)).length > 1)
    .map(({ id, letter }) =>
      error('MOUNT_SHARED', 'G15.4', `Mount ${letter} has been given more than one option.`, {
        part: id,
        fixes: [fix('Empty the mount', (draft) => emptyMounts(draft, [id]))],
      }),
    );

const uimsHaveDisruptors: Rule = ({ fit, details, rules }) => {
  if (fit.uims === 0) return [];
  const sell = fix('Go without a UIM', (draft) => (draft.fit.uims = 0));
  if (!details.groups.some(({ option, system }) => option && (system.range ?? 0) >= UIM.leastRange)) {
    const message = `A UIM needs a disruptor of range ${UIM.leastRange} or more in an option mount.`;
    return [error('UIM_DISRUPTOR', 'G15.4', message, { part: 'uim', fixes: [sell] })];
  }
  if (rules.year >= UIM.from) return [];
  const message = `A UIM is sold from Y${UIM.from}, and this is Y${rules.year}.`;
  return [error('UIM_YEAR', 'G15.4', message, { part: 'uim', fixes: [sell, playIn(UIM.from)] })];
};

const racksWithinOrionLimit: Rule = (ship) => {
  const limit = rackLimit(ship.blueprint, ship.details);
  if (!limit) return [];
  const { most, racks } = limit;
  const rule = racks.some(({ kind }) => kind === 'launcher') ? 'FD4.4, FD?.532' : 'FD4.4';
  const message = `Without OAKDISC only ${most} of the ship's ${racks.length} racks may launch in a turn.`;
  return [warning('ORION_RACKS', rule, message, { part: 'oakdisc', fixes: buyOakdisc(ship) })];
};

export const OPTION_MOUNT_RULES = [
  optionsAreAllowed,
  mountsAreFilled,
  oneOptionInEachMount,
  uimsHaveDisruptors,
  racksWithinOrionLimit,
];
