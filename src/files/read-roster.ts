import { freeze } from 'immer';
import * as z from 'zod';
import { breathe } from '../core/breathe';
import { validate } from '../core/validate';
import { checkLinks, rosterSchemas, type FleetDocument } from '../fleet/documents';
import { loadGame } from '../games/registry';
import { checkDepth } from './json';

export type Roster = Record<'designs' | 'ships', unknown[]>;

/** Checks a large fleet's designs and ships as its schema does, but one at a time, so that nothing waits for it. */
export async function withRoster(head: FleetDocument, roster: Roster): Promise<FleetDocument> {
  checkDepth(roster);
  const read = async <Item>(list: keyof Roster, schema: z.ZodType<Item>): Promise<Item[]> => {
    const items: Item[] = [];
    for (const data of roster[list]) {
      items.push(freeze(validate(schema, data, [list, items.length]), true));
      await breathe();
    }
    return items;
  };
  const { design, ship } = rosterSchemas(await loadGame(head.game));
  const fleet = { ...head, designs: await read('designs', design), ships: await read('ships', ship) };
  return validate(z.custom<FleetDocument>().superRefine(checkLinks), fleet);
}
