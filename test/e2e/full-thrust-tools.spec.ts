import { expect, expectAccessible, test } from './support';
import { begin, button, field, meter, pick, tab } from './support/workbench';

test('a Full Thrust player sizes a hull, and asks what its guns and a salvo will do', async ({ page }) => {
  await begin(page, 'Full Thrust');
  await pick(page, 'Add part', 'Gatling battery');
  await tab(page, 'Plan').click();

  // Nine hull boxes, a fire control and a three-arc gatling are 13 mass; thrust 4 and FTL add 4 and 2 at mass 19.
  await button(page, 'Smallest hull').click();
  await expect(page.getByText('The smallest legal hull is mass 19, 11 less than now.')).toBeVisible();
  await button(page, /^Apply/)
    .first()
    .click();
  await expect(meter(page, 'mass')).toContainText('19 / 19');

  // Six dice at 4/5 each, and at 19/30 against a screen.
  await button(page, 'Expected damage').click();
  await expect(page.getByText(/against no screens, it does 4\.8 damage/)).toBeVisible();
  await field(page, 'Target’s screen level').fill('1');
  await expect(page.getByText(/against level-1 screens, it does 3\.8 damage/)).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(2);
  await expectAccessible(page);

  await button(page, 'Missile salvo odds').click();
  await field(page, 'Standard missiles').fill('8');
  await field(page, 'ECM missiles').fill('2');
  await field(page, 'Defence dice').fill('4');
  await expect(page.getByText('Expect 4.89 (exactly 4 8/9) damage')).toBeVisible();
});
