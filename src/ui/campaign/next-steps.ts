/** Harmless places for the focus, best first: the page's first field, what the fleet needs, or else the row of tabs. */
export const HARMLESS_STEPS = [
  'main [data-next=first] input:enabled',
  'main [data-need]:not([aria-current=page])',
  'main [data-next=last]',
  'main [role=tab][aria-selected=true]',
];

/** On coming to a page, the button that it is for goes before them. */
export const NEXT_STEPS = ['main button[data-next=first]:enabled', ...HARMLESS_STEPS];
