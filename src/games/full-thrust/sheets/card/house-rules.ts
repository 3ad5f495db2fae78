import { ADAF_REACH, SALVO_TURNS, SUN_BOMB_SHOT_DOWN_ON } from '../../tables/house-systems';
import { MISSILES, type Note, type Subject } from './note';
import { FOR_DRONES } from './ships';

// Every paragraph of the two house rules that matters in play. They read alike in every edition.

const notesFor = (needs: string[], ...texts: string[]): Note[] => texts.map((text) => ({ needs, text }));

/** "A Different Missile System for Full Thrust", by Ray. */
const MISSILE_SYSTEM: Subject = {
  title: 'Missile system',
  notes: [
    ...notesFor(
      MISSILES,
      'Missile launcher: fires one salvo a turn: up to five missiles, standard and ECM in any mix, which move as one.',
      `Its salvo: moves 18 after all ships and fighters, and lasts ${SALVO_TURNS} turns. If it ends a move within 6 of a ship it may attack.`,
      `Defence: before the attack, roll 2 dice for each PDAF, ADAF or PDS on the target, and 2 for each ADAF within ${ADAF_REACH} that helps. Scatterguns and K-guns may not fire.`,
    ),
    { needs: MISSILES, text: 'A PDS directed by an ADFC, or an area defence system, counts as an ADAF.', second: '' },
    ...notesFor(
      MISSILES,
      'A system that fires at fighters this turn rolls nothing. An ADAF guards one ship a turn, so one that helps another cannot guard its own.',
    ),
    ...notesFor(
      ['batteryDefence on'],
      'Each free C battery or class-1 beam on the target may add 1 die. One fire control directs them all.',
    ),
    ...notesFor(['batteryDefence off'], 'C batteries and class-1 beams may not fire at a salvo.'),
    ...notesFor(MISSILES, 'Kills: each 4 or 5 kills one missile, and each 6 two. ECM missiles die first.'),
    ...notesFor(
      ['ecmDecoys off'],
      'Attack: every missile that is left, ECM ones too, rolls 1 BD against screens, with no rerolls, and is spent.',
    ),
    ...notesFor(
      ['ecmDecoys on'],
      'Attack: every standard missile that is left rolls 1 BD against screens, with no rerolls, and is spent. ECM missiles are decoys, and do not attack.',
    ),
    ...notesFor(
      MISSILES,
      `An ADAF may fire in the same way at a salvo that ends its move within ${ADAF_REACH} without attacking.`,
    ),
  ],
};

// The rest are from the "Office of Naval Intelligence" report.

const SENSORS_AND_ECM: Subject = {
  title: 'Sensors and ECM',
  notes: [
    ...notesFor(
      ['sensors', 'cloakField', 'cloakDevice'].map((kind) => `intelligence ${kind}`),
      'Cloaks: rolling once a turn, enhanced sensors find a cloaked ship on 6, and superior sensors on 5+.',
      'Fire at a cloaked ship that has been found takes −1 on every die, in place of the cloak’s usual protection. Once it uncloaks it may cloak again, and must be found afresh.',
    ),
    ...notesFor(
      ['intelligence ecm'],
      'ECM: a ship with ECM, or under area ECM, is also harder to hurt: −1 on the damage dice of beams, needle beams, railguns and standard mines. A K-gun doubles on one face fewer.',
    ),
    {
      needs: ['intelligence ecm'],
      text: 'Against ECM, too, pulse torpedoes take −1 to hit, and salvos −1 on the roll for missiles that lock on.',
      withLaunchers: 'Launcher missiles are not affected.',
    },
  ],
};

const shotDownAs = (missile: string, guns: string): string =>
  `Point defence and interceptors may shoot a seeker-killer down as they would ${missile}; ${guns} may not. An auxiliary reloads one in 12 hours.`;

const ADVANCED_MINES: Subject = {
  title: 'Advanced mines',
  notes: [
    ...notesFor(
      ['round defenceMine'],
      'Strategic defence mine: fires 3 BD at an enemy within 5, ignoring screens, with no rerolls. An auxiliary reloads one in 4 hours.',
    ),
    ...notesFor(
      ['round seekerKiller'],
      'Seeker-killer satellite: attacks once, as a salvo rack (1d6 missiles lock on; 1d6 each), any enemy that comes within 12. A friend that does so rolls a die, and is attacked on 1.',
    ),
    {
      needs: ['round seekerKiller'],
      text: shotDownAs('one missile of a salvo', 'class-1 beams'),
      second: shotDownAs('a missile', 'C batteries'),
    },
    ...notesFor(
      ['round graviticMine'],
      'Gravitic mine: goes off, once, when an enemy comes within 3, and affects everything within 3. Fighters, missiles and mines are destroyed.',
      'An escort takes 2 damage and makes a 3-point radial turn; a cruiser takes 1 and turns 2; a capital ship or supership takes none and turns 1.',
    ),
    {
      needs: ['round graviticMine'],
      text: 'Escorts are up to mass 44, and cruisers up to 90.',
      second: 'Escorts are up to mass 18, and cruisers up to 36.',
    },
    ...notesFor(
      ['round graviticMine'],
      'Radial turn: for each point, turn one point towards the mine and go 1 forward. Under vector movement the facing does not change.',
      'Bases, asteroids and debris are drawn straight to where the mine was, and stop. Planets and moons are unaffected.',
    ),
    ...notesFor(
      ['round defenceMine', 'round seekerKiller', 'round graviticMine'],
      'A minesweeper clears these mines as it does standard ones.',
    ),
  ],
};

const BIO_TORPEDO: Subject = {
  title: 'Bio-torpedo',
  notes: notesFor(
    ['bioTorpedo'],
    'Each is grown as it is fired, for 10 attack power, into the three fore arcs. It hits on 4+, 5+ or 6 out to 8, 16 and 24.',
    'Each hit does 2 damage on every later turn, with threshold checks as usual, until damage control clears it: on a 6 or, except in the 2nd edition, 5+ with two parties and 4+ with three.',
  ),
};

const DRONE_PODS: Subject = {
  title: 'Stored drone pods',
  notes: notesFor(
    ['dronePods', 'roomForPods'],
    `A ship stores one pod, a group of drones, for each full 20 mass. It may grow more if it has room, each ${FOR_DRONES}.`,
    'All its pods may be launched at once.',
  ),
};

const SUN_BOMB: Subject = {
  title: 'Sun bomb',
  notes: notesFor(
    ['sunBombMagazine'],
    'Only the gun joined to the magazine fires it: in the missile phase, placed like a salvo, within that gun’s arc and range (usually 30).',
    'It goes off if any ship comes within 3, as a ball of plasma 3 across. A ship that passes through the ball takes 3d6, ignoring screens, with no rerolls.',
    `A ship within 3 may first try to shoot it down, with its PDAF or PDS alone: one die each, and a ${SUN_BOMB_SHOT_DOWN_ON} destroys it.`,
  ),
};

export const HOUSE_SUBJECTS = [MISSILE_SYSTEM, SENSORS_AND_ECM, ADVANCED_MINES, BIO_TORPEDO, DRONE_PODS, SUN_BOMB];
