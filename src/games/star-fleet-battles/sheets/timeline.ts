import { chunk } from 'es-toolkit';
import { listed } from '../../../core/words';
import { stack } from '../../../drawing/blocks';
import { tablePieces } from '../../../drawing/table';
import type { FleetSection } from '../../sheet-contract';
import type { Sfb } from '../schema';
import { scheduleOf, scheduleTable, type Schedule } from '../tools/schedule';
import { launchersAboard } from '../ship/missiles-aboard';
import { opened } from './boxes';
import { shipHeading } from './heading';
import { GUTTER } from './masonry';

const ORDERS = { turns: 24, firstLaunch: 1, alternate: false };
const MOST_ABREAST = 5;

function leftOver(launchers: Schedule['launchers']): string {
  const rest = launchers.flatMap(({ launcher, steps, left }) =>
    left > 0 && steps.length === ORDERS.turns ? [`${left} from ${launcher.name}`] : [],
  );
  return rest.length > 0 ? `Still to launch after turn ${ORDERS.turns}: ${listed(rest)}.` : '';
}

/** Each launcher's turns if it fires whenever it can, at the speeds planned. */
export const timelineSection: FleetSection<Sfb> = {
  id: 'timeline',
  name: 'Launcher timelines',
  optional: true,
  secret: true,
  draw: (ships, { area }) =>
    ships.flatMap((ship) => {
      const schedule = scheduleOf(launchersAboard(ship), ship, ORDERS);
      const heading = shipHeading(ship, area.width, 'Launcher timeline');
      const room = area.height - heading.height - GUTTER;
      return chunk(schedule.launchers, MOST_ABREAST)
        .map((launchers) => ({ ...scheduleTable({ ...schedule, launchers }, ship), title: leftOver(launchers) }))
        .map((table) => ({ ...table, rows: table.rows.map((cells) => cells.map(opened)) }))
        .flatMap((table) => tablePieces(table, room, { width: area.width, grid: true }))
        .map((piece) => stack([heading, piece], GUTTER));
    }),
};
