import { exact, showDecimal } from '../../../../core/exact';
import { error, warning, type Fix } from '../../../../core/finding';
import { roomLeft, roomUsed } from '../../../../core/holder';
import { listed, plural } from '../../../../core/words';
import type { Rule } from '../../rules/rule';
import type { Spec } from '../../schema';
import { showFigure, showTons, times } from '../../ship/units';
import { combatRounds, kindsIn, roundsOf } from './holders';
import { isDrawnOn, totalTons } from './magazines';
import { byKind, HOLDER_IDS, isFixed, KIND_IDS, KINDS, SURRENDER_TURNS, type HolderId } from './rounds';
import { bestSplit } from './split';
import { roomFor, takeIn, topUp } from './stowing';
import { HEADINGS, READINGS } from './wording';

const restow = (id: HolderId, label: string): Fix<Spec> => ({
  label,
  apply: ({ loadout }) => void delete loadout.byHand[id],
});

const ruleInForce: Rule = ({ blueprint, loadout, rules }) => {
  const tons = totalTons(blueprint.magazines);
  if (rules.magazines || (tons.equals(0) && Object.keys(loadout.byHand).length === 0)) return [];
  const what = tons.gt(0) ? `has ${showTons(tons)} of magazines` : 'has ordnance stowed by hand';
  return [
    error('HOUSERULE', HEADINGS.magazines, `The ship ${what}, but the magazines house rule is switched off.`, {
      part: 'magazines',
      fixes: [{ label: 'Switch the rule on', apply: (spec) => void (spec.rules.magazines = true) }],
    }),
  ];
};

const magazineSizes: Rule = ({ blueprint: { magazines } }) => {
  const odd = [...Object.values(magazines.fixed), magazines.modular].filter((tons) => times(tons, 100).d !== 1n);
  if (odd.length === 0) return [];
  const down = (tons: number): number => exact(tons).floor(2).valueOf();
  const round = ({ blueprint: { magazines: draft } }: Spec): void => {
    draft.modular = down(draft.modular);
    for (const kind of KIND_IDS) draft.fixed[kind] = down(draft.fixed[kind]);
  };
  return [
    error(
      'MAGAZINESIZE',
      HEADINGS.magazines,
      `Magazines come in hundredths of a ton, not ${listed(odd.map(String))}.`,
      {
        part: 'magazines',
        reading: READINGS.size,
        fixes: [{ label: 'Round down', apply: round }],
      },
    ),
  ];
};

const magazinesHaveLaunchers: Rule = ({ blueprint, details }) =>
  KIND_IDS.filter((kind) => blueprint.magazines.fixed[kind] > 0 && !isDrawnOn(details.demand[kind])).map((kind) =>
    warning(
      'NOLAUNCHER',
      HEADINGS.ready,
      `Nothing aboard fires the ${KINDS[kind].name.toLowerCase()} of its fixed magazine; they can only be passed to other ships.`,
      { part: 'magazines' },
    ),
  );

const holdersNotOverfull: Rule = ({ holders, loadout, details: { demand } }) =>
  HOLDER_IDS.flatMap((id) => {
    const holder = loadout.byHand[id] && holders.find((each) => each.id === id);
    if (!holder || roomUsed(holder).lte(exact(holder.capacity))) return [];
    const { name, kind, unit, capacity } = holder;
    // With no launchers to split it for, a modular magazine left to itself takes nothing.
    const staysEmpty = id === 'modular' && !Object.values(demand).some(isDrawnOn);
    const heading = kind === 'cargo' ? HEADINGS.cargo : kind === 'ready' ? HEADINGS.ready : HEADINGS.magazines;
    const message = `${name}: the load takes ${showFigure(roomUsed(holder))} ${unit}, and there is room for ${showFigure(capacity)}.`;
    return [
      error(kind === 'cargo' ? 'HOLDFULL' : 'OVERFULL', heading, message, {
        part: id,
        reading: isFixed(id) ? READINGS.fixed : undefined,
        fixes: [
          { label: 'Unload what does not fit', apply: (draft) => takeIn(draft.loadout, holder, [holder], []) },
          ...(staysEmpty ? [] : [restow(id, kind === 'cargo' ? 'Unload the hold' : 'Fill it automatically')]),
        ],
      }),
    ];
  });

