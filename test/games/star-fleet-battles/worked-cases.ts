import { showMixed } from '../../../src/core/exact';
import { stowed } from '../../../src/core/holder';
import {
  channelsOf,
  crippledFigures,
  energyFor,
  figuresOf,
  newAsm,
  positionsFilled,
  primedAfterHolding,
  speedAt,
  toughnessOf,
  warheadOf,
} from '../../../src/games/star-fleet-battles/house-rules/asm/missile';
import {
  describePseudo,
  plasmaFigures,
} from '../../../src/games/star-fleet-battles/house-rules/plasma-options/launchers';
import { tablesOf } from '../../../src/games/star-fleet-battles/ship/weapon-tables';
import {
  bought,
  check,
  drones,
  fighters,
  hull,
  items,
  launcher,
  link,
  LINK,
  loadout,
  missile,
  option,
  part,
  plasma,
  raider,
  refit,
  rules,
  starburst,
  trade,
  traits,
} from './yard';

const FRAMES = ['light', 'standard', 'medium', 'heavy'];
const standard = newAsm();
const tenPacks = newAsm({ frame: 'heavy', load: [...items(8, 'armor'), ...items(2, 'ew')] });
const shatterstar = newAsm({ load: [...items(3, 'add'), ...drones(1), ...items(2, 'ew'), ...items(1, 'targeting')] });

/** Speed, energy, holding cost and damage to destroy. */
function plan(changes, fractional = true) {
  const { speed, energy, holding, toughness } = figuresOf(newAsm(changes), fractional);
  return [speed, showMixed(energy), holding, toughness];
}

/** Explosive, bomb, energy for a hex, positions, cargo spaces and the price of the swap. */
function frameFigures(frame) {
  const inCargo = check(part('cargo'), bought('cargo', { frame })).totals.find(({ key }) => key === 'cargo');
  return [
    warheadOf(newAsm({ frame })),
    warheadOf(newAsm({ frame, warhead: 'bomb' })),
    showMixed(energyFor(newAsm({ frame }), 1)),
    figuresOf(newAsm({ frame })).positions,
    inCargo.value.valueOf(),
    check(launcher(), missile(1, { frame })).figures.total - 100,
  ];
}

const missilesOf = (...changes) => check(...changes).details.missiles;
const each = (key, ...changes) => missilesOf(...changes).map((record) => record[key]);
const spent = (...changes) => check(...changes).figures.optionsSpent;
const stores = (...changes) =>
  Object.fromEntries(stowed(check(...changes).holders).map(({ munition, count }) => [munition.id, count]));
const armored = (packs) => (number) => missile(number, { load: items(packs, 'armor') });
const fighterSpeeds = (fighter, x) =>
  missilesOf(fighters(1, fighter), missile('fighter.1/1', { x }), missile('fighter.1/2', { x, frame: 'light' }))
    .slice(0, 2)
    .map(({ figures }) => figures.speed);
const arming = (type, choice) => {
  const { arming, enveloping, hold } = plasmaFigures(type, choice);
  return [...arming, enveloping, hold];
};

