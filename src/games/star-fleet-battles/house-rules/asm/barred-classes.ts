import type { Blueprint } from '../../schema';
import type { Empire } from '../../tables/empires';

interface BarredClass {
  /** The first is how it is shown; a hull may give any of them as its type or the class that it derives from. */
  names: string[];
  /** Without one, it is barred in every empire. */
  empire?: Empire;
  /** None is known, so it can qualify only by a refit that its own hull lists. */
  noRefit?: boolean;
}

const of = (empire: Empire, ...classes: string[]): BarredClass[] =>
  classes.map((names) => ({ empire, names: names.split('/') }));

/** The deployment note's sublight and early-years conversions. */
const BARRED_CLASSES: BarredClass[] = [
  { names: ['Freighter', 'F-S', 'F-L', 'F-OL'], noRefit: true },
  { names: ['Auxiliary', 'Aux', 'AxC', 'AxBC', 'AxCV', 'AxCVL', 'AxCVA'] },
  { names: ['Monitor', 'MON'], noRefit: true },
  { names: ['FRD', 'Fleet repair dock'], noRefit: true },
  ...of('federation', 'CA/Constellation', 'CL/Old CL', 'POL', 'PV'),
  ...of('klingon', 'D6', 'F5', 'E4'),
  ...of(
    'romulan',
    'Eagle/War Eagle/King Eagle/Warbird/WE/KE/WB',
    'Hawk/Battle Hawk/War Hawk/BH/WH',
    'Snipe/SNA/SNB/SNP',
    'KR',
    'K4R',
  ),
  ...of('kzinti', 'CS/CA/BC', 'CL', 'FF'),
  ...of('gorn', 'CA', 'CL', 'DD'),
  ...of('orion', 'CA', 'CR', 'Salvage/SAL', 'LR'),
  ...of('lyran', 'CA', 'CL', 'DD', 'FF'),
  ...of('enclave', 'Reserve Fleet'),
];

type Lineage = Pick<Blueprint, 'empire' | 'type' | 'derivesFrom'>;

/** "CR+" is a CR. */
const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The basic hull: the class that it derives from or, failing that, its own. */
export function basicHull({ type, derivesFrom }: Lineage): string {
  return plain(derivesFrom) || plain(type);
}

export function barredClassesOf(empire: Empire): BarredClass[] {
  return BARRED_CLASSES.filter((each) => (each.empire ?? empire) === empire);
}

export function barredClassOf(hull: Lineage): BarredClass | undefined {
  const own = [basicHull(hull), plain(hull.type)];
  return barredClassesOf(hull.empire).find(({ names }) => names.some((name) => own.includes(plain(name))));
}

/** A shorter name is a type code, which tells only at the start. */
const SHORTEST_WORD = 5;

/** A Klingon D6D is very likely a D6, and a large freighter a freighter. A hull that derives from itself is new. */
export function likelyParentOf(hull: Lineage): BarredClass | undefined {
  if (plain(hull.derivesFrom) === plain(hull.type)) return undefined;
  const own = basicHull(hull);
  const tells = (name: string): boolean => own.startsWith(name) || (name.length >= SHORTEST_WORD && own.includes(name));
  return barredClassesOf(hull.empire).find(({ names }) => names.map(plain).some(tells));
}
