/** The next thing to do, best first: what the page is for, what the fleet needs, or else the row of tabs. */
const NEXT = [
  'main :is(button[data-next=first], [data-next=first] input):enabled',
  'main [data-need]:not([aria-current=page])',
  'main [data-next=last]',
  'main [role=tab][aria-selected=true]',
];

/** Many a button goes away once it has done its work. The focus then goes on to the next step, and is not lost. */
export function keepFocus(): void {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.matches(':disabled')) return;
  NEXT.map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}
