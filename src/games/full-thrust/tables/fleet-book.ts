import { pick } from 'es-toolkit';
import { CONTINUUM_ORDNANCE as ORDNANCE } from './continuum-ordnance';
import { bayCost, CONTINUUM_SYSTEMS as SYSTEMS, field } from './continuum-systems';
import { CONTINUUM_WEAPONS as WEAPONS } from './continuum-weapons';
import { covering, weapon, widening, type Catalogue, type Kind, type Mounts } from './kind';
import { MORE_THRUST_MISSILE } from './second-edition';

/** The same part, without the variants and options that came later. */
function plain(kind: Kind, ...keptVariants: string[]): Kind {
  const variants = kind.variants && keptVariants.length > 0 ? pick(kind.variants, keptVariants) : undefined;
  return { ...kind, variants, options: undefined };
}

function plainly<Key extends string>(kinds: Record<Key, Kind>, ...keys: NoInfer<Key>[]): Catalogue {
  return Object.fromEntries(keys.map((key) => [key, plain(kinds[key])]));
}

/** From class 3, each class doubles the mass and each further arc adds a quarter of it. */
const BEAMS: Mounts[] = [{ 6: 1 }, { 3: 2, 6: 3 }, ...[4, 8, 16, 32, 64, 128].map((base) => widening(base, base / 4))];

export const FLEET_BOOK_KINDS: Catalogue = {
  beam: { ...WEAPONS.beam, ...weapon('Beam', 3, BEAMS), adjacent: true, broadside: false },
  needle: {
    ...weapon('Needle beam', 3, [{ 1: 2 }]),
    fire: () => ({ band: 12, hitsOn: [5], jammed: true }),
    card: [
      {
        text: 'Needle beam: one die out to 12, ignoring screens and armour. 5+ does 1, and a 6 also wrecks the system aimed at.',
      },
    ],
  },
  submunition: { ...WEAPONS.submunition, ...covering(1) },
  ...plainly(WEAPONS, 'torpedoPulse', 'kgun', 'mkp', 'pulser'),
  pbl: {
    ...WEAPONS.pbl,
    mounts: (bolt) => ({ 3: 5 * bolt.class }),
    card: [
      {
        text: 'Plasma bolt: every other turn, placed up to 30 away. Everything within 6 takes 1d6 a class, which screens and shrouds reduce. Each PDS roll of 6 takes off a class.',
      },
    ],
  },
  ...plainly(WEAPONS, 'spinalNova', 'spinalWave'),
  salvoLauncher: ORDNANCE.salvoLauncher,
  magazine: { ...ORDNANCE.magazine, store: { takes: ['salvo', 'extendedSalvo'], unit: 'mass' } },
  salvo: plain(ORDNANCE.salvo, 'extended'),
  missile: { ...plain(ORDNANCE.missile), ...MORE_THRUST_MISSILE },
  mineLayer: ORDNANCE.mineLayer,
  ...plainly(SYSTEMS, 'pds', 'screen', 'scatterGun', 'shroud', 'fireControl', 'adfc'),
  reflex: field('Reflex field', 10, 6, 10),
  cloakField: field('Cloaking field', 10, 10, 2),
  ...plainly(SYSTEMS, 'damageControl', 'marines', 'mineSweeper', 'ortillery'),
  sensors: SYSTEMS.sensors,
  ecm: SYSTEMS.ecm,
  decoy: SYSTEMS.decoy,
  hangar: { ...plain(SYSTEMS.hangar), cost: () => ({ mass: 9, points: 27, cpv: 9 }) },
  bay: {
    ...SYSTEMS.bay,
    // Passenger and troop space is bought directly in mass.
    cost: (fitting) =>
      bayCost(fitting.variant === 'passenger' || fitting.variant === 'troop' ? { ...fitting, ratio: 1 } : fitting),
  },
};
