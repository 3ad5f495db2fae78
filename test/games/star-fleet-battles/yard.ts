import { freeze, produce } from 'immer';
import { buyMissile, fillMounts, setMissile } from '../../../src/games/star-fleet-battles/editing/edits';
import game from '../../../src/games/star-fleet-battles/game';
import { newAsm } from '../../../src/games/star-fleet-battles/house-rules/asm/missile';
import { PLAIN_FIGHTER } from '../../../src/games/star-fleet-battles/ship/fighters';

// A test ship is the new cruiser (size class 3, 100 BPV, Y181, WS-III) with some changes.

export const specOf = (...changes) =>
  freeze(
    produce(game.newSpec(), (draft) => changes.flat(Infinity).forEach((change) => change(draft))),
    true,
  );
export const check = (...changes) => game.evaluate(specOf(...changes));
export const codesOf = ({ findings }) => findings.map(({ code }) => code);

const assigning = (key) => (changes) => (draft) => Object.assign(draft[key], structuredClone(changes));
export const [hull, fit, loadout, rules] = ['blueprint', 'fit', 'loadout', 'rules'].map(assigning);
export const traits = (...names) => hull({ traits: names });

/** The part's id is its kind, so its first box is "rack-a.1". */
export const part =
  (kind, count = 1, more = {}) =>
  ({ blueprint }) =>
    blueprint.parts.push({ id: kind, kind, count, ...structuredClone(more) });
export const launcher = (count = 1, more = {}) => part('asm-launcher', count, { arcs: ['FP'], ...more });
export const plasma = (type, option, more = {}) => [
  part(`plasma-${type}`, 1, { arcs: ['FP'], ...more }),
  ({ fit }) => option && fit.plasmaOptions.push({ launcher: `plasma-${type}.1`, option }),
];
export const fighters = (count, changes = {}) =>
  part('fighter', count, { fighter: { ...PLAIN_FIGHTER, asmMount: true, ...changes } });
export const refit =
  (id, year, bpv = 0, taken = true) =>
  ({ blueprint, fit }) => {
    blueprint.refits.push({ id, name: `${id} refit`, year, bpv, shields: [0, 0, 0, 0, 0, 0] });
    if (taken) fit.refits.push(id);
  };

export const option =
  (key, ...mounts) =>
  (draft) =>
    fillMounts(draft, mounts, key);

/** An Orion with adjacent centerline mounts a and b, and wing mounts c and d, each holding a phaser-1. */
export const raider = [
  hull({
    empire: 'orion',
    type: 'HR',
    bpv: 115,
    year: 130,
    oakdiscBpv: 10,
    cloak: { energy: '20/4', bpv: 20, included: false },
    mounts: ['centerline', 'centerline', 'left-wing', 'right-wing'].map((position, at) => ({
      id: 'abcd'[at],
      position,
    })),
    adjacentMounts: [['a', 'b']],
  }),
  [...'abcd'].map((mount) => option('phaser-1', mount)),
];

export const items = (count, kind) => Array(count).fill(kind === 'ew' ? { kind, mode: 'ecm' } : { kind });
export const drones = (count, type = 'I', more = {}) => Array(count).fill({ kind: 'drone', drone: { type, ...more } });
export const starburst = [...items(2, 'add'), ...items(1, 'targeting')];

/** One of the ship's own missiles: a number is that of the first launcher's. */
export const missile =
  (id, changes) =>
  ({ loadout }) =>
    setMissile(loadout, { id: typeof id === 'number' ? `asm-launcher.1/${id}` : id, bought: false }, newAsm(changes));
export const bought =
  (place, changes = {}) =>
  ({ loadout }) =>
    buyMissile(loadout, place, newAsm(changes));
export const link = [part('tractor'), fit({ mechLinks: ['tractor.1'] })];
export const LINK = 'tractor.1/link';

export const rack =
  (id, lines, adds = 0) =>
  ({ loadout }) =>
    loadout.racks.push({
      rack: id,
      drones: lines.map(([count, type, more]) => ({ drone: { type, ...structuredClone(more) }, count })),
      adds,
    });
export const buy = (item, count) => (draft) => draft.loadout.options.push({ item, count });
export const trade = (type = 'IV', missile = 'asm-launcher.1/5') =>
  loadout({ droneTrades: [{ missile, drones: Array(5).fill({ type }) }] });

/** A row of a fleet. */
export function entry(quantity, ...changes) {
  const spec = specOf(...changes);
  return { ...spec, id: spec.blueprint.type, name: '', className: 'Test', quantity, evaluation: game.evaluate(spec) };
}
