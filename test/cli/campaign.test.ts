import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { recordBattle } from '../../src/campaign/battle';
import { spentIn } from '../../src/campaign/turns-of-fire';
import { muster } from '../../src/campaign/muster';
import { newCampaign } from '../../src/campaign/schema';
import { loadSituation } from '../../src/campaign/situation';
import { enterFunds } from '../../src/campaign/supply/stores';
import { loadGame } from '../../src/games/registry';
import { HIGH_GUARD } from '../campaign/fleets';
import { battleOf } from '../campaign/toy';
import { fleetwright, scratchFolder } from '../support/cli';

const { at, file } = scratchFolder();
const campaign = (...args) => fleetwright('campaign', ...args);
let war;

// One ship has fired five turns, which costs MCr5.81 to replace.
beforeAll(async () => {
  const blank = await loadSituation(newCampaign(await loadGame('high-guard'), 'war', 'The war'));
  const now = muster(enterFunds(blank, 10, ''), HIGH_GUARD);
  const spent = spentIn(now, now.vessels.get('ship-1'), 5);
  war = file('war.fleetwright', recordBattle(now, battleOf({ 'ship-1': { spent } }, '@SUM(A1)')).campaign);
});

test('the report depends only on the campaign', async () => {
  const report = await campaign('report', war, '--json');
  expect(report.json()).toMatchObject({
    date: '001-1105',
    treasury: 10,
    battles: 1,
    resupply: { cost: 5.81, hours: 24, shortfalls: [] },
  });
  expect(report.json().ships[0].rounds[0]).toEqual({ munition: 'Conventional bay missile', aboard: 350, loadout: 600 });
  expect((await campaign('report', file('copy.json', readFileSync(war, 'utf8')), '--json')).out).toBe(report.out);
  expect((await campaign('report', war)).out).toContain('Resupply costs MCr5.81 and takes 1 day.');
});

test('resupply pays once, and then changes nothing', async () => {
  expect((await campaign('resupply', war, '-o', at('once'))).status).toBe(0);
  expect((await campaign('report', at('once'), '--json')).json().treasury).toBe(4.19);
  expect((await campaign('resupply', at('once'), '-o', at('twice'))).out).toBe('Every ship has its full loadout.\n');
  expect(readFileSync(at('twice'), 'utf8')).toBe(readFileSync(at('once'), 'utf8'));
});

test('resupply moves the calendar if asked, and only by the time that it takes', async () => {
  await campaign('resupply', war, '--advance', '-o', at('timed'));
  await campaign('resupply', at('timed'), '--advance', '-o', at('timed'));
  expect((await campaign('report', at('timed'), '--json')).json().date).toBe('002-1105');
});

test('a campaign is picked from a library, which is not written over with it', async () => {
  const one = JSON.parse(readFileSync(war, 'utf8'));
  const documents = [one, { ...one, id: 'peace', name: 'The peace', today: 9 }];
  const library = file('library.fleetwright', { kind: 'library', version: 1, documents });
  expect((await campaign('report', library, '--pick', 'the peace', '--json')).json().day).toBe(9);
  expect((await campaign('advance', library, '--pick', '1', '--days', '1', '-o', library)).errors).toContain(
    'also an input',
  );
  expect(JSON.parse(readFileSync(library, 'utf8')).documents).toEqual(documents);
});

test('stocks go out as they came in, and a past day is as it was', async () => {
  await campaign('advance', war, '--days', '3', '-o', at('later'));
  await campaign('import', at('later'), file('stocks.csv', 'Item;Qty\nSand canister;1.250\n'), '-o', at('later'));
  expect((await campaign('stocks', at('later'))).out).toContain('Home base,Sand canister,1250');
  await campaign('advance', war, '--days', '2', '-o', at('sooner'));
  expect((await campaign('report', at('later'), '--json', '--day', '2')).json()).toMatchObject({
    treasury: (await campaign('report', at('sooner'), '--json')).json().treasury,
    bases: [],
  });
});

test('no cell of the ledger can run as a formula', async () => {
  expect((await campaign('ledger', war)).out).toContain(`battle,"'@SUM(A1)",,Conventional bay missile,250,`);
});

test('what cannot be used is one line and status 2', async () => {
  const bad = file('bad.csv', 'Munition,Count\nSand canister,lots');
  for (const [args, cause] of [
    [['report', file('fleet.fleetwright', HIGH_GUARD)], 'fleet.fleetwright: It holds no campaign.'],
    [['report', war, '--day', '9'], '--day: 9 is not between 0 and 0.'],
    [['import', war, bad, '-o', at('never')], 'bad.csv: row 2: “lots” is not a whole number'],
  ]) {
    expect(await campaign(...args)).toMatchObject({ status: 2, out: '', errors: expect.stringContaining(cause) });
  }
});
