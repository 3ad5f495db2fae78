import { expect, expectAccessible, pdfPages, PLAY, savedFile, test } from './support';
import { typist } from './support/typist';
import { begin, button, field, findings, meter, pick, tab } from './support/workbench';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const option = (page, name) => page.getByRole('dialog').getByRole('option', { name }).first();
const finding = (page, code) => findings(page).locator(`[data-code=${code}]`);
const status = (page) => findings(page).getByRole('status');
const figure = (page, name) => page.locator(`[data-figure="${name}"]`);

test(
  'by keyboard alone, an Orion raider is entered, armed with ASMs, put in a fleet and printed',
  PLAY,
  async ({ page }) => {
    const player = typist(page);
    await page.goto('/');
    await expect(page.getByRole('region', { name: 'Star Fleet Battles' })).toBeVisible();
    await player.press('Alt+n');
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await player.type('star des\n');
    await expect(field(page, 'Name of the design')).toBeFocused();
    await player.type('Gallowglass\n');
    await expect(field(page, 'Type')).toBeFocused();
    await expect(page.getByText('Set the BPV yourself')).toBeVisible();
    await player.enter(field(page, 'Type'), 'HR');
    await player.enter(field(page, 'Empire'), 'Or');
    await player.enter(field(page, 'BPV'), '115');
    await player.at(button(page, 'Remove all'), 'Enter');
    await player.type('2 PH-1 FH, PH-3 LS/RS\n');
    await expect(button(page, 'Arcs of Phaser-3: RS')).toBeVisible();
    await player.enter(field(page, 'CARGO'), '4');
    await player.pick(button(page, 'Add mount'), 'cen', '', 'wing');
    await player.close();
    await expectAccessible(page);

    await player.press('ControlOrMeta+2');
    await player.pick(button(page, 'Option mount C: Empty'), 'asm');
    await expect(finding(page, 'OPTION_PLACE')).toContainText('is in C (left wing). FD?.531');
    await player.press('F6', 'F6');
    await player.at(button(findings(page), 'Move it to mounts A and B'), 'Enter');
    await expect(button(page, 'Option mounts A and B: ASM launcher')).toBeVisible();
    await player.at(button(findings(page), 'Fill with phaser-1s'), 'Enter');
    await expect(status(page)).toHaveText('Legal');
    await expect(meter(page, 'options')).toContainText('0 / 23.4');
    await expectAccessible(page);

    await player.press('ControlOrMeta+3');
    await player.pick(button(page, 'Buy an item'), 'bomb', '', '', '', 'extra board');
    await player.close();
    await player.enter(field(page, 'Number of Extra boarding party'), '6');

    await player.press('ControlOrMeta+4');
    await player.at(button(page, 'Load Armor pack'), 'ArrowRight', 'Enter', 'Enter');
    await player.press('End', 'ArrowLeft', 'ArrowLeft');
    await player.at(button(page, 'Load Type-I-F drone'), 'Enter', 'ArrowLeft', 'ArrowLeft');
    await player.at(button(page, 'Load ADD round'), 'Shift+Enter');
    await expect(page.getByRole('heading', { name: 'A1: Standard Shatterstar' })).toBeVisible();
    await expect(page.getByText('The load fills 9 positions')).toBeVisible();
    await expect(figure(page, 'Energy')).toHaveText('8');
    await expect(figure(page, 'Channels')).toHaveText('3');
    await player.enter(field(page, 'Prime with'), '5 3/5');
    await expect(figure(page, 'Speed')).toHaveText('20');
    await expect(figure(page, 'To hold')).toHaveText('3');
    await expectAccessible(page);

    await player.at(radio(page, 'ASM A1: Standard Shatterstar'), 'ArrowRight');
    await player.at(radio(page, 'Standard'), 'ArrowRight', 'ArrowRight');
    await player.pick(button(page, 'Copy to'), 'a3');
    await expect(radio(page, 'ASM A3: Heavy ASM')).toBeVisible();
    await player.at(button(page, 'Buy an ASM for ASM launcher A'), 'Enter');
    // Bombs 16, boarding parties 3, three ADD rounds at 1/8, a fast drone at 2 and the extra ASM at 3.
    await expect(finding(page, 'ALLOWANCE')).toContainText(
      'cost 24.375 BPV, which is 0.975 over the allowance of 23.4',
    );
    await player.press('F6', 'F6');
    await player.at(button(findings(page), 'Give up 2 × Extra boarding party (1 BPV)'), 'Enter');
    // The ship at 117, two heavy frames, and the options.
    await expect(meter(page, 'total')).toContainText('144.375');

    await player.press('ControlOrMeta+l');
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await player.type('new\n');
    await expect(field(page, 'Name of the fleet')).toBeFocused();
    await player.type('Friday');
    await player.pick(button(page, 'Add ship'), 'sandcat');
    await player.close();
    await expect(field(page, 'Name of the ship')).toHaveCount(2);
    const pdf = await savedFile(page, () => player.press('ControlOrMeta+s'));
    const text = (await pdfPages(pdf.bytes)).join('\n');
    for (const words of ['Friday', 'Gallowglass', 'Standard Shatterstar', '3 ADD', 'Heavy ASM', 'A4', 'FD?.644'])
      expect(text).toContain(words);
    test.info().annotations.push({ type: 'keys', description: String(player.keys) });
  },
);

