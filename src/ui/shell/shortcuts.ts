import { range } from 'es-toolkit';
import { tinykeys } from 'tinykeys';
import { safety } from '../safety/safety.svelte';
import { dialogs } from '../state/dialogs.svelte';
import { ACTIONS, ALL_ACTIONS, perform, type Action } from './actions';
import { focusTab, isCovered } from './focus';

const MAC = /Mac/.test(navigator.platform);
const KEY_NAMES: Record<string, string> = MAC
  ? { $mod: '⌘', Shift: '⇧', Alt: '⌥' }
  : { $mod: 'Ctrl', Shift: 'Shift', Alt: 'Alt' };

export function showShortcut({ shortcut }: Pick<Action, 'label' | 'shortcut'>): string | undefined {
  return shortcut
    ?.split('+')
    .map((key) => KEY_NAMES[key] ?? key.replace('Key', '').toUpperCase())
    .join(MAC ? '' : '+');
}

/** Under a dialog, and in a search box, undo is the text field's own and must not change the document unseen. */
function isForTheField(action: Action, { target }: KeyboardEvent): boolean {
  const isUndo = action === ACTIONS.undo || action === ACTIONS.redo;
  return isUndo && target instanceof Element && target.closest('[aria-modal=true], [type=search]') !== null;
}

/** A view's own key, which waits like all others while a dialog or menu is open. Returns the way to unbind it. */
export function bindKey(shortcut: string, run: () => unknown): () => void {
  return tinykeys(window, {
    [shortcut]: (event) => {
      event.preventDefault();
      if (!isCovered()) run();
    },
  });
}

/** It cannot hear the key itself. */
function cancelLoadingDialog(): void {
  if (isCovered()) return;
  dialogs.close();
  safety.close();
}

/** Returns the way to unbind them. */
export function bindShortcuts(): () => void {
  const bound = Object.values(ALL_ACTIONS).flatMap((action): [string, Action][] =>
    action.shortcut ? [[action.shortcut, action]] : [],
  );
  // Windows has a second usual key for redo.
  const aliases = bound.flatMap(([keys, action]): [string, Action][] =>
    keys === '$mod+Shift+z' && !MAC ? [['$mod+y', action]] : [],
  );
  const handlers = [...bound, ...aliases].map(([keys, action]) => [
    keys,
    (event: KeyboardEvent) => {
      if (isForTheField(action, event)) return;
      event.preventDefault();
      if (!isCovered() || action === ACTIONS.savePdf) perform(action);
    },
  ]);
  const unbinders = [
    tinykeys(window, Object.fromEntries(handlers)),
    tinykeys(window, { Escape: cancelLoadingDialog }),
    ...range(9).map((index) => bindKey(`$mod+Digit${index + 1}`, () => focusTab(index))),
  ];
  return () => unbinders.forEach((unbind) => unbind());
}
