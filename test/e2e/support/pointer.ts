/** A player with a mouse, who types only names and figures. A drop-down counts as two clicks. */
export function pointer(page) {
  const player = {
    clicks: 0,
    async click(...controls) {
      player.clicks += controls.length;
      for (const control of controls) await control.click();
    },
    async enter(control, text) {
      await player.click(control);
      await page.keyboard.type(text);
    },
    async select(control, label) {
      player.clicks += 2;
      await control.selectOption({ label });
    },
    /** From the list that this control opens. */
    async pick(control, ...names) {
      await player.click(control, ...names.map((name) => page.getByRole('option', { name }).first()));
    },
  };
  return player;
}
