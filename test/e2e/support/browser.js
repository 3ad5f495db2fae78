import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import which from 'which';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium-browser'];

function usualPlaces() {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    );
  }
  return ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .flatMap((name) => process.env[name] ?? [])
    .flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]);
}

/** The browser named by FLEETWRIGHT_BROWSER, or else a Chromium, Chrome or Edge that is installed. */
function findBrowser() {
  const named = process.env.FLEETWRIGHT_BROWSER;
  if (named) {
    const found = which.sync(named, { nothrow: true });
    if (!found) throw new Error(`FLEETWRIGHT_BROWSER names "${named}", which is not a program.`);
    return found;
  }
  const onPath = COMMANDS.flatMap((command) => which.sync(command, { nothrow: true }) ?? []);
  return [...onPath, ...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

const run = (command, ...args) =>
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

/** With none installed, gets Playwright's own; failing that, and as root, Debian's. */
export function findOrGetBrowser() {
  const root = process.getuid?.() === 0;
  if (!findBrowser()) {
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, playwright, 'install', '--no-shell', 'chromium');
    if (root && findBrowser()) run(process.execPath, playwright, 'install-deps', 'chromium');
  }
  if (!findBrowser() && root) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
  }
  const found = findBrowser();
  if (!found)
    throw new Error('The tests need Chromium, Chrome or Edge. Install one, or name it in FLEETWRIGHT_BROWSER.');
  return found;
}
