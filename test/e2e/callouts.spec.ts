/** A message may come or go between two clicks, and the second must still land on the control that it was aimed at. */
import { FULL_THRUST, STAR_FLEET_BATTLES } from '../campaign/fleets';
import { dropFiles, expect, expectAccessible, test } from './support';
import { begin, button, field, pick, tab } from './support/workbench';

const boxesOf = (controls) => Promise.all(controls.map((control) => control.boundingBox()));

async function expectStill(controls, gesture, message) {
  const before = await boxesOf(controls);
  await gesture();
  await expect(message).toBeInViewport({ ratio: 1 });
  expect(await boxesOf(controls)).toEqual(before);
}

async function open(page, document) {
  await page.goto('/');
  await dropFiles(page, { name: 'sample.fleetwright', content: JSON.stringify(document) });
}

async function beginCampaign(page, fleet) {
  await open(page, fleet);
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Start a campaign' }).click();
  await button(page, 'Begin the campaign').click();
}

test('an error', async ({ page }) => {
  await begin(page, 'Full Thrust');
  const drop = () => dropFiles(page, { name: 'empty.fleetwright', content: '' });
  await expectStill([button(page, 'More'), field(page, 'Edition')], drop, page.getByRole('alert'));
});

test('what a change of edition costs', async ({ page }) => {
  await begin(page, 'Full Thrust');
  await pick(page, 'Add part', 'Minelayer');
  await field(page, 'Edition').selectOption('2nd edition');
  const message = page.getByText('Changing back will not give the same ship');
  await expect(message).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  const before = await button(page, 'Add part').boundingBox();
  await button(page.getByRole('main'), 'Dismiss').click();
  await expect(message).toBeHidden();
  expect(await button(page, 'Add part').boundingBox()).toEqual(before);
});

test('parts beyond the tech level', async ({ page }) => {
  await begin(page, 'High Guard');
  const lower = () => field(page, 'Tech level').selectOption('11');
  await expectStill([field(page, 'Parsecs')], lower, button(page, 'Step down or remove them'));
  await tab(page, 'Weapons').click();
  await expect(button(page, 'Step down or remove them')).toBeHidden();
});

test('loads that are kept for a rack that has gone', async ({ page }) => {
  const fleet = structuredClone(STAR_FLEET_BATTLES);
  fleet.designs[0].loadout.racks.push({ rack: 'gone-1', drones: [], adds: 0 });
  await open(page, fleet);
  await button(page, 'Edit Lancer').click();
  await tab(page, 'Loadout').click();
  await expect(button(page, 'Forget')).toBeInViewport();
  await expectAccessible(page);
  const next = page.getByRole('heading', { name: 'At the start' });
  const before = await next.boundingBox();
  await button(page, 'Forget').click();
  await expect(button(page, 'Forget')).toBeHidden();
  expect(await next.boundingBox()).toEqual(before);
});

test('a campaign’s refusals', async ({ page }) => {
  await beginCampaign(page, FULL_THRUST);
  await tab(page, 'After a battle').click();
  const record = button(page, 'Record the battle');
  await expectStill([field(page, 'Battle'), record], () => record.click(), page.getByRole('alert'));
  await expectAccessible(page);

  await tab(page, 'Stores').click();
  await page.getByRole('textbox', { name: 'Count' }).fill('21');
  const buy = button(page, 'Buy rounds');
  await expectStill([buy], () => buy.click(), page.getByRole('alert'));
});

test('a look back in a campaign', async ({ page }) => {
  await beginCampaign(page, FULL_THRUST);
  await button(page, 'Advance').click();
  await button(page, 'Look back').click();
  const lookBack = () => field(page, 'Day of the campaign').fill('0');
  await expectStill([button(page, /^Packhorse/)], lookBack, button(page, 'Back to today'));
});

test('the words over a refit, however long', async ({ page }) => {
  const fleet = structuredClone(FULL_THRUST);
  fleet.ships[0].name = 'Warden of the Marches and Keeper of the Peace in the Outer Worlds, '.repeat(2).slice(0, 101);
  await beginCampaign(page, fleet);
  await tab(page, 'Yard').click();
  await button(page, 'Alter its design').click();
  await expect(page.getByText('Nothing differs from its present design.')).toBeVisible();
  const mass = page.getByRole('textbox', { name: 'Mass', exact: true }).first();
  await expectStill([mass], () => mass.press('ArrowUp'), page.getByText('So far it costs'));
});
