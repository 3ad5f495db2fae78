import { columnsOf, label, paragraph, place, row, runsWithin, stack, type Block } from '../drawing/blocks';
import { textWidth, wrap } from '../drawing/measure';
import { rect, type Size } from '../drawing/shapes';
import { CARD_WIDTH, type CardTopic } from '../games/sheet-contract';
import { titleBlock } from './report';

const GUTTER = { least: 7, usual: 12 };
const BETWEEN_TOPICS = 6;
const BETWEEN_LINES = 2;
/** A card of several pages is not started in less room than this. */
const LEAST_START = 150;
const UNDER_TITLE = 4;
const BODY = { size: 7.5 };
const RULE = { size: 6.5, ink: 'grey', align: 'end' } as const;
const WIDEST_RULE = 60;

function banner(title: string, width: number): Block {
  const words = paragraph(title, width - 6, { size: 8.5, bold: true });
  const height = words.height + 3;
  return {
    width,
    height,
    shapes: [rect(0, 0, width, height, { fill: 'shade', stroke: 'none' }), place(words, 3, 1.5)],
  };
}

/** A short lead-in, such as "Beam:", is set in bold, so that the eye can run down a column. */
function sentence(words: string, width: number): Block {
  const [, lead, rest = ''] = /^([^:.]{1,32}: )(.+)/.exec(words) ?? [];
  if (!lead) return paragraph(words, width, BODY);
  const opening = label(lead, { ...BODY, bold: true });
  const [first = '', ...others] = wrap(rest, width - opening.width, BODY);
  return { ...stack([row([opening, label(first, BODY)]), paragraph(others.join(' '), width, BODY)]), width };
}

const continued = (title: string): string => `${title}, continued`;

/** A topic stays in one piece, unless it is taller than a column. Then each piece is named. */
function topicBlocks({ title, lines, figures = [] }: CardTopic, column: Size): Block[] {
  const ruleWidth = Math.min(WIDEST_RULE, Math.max(0, ...lines.map(({ rule = '' }) => textWidth(rule, RULE))));
  const textRoom = column.width - (ruleWidth && ruleWidth + 4);
  const sentences = lines.map(({ rule = '', text }) =>
    row([sentence(text, textRoom), paragraph(rule, ruleWidth, RULE)], 4),
  );
  const [first, later] = [banner(title, column.width), banner(continued(title), column.width)];
  return columnsOf([...sentences, ...figures], column.height - later.height - BETWEEN_LINES, BETWEEN_LINES).map(
    (block, index) => ({ ...stack([index === 0 ? first : later, block], BETWEEN_LINES), width: column.width }),
  );
}

/** The runs of blocks that fill the first columns of this height, levelled if they are all that there is. */
function columnsFor(blocks: readonly Block[], across: number, height: number): Block[][] {
  const runsOf = (room: number): Block[][] => runsWithin(blocks, room, BETWEEN_TOPICS, (block) => block.height);
  let level = Math.min(height, stack(blocks, BETWEEN_TOPICS).height / across);
  while (level < height && runsOf(level).length > across) level = Math.min(height, level + 5);
  return runsOf(level).slice(0, across);
}

/** The topics in columns, a block for each page. They start in the `room` left on a page only if that saves one. */
export function cardBlocks(title: string, topics: readonly CardTopic[], area: Size, room: number): Block[] {
  const across = Math.max(1, Math.floor((area.width + GUTTER.least) / (CARD_WIDTH + GUTTER.least)));
  const gutter = Math.min(GUTTER.usual, (area.width - across * CARD_WIDTH) / Math.max(1, across - 1));
  const head = titleBlock(title, area.width);
  const under = (height: number): number => height - head.height - UNDER_TITLE;
  const column = { width: (area.width + gutter) / across - gutter, height: under(area.height) };
  const pagesOf = (blocks: readonly Block[], height: number, top = head): Block[] => {
    if (blocks.length === 0) return [];
    const runs = columnsFor(blocks, across, height);
    const columns = runs.map((run) => stack(run, BETWEEN_TOPICS));
    return [
      stack([top, row(columns, gutter)], UNDER_TITLE),
      ...pagesOf(blocks.slice(runs.flat().length), column.height, titleBlock(continued(title), area.width)),
    ];
  };
  const startingIn = (height: number): Block[] =>
    pagesOf(
      topics.flatMap((topic) => topicBlocks(topic, { ...column, height })),
      height,
    );
  const afresh = startingIn(column.height);
  if (afresh.length < 2 || room < LEAST_START) return afresh;
  const runOn = startingIn(under(room));
  return runOn.length > afresh.length ? afresh : runOn;
}
