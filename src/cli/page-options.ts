import { readdir, readFile } from 'node:fs/promises';
import { uniq } from 'es-toolkit';
import { InputError } from '../core/input-error';
import { listed } from '../core/words';
import type { AnyDocument } from '../files/document';
import { loadSheets } from '../games/registry';
import { defaultChoices, type PrintChoices } from '../print/choices';
import { FACES, type Face } from '../print/fonts';
import { partsFor } from '../print/parts';
import { note } from './output';

/** The options that `print` and `convert` share. */
export interface PageOptions extends Partial<Pick<PrintChoices, 'paper' | 'margins' | 'density'>> {
  colour?: boolean;
  opponent?: boolean;
  with?: string[];
  without?: string[];
  only?: string[];
  force?: boolean;
}

/** The fonts are those of the built page, whose files have a hash in their names. */
export async function loadFont(face: Face): Promise<Uint8Array> {
  const folder = `${import.meta.dirname}/../renderer/assets`;
  const names = await readdir(folder).catch(() => []);
  const name = names.find((each) => each.startsWith(FACES[face]));
  if (!name) throw new Error(`The font ${FACES[face]} is missing from ${folder}. Build or install Fleetwright again.`);
  return readFile(`${folder}/${name}`);
}

async function partsAskedFor(documents: readonly AnyDocument[], options: PageOptions): Promise<PrintChoices['parts']> {
  if (!(options.with ?? options.without ?? options.only)) return {};
  const offered = await Promise.all(
    documents.map(async ({ kind, game }) => (kind === 'pack' ? [] : partsFor(kind, await loadSheets(game)))),
  );
  const known = uniq(offered.flat().map((part) => part.id));
  const named = (lists: string[] = []): string[] =>
    (
      lists
        .join()
        .toLowerCase()
        .match(/[^,\s]+/g) ?? []
    ).map((id) => {
      if (!known.includes(id)) throw new InputError(`There is no part “${id}”. The parts are ${listed(known)}.`);
      return id;
    });
  const wanted = [...named(options.only), ...named(options.with)];
  for (const id of options.opponent ? wanted : []) {
    if (offered.flat().some((part) => part.id === id && part.secret)) note(`An opponent’s copy leaves “${id}” out.`);
  }
  return Object.fromEntries([
    ...(options.only ? known.map((id) => [id, false]) : []),
    ...wanted.map((id) => [id, true]),
    ...named(options.without).map((id) => [id, false]),
  ]);
}

export async function choicesOf(documents: readonly AnyDocument[], options: PageOptions): Promise<PrintChoices> {
  const usual = defaultChoices();
  const { paper = usual.paper, margins = usual.margins, density = usual.density, opponent = false } = options;
  const parts = await partsAskedFor(documents, options);
  return { paper, margins, density, ink: options.colour ? 'colour' : usual.ink, concealed: opponent, parts };
}
