import { group } from '../../../../drawing/shapes';
import type { MunitionId } from '../../schema';
import { lookUp } from '../../tables/kind';
import type { Drawer, Drawers } from './look';
import * as ordnance from './ordnance';
import type { Glyph } from './pen';
import * as systems from './systems';
import { DIRECT_FIRE } from './weapons';

const byClass =
  (draw: (size: number) => Glyph): Drawer =>
  (look) =>
    draw(look.class);
const byVariant =
  (plain: Drawer, variants: Drawers): Drawer =>
  (look) =>
    (lookUp(variants, look.variant) ?? plain)(look);

const BAYS = { passenger: 'P', troop: 'T', boat: 'B', tender: 'S' };

/** These fill a cell of the grid, inside a ring if they have arcs. */
export const WEAPON_GLYPHS: Drawers = {
  ...DIRECT_FIRE,
  turret: systems.turret,
  salvoLauncher: ordnance.salvoLauncher,
  salvo: ordnance.salvoRack,
  missile: ordnance.missile,
  amt: ordnance.antimatterMissile,
  rocketPod: ordnance.rocketPod,
  boardingTorpedoLauncher: ordnance.boardingLauncher,
  missileLauncher: ordnance.missileLauncher,
  mineLayer: ordnance.mineLayer,
};

export const SYSTEM_GLYPHS: Drawers = {
  fireControl: byVariant(systems.fireControl, { advanced: systems.advancedFireControl }),
  adfc: byVariant(systems.adfc, { advanced: systems.advancedAdfc }),
  sensors: byVariant(systems.enhancedSensors, { superior: systems.superiorSensors }),
  ecm: byVariant(systems.ecm, { area: systems.areaEcm }),
  decoy: ({ variant }) => systems.weasel(variant ? 'BB' : 'CA'),
  pds: systems.pointDefence,
  adaf: systems.adaf,
  scatterGun: systems.scattergun,
  grapeshot: systems.grapeshot,
  screen: byVariant(byClass(systems.screen), {
    advanced: byClass(systems.advancedScreen),
    area: byClass(systems.areaScreen),
    advancedArea: byClass(systems.advancedAreaScreen),
  }),
  armouredHull: byClass(systems.armouredHull),
  stealthField: systems.stealthField,
  holofield: systems.holofield,
  reflex: systems.reflexField,
  shroud: systems.shroud,
  cloakDevice: systems.cloakingDevice,
  cloakField: byVariant(systems.cloakingField, { original: systems.originalCloak }),
  launchTube: ({ options }) => (options.includes('catapult') ? systems.catapult() : systems.launchTube()),
  bay: ({ variant }) => systems.hold(lookUp(BAYS, variant) ?? 'H'),
  damageControl: systems.damageControl,
  marines: systems.marines,
  mineSweeper: systems.mineSweeper,
  ortillery: systems.ortillery,
  suicide: systems.suicideCharge,
  shipyard: systems.shipyard,
  spicule: systems.spicule,
  cortex: systems.cortex,
  screenNode: systems.screenNode,
  powerGenerators: () => systems.generator('P'),
  magazine: () => systems.magazine(ordnance.salvo()),
  boardingTorpedoMagazine: () => systems.magazine(ordnance.boardingTorpedo()),
  missileMagazine: () => systems.magazine(ordnance.standardMissile()),
  sunBombMagazine: () => systems.magazine(ordnance.sunBomb()),
};

/** A little larger than a system. */
export const LARGE_GLYPHS: Drawers = {
  hangar: ({ variant }) => (variant === 'rack' ? systems.fighterRack('') : systems.hangar('')),
  gunboatRack: systems.gunboatRack,
  droneWomb: systems.womb,
  dronePods: () => [group(0, 0, ordnance.dronePod(), { scale: 2 })],
  drive: ({ variant, capacity }) => (variant ? systems.advancedDrive(capacity) : systems.drive(capacity)),
  ftl: byVariant(systems.ftl, { advanced: systems.advancedFtl }),
};

/** Variants and options that leave the glyph as it is, and are lettered in a corner. */
export const VARIANT_MARKS = { short: 'S', long: 'L', variable: 'V', extended: 'ER', twoStage: '2S' };
export const OPTION_MARKS = { overload: 'O', highIntensity: 'HI', flak: 'F', weightless: 'W', criticals: 'C' };

export const ROUND_GLYPHS: Record<MunitionId, () => Glyph> = {
  salvo: ordnance.salvo,
  extendedSalvo: ordnance.extendedSalvo,
  twoStageSalvo: ordnance.twoStageSalvo,
  boardingTorpedo: ordnance.boardingTorpedo,
  mine: ordnance.mine,
  defenceMine: ordnance.defenceMine,
  seekerKiller: ordnance.seekerKiller,
  graviticMine: ordnance.graviticMine,
  standardMissile: ordnance.standardMissile,
  ecmMissile: ordnance.ecmMissile,
  sunBomb: ordnance.sunBomb,
  dronePod: ordnance.dronePod,
};

export const WING_MARKS = {
  standard: 'S',
  interceptor: 'I',
  attack: 'A',
  torpedo: 'T',
  missile: 'M',
  multiRole: 'MR',
  MKP: 'K',
  graser: 'G',
  plasma: 'P',
  assault: 'AS',
  light: 'L',
  lightInterceptor: 'LI',
  lightAttack: 'LA',
};

export const GUNBOAT_MARKS = {
  beam: 'B',
  plasma: 'P',
  graser: 'G',
  needle: 'N',
  pointDefense: 'PD',
  pulseTorpedo: 'PT',
  submunition: 'Su',
  kGun: 'K',
  missile: 'M',
  rocket: 'R',
  ads: 'AD',
  gatling: 'Ga',
  mkp: 'KP',
  scatterpack: 'Sc',
  plasmaBomber: 'PB',
};
