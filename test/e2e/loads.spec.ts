import { designCopy, newDesign, newFleet } from '../../src/fleet/create';
import fullThrust from '../../src/games/full-thrust/game';
import { dropFiles, expect, test } from './support';
import { begin, button, field, findings, openFromLibrary, pick, tab } from './support/workbench';

const messages = (page) => page.getByRole('region', { name: 'Messages' });

test('a load that goes with its magazine is told of, and comes back by Undo', async ({ page }) => {
  await begin(page, 'Full Thrust');
  await pick(page, 'Add part', 'Missile magazine');
  await field(page, 'ECM missile').fill('10');
  await button(page, 'Remove Missile magazine').click();
  await expect(messages(page)).toContainText('That also dropped the load of the missile magazine.');
  await button(messages(page), 'Undo').click();
  await expect(page.getByRole('group', { name: 'Missile magazine', exact: true })).toContainText('10 ECM missiles');
  await expect(messages(page)).not.toContainText('dropped');
});

test('the message of a dropped load goes when Undo brings it back, though another edit came between', async ({
  page,
}) => {
  await begin(page, 'Full Thrust');
  await pick(page, 'Add part', 'Missile magazine');
  await field(page, 'ECM missile').fill('10');
  // No message goes merely for its age.
  await page.evaluate(() => {
    const wait = window.setTimeout;
    window.setTimeout = (run, ms, ...rest) => wait(run, ms >= 5000 ? 1e6 : ms, ...rest);
  });
  await button(page, 'Remove Missile magazine').click();
  await pick(page, 'Add part', 'Missile magazine');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(messages(page)).toContainText('That also dropped');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByRole('group', { name: 'Missile magazine', exact: true })).toContainText('10 ECM missiles');
  await expect(messages(page)).not.toContainText('dropped');
});

test('a magazine that is 0 only while its size is typed loses nothing', async ({ page }) => {
  await begin(page, 'High Guard');
  await tab(page, 'Weapons').click();
  await pick(page, 'Add part', 'Triple missile turret');
  await field(page, 'Fixed, turret').fill('1');
  await tab(page, 'Loadout').click();
  const nuclear = field(page.getByRole('group', { name: 'Fixed magazines' }), 'Nuclear turret missiles');
  await nuclear.fill('8');
  await tab(page, 'Weapons').click();
  await field(page, 'Fixed, turret').fill('0');
  await expect(messages(page)).toContainText('That also dropped rounds that were stowed by hand.');
  await page.keyboard.type('.9');
  await expect(messages(page)).not.toContainText('dropped');
  await tab(page, 'Loadout').click();
  await expect(nuclear).toHaveValue('8');

  // Stepped to 0 and back, it is a new magazine, and the message stays.
  await tab(page, 'Weapons').click();
  await field(page, 'Fixed, turret').press('ArrowDown');
  await page.keyboard.press('ArrowUp');
  await expect(button(messages(page), 'Undo')).toBeHidden();
  await expect(messages(page)).toContainText('That also dropped');
});

test('sisters share one finding, and its fix', async ({ page }) => {
  const design = structuredClone(newDesign(fullThrust, 'class'));
  design.blueprint.parts.push({ id: 'launcher', kind: 'salvoLauncher', quantity: 1 });
  const ships = ['a', 'b', 'c'].map((id) => ({ id, name: '', designId: 'class', quantity: 1, loadouts: [] }));
  const fleet = { ...newFleet(fullThrust, 'fleet'), designs: [designCopy(design)], ships };
  await page.goto('/');
  await dropFiles(page, { name: 'sisters.fleetwright', content: JSON.stringify(fleet) });
  const shared = findings(page).locator('[data-code=NOMAGAZINE]');
  await expect(shared).toHaveText([/New design \(3 ships\)/]);
  await button(shared, 'Add a magazine').click();
  await expect(shared).toHaveCount(0);
});

/** Magazines of 6 mass, which hold three salvos at 2 each. Light carries one, and keeps a spare loadout of three. */
async function openSisters(page, heavies = { Heavy: 1 }) {
  const design = structuredClone(newDesign(fullThrust, 'class'));
  design.blueprint.parts.push(
    { id: 'tube', kind: 'salvoLauncher', quantity: 1, link: 'salvos' },
    { id: 'salvos', kind: 'magazine', quantity: 1, capacity: 6 },
  );
  const loadout = (name, salvo) => ({
    id: name,
    name,
    loadout: { ...design.loadout, stores: [{ part: 'salvos', rounds: { salvo } }] },
  });
  const ship = (name, ...loadouts) => ({
    id: name,
    name,
    designId: 'class',
    quantity: 1,
    loadouts,
    loadoutId: loadouts[0].id,
  });
  const ships = [
    ship('Light', loadout('One', 1), loadout('Three', 3)),
    ...Object.entries(heavies).map(([name, quantity]) => ({ ...ship(name, loadout('Three', 3)), quantity })),
  ];
  const fleet = { ...newFleet(fullThrust, 'fleet'), designs: [designCopy(design)], ships };
  await page.goto('/');
  await dropFiles(page, { name: 'sisters.fleetwright', content: JSON.stringify(fleet) });
  await button(page, 'Edit Light').click();
  return page.locator('[role=tabpanel] [data-part=salvos]').getByRole('textbox', { name: /mass|capacity|size/i });
}

