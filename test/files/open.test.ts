import { describe, expect, test } from 'vitest';
import { newCampaign } from '../../src/campaign/schema';
import { LIMITS } from '../../src/core/fields';
import { readDocument, writeDocument } from '../../src/files/document';
import { writeLibrary } from '../../src/files/library';
import { openFiles } from '../../src/files/open';
import { summarise } from '../../src/files/summary';
import { newPack } from '../../src/fleet/create';
import { checkDesign, checkFleet } from '../../src/fleet/evaluate';
import { GAME_IDS } from '../../src/games/catalogue';
import { loadGame } from '../../src/games/registry';
import { AWKWARD_NAMES, bytesOf, open, plainDesign, plainFleet, starters } from './samples';

function reversedKeys(value) {
  if (Array.isArray(value)) return value.map(reversedKeys);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, each]) => [key, reversedKeys(each)]),
  );
}

describe.each(GAME_IDS)('%s', (id) => {
  test('every kind opens as itself, whatever the file is called', async () => {
    const game = await loadGame(id);
    const documents = [await plainDesign(id), await plainFleet(id), newPack(game, 'p'), newCampaign(game, 'c', 'War')];
    for (const document of documents) {
      expect(await open(writeDocument(document), 'ship.hgs')).toEqual({
        name: 'ship.hgs',
        documents: [document],
        notes: [],
      });
    }
  });

  test('a hundred round trips change nothing', async () => {
    const [fleet] = await starters(id);
    const first = writeDocument(fleet);
    let text = first;
    for (let trip = 0; trip < 100; trip++) text = writeDocument((await open(text)).documents[0]);
    expect(text).toBe(first);
  });

  test('the order of keys changes neither the file nor the evaluation', async () => {
    const game = await loadGame(id);
    for (const fleet of await starters(id)) {
      expect(writeDocument(reversedKeys(fleet))).toBe(writeDocument(fleet));
      const figures = (each) => checkFleet(game, each).entries.map((entry) => entry.evaluation.figures);
      expect(figures(reversedKeys(fleet))).toEqual(figures(fleet));
    }
  });

  test('any name survives the file', async () => {
    const fleet = await plainFleet(id, [...AWKWARD_NAMES, 'a\u0000\u001b\n"\\', '\uFFFD', '[[[{{{'.repeat(40)]);
    expect((await open(writeDocument(fleet))).documents).toEqual([fleet]);
  });

  test('a total written into the file is refused, not trusted', async () => {
    const { documents, error } = await open(JSON.stringify({ ...(await plainDesign(id)), points: 10 }));
    expect(documents).toEqual([]);
    expect(error).toMatch(/^sample\.fleetwright: .*"points"/);
  });

  test('an unknown part is kept and reported, and the totals stay numbers', async () => {
    const [design] = await starters(id, 'design');
    design.blueprint.parts.push({ ...design.blueprint.parts[0], id: 'from-the-future', kind: 'chronon-lance' });
    const [opened] = (await open(writeDocument(design))).documents;
    expect(opened).toEqual(design);
    const { findings, figures } = checkDesign(await loadGame(id), opened).evaluation;
    expect(findings).toContainEqual(expect.objectContaining({ part: 'from-the-future' }));
    expect(Object.values(figures)).not.toContain(NaN);
  });

  test('a fleet that breaks its rules opens whole, and is listed as not legal', async () => {
    const fleet = { ...(await plainFleet(id, ['One', 'Two'])), limit: 0 };
    const [opened] = (await open(writeDocument(fleet))).documents;
    expect(opened).toEqual(fleet);
    expect(summarise(await loadGame(id), opened)).toMatchObject({
      kind: 'fleet',
      game: id,
      caption: '2 ships',
      legal: false,
    });
  });

  test('a library reads its records as files are read, and a bad one blocks no other', async () => {
    const [design, fleet] = [await plainDesign(id), await plainFleet(id)];
    const opened = await open(writeLibrary([design, { ...fleet, name: 'Lost', ships: 3 }, 'garbled', fleet]));
    expect(opened.documents).toEqual([design, fleet]);
    expect(opened.error).toMatch(
      /^sample\.fleetwright: 2 records of 4 could not be read; record 2 \(“Lost”\): at ships: /,
    );
    expect(opened.notes).toEqual(['Left out record 3: This is not a Fleetwright document.']);
  });
});

