import { isEqual, remove } from 'es-toolkit';
import { warning } from '../../../../core/finding';
import { plural } from '../../../../core/words';
import { belongsTo, buyMissile } from '../../editing/edits';
import { fix, type Rule } from '../../rules/rule';
import { MAX, type Loadout, type SfbFinding } from '../../schema';
import type { Launcher } from './launchers';
import { newAsm } from './missile';

// A change of fit can leave a loadout with missiles that have no place. They are kept, for the fit may change back.

const boughtMissilesHaveAPlace: Rule = ({ loadout, details }) => {
  const places = new Set(details.launchers.map(({ id }) => id));
  const stranded = loadout.extraMissiles.filter(({ place }) => !places.has(place));
  if (stranded.length === 0) return [];
  const ids = new Set(stranded.map(({ id }) => id));
  const launcher = details.launchers.find(({ kind }) => kind === 'launcher');
  const move =
    launcher &&
    fix(`Move them to ${launcher.name}`, (draft) => {
      for (const each of draft.loadout.extraMissiles) if (ids.has(each.id)) each.place = launcher.id;
    });
  const sell = fix('Forget them', (draft) => remove(draft.loadout.extraMissiles, ({ id }) => ids.has(id)));
  const message = `${plural(ids.size, 'bought ASM is', 'bought ASMs are')} for a launcher that the ship no longer has, and so not aboard or paid for.`;
  return [warning('ASM_NO_PLACE', 'FD?.23', message, { fixes: move ? [move, sell] : [sell] })];
};

/** What was chosen for reloads beyond those that the launcher comes with. */
function surplusFindings({ id: part, name, allotment }: Launcher, loadout: Loadout): SfbFinding[] {
  const isSurplus = (id: string): boolean => belongsTo(id, part) && Number(id.slice(part.length + 1)) > allotment;
  const traded = new Set(loadout.droneTrades.map(({ missile }) => missile).filter(isSurplus));
  const built = loadout.missiles.filter(
    ({ id, asm }) => isSurplus(id) && !traded.has(id) && !isEqual(asm, newAsm({ x: asm.x })),
  );
  const finding = (what: string, ids: Set<string>, isForSale: boolean): SfbFinding[] => {
    if (ids.size === 0) return [];
    const forget = fix('Forget them', (draft) => {
      remove(draft.loadout.missiles, ({ id }) => ids.has(id));
      remove(draft.loadout.droneTrades, ({ missile }) => ids.has(missile));
    });
    const buy = fix('Buy them as extra ASMs', (draft) => {
      for (const { asm } of remove(draft.loadout.missiles, ({ id }) => ids.has(id)))
        buyMissile(draft.loadout, part, asm);
    });
    const message = `${name} comes with ${plural(allotment, 'ASM')}, so ${what} not aboard or paid for.`;
    return [warning('ASM_NO_PLACE', 'FD?.222', message, { part, fixes: isForSale ? [buy, forget] : [forget] })];
  };
  return [
    ...finding(
      `${built.length} more that you built for it ${built.length > 1 ? 'are' : 'is'}`,
      new Set(built.map(({ id }) => id)),
      loadout.extraMissiles.length + built.length <= MAX.records,
    ),
    ...finding(`the drones that you took for ${traded.size} more are`, traded, false),
  ];
}

const ownMissilesHaveAPlace: Rule = ({ loadout, details }) =>
  details.launchers.flatMap((launcher) => (launcher.kind === 'launcher' ? surplusFindings(launcher, loadout) : []));

export const ASM_PLACE_RULES = [boughtMissilesHaveAPlace, ownMissilesHaveAPlace];
