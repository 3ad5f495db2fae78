import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOrGetBrowser } from '../../e2e/support/browser.js';
import { SCRATCH } from './inputs.js';
import { medianOf, PROGRAM, timed } from './measure.js';

/** Runs in the page before its own scripts. */
function instrument() {
  /** An urgent task, posted while a frame is being made, is the first to run once it has been painted. */
  const afterFrame = (inFrame) =>
    new Promise((resolve) =>
      inFrame(() => scheduler.postTask(() => resolve(performance.now()), { priority: 'user-blocking' })),
    );
  const painted = () => afterFrame(requestAnimationFrame);
  /** Lists fill in the middle of a frame, when asking for an animation frame would count the next one too. */
  const laidOut = (element) =>
    afterFrame((then) => new ResizeObserver((_, observer) => (observer.disconnect(), then())).observe(element));
  const bench = (window.bench = { longest: 0 });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) bench.longest = Math.max(bench.longest, duration);
  }).observe({ type: 'longtask' });

  /** When the first frame that holds all of these was painted. */
  bench.shown = (selectors) =>
    new Promise((resolve) => {
      const look = () => {
        const found = selectors.map((each) => document.querySelector(each));
        if (!found.every(Boolean)) return;
        watcher.disconnect();
        resolve(Promise.race([painted(), Promise.all(found.map(laidOut)).then((times) => Math.max(...times))]));
      };
      const watcher = new MutationObserver(look);
      watcher.observe(document, { childList: true, subtree: true, attributes: true });
      look();
    });
  /** From the next key or click to the frame after it, or to the one that holds these. */
  bench.watch = (type, selectors) => {
    bench.next = new Promise((resolve) => {
      const start = ({ key, timeStamp }) => {
        if (['Control', 'Meta', 'Shift'].includes(key)) return;
        removeEventListener(type, start, true);
        const done = selectors ? painted().then(() => bench.shown(selectors)) : painted();
        resolve(done.then((time) => time - timeStamp));
      };
      addEventListener(type, start, true);
    });
  };
  const wanted = location.protocol === 'http:' && sessionStorage.getItem('usable');
  if (wanted) bench.usable = bench.shown(JSON.parse(wanted));
}

async function launch(profile) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findOrGetBrowser(),
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    // As in the desktop app, which has none.
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(600_000);
  await context.addInitScript(instrument);
  const [page] = context.pages();
  // The browser goes on starting for a while, which is not the page's doing.
  await settle(page, 1500);
  return page;
}

const profiles = new WeakMap();

/** A page in a browser with a new profile on disk. */
export async function withPage(url, use) {
  const profile = mkdtempSync(join(SCRATCH, 'profile-'));
  const page = await launch(profile);
  profiles.set(page, profile);
  try {
    await page.goto(url);
    return await use(page);
  } finally {
    await page.context().close();
  }
}

/** The built app, served as `fleetwright open` serves it, with an empty library. */
export async function withApp(use) {
  const env = { ...process.env, XDG_DATA_HOME: SCRATCH, FLEETWRIGHT_BACKUPS: mkdtempSync(join(SCRATCH, 'backups-')) };
  const server = spawn(process.execPath, [PROGRAM, 'open', '--serve', '--port', '0'], { env });
  try {
    const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
    return await withPage(url, async (page) => {
      await page.getByRole('heading', { level: 1 }).waitFor();
      return use(page);
    });
  } finally {
    server.kill();
  }
}

// Looking a control up by its role would itself hold the window up.
export const button = (page, hasText) => page.locator('button:not([role=tab])', { hasText }).first();
export const labelled = (page, start) => page.locator(`button[aria-label^="${start}"]`).first();
export const tab = (page, hasText) => page.locator('[role=tab]', { hasText });

export const FLEET_SHOWN = ['[data-ship]', '[aria-label=Sheet][aria-busy=false] svg text'];
export const settle = (page, time = 150) => page.waitForTimeout(time);

/** From navigation to the first frame that holds all of these. */
export async function startTime(page, selectors, runs = 11) {
  const url = page.url();
  await page.evaluate((wanted) => sessionStorage.setItem('usable', JSON.stringify(wanted)), selectors);
  return medianOf(runs, async () => {
    await settle(page, 700);
    // By way of a blank page, so that taking the old one down is not counted.
    await page.goto('about:blank');
    await settle(page, 300);
    await page.goto(url, { waitUntil: 'commit' });
    return page.evaluate(() => window.bench.usable);
  });
}

/** As `startTime`, but each time in a browser that has just been launched on the same profile. Closes the page. */
export async function launchTime(page, selectors, runs = 7) {
  const url = page.url();
  await page.context().close();
  return medianOf(runs, async () => {
    const fresh = await launch(profiles.get(page));
    await fresh.addInitScript((wanted) => (window.bench.usable = window.bench.shown(wanted)), selectors);
    await fresh.goto(url, { waitUntil: 'commit' });
    const time = await fresh.evaluate(() => window.bench.usable);
    await settle(fresh, 1000);
    await fresh.context().close();
    return time;
  });
}

export async function responseTime(page, type, gesture, selectors) {
  await page.evaluate((args) => window.bench.watch(...args), [type, selectors]);
  await gesture();
  return page.evaluate(() => window.bench.next);
}

/** From a key press to the next frame, going round the keys given. */
export function keyTime(page, keys, runs = 21) {
  return medianOf(runs, async (run) => {
    await settle(page, 100);
    return responseTime(page, 'keydown', () => page.keyboard.press(keys[run % keys.length]));
  });
}

/** The longest task on the main thread since this was last asked. Those under 50 ms are not reported. */
export async function longestBlock(page) {
  await settle(page);
  const longest = await page.evaluate(() => [window.bench.longest, (window.bench.longest = 0)][0]);
  return longest > 0 ? Math.round(longest) : '<50';
}

export async function openFile(page, file) {
  const opening = settle(page).then(() => page.keyboard.press('ControlOrMeta+o'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opening]);
  const notice = page.locator('[aria-label=Messages]');
  const time = await timed(async () => {
    await chooser.setFiles(file);
    await page.evaluate(() => window.bench.shown(['[aria-label=Messages] p']));
  });
  if (!/^Opened/.test(await notice.innerText())) throw new Error(await notice.innerText());
  await notice.locator('[aria-label=Dismiss]').click();
  return time;
}

/** From a click to the file that it saves. */
export async function saveTime(page, button) {
  await button.hover();
  let download;
  const time = await timed(async () => {
    [download] = await Promise.all([page.waitForEvent('download'), page.mouse.down().then(() => page.mouse.up())]);
  });
  return { time, file: await download.path() };
}

/** The most that any page's process has held, with its workers. Only Linux tells. */
export async function peakMemoryMb(page) {
  if (process.platform !== 'linux') return undefined;
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peakOf = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1] / 1024;
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peakOf));
}

export async function heapMb(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return ((await session.send('Runtime.getHeapUsage')).usedSize / 1e6).toFixed(1);
}