describe('files as people save them', () => {
  test.each([
    ['a byte order mark', (text) => `\uFEFF${text}`],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['blank lines around it', (text) => `\n\n${text}\n \n`],
    ['comments', (text) => `// My "best" ship\n${text.replace('\n', ' /* mine */\n')}`],
    ['a forum’s backticks', (text) => `\`\`\`json\n${text}\`\`\`\n`],
    ['trailing commas', (text) => text.replace(/\n\}\n$/, ',\n}')],
    ['a $schema for an editor', (text) => text.replace('{', '{"$schema": "fleetwright.schema.json",')],
    ['no notes or tags', (text) => JSON.stringify({ ...JSON.parse(text), notes: undefined, tags: undefined })],
  ])('%s', async (_, save) => {
    const design = await plainDesign('full-thrust');
    expect(await open(save(writeDocument(design)))).toMatchObject({ documents: [design] });
  });

  test.each(['latin1', 'utf16le'])('%s is refused by name, rather than losing letters', async (encoding) => {
    const text = writeDocument({ ...(await plainDesign('full-thrust')), name: 'Épée' });
    const { error } = await open(Buffer.from(encoding === 'latin1' ? text : `\uFEFF${text}`, encoding));
    expect(error).toContain('not UTF-8');
  });
});

describe('a file that cannot be used gets the file, the place and the cause', () => {
  test.each([
    ['', 'It is empty.'],
    ['{\n  "kind": "design"\n  "version": 1\n}', 'line 3, column 3: A comma is missing.'],
    ['{\r\n  "kind": “design”\r\n}', 'line 2, column 11: This is not a JSON value; words need straight double quotes'],
    [
      '{\n  "kind": "design",\n  "na',
      'line 3, column 3: A closing quote is missing. The file may have been cut short.',
    ],
    [
      '{"kind": "fleet", "limit": 800, "rules": { "limit": 1 },\n"limit": 100}',
      'line 2, column 1: “limit” is given twice.',
    ],
    ['{"kind": "design"} {}', 'line 1, column 20: There is more text after the end of the data.'],
    ['{"kind": "design", "version": "1"}', 'at version: Expected a whole number'],
    ['{"kind": "design", "version": 2, "game": "new"}', 'It was saved by a newer Fleetwright, in format 2;'],
    ['{"kind": "library", "version": 2}', 'It was saved by a newer Fleetwright'],
    ['{"kind": "constructor", "version": 1}', 'at kind: Expected "design", "fleet", "pack" or "campaign".'],
    ['{"kind": "fleet", "version": 1, "game": "chess"}', 'at game: Expected "full-thrust"'],
    ['{"kind": "library", "version": 1, "documents": []}', 'This library holds no documents.'],
    ['Dear Sir, I enclose my fleet.', 'It is in none of the formats that Fleetwright reads'],
  ])('%j', async (text, message) => {
    const { documents, error } = await open(text);
    expect(documents).toEqual([]);
    expect(error).toContain(`sample.fleetwright: ${message}`);
  });

  test.each([
    [{ quantity: -4 }, 'ships[1].quantity: Expected at least 1.'],
    [{ quantity: 1e6 }, 'ships[1].quantity: Expected at most 20,000.'],
    [{ quantity: 1.5 }, 'ships[1].quantity: Expected a whole number.'],
    [{ name: undefined }, 'ships[1].name: It is missing. Expected text.'],
    [{ name: 'x'.repeat(501) }, 'ships[1].name: Expected at most 500 characters.'],
    [{ id: '' }, 'ships[1].id: It may not be empty.'],
    [{ quantty: 2 }, 'ships[1]: The key "quantty" is not known here.'],
  ])('a value out of place is named by its path: %#', async (change, message) => {
    const fleet = await plainFleet('high-guard', ['One', 'Two']);
    Object.assign(fleet.ships[1], change);
    expect((await open(JSON.stringify(fleet))).error).toContain(`at ${message}`);
  });

  test.each([
    [(fleet) => (fleet.ships[1].quantity = 'two'), 'ship “Two”, at ships[1].quantity: Expected a number.'],
    [(fleet) => (fleet.ships[1].quantty = 2), 'ship “Two”, at ships[1]: The key "quantty" is not known here.'],
    [(fleet) => (fleet.ships[1].designId = 'lost'), 'ship “Two”, at ships[1].designId: The fleet has no design "lost"'],
    [(fleet) => Object.assign(fleet.ships[1], { id: 's2', name: 2 }), 'ship with the id "s2", at ships[1].name:'],
    [(fleet) => (fleet.ships[1] = null), 'at ships[1]: Expected an object'],
    [
      (fleet) => Object.assign(fleet.designs[0], { name: 'Heron', blueprint: 3 }),
      'design “Heron”, at designs[0].blueprint: Expected an object',
    ],
    [
      (fleet) => (fleet.ships[0].loadouts = [{ id: 'raid', name: 'Raid', loadout: 3 }]),
      'ship “One”, loadout “Raid”, at ships[0].loadouts[0].loadout: Expected an object',
    ],
  ])('the ship or design that holds it is named, alone or in a library: %#', async (spoil, message) => {
    const fleet = structuredClone(await plainFleet('full-thrust', ['One', 'Two']));
    spoil(fleet);
    expect((await open(JSON.stringify(fleet))).error).toContain(`sample.fleetwright: ${message}`);
    expect((await open(writeLibrary([fleet]))).error).toContain(`”): ${message}`);
  });

  test('so is a ship in an ftShipBuilder fleet', async () => {
    const { error } = await open(JSON.stringify({ name: 'Raiders', ships: [{ name: 'Aurora', mass: 'heavy' }] }));
    expect(error).toContain('ship “Aurora”, at ships[0].mass: Expected a number.');
  });

  test('a __proto__ key is only a key, with or without comments', async () => {
    const text = writeDocument(await plainDesign('full-thrust')).replace('{', '{"__proto__": {"polluted": true},');
    for (const each of [text, `// edited\n${text}`]) {
      const { documents } = await open(each);
      expect([documents[0]?.polluted, {}.polluted]).toEqual([undefined, undefined]);
    }
  });

  test('it does not stop the files opened with it', async () => {
    const design = await plainDesign('star-fleet-battles');
    const files = ['{', writeDocument(design)].map((text, at) => ({ name: `${at}.json`, bytes: bytesOf(text) }));
    const [bad, good] = await openFiles(files, { newId: () => 'new' });
    expect([bad.error, good.documents]).toEqual([expect.stringMatching(/^0\.json: line 1/), [design]]);
  });
});

describe('limits', () => {
  test('size', async () => {
    expect((await open(new Uint8Array(LIMITS.fileBytes + 1))).error).toContain('larger than the limit of 200 MB');
  });

  test('nesting, in a file and in stored data', async () => {
    expect((await open('['.repeat(1_000_000))).error).toContain('line 1, column 65: It is nested more than 64 levels');
    const loop = { kind: 'design' };
    loop.blueprint = loop;
    await expect(readDocument(loop)).rejects.toThrow('nested more than 64 levels');
  });

  test('items in a list, and lists in all', async () => {
    expect((await open(`[${'0,'.repeat(1_000_000)}0]`)).error).toContain('more than 1,000,000 items in one list');
    expect((await open(`[${'[[],[],[],[],[]],'.repeat(900_000)}0]`)).error).toContain('more than 5,000,000 lists');
  });

  test('ships', async () => {
    const fleet = await plainFleet('full-thrust', ['One', 'Two']);
    fleet.ships[0].quantity = LIMITS.ships;
    expect((await open(JSON.stringify(fleet))).error).toContain('A fleet holds at most 20000 ships');
  });
});
