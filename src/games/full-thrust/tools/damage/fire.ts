import { clamp, range } from 'es-toolkit';
import { exact, ratio, type Fraction } from '../../../../core/exact';
import type { Fire } from '../../tables/fire';
import { beamMean, chanceOf, meanOf, plasmaMean, pointDefenceKills, rollOf, successes, survivors } from './dice';
import { bandsOf, beamLine, shortenedBy, type Band, type Target } from './shot';

/** What the target's defences take off the weapon's rolls. */
interface Hindrance {
  screen: number;
  thirdIsArea: boolean;
  /** -1 or 0. */
  ecm: number;
  pointDefence: number;
}

const scoresOnScreens = ({ scores }: Fire): boolean => scores === 'beam' || scores === 'plasma';

/** The mean of one beam or plasma die. */
function hitsOfDie(fire: Fire, hindrance: Hindrance): Fraction {
  const { screen, thirdIsArea, ecm } = hindrance;
  const rerolls = fire.rerolls === true && !thirdIsArea;
  return fire.scores === 'beam'
    ? beamMean(beamLine(hindrance, screen), ecm, rerolls)
    : plasmaMean(screen, ecm, rerolls);
}

/** The mean number of hits in one band. */
function hitsIn(fire: Fire, band: number, hindrance: Hindrance): Fraction {
  const { scores, shotDownOn } = fire;
  const { ecm, pointDefence } = hindrance;
  const dice = fire.dice?.[band] ?? 1;
  const needed = (fire.hitsOn?.[band] ?? 1) - (scores || fire.doubles ? 0 : ecm);
  if (shotDownOn) {
    const kills = shotDownOn === 'salvo' ? pointDefenceKills(pointDefence) : successes(pointDefence, shotDownOn);
    return survivors(scores === 'salvo' ? rollOf(ecm) : successes(dice, needed), kills);
  }
  return chanceOf(needed)
    .mul(dice)
    .mul(scoresOnScreens(fire) ? hitsOfDie(fire, hindrance) : 1);
}

/** The mean damage of one hit. A 6 never doubles it. */
function damageOfHit(fire: Fire, { screen, ecm }: Hindrance): Fraction {
  const { damage = 1, doubles } = fire;
  if (typeof damage !== 'number') return meanOf(damage, scoresOnScreens(fire) ? 0 : screen);
  return doubles ? ratio(6 + Math.max(0, clamp(doubles - screen, 5) + ecm), 6).mul(damage) : exact(damage);
}

/** What one weapon that fires in this way does to the target, nearest band first. */
export function bandsOfFire(fire: Fire, target: Target): Band[] {
  const hindrance = {
    screen: fire.screens === 'all' ? target.screen : fire.screens === 'advanced' ? target.advanced : 0,
    thirdIsArea: target.thirdIsArea,
    ecm: fire.jammed ? target.ecm : 0,
    pointDefence: target.pointDefence,
  };
  const each = damageOfHit(fire, hindrance);
  const damages = range((fire.hitsOn ?? fire.dice)?.length ?? 1).map((band) => hitsIn(fire, band, hindrance).mul(each));
  const bands = bandsOf(fire.band, damages);
  return fire.unaimed ? bands : shortenedBy(target, bands);
}
