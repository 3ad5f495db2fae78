import { produce } from 'immer';
import { isError } from '../../core/finding';
import { InputError } from '../../core/input-error';
import { plural } from '../../core/words';
import type { Entry, Game } from '../../games/contract';
import { titleOf } from '../../games/title';
import type { Answer, FleetPlanner, Proposal, Question, ShipPlanner } from '../../games/tool-contract';
import type { FleetDocument } from '../documents';
import { checkFleet } from '../evaluate';
import { applyProposal } from '../ship-edits';
import type { Subject } from './subject';

/** A planner sees one ship. A new blueprint is also its sisters', whose own loadouts may not suit it. */
function onSisters(game: Game, fleet: FleetDocument, ship: Entry, proposal: Proposal): string[] {
  const ships = fleet.ships.filter(({ id, designId }) => designId === ship.designId && id !== ship.id);
  if (ships.length === 0 || proposal.changes[ship.id]?.blueprint === undefined) return [];
  const { designs, ships: changed } = produce(fleet, (draft) => applyProposal(game, draft, proposal));
  const ids = new Set(ships.map(({ id }) => id));
  const { entries } = checkFleet(game, { ...fleet, designs, ships: changed.filter(({ id }) => ids.has(id)) });
  const [first, ...others] = entries.flatMap((sister) => {
    const fault = sister.evaluation.findings.find(isError);
    return fault ? [`${titleOf(sister)} would not be legal. ${fault.message}`] : [];
  });
  const more = others.length > 0 ? [`Nor would ${plural(others.length, 'other')}.`] : [];
  return [['This changes its sisters too.', first ?? [], more].flat().join(' ')];
}

/** The answer about these ships of the subject: all of them, or one. */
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
  if (subject.kind === 'design' || ships.length > 1) return answer;
  const proposals = answer.proposals.map((proposal) => ({
    ...proposal,
    reasons: [...proposal.reasons, ...onSisters(game, subject, ship, proposal)],
  }));
  return { ...answer, proposals };
}
