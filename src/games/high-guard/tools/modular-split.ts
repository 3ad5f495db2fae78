import { isEqual, pickBy } from 'es-toolkit';
import { exact, sum } from '../../../core/exact';
import { isLegal, warning } from '../../../core/finding';
import { plural } from '../../../core/words';
import { titleOf } from '../../title';
import { answerOf, type FleetPlanner } from '../../tool-contract';
import { evaluate } from '../evaluate';
import { combatRounds, countIn, stowageOf, tonsByKind, type Stowage } from '../house-rules/magazines/holders';
import { isDrawnOn, MOST_TURNS } from '../house-rules/magazines/magazines';
import {
  byKind,
  choiceOf,
  KIND_IDS,
  roundsBought,
  SURRENDER_TURNS,
  type ByKind,
  type Warhead,
} from '../house-rules/magazines/rounds';
import { bestSplit } from '../house-rules/magazines/split';
import { HEADINGS } from '../house-rules/magazines/wording';
import type { Entry, HighGuard, Loadout } from '../schema';
import { named } from '../ship/names';
import { showFigure, showTons } from '../ship/units';
import { alikeRows, titleOfAll } from './alike';
import { columns, houseRuleOff } from './common';

const combatWarhead = (usual: Warhead): Warhead => (usual === 'nuclear' ? 'nuclear' : 'conventional');

/** The best load for a ship's modular magazine after the missiles set aside, or nothing if those alone overfill it. */
function bestStowage(
  { blueprint, loadout, rules, evaluation }: Entry,
  nuclearTurns: number,
  bombard: boolean,
): Stowage | undefined {
  const { demand } = evaluation.details;
  const others = evaluation.holders.filter(({ id }) => id !== 'modular' && (id !== 'cargo' || rules.cargoReloads));
  const setAside = (warhead: Warhead, turns: number): ByKind =>
    byKind((kind) => {
      const held = countIn(others, (round) => round.kind === kind && round.warhead === warhead);
      return kind === 'sand' ? 0 : Math.max(0, turns * demand[kind].own - held);
    });
  const [nuclear, bombardment] = [
    setAside('nuclear', nuclearTurns),
    setAside('bombardment', bombard ? SURRENDER_TURNS : 0),
  ];
  // Rounds that nothing aboard can fire are stores for other ships, and stay.
  const stores = roundsBought(false).filter(({ kind }) => !isDrawnOn(demand[kind]));
  const stowage: Stowage = Object.fromEntries(
    stores.map(({ choice }) => [choice, loadout.byHand.modular?.[choice] ?? 0]),
  );
  const add = (warhead: Warhead, rounds: ByKind): void => {
    for (const kind of KIND_IDS)
      stowage[choiceOf(kind, warhead)] = (stowage[choiceOf(kind, warhead)] ?? 0) + rounds[kind];
  };
  add('nuclear', nuclear);
  add('bombardment', bombardment);
  const room = exact(blueprint.magazines.modular).sub(sum(Object.values(tonsByKind(stowage))));
  if (room.lt(0)) return undefined;
  const rest = bestSplit(
    room.valueOf(),
    demand,
    byKind((kind) => combatRounds(others, kind) + nuclear[kind]),
  );
  add(combatWarhead(loadout.warhead), rest);
  return pickBy(stowage, (count) => count !== 0);
}

/** Whether a new load has fewer nuclear or bombardment missiles, other than by sharing out a usual nuclear warhead. */
function unloadsChosen(now: Stowage, then: Stowage, { warhead: usual }: Loadout): boolean {
  return roundsBought(false).some(
    ({ warhead, choice }) =>
      warhead !== 'conventional' && warhead !== combatWarhead(usual) && (then[choice] ?? 0) < (now[choice] ?? 0),
  );
}

