import { isPlainObject } from 'es-toolkit';
import type { Format, Source } from '../../format-contract';
import type { FullThrust } from '../schema';
import { readShipBuilder, shareCodesIn } from './containers';
import { writeFleet, writeShip } from './write-ship';

const TELLTALE_KEYS = ['mass', 'hull', 'systems', 'weapons', 'ships', 'fleet', 'json'];

function recognises({ json, text }: Source): boolean {
  if (json === undefined) return shareCodesIn(text).length > 0;
  return [json].flat().some((each) => isPlainObject(each) && TELLTALE_KEYS.some((key) => key in each));
}

const shipBuilder: Format<FullThrust> = {
  id: 'ftshipbuilder',
  name: 'ftShipBuilder',
  extensions: ['json'],
  recognises,
  read: async (source) => readShipBuilder(source),
  writeDesign: writeShip,
  writeFleet,
};

export default [shipBuilder];
