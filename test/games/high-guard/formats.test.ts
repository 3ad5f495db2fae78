import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/core/input-error';
import { printArea } from '../../../src/drawing/paper';
import { writeDocument } from '../../../src/files/document';
import formats from '../../../src/games/high-guard/formats';
import game from '../../../src/games/high-guard/game';
import sheets from '../../../src/games/high-guard/sheets';
import { plainFleet } from '../../files/samples';
import { wordsOn } from '../../support/geometry';
import { bays, codes, craft, FIGHTER, open, ship, turrets } from './support';

const RECORDS = {
  version: '20000',
  ship: '"Vigil","Warden","Escort","A. Yard","EP",13,1000.0000,0.0000,0,0,1,0,0,0.0000,0',
  hull: '1,2,1,1,0.0000',
  drives: '3,2,5,0,0,0,0,0,0',
  fuel: '28,2,0,0,0,0,0.0000,0,0',
  controls: '11,0,0,0,1,0',
  spinal: '0,0',
  largeBays: '0,0,0,0,0',
  smallBays: '0,0,0,0,0,0,0',
  turrets: '0,0,4,3,2,2,3,2,0,0,0,0,0,2,3,2,0,0,0,1,0,0,0,0,0,1,0',
  screens: '0,0,0,0,0,0,0,0,0,0.0000',
  craft: `1,30.0000,"Boat, armed",2,0,12.0000,0,50.0000,"Stale",9,0,9.0000,${'0,0.0000,"None",0,0,0.0000,'.repeat(6)}1,0,0.0000,0,0.0000`,
  quarters: '0,1,0,0,0,10.0,0.0,0,0,0,0.0000,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0.000,0',
  userParts: '0,10.0000,"Stale",0,0.0000,0.0000,0,0,0,0',
  options: '0,0,0',
  filler: 'Reserved for future expansion\r\n'.repeat(3) + 'A quiet ship.',
};
const hgs = (changes) =>
  Object.values({ ...RECORDS, ...changes })
    .filter((line) => line !== undefined)
    .join('\r\n');
const withFields = (record, fields) => Object.assign(RECORDS[record].split(','), fields).join();

async function opened(content, name = 'warden.hgs') {
  const [{ documents, notes, error }] = await open([name, content]);
  return {
    design: documents[0],
    documents,
    notes: notes.join('\n'),
    error,
    ...(documents[0] && game.evaluate(documents[0])),
  };
}

