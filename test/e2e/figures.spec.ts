/** Nothing is done with a figure other than the one that the player typed. */
import { FULL_THRUST } from '../campaign/fleets';
import { dropFiles, expect, expectAccessible, test } from './support';
import { begin, button, field, openFromLibrary, tab } from './support/workbench';

const treasury = (page) => page.locator('[data-figure=treasury]');

async function beginCampaign(page, fleet = FULL_THRUST) {
  await page.goto('/');
  await dropFiles(page, { name: 'fleet.fleetwright', content: JSON.stringify(fleet) });
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Start a campaign' }).click();
  await field(page, 'Opening funds').fill('500');
  await button(page, 'Begin the campaign').click();
}

async function type(input, text) {
  await input.selectText();
  await input.pressSequentially(text);
}

async function expectHeld(input, text, why) {
  await expect(input).toBeFocused();
  await expect(input).toHaveValue(text);
  await expect(input).toHaveAccessibleDescription(why);
}

test('a battle waits for its figures', async ({ page }) => {
  await beginCampaign(page);
  await tab(page, 'After a battle').click();
  const warden = page.getByRole('listitem', { name: 'Warden' });
  const [spent, record] = [field(warden, 'Standard missile spent'), button(page, 'Record the battle')];
  await type(field(warden, 'Standard salvo spent'), '1\n');
  await type(spent, '25');
  await record.click();
  await expectHeld(spent, '25', 'The most is 20.');
  await type(field(warden, 'Standard salvo spent'), '2');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectHeld(spent, '25', 'The most is 20.');
  await expectAccessible(page);
  await button(page, 'Clear').click();
  await expect(spent).toHaveValue('0');

  await type(spent, '15');
  await button(warden, 'Undamaged').click();
  const damage = page.getByRole('dialog').getByRole('textbox').first();
  await type(damage, '199');
  await record.click({ delay: 100, force: true });
  await expectHeld(damage, '199', /The most is/);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectHeld(damage, '199', /The most is/);
  await type(damage, '1');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(tab(page, 'Readiness')).toHaveAttribute('aria-selected', 'true');
  await tab(page, 'After a battle').click();
  await expect(warden).toContainText('Standard missile · 5 aboard');
});

test('leaving a page says which refused figure it drops', async ({ page }) => {
  await beginCampaign(page);
  const dropped = page.getByText('was not entered');
  await tab(page, 'After a battle').click();
  const warden = page.getByRole('listitem', { name: 'Warden' });
  await type(field(warden, 'Standard salvo spent'), '9');
  await page.keyboard.press('Escape');
  await type(field(warden, 'Standard missile spent'), '255');
  await tab(page, 'Stores').click();
  await expect(dropped).toHaveText('Warden, Standard missile spent: “255” was not entered. The most is 20.');

  await type(field(page, 'Count'), '3O');
  await type(field(page, 'Count'), '30');
  await type(field(page, 'Amount'), '5x');
  await openFromLibrary(page, 'First Fleet');
  await expect(dropped.filter({ hasText: 'Amount: “5x”' })).toBeVisible();
  await expect(dropped.filter({ hasText: 'Count' })).toHaveCount(0);
});

test('a figure dropped from the damage popover is told with its ship', async ({ page }) => {
  await beginCampaign(page);
  await tab(page, 'After a battle').click();
  await button(page.getByRole('listitem', { name: 'Warden' }), 'Undamaged').click();
  await type(page.getByLabel('Damage to Hull boxes'), '2x');
  await page.keyboard.press('ControlOrMeta+1');
  await expect(page.getByText('was not entered')).toContainText('Damage to Hull boxes on Warden: “2x”');
});

test('Esc closes the damage popover and keeps a good figure', async ({ page }) => {
  await beginCampaign(page);
  await tab(page, 'After a battle').click();
  const warden = page.getByRole('listitem', { name: 'Warden' });
  await button(warden, 'Undamaged').click();
  await type(page.getByRole('dialog').getByRole('textbox').first(), '2');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(warden, '2 boxes damaged')).toBeVisible();
});

test('a popover shows the whole of why it refuses a figure', async ({ page }) => {
  await beginCampaign(page);
  await button(page, 'Advance').click();
  await tab(page, 'After a battle').click();
  const popover = page.getByRole('dialog');
  for (const opener of ['500 pts', 'Undamaged', 'Look back']) {
    await button(page, opener).first().click();
    await type(popover.getByRole('textbox').first(), '500x');
    await expect(popover.getByRole('alert')).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await expect(popover).toBeHidden();
  }
});

test('a click outside a popover does nothing while its figure is refused', async ({ page }) => {
  await beginCampaign(page);
  await tab(page, 'After a battle').click();
  const warden = page.getByRole('listitem', { name: 'Warden' });
  const box = page.getByRole('region', { name: 'Sheet' }).locator('rect[data-box]').last();
  await box.hover();
  await button(page, '500 pts').click();
  const amount = field(page, 'Amount');
  await type(amount, '500x');
  await box.click({ delay: 100, force: true });
  await expectHeld(amount, '500x', /is not a number/);
  await expect(button(warden, 'Undamaged')).toBeVisible();
  await amount.press('Escape');
  await box.click();
  await expect(warden).toContainText('1 box damaged');
});

