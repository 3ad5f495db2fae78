import { expect, expectAccessible, dropFiles, pdfPages, PLAY, savedFile, test } from './support';
import { typist } from './support/typist';
import { begin, button, field, findings, meter, openFromLibrary, pick, tab } from './support/workbench';

const faults = (page) => findings(page).locator('li[data-code]');

test(
  'game night by keyboard: a missile cruiser gets twelve turns of fire, a squadron and paper',
  PLAY,
  async ({ page }) => {
    const player = typist(page);
    const choose = async (shortcut, ...names) => {
      await player.press(shortcut);
      await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
      for (const name of names) await player.type(`${name}\n`);
    };
    await page.goto('/');
    await page.getByRole('region', { name: 'High Guard' }).waitFor();
    await choose('ControlOrMeta+k', 'New High Guard design');
    await expect(field(page, 'Name of the design')).toBeFocused();
    await player.type('Volley\n');
    await player.enter(field(page, 'Tonnage'), '10000');
    await player.enter(field(page, 'Type code'), 'CM');
    await expectAccessible(page);

    await player.press('ControlOrMeta+2');
    await page.getByText('Unarmed. Add turrets').waitFor();
    await choose('ControlOrMeta+i', '100-ton mis', 'sand', 'beam', 'beam', 'beam', 'beam');
    await expectAccessible(page);
    await player.close();
    // 120 lasers and the computer draw 127 of 500 EP, which leaves agility 3.
    await player.at(button(page, 'Power for agility 4'), 'Enter');
    await player.enter(field(page.getByRole('group', { name: '100-ton missile bay' }), 'Quantity'), '4');
    await player.at(page.getByRole('toolbar', { name: 'USP CM-K124672-090000-90009-0' }).locator('[tabindex="0"]'));
    await player.press('End', 'ArrowLeft');
    await expect(page.getByText('4 batteries, 4 bearing')).toBeVisible();

    // Nine turns beyond the ready rounds: 200 launchers at 10 a ton, and 30 at 50 a ton.
    await player.at(button(page, 'Give me 12 turns of fire'), 'Enter');
    await expect(field(page, 'Fixed, bay')).toHaveValue('180');
    await expect(field(page, 'Fixed, sand')).toHaveValue('5.4');
    await expect(faults(page)).toHaveCount(0);

    await player.press('ControlOrMeta+4');
    const fixed = page.getByRole('group', { name: 'Fixed magazines' });
    await expect(field(fixed, 'Tons of bay missiles')).toBeDisabled();
    await expect(page.getByText('Changing it is a refit')).toBeVisible();
    await player.enter(field(fixed, 'Sand canisters'), '5000');
    await expect(fixed.getByRole('alert')).toContainText('270');
    await player.enter(field(fixed, 'Nuclear bay missiles'), '400');
    await expect(field(fixed, 'Sand canisters')).toHaveValue('270');
    await expect(field(fixed, 'Conventional bay missiles')).toHaveValue(/^1,?400$/);
    await expectAccessible(page);

    await choose('ControlOrMeta+l', 'Start a new squadron');
    await expect(field(page, 'Name of the squadron')).toBeFocused();
    await player.type('Friday Night');
    await choose('ControlOrMeta+i', 'Harrier', 'Vespiary');
    await player.close();
    await player.enter(field(page, 'Name of the ship').first(), 'Ardent\nKestrel\nHive\n');
    // Two pilots for each ship, and one for each of the carrier's 40 fighters.
    await expect(meter(page, 'pilots')).toContainText('46');

    const pdf = await savedFile(page, () => player.press('ControlOrMeta+s'));
    const text = (await pdfPages(pdf.bytes)).join('\n');
    const wanted = [
      'Ardent',
      'Hive',
      'CM-K124672-090000-90009-0',
      '2,000 conventional',
      '400 nuclear',
      '360 canisters',
    ];
    for (const words of [...wanted, 'Cr88,144,000', 'Midge: FM-']) expect(text).toContain(words);
    test.info().annotations.push({ type: 'keys', description: String(player.keys) });
  },
);

test('a lower tech level changes every choice, and a carrier takes its craft from the library', async ({ page }) => {
  await begin(page, 'High Guard');
  await tab(page, 'Weapons').click();
  await pick(page, 'Add part', '50-ton fusion bay');
  await expect(page.getByRole('toolbar', { name: /-08000-0$/ })).toBeVisible();
  await tab(page, 'Hull').click();
  await field(page, 'Tech level').selectOption('11');
  await expect(field(page, 'Computer').locator('option:checked')).toContainText('(TL 13)');
  await page.getByRole('button', { name: 'Step down or remove them' }).click();
  await expect(page.getByText('That also dropped Computer Model/7 (now Computer Model/5)')).toBeVisible();
  // Model/5, and a plasma bay of factor 5.
  await expect(page.getByRole('toolbar', { name: 'USP ES-B124552-000000-05000-0' })).toBeVisible();

  await tab(page, 'Craft and crew').click();
  await pick(page, 'Add part', 'Midge');
  await expect(field(page, 'Missile racks')).toHaveValue('3');
  await expectAccessible(page);
  await tab(page, 'Loadout').click();
  await expect(page.getByText('shared with 3 launchers on carried craft')).toBeVisible();
  await tab(page, 'Rules').click();
  await expectAccessible(page);
});

