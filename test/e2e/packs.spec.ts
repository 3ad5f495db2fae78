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
