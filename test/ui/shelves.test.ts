import { expect, test } from 'vitest';
import { summarise } from '../../src/files/summary';
import { designCopy, newDesign, newFleet } from '../../src/fleet/create';
import game from '../../src/games/full-thrust/game';
import { bestNamed, libraryLines, tagsIn } from '../../src/ui/library/shelves';

const design = (name, tags = []) => ({ ...newDesign(game, name), name, tags });
const fleet = { ...newFleet(game, 'home'), name: 'Home guard', designs: [designCopy(design('Heron'))] };
const library = [fleet, design('Heron II', ['Club']), design('Heron', ['club']), design("Kra'Vak scout")].map((each) =>
  summarise(game, each),
);
const linesOf = (filter) => libraryLines(library, { query: '', ...filter }, () => false, []);
const found = (filter) => linesOf(filter).flatMap((line) => line.name ?? []);

test.each(['kravak', 'kra’vak', "KRA'VAK"])('%s finds a name with an apostrophe', (query) => {
  expect(found({ query })).toEqual(["Kra'Vak scout"]);
});

test('a fleet is found by its classes, but Enter opens what has the name', () => {
  expect(found({ query: 'heron' })).toEqual(['Home guard', 'Heron II', 'Heron']);
  expect(bestNamed(linesOf({ query: 'heron' }), 'heron').name).toBe('Heron');
  expect(bestNamed(linesOf({ query: 'her' }), 'her').name).toBe('Heron II');
});

test('a game is found by its initials', () => {
  expect(found({ query: 'ft fleet' })).toEqual(['Home guard']);
});

test('tags that differ only in capitals are one', () => {
  expect(tagsIn(library)).toEqual(['Club']);
  expect(found({ tag: 'Club' })).toEqual(['Heron II', 'Heron']);
});
