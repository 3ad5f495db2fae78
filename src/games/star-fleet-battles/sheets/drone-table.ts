import { stowed } from '../../../core/holder';
import type { SfbShip } from '../schema';
import { merged, roundOf } from '../ship/rounds';
import { DOGFIGHT_WARHEAD_ON_SHIPS } from '../tables/drones';
import type { Tile } from './masonry';
import { brief, gridTiles } from './tiles';

const COLUMNS = [
  { heading: 'Drone' },
  ...['Speed', 'Turns', 'Warhead', 'To destroy'].map((heading) => ({ heading, align: 'middle' as const })),
];

/** How each kind flies that is in the loadout, or aboard and not in cargo. */
export function droneTiles(ship: SfbShip): Tile[] {
  const { details } = ship.evaluation;
  const aboard = stowed(ship.evaluation.holders.filter(({ kind }) => kind !== 'cargo')).flatMap(
    ({ munition, count }) => {
      const round = roundOf(munition.id, ship.rules.year);
      return round ? [{ round, count }] : [];
    },
  );
  const kinds = merged([
    ...details.racks.flatMap(({ load }) => load),
    ...details.asmLoads.rounds,
    ...details.extraDrones,
    ...aboard,
  ]);
  const rows = kinds.flatMap(({ round: { short, drone } }) => {
    if (!drone) return [];
    const warhead = drone.dogfight ? `${DOGFIGHT_WARHEAD_ON_SHIPS} on a ship` : drone.warhead;
    const figures = [drone.speedFlown, drone.endurance, warhead === 0 ? '–' : warhead, drone.toughness];
    return [[brief(short), ...figures.map((figure) => String(figure))]];
  });
  return rows.length > 0 ? gridTiles({ title: 'Drones', columns: COLUMNS, rows }, { widest: 3 }) : [];
}
