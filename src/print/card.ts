import { minBy, range, sumBy } from 'es-toolkit';
import { grouped } from '../core/grouped';
import { continued } from '../core/words';
import { label, LEVEL_STEP, levelRuns, paragraph, place, row, runsWithin, stack, type Block } from '../drawing/blocks';
import { textWidth, wrap } from '../drawing/measure';
import { rect, type Size, type TextStyle } from '../drawing/shapes';
import { CARD_WIDTH, type CardTopic } from '../games/sheet-contract';
import { titleBlock } from './report';

const GUTTER = { least: 7, usual: 12 };
const BETWEEN_TOPICS = 6;
/** A card is not cut to start in less room than this. */
const LEAST_START = 150;
/** No fewer of a topic's lines are left at the foot of a column. */
const LEAST_LINES = 2;
/** A page is lopsided if one column is less than this share of another. */
const LEAST_COLUMN = 0.75;
/** A last page has room to spare, so its topics stay whole unless its columns differ by more than this. */
const MOST_UNEVEN = 250;
/** A roster is not left alone on a page of which this share would be blank. */
const MOSTLY_BLANK = 2 / 3;
/** A card whose last page is filled to less than this is set close, if that saves the page. */
const NEARLY_EMPTY = 1 / 3;
const UNDER_TITLE = 4;
const RULE = { size: 6.5, ink: 'grey', align: 'end' } as const;
const WIDEST_RULE = 60;

/** The size of a card's words, and the gap between its lines. */
interface Setting {
  size: number;
  gap: number;
}

const USUAL: Setting = { size: 7.5, gap: 2 };
const CLOSE: Setting = { size: 7, gap: 1 };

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
function sentence(words: string, width: number, style: TextStyle): Block {
  const [, lead, rest = ''] = /^([^:.]{1,32}: )(.+)/.exec(words) ?? [];
  if (!lead) return paragraph(words, width, style);
  const opening = label(lead, { ...style, bold: true });
  const [first = '', ...others] = wrap(rest, width - opening.width, style);
  return { ...stack([row([opening, label(first, style)]), paragraph(others.join(' '), width, style)]), width };
}

/** A topic's lines and figures, under its banner or that of a further piece. */
interface Topic {
  lines: Block[];
  first: Block;
  later: Block;
  gap: number;
}

function topicOf({ title, lines, figures = [] }: CardTopic, width: number, { size, gap }: Setting): Topic {
  const ruleWidth = Math.min(WIDEST_RULE, Math.max(0, ...lines.map(({ rule = '' }) => textWidth(rule, RULE))));
  const textRoom = width - (ruleWidth && ruleWidth + 4);
  const sentences = lines.map(({ rule = '', text }) =>
    row([sentence(text, textRoom, { size }), paragraph(rule, ruleWidth, RULE)], 4),
  );
  return {
    lines: [...sentences, ...figures],
    first: banner(title, width),
    later: banner(continued(title), width),
    gap,
  };
}

const heightOf = ({ height }: Block): number => height;
const heightOfTopic = ({ first, lines, gap }: Topic): number =>
  first.height + sumBy(lines, (line) => gap + line.height);
const drawTopic = ({ first, lines, gap }: Topic): Block => ({
  ...stack([first, ...lines], gap),
  width: first.width,
});
const further = (topic: Topic, lines: Block[]): Topic => ({ ...topic, lines, first: topic.later });

/** Pieces that were cut to fit one page are joined again for the next, whose columns may be taller. */
function rejoined(pieces: readonly Topic[]): Topic[] {
  const ofOneTopic = [...grouped(pieces, ({ later }) => later).values()];
  return ofOneTopic.map((some) => ({ ...some[0], lines: some.flatMap(({ lines }) => lines) }));
}

/** Level columns in which a topic stays in one piece, unless it is taller than a column. */
function wholeColumns(topics: readonly Topic[], across: number, height: number): Topic[][] {
  const pieces = topics.flatMap((topic) =>
    runsWithin(topic.lines, height - topic.later.height - topic.gap, topic.gap, heightOf).map((lines, index) =>
      index === 0 ? { ...topic, lines } : further(topic, lines),
    ),
  );
  return levelRuns(pieces, across, height, BETWEEN_TOPICS, heightOfTopic);
}

