import { defineConfig } from '@playwright/test';
import { findOrGetBrowser } from './test/e2e/support/browser.js';

const SCREENS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
].flatMap((viewport) => (['light', 'dark'] as const).map((colorScheme) => ({ viewport, colorScheme })));

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // Every test runs on the first screen, and the play-throughs on the others too.
  projects: SCREENS.map((use, index) => ({
    name: `${use.viewport.width}-${use.colorScheme}`,
    use,
    grep: index === 0 ? undefined : /@play/,
  })),
  use: {
    launchOptions: { executablePath: findOrGetBrowser() },
    locale: 'en-GB',
    actionTimeout: 30_000,
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
