import { host } from '../../host';
import { ALL_ACTIONS, isEnabled, perform } from './actions';

/** Keeps the desktop's menus in step with the actions. Called within an effect. */
export function bindNativeMenus(): void {
  // As text, so that they are rebuilt only when something in them changes.
  const menus = $derived(
    JSON.stringify(
      Object.entries(ALL_ACTIONS).map(([id, action]) => {
        const { label, menu, section, shortcut } = action;
        return { id, label, menu, section, shortcut, enabled: isEnabled(action) };
      }),
    ),
  );
  host.onMenu((id) => ALL_ACTIONS[id] && perform(ALL_ACTIONS[id]));
  $effect(() => host.setMenus(JSON.parse(menus)));
}
