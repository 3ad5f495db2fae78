import { expect, expectAccessible, test } from './support';
import { begin, button, field, findings, library, tab } from './support/workbench';

const row = (page, name) => page.getByRole('tabpanel').getByRole('group', { name });
const focusIn = (within) => expect(within.locator(':focus')).toBeVisible();
const search = (page) => page.getByRole('dialog').getByRole('combobox');

async function run(page, shortcut, ...names) {
  await page.keyboard.press(`ControlOrMeta+${shortcut}`);
  await expect(search(page)).toBeFocused();
  for (const name of names) await page.keyboard.type(`${name}\n`);
}

async function choose(page, opener, item) {
  await opener.press('Enter');
  await page.getByRole('menuitem', { name: item }).press('Enter');
}

test('the focus stays in the fleet, the library or the editor when its control goes', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('region', { name: 'Full Thrust' }).getByRole('listitem').first().getByRole('button').click();
  const ships = page.locator('[data-ship]');
  const second = page.locator(`[data-ship="${await ships.nth(1).getAttribute('data-ship')}"]`);
  await choose(page, button(ships.first(), /^More for/), 'Remove from the fleet');
  await focusIn(second);
  await button(page, 'Dismiss').press('Enter');
  await expect(tab(page, 'Ships')).toBeFocused();

  const copy = library(page)
    .getByRole('listitem')
    .filter({ hasText: /\(copy\)/ });
  await copy.locator('[data-row]').press('Tab');
  await page.keyboard.press('Enter');
  await focusIn(page.getByRole('region', { name: 'Menu' }));
  await page.keyboard.press('Escape');
  await expect(button(copy, /^More for/)).toBeFocused();
  await choose(page, button(copy, /^More for/), 'Move to the bin');
  await expect(copy).toHaveCount(0);
  await focusIn(library(page).getByRole('list'));

  await run(page, 'k', await library(page).locator('[data-row][title]').first().getAttribute('title'));
  await expect(page.getByRole('tab', { selected: true })).toBeFocused();
  await library(page).getByRole('searchbox').press('ControlOrMeta+b');
  await focusIn(library(page));
});

