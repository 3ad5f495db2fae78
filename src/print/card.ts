import { minBy } from 'es-toolkit';
import { continued } from '../core/words';
import { columnsOf, label, levelRuns, paragraph, place, row, runsWithin, stack, type Block } from '../drawing/blocks';
import { textWidth, wrap } from '../drawing/measure';
import { rect, type Size } from '../drawing/shapes';
import { CARD_WIDTH, type CardTopic } from '../games/sheet-contract';
import { titleBlock } from './report';

const GUTTER = { least: 7, usual: 12 };
const BETWEEN_TOPICS = 6;
const BETWEEN_LINES = 2;
/** A card is not cut to start in less room than this. */
const LEAST_START = 150;
/** No fewer of a topic's lines are left at the foot of a column. */
const LEAST_LINES = 2;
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

/** A topic's lines and figures, under its banner or that of a further piece. */
interface Topic {
  lines: Block[];
  first: Block;
  later: Block;
}

function topicOf({ title, lines, figures = [] }: CardTopic, width: number): Topic {
  const ruleWidth = Math.min(WIDEST_RULE, Math.max(0, ...lines.map(({ rule = '' }) => textWidth(rule, RULE))));
  const textRoom = width - (ruleWidth && ruleWidth + 4);
  const sentences = lines.map(({ rule = '', text }) =>
    row([sentence(text, textRoom), paragraph(rule, ruleWidth, RULE)], 4),
  );
  return { lines: [...sentences, ...figures], first: banner(title, width), later: banner(continued(title), width) };
}

const heightOf = ({ height }: Block): number => height;
const piece = (top: Block, lines: readonly Block[]): Block => ({
  ...stack([top, ...lines], BETWEEN_LINES),
  width: top.width,
});

/** A topic stays in one piece, unless it is taller than a column. Then each piece is named. */
function wholeTopics(topics: readonly Topic[], height: number): Block[] {
  return topics.flatMap(({ lines, first, later }) =>
    columnsOf(lines, height - later.height - BETWEEN_LINES, BETWEEN_LINES).map((block, index) =>
      piece(index === 0 ? first : later, [block]),
    ),
  );
}

/** The topics cut wherever a column ends, so that each column is filled. */
function runningTopics(topics: readonly Topic[], heightOfColumn: (index: number) => number): Block[] {
  const blocks: Block[] = [];
  let [column, used] = [0, 0];
  for (const { lines, first, later } of topics) {
    for (let rest = lines; rest.length > 0;) {
      const top = rest === lines ? first : later;
      const room = heightOfColumn(column) - used;
      const [run = []] = runsWithin(rest, room - top.height - BETWEEN_LINES, BETWEEN_LINES, heightOf);
      const block = piece(top, run);
      if (used === 0 || (block.height <= room && run.length >= Math.min(LEAST_LINES, rest.length))) {
        blocks.push(block);
        used += block.height + BETWEEN_TOPICS;
        rest = rest.slice(run.length);
      }
      if (rest.length > 0) [column, used] = [column + 1, 0];
    }
  }
  return blocks;
}

/**
 * The topics in columns, a block for each page. Only to save a page do they start in the `room` left on one,
 * or run on from column to column.
 */
export function cardBlocks(title: string, topics: readonly CardTopic[], area: Size, room: number): Block[] {
  const across = Math.max(1, Math.floor((area.width + GUTTER.least) / (CARD_WIDTH + GUTTER.least)));
  const gutter = Math.min(GUTTER.usual, (area.width - across * CARD_WIDTH) / Math.max(1, across - 1));
  const head = titleBlock(title, area.width);
  const under = (height: number): number => height - head.height - UNDER_TITLE;
  const column = { width: (area.width + gutter) / across - gutter, height: under(area.height) };
  const pagesOf = (blocks: readonly Block[], height: number, level: boolean, top = head): Block[] => {
    if (blocks.length === 0) return [];
    const runs = (
      level
        ? levelRuns(blocks, across, height, BETWEEN_TOPICS, heightOf)
        : runsWithin(blocks, height, BETWEEN_TOPICS, heightOf)
    ).slice(0, across);
    const columns = runs.map((run) => stack(run, BETWEEN_TOPICS));
    return [
      stack([top, row(columns, gutter)], UNDER_TITLE),
      ...pagesOf(blocks.slice(runs.flat().length), column.height, level, titleBlock(continued(title), area.width)),
    ];
  };
  const set = topics.map((topic) => topicOf(topic, column.width));
  const whole = (height: number): Block[] => pagesOf(wholeTopics(set, height), height, true);
  const running = (height: number): Block[] =>
    pagesOf(
      runningTopics(set, (index) => (index < across ? height : column.height)),
      height,
      false,
    );
  const starts = room < LEAST_START ? [column.height] : [column.height, under(room)];
  const newPages = (pages: readonly Block[]): number => pages.length - (pages[0] && pages[0].height <= room ? 1 : 0);
  const tried: Block[][] = [];
  for (const layOut of [whole, running])
    for (const start of starts) {
      const pages = layOut(start);
      if (newPages(pages) === 0) return pages;
      tried.push(pages);
    }
  return minBy(tried, newPages) ?? [];
}
