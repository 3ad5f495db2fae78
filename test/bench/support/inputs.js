import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './measure.js';

const STARTERS = join(ROOT, 'resources/starters');
export const GAMES = readdirSync(STARTERS);
export const GAMES_ASKED = GAMES.filter((game) => game === (process.env.BENCH_GAME ?? game));
export const SCRATCH = mkdtempSync(join(tmpdir(), 'fleetwright-bench-'));

export function cleanUp() {
  rmSync(SCRATCH, { recursive: true, force: true });
}

export function written(name, content) {
  const file = join(SCRATCH, name);
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

/** A file of the corpus of other people's ships, if FLEETWRIGHT_CORPUS names it. */
export const corpusPath = (path) => process.env.FLEETWRIGHT_CORPUS && join(process.env.FLEETWRIGHT_CORPUS, path);

// Unseeded on purpose: each run has inputs that nothing was tuned to.
const any = (items) => items[Math.floor(Math.random() * items.length)];
const SYLLABLES = [
  'an',
  'bel',
  'cor',
  'dra',
  'eth',
  'fal',
  'gor',
  'hal',
  'ir',
  'jun',
  'kes',
  'lor',
  'mar',
  'nov',
  'os',
  'ryn',
];
const word = () =>
  [any(SYLLABLES), any(SYLLABLES), any(SYLLABLES)].join('').replace(/^./, (first) => first.toUpperCase());

const starters = (game) =>
  readdirSync(join(STARTERS, game)).map((file) => JSON.parse(readFileSync(join(STARTERS, game, file), 'utf8')));
const starterFleets = (game) => starters(game).filter(({ kind }) => kind === 'fleet');
export const starterCampaign = (game) => starters(game).find(({ kind }) => kind === 'campaign');

/** Copies of starter designs under new names and ids, so that each is read, evaluated and drawn for itself. */
export function generatedDesigns(game, count) {
  const fleets = starterFleets(game);
  return Array.from({ length: count }, () => {
    const { version, rules, designs } = any(fleets);
    return {
      kind: 'design',
      version,
      game,
      ...any(designs),
      id: crypto.randomUUID(),
      name: `${word()} ${word()}`,
      tags: [],
      rules,
    };
  });
}

/** Named ships, at most five to a class on average. The first is of the game's most elaborate starter design. */
export function generatedFleet(game, ships) {
  const size = (design) => JSON.stringify(design).length;
  const largest = (designs) => designs.reduce((a, b) => (size(b) > size(a) ? b : a));
  const base = starterFleets(game).reduce((a, b) => (size(largest(b.designs)) > size(largest(a.designs)) ? b : a));
  const pool = starterFleets(game).flatMap(({ designs }) => designs);
  const designs = Array.from({ length: Math.max(Math.min(ships, 12), ships / 5) }, (_, index) => ({
    ...(index === 0 ? largest(base.designs) : any(ships > 12 ? pool : base.designs)),
    id: crypto.randomUUID(),
    name: word(),
  }));
  return {
    ...base,
    id: crypto.randomUUID(),
    name: `${ships} ships`,
    designs,
    squadrons: [],
    ships: Array.from({ length: ships }, (_, index) => ({
      id: `ship-${index + 1}`,
      name: `${word()} ${index + 1}`,
      designId: designs[index % designs.length].id,
      quantity: 1,
      loadouts: [],
    })),
  };
}

/** A starter fleet with every third row of ships taken out, for the planner to fill. */
export function partFleet(game, times = 1) {
  const fleet = starterFleets(game).reduce((a, b) => (b.designs.length > a.designs.length ? b : a));
  const ships = fleet.ships.filter((_, index) => index % 3 !== 1);
  return { ...fleet, id: crypto.randomUUID(), name: 'Part fleet', limit: fleet.limit * times, ships };
}
