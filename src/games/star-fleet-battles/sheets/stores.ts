import { compact, countBy, mapValues, uniqBy } from 'es-toolkit';
import { showDecimal } from '../../../core/exact';
import { stowed, type Holder } from '../../../core/holder';
import { listed } from '../../../core/words';
import { EMPTY } from '../../../drawing/blocks';
import type { TableCell } from '../../../drawing/table';
import { UNSTOWED } from '../../unstowed';
import { tradedRackId, type Launcher } from '../house-rules/asm/launchers';
import { statusOf } from '../house-rules/asm/readiness';
import { describeUnchosenPacks } from '../house-rules/asm/stores';
import { tradedDronesAboard } from '../house-rules/asm/traded-drones';
import type { SfbShip } from '../schema';
import { holdersOf, PACKS } from '../ship/holders';
import { loadsOn } from '../ship/loads-aboard';
import { isMissile, launchersAboard } from '../ship/missiles-aboard';
import { roundOf } from '../ship/rounds';
import { preparedAboard, takenBy } from '../ship/scatter-packs';
import { SPECIAL_SHUTTLES, WEAPON_STATUSES } from '../tables/commanders-options';
import { blanks, boxes } from './boxes';
import type { Tile } from './masonry';
import { isOnSsd } from './racks';
import { brief, gridTiles, noteTiles } from './tiles';

const BOXES_ACROSS = 12;
/** Past this a count is written, not boxed. */
const MOST_BOXED = 72;
/** A longer table repeats from the SSD's racks only drones with modules, which the SSD may have no room to name. */
const MOST_ROWS = 16;
/** These have their own tracks on the SSD. */
const TRACKED = ['shuttles', 'probes', 'transporter-bombs', 'nuclear-space-mines'];

/** `remark` says more of so many rounds of one kind. */
type Store = Omit<Holder, 'capacity' | 'unit'> & { remark?: Remark };
type Remark = (munition: string, count: number) => string;

function storeRows({ id, name, takes, load, remark }: Store, boxed: boolean): TableCell[][] {
  return takes
    .filter(({ munition }) => (load[munition.id] ?? 0) > 0 && (id === UNSTOWED.id || !isMissile(munition.id)))
    .map(({ munition }) => {
      const count = load[munition.id] ?? 0;
      const track = count <= MOST_BOXED ? boxes(blanks(count), BOXES_ACROSS) : EMPTY;
      const more = remark?.(munition.id, count);
      return [
        brief(name),
        `${showDecimal(count)} × ${brief(munition.name)}${more ? ` (${more})` : ''}`,
        boxed ? track : 'On the SSD',
      ];
    });
}

/** By holder: how many packs the missiles' records leave spare, and which traded drones start in their launcher. */
function remarksOn(ship: SfbShip): Map<string, Remark> {
  const launchers = launchersAboard(ship);
  const planned = loadsOn(
    launchers.flatMap(({ missiles }) => missiles),
    ship,
  );
  const spare: Remark = (pack, count) => {
    const left = count - (planned[pack] ?? 0);
    return left ? `${left} spare` : 'all assigned';
  };
  const loaded =
    (launcher: Launcher): Remark =>
    (drone) => {
      const ready = tradedDronesAboard(launcher, ship).filter(
        ({ round, inLauncher }) => inLauncher && round.id === drone,
      );
      return ready.length > 0 ? `${listed(ready.map(({ label }) => label))} in the launcher` : '';
    };
  return new Map([[PACKS, spare], ...launchers.map((each) => [tradedRackId(each.id), loaded(each)] as const)]);
}

/** The ship's holders, with the drones of each scatter-pack shuttle taken out of them and listed apart. */
function holdersAtStart(ship: SfbShip): Store[] {
  const { packs } = preparedAboard(ship);
  const remarks = remarksOn(ship);
  return [
    ...ship.evaluation.holders.map((holder) => ({
      ...holder,
      load: mapValues(holder.load, (count, munition) => count - takenBy(packs, holder.id, munition)),
      remark: remarks.get(holder.id),
    })),
    ...packs.map((pack, index): Store => ({
      id: `scatter-pack-${index + 1}`,
      name: `Scatter-pack shuttle ${index + 1}`,
      kind: 'ready',
      takes: uniqBy(pack, ({ round }) => round.id).map(({ round }) => ({ munition: round, room: round.spaces })),
      load: countBy(pack, ({ round }) => round.id),
    })),
  ];
}

