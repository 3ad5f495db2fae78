import { expose } from 'comlink';
import { InputError } from '../../core/input-error';
import { askPlanner } from '../../fleet/planning/ask';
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
    if (!tool || !subject) throw new Error(`There is no planner "${toolName}", or nothing to ask it about.`);
    const loaded = await loadGame(game);
    return askPlanner(loaded, tool, question, subject, entriesOf(loaded, withOnly(subject, shipId)));
  },

  async fill(owned: Owned[]): Promise<FillAnswer> {
    const fleet = held;
    if (fleet?.kind !== 'fleet') throw new InputError('Only a fleet can be filled.');
    return fillFleet(await loadGame(fleet.game), fleet, owned);
  },
};

export type Planner = typeof planner;

expose(planner);
