import { chromium, test } from '@playwright/test';
import { once } from 'node:events';
import { letIn } from './fixtures';

/** A browser whose storage is on disk, and is the same for every launch in one test. */
export async function launchWithProfile(url: string) {
  const profile = test.info().outputPath('profile');
  const { launchOptions, viewport, locale } = test.info().project.use;
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    viewport,
    locale,
    serviceWorkers: 'block',
  });
  await letIn(context);
  const [page] = context.pages();
  await page.goto(url);
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return {
    page,
    profile,
    close: () => context.close(),
    /** Gives the browser no chance to finish a write. */
    async kill() {
      const closed = once(context, 'close');
      process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
      await closed;
    },
  };
}
