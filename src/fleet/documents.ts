import * as z from 'zod';
import { count, id, LIMITS, name, notes } from '../core/fields';
import type { GameId } from '../games/catalogue';
import type { Game, GameTypes } from '../games/contract';

/** The highest limit that a fleet may have. */
export const MOST_LIMIT = 1e12;

export const FORMAT_VERSION = 1;

/** What every stored document starts with. */
export interface Header<Kind extends string = string> {
  kind: Kind;
  version: typeof FORMAT_VERSION;
  game: GameId;
  id: string;
  name: string;
  notes: string;
  tags: string[];
}

/** A class of ship, with the fit and loadout that its ships have unless they are given their own. */
export interface Design<G extends GameTypes = GameTypes> {
  id: string;
  name: string;
  notes: string;
  blueprint: G['blueprint'];
  fit: G['fit'];
  loadout: G['loadout'];
}

export interface DesignDocument<G extends GameTypes = GameTypes> extends Header<'design'>, Design<G> {
  /** The rules that it is checked under by itself. In a fleet, the fleet's apply. */
  rules: G['rules'];
}

export interface NamedLoadout<G extends GameTypes = GameTypes> {
  id: string;
  name: string;
  loadout: G['loadout'];
}

export interface FleetShip<G extends GameTypes = GameTypes> {
  id: string;
  name: string;
  designId: string;
  quantity: number;
  squadronId?: string;
  fit?: G['fit'];
  loadouts: NamedLoadout<G>[];
  /** Which of its loadouts it carries. Without one, it carries its design's. */
  loadoutId?: string;
}

export interface Squadron {
  id: string;
  name: string;
}

export interface FleetDocument<G extends GameTypes = GameTypes> extends Header<'fleet'> {
  limit?: number;
  rules: G['rules'];
  /** The fleet's own copies, so that editing the library never changes a fleet silently. */
  designs: Design<G>[];
  squadrons: Squadron[];
  ships: FleetShip<G>[];
}

/** Parts that a player has defined, kept under one name to be shared. */
export interface PackDocument<G extends GameTypes = GameTypes> extends Header<'pack'> {
  parts: G['customPart'][];
}

export function newHeader<Kind extends string>(kind: Kind, game: GameId, id: string, name: string): Header<Kind> {
  return { kind, version: FORMAT_VERSION, game, id, name, notes: '', tags: [] };
}

type Shape<T> = { [Key in keyof T]: z.ZodType<T[Key]> };

export function headerShape<Kind extends string>(kind: Kind, game: GameId): Shape<Header<Kind>> {
  return {
    kind: z.literal(kind),
    version: z.literal(FORMAT_VERSION),
    game: z.literal(game),
    id,
    name,
    notes: notes.default(''),
    tags: z.array(name).max(100).default([]),
  };
}

export function designSchema({ id: game, schemas }: Game): z.ZodType<DesignDocument> {
  const { blueprint, fit, loadout, rules } = schemas;
  return z.strictObject({ ...headerShape('design', game), blueprint, fit, loadout, rules });
}

export function checkLinks(fleet: FleetDocument, context: z.RefinementCtx): void {
  const refuse = (message: string, ...path: (string | number)[]): void =>
    context.addIssue({ code: 'custom', message, path });
  const idsOf = (list: 'designs' | 'squadrons' | 'ships'): Set<string> => {
    const ids = new Set<string>();
    fleet[list].forEach((each, index) => {
      if (ids.has(each.id)) refuse(`The id "${each.id}" is used twice`, list, index, 'id');
      ids.add(each.id);
    });
    return ids;
  };
  const [designs, squadrons] = [idsOf('designs'), idsOf('squadrons'), idsOf('ships')];
  fleet.ships.forEach(({ designId, squadronId, loadoutId, loadouts }, index) => {
    if (!designs.has(designId)) refuse(`The fleet has no design "${designId}"`, 'ships', index, 'designId');
    if (squadronId !== undefined && !squadrons.has(squadronId)) {
      refuse(`The fleet has no squadron "${squadronId}"`, 'ships', index, 'squadronId');
    }
    if (loadoutId !== undefined && !loadouts.some((each) => each.id === loadoutId)) {
      refuse(`The ship has no loadout "${loadoutId}"`, 'ships', index, 'loadoutId');
    }
  });
  if (hullCount(fleet) > LIMITS.ships) refuse(`A fleet holds at most ${LIMITS.ships} ships`, 'ships');
}

export function hullCount({ ships }: Pick<FleetDocument, 'ships'>): number {
  return ships.reduce((hulls, ship) => hulls + ship.quantity, 0);
}

/** Counts them all at once, and gives the number for a design's id. */
export function hullsByClass({ ships }: Pick<FleetDocument, 'ships'>): (designId: string) => number {
  const counts = new Map<string, number>();
  for (const { designId, quantity } of ships) counts.set(designId, quantity + (counts.get(designId) ?? 0));
  return (designId) => counts.get(designId) ?? 0;
}

export function rosterSchemas({ schemas }: Game): { design: z.ZodType<Design>; ship: z.ZodType<FleetShip> } {
  const { blueprint, fit, loadout } = schemas;
  const design = z.strictObject({ id, name, notes: notes.default(''), blueprint, fit, loadout });
  const ship = z.strictObject({
    id,
    name,
    designId: id,
    quantity: count(LIMITS.ships, 1).default(1),
    squadronId: id.optional(),
    fit: fit.optional(),
    loadouts: z.array(z.strictObject({ id, name, loadout })).max(LIMITS.loadouts).default([]),
    loadoutId: id.optional(),
  });
  return { design, ship };
}

export function fleetSchema(game: Game): z.ZodType<FleetDocument> {
  const { design, ship } = rosterSchemas(game);
  return z
    .strictObject({
      ...headerShape('fleet', game.id),
      limit: z.number().min(0).max(MOST_LIMIT).optional(),
      rules: game.schemas.rules,
      designs: z.array(design).max(LIMITS.ships),
      squadrons: z.array(z.strictObject({ id, name })).max(LIMITS.ships).default([]),
      ships: z.array(ship).max(LIMITS.ships),
    })
    .superRefine(checkLinks);
}

export function packSchema({ id: game, schemas }: Game): z.ZodType<PackDocument> {
  return z.strictObject({ ...headerShape('pack', game), parts: z.array(schemas.customPart).max(LIMITS.parts) });
}
