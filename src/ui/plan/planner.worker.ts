import { expose } from 'comlink';
import { InputError } from '../../core/input-error';
import { fillFleet, type FillAnswer, type Owned } from '../../fleet/planning/fill';
import { entriesOf, type Subject } from '../../fleet/planning/subject';
import type { GameId } from '../../games/catalogue';
import { loadGame, loadTools } from '../../games/registry';
import type { Answer, Question } from '../../games/tool-contract';

/** Kept between questions, so that its ships are sent and evaluated only once. */
let held: Subject | undefined;

function withOnly(subject: Subject, shipId: string | undefined): Subject {
  if (subject.kind === 'design' || shipId === undefined) return subject;
  return { ...subject, ships: subject.ships.filter(({ id }) => id === shipId) };
}

const planner = {
  hold(subject: Subject): void {
    held = subject;
  },

  /** A planner is asked about what is held: all its ships, or one. */
  async ask(game: GameId, toolName: string, question: Question, shipId?: string): Promise<Answer> {
    const subject = held;
    const tool = (await loadTools(game)).find(({ name }) => name === toolName);
    if (tool?.scope === 'none') return tool.answer(question);
    const entries = subject ? entriesOf(await loadGame(game), withOnly(subject, shipId)) : [];
    if (!tool || !entries[0]) throw new InputError('Add a ship first.');
    return tool.scope === 'ship' ? tool.answer(question, entries[0]) : tool.answer(question, entries);
  },

  async fill(owned: Owned[]): Promise<FillAnswer> {
    const fleet = held;
    if (fleet?.kind !== 'fleet') throw new InputError('Only a fleet can be filled.');
    return fillFleet(await loadGame(fleet.game), fleet, owned);
  },
};

export type Planner = typeof planner;

expose(planner);