test("a hull is entered with a refit, fighters, drones, plasma and a weapon of the player's own", async ({ page }) => {
  const row = (name) => page.getByRole('group', { name, exact: true });
  await begin(page, 'Star Fleet Battles');
  await page.getByLabel('Empire').selectOption('federation');
  await field(page, 'Type').fill('NCL');
  await field(page, 'Shield #2').fill('21');
  await expect(field(page, 'Shield #6')).toHaveValue('21');
  await field(page, 'Sensor').fill('x');
  await expect(page.getByRole('alert')).toContainText('such as 6 5 1 0');
  await field(page, 'Sensor').fill('5420');
  await field(page, 'AWR').fill('3');
  await expect(field(page, 'Sensor')).toHaveValue('5 4 2 0');
  await expect(page.getByText('33 power')).toBeVisible();

  await button(page, 'Add part').click();
  for (const name of [/^Photon torpedo/, /^Plasma-F/, /^Drone rack G/, /^Fighter/, /^A new box or weapon/])
    await option(page, name).click();
  await page.keyboard.press('Escape');
  await field(page, 'Name').fill('Ion lance');
  await field(page, 'Row 3, column 2').fill('77');
  await button(page, 'Arcs of Photon torpedo: FA').click();
  await button(page.getByRole('dialog'), 'L').click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Copy Photon torpedo').click();
  await expect(button(page, 'Arcs of Photon torpedo: FA+R')).toBeVisible();

  const typed = field(page, 'Type weapons, and press Enter');
  await typed.fill('2 ph-3 ls/rs, add');
  await typed.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Which add: ADD-6 or ADD-12?');
  await typed.fill('2 ph-3 ls/rs');
  await typed.press('Enter');
  await expect(button(page, 'Arcs of Phaser-3: RS')).toBeVisible();
  await expect(typed).toHaveValue('');

  await button(page, 'Add refit').click();
  await field(page, 'BPV of New refit').fill('4');
  await page.getByLabel('New boxes replace').selectOption({ label: '2 Phaser-1 FA' });
  await button(page, 'New boxes').click();
  await option(page, /^Phaser-G/).click();
  await expect(row('New refit')).toContainText('−2 Phaser-1 FA, +2 Phaser-G FA');

  await tab(page, 'Fit').click();
  await page.getByLabel('Option of Plasma-F B').selectOption('fast');
  await button(finding(page, 'PLASMA_YEAR'), 'Play in Y194').click();
  await page.getByLabel('Tractor 1').check();

  await tab(page, 'Loadout').click();
  await row('Type-G rack 1').getByRole('button').first().click();
  await button(page, 'Type-I-F drone: change').click();
  await page.getByRole('dialog').getByLabel('ECM').check();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(finding(page, 'DRONES_RESTRICTED'), 'Reload Type-G rack 1 with plain drones').click();
  await expect(status(page)).toHaveText('Legal');
  // Hull 100, refit 4, fighter 8, fast plasma 3, link 1 and its ASM 3, four fast drones 4.
  await expect(meter(page, 'total')).toContainText('123');

  await tab(page, 'Fit').click();
  await button(page, 'Add launcher').click();
  await option(page, 'By a refit').click();
  await expect(row('ASM launcher')).toContainText('1 ready, 2 reloads');
  await tab(page, 'ASMs').click();
  await button(page, 'Load Armor pack').dragTo(page.getByRole('group', { name: 'Positions: 0 of 8 filled' }));
  await page
    .getByRole('radio', { name: /^ASM .1:/ })
    .first()
    .dragTo(page.getByRole('radio', { name: /^ASM .3:/ }));
  await expect(page.getByText('2 packs in all')).toBeVisible();

  await tab(page, 'Rules').click();
  await page.getByLabel('ASM mech links').uncheck();
  await expect(finding(page, 'LINK_OFF')).toBeVisible();
  await expectAccessible(page);
  const pdf = await savedFile(page, () => button(page, 'Save PDF').click());
  expect((await pdfPages(pdf.bytes)).join('\n')).toMatch(/Ion lance[^]*77/i);
});

test('an option is swapped by mouse and moved by keyboard, each in one step', async ({ page }) => {
  await begin(page, 'Star Fleet Battles');
  await pick(page, 'Add mount', 'Centerline mount', 'A mount in each wing');
  await tab(page, 'Fit').click();
  for (const [mount, name] of [
    ['B', /^Plasma-F/],
    ['C', /^Photon torpedo/],
  ]) {
    await button(page, `Option mount ${mount}: Empty`).click();
    await page.getByRole('dialog').getByRole('combobox').fill(name.source.slice(1));
    await option(page, name).click();
  }
  await page.getByLabel('Option of Plasma-F B').selectOption('gunsight');

  await button(page, 'Move or swap the option in mount B').click();
  await expectAccessible(page);
  await option(page, 'Swap with Photon torpedo in mount C').click();
  await expect(button(page, 'Option mount B: Photon torpedo')).toBeVisible();
  await expect(button(page, /^Option mount C: Plasma-F/)).toBeFocused();

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('combobox', { name: 'Choose a mount' })).toBeFocused();
  await page.keyboard.type('move\n');
  await expect(button(page, /^Option mount A: Plasma-F/)).toBeFocused();
  await expect(page.getByLabel('Option of Plasma-F A')).toHaveValue('gunsight');

  for (const mount of ['C', 'B']) {
    await page.keyboard.press('ControlOrMeta+z');
    await expect(page.getByLabel(`Option of Plasma-F ${mount}`)).toHaveValue('gunsight');
  }
});