export const modularSplit: FleetPlanner<HighGuard> = {
  id: 'magazines',
  name: 'Modular magazines',
  about: 'How should each modular magazine be shared between bay missiles, turret missiles and sand?',
  scope: 'fleet',
  fields: [
    { key: 'nuclearTurns', label: 'Turns of nuclear missiles', kind: 'whole', min: 0, max: MOST_TURNS, initial: 0 },
    {
      key: 'bombardment',
      label: 'Six turns of bombardment',
      help: "To count toward a planet's surrender",
      kind: 'flag',
    },
  ],
  answer(question, entries) {
    const modular = entries.filter(
      ({ blueprint, evaluation }) => blueprint.magazines.modular > 0 && evaluation.details.ordnance.turns !== undefined,
    );
    if (modular.length === 0)
      return answerOf({
        headline: 'No ship here has both launchers and a modular magazine.',
        findings: houseRuleOff(entries),
        json: { ships: [] },
      });
    const planned = alikeRows(modular).map((rows) => ({
      rows,
      stowage: bestStowage(rows[0], Number(question.nuclearTurns), Boolean(question.bombardment)),
    }));
    const splits = planned.flatMap(({ rows, stowage }) => {
      if (!stowage) return [];
      const [entry] = rows;
      const loadout = { ...entry.loadout, byHand: { ...entry.loadout.byHand, modular: stowage } };
      const { details, findings } = evaluate({ ...entry, loadout });
      const present = entry.evaluation.holders.find(({ id }) => id === 'modular');
      const proposed = isLegal(findings) && !(present && isEqual(stowageOf(present), stowage));
      const unloads = present !== undefined && unloadsChosen(stowageOf(present), stowage, entry.loadout);
      return [
        { rows, stowage, loadout, proposed, unloads, tons: tonsByKind(stowage), turns: details.ordnance.turns ?? 0 },
      ];
    });
    const changes = splits
      .filter(({ proposed }) => proposed)
      .flatMap(({ rows, loadout }) => rows.map(({ id }) => [id, { loadout }] as const));
    const unloading = splits.filter(({ proposed, unloads }) => proposed && unloads).map(({ rows }) => titleOfAll(rows));
    const shortest = Math.min(...splits.map(({ turns }) => turns));
    return answerOf({
      headline:
        splits.length === 0
          ? 'No modular magazine here can hold the missiles to be set aside.'
          : `Split like this, every modular magazine gives its ship at least ${plural(shortest, 'turn')} of fire.`,
      reasons: [
        'The best split lets the kind of weapon that runs dry first fire for as many turns as it can.',
        'Room left over goes toward one more turn: for bays first, then turrets, then sand.',
        'Rounds that nothing aboard can fire are stores for other ships, and stay.',
      ],
      tables: [
        {
          columns: columns('Ship', 'Bay tons', 'Turret tons', 'Sand tons', 'Turns now', 'Turns then'),
          rows: splits.map(({ rows, tons, turns }) => [
            titleOfAll(rows),
            ...[...Object.values(tons), rows[0].evaluation.details.ordnance.turns ?? 0, turns].map(showFigure),
          ]),
        },
      ],
      findings: [
        ...houseRuleOff(entries),
        ...planned
          .filter(({ stowage }) => !stowage)
          .map(({ rows }) =>
            warning(
              'NOROOM',
              HEADINGS.magazines,
              `The ${showTons(rows[0].blueprint.magazines.modular)} of modular magazine on ${titleOfAll(rows)} cannot hold the missiles to be set aside. Those that you stow in its launchers or fixed magazines would count too.`,
            ),
          ),
      ],
      proposals:
        changes.length === 0
          ? []
          : [
              {
                label: `Restow ${plural(changes.length, 'modular magazine')}`,
                reasons: [
                  'Only loadouts change, so no refit is needed.',
                  ...(unloading.length > 0
                    ? [`It takes nuclear or bombardment missiles off ${named(unloading)}. Set them aside to keep them.`]
                    : []),
                ],
                changes: Object.fromEntries(changes),
              },
            ],
      json: {
        ships: splits.flatMap(({ rows, stowage, turns }) =>
          rows.map((row) => ({ name: titleOf(row), turns, rounds: stowage })),
        ),
      },
    });
  },
};
