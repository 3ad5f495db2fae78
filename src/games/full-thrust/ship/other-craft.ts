/** A hangar lists only its loadout's craft. In a campaign it may still hold those of another loadout. */
import { chunk, partition, range } from 'es-toolkit';
import type { Holder } from '../../../core/holder';
import type { Ship } from '../../contract';
import type { FullThrust } from '../schema';
import { SQUADRON, type WingTable } from '../tables/craft';
import { boatMunition, fitSquadron, fitWing } from './craft';
import type { FittedSquadron, FittedWing } from './details';
import { constructionOf } from './editions';
import { fighters, gunboat } from './stowage';

/** The type, and then any modifications, that each id of this sort names. */
function craftIn({ load }: Holder, sort: 'fighter' | 'gunboat'): { type: string; mods: string[]; count: number }[] {
  return Object.entries(load).flatMap(([munition, count]) => {
    const [first, type = '', ...mods] = munition.split(':');
    return first === sort ? [{ type, mods, count }] : [];
  });
}

function wingsIn(holder: Holder, table: WingTable): FittedWing[] {
  return craftIn(holder, 'fighter').map(({ type, mods, count }) => {
    const wing = fitWing({ id: holder.id, type, mods, quantity: 1, hangar: holder.id }, table);
    return { ...wing, quantity: Math.ceil(count / wing.craft) };
  });
}

/** A squadron's drives and protection are not on the books, so each has those that the loadout gives its place. */
function squadronsOn(holder: Holder, wanted: FittedSquadron[]): FittedSquadron[] {
  const boats = craftIn(holder, 'gunboat').flatMap(({ type, count }) => range(count).map(() => type));
  const plain = { id: holder.id, ftl: false, ecm: 0, rack: holder.id };
  return chunk(boats, SQUADRON.boats).map((some, at) => fitSquadron({ ...(wanted[at] ?? plain), boats: some }));
}

/** The fighter or gunboat that this id names. */
export function craftOf({ blueprint }: Ship<FullThrust>, id: string): Holder['takes'][number] | undefined {
  const [sort, type = '', ...mods] = id.split(':');
  const wing = sort === 'fighter' && fitWing({ id, type, mods, quantity: 1 }, constructionOf(blueprint).wings);
  const craft = wing ? fighters(wing) : gunboat(type);
  return craft.munition.id === id ? craft : undefined;
}

/** The ship with the wings and squadrons that are really in each hangar that holds another loadout's. */
export function withCraftAboard(ship: Ship<FullThrust>): Ship<FullThrust> {
  const { blueprint, evaluation } = ship;
  let { wings, squadrons } = evaluation.details;
  for (const holder of evaluation.holders.filter(({ kind }) => kind === 'hangar')) {
    const [own, otherWings] = partition(wings, ({ hangar }) => hangar === holder.id);
    const [racked, otherSquadrons] = partition(squadrons, ({ id, rack }) => (rack ?? id) === holder.id);
    const listed = [...own.map(({ munition }) => munition), ...racked.flatMap(({ boats }) => boats.map(boatMunition))];
    if (Object.keys(holder.load).every((munition) => listed.includes(munition))) continue;
    wings = [...otherWings, ...wingsIn(holder, constructionOf(blueprint).wings)];
    squadrons = [...otherSquadrons, ...squadronsOn(holder, racked)];
  }
  if (wings === evaluation.details.wings) return ship;
  return { ...ship, evaluation: { ...evaluation, details: { ...evaluation.details, wings, squadrons } } };
}
