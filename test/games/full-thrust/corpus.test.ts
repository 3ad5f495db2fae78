import { describe, expect, test } from 'vitest';
import { corpus, corpusJson } from '../../support/corpus';
import { detailsOf, entry, errorsOf, figuresOf, read, readShip, shipBuilder } from './ships';

const load = (name) => corpusJson(`full-thrust/${name}.json`);
const designsOf = ({ fleets }) => fleets.flatMap(({ ships }) => ships.map(({ design }) => design));

function answers(spec) {
  const { massUsed, points, cpv } = figuresOf(spec);
  return { massUsed, points, cpv, errors: errorsOf(spec) };
}

describe.skipIf(!corpus)('ships made by others', () => {
  test('the 91 Fleet Book ships give their points and CPV, and are legal', async () => {
    const file = load('fleet-book-ships');
    const reading = await read(file);
    expect(reading.notes).toEqual([]);
    expect(reading.fleets.map(({ name, ships }) => [name, ships.map((ship) => ship.name)])).toEqual(
      file.map(({ name, ships }) => [name, ships.map((ship) => ship.name)]),
    );
    const ships = file.flatMap((fleet) => fleet.ships);
    expect(ships).toHaveLength(91);
    expect(designsOf(reading).map((design) => ({ name: design.name, ...answers(design) }))).toMatchObject(
      ships.map(({ name, points, cpv }) => ({ name, points, cpv, errors: [] })),
    );
  });

  test('the older file opens with the same designs, and its totals are not called wrong', async () => {
    const [older, newer] = await Promise.all([read(load('fleet-book-ships-older')), read(load('fleet-book-ships'))]);
    expect(older).toEqual(newer);
  });

  test('the 150 generated ships give their answers', async () => {
    const cases = load('generated-open');
    expect(cases).toHaveLength(150);
    for (const { ship, expect: wanted } of cases) {
      if (wanted.errors.includes('NOMASS')) {
        await expect(read(ship)).rejects.toThrow('at mass: It is missing.');
        continue;
      }
      const errors = wanted.errors.filter((code) => code !== 'DblUID');
      expect(answers(await readShip(ship)), ship.name).toEqual({ ...wanted, errors });
    }
  });

  test('the 42 disputed ships give the answers of the books', async () => {
    const cases = load('disputed');
    expect(cases).toHaveLength(42);
    for (const { note, ship, baseline } of cases) {
      const design = await readShip(ship);
      const stars = baseline.stars && detailsOf(design).crewStars.length;
      expect({ ...answers(design), stars }, note).toEqual(baseline);
    }
  });

  test('every one of them gives the same answers after an export, with no need of our own keys', async () => {
    const ships = [
      ...load('fleet-book-ships').flatMap((fleet) => fleet.ships),
      ...[...load('generated-open'), ...load('disputed')].map(({ ship }) => ship),
    ];
    for (const ship of ships.filter(({ mass }) => mass)) {
      const design = await readShip(ship);
      const { text } = shipBuilder.writeDesign(entry(design), '');
      const wanted = answers(design);
      expect(text, ship.name).not.toContain('fleetwright');
      expect(JSON.parse(text), ship.name).toMatchObject({ points: wanted.points, cpv: wanted.cpv });
      expect(answers(await readShip(JSON.parse(text))), ship.name).toEqual(wanted);
    }
  });
});
