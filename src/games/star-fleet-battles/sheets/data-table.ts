import { showDecimal, showMixed, sum } from '../../../core/exact';
import { stack, tagged, type Block } from '../../../drawing/blocks';
import { table } from '../../../drawing/table';
import type { SfbShip } from '../schema';
import { TRAITS } from '../tables/traits';
import type { Tile } from './masonry';
import { footnoted } from './systems';
import { brief, gridTiles, noteTiles } from './tiles';

/** Economic and combat values, where they differ. */
function pointValue({ blueprint: { bpv, economicBpv = bpv }, evaluation }: SfbShip): string {
  const combat = Number(evaluation.figures.bpv);
  const economic = economicBpv === bpv ? [] : [sum([combat, economicBpv, -bpv])];
  return [...economic, combat].map((each) => showDecimal(each, 3)).join('/');
}

function dataRows(ship: SfbShip): string[][] {
  const { type, breakdown, sizeClass, cloak, reference } = ship.blueprint;
  const { size, refits, channels, cloak: cloaked } = ship.evaluation.details;
  return [
    ['Type', brief(type)],
    ['Point value', pointValue(ship)],
    ['Breakdown', breakdown < 6 ? `${breakdown}-6` : '6'],
    ['Shield cost', `${showMixed(size.minimumShields)} + ${showMixed(size.fullShields - size.minimumShields)}`],
    ['Life support', showMixed(size.lifeSupport)],
    ['Size class', String(sizeClass)],
    ...(cloak && cloaked ? [['Cloak cost', cloak.energy]] : []),
    ['Control channels', String(channels.rating)],
    ...(reference ? [['Reference', brief(reference)]] : []),
    ...refits.map(({ name, year, bpv }) => [brief(name), `Y${year}, ${bpv < 0 ? '' : '+'}${showDecimal(bpv, 3)}`]),
  ];
}

/** Year in service, docking points, explosion strength and command rating. */
function cornerBox({ blueprint }: SfbShip, width: number, size: number): Block {
  const figures = Object.entries({
    YS: blueprint.year,
    DK: blueprint.dockingPoints,
    EX: blueprint.explosionStrength,
    CR: blueprint.commandRating,
  }).filter(([, figure]) => figure !== undefined);
  return table(
    {
      columns: figures.map(([heading]) => ({ heading, align: 'middle' })),
      rows: [figures.map(([, figure]) => String(figure))],
    },
    { size, width, grid: true },
  );
}

export function dataTiles(ship: SfbShip): Tile[] {
  const data = { title: 'Ship data table', columns: [{ heading: '' }, { heading: '', align: 'middle' as const }] };
  return gridTiles({ ...data, rows: dataRows(ship) }, { span: 1 }).map((tile, index, all) => ({
    ...tile,
    draw: (width, size) =>
      tagged(stack([tile.draw(width, size), ...(index === all.length - 1 ? [cornerBox(ship, width, size)] : [])]), {
        part: 'data-table',
      }),
  }));
}

function linkNotes(links: number): string[] {
  if (links === 0) return [];
  if (links === 1) return ['M1: the tractor with ASM mech link ML1.'];
  const each = (mark: string): string => `${mark}1 ${links > 2 ? 'to' : 'and'} ${mark}${links}`;
  return [`${each('M')}: the tractors with ASM mech links ${each('ML')}.`];
}

/** Standing traits, the legend of the hull drawing, and the player's footnotes. */
export function shipNoteTiles({ blueprint, evaluation: { details } }: SfbShip): Tile[] {
  const traits = [
    ...blueprint.traits.map((trait) => TRAITS[trait].name),
    ...(details.oakdisc ? ['OAKDISC'] : []),
    ...(blueprint.cloak?.included ? ['Cloak included in BPV'] : []),
  ];
  const refitted =
    details.shields.some(({ fromRefits }) => fromRefits > 0) ||
    details.groups.some(({ part }) => details.refits.some(({ id }) => id === part?.addedBy));
  const lines = [
    ...(traits.length > 0 ? [`${[...new Set(traits)].join('. ')}.`] : []),
    ...(refitted ? ['Shaded boxes with a black corner came with a refit.'] : []),
    ...linkNotes(details.launchers.filter(({ kind }) => kind === 'link').length),
    ...(details.crew.commandos > 0 ? ['Boarding party C: a commando squad.'] : []),
    ...(details.crew.heavyWeapons > 0 ? ['Boarding party H: a heavy weapons squad.'] : []),
    ...(details.cargoSpaces > 0 ? [`The cargo boxes hold ${showDecimal(details.cargoSpaces)} spaces.`] : []),
    ...footnoted(details).map(({ note, system }, index) => `(${index + 1}) ${brief(note || system.name, 3)}`),
  ];
  return noteTiles('Notes', lines, lines.join('').length > 260 ? 2 : 1);
}
