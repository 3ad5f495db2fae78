import { expect, expectAccessible, runCommand, test } from './support';
import { begin, button, field, openFromLibrary, pick } from './support/workbench';

for (const game of ['Full Thrust', 'High Guard', 'Star Fleet Battles']) {
  test(`a ${game} design keeps its copy of a pack's part, until it takes up a change`, async ({ page }) => {
    const part = (name) => page.getByRole('tabpanel').getByRole('group', { name, exact: true });
    await begin(page, game);
    await page.keyboard.type('Heron\n');
    await runCommand(page, `New ${game} pack`);
    await expect(field(page, /^Name of the pack/)).toBeFocused();
    await page.keyboard.type('Ours\n');
    await field(page, 'Name of the part').fill('Rail gun');

    await openFromLibrary(page, 'Heron');
    await pick(page, 'Add part', 'Rail gun');
    await openFromLibrary(page, 'Ours');
    await field(page, 'Name of the part').fill('Coil gun');

    await openFromLibrary(page, 'Heron');
    await part('Rail gun').getByRole('button', { expanded: false }).first().click();
    await expect(part('Rail gun')).toContainText('This differs from the one in Ours.');
    await expectAccessible(page);
    await button(page, 'Use the pack’s').click();
    await expect(part('Coil gun')).not.toContainText('This differs');
  });
}

test('a pack’s part that is only in an option mount takes up a change too', async ({ page }) => {
  await begin(page, 'Star Fleet Battles');
  await page.keyboard.type('Heron\n');
  await runCommand(page, 'New Star Fleet Battles pack');
  await expect(field(page, /^Name of the pack/)).toBeFocused();
  await page.keyboard.type('Ours\n');
  await field(page, 'Name of the part').fill('Rail gun');
  await field(page, 'Option mount BPV').fill('5');
  await openFromLibrary(page, 'Heron');
  await pick(page, 'Add mount', 'Centerline');
  await page.getByRole('tab', { name: 'Fit' }).click();
  await button(page, 'Option mount A: Empty').click();
  await page.getByRole('option', { name: 'Rail gun' }).click();
  await openFromLibrary(page, 'Ours');
  await field(page, 'Option mount BPV').fill('8');

  await openFromLibrary(page, 'Heron');
  await page.getByRole('tab', { name: 'Fit' }).click();
  await expect(page.getByText('Rail gun differs from the one in Ours.')).toBeVisible();
  await button(page, 'Use the pack’s').click();
  await expect(button(page, 'Option mount A: Rail gun')).toContainText('+8');
});
