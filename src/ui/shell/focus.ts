/** Getting about the window by keyboard. */
import { tick } from 'svelte';
import { afterPaint } from '../state/after-paint';
import { sheet } from '../state/layout.svelte';

const CONTROL = ':is(input, select, button):enabled:not([tabindex="-1"])';

/** The parts of the window in the order that F6 visits them, each with what takes the focus in it. */
const REGIONS: [region: string, entrance: string][] = [
  ['nav[aria-label=Library]', '#library-search'],
  ['main > header', CONTROL],
  ['[aria-label=Totals]', CONTROL],
  ['.welcome', CONTROL],
  ['main .tabs', '[role=tab][aria-selected=true]'],
  ['[aria-label=Sheet]', '[tabindex]'],
  ['[aria-label=Findings]', CONTROL],
  ['[aria-label=Messages]', CONTROL],
];

/** While a dialog or a menu is open, no key may change what lies behind it. */
export function isCovered(): boolean {
  return document.querySelector('[aria-modal=true], [role=menu]') !== null;
}

function entranceOf(region: Element, entrance = CONTROL): HTMLElement | undefined {
  return [...region.querySelectorAll<HTMLElement>(entrance)].find((each) => each.checkVisibility());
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

/** The tab's main list of things to add or, if it has none, its first. */
export async function openPalette(): Promise<void> {
  await showEditor();
  const palettes = [...document.querySelectorAll<HTMLElement>('[role=tabpanel] [data-palette]')];
  (palettes.find(({ dataset }) => dataset.palette === 'primary') ?? palettes[0])?.click();
}

/** Focusing a tab chooses it. Where one row of tabs lies within another, the inner is meant. */
export async function focusTab(index: number): Promise<void> {
  await showEditor();
  const row = [...document.querySelectorAll('main [role=tablist]')].at(-1);
  row?.querySelectorAll<HTMLElement>('[role=tab]')[index]?.focus();
}

export function focusEditor(): void {
  const panel = document.querySelector('main [role=tabpanel]');
  if (panel) entranceOf(panel)?.focus();
}

/** Many a button goes away once it has done its work. The focus then goes to the nearest control that is left. */
export async function keepFocusNear(event: KeyboardEvent): Promise<void> {
  if (event.key !== 'Enter' && event.key !== ' ') return;
  const around = event.composedPath().filter((each) => each instanceof Element);
  // A view that knows a better place has the first frame in which to say so.
  await afterPaint().then(afterPaint);
  if (document.activeElement !== document.body || around[0]?.isConnected) return;
  for (const element of around.filter((each) => each.isConnected)) {
    const control = entranceOf(element);
    if (control) return control.focus({ preventScroll: true });
  }
}
