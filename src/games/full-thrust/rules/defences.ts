import { partition } from 'es-toolkit';
import { error } from '../../../core/finding';
import { changePart, removeSome } from '../editing/parts';
import type { Build } from '../ship/build';
import { countOf, partsOf } from '../ship/parts';
import { at, fix, removal, the, type ShipFinding } from './rule';

const MOST = { stealth: 2, ecm: 3 };
const FIELDS = ['screen', 'stealthField', 'holofield', 'reflex', 'cloakDevice', 'cloakField'];

export function mixedScreens(ship: Build): ShipFinding[] {
  const [advanced, standard] = partition(
    partsOf(ship, 'screen'),
    ({ variant }) => variant?.startsWith('advanced') === true,
  );
  if (advanced.length === 0 || standard.length === 0) return [];
  const allStandard = fix('Make them all standard', (draft) =>
    advanced.forEach(({ id, variant }) =>
      changePart(draft, id, { variant: variant === 'advanced' ? undefined : 'area' }),
    ),
  );
  const allAdvanced = fix('Make them all advanced', (draft) =>
    standard.forEach(({ id, variant }) => changePart(draft, id, { variant: variant ? 'advancedArea' : 'advanced' })),
  );
  const message = 'Standard and advanced screens cannot share a ship.';
  return [error('MIXEDSCREENS', 'Continuum 7.3', message, at(advanced[0]?.id, allStandard, allAdvanced))];
}

export function overStealth(ship: Build): ShipFinding[] {
  const fields = partsOf(ship, 'stealthField');
  const level = ship.blueprint.hull.stealth + countOf(fields);
  if (level <= MOST.stealth) return [];
  const trim = fix(`Cut the stealth to ${MOST.stealth}`, (draft) => removeSome(draft, fields, level - MOST.stealth));
  const message = `Hull and fields give ${level} levels of stealth, and the most is ${MOST.stealth}.`;
  return [error('OVERSTEALTH', 'Continuum 7.5', message, at(fields[0]?.id, trim))];
}

export function overEcm(ship: Build): ShipFinding[] {
  const rows = partsOf(ship, 'ecm');
  const levels = countOf(rows);
  if (levels <= MOST.ecm) return [];
  const trim = fix(`Cut the ECM to ${MOST.ecm}`, (draft) => removeSome(draft, rows, levels - MOST.ecm));
  const message = `The ship has ${levels} levels of ECM, and the most is ${MOST.ecm}.`;
  return [error('OVERECM', 'Continuum 7.18', message, at(rows[0]?.id, trim))];
}

export function fieldClash(ship: Build): ShipFinding[] {
  const [jealous] = partsOf(ship, 'holofield', 'cloakDevice');
  const other = jealous && partsOf(ship, ...FIELDS).find(({ kind }) => kind !== jealous.kind);
  if (!other) return [];
  const rule = jealous.kind === 'holofield' ? 'Continuum 7.17' : 'Continuum 7.20';
  const message = `No other screen or field goes with ${the(jealous)}, and the ship has ${the(other)}.`;
  return [error('FIELDCLASH', rule, message, at(jealous.id, removal(other), removal(jealous)))];
}
