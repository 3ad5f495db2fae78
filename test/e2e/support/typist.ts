import { expect } from '@playwright/test';

/** A player without a mouse, whose keys are counted. */
export function typist(page) {
  const player = {
    keys: 0,
    async press(...keys) {
      player.keys += keys.length;
      for (const key of keys) await page.keyboard.press(key);
    },
    async type(text) {
      player.keys += text.length;
      await page.keyboard.type(text);
    },
    /** Tabs forwards or backwards to a control, and presses these keys there. */
    async at(control, ...keys) {
      const target = await control.elementHandle();
      const way = () =>
        target.evaluate((element) => {
          const place = document.activeElement.compareDocumentPosition(element);
          return place && (place & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab');
        });
      for (let key = await way(), tabs = 0; key; key = await way()) {
        expect(tabs++, `Tabs to reach ${control}`).toBeLessThan(80);
        await player.press(key);
      }
      await player.press(...keys);
    },
    async enter(control, text) {
      await player.at(control);
      await player.type(text);
    },
    async pick(control, ...names) {
      await player.at(control, 'Enter');
      await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
      for (const name of names) await player.type(`${name}\n`);
    },
    async close() {
      await player.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    },
    async nextTab() {
      await player.at(page.getByRole('tab', { selected: true }), 'ArrowRight');
    },
  };
  return player;
}