describe('.hgs', () => {
  test('gives the ship, with its names, and nothing from an unused slot', async () => {
    const { design, figures, findings, notes } = await opened(hgs());
    // 120 hull, 30 armour, 120 + 40 + 300 drives, 1.042 fuel, 50 controls, 16.5 weapons, 0.06 hangar, 5 rooms, 12 boat.
    expect(figures).toMatchObject({
      usp: 'EP-A123552-240000-40004-1',
      totalMCr: 694.602,
      fuel: 250,
      cargo: 370,
      crew: 17,
    });
    expect(design).toMatchObject({ name: 'Warden', notes: 'Ship: Vigil\nArchitect: A. Yard\nA quiet ship.' });
    expect(design.blueprint.parts.at(-1)).toMatchObject({ kind: 'craft', name: 'Boat, armed' });
    expect([findings, notes]).toEqual([[], '']);
  });

  test.each([
    ['with Unix line ends', hgs().replaceAll('\r\n', '\n')],
    ['with a byte order mark', `\uFEFF${hgs()}`],
    ['with blank lines and trailing spaces', `\r\n${hgs().replace(/\r\n(?=\d|")/g, ' \r\n\r\n')}`],
    ['of version 10512, which has no user parts', hgs({ version: '10512', userParts: undefined })],
  ])('opens the same %s, under any name', async (_, content) => {
    const { design } = await opened(hgs());
    for (const name of ['warden.hgs.txt', 'pasted text']) expect((await opened(content, name)).design).toEqual(design);
  });

  test('of the oldest sort has no version, five fields to a craft, and a month of 30 days', async () => {
    const oldest = hgs({
      version: undefined,
      ship: '"Vigil","Warden","Escort","","EP",13,1000.0000,0.0000,0,0',
      hull: '1,2',
      fuel: '30,2,0,0,0,0',
      craft: `1,30.0000,"Boat",2,0,${'0,0.0000,"None",0,0,'.repeat(7)}1,0,0.0000,0,0.0000`,
      userParts: undefined,
      filler: undefined,
    });
    const { figures, notes } = await opened(oldest);
    expect([figures, notes]).toMatchObject([{ usp: 'EP-A123552-240000-40004-1', totalMCr: 682.602, fuel: 250 }, '']);
  });

  test('is 8-bit Windows text', async () => {
    const { design } = await opened(Buffer.from(hgs().replace('Warden', 'D\x92Art\xe9'), 'latin1'));
    expect(design.name).toBe('D’Arté');
  });

  test.each([
    ['magazine tons', { quarters: withFields('quarters', { 25: '12.500' }) }, { magazines: { modular: 12.5 } }],
    ['a cargo hold', { quarters: withFields('quarters', { 10: '40', 11: '0' }) }, { leastCargo: 40 }],
    [
      'automatic quarters that come to the same',
      { options: '0,1,0', quarters: withFields('quarters', { 5: '8.5' }) },
      expect.not.objectContaining({ quarters: expect.anything() }),
    ],
    ['automatic quarters that do not', { options: '0,1,0' }, { quarters: { staterooms: 10 } }],
    ['charged turrets', { options: '1,0,0' }, { paysForTurrets: true }],
  ])('keeps %s', async (_, changes, blueprint) => {
    expect((await opened(hgs(changes))).design).toMatchObject({ blueprint });
  });

  test.each([
    [
      'mixed turrets',
      { turrets: withFields('turrets', { 8: 1, 19: 0, 20: 3, 21: 1, 22: 3, 23: 1, 24: 2, 25: -42 }) },
      { count: 2, weapons: ['missile', 'pulse', 'pulse'] },
    ],
    ['barbettes below TL 15', { turrets: withFields('turrets', { 16: 2, 17: 1, 18: 2 }) }, { weapon: 'barbette' }],
    ['a spinal mount', { spinal: '2,9' }, { weapon: 'particle', code: 'J' }],
    ['fusion bays', { smallBays: '0,0,0,0,0,2,1' }, { type: 'fusion-50', count: 2 }],
    ['a spare jump drive', { drives: '3,2,5,0,1,0,0,2,0' }, { system: 'jump', rating: 1, count: 2 }],
    ['drop tanks', { fuel: '28,2,0,0,14,1,0,5,-1' }, { type: 'drop', tons: 130, purified: true }],
    [
      'a sick bay',
      { quarters: withFields('quarters', { 21: 1 }) },
      { part: expect.objectContaining({ name: 'Sick bay', tons: 8, price: 5 }) },
    ],
    [
      'a magazine entered as a user part',
      { userParts: '2,10,"Missile Magazine",1,0,0.5,0' },
      { count: 2, part: expect.objectContaining({ tons: 10, crew: 1, price: 0.5 }) },
    ],
  ])('keeps %s', async (_, changes, part) => {
    expect((await opened(hgs(changes))).design.blueprint.parts).toContainEqual(expect.objectContaining(part));
  });

  test.each([
    ['T20', { ship: withFields('ship', { 10: 0 }) }],
    ["K'kree crew", { ship: withFields('ship', { 8: 1 }) }],
    ['refit in progress of the drives', { drives: `${RECORDS.drives},0,0,0,-1,4,14` }],
    ['flagship', { ship: withFields('ship', { 15: -1 }) }],
    ['airframe', { hull: '1,2,1,0' }],
    ['military jump drive', { options: '0,0,0,-1,10' }],
    ['version 30000', { version: '30000' }],
  ])('reports by name, and keeps in the notes: %s', async (words, changes) => {
    const { notes, design } = await opened(hgs(changes));
    expect(notes).toContain(words);
    expect(design.notes).toContain(words);
  });

  test('that breaks the rules opens with findings', async () => {
    expect(codes(await opened(hgs({ drives: '3,6,5' })))).toEqual(
      expect.arrayContaining(['TECHLEVEL', 'PLANT', 'COMPUTER']),
    );
  });

  test.each([
    [hgs({ drives: '3,two,5' }), 'line 4 (drives), field 2: “two” is not a number'],
    [hgs({ controls: '21' }), 'line 6 (bridge and computers), field 1: 21 is outside the range 0 to 20'],
    [hgs().replace('1000.0000', '1000,0000'), 'decimal commas'],
    [hgs().split('\r\n').slice(0, 8).join('\n'), 'ends before its 50-ton bays record'],
    [Buffer.from(hgs(), 'utf16le'), 'not the 8-bit text'],
  ])('is refused with the place and the cause: case %#', async (content, cause) => {
    expect((await opened(content)).error).toContain(cause);
  });
});

