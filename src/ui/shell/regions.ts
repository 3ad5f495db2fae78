/** The parts of the window in the order that F6 visits them, each by what takes the focus in it. */
const REGIONS: [region: string, entrance: string][] = [
  ['nav[aria-label=Library]', 'input, button'],
  ['main > header', 'input, button:enabled'],
  ['[aria-label=Totals]', 'button'],
  ['.welcome', 'button'],
  ['main .tabs', '[role=tab][aria-selected=true]'],
  ['[aria-label=Sheet]', '[tabindex]'],
  ['[aria-label=Findings]', 'button, [tabindex]'],
  ['[aria-label=Messages]', 'button'],
];

function entranceOf(region: Element, entrance: string): HTMLElement | undefined {
  const candidates = entrance.split(', ').flatMap((each) => [...region.querySelectorAll<HTMLElement>(each)]);
  return candidates.find((each) => each.checkVisibility());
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