/** Room is paid for, filled or not. Less than a turn's fire is not worth a word. */
const magazinesAreFilled: Rule = ({ holders, loadout, details: { demand } }) =>
  holders.flatMap((holder) => {
    if (holder.kind !== 'magazine' || !(holder.id in loadout.byHand)) return [];
    const fed = byKind((kind) => (kindsIn(holder).includes(kind) ? demand[kind] : { own: 0, craft: 0 }));
    if (!KIND_IDS.some((kind) => fed[kind].own > 0 && roomFor(holder, kind) >= fed[kind].own)) return [];
    const fill = (draft: Spec): void => {
      const held = byKind((kind) => combatRounds(holders, kind));
      topUp(draft.loadout, holder, bestSplit(roomLeft(holder).valueOf(), fed, held));
    };
    const message = `${holder.name}: there is room for ${showTons(holder.capacity)}, and the load takes only ${showFigure(roomUsed(holder))}.`;
    return [
      warning('PARTLOADED', HEADINGS.magazines, message, {
        part: holder.id,
        fixes: [{ label: 'Fill it', apply: fill }],
      }),
    ];
  });

/** A loadout may outlive a holder, or ask a fixed magazine for a kind of round that it was not built for. */
const roundsHaveAPlace: Rule = (subject) =>
  HOLDER_IDS.flatMap((id) => {
    const stowage = subject.loadout.byHand[id];
    if (!stowage) return [];
    const holder = subject.holders.find((each) => each.id === id);
    const stray = roundsOf(subject).filter((round) => stowage[round.choice] && !holder?.load[round.id]);
    if (stray.length === 0) return [];
    const rounds = listed(stray.map((round) => `${showDecimal(stowage[round.choice] ?? 0)} × ${round.name}`));
    const fixes = [restow(id, 'Take them off the loadout')];
    if (!holder) {
      const message = `The ship no longer has the place meant for ${rounds}, so they are not aboard.`;
      return [warning('NOHOLDER', HEADINGS.magazines, message, { fixes })];
    }
    const message = `${holder.name} cannot take ${rounds}${holder.kind === 'magazine' ? ' without a refit' : ''}.`;
    return [error('WRONGROUND', HEADINGS.magazines, message, { part: id, reading: READINGS.fixed, fixes })];
  });

const cargoHazard: Rule = ({ details: { ordnance } }) => {
  if (ordnance.inCargo === 0) return [];
  const message = `With ${plural(ordnance.inCargo, 'round')} in the hold, each interior explosion destroys the ship on a roll of 2 on 2D: 1 chance in 36.`;
  return [warning('CARGOHAZARD', HEADINGS.cargo, message, { part: 'cargo', reading: READINGS.cargo })];
};

const enoughToBombard: Rule = ({ details: { ordnance } }) =>
  ordnance.endurance
    .filter(({ rounds, launchers }) => rounds.bombardment > 0 && rounds.bombardment < launchers.own * SURRENDER_TURNS)
    .map(({ kind, rounds, launchers }) =>
      warning(
        'SURRENDER',
        HEADINGS.bombardment,
        `${KINDS[kind].name}: ${plural(rounds.bombardment, 'bombardment round')} fall short of the ${showDecimal(launchers.own * SURRENDER_TURNS)} that count toward a planet's surrender.`,
        { part: `ready-${kind}`, reading: READINGS.surrender },
      ),
    );

const somethingToFire: Rule = ({ details: { ordnance } }) =>
  ordnance.endurance
    .filter(({ turns, bombardmentTurns }) => turns === 0 && bombardmentTurns < SURRENDER_TURNS)
    .map(({ kind, launchers }) =>
      warning(
        'NOROUNDS',
        HEADINGS.ready,
        `${KINDS[kind].name}: there are not enough combat rounds for one turn's fire from ${plural(launchers.own, 'launcher')}.`,
        { part: `ready-${kind}`, reading: READINGS.turns },
      ),
    );

export const MAGAZINE_RULES: Rule[] = [
  ruleInForce,
  magazineSizes,
  magazinesHaveLaunchers,
  holdersNotOverfull,
  roundsHaveAPlace,
  cargoHazard,
  enoughToBombard,
  somethingToFire,
  magazinesAreFilled,
];
