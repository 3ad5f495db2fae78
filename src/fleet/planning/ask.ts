import { plainFinding } from '../../core/finding';
import { grouped } from '../../core/grouped';
import { InputError } from '../../core/input-error';
import { showWithUnit, type Total } from '../../core/total';
import { listedBriefly, plural } from '../../core/words';
import { GAMES } from '../../games/catalogue';
import type { Entry, Game } from '../../games/contract';
import { titleOf } from '../../games/title';
import type { Answer, FleetPlanner, Proposal, Question, ShipPlanner } from '../../games/tool-contract';
import { checkFleet } from '../evaluate';
import { faultsAdded, faultsOf, warningsAdded, type Fault } from './faults';
import { withProposal } from './proposal';
import type { Subject } from './subject';

const MOST_TOLD = 5;

/** A planner may see one ship, but a new blueprint is also its sisters'. */
function onSisters(subject: Subject, [ship, ...others]: readonly Entry[], { changes }: Proposal): string[] {
  if (subject.kind === 'design' || !ship || others.length > 0 || changes[ship.id]?.blueprint === undefined) return [];
  const hasSisters = subject.ships.some(({ id, designId }) => designId === ship.designId && id !== ship.id);
  return hasSisters ? ['This changes its sisters too.'] : [];
}

/** A ship that carried its class's standard keeps that, but a loadout of its own is written over. */
function onLoadouts(ships: readonly Entry[], { changes }: Proposal): string[] {
  const rewritten = ships.filter(({ id, loadoutName }) => loadoutName && changes[id]?.loadout !== undefined);
  const names = rewritten.map((ship) => `${ship.loadoutName} (${titleOf(ship)})`);
  return names.length > 0
    ? [`This rewrites the named ${names.length > 1 ? 'loadouts' : 'loadout'} ${listedBriefly(names)}.`]
    : [];
}

function fleetPrice(game: Game, subject: Subject): Total | undefined {
  return subject.kind === 'fleet' ? checkFleet(game, subject).price : undefined;
}

function onPrice(game: Game, from: Total | undefined, to: Total | undefined): string[] {
  if (!from || !to || from.value.equals(to.value)) return [];
  return [
    `The ${GAMES[game.id].fleetWord} goes from ${showWithUnit(from, from.value)} to ${showWithUnit(to, to.value)}.`,
  ];
}

const WOULD = { error: 'not be legal', warning: 'have a warning' };

/** A sentence for each, however many ships would have it. */
function told(game: Game, faults: readonly Fault[], severity: Fault['severity']): string[] {
  const alike = grouped(faults, ({ ship, message }) => `${Boolean(ship)} ${message}`);
  const sentences = Array.from(alike.values(), ([{ ship, message }, ...others]) => {
    const more = ship && others.length > 0 ? ` and ${plural(others.length, 'other')}` : '';
    return `${ship ? titleOf(ship) : `The ${GAMES[game.id].fleetWord}`}${more} would ${WOULD[severity]}. ${message}`;
  });
  const untold = sentences.length - MOST_TOLD;
  return untold > 0
    ? [...sentences.slice(0, MOST_TOLD), `It would add ${plural(untold, `more ${severity}`)}.`]
    : sentences;
}

/**
 * The answer about these ships of the subject: all of them, or one. A planner knows nothing of the fleet's limit or its
 * other ships, so each proposal is tried on the whole.
 */
export function askPlanner(
  game: Game,
  tool: ShipPlanner | FleetPlanner,
  question: Question,
  subject: Subject,
  ships: readonly Entry[],
): Answer {
  const [ship] = ships;
  if (!ship) throw new InputError('Add a ship first.');
  const answer = tool.scope === 'ship' ? tool.answer(question, ship) : tool.answer(question, ships);
  if (answer.proposals.length === 0) return answer;
  const [before, warned] = [faultsOf(game, subject), faultsOf(game, subject, 'warning')];
  const price = fleetPrice(game, subject);
  const proposals = answer.proposals.map((proposal) => {
    const changed = withProposal(game, subject, proposal);
    const added = faultsAdded(game, changed, before);
    return {
      ...proposal,
      reasons: [
        ...proposal.reasons,
        ...onSisters(subject, ships, proposal),
        ...onLoadouts(ships, proposal),
        ...onPrice(game, price, fleetPrice(game, changed)),
        ...told(game, added, 'error'),
        ...told(game, warningsAdded(game, changed, warned), 'warning'),
      ],
      errors: added.slice(0, MOST_TOLD).map(plainFinding),
    };
  });
  return { ...answer, proposals };
}