test('a sister that an edit leaves illegal is told of without moving the editor', async ({ page }) => {
  const size = await openSisters(page);
  await size.focus();
  const before = await size.boundingBox();
  await size.fill('4');
  await expect(page.getByText('Its sister Heavy is not legal.')).toBeVisible();
  expect(await size.boundingBox()).toEqual(before);
  await button(findings(page), /Its sister Heavy/).click();
  await expect(field(page, 'Name of the ship')).toHaveValue('Heavy');
});

for (const [heavies, words] of [
  [{ Ajax: 1, Boreas: 1 }, '2 sisters are not legal: Ajax and Boreas. Ajax: '],
  [{ Ajax: 3 }, '3 sisters are not legal: Ajax (3 ships). '],
  [
    { Ajax: 1, Boreas: 2, Castor: 1, Dido: 1, Echo: 1, Fury: 4 },
    '10 sisters are not legal: Ajax, Boreas (2 ships), Castor, Dido and 5 others. Ajax: ',
  ],
] as const) {
  test(`sisters that an edit leaves illegal are counted and named: ${Object.keys(heavies)}`, async ({ page }) => {
    await (await openSisters(page, heavies)).fill('4');
    await expect(findings(page)).toContainText(words);
    await button(findings(page), /sisters are not legal/).click();
    await expect(field(page, 'Name of the ship')).toHaveValue('Ajax');
  });
}

test('the chooser marks a spare loadout that the class has outgrown', async ({ page }) => {
  await (await openSisters(page)).fill('4');
  await button(page, /^Back to/).click();
  const chooser = field(page, 'Loadout of Light');
  await chooser.focus();
  await expect(chooser.locator('option')).toHaveText(['Standard', 'One', 'Three (not legal)']);
  await expect(page.getByRole('group', { name: 'Light' }).getByRole('img', { name: 'Error' })).toBeHidden();
});

test('the offer of the library’s design does not move the roster', async ({ page }) => {
  const design = newDesign(fullThrust, 'class');
  const ships = [{ id: 'a', name: 'Van', designId: 'class', quantity: 1, loadouts: [] }];
  const fleet = { ...newFleet(fullThrust, 'fleet'), designs: [{ ...designCopy(design), name: 'Older' }], ships };
  await page.goto('/');
  await dropFiles(page, ...[design, fleet].map((each) => ({ name: each.id, content: JSON.stringify(each) })));
  const update = button(page, "Use the library's");
  await expect(update).toBeVisible();
  const before = await field(page, 'Quantity of Van').boundingBox();
  await update.click();
  await expect(update).toBeHidden();
  expect(await field(page, 'Quantity of Van').boundingBox()).toEqual(before);
});

test('the header of a fleet’s ship shows the whole of its caption', async ({ page }) => {
  await page.goto('/');
  await openFromLibrary(page, 'Stardust Raiding Party');
  await button(page, /^Edit /)
    .first()
    .click();
  const caption = page.locator('main > header').getByText(/from Y\d+/);
  const hidden = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
  expect(await caption.evaluate(hidden)).toEqual([0, 0]);
});

test('a refit tells of what it drops, and Undo brings it back', async ({ page }) => {
  await page.goto('/');
  await openFromLibrary(page, 'The Tollgate Blockade');
  await tab(page, 'Yard').click();
  await field(page, 'Ship to refit').selectOption('Peewit');
  await button(page, 'Alter its design').click();
  await field(page, 'Tech level').selectOption('8');
  const jump = field(page, 'Jump drive');
  const was = await jump.inputValue();
  await button(page, 'Step down or remove them').click();
  await expect(messages(page)).toContainText(/That also dropped \d+ choices/);
  await expect(messages(page).getByRole('listitem').first()).toHaveText(/^Jump-\d drive$/);
  await button(messages(page), 'Undo').click();
  await expect(jump).toHaveValue(was);
  await expect(messages(page)).not.toContainText('dropped');
});
