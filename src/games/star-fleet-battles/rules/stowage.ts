import { remove } from 'es-toolkit';
import { showDecimal } from '../../../core/exact';
import { error, warning } from '../../../core/finding';
import { isOver } from '../../../core/total';
import { plural } from '../../../core/words';
import { sellMissile } from '../editing/edits';
import { CARGO } from '../house-rules/asm/launchers';
import { statusOf } from '../house-rules/asm/readiness';
import { countOfKind } from '../ship/boxes';
import { firesDrones } from '../ship/racks';
import { scatterPacksOf } from '../ship/scatter-packs';
import { MINE_RACK_SPACES, MINE_SPACES, WEAPON_STATUSES } from '../tables/commanders-options';
import { fix, shuttlesAboard, type Rule } from './rule';

const cargoFits: Rule = ({ totals: { cargo }, details }) => {
  if (!isOver(cargo)) return [];
  const { label, part = '' } = cargo.lines.at(-1) ?? {};
  const unload = fix(`Leave ${label} behind`, ({ loadout }) => {
    sellMissile(loadout, part);
    remove(loadout.cargo, ({ id }) => id === part);
  });
  const rule = details.missiles.some(({ launcher }) => launcher === CARGO) ? 'G25.0, FD?.54' : 'G25.0';
  const message = `The cargo takes ${plural(cargo.value, 'space')}, and the ship has ${showDecimal(details.cargoSpaces)}.`;
  return [error('CARGO_OVERFULL', rule, message, { part: 'cargo', fixes: [unload] })];
};

const minesHaveRacks: Rule = ({ loadout: { mines }, details }) => {
  const needed = MINE_SPACES.large * mines.large + MINE_SPACES.small * mines.small;
  const spaces = countOfKind(details.groups, 'mine-rack') * MINE_RACK_SPACES;
  if (needed <= spaces) return [];
  const extras = {
    part: 'mines',
    fixes: [fix('Carry no mines', ({ loadout }) => (loadout.mines = { large: 0, small: 0 }))],
  };
  if (spaces === 0) return [error('MINES_NO_RACK', 'M9.17', 'The ship has mines for racks, but no mine rack.', extras)];
  const reading = `A rack of ${MINE_RACK_SPACES} spaces, with a large mine taking two, is unconfirmed.`;
  const message = `The mines take ${needed} spaces, and the racks have ${spaces}.`;
  return [warning('MINES_OVERFULL', 'Mine racks', message, { ...extras, reading })];
};

const specialShuttlesAllowed: Rule = ({ blueprint, loadout, rules, details }) => {
  const prepared = loadout.specialShuttles.length;
  const status = WEAPON_STATUSES[statusOf(rules)];
  const shuttles = shuttlesAboard({ blueprint, details });
  const most = Math.min(status.specialShuttles, shuttles);
  if (prepared <= most) return [];
  const because =
    most === shuttles
      ? `the ship has ${plural(most, 'shuttle')}`
      : `${rules.surprised ? 'surprise' : status.name} allows ${most}`;
  const mend = fix(`Prepare ${most || 'none'}`, (draft) => draft.loadout.specialShuttles.splice(most));
  const message = `${plural(prepared, 'special shuttle is', 'special shuttles are')} prepared, but ${because}.`;
  return [error('SPECIAL_SHUTTLES', 'S4.0', message, { part: 'special-shuttles', fixes: [mend] })];
};

const scatterPacksHaveDrones: Rule = ({ loadout, details }) => {
  if (scatterPacksOf(loadout, details).every((pack) => pack.length > 0)) return [];
  const hasRack = details.racks.some(firesDrones);
  const mend = fix('Prepare no scatter-pack', (draft) =>
    remove(draft.loadout.specialShuttles, (each) => each === 'scatter-pack'),
  );
  const message = `A scatter-pack shuttle is loaded from drone reloads, and the ship has ${hasRack ? 'none left' : 'no rack'}.`;
  return [error('SCATTER_PACK_DRONES', 'S4.0', message, { part: 'special-shuttles', fixes: [mend] })];
};

export const STOWAGE_RULES = [cargoFits, minesHaveRacks, specialShuttlesAllowed, scatterPacksHaveDrones];