/** So many columns, each filled by cutting a topic where it ends, and then one of all that is left. */
function runningColumns(topics: readonly Topic[], across: number, height: number): Topic[][] {
  const rest = [...topics];
  if (across === 0) return [rest];
  const column: Topic[] = [];
  let room = height;
  for (const topic of topics) {
    const { first, lines, gap } = topic;
    const [run = []] = runsWithin(lines, room - first.height - gap, gap, heightOf);
    const piece = { ...topic, lines: run };
    const fits = heightOfTopic(piece) <= room && run.length >= Math.min(LEAST_LINES, lines.length);
    if (!fits && column.length > 0) break;
    column.push(piece);
    room -= heightOfTopic(piece) + BETWEEN_TOPICS;
    if (run.length < lines.length) {
      rest[0] = further(topic, lines.slice(run.length));
      break;
    }
    rest.shift();
  }
  return [column, ...runningColumns(rest, across - 1, height)];
}

/** As `runningColumns`, in the least height that leaves nothing over. */
function levelColumns(topics: readonly Topic[], across: number, height: number): Topic[][] {
  for (let level = sumBy(topics, heightOfTopic) / across; level < height; level += LEVEL_STEP) {
    const columns = runningColumns(topics, across, level);
    if (columns[across]?.length === 0) return columns;
  }
  return runningColumns(topics, across, height);
}

/** A page's columns, then what is left. Topics are whole, unless that is lopsided, or the card `runsOn` to save a page. */
function columnsOfPage(topics: readonly Topic[], across: number, height: number, runsOn: boolean): Topic[][] {
  const whole = wholeColumns(topics, across, height);
  const heights = range(across).map((at) => sumBy(whole[at] ?? [], heightOfTopic));
  const [shortest, tallest] = [Math.min(...heights), Math.max(...heights)];
  const isLast = whole.length <= across;
  if (isLast) return tallest - shortest > MOST_UNEVEN ? levelColumns(topics, across, height) : whole;
  return runsOn || shortest < LEAST_COLUMN * tallest ? runningColumns(topics, across, height) : whole;
}

/**
 * The topics in columns, a block for each page. They start in the `room` left on one only to save a page, or if it is
 * mostly blank.
 */
export function cardBlocks(title: string, topics: readonly CardTopic[], area: Size, room: number): Block[] {
  const across = Math.max(1, Math.floor((area.width + GUTTER.least) / (CARD_WIDTH + GUTTER.least)));
  const gutter = Math.min(GUTTER.usual, (area.width - across * CARD_WIDTH) / Math.max(1, across - 1));
  const head = titleBlock(title, area.width);
  const pagesOf = (rest: readonly Topic[], pageHeight: number, runsOn: boolean, top = head): Block[] => {
    if (rest.length === 0) return [];
    const columns = columnsOfPage(rest, across, pageHeight - head.height - UNDER_TITLE, runsOn);
    const drawn = columns.slice(0, across).map((column) => stack(column.map(drawTopic), BETWEEN_TOPICS));
    return [
      stack([top, row(drawn, gutter)], UNDER_TITLE),
      ...pagesOf(rejoined(columns.slice(across).flat()), area.height, runsOn, titleBlock(continued(title), area.width)),
    ];
  };
  const starts = room < LEAST_START ? [area.height] : [area.height, room];
  if (room > MOSTLY_BLANK * area.height) starts.reverse();
  const newPages = (pages: readonly Block[]): number => pages.length - (pages[0] && pages[0].height <= room ? 1 : 0);
  const waysIn = (setting: Setting): Block[][] => {
    const set = topics
      .map((topic) => topicOf(topic, (area.width + gutter) / across - gutter, setting))
      .filter(({ lines }) => lines.length > 0);
    const tried: Block[][] = [];
    for (const runsOn of [false, true])
      for (const start of starts) {
        const pages = pagesOf(set, start, runsOn);
        if (newPages(pages) === 0) return [pages];
        tried.push(pages);
      }
    return tried;
  };
  const usual = waysIn(USUAL);
  const spills = (pages: readonly Block[]): boolean =>
    pages.length > 1 && (pages.at(-1)?.height ?? 0) < NEARLY_EMPTY * area.height;
  return minBy(usual.some(spills) ? [...usual, ...waysIn(CLOSE)] : usual, newPages) ?? [];
}
