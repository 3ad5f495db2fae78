import { chunk, memoize } from 'es-toolkit';
import { original, produce } from 'immer';
import { unusedName } from '../../core/unused-name';
import type { Entry, Game } from '../../games/contract';
import type { Proposal } from '../../games/tool-contract';
import type { FleetDocument } from '../documents';
import { entryOf } from '../evaluate';
import { designOf } from '../roster-edits';
import { editShip } from '../ship-edits';
import type { Subject } from './subject';

/** An edit to a draft of what the step before it left. */
export type Step = (draft: Subject) => void;

type Changes = Proposal['changes'];

const SHIPS_IN_A_STEP = 20;

/** For the ships that carried their class's standard. No loadout of their classes has it yet. */
function loadoutName({ ships }: FleetDocument, changes: Changes): string {
  const classes = new Set(ships.filter(({ id }) => Object.hasOwn(changes, id)).map(({ designId }) => designId));
  const kept = ships.flatMap(({ designId, loadouts }) => (classes.has(designId) ? loadouts : []));
  return unusedName('Planned', kept);
}

function updateCarriers(game: Game, draft: FleetDocument, changes: Changes): void {
  const fleet = original(draft) ?? draft;
  const redesigned = fleet.ships.filter(({ id }) => changes[id]?.blueprint !== undefined);
  const entryFor = (designId: string): Entry | undefined => {
    const [design, ship] = [designOf(fleet, designId), redesigned.find((each) => each.designId === designId)];
    return design && ship && entryOf(game, design, fleet.rules, ship);
  };
  game.updateCopies?.(draft, memoize(entryFor));
}

/** How to apply a proposal to the document that it was made for. Each step is short, so a window can breathe between. */
export function stepsOf(game: Game, subject: Subject, { changes }: Proposal): Step[] {
  if (subject.kind === 'design') return [(draft) => Object.assign(draft, ...Object.values(changes))];
  const name = loadoutName(subject, changes);
  const edits = chunk(Object.entries(changes), SHIPS_IN_A_STEP).map((some) => (fleet: FleetDocument) => {
    for (const [shipId, change] of some) editShip(game, fleet, shipId, (spec) => Object.assign(spec, change), name);
  });
  // A carrier's own new blueprint has the old copies, so they are seen to last.
  edits.push((fleet) => updateCarriers(game, fleet, changes));
  return edits.map((edit) => (draft) => draft.kind === 'fleet' && edit(draft));
}

export function afterStep(subject: Subject, step: Step): Subject {
  return produce(subject, (draft) => void step(draft));
}

export function withProposal(game: Game, subject: Subject, proposal: Proposal): Subject {
  return stepsOf(game, subject, proposal).reduce(afterStep, subject);
}
