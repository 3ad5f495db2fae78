import { range, sumBy } from 'es-toolkit';
import { flow, label, paragraph, type Block } from '../../../drawing/blocks';
import { table } from '../../../drawing/table';
import type { Details, PowerCosts } from '../ship/details';
import { BIO_TORPEDO_POWER } from '../tables/house-systems';
import { DRONE_COST, POD_COST, STINGER_COSTS } from '../tables/savasku';
import { generatorBox, generatorsLost } from './damage-track';
import { blank, SMALL } from './lettering';

const POOLS = ['Move', 'Attack', 'Defence', 'Repair'];
const LABELS = 32;
const CELL_PADDING = 5;
const TURN_COLUMN = 15;
const MOST_TURNS = 12;

type Line = [label: string, cells: readonly string[]];

/** Labels down the left, and columns all of one width under the first line's headings. */
function evenTable([corner, headings]: Line, lines: readonly Line[], width: number, rowHeight?: number): Block {
  const room = (width - LABELS) / headings.length - CELL_PADDING - 0.01;
  const columns = [{ heading: corner }, ...headings.map((heading) => ({ heading, align: 'middle' as const }))];
  const rows = lines.map(([name, cells]) => [
    paragraph(name, LABELS - CELL_PADDING, SMALL),
    ...cells.map((cell) => (cell ? paragraph(cell, room, { ...SMALL, align: 'middle' }) : blank(room, 0))),
  ]);
  return table({ columns, rows }, { ...SMALL, width, grid: true, rowHeight });
}

/** Blank, to share the power out in, turn by turn. */
function pools(width: number): Block {
  const turns = range(1, 1 + Math.min(MOST_TURNS, Math.floor((width - LABELS) / TURN_COLUMN))).map(String);
  const lines = POOLS.map((pool): Line => [pool, turns.map(() => '')]);
  return evenTable(['Turn', turns], lines, width, 12);
}

function thrustCosts({ thrust, total }: PowerCosts, width: number): Block[] {
  const column = CELL_PADDING + 3.2 * Math.max(2, String(total).length);
  const listed = thrust.slice(0, Math.floor((width - LABELS) / column));
  const lines: Line[] = [
    ['Power', listed.map(({ power }) => String(power))],
    ['Damaged', listed.map(({ damaged }) => (damaged <= total ? String(damaged) : '–'))],
  ];
  if (listed.length === 0) return [];
  const more =
    listed.length < thrust.length
      ? [blank(width, 1.5), paragraph('More: 2% of mass a point, 4% if damaged', width, { ...SMALL, align: 'middle' })]
      : [];
  return [evenTable(['Thrust', listed.map((each) => String(each.thrust))], lines, width), ...more];
}

function otherCosts({ jump, screenNode }: PowerCosts, { parts }: Details, width: number): Block {
  const has = (kind: string): boolean => parts.some((part) => part.kind === kind);
  const costs = [
    has('stinger') && `Stinger die, by bands of 12: ${STINGER_COSTS.join(', ')}`,
    has('podLauncher') && `Pod: ${POD_COST.power} power, ${POD_COST.biomass} biomass`,
    has('spicule') && 'Spicule: 1',
    has('bioTorpedo') && `Bio-torpedo: ${BIO_TORPEDO_POWER}`,
    screenNode && `Screen node: ${screenNode}`,
    (has('droneWomb') || has('dronePods')) && `Drone group: ${DRONE_COST.power} power, ${DRONE_COST.biomass} biomass`,
    jump && `Jump: ${jump}`,
  ];
  const labels = costs.filter((cost) => typeof cost === 'string').map((cost) => label(cost, SMALL));
  return flow(
    labels.map((each) => ({ ...each, width: each.width + 6 })),
    width,
    0,
    'middle',
  );
}

function powerLost(details: Details, damaged: ReadonlySet<string>): number {
  const lost = generatorsLost(details, damaged);
  return sumBy(details.hullRows, ({ generator = 0 }, row) => (lost.has(generatorBox(row)) ? generator : 0));
}

/** The part of a Sa'Vasku sheet on which power is spent. Other ships have none. */
export function powerPools(details: Details, width: number, damaged?: ReadonlySet<string>): Block[] {
  const { power } = details;
  if (!power) return [];
  const lost = damaged ? powerLost(details, damaged) : 0;
  const title = label(`Power pools: ${lost > 0 ? `${power.total - lost} of ` : ''}${power.total} a turn`, {
    size: 7,
    bold: true,
  });
  const gap = blank(width, 2.5);
  return [title, pools(width), gap, ...thrustCosts(power, width), gap, otherCosts(power, details, width)];
}
