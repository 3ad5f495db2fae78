import { designDocument } from '../fleet/create';
import { GAME_IDS } from '../games/catalogue';
import { readDocument, type AnyDocument } from './document';

const FILES = import.meta.glob<string>('../../resources/starters/*/*.fleetwright', {
  query: '?raw',
  import: 'default',
});

export const STARTER_FILES = GAME_IDS.flatMap((game) =>
  Object.keys(FILES).filter((file) => file.includes(`/${game}/`)),
);

/** The file's document and, if it is a fleet, each of its designs as a document of its own, tagged with its name. */
export async function readStarterFile(file: string): Promise<AnyDocument[]> {
  const document = await readDocument(JSON.parse((await FILES[file]?.()) ?? 'null'));
  if (document.kind !== 'fleet') return [document];
  return [
    document,
    ...document.designs.map((design) => ({ ...designDocument(design, document), tags: [document.name] })),
  ];
}
