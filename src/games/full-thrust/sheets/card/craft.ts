import type { Subject } from './note';

const RECORD = 'Cross off a triangle for each craft lost, and a circle for each turn of combat.';
const OLD_HEAVY = 'Heavy: a 4 from point defence or fighters kills none of them.';

export const SMALL_CRAFT: Subject = {
  title: 'Small craft',
  notes: [
    {
      needs: ['hangar', 'wing', 'droneWomb', 'dronePods'],
      rule: '8.9',
      text: `Fighters: move 24, and 12 more after the ships for 1 endurance. They attack within 6, with 1 BD each. ${RECORD}`,
      second: `Fighters: move 12, and attack within 6 in their fore arc, with 1 BD each. ${RECORD}`,
    },
    {
      needs: ['launchTube'],
      rule: '8.2',
      text: 'Launch tube: launches or recovers one wing a turn. Without a catapult the ship cannot thrust.',
    },
    {
      needs: ['hangar plain'],
      edition: 'continuum',
      rule: '10.1',
      text: 'Hangar: if it fails, the fighters inside are lost, and none can land in it.',
    },
    {
      needs: ['hangar criticals'],
      rule: '10.2',
      text: 'Hangar critical hits (C): check these hangars first at a threshold. Roll again for each that fails, allowing for extra rows as in the check: on 1–2 it explodes for 1d3, or twice that with torpedo or missile fighters inside. If that ends a row, the other systems roll for the deeper one.',
    },
    { needs: ['hangar rack'], rule: '13.12', text: 'Fighter rack: takes only a robot wing.' },
    {
      needs: ['wing interceptor', 'wing lightInterceptor'],
      rule: '8.15',
      text: 'Interceptor (I): +1 against fighters and missiles, −2 against ships.',
      'fleet-book': 'Interceptor (I): +1 against fighters; it cannot attack ships.',
      second: 'Interceptor (I): +1 against fighters; it cannot attack ships.',
    },
    {
      needs: ['wing attack', 'wing lightAttack'],
      rule: '8.15',
      text: 'Attack fighter (A): +1 against ships; against fighters it kills only on 6.',
    },
    {
      needs: ['wing multiRole'],
      rule: '8.15',
      text: 'Multi-role (MR): armed as a standard, interceptor or attack wing each time it is readied.',
    },
    {
      needs: ['wing torpedo'],
      rule: '8.15',
      text: 'Torpedo fighter (T): once, each rolls a die, and on 4+ does as much damage as the roll. Otherwise it hits only on 6.',
    },
    {
      needs: ['wing missile'],
      rule: '8.15',
      text: 'Missile fighter (M): once, the wing fires a salvo out to 12. Otherwise it rolls at −2.',
    },
    {
      needs: ['wing MKP'],
      rule: '8.15',
      text: 'MKP fighter (K): once, each hits on 4+, twice on 6, for 4, piercing. Otherwise it rolls at −2.',
    },
    {
      needs: ['wing graser'],
      rule: '8.15',
      text: 'Graser fighter (G): each hit does 1d3, semi-piercing, for 2 endurance an attack.',
    },
    {
      needs: ['wing plasma'],
      rule: '8.15',
      text: 'Plasma fighter (P): each does its roll − 2 − screens, for 2 endurance an attack.',
    },
    {
      needs: ['wing assault'],
      rule: '8.15',
      text: 'Assault shuttle (AS): each lands one party on 3+, or on 2+ with marines.',
    },
    {
      needs: ['wing light', 'wing lightInterceptor', 'wing lightAttack'],
      rule: '8.15',
      text: 'Light (L): eight to a wing, and every attack on them rolls at +1.',
    },
    {
      needs: ['wing heavy'],
      rule: '8.15',
      text: 'Heavy: point defence and fighters roll against them at −1.',
      'fleet-book': OLD_HEAVY,
      second: OLD_HEAVY,
    },
    { needs: ['wing fast'], rule: '8.15', text: 'Fast: they move 36.', second: 'Fast: they move 18.' },
    { needs: ['wing longRange'], rule: '8.15', text: 'Long-range: they have the longer endurance track.' },
    { needs: ['wing ftl'], rule: '8.15', text: 'FTL: they may start within 6 of their carrier, for 1 endurance.' },
    { needs: ['wing robot'], rule: '8.15', text: 'Robot: they make their second move before the ships do.' },
    {
      needs: ['gunboatRack', 'gunboat squadron'],
      rule: '9.1',
      text: 'Gunboats: move 18, and 9 more for 1 endurance, and attack within 12. Each hit from a ship’s weapon kills one; a PDS kills one on 6.',
    },
    ...Object.entries({
      beam: 'B: two class-1 beams.',
      plasma: 'P: a class-1 plasma cannon.',
      graser: 'G: a class-1 graser.',
      needle: 'N: a needle beam.',
      pointDefense: 'PD: two PDS, which also guard friends.',
      pulseTorpedo: 'PT: a short-range pulse torpedo.',
      submunition: 'Su: two submunition packs.',
      kGun: 'K: a short-range class-2 K-gun.',
      missile: 'M: one salvo of four missiles.',
      rocket: 'R: four rockets.',
      ads: 'AD: an area defence system.',
      gatling: 'Ga: 6 BD out to 6, or 2 BD out to 12.',
      mkp: 'KP: two kinetic penetrators.',
      scatterpack: 'Sc: two scatterguns.',
      plasmaBomber: 'PB: two class-1 plasma bolts, dropped where it stands.',
    }).map(([type, armament]) => ({ needs: [`gunboat ${type}`], rule: '9.2', text: `Gunboat ${armament}` })),
    { needs: ['gunboat protected'], rule: '9.2', text: 'Heavy or screened: all fire at them rolls at −1.' },
    {
      needs: ['gunboat ecm'],
      rule: '9.2',
      text: 'Gunboat ECM: each level takes 1 off the lock-on range of missiles and fighters.',
    },
    {
      needs: ['gunboat ftl'],
      rule: '9.1',
      text: 'FTL gunboats: arrive by themselves, and die if they jump within 6 of a large body.',
    },
  ],
};