/** In a campaign a ship may lack some of its loadout. Cargo cannot be fired, so it makes up for nothing. */
function shortage(ship: SfbShip): string {
  const { holders, details } = ship.evaluation;
  const usable = (all: readonly Holder[]): ReturnType<typeof stowed> =>
    stowed(all.filter(({ id, kind }) => kind !== 'cargo' || id === UNSTOWED.id));
  const aboard = new Map(usable(holders).map(({ munition, count }) => [munition.id, count]));
  const short = usable(holdersOf(ship, details)).flatMap(({ munition: { id, name }, count }) => {
    const lacking = count - (aboard.get(id) ?? 0);
    return lacking > 0 ? [`${showDecimal(lacking)} × ${name}`] : [];
  });
  return short.length > 0 ? brief(`In the loadout but not aboard: ${short.join(', ')}.`, 4) : '';
}

/** Every round but the missiles that have records, with a box for each that the SSD does not track. */
export function storeTiles(ship: SfbShip, room: number): Tile[] {
  const { details } = ship.evaluation;
  const { paperSheet } = ship.blueprint;
  const racks = new Set(details.racks.filter(isOnSsd).map(({ id }) => id));
  const isListed = ({ id, kind }: Store): boolean => paperSheet || !(kind === 'hangar' || TRACKED.includes(id));
  const stores = holdersAtStart(ship).filter(isListed);
  const isBoxed = ({ id }: Store): boolean => paperSheet || !racks.has(id);
  const rowsOf = (some: Store[]): TableCell[][] => some.flatMap((store) => storeRows(store, isBoxed(store)));
  const shortened = (store: Store): Store => ({
    ...store,
    takes: store.takes.filter(
      ({ munition }) => isBoxed(store) || roundOf(munition.id, ship.rules.year)?.drone?.modules.length,
    ),
  });
  const all = rowsOf(stores);
  const rows = all.length > MOST_ROWS ? rowsOf(stores.map(shortened)) : all;
  const note = compact([
    rows.length < all.length && 'Plain rounds in the racks are on the SSD, and are not listed here.',
    shortage(ship) || describeUnchosenPacks(details.packs, ship.rules),
  ]).join(' ');
  const title = 'Racks and stores';
  if (rows.length === 0) return noteTiles(title, compact([note]), 3);
  const columns = [{ heading: 'Where' }, { heading: 'Aboard' }, { heading: 'Used' }];
  return gridTiles({ title, columns, rows }, { span: 3, note, room, grouped: true });
}

/** The ship's price and its Commander's Options, line by line. */
export function priceTiles(ship: SfbShip): Tile[] {
  const { evaluation, rules } = ship;
  const shuttles = Object.entries(
    countBy(preparedAboard(ship).shuttles, (kind) => SPECIAL_SHUTTLES[kind].toLowerCase()),
  ).map(([name, count]) => (count > 1 ? `${count} × ${name}` : name));
  const scenario = [
    shortage(ship) && 'For its full loadout, whatever is aboard.',
    `Y${rules.year}, ${WEAPON_STATUSES[statusOf(rules)].name}${rules.surprised ? ', surprised' : ''}${rules.nebula ? ', nebula' : ''}.`,
    shuttles.length > 0 ? `Shuttles prepared: ${shuttles.join(', ')}.` : '',
  ];
  return ['options', 'total'].flatMap((key) => {
    const total = evaluation.totals.find((each) => each.key === key);
    if (!total?.lines.length) return [];
    const { lines, value, limit } = total;
    const rows = [
      ...lines.map(({ label, working, amount }) => [
        brief(working ? `${label} (${working})` : label),
        showDecimal(amount, 3),
      ]),
      [limit ? `Spent, of ${showDecimal(limit, 3)} allowed` : 'Total', showDecimal(value, 3)],
    ];
    const columns = [{ heading: 'Item' }, { heading: 'Cost (BPV)', align: 'end' as const }];
    const [title, note] = limit ? [total.label, ''] : ['Point value', scenario.join(' ').trim()];
    return gridTiles({ title, columns, rows }, { widest: 3, totals: true, note });
  });
}
