import { sortBy } from 'es-toolkit';
import { error, warning } from '../../../../core/finding';
import { listed } from '../../../../core/words';
import { setPlasmaOption } from '../../editing/edits';
import { awaitsRefit } from '../../editing/kept';
import { nameMounts } from '../../rules/option-mounts';
import { about, fix, playIn, switchOn, type Checked, type Rule } from '../../rules/rule';
import type { PlasmaChoice, SfbFinding, SfbFix, SfbSpec } from '../../schema';
import { letteredMounts } from '../../ship/boxes';
import { bears } from '../../tables/arcs';
import { CARTELS, type Cartel, type Empire } from '../../tables/empires';
import { DOWNLOADS } from '../../tables/plasma';
import { PLASMA_OPTIONS, plasmaChoiceOn, type PlasmaLauncher, type PlasmaOption } from './launchers';

const RULE = 'FPTW1.0';
const MOST_MOVES = 3;
const PLASMA_EMPIRES: Empire[] = ['gorn', 'romulan', 'federation', 'isc'];
const PLASMA_CARTELS: Cartel[] = ['stardust', 'omega', 'kublai', 'cirentus-ta'];

/** Why this ship may have no plasma option at all. */
export function plasmaShipFindings({ blueprint: { empire }, fit: { cartel }, rules }: SfbSpec): SfbFinding[] {
  if (!rules.plasmaOptions) {
    return [error('PLASMA_OFF', RULE, 'Plasma options are switched off.', { fixes: [switchOn('plasmaOptions')] })];
  }
  if (PLASMA_EMPIRES.includes(empire) || (empire === 'orion' && cartel && PLASMA_CARTELS.includes(cartel))) return [];
  const cartels = listed(PLASMA_CARTELS.map((each) => CARTELS[each].name));
  const message = `Plasma options are only for Gorn, Romulan, Federation and ISC ships, and the ${cartels} cartels.`;
  const fixes = empire === 'orion' ? [fix('Join the Stardust cartel', ({ fit }) => (fit.cartel = 'stardust'))] : [];
  return [error('PLASMA_EMPIRE', RULE, message, { fixes })];
}

/** Why this launcher may not have this option. */
export function plasmaOptionFindings(launcher: PlasmaLauncher, option: PlasmaOption, spec: SfbSpec): SfbFinding[] {
  const { name, notOn, from } = PLASMA_OPTIONS[option];
  const findings: SfbFinding[] = [];
  if (notOn.includes(launcher.type))
    findings.push(error('PLASMA_TYPE', RULE, `${name} is not for a type-${launcher.type}.`));
  if (from && spec.rules.year < from) {
    const message = `${name} dates from Y${from}, and this is Y${spec.rules.year}.`;
    findings.push(error('PLASMA_YEAR', RULE, message, { fixes: [playIn(from)] }));
  }
  const rearFiring = launcher.arcs.length > 0 && !bears(launcher.arcs, 0);
  if (option === 'bomb' && launcher.type === 'F' && spec.blueprint.empire === 'isc' && rearFiring) {
    const reading = 'A launcher fires to the rear if its arc does not reach dead ahead.';
    findings.push(error('PLASMA_REAR', RULE, `${name} is not for an ISC rear-firing type-F.`, { reading }));
  }
  return findings;
}

const shipMayHaveOptions: Rule = (ship) => {
  const first = ship.details.plasma.find(({ choice }) => choice);
  if (!first) return [];
  const none = fix('Take no plasma options', ({ fit }) => (fit.plasmaOptions = []));
  return plasmaShipFindings(ship).map((finding) => about(first.choicePart, finding, none));
};

/** A pseudo-torpedo passes for a download, and so only for a smaller type. */
function pseudoFindings({ id, type, choice }: PlasmaLauncher): SfbFinding[] {
  const [next] = DOWNLOADS[type];
  if (!next || choice?.option !== 'adjustable-pseudo' || choice.pseudo !== 'downloaded') return [];
  if (DOWNLOADS[type].includes(choice.pseudoType ?? next)) return [];
  const message = `A type-${type} pseudo-torpedo can mimic a downloaded ${listed(DOWNLOADS[type], 'or')}, not a type-${choice.pseudoType}.`;
  const mend = fix(`Mimic a type-${next}`, ({ fit }) => setPlasmaOption(fit, id, { ...choice, pseudoType: next }));
  return [error('PLASMA_PSEUDO', RULE, message, { fixes: [mend] })];
}

const launchersTakeTheirOptions: Rule = (ship) =>
  ship.details.plasma.flatMap((launcher) => {
    const { id, name, choice, choicePart } = launcher;
    if (!choice) return [];
    const findings = [...plasmaOptionFindings(launcher, choice.option, ship), ...pseudoFindings(launcher)];
    const chosen = ship.fit.plasmaOptions.filter((each) => each.launcher === id).length;
    if (chosen > 1) {
      const keep = fix('Keep the first', ({ fit }) => setPlasmaOption(fit, id, choice));
      findings.push(
        error('PLASMA_TWO_OPTIONS', RULE, `A launcher takes one option, and this has ${chosen}.`, { fixes: [keep] }),
      );
    }
    const none = fix('Take no option', ({ fit }) => setPlasmaOption(fit, id));
    return findings.map((finding) => about(choicePart, { ...finding, message: `${name}: ${finding.message}` }, none));
  });

/** " in mount C", or nothing for a launcher that is part of the hull. */
function inMount(launcher: string, { blueprint }: SfbSpec): string {
  const mount = letteredMounts(blueprint).find(({ id }) => id === launcher);
  return mount ? ` in ${nameMounts([mount])}` : '';
}

/** To the launchers that have no option and may take this one. Those in mounts come first, as it is they that move. */
function moves(choice: PlasmaChoice, ship: Checked): SfbFix[] {
  const free = ship.details.plasma
    .filter((launcher) => !launcher.choice && plasmaOptionFindings(launcher, choice.option, ship).length === 0)
    .map((launcher) => ({ ...launcher, where: inMount(launcher.id, ship) }));
  return sortBy(free, [({ where }) => Number(!where)])
    .slice(0, MOST_MOVES)
    .map(({ id, name, type, where }) =>
      fix(`Move it to ${where ? `the launcher${where}` : name}`, ({ fit }) => {
        setPlasmaOption(fit, choice.launcher);
        setPlasmaOption(fit, id, plasmaChoiceOn(type, choice));
      }),
    );
}

/** The option of a launcher that a refit adds or removes is kept without remark, for the fit may change back. */
const optionsHaveALauncher: Rule = (ship) =>
  ship.fit.plasmaOptions.flatMap((choice) => {
    const { launcher, option } = choice;
    if (ship.details.plasma.some(({ id }) => id === launcher) || awaitsRefit(launcher, ship)) return [];
    const forget = fix('Forget it', ({ fit }) => setPlasmaOption(fit, launcher));
    const message = `${PLASMA_OPTIONS[option].name} is for a launcher${inMount(launcher, ship)} that the ship no longer has, and so not fitted or paid for.`;
    return [warning('PLASMA_NO_LAUNCHER', RULE, message, { fixes: [...moves(choice, ship), forget] })];
  });

export const PLASMA_OPTION_RULES = [shipMayHaveOptions, launchersTakeTheirOptions, optionsHaveALauncher];