const TCS =
  '"Home Fleet","A. Yard",5000.0000,0.0000,13,0,0,0,0,0\r\n"C:\\HGS\\Ships\\Warden.HGS",3,0,-1,0,0,0,0,0,0\r\n"C:\\HGS\\lost.hgs",1,0,0,0,0,0,0,0,0\r\n';

describe('.tcs', () => {
  test('is refused, with the cause, if it was saved with decimal commas', async () => {
    const [{ error }] = await open(['home.tcs', '"Home Fleet","",5000,0000,0,0000,13,0,0,0,0,0\r\n']);
    expect(error).toMatch(/decimal commas/);
  });

  test('finds its ships beside it, and names those that it cannot', async () => {
    const [{ documents, error }] = await open(['home.tcs', TCS], ['warden.hgs.txt', hgs()]);
    expect(documents).toMatchObject([
      {
        kind: 'fleet',
        name: 'Home Fleet',
        limit: 5000,
        rules: { limits: { techLevel: 13 } },
        designs: [{ name: 'Warden' }],
        ships: [{ quantity: 3, fit: { inOrdinary: true, repeatOrder: false } }],
      },
    ]);
    expect(error).toMatch(/^home.tcs: lost.hgs was not found\. Keep/);
    expect(documents[0].notes).toContain('Left out: lost.hgs was not found.');
  });

  test('keeps its accents as ANSI or as marked UTF-8, and otherwise names the cause', async () => {
    const saved = async (encoding, mark = '') =>
      (await open(['a.tcs', Buffer.from(mark + TCS.replace('Home', 'Étoile'), encoding)], ['warden.hgs', hgs()]))[0];
    expect((await saved('latin1')).documents[0].name).toBe('Étoile Fleet');
    expect((await saved('utf8', '\uFEFF')).documents[0].name).toBe('Étoile Fleet');
    expect((await saved('utf8')).error).toContain('Save it again as ANSI');
  });

  test('with none of its ships says where to put them', async () => {
    const [{ error }] = await open(['home.tcs', TCS]);
    expect(error).toMatch(/Warden.HGS was not found.*beside the .tcs file/);
  });
});

const BLOCK = `
> CL-1402 Lantern   CL–K123572–490300–80009–2   MCr6,000.5   12 KTons
> batteries bearing 3 2 Z Crew=90.
> batteries 3 2 Z TL=13.
> Passengers=0. Low=10. Cargo=400. Fuel=3,100. EP=600. Agility=3. Marines=12. Z=6
> Craft: 2 x 30T Boat
> Fuel Treatment: Fuel Scoops and On Board Fuel Purification`;

