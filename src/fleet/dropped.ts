import { groupBy, uniq } from 'es-toolkit';
import { listed, oneLine, plural } from '../core/words';
import type { Game, Spec } from '../games/contract';
import type { Design, FleetDocument, FleetShip } from './documents';
import { specOf } from './evaluate';
import { designOf } from './roster-edits';
import { shipNamer } from './ship-names';

const MOST_NAMES = 3;
const MOST_IN_A_SENTENCE = 2;

function droppedBetween(game: Game, before: Spec, after: Spec): string[] {
  const isSame = before.blueprint === after.blueprint && before.fit === after.fit && before.loadout === after.loadout;
  return isSame ? [] : (game.dropped?.(before, after) ?? []);
}

/** A heading and a line for each, punctuated so that it also reads as a sentence where lines run together. */
function counted(things: readonly string[], from: string, lines = things): string {
  return `${plural(things.length, 'choice')}${from}:\n${lines.map(oneLine).join(';\n')}`;
}

function inWords(things: readonly string[], from = ''): string {
  return things.length > MOST_IN_A_SENTENCE ? counted(things, from) : oneLine(listed(things) + from);
}

/** The heading of a long account of what was dropped, and then its lines. A short one is a single line. */
export function linesOf(dropped: string): string[] {
  return dropped.split(/;?\n/);
}

/** What the player had chosen that went with an edit of a design, in words. Empty if nothing did. */
export function droppedFromDesign(game: Game, before: Spec, after: Spec): string {
  return inWords(uniq(droppedBetween(game, before, after)));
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
  const nameShips = shipNamer(sisters, MOST_NAMES);
  const fromWhom = (thing: string): string =>
    `, from ${oneLine(nameShips(losers.filter(({ lost }) => lost.includes(thing)))) || 'the standard loadout'}`;
  const groups = Object.entries(groupBy(things, fromWhom));
  const [first] = groups;
  if (first && groups.length === 1) return inWords(things, first[0]);
  const lines = groups.map(([from, lost]) => listed(lost) + from);
  return counted(things, '', lines);
}
