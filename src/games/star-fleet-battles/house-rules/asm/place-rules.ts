import { isEqual, remove, sortBy } from 'es-toolkit';
import { warning } from '../../../../core/finding';
import { plural } from '../../../../core/words';
import { belongsTo, buyMissile } from '../../editing/edits';
import { fix, type Rule } from '../../rules/rule';
import { MAX, type Loadout, type SfbFinding, type SfbFix } from '../../schema';
import { isLinkId, type Launcher } from './launchers';
import { newAsm } from './missile';

// A change of fit can leave a loadout with missiles that have no place. They are kept, for the fit may change back.

const MOST_LINKS_OFFERED = 2;

const itOrThem = (count: number): string => (count > 1 ? 'them' : 'it');

/** A link takes one ASM (G?.131). Empty links come first, and then those in mounts, which are listed last. */
function movesToLinks(missile: string, words: string, launchers: readonly Launcher[]): SfbFix[] {
  const links = launchers.filter(({ kind }) => kind === 'link').reverse();
  return sortBy(links, [({ missiles }) => missiles.length])
    .slice(0, MOST_LINKS_OFFERED)
    .map(({ id, name, missiles }) =>
      fix(`Move ${words} to ${name}${missiles.length > 0 ? ', in place of its ASM' : ''}`, ({ loadout }) => {
        remove(loadout.extraMissiles, ({ place }) => place === id);
        for (const each of loadout.extraMissiles) if (each.id === missile) each.place = id;
      }),
    );
}

const boughtMissilesHaveAPlace: Rule = ({ loadout, details }) => {
  const places = new Set(details.launchers.map(({ id }) => id));
  const stranded = loadout.extraMissiles.filter(({ place }) => !places.has(place));
  if (stranded.length === 0) return [];
  const ids = new Set(stranded.map(({ id }) => id));
  const launcher = details.launchers.find(({ kind }) => kind === 'launcher');
  const move =
    launcher &&
    fix(`Move ${itOrThem(ids.size)} to ${launcher.name}`, (draft) => {
      for (const each of draft.loadout.extraMissiles) if (ids.has(each.id)) each.place = launcher.id;
    });
  const fromLink = stranded.find(({ place }) => isLinkId(place));
  const toLinks = fromLink ? movesToLinks(fromLink.id, ids.size > 1 ? 'a link’s ASM' : 'it', details.launchers) : [];
  const sell = fix(`Forget ${itOrThem(ids.size)}`, (draft) =>
    remove(draft.loadout.extraMissiles, ({ id }) => ids.has(id)),
  );
  const message = `${plural(ids.size, 'bought ASM is', 'bought ASMs are')} for a ${fromLink ? 'launcher or link' : 'launcher'} that the ship no longer has, and so not aboard or paid for.`;
  return [warning('ASM_NO_PLACE', 'FD?.23', message, { fixes: [...toLinks, ...(move ? [move] : []), sell] })];
};

/** What was chosen for reloads beyond those that the launcher comes with. */
function surplusFindings({ id: part, name, allotment }: Launcher, loadout: Loadout): SfbFinding[] {
  const isSurplus = (id: string): boolean => belongsTo(id, part) && Number(id.slice(part.length + 1)) > allotment;
  const traded = new Set(loadout.droneTrades.map(({ missile }) => missile).filter(isSurplus));
  const built = loadout.missiles.filter(
    ({ id, asm }) => isSurplus(id) && !traded.has(id) && !isEqual(asm, newAsm({ x: asm.x })),
  );
  const finding = (what: string, ids: Set<string>, them: string, isForSale: boolean): SfbFinding[] => {
    if (ids.size === 0) return [];
    const forget = fix(`Forget ${them}`, (draft) => {
      remove(draft.loadout.missiles, ({ id }) => ids.has(id));
      remove(draft.loadout.droneTrades, ({ missile }) => ids.has(missile));
    });
    const buy = fix(ids.size > 1 ? 'Buy them as extra ASMs' : 'Buy it as an extra ASM', (draft) => {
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
      itOrThem(built.length),
      loadout.extraMissiles.length + built.length <= MAX.records,
    ),
    ...finding(`the drones that you took for ${traded.size} more are`, traded, 'them', false),
  ];
}

const ownMissilesHaveAPlace: Rule = ({ loadout, details }) =>
  details.launchers.flatMap((launcher) => (launcher.kind === 'launcher' ? surplusFindings(launcher, loadout) : []));

export const ASM_PLACE_RULES = [boughtMissilesHaveAPlace, ownMissilesHaveAPlace];
