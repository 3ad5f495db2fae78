/** The next thing to do, best first: what the page is for, what the fleet needs, or else the row of tabs. */
export const NEXT_STEPS = [
  'main :is(button[data-next=first], [data-next=first] input):enabled',
  'main [data-need]:not([aria-current=page])',
  'main [data-next=last]',
  'main [role=tab][aria-selected=true]',
];