test('a refused figure holds the battle from a row that is scrolled away', async ({ page }) => {
  await beginCampaign(page, { ...FULL_THRUST, ships: [{ ...FULL_THRUST.ships[0], quantity: 30 }] });
  await tab(page, 'After a battle').click();
  const row = (number) => page.getByRole('listitem', { name: `Warden ${number}`, exact: true });
  await type(field(row(1), 'Standard missile spent'), '25');
  await button(row(1), 'Warden 1').press('End');
  await type(field(row(30), 'Standard missile spent'), '3');
  await button(page, 'Record the battle').click();
  await expectHeld(field(row(1), 'Standard missile spent'), '25', 'The most is 20.');
  await expect(page.getByRole('alert')).toBeInViewport();
});

test('the calendar, the stores and the treasury wait for theirs', async ({ page }) => {
  await beginCampaign(page);
  await tab(page, 'Stores').click();
  const date = page.locator('[data-figure=date]');
  const today = await date.innerText();
  for (const [name, action] of [
    ['Days to advance', 'Advance'],
    ['Count', 'Buy rounds'],
    ['Amount', 'Pay in'],
    ['Amount', 'Pay out'],
  ]) {
    const input = field(page, name);
    await type(input, '10');
    await input.blur();
    await type(input, '3O');
    await button(page, action).click();
    await expectHeld(input, '3O', /is not a number/);
    await input.press('Enter');
    await input.press('Escape');
    await expect(input).toHaveValue('10');
    await expect(date).toHaveText(today);
    await expect(treasury(page)).toHaveText('500 pts');
  }
  await button(page, 'Pay out').click();
  await expect(treasury(page)).toHaveText('490 pts');
});

test('the stores say before the click that missiles are sold in tens', async ({ page }) => {
  await beginCampaign(page);
  await tab(page, 'Stores').click();
  const form = page.locator('form', { has: button(page, 'Buy rounds') });
  await field(page, 'Munition').selectOption('Standard missile');
  await type(field(page, 'Count'), '7');
  await expect(form.getByRole('alert')).toHaveText('Standard missile is sold only in lots of 10.');
  await expect(form).not.toContainText('These cost');
  await type(field(page, 'Count'), '300');
  await button(page, 'Buy rounds').click();
  await expect(form.getByRole('alert')).toHaveText('That costs 600 pts, and the treasury holds 500 pts.');
  await type(field(page, 'Count'), '20');
  await expect(form).toContainText('These cost 40 pts.');
});

test('a refusal goes once undo has changed its figures', async ({ page }) => {
  await beginCampaign(page);
  await button(page, 'Advance').click();
  await tab(page, 'Stores').click();
  await field(page, 'Count').fill('10000');
  await button(page, 'Buy rounds').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await button(page, /^Undo/).click();
  await expect(page.getByRole('alert')).toBeHidden();
});

for (const [locale, grouped] of [
  ['en-GB', '200,000'],
  ['de-DE', '200 000'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a large figure is grouped until it is edited, and can be pasted back', async ({ page }) => {
      await begin(page, 'High Guard');
      const tons = field(page, 'Tonnage');
      await tons.fill(grouped);
      await tons.press('Tab');
      await expect(tons).toHaveValue(grouped);
      await page.keyboard.press('Shift+Tab');
      await expect(tons).toHaveValue('200000');
      // 200,00 would be two hundred.
      await page.keyboard.press('End');
      await page.keyboard.press('Backspace');
      await page.keyboard.press('ArrowUp');
      await expect(tons).toHaveValue('20100');
      await tons.blur();
      await expect(tons).toHaveValue(/^20\D100$/);
      await tons.focus();
      await page.keyboard.type('30000');
      await tons.blur();
      await expect(tons).toHaveValue(/^30\D000$/);
    });
  });
}

test('Esc goes back to the figure that Undo or a stepper left', async ({ page }) => {
  await begin(page, 'High Guard');
  const tons = field(page, 'Tonnage');
  await tons.fill('5000');
  await tons.blur();
  await tons.focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(tons).toHaveValue('2000');
  await tons.fill('3');
  await tons.press('Escape');
  await expect(tons).toHaveValue('2000');

  const armour = field(page, 'Armour');
  const more = Number(await armour.inputValue()) + 2;
  await button(page, 'More: Armour').click({ clickCount: 2 });
  await armour.press('x');
  await armour.press('Escape');
  await expect(armour).toHaveValue(String(more));
});

test('Undo takes back refused text before any edit, and a reload keeps no part of it', async ({ page }) => {
  await begin(page, 'Star Fleet Battles');
  const [bpv, year] = [field(page, 'BPV'), field(page, 'In service')];
  await bpv.fill('123');
  await year.fill('175');
  await year.press('Enter');
  await year.press('x');
  await year.press('ControlOrMeta+z');
  await expect(year).toHaveValue('175');
  await year.selectText();
  await year.pressSequentially('1900');
  await page.reload();
  await expect(year).toHaveValue('175');
  await expect(bpv).toHaveValue('123');
});

test('a figure is typed on after a look at another window', async ({ page }) => {
  await begin(page, 'High Guard');
  const tons = field(page, 'Tonnage');
  await tons.fill('12');
  // As a window's focus goes and returns: the field hears of both, and stays the active element.
  await tons.dispatchEvent('blur');
  await tons.dispatchEvent('focus');
  await page.keyboard.type('500');
  await expect(tons).toHaveValue('12500');
});
