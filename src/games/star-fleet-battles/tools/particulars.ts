import { countBy } from 'es-toolkit';
import type { SfbShip } from '../schema';
import { describeGroup, eachBox } from '../ship/boxes';
import { isWeapon } from '../tables/systems';

/** A hull has one BPV whatever is drawn on it, so all that its SSD shows is listed here. */
export function particulars({ blueprint, evaluation: { details } }: SfbShip): Map<string, string> {
  const systems = eachBox(details.groups).filter(({ system }) => !isWeapon(system));
  const names = [
    ...details.weapons.map(describeGroup),
    ...systems.map((box) => `${describeGroup(box)} boxes`),
    ...details.devices.map(({ label }) => `${label} boxes`),
  ];
  const track = (boxes: readonly number[]): string => boxes.join(' ') || 'none';
  const rows: [string, string | number][] = [
    ...Object.entries(countBy(names, (name) => name)),
    ...details.groups.flatMap(({ custom }) =>
      (custom?.table ?? []).map(([label, ...cells]): [string, string] => [
        `${custom?.name}: ${label}`,
        cells.join(' '),
      ]),
    ),
    ...details.shields.map(({ boxes }, index): [string, number] => [`Shield #${index + 1}`, boxes]),
    ['Size class', blueprint.sizeClass],
    ['Movement cost', blueprint.movementCost],
    ['Turn mode', blueprint.turnMode],
    ['Lowest breakdown roll', blueprint.breakdown],
    ['HET bonuses', blueprint.hetBonuses],
    ['Command rating', blueprint.commandRating],
    ['Sensor', track(blueprint.sensor)],
    ['Scanner', track(blueprint.scanner)],
    ['Damage control', track(blueprint.damageControl)],
    ['Excess damage', blueprint.excessDamage],
    ['Crew units', details.crew.units],
    ['Boarding parties', details.crew.boardingParties],
    ['Deck crews', details.crew.deckCrews],
  ];
  return new Map(rows.map(([name, value]) => [name, String(value)]));
}
