import Check from '@lucide/svelte/icons/check';
import type { MenuItem } from '../controls/types';
import { ACTIONS, isEnabled, perform, type Action, type Target } from './actions';
import { showShortcut } from './shortcuts';

export function menuOf(actions: readonly Action[], target?: Target): MenuItem[] {
  return actions.map((action, index) => ({
    label: action.label,
    icon: action.pressed?.() ? Check : action.icon,
    shortcut: target ? undefined : showShortcut(action),
    disabled: !isEnabled(action, target),
    divided: action.section !== actions[index - 1]?.section,
    run: () => perform(action, target),
  }));
}

/** For a row of the library or, without one, the open document. */
export function documentMenu(target?: Target): MenuItem[] {
  const { duplicate, campaign, export: exportAs, versions, remove, print, savePdf } = ACTIONS;
  return menuOf(
    [
      ...(target ? [print, savePdf] : []),
      duplicate,
      ...(isEnabled(campaign, target) ? [campaign] : []),
      exportAs,
      versions,
      remove,
    ],
    target,
  );
}
