/** Drives a production build of ftShipBuilder, in the folder that FLEETWRIGHT_PEER_SITE names. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { medianOf, mediansInTurn, timed } from './measure.js';
import { keyTime, launchTime, startTime, withPage } from './page.js';

const site = process.env.FLEETWRIGHT_PEER_SITE;

async function withPeer(ships, use) {
  if (!site) return undefined;
  const server = createServer(sirv(site, { etag: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    return await withPage(`http://127.0.0.1:${server.address().port}/`, async (page) => {
      await page.evaluate((fleet) => localStorage.setItem('fleet', JSON.stringify(fleet)), { name: 'Bench', ships });
      await page.reload();
      return use(page);
    });
  } finally {
    server.close();
  }
}

/** Its start and ours, in turn; then its start in a browser just launched. */
export const peerStart = (ships, ourStart) =>
  withPeer(ships, async (page) => {
    const [start, ours] = await mediansInTurn(21, [() => startTime(page, ['#mass'], 1), ourStart]);
    return { start, ours, launch: await launchTime(page, ['#mass'], 5) };
  });

export function peerKey(cruiser, ships) {
  return withPeer([cruiser, ...ships.slice(1)], async (page) => {
    await page.locator('.flexAlignVertical').getByRole('button', { name: 'Load' }).first().click();
    if (ships.length === 0) await page.getByRole('button', { name: 'Clear fleet' }).click();
    await page.locator('input[name=hull]').focus();
    return keyTime(page, ['ArrowDown', 'ArrowUp'], 11);
  });
}

/** It has no PDF of its own, so this is its quickest route: the exported page, printed by the browser. */
export function peerPdf(ships, runs) {
  return withPeer(ships, async (page) => {
    const address = await page.locator('a[download$=".html"]').getAttribute('href');
    const styles = readFileSync(join(site, 'bulma.min.css'), 'utf8');
    const html = decodeURIComponent(address.slice(address.indexOf(',') + 1)).replace(
      /<link [^>]+>/,
      () => `<style>${styles}</style>`,
    );
    await page.goto('about:blank');
    let bytes;
    const time = await medianOf(runs, () =>
      timed(async () => {
        await page.setContent(html);
        bytes = await page.pdf({ format: 'A4' });
      }),
    );
    return { time, bytes };
  });
}