describe('a pasted USP block', () => {
  test.each(['Émile', 'Аврора', '大和'])('keeps the name %s', async (name) => {
    expect((await opened(BLOCK.replace('CL-1402 Lantern', name), 'pasted text')).design.name).toBe(name);
  });

  test('becomes a draft, though a forum has quoted it and closed up its spaces', async () => {
    const { design, figures, details, findings } = await opened(BLOCK, 'pasted text');
    expect(design.name).toBe('Lantern');
    expect(figures).toMatchObject({
      tons: 12_000,
      fuel: 3100,
      usp: expect.stringMatching(/^CL-K12357.-490300-80009-2$/),
    });
    expect(design.blueprint).toMatchObject({
      fuel: { parsecs: 2, extraTons: 100, scoops: true, purifier: true },
      crew: { marines: 12 },
    });
    expect(details.batteries.map(({ count }) => count)).toEqual([3, 2, 6]);
    expect(findings.map(({ code, part }) => `${code} ${part}`)).toEqual([
      'GUESS turret-1',
      'GUESS turret-2',
      'GUESS craft-1',
      'GUESS hull',
    ]);
  });

  test.each(['Model/2 computer, no bridge', ''])('of a fighter too small for a bridge has none (%s)', async (said) => {
    const block = `FF-0106611-200000-00002-0 MCr17 10 tons\nTL=13 Fuel=1 ${said}`;
    const { design, findings } = await opened(block, 'pasted text');
    expect(design.blueprint).toMatchObject({ bridge: false, computer: '2' });
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('keeps a spinal mount that is too advanced, and reports it', async () => {
    const { design, findings } = await opened('BR-L106A73-600000-000N0-0 20000 tons\nTL=14.', 'pasted text');
    expect(design.blueprint.parts).toContainEqual(expect.objectContaining({ kind: 'spinal', code: 'N' }));
    expect(findings).toContainEqual(
      expect.objectContaining({ severity: 'error', message: expect.stringContaining('TL 15') }),
    );
  });

  test('that is only a USP has its tonnage and tech level marked as guesses', async () => {
    const { figures, findings } = await opened('SDB-4106G72-C00000-50003-0', 'pasted text');
    expect(figures).toMatchObject({ tons: 400, techLevel: 14 });
    expect(findings.map(({ message }) => message).join(' ')).toMatch(
      /only a tonnage code.*count could not be read.*no tech level/,
    );
  });

  test("reads Shipyard's counts that run together", async () => {
    const { details } = await opened(
      'BB-T1346H4-490000-900S9-0 361,000 tons\nBat  270   1  140   TL: 14',
      'pasted text',
    );
    expect(details.batteries.map(({ count }) => count)).toEqual([270, 1, 1, 40]);
  });

  test('of our own reads back, a carried craft and its mixed turret too', async () => {
    const originals = [
      ship({
        className: 'Volley',
        tons: 50_000,
        fuel: { parsecs: 2, days: 28, scoops: true },
        parts: [
          bays('missile-100', 35),
          turrets('sand', 100, 10),
          craft(20),
          { kind: 'tank', type: 'drop', tons: 900 },
        ],
      }),
      ship({ ...FIGHTER, className: 'Gnat', parts: [{ kind: 'mixed-turret', weapons: ['pulse', 'missile', 'sand'] }] }),
    ];
    const { documents } = await opened(originals.map(sheets.asText).join('\n\n'), 'pasted text');
    const seen = (name, { figures: { usp, tons, fuel }, details }) => [name, usp, tons, fuel, details.hardpoints.used];
    expect(documents.map((each) => seen(each.name, game.evaluate(each)))).toEqual(
      originals.map((each) => seen(each.className, each.evaluation)),
    );
  });

  test('of our own keeps its magazines, and so its cargo and price', async () => {
    const magazines = { fixed: { bay: 1_350, turret: 0, sand: 5.4 }, modular: 20 };
    const original = ship({ parts: [bays('missile-50'), turrets('sand', 10, 1)], magazines });
    const { design, findings } = await opened(sheets.asText(original), 'pasted text');
    expect(design.blueprint.magazines).toEqual(magazines);
    expect(findings.filter(({ part }) => part === 'hull' || part === 'magazines')).toEqual([]);
  });

  test('that gives only the tons of its magazines has a modular one, as a guess', async () => {
    const { design, findings } = await opened(`${BLOCK}\nMagazines=135.`, 'pasted text');
    expect(design.blueprint.magazines.modular).toBe(135);
    expect(findings.filter(({ message }) => /magazine/.test(message))).toMatchObject([
      { code: 'GUESS', part: 'magazines' },
    ]);
  });

  test.each([
    ['a whole sheet', ['block', 'combat', 'ammunition', 'description', 'worksheet']],
    ['its standard block', ['block']],
    ['its worksheet', ['worksheet']],
  ])('is not made out of text copied from %s', async (_, sections) => {
    const carrier = ship({ parts: [turrets('beam', 4), craft(20, { usp: 'KY-0204411-000000-00000-0, agility 4' })] });
    const panels = sheets.draw(carrier, { area: printArea('a4', 'portrait') });
    const text = panels.flatMap((panel) => (sections.includes(panel.section) ? wordsOn(panel) : [])).join('\n');
    const [{ documents, error }] = await open(['pasted text', text]);
    expect([documents, error]).toEqual([[], expect.stringMatching(/copied from a Fleetwright sheet/)]);
  });

  test('with a digit that does not exist is refused by its line', async () => {
    expect((await opened('\nXX-Z123572-000000-00000-0', 'pasted text')).error).toMatch(
      /line 2.*“Z” is not a tonnage code/,
    );
  });
});

describe.each([
  ['hgs', hgs()],
  ['tcs', TCS],
  ['usp', BLOCK],
])('the %s reader', (id, sample) => {
  const scrap = fc.oneof(
    fc.constantFrom(
      '',
      '-1',
      '0',
      '9',
      'Z',
      'I',
      '"',
      ',',
      '\n',
      '1e99',
      '99999999999999999999999',
      '0.0000001',
      '7.5',
      '999999',
      '__proto__',
      '=',
    ),
    fc.string({ maxLength: 4 }),
  );
  const damaged = fc
    .array(fc.tuple(fc.nat(sample.length), fc.nat(3), scrap), { minLength: 1, maxLength: 6 })
    .map((cuts) => cuts.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), sample));
  const sourceOf = (text) => ({
    name: 'x',
    text,
    bytes: new TextEncoder().encode(text),
    beside: async () => sourceOf(hgs()),
  });

  test('turns any damaged file into ships that save and evaluate, or into an error for the user', async () => {
    await fc.assert(
      fc.asyncProperty(damaged, async (text) => {
        const reading = await formats
          .find((format) => format.id === id)
          .read(sourceOf(text))
          .catch((thrown) => thrown);
        if (reading instanceof Error) return void expect(reading).toBeInstanceOf(InputError);
        for (const design of [
          ...reading.designs,
          ...reading.fleets.flatMap(({ ships }) => ships.map((each) => each.design)),
        ]) {
          expect(game.schemas.blueprint.parse(design.blueprint)).toEqual(design.blueprint);
          expect(game.evaluate(design).figures.totalMCr).not.toBeNaN();
        }
      }),
    );
  });
});

test('a squadron opens with an unknown part that has keys of its own, and saves it whole', async () => {
  const lance = { id: 'lance', kind: 'chronon-lance', count: 'many', charge: { turns: [1, 2] } };
  const fleet = await plainFleet('high-guard');
  fleet.designs[0].blueprint.parts.push(lance);
  const [{ documents }] = await open(['later.fleetwright', writeDocument(fleet)]);
  const [design] = JSON.parse(writeDocument(documents[0])).designs;
  expect(design.blueprint.parts.at(-1)).toEqual(lance);
  expect(codes(game.evaluate({ ...design, rules: fleet.rules }))).toEqual(['UNKNOWNPART']);
});