/** The rules that a case works through, what it is, how the program answers, and the answer from the rules. */
// prettier-ignore
export const WORKED_CASES = [
  ['FD?.21', 'a standard ASM with 6 energy, and with 3', () => [6, 3].map((energy) => speedAt(standard, energy)), [30, 15]],
  ['FD?.21', 'excess energy is lost, and none gives no speed', () => [99, 0].map((energy) => speedAt(standard, energy)), [32, 0]],
  ['FD?.21 FD?.213 FD?.27', 'a bare standard ASM at 32', () => plan({}), [32, '6 2/5', 4, 25]],
  ['FD?.21', 'the same in whole points', () => plan({}, false), [32, '7', 4, 25]],
  ['FD?.213', 'paying 0, 2, 3 and 4 to hold 5 3/5', () => [0, 2, 3, 4].map((paid) => showMixed(primedAfterHolding(5.6, paid, false))), ['0', '4', '5 3/5', '6 3/5']],
  ['FD?.63 FD?.632 FD?.634', 'four spaces of drones at 32', () => plan({ load: drones(4) }), [32, '8', 4, 25]],
  ['FD?.635 FD?.641 FD?.644', 'channels', () => [[], drones(4), starburst, shatterstar.load].map((load) => channelsOf({ load })), [1, 2, 2, 3]],
  ['FD?.65', 'a heavy ASM with ten packs, on 14 energy and on 3', () => [14, 3].map((energy) => speedAt(tenPacks, energy)), [32, 0]],
  ['FD?.642 FD?.644', "the text's Shatterstar is legal and exactly full", () => [positionsFilled(shatterstar), check(launcher(), missile(2, shatterstar)).findings], [8, []]],
  ['FD?.45', 'erratic on 8 energy', () => speedAt(newAsm({ erratic: true }), 8), 26],
  ['XFD?.21 XFD?.213 XFD?.27 XFD?.45', 'an erratic X-ASM at 32', () => plan({ x: true, erratic: true }), [32, '5 3/7', 2, 40]],
  ['XFD?.213', 'paying 1, 2 and 3 to hold 5 3/7', () => [1, 2, 3].map((paid) => showMixed(primedAfterHolding(energyFor(newAsm({ x: true, erratic: true }), 32), paid, true))), ['3', '5 3/7', '6 3/7']],
  ['XFD?.653', 'a heavy X-ASM with 8 armor', () => plan({ x: true, frame: 'heavy', load: items(8, 'armor') }), [32, '8', 3, 64]],
  ['XFD?.653', 'only armor toughens an X-ASM', () => toughnessOf(newAsm({ x: true, load: [...items(3, 'ew'), ...items(1, 'x-armor')] })), 43],
  ['FD?.653', 'a light ASM with 4 armor and 3 EW at 20', () => plan({ frame: 'light', speed: 20, load: [...items(4, 'armor'), ...items(3, 'ew')] }), [20, '4 1/2', 3, 33]],
  ['FD?.34 FD?.652', 'ECM and ECCM', () => (({ ecm, eccm }) => [ecm, eccm])(figuresOf(newAsm({ load: [...items(2, 'ew'), { kind: 'ew', mode: 'eccm' }] }))), [2, 4]],
  ['FD?.27a', 'crippled 25 and 75 warheads, and a bomb', () => [{ frame: 'light' }, { frame: 'medium' }, { warhead: 'bomb' }].map((asm) => crippledFigures(newAsm(asm))), [{ damage: 16, warhead: 12 }, { damage: 16, warhead: 37 }, { damage: 16, warhead: 10 }]],
  ['FD?.31 FD?.54 FD?.61 FD?.621 FD?.622', 'the four frames', () => FRAMES.map(frameFigures), [[25, 5, '1/6', 7, 8, -1], [50, 10, '1/5', 8, 10, 0], [75, 15, '1/4', 9, 12, 1], [100, 20, '1/3', 10, 15, 2]]],
  ['XFD?.621', 'X-frames', () => FRAMES.map((frame) => showMixed(energyFor(newAsm({ frame, x: true }), 1))), ['1/8', '1/7', '1/6', '1/5']],
  ['FD?.62', "a lighter frame's warhead changes no price", () => [warheadOf(newAsm({ frame: 'heavy', warheadOf: 'light' })), check(launcher(), missile(1, { frame: 'heavy', warheadOf: 'light' })).figures.total], [25, 102]],

  ['FD?.222 FD?.23', 'missiles of a launcher: built in, from a refit, in mounts, overridden', () => [launcher(), [refit('ASM', 175), launcher(1, { addedBy: 'ASM' })], [raider, option('asm-launcher', 'a', 'b')], launcher(1, { reloads: 7 })].map((ship) => missilesOf(ship).length), [5, 3, 3, 8]],
  ['XFD?.222', 'missiles of an X-launcher, and which are in it', () => [each('inLauncher', traits('x'), launcher()), missilesOf(raider, traits('x'), option('asm-launcher', 'a', 'b')).length], [[true, true, false, false, false, false, false, false], 6]],
  ['FD?.222 FD?.531 FD?.65', 'the 115-BPV Orion', () => check(raider, option('asm-launcher', 'a', 'b'), missile('a/2', { frame: 'heavy' }), missile('a/3', { frame: 'light' }), bought('a'), loadout({ sparePacks: { armor: 14 } })).figures, { bpv: 117, optionsAllowed: 23.4, optionsSpent: 5, total: 123 }],
  ['FD?.222', 'an extra ASM of each frame', () => FRAMES.map((frame) => spent(launcher(), bought('asm-launcher.1', { frame }))), [2, 3, 4, 5]],
  ['FD?.646', 'ADD rounds are bought at half price, or leave the reloads', () => [spent(launcher(), missile(2, { load: starburst })), spent(launcher(), part('add-6'), missile(2, { load: starburst })), check(launcher(), part('add-6'), missile(2, { load: starburst })).details.racks[0].reloads[0].count], [0.25, 0, 4]],
  ['FD?.63', 'drones come from the reloads until those run out, unless they are to be bought', () => [false, true].map((buyAsmLoads) => spent(launcher(), part('rack-a'), missile(2, { load: drones(4) }), missile(3, { load: drones(1) }), loadout({ buyAsmLoads }))), [2, 10]],
  ['FD?.2241a', 'five fast type-IVs for an ASM, on a base of ten spaces, and four fewer free packs', () => (({ figures, details }) => [figures.total, details.racks[0].load[0].count, details.missiles.length, details.packs.free])(check(launcher(), trade(), rules({ launchersFireDrones: true }))), [105, 5, 4, 16]],
  ['FD?.6551', 'packs on the missiles at each weapon status', () => [0, 1, 2, 3].map((weaponStatus) => each('packsAtStart', launcher(), [1, 2, 3].map(armored(4)), rules({ weaponStatus })).slice(0, 3)), [[0, 0, 0], [2, 0, 0], [4, 0, 0], [4, 4, 2]]],
  ['FD?.655', 'the rest load at two a turn', () => each('loadedAfter', launcher(), [1, 2, 3].map(armored(3)), rules({ weaponStatus: 2 })), [0, 1, 3, 0, 0]],
  ['FD?.655', 'a missile that waits for packs stays out of the launcher', () => each('inLauncher', launcher(), armored(3)(1), rules({ weaponStatus: 0 })), [false, true, false, false, false]],
  ['FD?.646', 'two deck crews load two spaces a turn, or as the rules say', () => [1, 0.5].map((deckCrewRate) => each('loadedAfter', launcher(), missile(2, { load: drones(4) }), missile(3, { load: drones(1) }), rules({ deckCrewRate })).slice(1, 3)), [[2, 3], [4, 5]]],
  ['FD?.66', "a prepared missile's packs are beyond the ten", () => each('packsAtStart', launcher(), missile(1, { ...shatterstar, prepared: true }), [2, 3].map(armored(5))), [3, 5, 5, 0, 0]],
  ['FD?.43', 'a surprised ship starts unloaded', () => each('inLauncher', launcher(), rules({ surprised: true })), [false, false, false, false, false]],
  ['FD?.72 XFD?.72', 'standard and light speeds from a fighter, and from an X-fighter', () => [fighterSpeeds({}, false), fighterSpeeds({ x: true }, true)], [[15, 18], [28, 32]]],
  ['FD?.75', 'of six fighters with eight deck crews, those armed at WS-0 to WS-III', () => [0, 1, 2, 3].map((weaponStatus) => missilesOf(fighters(6), hull({ deckCrews: 8 }), rules({ weaponStatus })).filter(({ inLauncher }) => inLauncher).length), [2, 2, 4, 6]],
  ['FD?.71 FD?.72 FD?.75', "a carrier's stores for four fighters with mounts, and without", () => [(({ 'asm-standard': asms, 'asm-booster': launch, 'warp-booster': warp }) => [asms, launch, warp])(stores(fighters(4))), check(fighters(4)).details.packs.free, missilesOf(fighters(4, { asmMount: false }))], [[12, 12, 4], 0, []]],
  ['G?.111', 'a loaded mech link costs 4, or 3 with a light frame', () => ['standard', 'light'].map((frame) => check(link, bought(LINK, { frame })).figures.total - 100), [4, 3]],

  ['FPTW1.0', 'option prices for R, S, G, F and D', () => [...'rsgfd'].map((type) => check(hull({ empire: 'isc' }), plasma(type, 'reinforced')).figures.bpv - 100), [5, 4, 4, 3, 3]],
  ['FPTW1.0', 'a backup gunsight, in the base of the allowance', () => check(plasma('s', 'gunsight'), (draft) => (draft.fit.plasmaOptions[0].backupBpv = 6)).figures, { bpv: 110, optionsAllowed: 22 }],
  ['FPTW1.0', 'a pseudo-torpedo of an R, downloaded', () => [undefined, 'F'].map((pseudoType) => describePseudo(check(plasma('r', 'adjustable-pseudo'), (draft) => Object.assign(draft.fit.plasmaOptions[0], { pseudo: 'downloaded', pseudoType })).details.plasma[0])), ['as S', 'as F']],
  ['FPTW1.0', 'fast arming', () => [...'RSGF'].map((type) => arming(type, 'fast')), [[3, 3, 6, 12, 6], [3, 3, 5, 10, 4], [3, 3, 4, 8, 2], [2, 2, 4, undefined, 0]]],
  ['FPTW1.0', 'fast warheads', () => [...'RSGF'].map((type) => plasmaFigures(type, 'fast').warhead.join(' ')), ['45 45 32 32 32 23 23 23 18 18 18 9 4 1', '27 27 20 20 20 13 13 13 9 4 1 0 0 0', '18 18 13 13 13 9 4 1 0 0 0 0 0 0', '18 13 9 4 1 0 0 0 0 0 0 0 0 0']],
  ['FPTW1.0', 'a reinforced S, and D', () => [arming('S', 'reinforced'), plasmaFigures('S', 'reinforced').phaserRatio, plasmaFigures('D', 'reinforced').arming], [[2, 2, 5, 10, 2], 3, [1.5]]],
  ['FPTW1.0', 'an R as a bomb', () => (({ arming, warhead }) => [arming, warhead.slice(0, 3)])(plasmaFigures('R', 'bomb')), [[2, 2, 10], [25, 25, 17]]],
  ['FPTW1.0', "the gunsight's table", () => (({ columns, rows }) => [columns.map(({ heading }) => heading), ...rows])(tablesOf(check(plasma('r', 'gunsight')).details, { customParts: [] }).find(({ id }) => id === 'plasma-gunsight')), [['Range', '0-4', '5-8', '9-12', '13-22', '23-30'], ['Hit', '1-5', '1-4', '1-3', '1-2', '1']]],
];
