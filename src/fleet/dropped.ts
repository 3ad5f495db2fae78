import { uniq } from 'es-toolkit';
import { listed } from '../core/words';
import type { Game, Spec } from '../games/contract';
import type { Design, FleetDocument, FleetShip } from './documents';
import { specOf } from './evaluate';
import { designOf } from './roster-edits';
import { shipNamer } from './ship-names';

const MOST_NAMES = 3;

function droppedBetween(game: Game, before: Spec, after: Spec): string[] {
  const isSame = before.blueprint === after.blueprint && before.fit === after.fit && before.loadout === after.loadout;
  return isSame ? [] : (game.dropped?.(before, after) ?? []);
}

/** What the player had chosen that went with an edit of a design, in words. Empty if nothing did. */
export function droppedFromDesign(game: Game, before: Spec, after: Spec): string {
  return listed(uniq(droppedBetween(game, before, after)));
}

/** The same for one class of a fleet, in every loadout that its ships keep, and from which ships. */
export function droppedFromClass(game: Game, before: FleetDocument, after: FleetDocument, designId: string): string {
  const [old, design] = [before, after].map((fleet) => designOf(fleet, designId));
  if (!old || !design) return '';
  const lostBy = (was?: FleetShip, is?: FleetShip): string[] => {
    const carrying = (from: Design, ship: FleetShip | undefined, loadoutId: string | undefined): Spec =>
      specOf(from, after.rules, ship && { ...ship, loadoutId });
    return [
      ...droppedBetween(game, specOf(old, before.rules, was), specOf(design, after.rules, is)),
      ...(was?.loadouts ?? []).flatMap(({ id }) =>
        droppedBetween(game, carrying(old, was, id), carrying(design, is, id)),
      ),
    ];
  };
  const ofClass = ({ ships }: FleetDocument): FleetShip[] => ships.filter((ship) => ship.designId === designId);
  const earlier = new Map(ofClass(before).map((ship) => [ship.id, ship]));
  const sisters = ofClass(after).map((ship) => {
    const was = earlier.get(ship.id);
    const lost = was === ship && old === design ? [] : lostBy(was, ship);
    return { name: ship.name, className: design.name, quantity: ship.quantity, lost };
  });
  const losers = sisters.filter(({ lost }) => lost.length > 0);
  const things = uniq([...losers.flatMap(({ lost }) => lost), ...lostBy()]);
  if (things.length === 0) return '';
  return `${listed(things)}, from ${shipNamer(sisters, MOST_NAMES)(losers) || 'the standard loadout'}`;
}
