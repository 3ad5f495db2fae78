import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import sheets from '../../../src/games/full-thrust/sheets';
import { HOUSE_SUBJECTS } from '../../../src/games/full-thrust/sheets/card/house-rules';
import { HOUSE_KINDS } from '../../../src/games/full-thrust/tables/house-systems';
import { MUNITIONS } from '../../../src/games/full-thrust/tables/munitions';
import tools from '../../../src/games/full-thrust/tools';
import { FAULTY_SHIPS } from './faulty-ships';
import { costOf } from './ships';
import { STARTER_SHIPS } from './starter-ships';

const page = readFileSync(new URL('../../../docs/full-thrust.md', import.meta.url), 'utf8');
const all = (pattern, text) => Array.from(text.matchAll(pattern), ([, found]) => found);
const testedCodes = FAULTY_SHIPS.map(({ code }) => code);

test("the game's page lists every finding of a ship", () => {
  expect(all(/`(\w+)`/g, page)).toEqual(expect.arrayContaining(testedCodes));
});

describe('the table of the two house rules', () => {
  const rows = page.split('\n').map((line) => line.split('|').map((cell) => cell.trim()));
  const placesOf = (how) => rows.filter((cells) => cells[2] === how).map((cells) => cells[3]);
  const card = sheets.referenceCard(STARTER_SHIPS);
  const linesOf = (topic) => card.find(({ title }) => title === topic).lines.map(({ text }) => text);
  const quoted = placesOf('Printed').flatMap((place) =>
    all(/“(.+?)”/g, place).map((words) => [place.split(':')[0], words]),
  );

  test.each(placesOf('Enforced'))('%s is a finding that the rules give', (place) => {
    expect(testedCodes).toEqual(expect.arrayContaining(place.replaceAll('`', '').split(', ')));
  });

  test.each(placesOf('Computed'))('%s is computed', (place) => {
    const tool = /^`\w+ (\w+)`$/.exec(place)?.[1];
    if (tool) return expect(tools.map(({ id }) => id)).toContain(tool);
    const [, count = 1, name, mass, points] = /^(?:(\d+) × )?(.+): (\d+) mass, (\d+) points$/.exec(place);
    const round = Object.values(MUNITIONS).find((each) => each.name === name)?.id;
    const [kind = 'mineLayer'] =
      Object.entries(HOUSE_KINDS).find(([, each]) => each.name === name || each.store?.takes.includes(round)) ?? [];
    const stocked = (capacity, rounds) =>
      costOf({ parts: [{ kind, capacity }], loadout: { stores: [{ part: 'p1', rounds }] } });
    const [full, bare] = round
      ? [stocked(Number(mass), { [round]: Number(count) }), stocked(0, {})]
      : [stocked(0, {}), [0, 0]];
    expect([full[0] - bare[0], full[1] - bare[1]]).toEqual([Number(mass), Number(points)]);
  });

  test.each(quoted)('the card says, under %s, "%s"', (topic, words) => {
    expect(linesOf(topic)).toContainEqual(expect.stringContaining(words));
  });

  test.each(HOUSE_SUBJECTS.map(({ title }) => title))('every line under %s has a row', (title) => {
    const isQuoted = (line) => quoted.some(([topic, words]) => topic === title && line.includes(words));
    expect(linesOf(title).filter((line) => !isQuoted(line))).toEqual([]);
  });
});
