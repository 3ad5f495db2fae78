/** Getting about the window by keyboard. */
import { tick } from 'svelte';
import { afterPaint } from '../controls/after-paint';
import { CONTROL, entranceOf, focusFirst } from '../controls/focus';
import { sheet } from '../state/layout.svelte';

/** A section's heading is passed over, since its controls act on the whole section. */
const BODY_CONTROL = `${CONTROL}:not(header *)`;
const CHOSEN_TAB = '[role=tab][aria-selected=true]';

/** The parts of the window in the order that F6 visits them, each with what takes the focus in it. */
const REGIONS: [region: string, entrance: string][] = [
  ['nav[aria-label=Library]', '#library-search'],
  ['main > header', CONTROL],
  ['[aria-label=Totals]', CONTROL],
  ['.welcome', CONTROL],
  ['main .tabs', CHOSEN_TAB],
  ['[aria-label=Sheet]', '[tabindex]'],
  ['[aria-label=Findings]', CONTROL],
  ['[aria-label=Errors]', CONTROL],
  ['[aria-label=Messages]', CONTROL],
];

/** While a dialog or a menu is open, no key may change what lies behind it. */
export function isCovered(): boolean {
  return document.querySelector('[aria-modal=true], [role=menu]') !== null;
}

export function regionOf(element: Element): Element | null {
  return element.closest(REGIONS.map(([region]) => region).join());
}

/** The way into whatever is open: the editor or, while that is hidden, the sheet. */
export function focusDesk(): void {
  focusFirst([`main ${CHOSEN_TAB}`, '[aria-label=Sheet] [tabindex]', `main ${CONTROL}`]);
}

/** A selector for where a part or a ship is edited. */
export function rowOf(id: string): string {
  return `[role=tabpanel] :is([data-part="${CSS.escape(id)}"], [data-ship="${CSS.escape(id)}"])`;
}

export function focusRow(id: string): void {
  const row = rowOf(id);
  focusFirst([`${row}${CONTROL}`, `${row} ${BODY_CONTROL}`, `${row} ${CONTROL}`, `main ${CHOSEN_TAB}`]);
}

export function focusRegion(by: 1 | -1): void {
  const present = REGIONS.flatMap(([selector, entrance]) => {
    const region = document.querySelector(selector);
    const target = region && entranceOf(region, entrance);
    return target ? [{ region, target }] : [];
  });
  const here = present.findLastIndex(({ region }) => region.contains(document.activeElement));
  present.at(here < 0 ? Math.min(0, by) : (here + by) % present.length)?.target.focus();
}

async function showEditor(): Promise<void> {
  sheet.enlarged = false;
  await tick();
}

/** Opens the palette of this button. One that is open already stays so. */
export function openPalette(selector: string): void {
  if (document.querySelector('[data-palette][aria-expanded=true]')) return;
  const button = document.querySelector<HTMLElement>(selector);
  button?.scrollIntoView({ block: 'nearest' });
  button?.click();
}

/** The list of all that can be added. A tab that lacks it gives way to the first, which has it in every editor. */
export async function openMainPalette(): Promise<void> {
  const main = '[role=tabpanel] [data-palette=primary]';
  await showEditor();
  if (!document.querySelector(main)) {
    focusFirst(['[aria-label=Editor] [role=tab]']);
    await afterPaint();
  }
  openPalette(main);
}

/** Focusing a tab chooses it. Where one row of tabs lies within another, the inner is meant. */
export async function focusTab(index: number): Promise<void> {
  await showEditor();
  const row = [...document.querySelectorAll('main [role=tablist]')].at(-1);
  row?.querySelectorAll<HTMLElement>('[role=tab]')[index]?.focus();
}

/** The first field, past any toolbar such as a USP. Its text is selected, as by Tab. */
export function focusEditor(): void {
  const controls = [`${BODY_CONTROL}:not([role=toolbar] *)`, CONTROL];
  focusFirst([...controls.map((control) => `main [role=tabpanel] ${control}`), `main form ${CONTROL}`]);
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
}