test("a rider that is enlarged in its squadron updates its tenders, which are not then offered the library's", async ({
  page,
}) => {
  await page.goto('/');
  await openFromLibrary(page, 'Marchwarden Squadron');
  await button(page, 'Edit Anvil').click();
  await field(page, 'Tonnage').fill('19100');
  const stale = findings(page).locator('li[data-code=CRAFTCOPY]');
  await expect(stale).toContainText('tons 19,000, not 19,100');
  await button(stale, 'Update Anvil on every carrier').click();
  await expect(findings(page).locator('li[data-code=CRAFTCOPY], li[data-code=FLEETJUMP]')).toHaveCount(0);

  await button(page, /^Back to/).click();
  await button(page, 'Edit Great Dray').click();
  await tab(page, 'Craft and crew').click();
  await expect(page.getByRole('group', { name: 'Anvil' }).first()).toContainText('19,100 t each');
  // The palette reads the library too, so by now any offer would have come.
  await pick(page, 'Add part', 'Midge');
  await expect(button(page, /^Use the library's/)).toHaveCount(0);

  // A craft that is retyped is no longer the library's.
  await field(page, 'Tons each').fill('21');
  await expect(page.getByRole('group', { name: 'Midge' }).last()).toContainText('21 t each');
  await expect(button(page, /^Use the library's/)).toHaveCount(0);
  await expect(stale).toHaveCount(0);
});

test("a craft from the library is priced under its carrier's rules, not its own", async ({ page }) => {
  await begin(page, 'High Guard');
  await page.keyboard.type('Outrigger');
  // With 400 tons for jump-2 and 100 for the plant, that makes 1,000.
  await field(page, 'Extra fuel').fill('500');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('New High Guard design');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Name of the design')).toHaveValue('New design');
  await field(page, 'Tonnage').fill('20000');
  await tab(page, 'Craft and crew').click();
  await pick(page, 'Add part', 'Outrigger');
  const price = async () => Number((await field(page, 'MCr each').inputValue()).replaceAll(',', ''));
  const full = await price();

  await tab(page, 'Rules').click();
  await page.getByLabel('Purification plants are a tenth the size').check();
  await tab(page, 'Craft and crew').click();
  await button(page, "Use the library's Outrigger").click();
  // At TL 13 the plant falls from 25 tons and Cr150,000 to the least, 5 tons and Cr30,000. A craft pays 80%.
  await expect.poll(price).toBeCloseTo(full - 0.096, 6);
});

test('turrets that are typed in keep their number until they form legal batteries', async ({ page }) => {
  await begin(page, 'High Guard');
  await tab(page, 'Weapons').click();
  await pick(page, 'Add part', 'Triple sandcaster turret');
  await field(page, 'Turrets in all').fill('18');
  const each = field(page, 'Turrets in each battery').locator('option:checked');
  await expect(each).toHaveText('18 turrets · factor 9');
  await button(page, 'More: Batteries').click();
  await expect(each).toHaveText('9 turrets · factor 8');
  await expect(faults(page)).toHaveCount(0);
});

test('a design by itself moves the rounds of a magazine that is taken out to the one that is left', async ({
  page,
}) => {
  await begin(page, 'High Guard');
  await tab(page, 'Weapons').click();
  await pick(page, 'Add part', 'Triple missile turret');
  await tab(page, 'Hull').click();
  await button(page, 'Add part').click();
  await page.getByRole('combobox', { name: 'Add part' }).fill('magazines');
  await page.getByRole('listbox').getByText('Magazines').click();
  await expect(field(page, 'Fixed, bay')).toBeFocused();
  await field(page, 'Fixed, turret').fill('1');
  await field(page, 'Modular').first().fill('1');
  await tab(page, 'Loadout').click();
  const nuclear = (name) => field(page.getByRole('group', { name }), 'Nuclear turret missiles');
  await nuclear('Fixed magazines').fill('8');
  await tab(page, 'Weapons').click();
  await field(page, 'Fixed, turret').fill('0');
  await tab(page, 'Loadout').click();
  await expect(nuclear('Modular magazine')).toHaveValue('8');
  await expect(faults(page)).toHaveCount(0);
});

test('a USP block opens as a draft whose guesses are confirmed one by one or all at once', async ({ page }) => {
  await page.goto('/');
  const content = 'Picket  EP-A123552-040000-40003-0  1000 tons\nbatteries 2 2 2 TL=13.\nFuel=250. EP=50.';
  await page.getByRole('button', { name: 'Design a ship' }).first().waitFor();
  await dropFiles(page, { name: 'picket.txt', content });
  await expect(page.getByRole('toolbar', { name: 'USP EP-A123552-040000-40003-0' })).toBeVisible();
  await expect(faults(page).first()).toHaveAttribute('data-code', 'GUESS');
  await page.getByRole('button', { name: 'Confirm all' }).first().click();
  await expect(faults(page)).toHaveCount(0);
});

test('the scoops outlast a hull that cannot use them', async ({ page }) => {
  await begin(page, 'High Guard');
  await field(page, 'Configuration').selectOption('8 · Planetoid');
  await expect(findings(page)).toContainText('A planetoid cannot skim fuel');
  await field(page, 'Configuration').selectOption({ index: 0 });
  await expect(field(page, 'Scoops')).toBeChecked();
  await expect(faults(page)).toHaveCount(0);
});