test('the focus follows a part that is added or undone, and undo reaches the tags', async ({ page }) => {
  await begin(page, 'Full Thrust');
  await run(page, 'i', 'class-2 beam');
  await run(page, 'i');
  await page.keyboard.press('Escape');
  const beam = row(page, /beam/i);
  await focusIn(beam);
  await beam.getByRole('checkbox').first().press('ArrowRight');
  await page.keyboard.press('Shift+Tab');
  await expect(row(page, 'Arcs').locator(':focus')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(beam).toHaveCount(0);
  await focusIn(page.getByRole('tabpanel'));
  await field(page, 'Mass').press('ControlOrMeta+j');
  await focusIn(page.getByRole('region', { name: 'Sheet' }));

  await page.keyboard.press('ControlOrMeta+j');
  await tab(page, 'Notes').click();
  await field(page, 'Tags, with commas between').pressSequentially(',red');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Tags, with commas between')).toHaveValue('');
});

test('Ctrl+I adds a part even from the library’s search box', async ({ page }) => {
  await begin(page, 'Full Thrust');
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.press('ControlOrMeta+i');
  await expect(page.getByRole('dialog', { name: 'Add part' })).toBeVisible();
});

test('High Guard adds a weapon from any tab, and a finding leads to its part', async ({ page }) => {
  await begin(page, 'High Guard');
  await tab(page, 'Price').click();
  await run(page, 'i', '100-ton missile');
  await page.keyboard.press('Escape');
  await focusIn(row(page, '100-ton missile bay'));
  await page.keyboard.press('ControlOrMeta+z');

  await tab(page, 'Hull').click();
  await field(page, 'Tech level').selectOption({ label: '7' });
  await tab(page, 'Price').click();
  await findings(page).getByTitle('Show it').first().press('Enter');
  await focusIn(page.locator('[role=tabpanel] [data-part]'));
});

test('a last fix, or a last pack taken off an ASM, leaves nothing under Enter', async ({ page }) => {
  await begin(page, 'Star Fleet Battles');
  await tab(page, 'ASMs').click();
  await button(page, 'Add launcher').press('Enter');
  await search(page).press('Enter');
  await focusIn(page.locator('[role=tabpanel] [data-part]'));
  for (const key of ['Enter', 'Enter']) await button(page, 'Load Armor pack').press(key);
  await button(page, 'Take off Armor pack').last().press('Enter');
  await expect(row(page, /^Positions: 1 of/)).toBeFocused();

  await run(page, 'k', 'new high guard design');
  await field(page, 'Tonnage').fill('10000');
  await run(page, 'i', 'spinal meson');
  await page.keyboard.press('Escape');
  await button(findings(page), /^Fit power plant/).press('Enter');
  await focusIn(findings(page));
});

for (const game of ['Star Fleet Battles', 'Full Thrust', 'High Guard'])
  test(`Enter in the name of a ${game} design selects the next field's text, as Tab does`, async ({ page }) => {
    await begin(page, game);
    const next = page.getByRole('tabpanel').locator('input:focus');
    await expect(page.getByRole('tabpanel').locator('input').first()).toBeVisible();
    await page.keyboard.type('Concord\n');
    await page.keyboard.type('200');
    await expect(next).toHaveValue('200');
  });

test('the packs on an ASM, and the things to load, are each one stop for Tab', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await begin(page, 'Star Fleet Battles');
  await tab(page, 'ASMs').click();
  await button(page, 'Add launcher').click();
  await search(page).press('Enter');
  await button(page, 'Load Armor pack').focus();
  await press('Enter', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter', 'Tab');
  await expect(field(page, 'Run at speed')).toBeFocused();
  await press('Shift+Tab');
  await expect(button(page, 'Load ECCM pack')).toBeFocused();
  await press('Shift+Tab');
  await expect(button(page, 'Take off Armor pack')).toBeFocused();
  await expectAccessible(page);

  // The stop outlives the pack that it was on.
  await press('End', 'Enter');
  await expect(row(page, /^Positions: 2 of/)).toBeFocused();
  await press('Tab');
  await expect(button(page, 'Take off ECM pack')).toBeFocused();
  await press('Shift+Tab');
  await expect(page.getByRole('radio', { name: 'Explosive' })).toBeFocused();
  await press('Tab', 'ArrowLeft', 'Enter');
  await expect(button(page, 'Take off ECM pack')).toBeFocused();

  await button(page, 'Load Chaff pack').click();
  await press('Tab', 'Shift+Tab');
  await expect(button(page, 'Load Chaff pack')).toBeFocused();
});

test('the focus goes to each row that is added to a Star Fleet Battles ship', async ({ page }) => {
  async function add(name, item?) {
    await button(page, name).press('Enter');
    if (item === undefined) return;
    await expect(search(page)).toBeFocused();
    await page.keyboard.type(`${item}\n`);
  }
  await begin(page, 'Star Fleet Battles');
  await add('Add refit');
  await focusIn(row(page, 'New refit'));
  await expect(button(page, 'New boxes')).toBeInViewport();
  await add('New boxes', 'drone rack a');
  await focusIn(row(page, 'Drone rack A'));

  await tab(page, 'Loadout').click();
  for (const [item, name] of [
    ['bomb', 'Transporter bomb'],
    ['your own', 'New item'],
  ]) {
    await add('Buy an item', item);
    await page.keyboard.press('Escape');
    await focusIn(row(page, name));
  }
  for (const [holder, name, lines] of [
    [/^Type-A rack 1/, 'Another kind of drone', 2],
    [/^Extra drones/, 'Drones', 1],
  ] as const) {
    await button(page, holder).click();
    await add(name);
    await expect(page.getByRole('textbox', { name: /^Number of Type-I/ }).nth(lines - 1)).toBeFocused();
  }

  await tab(page, 'ASMs').click();
  await add('Add launcher', 'built');
  await focusIn(row(page, /^ASM launcher$/));
  await add(/^Buy an ASM/);
  await expect(page.getByRole('radio', { name: /^ASM A/ }).last()).toBeFocused();
  await add('Load Chaff pack');
  for (const [item, name] of [
    ['about to hit', 'Chaff condition 1'],
    ['enough', 'Chaff condition 2'],
  ]) {
    await add('Chaff condition', item);
    await focusIn(row(page, name));
  }
  await expect(field(page, 'Targets')).toBeFocused();
});

test('a game is found by its initials', async ({ page }) => {
  await begin(page, 'Full Thrust');
  for (const shortcut of ['Alt+n', 'ControlOrMeta+k']) {
    await page.keyboard.press(shortcut);
    for (const [initials, game] of [
      ['sfb', 'Star Fleet Battles'],
      ['ft', 'Full Thrust'],
      ['hg', 'High Guard'],
    ]) {
      await search(page).fill(`${initials} design`);
      await expect(page.getByRole('dialog').getByRole('option').first()).toHaveText(`New ${game} design`);
    }
    if (shortcut !== 'Alt+n') await expect(page.getByRole('option', { name: /HG design$/ }).first()).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(search(page)).toBeHidden();
  }
});

test('a picker highlights an allowed item before a barred one that matches no better', async ({ page }) => {
  const highlighted = page.getByRole('listbox').getByRole('option', { selected: true });
  await begin(page, 'Star Fleet Battles');
  await tab(page, 'Loadout').click();
  await button(page, 'Buy an item').click();
  // A ship may buy two commando squads, and two heavy weapons squads.
  await search(page).fill('squad');
  for (const key of ['Enter', 'Enter']) await search(page).press(key);
  await expect(highlighted).toContainText(/Extra commando squad\s+Limit/);
  await search(page).fill('squa');
  await expect(highlighted).toContainText('Heavy weapons squad');
  await search(page).fill('extra commando');
  await expect(highlighted).toContainText('Extra commando squad');
});

for (const [game, part, name] of [
  ['Full Thrust', 'class-2 beam', /beam/i],
  ['Star Fleet Battles', 'photon', /^Photon torpedo$/],
  ['High Guard', '100-ton missile', /^100-ton missile bay$/],
] as const) {
  test(`the focus goes to the copy of a ${game} part, and stays in the editor when that is undone`, async ({
    page,
  }) => {
    await begin(page, game);
    await run(page, 'i', part);
    await page.keyboard.press('Escape');
    const rows = row(page, name);
    await focusIn(rows);
    await button(rows, /^Copy /).press('Enter');
    await expect(rows).toHaveCount(2);
    await focusIn(rows.last());
    await page.keyboard.press('ControlOrMeta+z');
    await expect(rows).toHaveCount(1);
    await focusIn(page.getByRole('tabpanel'));
    await button(rows, /^Copy /).click();
    await expect(rows).toHaveCount(2);
    await focusIn(rows.first());
  });
}

test('another kind of drone is one that the rack takes', async ({ page }) => {
  await begin(page, 'Star Fleet Battles');
  await field(page, 'Type weapons, and press Enter').fill('DRN-E');
  await page.keyboard.press('Enter');
  await tab(page, 'Loadout').click();
  await button(page, /^Type-E rack 1/).click();
  await button(page, 'Another kind of drone').press('Enter');
  await expect(page.getByRole('textbox', { name: /^Number of Type-VI-/ }).nth(1)).toBeFocused();
});
