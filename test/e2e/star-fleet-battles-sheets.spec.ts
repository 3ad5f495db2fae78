import { expect, expectAccessible, test } from './support';
import { button, field, findings, openFromLibrary, tab } from './support/workbench';

const sheet = (page) => page.getByLabel(/^Sheet of/);

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await openFromLibrary(page, 'Lanternfish light cruiser');
});

test('a nacelle is moved on the SSD by drag and by key, its twin follows, and one undo puts both back', async ({
  page,
}) => {
  const nacelle = (label) => sheet(page).locator('[data-handle]', { hasText: label });
  const tops = () =>
    Promise.all(['L WARP', 'R WARP'].map(async (label) => Math.round((await nacelle(label).boundingBox()).y)));
  const [before] = await tops();
  const { x, y, width, height } = await nacelle('L WARP').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2 - 20, { steps: 4 });
  await page.mouse.up();
  await expect.poll(tops).toEqual([before - 20, before - 20]);
  await page.keyboard.press('ControlOrMeta+z');
  await expect.poll(tops).toEqual([before, before]);

  await nacelle('L WARP').click();
  await page.keyboard.press('Alt+ArrowUp');
  await expect.poll(async () => Math.max(...(await tops()))).toBeLessThan(before);
});

test('the planner loads the launchers, and the timeline, damage and calculator answer', async ({ page }) => {
  const tool = (name) => button(page.getByRole('group', { name: 'Planners and calculators' }), name).click();
  const enter = async (label, value) => {
    await field(page, label).fill(value);
    await field(page, label).press('Enter');
  };
  await tab(page, 'Plan').click();
  await tool('ASM planner');
  await enter('Missile speed', '32');
  await enter('Energy that a ship can spare', '16');
  await enter('BPV to spend', '10');
  await expect(page.getByText('750 points of warhead, for 10 BPV').first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Apply').click();
  await expect(sheet(page).getByText('Medium ASM', { exact: true })).toHaveCount(10);
  await expect(findings(page).getByRole('status')).toHaveText('Legal');

  await tool('Launcher timeline');
  await expect(page.getByRole('cell', { name: 'Prime 8, launch B2 at speed 32' })).toBeVisible();

  await tool('Expected damage');
  await expect(page.getByText(/damage expected at range 8/)).toBeVisible();

  await tool('ASM calculator');
  await enter('Priming energy', '5 3/5');
  await expect(page.getByText('speed 28 for 5 3/5 energy, and 3 a turn to hold')).toBeVisible();
});
