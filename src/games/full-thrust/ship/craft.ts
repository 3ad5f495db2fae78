import { sumBy, uniq, upperFirst } from 'es-toolkit';
import { plural } from '../../../core/words';
import type { Squadron, Wing } from '../schema';
import { CONTINUUM_WINGS, GUNBOATS, SQUADRON, WING_CPV, WING_MODS, WING_TYPES, type WingTable } from '../tables/craft';
import { lookUp } from '../tables/kind';
import type { FittedSquadron, FittedWing } from './details';
import { inSentence } from './parts';

/** What the edition lacks keeps Continuum's price, and is reported by the rules. */
export function wingPoints({ type, mods }: Pick<Wing, 'type' | 'mods'>, prices: WingTable): number {
  const priceOf = (list: 'types' | 'mods', key: string): number =>
    lookUp(prices[list], key) ?? lookUp(CONTINUUM_WINGS[list], key) ?? 0;
  return priceOf('types', type) + sumBy(uniq(mods), (mod) => priceOf('mods', mod));
}

export function fitWing(wing: Wing, table: WingTable): FittedWing {
  const type = lookUp(WING_TYPES, wing.type);
  const mods = Object.entries(WING_MODS).filter(([mod]) => wing.mods.includes(mod));
  const noun = wing.type === 'standard' && mods.length > 0 ? 'Fighter' : (type?.name ?? wing.type);
  const points = wingPoints(wing, table);
  return {
    ...wing,
    name: upperFirst([...mods.map(([, name]) => name), noun].map(inSentence).join(' ')),
    craft: type?.light ? 8 : 6,
    endurance: type?.light ? 4 : table.endurance[wing.mods.includes('longRange') ? 'longRange' : 'usual'],
    points,
    cpv: points + WING_CPV.any + (wing.mods.includes('longRange') ? WING_CPV.longRange : 0),
    munition: ['fighter', wing.type, ...mods.map(([mod]) => mod)].join(':'),
  };
}

/** The id under which holders count boats of this type. */
export const boatMunition = (type: string): string => `gunboat:${type}`;

export const isCraft = (munition: string): boolean => /^(fighter|gunboat):/.test(munition);

export function boatName(type: string): string {
  return `${lookUp(GUNBOATS, type)?.name ?? type} gunboat`;
}

export function fitSquadron(squadron: Squadron): FittedSquadron {
  const { boats, ftl, protection, ecm } = squadron;
  const [only, ...others] = uniq(boats);
  const noun = only !== undefined && others.length === 0 ? inSentence(boatName(only)) : 'mixed gunboat';
  const extras = (ftl ? SQUADRON.ftl : 0) + (protection ? SQUADRON.protection : 0) + SQUADRON.ecmLevel * ecm;
  return {
    ...squadron,
    name: plural(boats.length, [protection, ftl && 'FTL', noun].filter(Boolean).join(' ')),
    points: extras + sumBy(boats, (boat) => lookUp(GUNBOATS, boat)?.points ?? 0),
  };
}
